"""Listing and searching a calendar, and free/busy."""

import heapq
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby, islice
from typing import Any

from worldsim import Context, Limit, Person, Refusal, Time, page, text_query
from worldsim.actions.fields import Query
from worldsim.actions.lists import DEFAULT_LIMIT, bad_cursor
from worldsim.kernel.times import iso
from worldsim.services.calendar.presenting import present, response_of
from worldsim.services.calendar.records import BRIEF, Event, service
from worldsim.services.calendar.recurrence import find_event, occurrences, overlaps

_DEFAULT_WINDOW = timedelta(days=30)
_LONGEST_FREE_BUSY = timedelta(days=366)


def _place(event: Event) -> tuple[datetime, str]:
    return event.start, event.id


def agenda(ctx: Context, person: str, start: datetime, end: datetime) -> Iterator[Event]:
    """One person's events and occurrences that overlap a window, in order."""
    streams: list[Iterator[Event]] = []
    for index in ("organizer", "attendee"):
        brief = ctx.scan(Event, index, (person, True), low=start - BRIEF, high=end, anyones=True)
        streams.append(_by_place(brief))
        for event in ctx.scan(Event, index, (person, False), high=end, anyones=True):
            streams.append(
                occurrences(ctx, event, start, end) if event.recurrence else iter([event])
            )
    for _, same in groupby(heapq.merge(*streams, key=_place), key=_place):
        event = next(same)
        if overlaps(event, start, end):
            yield event


def _by_place(events: Iterator[Event]) -> Iterator[Event]:
    for _, simultaneous in groupby(events, key=lambda event: event.start):
        yield from sorted(simultaneous, key=_place)


def _check_window(start: datetime, end: datetime) -> None:
    if end <= start:
        raise Refusal("invalid", "the end must be after the start; a date means its 00:00", "end")


@service.read()
def list_events(
    ctx: Context,
    start: Time | None = None,
    end: Time | None = None,
    limit: Limit = 100,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List the events that overlap a window, by start, with each series' occurrences.

    The window is by default the 30 days from now. It excludes `end`.
    """
    start = start or ctx.now
    end = end or start + _DEFAULT_WINDOW
    _check_window(start, end)
    if cursor is None:
        events = agenda(ctx, ctx.person, start, end)
    else:
        last = _read_cursor(ctx, cursor)
        resumed = agenda(ctx, ctx.person, max(start, last[0]), end)
        events = (event for event in resumed if _place(event) > last)
    taken = list(islice(events, limit + 1))
    items, more = taken[:limit], len(taken) > limit
    return {
        "items": [present(ctx, event) for event in items],
        "next": f"{iso(items[-1].start)}/{items[-1].id}" if more else None,
    }


def _read_cursor(ctx: Context, cursor: str) -> tuple[datetime, str]:
    start, _, identifier = cursor.partition("/")
    if not identifier:
        raise bad_cursor()
    try:
        return ctx.time(start), identifier
    except ValueError:
        raise bad_cursor() from None


@service.read()
def get_event(ctx: Context, id: str) -> dict[str, Any]:
    """Read one event, occurrence or series."""
    return present(ctx, find_event(ctx, id))


@service.read()
def search_events(
    ctx: Context, query: Query, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """Find events and series, past or future, by words in their title, place, text or people."""
    found = ctx.search(Event, text_query(query), after=cursor)
    return page((present(ctx, event) for event in found), limit)


@service.read()
def free_busy(
    ctx: Context, start: Time, end: Time, people: tuple[Person, ...] = ()
) -> dict[str, Any]:
    """When each person, by default you, is busy in a window, and when all are free.

    List yourself too when you give `people`. It reveals times only.
    `busy` is null for someone whose calendar cannot be seen.
    """
    _check_window(start, end)
    if end - start > _LONGEST_FREE_BUSY:
        raise Refusal("invalid", f"ask for at most {_LONGEST_FREE_BUSY.days} days", "end")
    busy = {
        person: _merged(_taken(ctx, person, start, end)) if ctx.name_of(person) else None
        for person in people or (ctx.person,)
    }
    anyone_busy = _merged([period for periods in busy.values() for period in periods or ()])
    edges = [start, *(edge for period in anyone_busy for edge in period), end]
    free = [gap for gap in zip(edges[::2], edges[1::2], strict=True) if gap[0] < gap[1]]
    return {
        "busy": {person: _periods(periods) for person, periods in busy.items()},
        "free": _periods(free),
    }


Period = tuple[datetime, datetime]


def _taken(ctx: Context, person: str, start: datetime, end: datetime) -> list[Period]:
    return [
        (max(event.start, start), min(event.end, end))
        for event in agenda(ctx, person, start, end)
        if event.busy and event.start < event.end and response_of(ctx, event, person) != "declined"
    ]


def _merged(periods: list[Period]) -> list[Period]:
    merged: list[Period] = []
    for start, end in sorted(periods):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(merged[-1][1], end))
        else:
            merged.append((start, end))
    return merged


def _periods(periods: list[Period] | None) -> list[dict[str, datetime]] | None:
    return None if periods is None else [{"start": start, "end": end} for start, end in periods]
