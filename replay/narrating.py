"""A stretch of the log as a story: what matters is told, and the routine is folded."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby, takewhile
from typing import Any, Literal

from worldsim.kernel import events as kinds
from worldsim.kernel.events import (
    AGENT,
    AGENT_TRACK,
    ENGINE_PREFIX,
    WAIT,
    WAKE,
    StoredEvent,
    decode_record,
)
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.replay.knowledge import Key, Knowledge
from worldsim.scenario.plan import Plan, Repeating

Kind = Literal["outdated", "wake", "call", "unseen", "world", "routine"]

_MOST_STEPS_IN_A_ROW = 8  # Beyond this, the unnamed steps between two calls count as routine.
_UNTOLD = (kinds.BEGIN, kinds.CONFIGURE, kinds.SEED, kinds.SKIP)


@dataclass(frozen=True)
class Unseen:
    """A record that changed without the agent. `before` or `after` is None where there was none."""

    collection: str
    id: str
    before: dict[str, Any] | None
    after: dict[str, Any] | None
    read: int | None  # The agent's last call that had shown it the record.
    seen: int | None  # Its first call that shows the change, on any day.


@dataclass(frozen=True)
class Passage:
    kind: Kind
    time: datetime
    events: list[int]
    changes: list[Unseen] = field(default_factory=list)


class Narrator:
    def __init__(self, plan: Plan, log: Log) -> None:
        self._plan = plan
        self._log = log
        self.knowledge = Knowledge(log.events(track=AGENT_TRACK))

    def passages(self, after: int, last: int) -> list[Passage]:
        events = list(self._log.upto(last).events(after))
        if not events:
            return []
        unseen = {event.seq: self.unseen(event) for event in events}
        routine = self._routine_steps(events, unseen)
        routine |= self._idle_wakes(events, routine)
        outdated = self.outdated(after)
        passages = [self._passage("outdated", events[0], [], outdated)] if outdated else []
        for is_routine, group in groupby(events, key=lambda event: event.seq in routine):
            stretch = list(group)
            if is_routine:
                passages.append(self._passage("routine", stretch[0], stretch, []))
                continue
            for event in stretch:
                changes = unseen[event.seq]
                passages.append(self._passage(_kind_of(event, changes), event, [event], changes))
        return passages

    def unseen(self, event: StoredEvent) -> list[Unseen]:
        """All that someone else's event changes silently, or else what the agent had read of it."""
        if event.actor == AGENT or self._sets_up(event):
            return []
        keys = ((change.collection, change.id) for change in event.changes)
        changes = (
            self._change(key, event.seq - 1, event.seq)
            for key in keys
            if not key[0].startswith(ENGINE_PREFIX)
            and (event.silent or self.knowledge.last(key, event.seq))
        )
        return [change for change in changes if change.before != change.after]

    def outdated(self, upto: int) -> list[Unseen]:
        """The records that others have changed since the agent last saw them."""
        state, found = State(self._log.upto(upto)), []
        for key in self.knowledge.records():
            sighting = self.knowledge.last(key, upto)
            newest = state.latest(*key) if sighting else None
            if sighting and newest and newest.seq > sighting.seq:
                change = self._change(key, sighting.version, newest.seq)
                if change.before != change.after and self._log.event(newest.seq).actor != AGENT:
                    found.append(change)
        return found

    def is_news(self, call: StoredEvent, key: Key, version: int) -> bool:
        """Whether a call is the first to show this version of a record, or the rest of it."""
        earlier = self.knowledge.last(key, call.seq - 1)
        if earlier is None or earlier.version != version:
            return True
        if earlier.is_whole or self.is_preview(call, key):
            return False
        return not self.knowledge.has_whole(key, version, call.seq - 1)

    def is_preview(self, call: StoredEvent, key: Key) -> bool:
        """Whether a call that shows a record cuts it short."""
        sighting = self.knowledge.last(key, call.seq)
        return sighting is not None and not sighting.is_whole

    def record(self, key: Key, upto: int) -> dict[str, Any] | None:
        record = State(self._log.upto(upto)).get(*key)
        if record is None:
            return None
        values = decode_record(record)
        return {name: values[name] for name in self._plan.catalog[key[0]].columns if name in values}

    def _change(self, key: Key, old: int, new: int) -> Unseen:
        read = self.knowledge.last(key, new)
        later = self.knowledge.sightings(key, self._log.seq)
        seen = next((sighting.seq for sighting in later if sighting.version >= new), None)
        before, after = self.record(key, old), self.record(key, new)
        return Unseen(*key, before, after, read.seq if read else None, seen)

    def _passage(
        self, kind: Kind, first: StoredEvent, events: list[StoredEvent], changes: list[Unseen]
    ) -> Passage:
        time = self._plan.setting.frame.local(first.time)
        return Passage(kind, time, [event.seq for event in events], changes)

    def _routine_steps(
        self, events: list[StoredEvent], unseen: dict[int, list[Unseen]]
    ) -> set[int]:
        routine: set[int] = set()
        for _, between_calls in groupby(events, key=_is_call):
            ordinary = []
            for event in between_calls:
                if unseen[event.seq] or event.wakes or (event.error and event.actor != AGENT):
                    continue
                step = self._plan.by_label.get(event.step or "") if event.actor != AGENT else None
                if event.kind in _UNTOLD or self._repeats(event) or self._sets_up(event):
                    routine.add(event.seq)
                elif step is not None and not step.is_tracked:
                    ordinary.append(event)
            routine.update(_crowd(ordinary))
        return routine

    def _sets_up(self, event: StoredEvent) -> bool:
        """What a task's code does at the very start is its seed."""
        return (
            event.nested and event.actor != AGENT and event.time <= self._plan.setting.frame.start
        )

    def _repeats(self, event: StoredEvent) -> bool:
        step = self._plan.by_label.get(event.step or "")
        return event.actor != AGENT and step is not None and isinstance(step.timing, Repeating)

    def _idle_wakes(self, events: list[StoredEvent], routine: set[int]) -> set[int]:
        """Wakes that bring only routine, at which the agent writes nothing and finds no news."""
        idle: set[int] = set()
        earlier = self._log.upto(events[0].seq - 1).events(backwards=True)
        overnight = takewhile(lambda event: event.kind != WAKE, earlier)
        has_news = any(
            self._gives_notice(event) and not self._repeats(event) for event in overnight
        )
        for place, event in enumerate(events):
            if event.kind == WAKE:
                turn = list(_turn(events[later] for later in range(place + 1, len(events))))
                is_told = "step" in event.args["reasons"] or (has_news and event.result["notices"])
                if not is_told and all(self._is_idle(each, routine) for each in turn):
                    idle.update(each.seq for each in (event, *turn))
                has_news = False
            elif event.seq not in routine and self._gives_notice(event):
                has_news = True
        return idle

    def _gives_notice(self, event: StoredEvent) -> bool:
        return event.actor != AGENT and not event.silent and event.kind not in _UNTOLD

    def _is_idle(self, call: StoredEvent, routine: set[int]) -> bool:
        action = self._plan.services.actions.get(call.kind)
        if call.error is not None or (action is not None and action.writes):
            return False
        return all(
            version in routine or self._repeats(self._log.event(version))
            for collection, id, version in call.shown
            if self.is_news(call, (collection, id), version)
        )


def _crowd(steps: list[StoredEvent]) -> list[int]:
    """Those of which there are too many to tell. A few odd ones among them stand out."""
    alike = Counter((step.actor, step.kind) for step in steps)
    odd = {step.seq for step in steps if alike[step.actor, step.kind] <= _MOST_STEPS_IN_A_ROW}
    return [step.seq for step in steps if step.seq not in odd or len(odd) > _MOST_STEPS_IN_A_ROW]


def _is_call(event: StoredEvent) -> bool:
    return event.actor == AGENT and event.kind not in (WAIT, kinds.NOTE)


def _turn(later: Iterable[StoredEvent]) -> Iterator[StoredEvent]:
    """The agent's events up to the next wake."""
    for event in later:
        if event.kind == WAKE:
            return
        if event.actor == AGENT:
            yield event


def _kind_of(event: StoredEvent, changes: list[Unseen]) -> Kind:
    if event.actor == AGENT:
        return "call"
    return "wake" if event.kind == WAKE else "unseen" if changes else "world"
