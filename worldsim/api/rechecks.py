"""Grading a stored branch again."""

from dataclasses import replace
from typing import Any

from worldsim.adapters.agents import ask_model
from worldsim.api.runs import STOPPED
from worldsim.api.scenarios import ScenarioLike, load_plan
from worldsim.api.worlds import World
from worldsim.checkers.grading import grade
from worldsim.checkers.results import Result
from worldsim.errors import BadInput, Damaged
from worldsim.kernel import branches
from worldsim.scenario.compile_checks import read_checks
from worldsim.scenario.compile_history import read_scenario, with_past_steps
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.names import Names
from worldsim.scenario.plan import PlannedCheck
from worldsim.scenario.problems import Problems
from worldsim.scenario.source import Source


def recheck(world: World, scenario: ScenarioLike | None, trust: bool) -> Result:
    plan = world._plan()
    if scenario is not None:
        given = load_plan(scenario)
        for key in ("timezone", "start"):
            if getattr(given.setting, key) != getattr(plan.setting, key):
                raise BadInput(
                    f"{given.source.where((key,))}: the run's {key} was "
                    f"{getattr(plan.setting, key)}, so this scenario's times mean other moments"
                )
        for name, mount in given.setting.mounts.items():
            ran = plan.setting.mounts.get(name)
            if ran is None or (ran.service, ran.address) != (mount.service, mount.address):
                raise BadInput(f"{given.source.where(('mounts', name))}: the run had no such mount")
        # The checks and the people that they name are the new scenario's; the steps are the run's.
        names = replace(given.names, steps=plan.names.steps, history=plan.history)
        names = with_past_steps(names, given.source)
        checks = _checks_against(names, given.source)
        # Naming a scenario trusts its code, and not the file's.
        plan = replace(plan, checks=checks, names=names, task=given.task)
    trusted = trust or scenario is not None
    earlier = world._verdict()
    # A crash in the scenario's code leaves no event, so only the verdict knows of it.
    problem = earlier.get("problem") or ""
    fault = problem if problem.startswith(STOPPED) else None
    log = world._log()
    result = grade(plan, log, world.name, trusted=trusted, fault=fault, ask_model=ask_model)
    if trusted or not _knows_less(result, earlier):
        _keep(world, result)
    return result


def _knows_less(result: Result, earlier: dict[str, Any]) -> bool:
    decided = {check["id"] for check in earlier.get("checks", ()) if check["passed"] is not None}
    return any(check.passed is None and check.id in decided for check in result.checks)


def _keep(world: World, result: Result) -> None:
    try:
        branches.add_verdict(world._store, world._branch, result.to_json())
    except Damaged:
        raise
    except BadInput:
        world._store.rollback()  # A read-only file can still be graded.


def _checks_against(names: Names, source: Source) -> list[PlannedCheck]:
    """A check on a step that the run never named would hold for want of a match."""
    problems = Problems(source)
    checks = list(read_checks(ValueReader(names, source), read_scenario(source).checks, problems))
    try:
        problems.raise_any()
    except BadInput as error:
        hint = "these checks can only name the steps that had an id in the run; run it again"
        raise BadInput(*error.problems, hint) from None
    return checks
