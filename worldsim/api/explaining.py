"""Explaining a branch's failed checks."""

from contextlib import closing

import msgspec

from worldsim.api.solutions import Solution
from worldsim.api.worlds import World
from worldsim.checkers.grading import grade
from worldsim.checkers.results import CheckResult
from worldsim.errors import BadInput, unknown
from worldsim.kernel.copying import Progress
from worldsim.kernel.log import Log
from worldsim.replay.causes.diagnosis import Explanation
from worldsim.replay.causes.why import explain_failures
from worldsim.scenario.plan import Plan, PlannedCheck


def why(
    world: World, check: str | None, trust: bool, progress: Progress | None
) -> list[Explanation]:
    plan, log = world._plan(), world._log()
    checks_named(plan, check)
    checks = verdicts(world, plan, log, trust)
    with closing(Solution(plan, trust, progress)) as solution:
        return explain_failures(plan, log, world.name, checks, solution, check)


def checks_named(plan: Plan, check: str | None) -> list[PlannedCheck]:
    """That one, or all if it is None. Raises BadInput if the plan has no such check."""
    found = [each for each in plan.checks if check in (None, each.id)]
    if check is not None and not found:
        raise BadInput(unknown("check", check, (each.id for each in plan.checks)))
    return found


def verdicts(world: World, plan: Plan, log: Log, trust: bool) -> list[CheckResult]:
    """What only the scenario's own code can decide is taken from when it last did."""
    earlier = world._verdict().get("checks", [])
    by_id = {each.id: each for each in msgspec.convert(earlier, list[CheckResult])}
    checks = grade(plan, log, world.name, trusted=False).checks
    if trust and any(each.passed is None and each.id not in by_id for each in checks):
        checks = grade(plan, log, world.name, trusted=True).checks
    return [by_id.get(each.id, each) if each.passed is None else each for each in checks]
