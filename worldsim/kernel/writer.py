"""Appending events to a branch, and keeping the projections in step with them."""

from collections import defaultdict
from concurrent.futures import Future
from typing import Any

from worldsim import limits
from worldsim.errors import BadInput
from worldsim.kernel import intervals, text_index
from worldsim.kernel.branches import Branch
from worldsim.kernel.events import (
    END,
    SEQUEL_TRACK,
    Change,
    Envelope,
    StoredEvent,
    canonical,
    chain,
    decode_envelope,
    track_of,
)
from worldsim.kernel.log import Log, Segment
from worldsim.kernel.numbering import SLOT_BITS, branch_of, event_number
from worldsim.kernel.projection import Projection, Row, projection_of
from worldsim.kernel.schema import Catalog
from worldsim.kernel.state import State, Version
from worldsim.kernel.store import Store

_BYTES_PER_COMMIT = 2**20
_MOST_BYTES_WAITING = 8 * 2**20
_MOST_BYTES_UNINDEXED = 2**15  # Of events, which each search then has to read.
_EVENTS_PER_WRITE = 128
_OPEN_ENTRY = f"branch = ? AND term = ? AND block = {intervals.OPEN} AND sort = ? AND born = ?"


def own_record(projection: Projection, old: Version, branch: int) -> Any:
    """The replaced record, if this branch wrote it. An ancestor's entries are left as they are."""
    if old.record is None or branch_of(old.number) != branch:
        return None
    return projection.read(old.record)


