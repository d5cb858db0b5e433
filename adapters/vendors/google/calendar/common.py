"""What the methods share: finding a calendar or an event, and reading times."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from worldsim.adapters.vendors.calendaring import Json, own_calendars, window_edge
from worldsim.adapters.vendors.google.api import Api, Call
from worldsim.adapters.vendors.google.errors import GoogleError, invalid, unsupported
from worldsim.errors import shorten
from worldsim.kernel.times import load_zone
from worldsim.services.calendar.records import PRIMARY

api = Api("calendar", "Calendar v3", "calendar")

ROOT = "calendar/v3"
CALENDAR = f"{ROOT}/calendars/{{calendarId}}"
EVENT = f"{CALENDAR}/events/{{eventId}}"

_TIMESTAMP = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:?\d\d)?", re.ASCII)


def google_id(calendar: Json) -> str:
    """The primary calendar goes by its owner's address."""
    return str(calendar["owner" if calendar["id"] == PRIMARY else "id"])


def pick(calendars: list[Json], id: str) -> Json:
    for calendar in calendars:
        if id == calendar["id"] or id.lower() == google_id(calendar):
            return calendar
    raise GoogleError(404, "notFound", f"Not Found: you have no calendar {shorten(id)!r}")


def find_calendar(call: Call, id: str | None = None) -> Json:
    calendars = list(own_calendars(call.door).values())
    return pick(calendars, call.path["calendarId"] if id is None else id)


def find_event(call: Call, calendar: Json) -> Json:
    event: Json = call.door.peek("calendar.get_event", {"id": call.path["eventId"], "fully": True})
    if event["calendar"] != calendar["id"]:
        raise GoogleError(404, "notFound", "Not Found: the event is in another calendar")
    return event


def read_zone(name: str) -> ZoneInfo:
    try:
        return load_zone(name)
    except ValueError as error:
        raise invalid(f"Invalid time zone definition: {error}") from None


def shown_zone(call: Call, calendar: Json) -> ZoneInfo:
    return read_zone(call.text("timeZone", calendar["timezone"]))


def read_timestamp(text: str, name: str) -> datetime:
    try:
        if _TIMESTAMP.fullmatch(text.upper()):
            return datetime.fromisoformat(text.upper())
    except ValueError:
        pass
    raise invalid(f"Bad Request: {name} must be a time such as 2026-03-02T09:00:00+01:00")


def read_bound(text: str, name: str) -> str:
    moment = read_timestamp(text, name)
    if moment.tzinfo is None:
        raise invalid(f"Bad Request: {name} must have an offset, or end in Z", name)
    return window_edge(moment.replace(microsecond=0))


def check_range(start: str, end: str) -> None:
    if datetime.fromisoformat(end) <= datetime.fromisoformat(start):
        raise GoogleError(400, "timeRangeEmpty", "The specified time range is empty.", "timeMax")


def refuse_flag(call: Call, name: str) -> None:
    if call.flag(name):
        raise unsupported(f"{name}=true", name)


def page_of(call: Call, kind: str, items: list[Json]) -> Json:
    first = call.cursor or 0
    following = first + call.number("maxResults", 100, 250)
    answer = {"kind": kind, "items": items[first:following]}
    return call.with_next(answer, following if following < len(items) else None)
