"""What Google Calendar and CalDAV share: iCalendar's times and rules, and entity tags."""

import re
from datetime import UTC, datetime, time
from hashlib import blake2b
from typing import Any

from worldsim import limits
from worldsim.adapters.doors.door import Door
from worldsim.importing.ical import local, placed, read_stamp
from worldsim.kernel.events import canonical
from worldsim.kernel.times import load_zone
from worldsim.services.calendar.selecting import EARLIEST, LATEST

Json = dict[str, Any]


def own_calendars(door: Door) -> dict[str, Json]:
    return {each["id"]: each for each in door.peek("calendar.list_calendars", {})["items"]}


def name_of(door: Door, address: str) -> str | None:
    profile = door.plan.setting.by_address.get(address)
    return None if profile is None else profile.name


def etag_of(value: Any) -> str:
    return f'"{blake2b(canonical(value), digest_size=8).hexdigest()}"'


def has_etag(header: str, etag: str) -> bool:
    """Whether an If-Match or If-None-Match header names it."""
    return any(given.strip() in ("*", etag) for given in header.split(","))


def window_edge(moment: datetime) -> str:
    """Clients ask from the year 1 or until 9999 when they mean no bound."""
    return min(max(moment, EARLIEST), LATEST).isoformat()


def utc_stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def time_line(name: str, event: Json, moment: str, in_utc: bool = False) -> str:
    """A property such as DTSTART or EXDATE, in the event's own zone."""
    there = local(event, moment)
    if event["all_day"]:
        return f"{name};VALUE=DATE:{there:%Y%m%d}"
    # A wall clock that shows the same time twice means the first.
    if in_utc or event["timezone"] == "UTC" or there.fold:
        return f"{name}:{utc_stamp(there)}"
    return f"{name};TZID={event['timezone']}:{there:%Y%m%dT%H%M%S}"


def standard_rule(event: Json) -> str:
    """RFC 5545 wants UNTIL as a date for all-day events, and otherwise in UTC."""

    def until(match: re.Match[str]) -> str:
        last, zone = read_stamp(match[0]), load_zone(event["timezone"])
        if not isinstance(last, datetime):
            last = datetime.combine(last, time(23, 59, 59))
        if last.year > limits.LAST_YEAR:
            last = LATEST
        last = placed(last, zone)
        return f"{last.astimezone(zone):%Y%m%d}" if event["all_day"] else utc_stamp(last)

    return re.sub(r"(?<=UNTIL=)\w+", until, event.get("recurrence", ""))


def rule_to_save(rule: str, current: Json | None) -> str:
    """A client that only sends the rule back, in any order, has not changed it."""
    if current and set(rule.upper().split(";")) == set(standard_rule(current).split(";")):
        return str(current.get("recurrence", ""))
    return rule
