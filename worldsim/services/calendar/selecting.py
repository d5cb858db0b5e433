"""Finding the events of a window, in order and a page at a time."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from itertools import groupby, islice
from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from worldsim import Context, Time, limits, text_query
from worldsim.actions.lists import bad_cursor
from worldsim.kernel.times import iso
from worldsim.services.calendar.presenting import last_changed
from worldsim.services.calendar.records import BRIEF, Event, calendar_of, file_of, uid_of
from worldsim.services.calendar.recurrence import occurrences, overlaps

EARLIEST = datetime(limits.FIRST_YEAR, 1, 3, tzinfo=UTC)
LATEST = datetime(limits.LAST_YEAR, 12, 1, tzinfo=UTC)
_YEARS_EXPANDED = 2

Window = tuple[datetime, datetime]


class Selection(TypedDict, total=False):
    """What real clients ask of a list. With it, there is no default window or page size."""

    expand: bool  # If false, a series comes in place of its unchanged occurrences.
    whole: bool  # Unexpanded, and a series comes with all its exceptions or not at all.
    uid: str
    files: tuple[str, ...]
    properties: tuple[str, ...]  # Each as in `private:name=value`.
    series: str
    original_start: Time
    order: Literal["start", "updated"]
    updated_since: Time
    deleted: bool  # Also what has gone, by start.
    marked: bool  # The answer has the calendar's `mark`.
    changed_since: Annotated[int, Field(ge=0)]  # Only what has changed or gone since a mark.
    limit: Annotated[int, Field(ge=1)]


def _place(event: Event) -> tuple[datetime, str]:
    return event.start, event.id


def agenda(
    ctx: Context,
    person: str,
    start: datetime,
    end: datetime,
    is_wanted: Callable[[Event], bool] | None = None,
    expand: bool = True,
) -> Iterator[Event]:
    """One person's events and occurrences that overlap a window, in order."""
    streams: list[Iterator[Event]] = []
    for index in ("organizer", "attendee"):
        brief = ctx.scan(Event, index, (person, True), low=start - BRIEF, high=end, anyones=True)
        inside = (event for event in filter(is_wanted, brief) if overlaps(event, start, end))
        streams.append(_by_place(inside))
        others = ctx.scan(Event, index, (person, False), high=end, anyones=True)
        streams += [within(ctx, each, (start, end), expand) for each in filter(is_wanted, others)]
    for _, same in groupby(heapq.merge(*streams, key=_place), key=_place):
        yield next(same)


def within(ctx: Context, event: Event, window: Window, expand: bool) -> Iterator[Event]:
    if not event.recurrence:
        return iter([event] if overlaps(event, *window) else [])
    if expand:
        return occurrences(ctx, event, window[0], _last_expanded(ctx, event, window[1]))
    is_there = window == (EARLIEST, LATEST) or any(occurrences(ctx, event, *window))
    return iter([event] if is_there else [])


def _last_expanded(ctx: Context, series: Event, end: datetime) -> datetime:
    """A client that reads every page of an endless series must still come to a last one."""
    if end < LATEST or "COUNT=" in series.recurrence or "UNTIL=" in series.recurrence:
        return end
    year = max(ctx.now, series.start).year + _YEARS_EXPANDED + 1
    return min(datetime(year, 1, 1, tzinfo=UTC), end)


def _by_place(events: Iterator[Event]) -> Iterator[Event]:
    for _, simultaneous in groupby(events, key=lambda event: event.start):
        yield from sorted(simultaneous, key=_place)


def with_uid(ctx: Context, person: str, uid: str) -> list[Event]:
    """The person's stored events that have it: one, or a series and its exceptions."""
    found = [
        *ctx.scan(Event, "uid", uid, anyones=True),
        *filter(None, [ctx.find(Event, uid, anyones=True)]),
        *ctx.scan(Event, "exceptions", uid, anyones=True),
    ]
    return [
        event
        for event in dict.fromkeys(found)
        if uid_of(event) == uid and person in (event.organizer, *event.attendees)
    ]


