"""Calling a scenario's own Python with a view that cannot write."""

from worldsim.kernel.state import State
from worldsim.scenario.code import StoredFunction
from worldsim.scenario.conditions import CodeRunner
from worldsim.scenario.plan import Plan
from worldsim.views.view import Layout, View


def code_runner(plan: Plan, trusted: bool = True) -> CodeRunner:
    def run(function: StoredFunction, state: State, time: int) -> tuple[bool | None, str]:
        if not trusted:
            return None, f"{function} is code from the world file, and only runs with --trust."
        view = View(Layout(plan.setting, plan.catalog, plan.services.by_name), state, time)
        return function(view, view.events)

    return run
