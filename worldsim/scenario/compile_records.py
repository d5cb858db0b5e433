"""Reading `records`: a scenario's starting rows."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from worldsim.actions.collection import Collection
from worldsim.importing.formats import combined, is_import
from worldsim.importing.job import Row
from worldsim.kernel.events import WORLD
from worldsim.kernel.times import instant_of
from worldsim.scenario.compile_imports import imported_rows
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.names import Names
from worldsim.scenario.plan import Once, PlannedStep
from worldsim.scenario.problems import Problems, at
from worldsim.scenario.values import Constant, Moment, Value
from worldsim.scenario.yaml_reader import Location


def _seeding_place(names: Names, name: str) -> tuple[bool, str, bool, str]:
    """By name, but never before the collection that it is within. Some ask to go last."""
    collection = names.services.collections.get(name)
    holder = collection.holder.name if collection and collection.within else ""
    is_last = collection is not None and collection.is_seeded_last
    return is_last, max(name, holder), holder > name, name


class _Seed(NamedTuple):
    """A row that was written or imported, ready to run."""

    args: Value
    id: Any
    time: int | None  # What its collection is filled in the order of.
    location: Location
    place: str = ""  # In the file that it came from.


def read_records(
    reader: ValueReader, records: dict[str, list[dict[str, Any]]], problems: Problems, time: int
) -> Iterator[PlannedStep]:
    """Rows become steps at `time`, ranked before all others."""
    seeds: dict[str, list[_Seed]] = {}
    # The order of a mapping's keys is spelling, which must not reach the hash.
    for name in sorted(records):
        with problems:
            for home, seed in _seeds(reader, name, records[name], problems):
                seeds.setdefault(home, []).append(seed)
    rank = -sum(map(len, seeds.values()))
    for name in sorted(seeds, key=lambda name: _seeding_place(reader.names, name)):
        _check_ids(seeds[name], problems)
        seeder, timing = reader.names.collection(name).seeder, Once(Moment(fixed=time))
        times = [time if seed.time is None else seed.time for seed in seeds[name]]
        for number in sorted(range(len(times)), key=times.__getitem__):
            seed = seeds[name][number]
            yield PlannedStep(
                rank=rank,
                label=f"{name} row {number + 1}",
                is_named=False,
                timing=timing,
                actor=WORLD,
                action=seeder,
                args=seed.args,
                where=": ".join(filter(None, [reader.source.where(seed.location), seed.place])),
            )
            rank += 1


def _seeds(
    reader: ValueReader, name: str, entries: list[dict[str, Any]], problems: Problems
) -> list[tuple[str, _Seed]]:
    """Each with its collection, since a mailbox also holds drafts."""
    with at("records", name):
        collection = reader.names.collection(name)
    seeds: list[tuple[str, _Seed]] = []
    rows: list[Row] = []
    for number, entry in enumerate(entries):
        location = ("records", name, number)
        with problems:
            if is_import(entry, collection):
                rows += imported_rows(reader, collection, entry, location, problems)
            else:
                seeds.append((name, _written(reader, collection, entry, location)))
    context = reader.blank_context(collection.seeder)
    for row in combined(rows, reader.names.setting.as_defined(name)) if rows else ():
        home = f"{name.partition('.')[0]}.{row.collection}" if row.collection else name
        order = row.fields.get(collection.seed_order or "")
        time = instant_of(context.time(order)) if order else None
        seed = _Seed(Constant(row.fields), row.fields.get("id"), time, row.entry, str(row.place))
        seeds.append((home, seed))
    return sorted(seeds, key=lambda each: each[1].location)


def _written(
    reader: ValueReader, collection: Collection, row: dict[str, Any], location: Location
) -> _Seed:
    args = reader.arguments(collection.seeder, row, location)
    order = row.get(collection.seed_order or "")
    with at(*location):
        return _Seed(args, row.get("id"), reader.moment(order).known if order else None, location)


def _check_ids(seeds: list[_Seed], problems: Problems) -> None:
    ids: set[str] = set()
    for seed in seeds:
        if seed.id is not None:
            if str(seed.id) in ids:
                place = seed.place and f"{seed.place}: "
                problems.add((*seed.location, "id"), f"{place}duplicate id {seed.id!r}")
            ids.add(str(seed.id))
