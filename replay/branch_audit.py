"""One branch's own events and projection rows, checked in one pass and in constant memory.

The rows that the log calls for are hashed and summed, as are the rows in the file. Sums need
no common order. Only if they differ is the branch read again, to name the row.
"""

from collections.abc import Callable, Iterator
from itertools import chain as concatenated
from typing import Any

from worldsim.errors import Damaged
from worldsim.kernel import intervals
from worldsim.kernel.branches import Branch
from worldsim.kernel.events import BACKGROUND_TRACK, Envelope, chain, decode_envelope, track_of
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import (
    LAST_SEQ,
    birth_order,
    event_number,
    first_version,
)
from worldsim.kernel.projection import projection_of
from worldsim.kernel.schema import Catalog
from worldsim.kernel.state import State
from worldsim.kernel.writer import own_record

Row = tuple[Any, ...]

_BATCH = 1024
_EVENTS = "SELECT id, time, actor, kind, track, hash, body FROM events WHERE id BETWEEN ? AND ?"
_TRACKED = """
    SELECT track, id FROM events INDEXED BY events_by_track
    WHERE track > 0 AND track IN (1, 2, 3) AND id BETWEEN ? AND ?"""
_VERSIONS = "SELECT collection, key, version, born FROM versions WHERE branch = ?"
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
        self._range = (event_number(branch.id, 0), event_number(branch.id, LAST_SEQ))

    def run(self, count: Callable[[int], None]) -> None:
        """Raises Damaged. `count` is told of each batch of events."""
        expected = sum(sum(map(hash, rows)) for rows in self._expected_rows(count))
        if expected != sum(map(hash, self._stored_rows())):
            raise Damaged(self._name_the_row())

    def _expected_rows(self, count: Callable[[int], None]) -> Iterator[list[Row]]:
        seq, digest = self._branch.seq, self._log.upto(self._branch.seq).hash
        cursor = self._execute(_EVENTS, self._range)
        while batch := cursor.fetchmany(_BATCH):
            rows: list[Row] = []
            for number, time, actor, kind, track, stored_digest, body in batch:
                seq += 1
                if number & LAST_SEQ != seq:
                    raise Damaged(f"event {seq} is missing")
                if type(body) is not bytes or (digest := chain(digest, body)) != stored_digest:
                    raise Damaged(f"event {seq} does not match its hash")
                event = decode_envelope(body)
                said = (event.seq, event.time, event.actor, event.kind, track_of(event))
                if said != (seq, time, actor, kind, track):
                    raise Damaged(f"the columns of event {seq} do not match its body")
                if track != BACKGROUND_TRACK:
                    rows.append((track, number))
                for name in event.blobs:
                    self._log.store.blob(name)
                self._project(event, rows)
            count(len(batch))
            yield rows

    def _project(self, event: Envelope, rows: list[Row]) -> None:
        branch, seq = self._branch.id, event.seq
        version = first_version(branch, seq)
        for change in event.changes:
            projection = self._projections[change.collection]
            if change.op == "create":
                born = birth_order(version)
                opened = projection.entries(projection.read(change.record))
            else:
                old = State(self._log.upto(seq - 1)).latest(change.collection, change.id)
                if old is None:
                    raise Damaged(f"event {seq} changes {change.id}, whose earlier row is lost")
                born = old.born
                record = None if change.op == "delete" else projection.read(change.record)
                opened, closed = projection.difference(own_record(projection, old, branch), record)
                rows += [(term, sort, born, seq) for term, sort in closed]
            rows.append((change.collection, change.id, version, born))
            for term, sort in opened:
                rows.append((term, sort, born, change.id, seq))
            version += 1

    def _stored_rows(self) -> Iterator[Row]:
        branch = (self._branch.id,)
        return concatenated(
            self._execute(_TRACKED, self._range),
            self._execute(_VERSIONS, branch),
            self._execute(_ENTRIES, branch),
            self._closings(),
        )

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

    def _name_the_row(self) -> str:
        stored = set(map(hash, self._stored_rows()))
        for rows in self._expected_rows(lambda events: None):
            for row in rows:
                if hash(row) not in stored:
                    names = " ".join(part for part in row if isinstance(part, str))
                    return f"a projection row is altered or missing: {names or row}"
        return "the projections hold a row that no event wrote"
