"""The engine's own records: which steps have fired, and which are waiting to.

They ride in the events that cause them and are projected like any others, so a fork finds them
with a few look-ups, and nothing about the future lives outside the scenario and the log.
"""

from collections.abc import Iterator

import msgspec
from msgspec import UNSET, UnsetType

from worldsim.kernel.events import ENGINE_PREFIX, decode
from worldsim.kernel.projection import term_of
from worldsim.kernel.schema import Catalog, CollectionSchema, Field, Index
from worldsim.kernel.state import HIGHEST, LOWEST, State

STEPS = f"{ENGINE_PREFIX}steps"
PENDING = f"{ENGINE_PREFIX}pending"
OPTIONS = f"{ENGINE_PREFIX}options"
FAULTS = f"{ENGINE_PREFIX}faults"
WORDS = f"{ENGINE_PREFIX}words"
TIMERS = f"{ENGINE_PREFIX}timers"

ENGINE_CATALOG: Catalog = {
    STEPS: CollectionSchema(STEPS, {}),
    OPTIONS: CollectionSchema(OPTIONS, {}),
    FAULTS: CollectionSchema(FAULTS, {}),
    WORDS: CollectionSchema(WORDS, {}),
    PENDING: CollectionSchema(
        PENDING,
        {"queue": Field("text"), "time": Field("integer")},
        {"due": Index(("queue",), order="time")},
    ),
    TIMERS: CollectionSchema(TIMERS, {"time": Field("integer")}, {"due": Index((), order="time")}),
}


class Firing(msgspec.Struct, frozen=True, omit_defaults=True):
    """What `$name` and `$trigger` stand for: an event, and the record that it is about."""

    seq: int
    time: int
    collection: str | None = None
    record: str | None = None


class StepProgress(msgspec.Struct, frozen=True, omit_defaults=True):
    """Kept for steps that are named, that have `when`, or whose time depends on another's."""

    first: Firing | None = None
    last_due: int | None = None
    armed: int = 0
    skipped: int = 0


class Pending(msgspec.Struct, frozen=True):
    """A `when` step or a person's answer that an event has set off, and that is not yet due."""

    step: str
    occurrence: int
    time: int
    trigger: Firing
    depth: int  # How many reactions without a delay led to it.
    queue: str = "steps"
    # Only an answer has these. Unset, they stay out of the log.
    sayings: tuple[str, ...] | UnsetType = UNSET  # The rule and the facts that it is made of.
    exchanges: int | UnsetType = UNSET  # How many answers in a row it ends.

    @property
    def id(self) -> str:
        return f"{self.step}/{self.occurrence}"


class SetTimer(msgspec.Struct, frozen=True, omit_defaults=True):
    """A service's action that will go off for one of its records."""

    action: str
    record: str
    time: int
    cause: int  # The event that set this time.
    depth: int = 0  # How many timers led to it with no time passing.

    @property
    def id(self) -> str:
        return self.id_for(self.action, self.record)

    @staticmethod
    def id_for(action: str, record: str) -> str:
        return f"{action}/{record}"


class FaultProgress(msgspec.Struct, frozen=True, omit_defaults=True):
    """Written by each call that the fault strikes, and by no other."""

    kind: str
    count: int  # A retry that comes too early does not add to it.
    delay: int = 0  # How long it kept this call waiting.
    limited_until: int | None = None


class Words(msgspec.Struct, frozen=True):
    """What a model wrote for a person. It cannot be recomputed, so replay feeds it back."""

    text: str


class Options(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a fork has set differently from its scenario."""

    instructions: str | None = None
    trial: int = 1  # Keys the faults, so that each trial of an evaluation meets others.
    isolated: bool = False  # Whether the agent that now plays is in a sandbox.


_options_decoder = msgspec.json.Decoder(Options)
_fault_decoder = msgspec.json.Decoder(FaultProgress)
_step_decoder = msgspec.json.Decoder(StepProgress)
_pending_decoder = msgspec.json.Decoder(Pending)
_timer_decoder = msgspec.json.Decoder(SetTimer)
_TIMER_TERM = term_of(TIMERS, "due", ())
_PENDING_TERM = term_of(PENDING, "due", ("steps",))


def read_progress(state: State, label: str) -> StepProgress | None:
    record = state.get(STEPS, label)
    return None if record is None else decode(_step_decoder, record)


def read_fault_progress(state: State, label: str) -> FaultProgress | None:
    record = state.get(FAULTS, label)
    return None if record is None else decode(_fault_decoder, record)


def read_options(state: State) -> Options | None:
    record = state.get(OPTIONS, OPTIONS)
    return None if record is None else decode(_options_decoder, record)


def read_pending(state: State) -> Iterator[Pending]:
    for version in state.scan(PENDING, [_PENDING_TERM], (LOWEST, 0), (HIGHEST, 0), False):
        assert version.record is not None
        yield decode(_pending_decoder, version.record)


def first_timer(state: State) -> SetTimer | None:
    version = next(state.scan(TIMERS, [_TIMER_TERM], (LOWEST, 0), (HIGHEST, 0), False), None)
    return decode(_timer_decoder, version.record) if version and version.record else None
