"""What has changed in one calendar, and what has gone from it, for clients that keep a copy."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import partial
from operator import itemgetter

from msgspec.structs import replace

from worldsim import Context, Refusal
from worldsim.services.calendar.records import Event, Reply, calendar_of
from worldsim.services.calendar.recurrence import find_event, occurrence_at, overlaps
from worldsim.services.calendar.selecting import EARLIEST, LATEST, Window, within

Events = dict[str, Event]


class History:
    """A `mark` counts this calendar's changes alone, since a gap would betray someone else's."""

    def __init__(self, ctx: Context, calendar: str | None) -> None:
        self._ctx = ctx
        self._calendar = calendar
        self._held: Events = {}
        self._answers: dict[str, Reply] = {}
        # Each change, with the event before it. None if it is new, or an answer has changed it.
        self._changes: list[tuple[str, Event | None]] = []
        for _, note in heapq.merge(self._event_writes(), self._reply_writes(), key=itemgetter(0)):
            note()

    @property
    def mark(self) -> int:
        return len(self._changes)

    def since(self, mark: int, window: Window, expand: bool) -> tuple[Events, Events]:
        """Those that have changed, and those that have gone. `window` bounds only occurrences."""
        if mark > self.mark:
            raise Refusal("invalid", "this calendar has never had that mark", "select")
        earlier: defaultdict[str, list[Event | None]] = defaultdict(list)
        for id, before in self._changes[mark:]:
            earlier[id].append(before)
        changed: Events = {}
        gone: Events = {}
        for id, versions in earlier.items():
            present = self._living(id)
            now = self._listed(present, window, expand)
            then = [self._listed(version, window, expand) for version in versions]
            changed |= _by_id(now - set.intersection(*then))
            for listed in then:
                gone |= _by_id(listed)
            for event in now:
                gone.pop(event.id, None)
            if present is not None and not expand:
                for occurrence in self._skipped_differently(present, versions):
                    living = self._living(occurrence.id)
                    (changed if living else gone)[occurrence.id] = living or occurrence
        if not expand:  # A series lists its cancelled occurrences.
            changed |= _by_id(self._held[e.series] for e in gone.values() if e.series in self._held)
        return changed, {id: event for id, event in gone.items() if id not in changed}

    def deleted(self, window: Window, expand: bool) -> Events:
        """All that has gone from a window, each as it last was."""
        last = {id: before for id, before in self._changes if before and id not in self._held}
        gone: Events = {}
        for series in self._held.values():
            skipped = self._occurrences(series, series.skipped)
            gone |= _by_id(e for e in skipped if e.id not in self._held and overlaps(e, *window))
        for id, event in last.items():
            if self._living(id) is None:
                gone |= _by_id(within(self._ctx, event, window, expand))
        return gone

    def _event_writes(self) -> Iterator[tuple[int, Callable[[], None]]]:
        for seq, id, event in self._ctx.writes_since(Event, 0):
            yield seq, partial(self._note_event, id, event)

    def _reply_writes(self) -> Iterator[tuple[int, Callable[[], None]]]:
        for seq, id, reply in self._ctx.writes_since(Reply, 0):
            yield seq, partial(self._note_reply, id, reply)

    def _note_event(self, id: str, event: Event | None) -> None:
        before = self._held.pop(id, None)
        if event is not None and self._is_here(event):
            self._held[id] = event
        if before is not None or id in self._held:
            self._changes.append((id, before))

    def _note_reply(self, id: str, reply: Reply | None) -> None:
        answer = self._answers[id] = reply or self._answers[id]
        event = self._held.get(answer.event)
        if event is not None or answer.series in self._held:
            self._changes.append((answer.event, None))
        if event is not None and event.skipped:  # An answer to a series reaches its exceptions.
            exceptions = (each for each in self._held.values() if each.series == event.id)
            self._changes += [(each.id, None) for each in exceptions]

    def _is_here(self, event: Event) -> bool:
        person = self._ctx.person
        is_involved = person in (event.organizer, *event.attendees)
        return is_involved and self._calendar in (None, calendar_of(event, person))

    def _living(self, id: str) -> Event | None:
        try:
            event = find_event(self._ctx, id)
        except Refusal:
            return None
        return event if self._is_here(event) else None

    def _listed(self, event: Event | None, window: Window, expand: bool) -> set[Event]:
        if event is None:
            return set()
        bounds = window if expand and event.recurrence else (EARLIEST, LATEST)
        return set(within(self._ctx, event, bounds, expand))

    def _skipped_differently(self, series: Event, versions: list[Event | None]) -> Iterator[Event]:
        differences = (set(series.skipped) ^ set(each.skipped) for each in versions if each)
        return self._occurrences(series, set().union(*differences))

    def _occurrences(self, series: Event, starts: Iterable[datetime]) -> Iterator[Event]:
        found = (occurrence_at(self._ctx, replace(series, skipped=()), start) for start in starts)
        return filter(None, found)


def _by_id(events: Iterable[Event]) -> Events:
    return {event.id: event for event in events}
