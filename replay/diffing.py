"""What differs between two states, found from the events that lie between them."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from worldsim.kernel.events import decode_envelope
from worldsim.kernel.log import Log
from worldsim.kernel.schema import Catalog, CollectionSchema
from worldsim.kernel.state import State
from worldsim.kernel.times import Timeframe, iso
from worldsim.views.records import Snapshot


@dataclass(frozen=True)
class Difference:
    """`before` or `after` is None where the record does not exist."""

    collection: str
    id: str
    before: Snapshot | None
    after: Snapshot | None

    def to_json(self) -> dict[str, Any]:
        return {
            "collection": self.collection,
            "id": self.id,
            "before": self.before and self.before.to_json(),
            "after": self.after and self.after.to_json(),
        }


@dataclass(frozen=True)
class Revision:
    """One version of a record, with the event that wrote it. `record` is None once deleted."""

    seq: int
    time: datetime
    actor: str
    kind: str
    silent: bool
    record: Snapshot | None

    def to_json(self) -> dict[str, Any]:
        record = self.record and self.record.to_json()
        return {**vars(self), "time": iso(self.time), "record": record}


def differences(before: Log, after: Log, catalog: Catalog) -> Iterator[Difference]:
    shared = shared_events(before, after)
    touched = dict.fromkeys(
        (change.collection, change.id)
        for log in (before, after)
        for body in log.bodies(shared)
        for change in decode_envelope(body).changes
        if change.collection in catalog
    )
    states = State(before), State(after)
    for collection, key in sorted(touched, key=lambda record: record[0]):
        old, new = (state.get(collection, key) for state in states)
        if old != new:
            shape = catalog[collection].fields
            was, now = (None if raw is None else Snapshot.of(raw, shape) for raw in (old, new))
            yield Difference(collection, key, was, now)


def shared_events(left: Log, right: Log) -> int:
    """Equal hashes mean equal histories, even for two runs that share no branch."""
    seqs = range(1, min(left.seq, right.seq) + 1)
    return bisect_left(seqs, True, key=lambda seq: left.upto(seq).hash != right.upto(seq).hash)


def revisions(log: Log, frame: Timeframe, schema: CollectionSchema, key: str) -> Iterator[Revision]:
    for version in State(log).history(schema.name, key):
        event = log.event(version.seq)
        record = None if version.record is None else Snapshot.of(version.record, schema.fields)
        time = frame.local(event.time)
        yield Revision(event.seq, time, event.actor, event.kind, event.silent, record)