class Writer:
    """Events, and the records that they create, wait in memory until something reads them.

    After a failure the file holds whole events up to the last commit, and the writer is spent.
    """

    def __init__(
        self, store: Store, branch: Branch, catalog: Catalog, inherited: Log | None = None
    ) -> None:
        """A caller that has the `inherited` log at hand spares the look-up."""
        self.store = store
        self.branch = branch
        self.catalog = catalog
        inherited = inherited or Log.inherited_by(store, branch)
        log = inherited.continued_by(branch)
        self._inherited = inherited.segments
        self._state = State(log)
        self._history = log.history
        self.seq = log.seq
        self.hash = log.hash
        self.is_spent = False
        self.commits_in_batches = True
        self._first_number = event_number(branch.id, 0)
        self._projections: dict[str, Projection] = {}
        self._events: list[Row] = []
        # By collection: each new record's version, key and itself, laid end to end.
        self._created: defaultdict[str, list[Any]] = defaultdict(list)
        # An earlier writer may have left text waiting, and how much is not known.
        left_upto = log.seq if log.seq > branch.seq else None
        self._texts = text_index.Backlog(store, branch.id, catalog, left_upto)
        self._unindexed_bytes = 0 if left_upto is None else _MOST_BYTES_UNINDEXED
        self._has_ended = False
        self._flushed_seq = self.seq
        self._committing: Future[None] | None = None
        self._uncommitted_bytes = 0

    def state(self) -> State:
        """The world after the newest event."""
        if self._state.log.seq != self.seq:
            self._flush()
            own = Segment(self.branch.id, self.branch.seq + 1, self.seq)
            self._state = State(Log(self.store, [own, *self._inherited], self._history))
        return self._state

    def append(self, event: StoredEvent, aside: dict[str, Any] | None = None) -> None:
        self._append(event, canonical(event), event.changes, aside)

    def append_copy(self, body: bytes, aside: dict[str, Any] | None = None) -> None:
        """Append an event of another log, byte for byte."""
        envelope = decode_envelope(body)
        changes = []
        for raw in envelope.changes:
            projection = self._projection(raw.collection)
            record = None if raw.op == "delete" else projection.read(raw.record)
            changes.append(Change(raw.collection, raw.id, raw.op, record))
        self._append(envelope, body, changes, aside)

    def _append(
        self,
        event: StoredEvent | Envelope,
        body: bytes,
        changes: list[Change],
        aside: dict[str, Any] | None,
    ) -> None:
        seq = self.seq + 1
        if self.is_spent or event.seq != seq:
            raise RuntimeError(f"event {event.seq} cannot follow event {self.seq}")
        if seq > limits.EVENTS:
            raise BadInput(f"the run has passed the limit of {limits.EVENTS:,} events")
        number = self._first_number + seq
        try:
            for version, change in enumerate(changes, number << SLOT_BITS):
                if change.op == "create":
                    self._created[change.collection] += version, change.id, change.record
                else:
                    self._replace(change, version, seq)
            self.hash = digest = chain(self.hash, body)
            track = track_of(event)
            self._events.append((number, event.time, event.actor, event.kind, track, digest, body))
            if track == SEQUEL_TRACK:
                self._history = seq - 1
            if aside:
                self.store.insert("asides", [(number, self.store.put_json(aside))])
            self.seq = seq
            self._uncommitted_bytes += len(body)
            self._unindexed_bytes += len(body)
            self._has_ended = event.kind == END
            if seq % _EVENTS_PER_WRITE == 0 or self._uncommitted_bytes >= _MOST_BYTES_WAITING:
                self._write_batch()
        except BaseException:
            self.abandon()
            raise

    def _projection(self, collection: str) -> Projection:
        if collection not in self._projections:
            self._projections[collection] = projection_of(self.catalog[collection])
        return self._projections[collection]

    def _replace(self, change: Change, version: int, seq: int) -> None:
        """Project an update or a deletion at once: it has to read what it replaces."""
        old = self.state().latest(change.collection, change.id)
        if old is None:
            raise LookupError(f"{change.collection} has no record {change.id!r} to {change.op}")
        branch, projection = self.branch.id, self._projection(change.collection)
        opened, closed = projection.difference(own_record(projection, old, branch), change.record)
        for term, sort in closed:
            self._close_entry((branch, term, sort, old.born), seq)
        entries = [(term, sort, old.born, change.id, seq) for term, sort in opened]
        self._write_rows(change.collection, [(change.id, version, old.born)], entries)
        if change.record is not None:
            self._texts.add(projection, [version], [change.record])

    def _close_entry(self, entry: tuple[int, ...], until: int) -> None:
        since = self.store.value(f"SELECT since FROM entries WHERE {_OPEN_ENTRY}", entry)
        self.store.write(
            f"UPDATE entries SET block = ?, until = ? WHERE {_OPEN_ENTRY}",
            (intervals.block_of(since, until), until, *entry),
        )

    def _write_rows(self, collection: str, versions: list[Row], entries: list[Row]) -> None:
        branch = self.branch.id
        columns = "branch, collection, key, version, born"
        self.store.insert(f"versions ({columns})", versions, shared=(branch, collection))
        columns = "branch, block, term, sort, born, key, since"
        self.store.insert(f"entries ({columns})", entries, shared=(branch, intervals.OPEN))

    def _write_waiting(self) -> None:
        """Write all that waits but the text, which a batch indexes while the next is simulated."""
        if self._committing is not None:
            self._committing.result()
            self._committing = None
        self.store.insert("events", self._events)
        for collection, created in self._created.items():
            projection = self._projection(collection)
            versions, keys, records = created[0::3], created[1::3], created[2::3]
            self._write_rows(collection, *projection.creation_rows(versions, keys, records))
            self._texts.add(projection, versions, records)
        self._events.clear()
        self._created.clear()

    def _write_batch(self) -> None:
        is_busy = self._committing is not None and not self._committing.done()
        if is_busy and self._uncommitted_bytes < _MOST_BYTES_WAITING:
            return
        self._write_waiting()
        if self._uncommitted_bytes < _BYTES_PER_COMMIT:
            return
        self._uncommitted_bytes = 0
        if self.commits_in_batches:
            self._committing = self.store.commit_behind(self._texts.as_statements())
        else:
            self._flush()

    def _flush(self, commit: bool = False) -> None:
        try:
            if self._flushed_seq != self.seq:
                self._write_waiting()
                self._write_texts(may_wait=commit and not self._has_ended)
                self._flushed_seq = self.seq
            if commit:
                self.store.commit()
        except BaseException:
            self.abandon()
            raise

    def _write_texts(self, may_wait: bool) -> None:
        if may_wait and self._unindexed_bytes < _MOST_BYTES_UNINDEXED:
            self._texts.leave(self.seq)
        else:
            self._texts.write()
            self._unindexed_bytes = 0

    def flush(self) -> None:
        """Write all that waits in memory, text included, into the open transaction."""
        self._flush()

    def commit(self) -> None:
        if not self.is_spent:
            self._flush(commit=True)
            self._uncommitted_bytes = 0

    def abandon(self) -> None:
        """Drop everything since the last commit."""
        self.is_spent = True
        self._flushed_seq = self.seq  # So that its text is never written.
        self._events.clear()
        self._created.clear()
        self.store.rollback()
