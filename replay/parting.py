"""The first call at which two histories part."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import chain, zip_longest
from typing import Any, Literal

from worldsim.kernel import events as kinds
from worldsim.kernel.events import AGENT, ENGINE_PREFIX, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.setting import Setting
from worldsim.kernel.times import iso
from worldsim.replay.diffing import shared_events
from worldsim.scenario.faults import strikes

Kind = Literal["call", "answer", "time", "world", "unfinished"]

# How an agent sleeps only matters through the time of its next call.
_BOOKKEEPING = (
    kinds.BEGIN,
    kinds.CONFIGURE,
    kinds.PATCH,
    kinds.END,
    kinds.NOTE,
    kinds.WAIT,
    kinds.WAKE,
)


@dataclass(frozen=True)
class Parting:
    """`before` and `after` are an event of each history, or None where it has none to match.

    call: the agents make different calls, or only one makes any.
    answer: they make the same call at the same time, and it comes out differently.
    time: they make the same call, at different times.
    world: a step of the world, or a person's answer, differs before any call does.
    unfinished: one history stops short of the scenario's end, and agrees up to there.
    """

    kind: Kind
    time: datetime  # That of the earlier event.
    before: int | None
    after: int | None
    calls_alike: int  # How many of the agent's calls came before.

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "time": iso(self.time)}


def first_parting(log_a: Log, log_b: Log) -> Parting | None:
    """None if the same things happen in both. The logs may be of different files."""
    shared = shared_events(log_a, log_b)
    calls = sum(1 for _ in _happenings(log_a.upto(shared).events(actors=[AGENT])))
    rest_a, rest_b = (_happenings(log.events(shared)) for log in (log_a, log_b))
    for a, b in zip_longest(rest_a, rest_b):
        if a and b and a.time == b.time and _question(a) == _question(b) and _same_outcome(a, b):
            calls += a.actor == AGENT
            continue
        first = min(filter(None, (a, b)), key=lambda event: (event.time, event.actor == AGENT))
        kind: Kind
        if _stops_before(log_a, a, first) or _stops_before(log_b, b, first):
            kind = "unfinished"
        elif first.actor == AGENT:
            a, b = _next_call(a, rest_a), _next_call(b, rest_b)
            kind = _how_calls_differ(a, b)
        else:
            a, b = (_counterpart(event, first) for event in (a, b))
            kind = "world"
        time = Setting.of(log_a).frame.local(first.time)
        return Parting(kind, time, a.seq if a else None, b.seq if b else None, calls)
    return None


def _happenings(events: Iterator[StoredEvent]) -> Iterator[StoredEvent]:
    return (event for event in events if event.kind not in _BOOKKEEPING)


def _question(event: StoredEvent) -> object:
    return event.actor, event.asked.kind, event.asked.args


def _same_outcome(a: StoredEvent, b: StoredEvent) -> bool:
    def outcome(event: StoredEvent) -> object:
        # The engine's own records hold event numbers, which a model's notes shift.
        changes = [each for each in event.changes if not each.collection.startswith(ENGINE_PREFIX)]
        delay = sum(fault.delay for fault in strikes(event))
        return event.asked.result, event.error, changes, delay, event.silent, event.wakes

    return outcome(a) == outcome(b)


def _stops_before(log: Log, next_event: StoredEvent | None, first: StoredEvent) -> bool:
    is_open = next_event is None and (log.seq == 0 or log.kind_of(log.seq) != kinds.END)
    return is_open and (log.seq == 0 or log.time_of(log.seq) <= first.time)


def _next_call(event: StoredEvent | None, rest: Iterator[StoredEvent]) -> StoredEvent | None:
    return next((each for each in chain([event], rest) if each and each.actor == AGENT), None)


def _how_calls_differ(a: StoredEvent | None, b: StoredEvent | None) -> Kind:
    if a is None or b is None or _question(a) != _question(b):
        return "call"
    return "answer" if a.time == b.time else "time"


def _counterpart(event: StoredEvent | None, first: StoredEvent) -> StoredEvent | None:
    """The same step as it went on this side, or else what the world did at that instant."""
    if event is None or event.actor == AGENT:
        return None
    is_same_step = (event.step, event.kind) == (first.step, first.kind)
    return event if is_same_step or event.time == first.time else None
