"""Reading a branch's events, its ancestors' included, up to a fixed position."""

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from worldsim.errors import Damaged
from worldsim.kernel import branches
from worldsim.kernel.branches import Branch
from worldsim.kernel.events import (
    AGENT,
    AGENT_TRACK,
    NO_HASH,
    SEQUEL_TRACK,
    StoredEvent,
    decode_event,
)
from worldsim.kernel.numbering import LAST_SEQ, SEQ_BITS, event_number
from worldsim.kernel.store import Store

_FIRST_BATCH = 4
_LARGEST_BATCH = 1024
# A binary search on the primary key, which spares every write an index on time.
_BISECT = """
    WITH RECURSIVE bounds (low, high) AS (
        SELECT ?1, ?2
        UNION ALL
        SELECT iif(time < ?3, id + 1, low), iif(time < ?3, high, id)
        FROM bounds JOIN events ON id = (low + high) / 2 WHERE low < high
    ) SELECT max(low) FROM bounds"""
_LAST_SEQUEL = f"""
    SELECT max(id) FROM events INDEXED BY events_by_track
    WHERE track > 0 AND track = {SEQUEL_TRACK} AND id BETWEEN ? AND ?"""
_FIRST_ON_TRACK = """
    SELECT min(id) FROM events INDEXED BY events_by_track
    WHERE track > 0 AND track = ? AND id BETWEEN ? AND ?"""
_WITH_HASH = "SELECT id FROM events WHERE hash = ?"
_WITH_HASH_AT = f"""
    SELECT events.id FROM branches CROSS JOIN events
    WHERE hash = ? AND events.id = (branches.id << {SEQ_BITS} | ?)"""


class Segment(NamedTuple):
    """The events `first` to `last`, which this branch wrote."""

    branch: int
    first: int
    last: int


