"""What the log holds, its canonical bytes, and the hash that chains them."""

from hashlib import sha256
from typing import Any, Literal

import msgspec

from worldsim.errors import Damaged

AGENT = "agent"
PERSONA = "me"
WORLD = "world"

BEGIN = "world.begin"
SEED = "world.seed"
SKIP = "world.skip"
PATCH = "world.patch"
CONFIGURE = "world.configure"
END = "world.end"
WAKE = "clock.wake"
WAIT = "clock.wait"
NOTE = "agent.note"
STOP = "agent.stop"
UNKNOWN = "agent.unknown"
ENGINE_KINDS = (BEGIN, SEED, SKIP, PATCH, CONFIGURE, END, WAKE, WAIT, NOTE, STOP, UNKNOWN)

# The engine keeps its own progress in collections of this name, which views leave out.
ENGINE_PREFIX = "engine."

DIALECT = "dialect"  # The service of the tools that another benchmark's task declares.

FAULT = "fault"  # The error code of a call in which a service raised.

NO_HASH = bytes(32)

Operation = Literal["create", "update", "delete"]


class Change(msgspec.Struct, array_like=True, gc=False):
    """One record put or deleted. `record` is None for a deletion."""

    collection: str
    id: str
    op: Operation
    record: Any


class Failure(msgspec.Struct, omit_defaults=True):
    """The hashed part of a refusal."""

    code: str
    field: str | None = None


class Call(msgspec.Struct, omit_defaults=True):
    kind: str
    args: dict[str, Any]
    result: Any = None


class StoredEvent(msgspec.Struct, omit_defaults=True, gc=False):
    """An event with its own effect: replaying the log needs nothing else."""

    seq: int
    time: int
    actor: str
    kind: str
    args: dict[str, Any]
    result: Any = None
    error: Failure | None = None
    changes: list[Change] = []
    shown: list[tuple[str, str, int]] = []  # collection, id, and the event that wrote that version
    blobs: list[str] = []
    cause: int | None = None
    step: str | None = None
    silent: bool = False
    wakes: bool = False
    via: Call | None = None  # The gesture that made this call, such as a tap on Send.
    nested: bool = False  # Made by a shell command or a step's code, whose own event follows.

    @property
    def asked(self) -> Call:
        """The call as its maker knows it."""
        return self.via or Call(self.kind, self.args, self.result)


class RawChange(msgspec.Struct, array_like=True, gc=False):
    collection: str
    id: str
    op: Operation
    record: msgspec.Raw


class Envelope(msgspec.Struct, gc=False):
    """The parts of an event that storage needs, with its records left undecoded."""

    seq: int
    time: int
    actor: str
    kind: str
    changes: list[RawChange] = []
    blobs: list[str] = []
    wakes: bool = False


# Tracks index the few events that concern the agent among the many that do not.
# The last holds the beginnings that follow a history.
BACKGROUND_TRACK, AGENT_TRACK, WAKE_TRACK, ALARM_TRACK, SEQUEL_TRACK = range(5)


def track_of(event: StoredEvent | Envelope) -> int:
    if event.actor == AGENT:
        return AGENT_TRACK
    if event.kind == WAKE:
        return WAKE_TRACK
    if event.kind == BEGIN and event.seq > 1:
        return SEQUEL_TRACK
    return ALARM_TRACK if event.wakes else BACKGROUND_TRACK


canonical = msgspec.json.Encoder(order="sorted").encode
_event_decoder = msgspec.json.Decoder(StoredEvent)
_envelope_decoder = msgspec.json.Decoder(Envelope)
_fields_decoder = msgspec.json.Decoder(dict[str, Any])


def chain(previous: bytes, body: bytes) -> bytes:
    return sha256(previous + body).digest()


def decode(decoder: "msgspec.json.Decoder[Any]", data: bytes | msgspec.Raw) -> Any:
    """Decode bytes that came from a world file."""
    try:
        return decoder.decode(data)
    except (ValueError, TypeError, RecursionError) as error:
        raise Damaged(f"the world file is damaged: {error}; `worldsim verify` says where") from None


def decode_event(body: bytes) -> StoredEvent:
    event: StoredEvent = decode(_event_decoder, body)
    return event


def decode_envelope(body: bytes) -> Envelope:
    envelope: Envelope = decode(_envelope_decoder, body)
    return envelope


def decode_record(record: msgspec.Raw) -> dict[str, Any]:
    """A stored record's fields, for a reader that does not need its service's class."""
    fields: dict[str, Any] = decode(_fields_decoder, record)
    return fields


def plain(value: Any) -> Any:
    """The value as it reads back from the log: JSON's own types only."""
    return msgspec.json.decode(canonical(value))
