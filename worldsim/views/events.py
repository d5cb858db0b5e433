"""Events as people and checkers read them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple, overload

from msgspec.structs import asdict

from worldsim.kernel.events import ENGINE_PREFIX, Change, Operation, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.schema import Catalog
from worldsim.kernel.times import SECOND, Timeframe, iso
from worldsim.scenario.progress import FAULTS
from worldsim.views.records import Snapshot


class RecordChange(NamedTuple):
    collection: str
    id: str
    op: Operation
    record: Snapshot | None


class Shown(NamedTuple):
    """A record that an answer showed the agent, and the event that wrote that version."""

    collection: str
    id: str
    seq: int


@dataclass(frozen=True, slots=True)
class Event:
    """One entry of the log. `args` and `result` hold JSON's types, as the caller had them."""

    seq: int
    time: datetime
    actor: str
    kind: str
    args: dict[str, Any]
    result: Any
    error: dict[str, Any] | None  # A refusal's code, field and message.
    cause: int | None
    step: str | None
    silent: bool
    changes: tuple[RecordChange, ...]
    shown: tuple[Shown, ...]
    delay: float  # Simulated seconds for which faults kept the caller waiting.
    via: dict[str, Any] | None  # The `kind`, `args` and `result` of the gesture that made the call.
    nested: bool  # Whether it was made from inside the shell command that follows it.

    def to_json(self) -> dict[str, Any]:
        return {
            "seq": self.seq,
            "time": iso(self.time),
            "actor": self.actor,
            "kind": self.kind,
            "args": self.args,
            "result": self.result,
            "error": self.error,
            "cause": self.cause,
            "step": self.step,
            "silent": self.silent,
            "delay": self.delay,
            "via": self.via,
            "nested": self.nested,
            "changes": [
                change._asdict() | {"record": change.record and change.record.to_json()}
                for change in self.changes
            ],
            "shown": [shown._asdict() for shown in self.shown],
        }


class Events(Sequence[Event]):
    """A log's events, read from the file as they are asked for."""

    def __init__(self, log: Log, frame: Timeframe, catalog: Catalog) -> None:
        self._log = log
        self._frame = frame
        self._catalog = catalog

    def __len__(self) -> int:
        return self._log.seq

    @overload
    def __getitem__(self, index: int) -> Event: ...

    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...

    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        seqs = range(1, self._log.seq + 1)[index]
        if isinstance(seqs, int):
            return self.present(self._log.event(seqs))
        return [self.present(self._log.event(seq)) for seq in seqs]

    def __iter__(self) -> Iterator[Event]:
        return map(self.present, self._log.whole.events())

    def present(self, event: StoredEvent) -> Event:
        error = None
        if event.error is not None:
            error = {"code": event.error.code, "field": event.error.field, "message": ""}
            error |= self._log.aside(event.seq)
        changes = tuple(
            RecordChange(change.collection, change.id, change.op, self._record(change))
            for change in event.changes
            if not change.collection.startswith(ENGINE_PREFIX)
        )
        faults = (change.record for change in event.changes if change.collection == FAULTS)
        return Event(
            seq=event.seq,
            time=self._frame.local(event.time),
            actor=event.actor,
            kind=event.kind,
            args=event.args,
            result=event.result,
            error=error,
            cause=event.cause,
            step=event.step,
            silent=event.silent,
            changes=changes,
            shown=tuple(Shown(*shown) for shown in event.shown),
            delay=sum(fault.get("delay", 0) for fault in faults if fault) / SECOND,
            via=None if event.via is None else asdict(event.via),
            nested=event.nested,
        )

    def _record(self, change: Change) -> Snapshot | None:
        if change.record is None:
            return None
        schema = self._catalog.get(change.collection)
        return Snapshot(change.record, schema.fields if schema else {})