class Log:
    """An immutable prefix of one line of history.

    Its first `history` events are another run's, which its scenario started from. They count for
    the state and the hash, but `events` begins after them. `whole` has them all.
    """

    __slots__ = ("history", "segments", "seq", "store")

    def __init__(self, store: Store, segments: list[Segment], history: int = 0) -> None:
        self.store = store
        self.history = history
        self.segments = [segment for segment in segments if segment.first <= segment.last]
        self.seq = self.segments[0].last if self.segments else 0

    @classmethod
    def of(cls, store: Store, branch: Branch) -> "Log":
        """All that the branch holds now. Segments run from the newest to the oldest."""
        return cls.inherited_by(store, branch).continued_by(branch)

    @classmethod
    def inherited_by(cls, store: Store, branch: Branch) -> "Log":
        """What the branch has from its ancestors, which never changes."""
        segments = [
            Segment(parent.id, parent.seq + 1, child.seq)
            for child, parent in pairwise(branches.lineage(store, branch))
        ]
        return cls(store, segments, _history_in(store, segments))

    def continued_by(self, branch: Branch) -> "Log":
        """With all that a branch which inherits this log has added so far."""
        span = event_number(branch.id, 0), event_number(branch.id, LAST_SEQ)
        newest = self.store.value("SELECT max(id) FROM events WHERE id BETWEEN ? AND ?", span)
        if newest is None:
            return self
        own = Segment(branch.id, branch.seq + 1, newest & LAST_SEQ)
        history = _history_in(self.store, [own]) or self.history
        return Log(self.store, [own, *self.segments], history)

    @classmethod
    def with_hash(cls, store: Store, hash: bytes, seq: int | None = None) -> Iterator["Log"]:
        """The file's lines that end in this hash. Without their length, all events are searched."""
        found = store.rows(_WITH_HASH_AT, (hash, seq)) if seq else store.rows(_WITH_HASH, (hash,))
        for (number,) in found:
            branch = branches.numbered(store, number >> SEQ_BITS)
            yield cls.of(store, branch).as_it_was(number & LAST_SEQ)

    def upto(self, seq: int) -> "Log":
        return Log(
            self.store,
            [Segment(branch, first, min(last, seq)) for branch, first, last in self.segments],
            self.history,
        )

    def as_it_was(self, seq: int) -> "Log":
        """As `upto`; but inside the history, it is the log of the run that made that."""
        log = self.upto(seq)
        if seq > self.history:
            return log
        return Log(self.store, log.segments, _history_in(self.store, log.segments))

    @property
    def whole(self) -> "Log":
        return Log(self.store, self.segments)

    def number_of(self, seq: int) -> int:
        for branch, first, last in self.segments:
            if first <= seq <= last:
                return event_number(branch, seq)
        raise IndexError(seq)

    def _column(self, column: str, seq: int) -> Any:
        query = f"SELECT {column} FROM events WHERE id = ?"
        value = self.store.value(query, (self.number_of(seq),))
        if value is None:
            raise Damaged(f"{self.store.path} is damaged: event {seq} is missing")
        return value

    def event(self, seq: int) -> StoredEvent:
        return decode_event(self._column("body", seq))

    def time_of(self, seq: int) -> int:
        return int(self._column("time", seq))

    def kind_of(self, seq: int) -> str:
        return str(self._column("kind", seq))

    @property
    def hash(self) -> bytes:
        return bytes(self._column("CAST(hash AS BLOB)", self.seq)) if self.seq else NO_HASH

    def aside(self, seq: int) -> dict[str, Any]:
        """What was kept beside an event, outside the hash."""
        query = "SELECT content FROM asides WHERE event = ?"
        name = self.store.value(query, (self.number_of(seq),))
        return self.store.json(name, dict[str, Any]) if name else {}

    def seqs_with_asides(self) -> list[int]:
        return [
            number & LAST_SEQ
            for branch, first, last in reversed(self.segments)
            for (number,) in self.store.rows(
                "SELECT event FROM asides WHERE event BETWEEN ? AND ? ORDER BY event",
                (event_number(branch, max(first, self.history + 1)), event_number(branch, last)),
            )
        ]

    def count_before(self, time: int) -> int:
        """How many events came before `time`. Time never runs backwards along a log."""
        for branch, first, last in self.segments:
            low, high = event_number(branch, first), event_number(branch, last) + 1
            earlier = self.store.value(_BISECT, (low, high, time)) - low
            if earlier:
                return int(first - 1 + earlier)
        return 0

    def kinds(self) -> set[str]:
        return {
            kind
            for branch, first, last in self.segments
            for (kind,) in self.store.rows(
                "SELECT DISTINCT kind FROM events WHERE id BETWEEN ? AND ?",
                (event_number(branch, first), event_number(branch, last)),
            )
        }

    def first_seq_on(self, track: int, after: int) -> int | None:
        for branch, first, last in reversed(self.segments):
            if last > after:
                span = event_number(branch, max(first, after + 1)), event_number(branch, last)
                if number := self.store.value(_FIRST_ON_TRACK, (track, *span)):
                    return int(number & LAST_SEQ)
        return None

    def last_on(self, track: int) -> StoredEvent | None:
        return next(self.events(track=track, backwards=True), None)

    def events(
        self,
        after: int = 0,
        *,
        kinds: Collection[str] = (),
        actors: Collection[str] = (),
        track: int | None = None,
        backwards: bool = False,
    ) -> Iterator[StoredEvent]:
        if set(actors) == {AGENT}:
            track = AGENT_TRACK
        # The partial index is only used by a query that repeats its condition.
        condition = "" if track is None else f" AND track > 0 AND track = {track:d}"
        for column, wanted in (("kind", kinds), ("actor", actors)):
            if wanted:
                condition += f" AND {column} IN ({', '.join('?' * len(wanted))})"
        bodies = self.bodies(max(after, self.history), backwards, condition, [*kinds, *actors])
        return map(decode_event, bodies)

    def mentioning(self, text: str) -> Iterator[StoredEvent]:
        """The events whose JSON holds the text, newest first."""
        bodies = self.bodies(0, True, " AND instr(body, ?)", [text.encode()], batch=1)
        return map(decode_event, bodies)

    def bodies(
        self,
        after: int = 0,
        backwards: bool = False,
        condition: str = "",
        parameters: Collection[Any] = (),
        batch: int = _FIRST_BATCH,
    ) -> Iterator[bytes]:
        """Read in growing batches, so that no cursor stays open and a short read is cheap."""
        query = (
            f"SELECT id, body FROM events WHERE id BETWEEN ? AND ?{condition} "
            f"ORDER BY id {'DESC' if backwards else 'ASC'} LIMIT ?"
        )
        for branch, first, last in self.segments if backwards else reversed(self.segments):
            low, high = event_number(branch, max(first, after + 1)), event_number(branch, last)
            while low <= high:
                rows = self.store.rows(query, (low, high, *parameters, batch))
                for _, body in rows:
                    yield body
                if len(rows) < batch:
                    break
                low, high = (low, rows[-1][0] - 1) if backwards else (rows[-1][0] + 1, high)
                batch = min(2 * batch, _LARGEST_BATCH)


def _history_in(store: Store, segments: list[Segment]) -> int:
    for branch, first, last in segments:
        span = event_number(branch, first), event_number(branch, last)
        if first <= last and (number := store.value(_LAST_SEQUEL, span)):
            return int(number & LAST_SEQ) - 1
    return 0
