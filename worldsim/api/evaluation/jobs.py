"""What the coordinator and its workers say to each other."""

from typing import NamedTuple

from worldsim.adapters.workers.bundles import Bundle
from worldsim.checkers.metrics.trials import Effort
from worldsim.checkers.results import Result
from worldsim.kernel.copying import Tail

WORKER_MODULE = "worldsim.api.evaluation.playing"
INSIDE_A_TRIAL = "WORLDSIM_INSIDE_A_TRIAL"
BASE = "base"  # The branch that holds the past.
IDLE = 0  # The idle agent's run is numbered like a trial.
ATTEMPTS = 3  # For a trial whose process or worker is killed.


class Job(NamedTuple):
    agent: Bundle
    number: int
    timeout: float | None
    limit: float
    is_unproven: bool  # No trial has loaded the agent yet, so a failure to is the user's mistake.


class Played(NamedTuple):
    tail: Tail
    result: Result
    effort: Effort


class Unplayed(NamedTuple):
    """A trial's error; or bad input, which stops the evaluation and records nothing."""

    problems: tuple[str, ...]
    is_bad_input: bool = False
    tail: Tail | None = None
