"""The text index. A row is a version, a collection's token, then the searched fields.

Indexing one record costs as much as the rest of its commit, so a branch's newest text may wait for
more. `unindexed` then names the first version that waits, and a search reads on in the log.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from typing import Any

import msgspec

from worldsim.kernel import branches, format
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import SLOT_BITS, last_version
from worldsim.kernel.projection import Projection, Row, projection_of
from worldsim.kernel.schema import Catalog, CollectionSchema
from worldsim.kernel.store import Store

_FIRST_BATCH = 16
_LARGEST_BATCH = 1024
_SEARCH = """
    SELECT rowid FROM texts
    WHERE texts MATCH ? AND rowid BETWEEN ? AND ? ORDER BY rowid DESC LIMIT ?"""
_WAITS = "INSERT OR IGNORE INTO unindexed VALUES (?, ?)"


class Backlog:
    """A writer's records whose text is not in the index yet."""

    def __init__(self, store: Store, branch: int, catalog: Catalog, left_upto: int | None) -> None:
        """`left_upto` is the last event whose text may have been left in the log."""
        self._store = store
        self._branch = branch
        self._catalog = catalog
        self._left_upto = left_upto
        self._records: defaultdict[Projection, dict[int, Any]] = defaultdict(dict)  # By version.

    def add(self, projection: Projection, versions: Sequence[int], records: Sequence[Any]) -> None:
        if projection.schema.search:
            self._records[projection].update(zip(versions, records, strict=True))

    def leave(self, seq: int) -> None:
        """Let the text wait in the log, where `seq` is the newest event."""
        if self._records:
            first = min(map(min, self._records.values()))
            self._store.write(_WAITS, (self._branch, first))
            self._records.clear()
            self._left_upto = seq

    def write(self) -> None:
        for rows in self._take():
            write(self._store, rows)

    def as_statements(self) -> list[tuple[str, Sequence[Any]]]:
        """Most of what `write` does, in a few long statements, for the caller to carry out."""
        return [_in_one_statement(rows) for rows in self._take()]

    def _take(self) -> list[list[Row]]:
        if self._left_upto is not None:
            _index_from_the_log(self._store, self._branch, self._catalog, self._left_upto)
            self._left_upto = None
        taken = [
            projection.text_rows(list(records), list(records.values()))
            for projection, records in self._records.items()
        ]
        self._records.clear()
        return taken


def catch_up(store: Store, branch_id: int) -> None:
    """Index what waits on a branch, for the caller to commit. Its own writer may still go on."""
    store.begin()
    if first_unindexed(store, branch_id) is not None:
        branch = branches.numbered(store, branch_id)
        catalog = store.json(branch.read_details(store).catalog, Catalog)
        _index_from_the_log(store, branch_id, catalog, Log.of(store, branch).seq)


def _index_from_the_log(store: Store, branch: int, catalog: Catalog, last: int) -> None:
    if (waiting := first_unindexed(store, branch)) is not None:
        for row in rows_between(store, catalog, waiting, last_version(branch, last)):
            write(store, [row])
        store.write("DELETE FROM unindexed WHERE branch = ?", (branch,))


def first_unindexed(store: Store, branch: int) -> int | None:
    query = "SELECT CAST(version AS INTEGER) FROM unindexed WHERE branch = ?"
    version: int | None = store.value(query, (branch,))
    return version


def rows_between(store: Store, catalog: Catalog, low: int, high: int) -> Iterator[Row]:
    """From the log: the rows of one branch's versions `low` to `high`, in these collections."""
    searched = {name for name, schema in catalog.items() if schema.search}
    projection_named = cache(lambda name: projection_of(catalog[name]))
    for event in range(low >> SLOT_BITS, (high >> SLOT_BITS) + 1):
        for version, change in enumerate(store.changes_of(event), event << SLOT_BITS):
            if change.collection in searched and change.op != "delete" and low <= version <= high:
                projection = projection_named(change.collection)
                yield from projection.text_rows([version], [projection.read(change.record)])


def matches(
    store: Store, branch: int, schema: CollectionSchema, expression: str, low: int, high: int
) -> Iterator[int]:
    """Those of the branch's versions from `low` to `high` that match, newest first."""
    waiting = first_unindexed(store, branch)
    if waiting is not None and waiting <= high:
        newest = rows_between(store, {schema.name: schema}, max(low, waiting), high)
        yield from _matches_among(list(newest), expression)
        high = waiting - 1
    batch = _FIRST_BATCH
    while low <= high:
        found = [version for (version,) in store.rows(_SEARCH, (expression, low, high, batch))]
        yield from found
        if len(found) < batch:
            return
        high = found[-1] - 1
        batch = min(2 * batch, _LARGEST_BATCH)


def _matches_among(rows: list[Row], expression: str) -> list[int]:
    """By an index of their own, so that a word means the same as in the file's."""
    if not rows:
        return []
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.execute(format.TEXT_INDEX)
        scratch.executemany(_insert_one(len(rows[0])), rows)
        found = scratch.execute(_SEARCH, (expression, rows[0][0], rows[-1][0], len(rows)))
        return [version for (version,) in found]


def write(store: Store, rows: Sequence[Row]) -> None:
    """A statement for each row, since the index writes out a segment for each longer one."""
    store.write_many(_insert_one(len(rows[0])), rows)


def _insert(width: int) -> str:
    fields = "".join(f", f{number}" for number in range(width - 2))
    return f"INSERT INTO texts (rowid, collection{fields})"


def _insert_one(width: int) -> str:
    return f"{_insert(width)} VALUES ({', '.join('?' * width)})"


def _in_one_statement(rows: Sequence[Row]) -> tuple[str, Sequence[Any]]:
    width = len(rows[0])
    values = ", ".join(f"json_extract(value, '$[{place}]')" for place in range(width))
    statement = f"{_insert(width)} SELECT {values} FROM json_each(?)"
    return statement, (msgspec.json.encode(rows).decode(),)
