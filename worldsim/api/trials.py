"""Playing one agent many times, so that no trial finds what another left behind."""

import math
import sys
from collections.abc import Callable
from multiprocessing.connection import Pipe
from typing import TypeVar

from worldsim.adapters.agents import Agent, kind_of
from worldsim.adapters.workers.forking import call_apart
from worldsim.errors import BadInput
from worldsim.extras import require_posix

Answer = TypeVar("Answer")


def afresh(agent: Agent, trial: Callable[[], Answer]) -> Answer:
    """A Python agent can keep state in any module, so it plays in a fork of this process.

    The trial must open its own world file. Raises Died if that process ends without an answer.
    """
    if kind_of(agent) != "python":
        return trial()
    require_posix("trying a Python agent again")

    def guarded() -> Answer | BadInput:
        try:
            return trial()
        except BadInput as error:
            return error

    sys.stdout.flush()  # Or else the fork would print it again.
    ours, theirs = Pipe()
    with ours, theirs:
        answer = call_apart(guarded, math.inf, ours)
    if isinstance(answer, BadInput):
        raise answer
    return answer
