"""Calling a scenario's own Python with a view that cannot write."""

from worldsim.kernel.state import State
from worldsim.running.tasks import Performance
from worldsim.scenario.code import CodeFailed, StoredFunction
from worldsim.scenario.conditions import CodeRunner
from worldsim.scenario.plan import Plan
from worldsim.scenario.tasks import GivenVerdict, Ruling
from worldsim.views.view import Layout, View


def code_runner(
    plan: Plan, trusted: bool = True, performance: Performance | None = None
) -> CodeRunner:
    def run(function: StoredFunction | GivenVerdict, state: State, time: int) -> Ruling:
        if not trusted:
            detail = f"{function} is code from the world file, and only runs with --trust."
            return Ruling(None, detail)
        if isinstance(function, GivenVerdict):
            assert performance is not None, "loading keeps these out of a step's `if`"
            return performance.judge(function.name, state, time)
        view = View(Layout(plan.setting, plan.catalog, plan.services.by_name), state, time)
        try:
            return Ruling(*function(view, view.events))
        except CodeFailed as failure:
            if not plan.lacks_history:
                raise
            return Ruling(False, f"Without the history, {failure}.")

    return run
