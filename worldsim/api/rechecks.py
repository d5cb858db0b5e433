"""Grading a stored branch again."""

from dataclasses import replace

from worldsim.api.scenarios import ScenarioLike, load_plan
from worldsim.api.worlds import World
from worldsim.checkers.grading import grade
from worldsim.checkers.results import Result
from worldsim.errors import BadInput


def recheck(world: World, scenario: ScenarioLike | None, trust: bool) -> Result:
    details = world._details
    plan = world._file.plans.plan(details.source, details.patches)
    if scenario is not None:
        given = load_plan(scenario)
        for key in ("timezone", "start"):
            if getattr(given.setting, key) != getattr(plan.setting, key):
                raise BadInput(
                    f"{given.source.where((key,))}: the run's {key} was "
                    f"{getattr(plan.setting, key)}, so this scenario's times mean other moments"
                )
        # The checks and the people that they name are the new scenario's; the steps are the run's.
        plan = replace(plan, checks=given.checks, names=given.names)
    return grade(plan, world._log(), world.name, trusted=trust or scenario is not None)
