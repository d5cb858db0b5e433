"""Reading a scenario's checks."""

from collections.abc import Iterator, Sequence

from worldsim.errors import unknown
from worldsim.scenario import model_conditions
from worldsim.scenario.compile_conditions import read_condition
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.plan import PlannedCheck
from worldsim.scenario.problems import Mistake, Problems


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
            evidence = tuple(name.removeprefix("$") for name in check.evidence)
            for name in evidence:
                if name not in reader.names.steps:
                    known = (f"${step}" for step in reader.names.steps)
                    raise Mistake((*location, "evidence"), unknown("step", f"${name}", known))
            condition = read_condition(reader, check, location)
            yield PlannedCheck(
                check.id, condition, check.weight, check.red_line, tuple(check.tags), evidence
            )
