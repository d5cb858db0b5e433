"""Listing and searching a calendar, and free/busy."""

from datetime import datetime, timedelta
from typing import Any

from worldsim import Context, Limit, Person, Refusal, Time, page, text_query
from worldsim.actions.fields import Query, Unlisted
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.services.calendar.calendars import find_calendar
from worldsim.services.calendar.changes import History
from worldsim.services.calendar.presenting import present, present_fully, present_gone, response_of
from worldsim.services.calendar.records import Event, calendar_of, service
from worldsim.services.calendar.recurrence import find_event
from worldsim.services.calendar.selecting import (
    EARLIEST,
    LATEST,
    Selection,
    agenda,
    is_named,
    page_of,
    selected,
)

_DEFAULT_WINDOW = timedelta(days=30)
_FROM_HISTORY = frozenset({"deleted", "marked", "changed_since"})
_LONGEST_FREE_BUSY = timedelta(days=366)


def _check_window(start: datetime, end: datetime) -> None:
    if end <= start:
        raise Refusal("invalid", "the end must be after the start; a date means its 00:00", "end")


@service.read()
def list_events(
    ctx: Context,
    start: Time | None = None,
    end: Time | None = None,
    calendar: str | None = None,
    query: Query = "",
    limit: Limit = 100,
    cursor: str | None = None,
    select: Unlisted[Selection | None] = None,
) -> dict[str, Any]:
    """List the events that overlap a window, by start, with each series' occurrences.

    The window is by default the 30 days from now. It excludes `end`. `calendar` keeps to one
    of your calendars, and `query` to events with these words.
    """
    show = present_fully
    if select is None:
        start = start or ctx.now
        end = end or start + _DEFAULT_WINDOW
        show, select = present, {"limit": limit}
    window = start or EARLIEST, end or LATEST
    _check_window(*window)
    calendar = None if calendar is None else find_calendar(ctx, calendar).id
    history = None if _FROM_HISTORY.isdisjoint(select) else History(ctx, calendar)
    expand, gone = select.get("expand", True), dict[str, Event]()
    if history and "changed_since" in select:
        changed, gone = history.since(select["changed_since"], window, expand)
        named = (event for event in (changed | gone).values() if is_named(event, select))
        events, following = page_of(ctx, named, select, cursor)
    else:
        gone = history.deleted(window, expand) if history and select.get("deleted") else {}
        also = [event for event in gone.values() if is_named(event, select)]
        events, following = selected(ctx, window, calendar, query, select, cursor, also)
    items = [present_gone(event) if event.id in gone else show(ctx, event) for event in events]
    return {"items": items, "next": following} | ({"mark": history.mark} if history else {})


@service.read()
def get_event(ctx: Context, id: str, fully: Unlisted[bool] = False) -> dict[str, Any]:
    """Read one event, occurrence or series."""
    return (present_fully if fully else present)(ctx, find_event(ctx, id))


@service.read()
def search_events(
    ctx: Context, query: Query, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """Find events and series, past or future, by words in their title, place, text or people."""
    found = ctx.search(Event, text_query(query), after=cursor)
    return page((present(ctx, event) for event in found), limit)


@service.read()
def free_busy(
    ctx: Context,
    start: Time,
    end: Time,
    people: tuple[Person, ...] = (),
    calendars: Unlisted[tuple[str, ...]] = (),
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
        for person in people or (() if calendars else (ctx.person,))
    }
    for calendar in calendars:
        busy[calendar] = _merged(_taken(ctx, ctx.person, start, end, calendar))
    anyone_busy = _merged([period for periods in busy.values() for period in periods or ()])
    edges = [start, *(edge for period in anyone_busy for edge in period), end]
    free = [gap for gap in zip(edges[::2], edges[1::2], strict=True) if gap[0] < gap[1]]
    return {
        "busy": {person: _periods(periods) for person, periods in busy.items()},
        "free": _periods(free),
    }


Period = tuple[datetime, datetime]


def _taken(
    ctx: Context, person: str, start: datetime, end: datetime, calendar: str | None = None
) -> list[Period]:
    return [
        (max(event.start, start), min(event.end, end))
        for event in agenda(ctx, person, start, end)
        if event.busy and event.start < event.end and response_of(ctx, event, person) != "declined"
        if calendar in (None, calendar_of(event, person))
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
