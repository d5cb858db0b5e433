"""Appending events to a branch, and keeping the projections in step with them."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from worldsim import limits
from worldsim.errors import BadInput
from worldsim.kernel import intervals
from worldsim.kernel.branches import Branch
from worldsim.kernel.events import (
    Change,
    Envelope,
    StoredEvent,
    canonical,
    chain,
    decode_envelope,
    track_of,
)
from worldsim.kernel.log import Log, Segment
from worldsim.kernel.numbering import birth_order, branch_of, event_number, first_version
from worldsim.kernel.projection import Projection, projection_of
from worldsim.kernel.schema import Catalog
from worldsim.kernel.state import State, Version
from worldsim.kernel.store import Store

_EVENTS_PER_COMMIT = 2_000
_BYTES_PER_COMMIT = 8 * 2**20

_INSERT_EVENT = "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)"
_INSERT_VERSION = "INSERT INTO versions VALUES (?, ?, ?, ?, ?)"
_INSERT_ENTRY = f"INSERT INTO entries VALUES (?, ?, {intervals.OPEN}, ?, ?, ?, ?, NULL)"
_OPEN_ENTRY = f"branch = ? AND term = ? AND block = {intervals.OPEN} AND sort = ? AND born = ?"


def write_texts(store: Store, texts: Iterable[list[Any]]) -> None:
    # Kept in order of version: the text index starts a new segment whenever a rowid falls.
    for width, rows in groupby(texts, len):
        columns = ["rowid", "collection", *(f"f{number}" for number in range(width - 2))]
        marks = ", ".join("?" * width)
        store.write_many(f"INSERT INTO texts ({', '.join(columns)}) VALUES ({marks})", rows)


def own_record(projection: Projection, old: Version, branch: int) -> Any:
    """The replaced record, if this branch wrote it. An ancestor's entries are left as they are."""
    if old.record is None or branch_of(old.number) != branch:
        return None
    return projection.read(old.record)


class Writer:
    """Rows wait in memory until something reads them, or until `commit`.

    After a failure the file holds whole events up to the last commit, and the writer is spent.
    """

    def __init__(self, store: Store, branch: Branch, catalog: Catalog) -> None:
        self.store = store
        self.branch = branch
        self.catalog = catalog
        log = Log.of(store, branch)
        self._inherited = log.upto(branch.seq).segments
        self._state = State(log)
        self.seq = log.seq
        self.hash = log.hash
        self.is_spent = False
        self.commits_in_batches = True
        self._projections: dict[str, Projection] = {}
        self._events: list[tuple[Any, ...]] = []
        self._versions: list[tuple[Any, ...]] = []
        self._entries: list[tuple[Any, ...]] = []
        self._texts: list[list[Any]] = []
        self._uncommitted_events = 0
        self._uncommitted_bytes = 0

    def state(self) -> State:
        """The world after the newest event."""
        if self._state.log.seq != self.seq:
            self._flush()
            own = Segment(self.branch.id, self.branch.seq + 1, self.seq)
            self._state = State(Log(self.store, [own, *self._inherited]))
        return self._state

    def append(self, event: StoredEvent, aside: dict[str, Any] | None = None) -> None:
        self._append(event, canonical(event), event.changes, aside)

    def append_copy(self, body: bytes, aside: dict[str, Any] | None = None) -> None:
        """Append an event of another log, byte for byte."""
        envelope = decode_envelope(body)
        changes = []
        for raw in envelope.changes:
            projection = self._projection(raw.collection)
            record = None if raw.op == "delete" else projection.read(raw.record, with_text=True)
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
        try:
            # Look up before projecting: a read flushes, and must not flush half an event.
            replaced = [
                None if change.op == "create" else self.state().latest(change.collection, change.id)
                for change in changes
            ]
            version = first_version(self.branch.id, seq)
            for change, old in zip(changes, replaced, strict=True):
                self._project(change, old, version, seq)
                version += 1
            number = event_number(self.branch.id, seq)
            self.hash = chain(self.hash, body)
            self._events.append(
                (number, event.time, event.actor, event.kind, track_of(event), self.hash, body)
            )
            if aside:
                content = self.store.put_json(aside)
                self.store.write("INSERT INTO asides VALUES (?, ?)", (number, content))
            self.seq = seq
        except BaseException:
            self.abandon()
            raise
        self._uncommitted_events += 1
        self._uncommitted_bytes += len(body)
        if (
            self._uncommitted_events >= _EVENTS_PER_COMMIT
            or self._uncommitted_bytes >= _BYTES_PER_COMMIT
        ):
            self._end_batch()

    def _end_batch(self) -> None:
        if self.commits_in_batches:
            self.commit()
        else:
            self._flush()
            self._uncommitted_events = self._uncommitted_bytes = 0

    def _projection(self, collection: str) -> Projection:
        projection = self._projections.get(collection)
        if projection is None:
            projection = self._projections[collection] = projection_of(self.catalog[collection])
        return projection

    def _project(self, change: Change, old: Version | None, version: int, seq: int) -> None:
        branch = self.branch.id
        projection = self._projection(change.collection)
        born = birth_order(version) if old is None else old.born
        self._versions.append((branch, change.collection, change.id, version, born))
        if old is None:
            opened = projection.entries(change.record)
        else:
            opened, closed = projection.difference(
                own_record(projection, old, branch), change.record
            )
            for term, sort in closed:
                self._close_entry((branch, term, sort, born), seq)
        for term, sort in opened:
            self._entries.append((branch, term, sort, born, change.id, seq))
        if projection.schema.search and change.record is not None:
            self._texts.append(projection.text(version, change.record))

    def _close_entry(self, entry: tuple[int, ...], until: int) -> None:
        since = self.store.value(f"SELECT since FROM entries WHERE {_OPEN_ENTRY}", entry)
        self.store.write(
            f"UPDATE entries SET block = ?, until = ? WHERE {_OPEN_ENTRY}",
            (intervals.block_of(since, until), until, *entry),
        )

    def _flush(self) -> None:
        if not self._events:
            return
        try:
            self.store.write_many(_INSERT_EVENT, self._events)
            self.store.write_many(_INSERT_VERSION, self._versions)
            self.store.write_many(_INSERT_ENTRY, self._entries)
            write_texts(self.store, self._texts)
        except BaseException:
            self.abandon()
            raise
        self._clear()

    def commit(self) -> None:
        if self.is_spent:
            return
        self._flush()
        try:
            self.store.commit()
        except BaseException:
            self.abandon()
            raise
        self._uncommitted_events = self._uncommitted_bytes = 0

    def abandon(self) -> None:
        """Drop everything since the last commit."""
        self.is_spent = True
        self._clear()
        self.store.rollback()

    def _clear(self) -> None:
        for rows in (self._events, self._versions, self._entries, self._texts):
            rows.clear()
