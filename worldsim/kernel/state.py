"""The records at one position of a log: by key, by index, by text, or all of them."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import msgspec
from msgspec.json import Decoder

from worldsim.errors import Damaged
from worldsim.kernel import intervals, text_index
from worldsim.kernel.events import RawChange, decode
from worldsim.kernel.log import Log, Segment
from worldsim.kernel.numbering import LAST_SLOT, SLOT_BITS, first_version, last_version, seq_of
from worldsim.kernel.schema import CollectionSchema
from worldsim.kernel.text import TextQuery, match_expression

LOWEST, HIGHEST = -(2**63), 2**63 - 1
_FEW_EVENTS = 64
_FIRST_BATCH = 16
_LARGEST_BATCH = 1024
_KEPT_FIRST_VERSIONS = 4096

_VERSIONS = """
    SELECT version, born FROM versions
    WHERE branch = ? AND collection = ? AND key = ? AND version <= ? ORDER BY version DESC"""
_LATEST = f"{_VERSIONS} LIMIT 1"
_LATEST_OF_EACH = """
    SELECT key, max(version), born FROM versions
    WHERE branch = ? AND collection = ? AND version <= ? GROUP BY key"""
_CHANGED_KEYS = """
    SELECT DISTINCT key FROM versions
    WHERE branch = ? AND collection = ? AND version BETWEEN ? AND ?"""
_VERSIONS_BETWEEN = """
    SELECT key, version, born FROM versions
    WHERE branch = ? AND collection = ? AND version BETWEEN ? AND ? ORDER BY version"""
_LIVE_BLOCKS = """
    SELECT value FROM json_each(?4) WHERE EXISTS (
        SELECT 1 FROM entries INDEXED BY closed_entries
        WHERE branch = ?1 AND term = ?2 AND block = value AND until > ?3)"""
# What no descendant hides has its newest version in the branch that filed it.
_NEWEST_VERSION = """(
    SELECT max(version) FROM versions WHERE branch = ? AND collection = ?
    AND versions.key = entries.key AND version <= ?)"""

# A place in an index: the sort value, then the order of creation.
Place = tuple[int, int]
_Entry = tuple[int, int, str, int | None]  # A place, a key, and its newest version.


class Version(msgspec.Struct, frozen=True, gc=False):
    """One version of a record. `record` is its JSON, or None once deleted."""

    key: str
    number: int
    born: int
    record: msgspec.Raw | None

    @property
    def seq(self) -> int:
        return seq_of(self.number)

    @property
    def born_seq(self) -> int:
        return seq_of(self.born)


class State:
    """An immutable view of the projections. A look-up costs the same at any position."""

    __slots__ = ("_store", "log")

    def __init__(self, log: Log) -> None:
        self.log = log
        self._store = log.store

    def latest(self, collection: str, key: str) -> Version | None:
        """The record's newest version, which may be its deletion."""
        for branch, _, last in self.log.segments:
            parameters = (branch, collection, key, last_version(branch, last))
            for number, born in self._store.rows(_LATEST, parameters):
                return self._version(key, number, born)
        return None

    def get(self, collection: str, key: str) -> msgspec.Raw | None:
        version = self.latest(collection, key)
        return None if version is None else version.record

    def as_of(self, seq: int) -> "State":
        return State(self.log.upto(seq))

    def last_living(self, collection: str, key: str) -> Version | None:
        """The record as it is, or as it was just before its deletion."""
        version = self.latest(collection, key)
        if version is not None and version.record is None:
            return self.as_of(version.seq - 1).latest(collection, key)
        return version

    def history(self, collection: str, key: str) -> list[Version]:
        """Every version, oldest first."""
        versions = [
            self._version(key, number, born)
            for branch, _, last in self.log.segments
            for number, born in self._store.rows(
                _VERSIONS, (branch, collection, key, last_version(branch, last))
            )
        ]
        return versions[::-1]

    def everything(self, collection: str, backwards: bool = False) -> Iterator[Version]:
        """The collection's records, in order of creation."""
        for born, number, key in sorted(self._latest_of_each(collection), reverse=backwards):
            version = self._version(key, number, born)
            if version.record is not None:
                yield version

    def keys_ever(self, collection: str) -> list[str]:
        """In order of creation, with those of deleted records."""
        return [key for _, _, key in sorted(self._latest_of_each(collection))]

    def _latest_of_each(self, collection: str) -> list[tuple[int, int, str]]:
        newest: dict[str, tuple[int, int, str]] = {}
        for branch, _, last in reversed(self.log.segments):
            parameters = (branch, collection, last_version(branch, last))
            for key, number, born in self._store.rows(_LATEST_OF_EACH, parameters):
                newest[key] = (born, number, key)
        return list(newest.values())

    def changed_since(self, collection: str, seq: int) -> set[str]:
        """The keys that were put or deleted after the event `seq`."""
        keys: set[str] = set()
        for branch, first, last in self.log.segments:
            if last > seq:
                low, high = first_version(branch, max(first, seq + 1)), last_version(branch, last)
                rows = self._store.rows(_CHANGED_KEYS, (branch, collection, low, high))
                keys.update(key for (key,) in rows)
        return keys

    def versions_since(self, collection: str, seq: int) -> Iterator[Version]:
        """Every version that was written after the event `seq`, oldest first."""
        for branch, first, last in reversed(self.log.segments):
            if last > seq:
                low, high = first_version(branch, max(first, seq + 1)), last_version(branch, last)
                for row in self._versions_between(branch, collection, low, high):
                    yield self._version(*row)

    def _versions_between(self, branch: int, collection: str, low: int, high: int) -> list[Any]:
        """The index is by key, so it is read whole. A few events are quicker to read instead."""
        events = range(low >> SLOT_BITS, (high >> SLOT_BITS) + 1)
        if len(events) > _FEW_EVENTS:
            return self._store.rows(_VERSIONS_BETWEEN, (branch, collection, low, high))
        return [
            (change.id, *self._store.rows(_LATEST, (branch, collection, change.id, number))[0])
            for event in events
            for number, change in enumerate(self._store.changes_of(event), event << SLOT_BITS)
            if change.collection == collection
        ]

    def some_keys(self, collection: str) -> list[str]:
        """Enough keys to suggest one from."""
        return [version.key for version in islice(self.everything(collection), _LARGEST_BATCH)]

    def scan(
        self, collection: str, terms: Sequence[int], low: Place, high: Place, backwards: bool
    ) -> Iterator[Version]:
        """The records filed under any of `terms`, strictly between two places."""
        previous_key = None
        for _, born, key, number in self._entries(collection, terms, low, high, backwards):
            if key != previous_key:
                previous_key = key
                version = None if number is None else self._version(key, number, born)
                if version is None or version.record is None:
                    raise Damaged(f"{self._store.path} is damaged: an index names a lost record")
                yield version

    def first_versions(
        self, collection: str, term: int, low: Place, high: Place, count: int, decoder: Decoder[Any]
    ) -> list[Any]:
        """The last `count` records under a term, backwards, each as it was created.

        The index alone names that version, so this costs far less than a scan.
        """
        known, records = self._store.first_versions, []
        if len(known) >= _KEPT_FIRST_VERSIONS:
            known.clear()
        entries = self._entries(collection, [term], low, high, True, count)
        for _, born, _, _ in islice(entries, count):
            number = self.log.number_of(born >> SLOT_BITS) << SLOT_BITS | born & LAST_SLOT
            if number not in known:
                known[number] = decode(decoder, self._change(number).record)
            records.append(known[number])
        return records

    def _entries(
        self,
        collection: str,
        terms: Sequence[int],
        low: Place,
        high: Place,
        backwards: bool,
        bare: int | None = None,
    ) -> Iterator[_Entry]:
        """With `bare`, so many are read at once, and without their newest versions."""
        streams = [
            self._scan_block(collection, depth, term, block, low, high, backwards, bare)
            for depth, segment in enumerate(self.log.segments)
            for term in terms
            for block in self._blocks(segment, term)
        ]
        return streams[0] if len(streams) == 1 else heapq.merge(*streams, reverse=backwards)

    def _blocks(self, segment: Segment, term: int) -> list[int]:
        """The blocks of the interval tree that may hold an entry alive at the segment's end."""
        over = str(intervals.blocks_over(segment.last))
        rows = self._store.rows(_LIVE_BLOCKS, (segment.branch, term, segment.last, over))
        return [intervals.OPEN, *(block for (block,) in rows)]

    def _scan_block(
        self,
        collection: str,
        depth: int,
        term: int,
        block: int,
        low: Place,
        high: Place,
        backwards: bool,
        bare: int | None,
    ) -> Iterator[_Entry]:
        branch, _, last = self.log.segments[depth]
        # Only its own branch closes an entry. A descendant hides it by writing the same key.
        unshadowed = "".join(
            """ AND NOT EXISTS (
                SELECT 1 FROM versions WHERE branch = ? AND collection = ?
                AND versions.key = entries.key AND version <= ?)"""
            for _ in range(depth)
        )
        descendants = [
            parameter
            for child, _, child_last in self.log.segments[:depth]
            for parameter in (child, collection, last_version(child, child_last))
        ]
        direction = "DESC" if backwards else "ASC"
        query = f"""
            SELECT sort, born, key, {"NULL" if bare else _NEWEST_VERSION} FROM entries
            WHERE branch = ? AND term = ? AND block = ?
            AND (sort, born) > (?, ?) AND (sort, born) < (?, ?)
            AND since <= ? AND (until IS NULL OR until > ?){unshadowed}
            ORDER BY sort {direction}, born {direction} LIMIT ?"""
        newest = () if bare else (branch, collection, last_version(branch, last))
        batch = bare or _FIRST_BATCH
        while True:
            parameters = (branch, term, block, *low, *high, last, last, *descendants, batch)
            rows = self._store.rows(query, (*newest, *parameters))
            yield from rows
            if len(rows) < batch:
                return
            low, high = (low, rows[-1][:2]) if backwards else (rows[-1][:2], high)
            batch = min(2 * batch, _LARGEST_BATCH)

    def search(
        self, schema: CollectionSchema, query: TextQuery, below: int = HIGHEST
    ) -> Iterator[Version]:
        """Matches older than the version `below`, newest first.

        Relevance is never used: a sibling branch's writes would change the order.
        """
        expression = match_expression(schema.name, schema.search, query)
        for branch, first, last in self.log.segments:
            low, high = first_version(branch, first), min(last_version(branch, last), below - 1)
            for number in text_index.matches(self._store, branch, schema, expression, low, high):
                version = self.latest(schema.name, self._change(number).id)
                if version is not None and version.number == number:
                    yield version

    def _change(self, number: int) -> RawChange:
        try:
            return self._store.changes_of(number >> SLOT_BITS)[number & LAST_SLOT]
        except (IndexError, TypeError):
            raise Damaged(f"{self._store.path} is damaged: a record points nowhere") from None

    def _version(self, key: str, number: int, born: int) -> Version:
        change = self._change(number)
        return Version(key, number, born, None if change.op == "delete" else change.record)
