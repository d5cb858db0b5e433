"""The text index. A row is a version, a collection's token, then the searched fields.

Indexing one record costs as much as the rest of its commit, so a branch's newest text may wait for
more. `unindexed` then names the first version that waits, and a search reads on in the log.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

import msgspec

from worldsim.kernel import format
from worldsim.kernel.numbering import SLOT_BITS, first_version, last_version
from worldsim.kernel.projection import Row, projection_of
from worldsim.kernel.schema import Catalog, CollectionSchema
from worldsim.kernel.store import Store

_FIRST_BATCH = 16
_LARGEST_BATCH = 1024
_SEARCH = """
    SELECT rowid FROM texts
    WHERE texts MATCH ? AND rowid BETWEEN ? AND ? ORDER BY rowid DESC LIMIT ?"""
_CAUGHT_UP = "DELETE FROM unindexed WHERE branch = ?"

Statement = tuple[str, Sequence[Any]]


class Backlog:
    """The rows of one branch that are not in the index yet. They all go in together."""

    def __init__(self, store: Store, branch: int) -> None:
        self._store = store
        self._branch = branch
        self._rows: defaultdict[str, list[Row]] = defaultdict(list)
        self._is_noted = False

    def __bool__(self) -> bool:
        return bool(self._rows)

    def add(self, collection: str, rows: list[Row]) -> None:
        if rows:
            self._rows[collection] += rows

    def take_over(self, catalog: Catalog, first: int, last: int) -> None:
        """Add what an earlier writer left waiting, among the events `first` to `last`."""
        waiting = first_unindexed(self._store, self._branch)
        if waiting is not None:
            self._is_noted = True
            low = max(waiting, first_version(self._branch, first))
            high = last_version(self._branch, last)
            for collection, row in rows_between(self._store, catalog, low, high):
                self.add(collection, [row])

    def note(self) -> None:
        """Say in the file that these rows wait."""
        if not self._is_noted:
            first = min(row[0] for rows in self._rows.values() for row in rows)
            self._store.insert("unindexed", [(self._branch, first)])
            self._is_noted = True

    def write(self) -> None:
        for rows in self._rows.values():
            write(self._store, rows)
        if self._is_noted:
            self._store.write(_CAUGHT_UP, (self._branch,))
        self.clear()

    def as_statements(self) -> list[Statement]:
        """What `write` does, in a few long statements, for the caller to carry out."""
        statements = [_in_one_statement(rows) for rows in self._rows.values()]
        if self._is_noted:
            statements.append((_CAUGHT_UP, (self._branch,)))
        self.clear()
        return statements

    def clear(self) -> None:
        self._rows.clear()
        self._is_noted = False


def first_unindexed(store: Store, branch: int) -> int | None:
    query = "SELECT CAST(version AS INTEGER) FROM unindexed WHERE branch = ?"
    version: int | None = store.value(query, (branch,))
    return version


def rows_between(store: Store, catalog: Catalog, low: int, high: int) -> Iterator[tuple[str, Row]]:
    """From the log, each with its collection: the rows of one branch's versions `low` to `high`."""
    searched = {name: projection_of(schema) for name, schema in catalog.items() if schema.search}
    for event in range(low >> SLOT_BITS, (high >> SLOT_BITS) + 1):
        for version, change in enumerate(store.changes_of(event), event << SLOT_BITS):
            if change.collection in searched and change.op != "delete" and low <= version <= high:
                projection = searched[change.collection]
                [row] = projection.text_rows([version], [projection.read(change.record)])
                yield change.collection, row


def matches(
    store: Store, branch: int, schema: CollectionSchema, expression: str, low: int, high: int
) -> Iterator[int]:
    """Those of the branch's versions from `low` to `high` that match, newest first."""
    waiting = first_unindexed(store, branch)
    if waiting is not None and waiting <= high:
        newest = rows_between(store, {schema.name: schema}, max(low, waiting), high)
        yield from _matches_among([row for _, row in newest], expression)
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


def _in_one_statement(rows: Sequence[Row]) -> Statement:
    width = len(rows[0])
    values = ", ".join(f"json_extract(value, '$[{place}]')" for place in range(width))
    statement = f"{_insert(width)} SELECT {values} FROM json_each(?)"
    return statement, (msgspec.json.encode(rows).decode(),)
