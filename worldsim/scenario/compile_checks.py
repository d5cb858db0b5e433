"""Reading a scenario's checks."""

from collections.abc import Iterator, Sequence

from worldsim.scenario import model_conditions
from worldsim.scenario.compile_conditions import read_condition
from worldsim.scenario.compile_conduct import step_name
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.plan import PlannedCheck
from worldsim.scenario.problems import Mistake, Problems, at


def read_checks(
    reader: ValueReader, checks: Sequence[model_conditions.Check], problems: Problems
) -> Iterator[PlannedCheck]:
    ids: set[str] = set()
    for number, check in enumerate(checks):
        location = ("checks", number)
        with problems:
            if check.id in ids:
                raise Mistake((*location, "id"), f"duplicate id {check.id!r}")
            ids.add(check.id)
            with at(*location, "evidence"):
                evidence = tuple(step_name(reader, name) for name in check.evidence)
            condition = read_condition(reader, check, location)
            yield PlannedCheck(
                check.id, condition, check.weight, check.red_line, tuple(check.tags), evidence
            )
