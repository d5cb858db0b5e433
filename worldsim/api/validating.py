"""Validating a scenario, by playing it in scratch stores."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from worldsim.adapters.agents import Player, load_agent
from worldsim.api.runs import play
from worldsim.api.scenarios import ScenarioLike, load_plan
from worldsim.checkers.proofs.bench import Bench, Play, Run, labelled
from worldsim.checkers.proofs.dropping import prove_dropping
from worldsim.checkers.validation import Validation, validation_of
from worldsim.kernel.copying import Progress
from worldsim.kernel.log import Log
from worldsim.running.beginning import scratch_for
from worldsim.running.launch import start_run
from worldsim.scenario.plan import Plan


def validate(
    scenario: ScenarioLike,
    *,
    strict: bool = False,
    parameters: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
) -> Validation:
    """Find what keeps a scenario from being a fair test. Raises BadInput if it does not load.

    With `strict`, each gap that the proofs find is a problem, and not only a warning.
    """
    plan = labelled(load_plan(scenario, parameters=parameters))
    return validation_of(plan, partial(_rehearsed, progress=progress), strict)


def unnoticed_writes(plan: Plan) -> list[int]:
    """The places in the solution of the writes that no check misses when they are left out."""
    plan, rehearse = labelled(plan), partial(_rehearsed, progress=None)
    with rehearse(plan, "solution") as solved:
        bench = Bench(plan, solved, rehearse)
        _, needed = prove_dropping(bench)
        return [move.number for move in bench.writes if move not in needed]


@contextmanager
def _rehearsed(plan: Plan, agent: str | Play, progress: Progress | None) -> Iterator[Run]:
    player = load_agent(agent, plan) if isinstance(agent, str) else Player("script", agent)
    with scratch_for(plan) as store:
        session = start_run(store, plan, None, player.name)
        result = play(session, player, trusted=True, progress=progress)
        yield Run(result, Log.of(store, session.writer.branch))
