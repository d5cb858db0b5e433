"""Reading `records`: a scenario's starting rows."""

from collections.abc import Iterator
from typing import Any

from worldsim.kernel.events import WORLD
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.names import Names
from worldsim.scenario.plan import Once, PlannedStep
from worldsim.scenario.problems import Mistake, Problems, at
from worldsim.scenario.values import Moment


def _seeding_place(names: Names, name: str) -> tuple[str, bool, str]:
    """By name, but never before the collection that it is within."""
    collection = names.services.collections.get(name)
    holder = collection.holder.name if collection and collection.within else ""
    return max(name, holder), holder > name, name


def read_records(
    reader: ValueReader, records: dict[str, list[dict[str, Any]]], problems: Problems, time: int
) -> Iterator[PlannedStep]:
    """Rows become steps at `time`, ranked before all others."""
    rank = -sum(map(len, records.values()))
    # The order of a mapping's keys is spelling, which must not reach the hash.
    for name in sorted(records, key=lambda name: _seeding_place(reader.names, name)):
        rows = records[name]
        with problems:
            with at("records", name):
                collection = reader.names.collection(name)
            ids: set[str] = set()
            planned = []
            for number, row in enumerate(rows):
                location = ("records", name, number)
                with problems:
                    args = reader.arguments(collection.seeder, row, location)
                    if row.get("id") is not None and str(row["id"]) in ids:
                        raise Mistake((*location, "id"), f"duplicate id {row['id']!r}")
                    ids.add(str(row.get("id")))
                    order = row.get(collection.seed_order or "")
                    with at(*location):
                        known = reader.moment(order).known if order else None
                    planned.append((time if known is None else known, number, args))
            for _, number, args in sorted(planned, key=lambda row: row[:2]):
                yield PlannedStep(
                    rank=rank,
                    label=f"{name} row {number + 1}",
                    is_named=False,
                    timing=Once(Moment(fixed=time)),
                    actor=WORLD,
                    action=collection.seeder,
                    args=args,
                    where=reader.source.where(("records", name, number)),
                )
                rank += 1
