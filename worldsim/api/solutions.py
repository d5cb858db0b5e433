"""A scenario's solution, played in a scratch file to learn what an agent has to read."""

from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property

from worldsim.adapters.agents import load_agent
from worldsim.api.runs import play
from worldsim.api.trust import stored_code
from worldsim.errors import BadInput
from worldsim.kernel.copying import Progress
from worldsim.kernel.log import Log
from worldsim.running.beginning import scratch_for
from worldsim.running.launch import start_run
from worldsim.scenario.plan import Plan


class Solution:
    """Played when first asked for, and then kept until it is closed."""

    def __init__(self, plan: Plan, trust: bool, progress: Progress | None = None) -> None:
        self._plan = replace(plan, checks=[])  # Or else a judge would be asked.
        self._trust = trust
        self._progress = progress
        self._scratch = ExitStack()

    def __call__(self) -> Log | str:
        """Its log, or why there is none."""
        return self._outcome

    def close(self) -> None:
        self._scratch.close()

    @cached_property
    def _outcome(self) -> Log | str:
        plan = self._plan
        if None not in plan.solutions:
            return "the scenario has no solution"
        if plan.has_model_people:
            return "the solution is not played where a model plays a person"
        if not self._trust and stored_code(plan, "solution"):
            return "the solution runs code from the world file, so it is only played with --trust"
        try:
            store = self._scratch.enter_context(scratch_for(plan))
            player = load_agent("solution", plan)
            session = start_run(store, plan, None, player.name)
            result = play(session, player, self._trust, self._progress)
        except BadInput as error:  # Such as a program that the laptop needs.
            return f"the solution cannot be played ({error.problems[0]})"
        if result.status == "error":
            return f"the solution cannot be played ({result.problem})"
        return Log.of(store, session.writer.branch)