def selected(
    ctx: Context,
    window: Window,
    calendar: str | None,
    query: str,
    select: Selection,
    cursor: str | None,
    gone: Iterable[Event] = (),
) -> tuple[list[Event], str | None]:
    """A page of the caller's events and of those `gone`, and the cursor of the next."""
    matching = {event.id for event in ctx.search(Event, text_query(query))} if query else None
    since, limit = select.get("updated_since"), select.get("limit")
    expand = select.get("expand", "whole" not in select)
    named = _named(ctx, select)

    def is_wanted(event: Event) -> bool:
        return (
            calendar in (None, calendar_of(event, ctx.person))
            and has_properties(event, select)
            and (matching is None or event.id in matching)
            and (since is None or last_changed(ctx, event) >= since)
        )

    def found(window: Window, expand: bool) -> Iterator[Event]:
        if named is None:
            return agenda(ctx, ctx.person, *window, is_wanted, expand)
        streams = (within(ctx, event, window, expand) for event in filter(is_wanted, named))
        return heapq.merge(*streams, key=_place)

    if start := select.get("original_start"):
        # An unchanged occurrence is where its rule puts it, and an exception may be anywhere.
        near = found((start, start + BRIEF), True)
        events = dict.fromkeys([*near, *found(window, False), *gone])
        return [e for e in events if e.original_start == start and overlaps(e, *window)], None
    if select.get("whole"):
        return _completed(ctx, found(window, False)), None
    if select.get("order") == "updated":
        stored = sorted(found(window, False), key=lambda event: last_changed(ctx, event))
        skipped = _read_count(cursor or "0")
        each_one = (each for event in stored for each in within(ctx, event, window, expand))
        items, more = _first(islice(each_one, skipped, None), limit)
        return items, str(skipped + len(items)) if more else None
    first = window[0] if cursor is None else max(window[0], _read_place(ctx, cursor)[0])
    in_order = heapq.merge(found((first, window[1]), expand), sorted(gone, key=_place), key=_place)
    return _page(ctx, in_order, limit, cursor)


def page_of(
    ctx: Context, events: Iterable[Event], select: Selection, cursor: str | None
) -> tuple[list[Event], str | None]:
    """As `selected`, of just these events."""
    return _page(ctx, sorted(events, key=_place), select.get("limit"), cursor)


def _page(
    ctx: Context, in_order: Iterable[Event], limit: int | None, cursor: str | None
) -> tuple[list[Event], str | None]:
    last = None if cursor is None else _read_place(ctx, cursor)
    items, more = _first((e for e in in_order if last is None or _place(e) > last), limit)
    return items, f"{iso(items[-1].start)}/{items[-1].id}" if more else None


def has_properties(event: Event, select: Selection) -> bool:
    held = event.details.properties if event.details else ()
    spelled = {f"{each.scope}:{each.name}={each.value}" for each in held}
    return spelled.issuperset(select.get("properties", ()))


def is_named(event: Event, select: Selection) -> bool:
    """What `_named` finds, as a test of one event."""
    if not has_properties(event, select):
        return False
    if "series" in select:
        return select["series"] in (event.id, event.series)
    if "files" in select:
        return file_of(event) in select["files"]
    return select.get("uid") in (None, uid_of(event))


def _named(ctx: Context, select: Selection) -> list[Event] | None:
    """The stored events that the selection keeps to, if it names any."""
    if "series" in select:
        return [ctx.get(Event, select["series"]), *ctx.scan(Event, "exceptions", select["series"])]
    if "files" in select:
        names = dict.fromkeys(select["files"])
        uids = (name.removesuffix(".ics") for name in names)
        found = [event for uid in uids for event in with_uid(ctx, ctx.person, uid)]
        found += [event for name in names for event in ctx.scan(Event, "file", name)]
        return [event for event in dict.fromkeys(found) if file_of(event) in names]
    return with_uid(ctx, ctx.person, select["uid"]) if "uid" in select else None


def _completed(ctx: Context, events: Iterable[Event]) -> list[Event]:
    whole: list[Event] = []
    for id in dict.fromkeys(event.series or event.id for event in events):
        first = ctx.find(Event, id)
        if first is not None:
            whole.append(first)
        if first is None or first.recurrence:
            whole += sorted(ctx.scan(Event, "exceptions", id), key=lambda event: event.id)
    return whole


def _first(events: Iterator[Event], limit: int | None) -> tuple[list[Event], bool]:
    items = list(islice(events, limit))
    return items, next(events, None) is not None


def _read_count(cursor: str) -> int:
    if not (cursor.isascii() and cursor.isdigit() and len(cursor) < 9):
        raise bad_cursor()
    return int(cursor)


def _read_place(ctx: Context, cursor: str) -> tuple[datetime, str]:
    start, _, identifier = cursor.partition("/")
    if not identifier:
        raise bad_cursor()
    try:
        return ctx.time(start), identifier
    except ValueError:
        raise bad_cursor() from None
