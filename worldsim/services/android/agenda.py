"""The calendar as tables. Android keeps an all-day event from one midnight in UTC to another."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from worldsim import Context, Refusal, limits
from worldsim.services.android.tables import (
    Row,
    Table,
    Values,
    integer,
    milliseconds,
    moment_at,
    numbered,
    required,
)
from worldsim.services.calendar.records import Event
from worldsim.services.calendar.recurrence import occurrences, overlaps

_CALENDAR_ID = 1
_STAMP = "%Y%m%dT%H%M%SZ"
_TEXTS = {
    "title": "title",
    "eventLocation": "location",
    "description": "description",
    "rrule": "recurrence",
}
_TIMING = ("dtstart", "dtend", "duration", "allDay", "eventTimezone")
_UNIT_SECONDS = {"W": 604_800, "D": 86_400, "H": 3_600, "M": 60, "S": 1}
_UNTITLED = "(No title)"
_LONGEST_WINDOW = timedelta(days=732)


def _calendars(ctx: Context) -> Iterator[Row]:
    columns = {"account_name": ctx.person, "account_type": "LOCAL", "ownerAccount": ctx.person}
    names = {"name": "Calendar", "calendar_displayName": "Calendar"}
    yield Row(None, {"_id": _CALENDAR_ID, "visible": 1, **columns, **names})


def _as_kept(event: Event, moment: datetime) -> datetime:
    if event.all_day:
        return moment.astimezone(event.zone).replace(tzinfo=UTC)
    return moment.astimezone(UTC)


def _columns(number: int, event: Event) -> dict[str, str | int | None]:
    start, end = _as_kept(event, event.start), _as_kept(event, event.end)
    length = end - start
    duration = f"P{length.days}D" if event.all_day else f"P{length.total_seconds():.0f}S"
    skipped = (f"{_as_kept(event, moment):{_STAMP}}" for moment in event.skipped)
    return {
        "_id": number,
        "calendar_id": _CALENDAR_ID,
        **{column: getattr(event, name) or None for column, name in _TEXTS.items()},
        "dtstart": milliseconds(start),
        "dtend": None if event.recurrence else milliseconds(end),
        "duration": duration if event.recurrence else None,
        "allDay": int(event.all_day),
        "eventTimezone": "UTC" if event.all_day else event.timezone,
        "exdate": ",".join(skipped) or None,
        "availability": int(not event.busy),
        "organizer": event.organizer,
        "deleted": 0,
    }


def _events(ctx: Context) -> Iterator[Row]:
    return (Row(event, _columns(number, event)) for number, event in numbered(ctx, Event))


def instances(begin: str, end: str) -> Table:
    """The events and occurrences between two times."""

    def rows(ctx: Context) -> Iterator[Row]:
        window = [moment_at(int(edge)) for edge in (begin, end)]
        if window[1] - window[0] > _LONGEST_WINDOW or window[0].year > limits.LAST_YEAR:
            raise Refusal("invalid", f"ask for at most {_LONGEST_WINDOW.days} days", "uri")
        found = [
            (each.start, number, each, event)
            for number, event in numbered(ctx, Event)
            for each in (occurrences(ctx, event, *window) if event.recurrence else [event])
            if overlaps(each, *window)
        ]
        found.sort(key=lambda instance: instance[:2])
        for place, (_, number, each, event) in enumerate(found, 1):
            shown = _columns(place, each)
            yield Row(
                event,
                shown | {"event_id": number, "begin": shown["dtstart"], "end": shown["dtend"]},
            )

    columns = ("_id", "event_id", "begin", "end", "allDay", "title", "eventLocation", "description")
    return Table("calendar", columns, rows, telling=("title",))


def _spelled(moment: datetime, all_day: bool) -> str:
    return moment.date().isoformat() if all_day else moment.isoformat()


def _timing(values: Values) -> dict[str, Any]:
    all_day, start = bool(integer(values, "allDay", 0)), integer(values, "dtstart")
    if values.get("dtend") is None and (duration := values.get("duration")):
        if not re.fullmatch(r"P(T?\d{1,9}[WDHMS])+", duration):
            raise Refusal("invalid", "a duration is written as P3600S, PT1H or P1D", "values")
        parts = re.findall(r"(\d+)(\D)", duration)
        end = start + 1000 * sum(int(count) * _UNIT_SECONDS[unit] for count, unit in parts)
    else:
        end = integer(values, "dtend")
    return {
        "start": _spelled(moment_at(start), all_day),
        "end": _spelled(moment_at(end), all_day),
        "all_day": all_day,
        "timezone": None if all_day else required(values, "eventTimezone"),
    }


def _other_fields(values: Values) -> dict[str, Any]:
    fields: dict[str, Any] = {
        name: values[column] or "" for column, name in _TEXTS.items() if column in values
    }
    if fields.get("title") == "":
        fields["title"] = _UNTITLED
    if "availability" in values:
        fields["busy"] = integer(values, "availability", 0) != 1
    return fields


def _insert(ctx: Context, values: Values) -> None:
    if integer(values, "calendar_id") != _CALENDAR_ID:
        raise Refusal("not_found", "there is no such calendar", "values")
    fields = {"title": _UNTITLED} | _other_fields(values) | _timing(values)
    id = ctx.relay("calendar.create_event", **fields)["id"]
    for occurrence in _to_skip(ctx, ctx.get(Event, id), values):
        ctx.call("calendar.delete_event", id=occurrence)


def _update(ctx: Context, row: Row, values: Values) -> None:
    id, fields = row.record.id, _other_fields(values)
    if values.keys() & _TIMING:
        kept = {name: row.columns[name] for name in _TIMING if row.columns[name] is not None}
        fields |= _timing({name: str(value) for name, value in kept.items()} | values)
    if fields:
        ctx.relay("calendar.update_event", id=id, **fields)
    for occurrence in _to_skip(ctx, ctx.get(Event, id), values):
        (ctx.call if fields else ctx.relay)("calendar.delete_event", id=occurrence)


def _to_skip(ctx: Context, series: Event, values: Values) -> list[str]:
    """The ids of the occurrences that `exdate` names, and that are not skipped yet."""
    starts = []
    for stamp in filter(None, (values.get("exdate") or "").split(",")):
        try:
            starts.append(ctx.time(_spelled(datetime.fromisoformat(stamp), series.all_day)))
        except ValueError:
            raise Refusal("invalid", "an exdate is written as 20260302T080000Z", "values") from None
    new = (start for start in dict.fromkeys(starts) if start not in series.skipped)
    return [f"{series.id}_{start.astimezone(UTC):{_STAMP}}" for start in new]


EVENT_COLUMNS = (*_TEXTS, *_TIMING, "exdate", "availability")
TABLES = {
    "com.android.calendar/calendars": Table(
        "calendar",
        (
            "_id",
            "account_name",
            "account_type",
            "name",
            "calendar_displayName",
            "ownerAccount",
            "visible",
        ),
        _calendars,
    ),
    "com.android.calendar/events": Table(
        "calendar",
        ("_id", "calendar_id", *EVENT_COLUMNS, "organizer", "deleted"),
        _events,
        telling=("title",),
        insert=_insert,
        update=_update,
        delete=lambda ctx, row: ctx.relay("calendar.delete_event", id=row.record.id),
    ),
}
