"""One branch's own events and projection rows, checked in one pass and in constant memory.

The rows that the log calls for are hashed and summed, as are the rows in the file. Sums need
no common order. Only if they differ is the branch read again, to name the row.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import compress, repeat
from itertools import count as counting
from operator import attrgetter, ne, or_
from types import GenericAlias
from typing import Any

import msgspec

from worldsim.errors import Damaged
from worldsim.kernel import intervals
from worldsim.kernel.branches import Branch
from worldsim.kernel.events import Envelope, Operation, chain, track_of
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import LAST_SEQ, SLOT_BITS, event_number
from worldsim.kernel.projection import Projection, Row, projection_of
from worldsim.kernel.schema import Catalog
from worldsim.kernel.state import State
from worldsim.kernel.writer import own_record

_BATCH = 64  # Small enough to stay in the processor's cache.
_CACHED_CATALOGS = 16
_COLUMNS = attrgetter("seq", "time", "actor", "kind")
_TRACKS, _INDEXES, _CLOSINGS = "the agent's events", "the indexes", "the indexes' past"
_EVENTS = "SELECT id, time, actor, kind, track, hash, body FROM events WHERE id BETWEEN ? AND ?"
_TRACKED = """
    SELECT track, id FROM events INDEXED BY events_by_track
    WHERE track > 0 AND track IN (1, 2, 3, 4) AND id BETWEEN ? AND ?"""
_VERSIONS = "SELECT key, version, born FROM versions WHERE branch = ? AND collection = ?"
_NEXT_COLLECTION = "SELECT min(collection) FROM versions WHERE branch = ? AND collection > ?"
_ENTRIES = "SELECT term, sort, born, key, since FROM entries WHERE branch = ?"
_CLOSED = f"""
    SELECT term, sort, born, until, block, since FROM entries
    WHERE branch = ? AND (block != {intervals.OPEN} OR until IS NOT NULL)"""
_CLOSED_INDEX = """
    SELECT term, block, until, sort, born FROM entries INDEXED BY closed_entries
    WHERE branch = ? AND until IS NOT NULL"""


class BranchAudit:
    def __init__(self, branch: Branch, log: Log) -> None:
        self._branch = branch
        self._log = log
        self._execute = log.store.connection.execute
        catalog = log.store.json(branch.read_details(log.store).catalog, Catalog)
        self._projections = {name: projection_of(schema) for name, schema in catalog.items()}
        self._decoder = _event_decoder(*self._projections.values())
        self._range = (event_number(branch.id, 0), event_number(branch.id, LAST_SEQ))

    def run(self, count: Callable[[int], None]) -> None:
        """Raises Damaged. `count` is told of each batch of events."""
        expected: Counter[str] = Counter()
        for table, rows in self._expected_rows(count):
            expected[table] += sum(map(hash, rows))
        for table in self._tables():
            if expected[table] != sum(map(hash, self._stored_rows(table))):
                raise Damaged(self._name_the_row(table))

    def _expected_rows(self, count: Callable[[int], None]) -> Iterator[tuple[str, list[Row]]]:
        seq, digest = self._branch.seq, self._log.upto(self._branch.seq).hash
        cursor = self._execute(_EVENTS, self._range)
        while batch := cursor.fetchmany(_BATCH):
            numbers, times, actors, kinds, tracks, digests, bodies = zip(*batch, strict=True)
            seqs = range(seq + 1, seq + 1 + len(batch))
            _compare(numbers, counting(self._range[0] + seqs.start), seqs, "is missing")
            _compare(map(type, bodies), repeat(bytes), seqs, "does not match its hash")
            _compare(
                digests, map(chain, (digest, *digests), bodies), seqs, "does not match its hash"
            )
            events = self._decoder.decode_lines(b"\n".join(bodies))
            columns = zip(seqs, times, actors, kinds, strict=True)
            _compare(
                columns, map(_COLUMNS, events), seqs, "has a column that differs from its body"
            )
            _compare(tracks, map(track_of, events), seqs, "is filed on the wrong track")
            yield _TRACKS, list(compress(zip(tracks, numbers, strict=True), tracks))
            yield from self._projection_rows(numbers, events)
            seq, digest = seqs[-1], digests[-1]
            count(len(batch))

    def _projection_rows(
        self, numbers: Sequence[int], events: list[Any]
    ) -> Iterator[tuple[str, list[Row]]]:
        created: defaultdict[Any, list[Any]] = defaultdict(list)
        for number, event in zip(numbers, events, strict=True):
            for name in event.blobs:
                self._log.store.blob(name)
            version = number << SLOT_BITS
            for change in event.changes:
                if change.op == "create":
                    created[type(change)] += version, change.id, change.record
                else:
                    yield from self._replacement_rows(change, version, event.seq)
                version += 1
        for kind, flat in created.items():
            projection = self._projections[kind.collection]
            versions, entries = projection.creation_rows(flat[0::3], flat[1::3], flat[2::3])
            yield kind.collection, versions
            yield _INDEXES, entries

    def _replacement_rows(
        self, change: Any, version: int, seq: int
    ) -> Iterator[tuple[str, list[Row]]]:
        old = State(self._log.upto(seq - 1)).latest(change.collection, change.id)
        if old is None:
            raise Damaged(f"event {seq} changes {change.id}, whose earlier row is lost")
        projection = self._projections[change.collection]
        replaced = own_record(projection, old, self._branch.id)
        opened, closed = projection.difference(replaced, change.record)
        yield change.collection, [(change.id, version, old.born)]
        yield _INDEXES, [(term, sort, old.born, change.id, seq) for term, sort in opened]
        yield _CLOSINGS, [(term, sort, old.born, seq) for term, sort in closed]

    def _tables(self) -> list[str]:
        """Each collection's versions count as a table, so that no row has to repeat its name."""
        tables, name = [_TRACKS, _INDEXES, _CLOSINGS, *self._projections], ""
        while name := self._log.store.value(_NEXT_COLLECTION, (self._branch.id, name)):
            if name not in self._projections:
                raise Damaged(f"the projections hold a row of an unknown collection, {name!r}")
        return tables

    def _stored_rows(self, table: str) -> Iterator[Row]:
        if table == _TRACKS:
            return self._execute(_TRACKED, self._range)
        if table == _INDEXES:
            return self._execute(_ENTRIES, (self._branch.id,))
        if table == _CLOSINGS:
            return self._closings()
        return self._execute(_VERSIONS, (self._branch.id, table))

    def _closings(self) -> Iterator[Row]:
        branch = (self._branch.id,)
        indexed = 0
        for term, sort, born, until, block, since in self._execute(_CLOSED, branch):
            if until is None or block != intervals.block_of(since, until):
                raise Damaged(f"the index entry that event {since} opened is misfiled")
            indexed += hash((term, block, until, sort, born))
            yield term, sort, born, until
        if indexed != sum(map(hash, self._execute(_CLOSED_INDEX, branch))):
            raise Damaged("the index of closed entries does not match them")

    def _name_the_row(self, table: str) -> str:
        stored = set(map(hash, self._stored_rows(table)))
        for expected_table, rows in self._expected_rows(lambda events: None):
            for row in rows if expected_table == table else ():
                if hash(row) not in stored:
                    key = next((part for part in row if isinstance(part, str)), row)
                    return f"a projection row of {table} is altered or missing: {key}"
        return f"the projection of {table} holds a row that no event wrote"


def _compare(stored: Iterable[Any], derived: Iterable[Any], seqs: range, fault: str) -> None:
    for seq in compress(seqs, map(ne, stored, derived)):
        raise Damaged(f"event {seq} {fault}")


@lru_cache(_CACHED_CATALOGS)
def _event_decoder(*projections: Projection) -> "msgspec.json.Decoder[Any]":
    """Reads an event and its records' indexed fields in one pass.

    A change is an array that starts with its collection, which msgspec can take as a tag.
    """
    change_types = [
        msgspec.defstruct(
            "Change",
            [("id", str), ("op", Operation), ("record", projection.indexed_fields | None)],
            namespace={"collection": projection.schema.name},
            tag=projection.schema.name,
            array_like=True,
            gc=False,
        )
        for projection in projections
    ]
    changes = GenericAlias(list, reduce(or_, change_types))
    event_type = msgspec.defstruct("Event", [("changes", changes, [])], bases=(Envelope,))
    return msgspec.json.Decoder(event_type)
