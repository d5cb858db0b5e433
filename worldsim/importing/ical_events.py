"""From a VEVENT to the fields of an event."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from icalendar import vDuration
from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from worldsim.importing.ical import (
    UNTITLED,
    Json,
    Malformed,
    Unsupported,
    occurrence_start,
    placed,
    read_stamp,
)
from worldsim.importing.ical_components import Component, Line, writable
from worldsim.kernel.times import load_zone

_TEXTS = {"SUMMARY": "title", "LOCATION": "location", "DESCRIPTION": "description"}
_SERVERS_OWN = {"DTSTAMP", "CREATED", "LAST-MODIFIED", "SEQUENCE"}
_TIMING = {"DTSTART", "DTEND", "DURATION", "RRULE", "EXDATE", "RECURRENCE-ID"}
_OTHER_FIELDS = {"UID", "STATUS", "TRANSP", "CLASS", "ORGANIZER", "ATTENDEE"}
_READ = {*_TEXTS, *_SERVERS_OWN, *_TIMING, *_OTHER_FIELDS}
_PLAIN_ALARM = {"ACTION", "TRIGGER", "DESCRIPTION", "SUMMARY", "ATTENDEE"}
_REMINDERS = {"DISPLAY": "reminders", "EMAIL": "mail_reminders"}
_ANSWERS = ("ACCEPTED", "TENTATIVE", "DECLINED")
_MINUTE = timedelta(minutes=1)


def is_cancelled(event: Component) -> bool:
    return event.text("STATUS").upper() == "CANCELLED"


def starts_in(line: Line, series: Json, home: ZoneInfo) -> list[str]:
    """The occurrences that an EXDATE, an RDATE or a RECURRENCE-ID names."""
    if "RANGE" in line.parameters:
        raise Unsupported("RANGE=THISANDFUTURE; end the series, and begin another")
    zone = _zone_of(line, load_zone(series.get("timezone", home.key)))
    return [occurrence_start(read_stamp(stamp), zone, series) for stamp in line.value.split(",")]


def address_in(line: Line) -> str:
    address = line.value.strip().lower().removeprefix("mailto:")
    if "@" not in address:
        raise ValueError(f"{line.name} must be a mailto: address")
    return address


def fields_of(event: Component, home: ZoneInfo, stored: list[Json]) -> Json:
    if event.every("RDATE") or event.every("EXRULE") or len(event.every("RRULE")) > 1:
        raise Unsupported("RDATE, EXRULE, or more than one RRULE")
    fields: Json = {}
    for name, field in _TEXTS.items():
        # A text that iCalendar could not carry exactly has not been changed by coming back.
        known = {writable(each[field]): each[field] for each in stored}
        fields[field] = known.get(event.text(name), event.text(name))
    if not fields["title"].strip():
        fields["title"] = UNTITLED
    attendees = {address_in(line): line.parameters for line in event.every("ATTENDEE")}
    answers = {person: each.get("PARTSTAT", "").upper() for person, each in attendees.items()}
    roles = {person: each.get("ROLE", "").upper() for person, each in attendees.items()}
    optional = [person for person, role in roles.items() if role == "OPT-PARTICIPANT"]
    return fields | {
        **_timing(event, home),
        "busy": _choice(event, "TRANSP", "", "OPAQUE", "TRANSPARENT") != "TRANSPARENT",
        "attendees": list(attendees),
        "responses": {who: answer.lower() for who, answer in answers.items() if answer in _ANSWERS},
        "details": _details(event) | {"optional": optional},
    }


def _choice(event: Component, name: str, *choices: str) -> str:
    value = event.text(name).upper()
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(filter(None, choices))}")
    return value


def _details(event: Component) -> Json:
    details: Json = {
        "tentative": _choice(event, "STATUS", "", "CONFIRMED", "TENTATIVE") == "TENTATIVE",
        "visibility": _choice(event, "CLASS", "", "PUBLIC", "PRIVATE", "CONFIDENTIAL").lower(),
        "icalendar": sorted(line.source for line in event.lines if line.name not in _READ),
        **{field: [] for field in _REMINDERS.values()},
    }
    for child in event.children:
        minutes = _minutes_before(child)
        if minutes is None:
            details["icalendar"] += child.source()
        else:
            details[_REMINDERS[child.text("ACTION").upper()]].append(minutes)
    return details


def _minutes_before(alarm: Component) -> int | None:
    """None for any but a plain reminder."""
    trigger = alarm.line("TRIGGER")
    if (
        alarm.name != "VALARM"
        or trigger is None
        or not set(trigger.parameters.values()) <= {"START", "DURATION"}
        or alarm.text("ACTION").upper() not in _REMINDERS
        or any(line.name not in _PLAIN_ALARM for line in alarm.lines)
    ):
        return None
    minutes, rest = divmod(-vDuration.from_ical(trigger.value), _MINUTE)
    return int(minutes) if minutes >= 0 and not rest else None


def _timing(event: Component, home: ZoneInfo) -> Json:
    opening, closing = event.line("DTSTART"), event.line("DTEND")
    if opening is None or (closing and event.line("DURATION")):
        raise ValueError("a VEVENT needs DTSTART, and at most one of DTEND and DURATION")
    start, end = read_stamp(opening.value), read_stamp((closing or opening).value)
    length = vDuration.from_ical(event.text("DURATION") or "PT0S")
    if not isinstance(start, datetime) and not isinstance(end, datetime):
        end = start + timedelta(days=1) if end + length == start else end + length
        return {"start": start.isoformat(), "end": end.isoformat(), "all_day": True}
    if not (isinstance(start, datetime) and isinstance(end, datetime)):
        raise ValueError("DTSTART and DTEND must both be dates, or both times")
    zone = load_zone("UTC") if start.tzinfo is UTC else _zone_of(opening, home)
    # A duration's days follow the wall clock, and the rest of it is exact.
    days = timedelta(days=length.days if "D" in event.text("DURATION") else 0)
    end = placed(end + days, _zone_of(closing or opening, zone)) + (length - days)
    timing = {"start": placed(start, zone).isoformat(), "end": end.isoformat()}
    return timing | {"all_day": False, "timezone": zone.key}


def _zone_of(line: Line, floating: ZoneInfo) -> ZoneInfo:
    return named_zone(line.parameters["TZID"]) if "TZID" in line.parameters else floating


def named_zone(name: str) -> ZoneInfo:
    """By its name in the tz database or in Windows, or as Python names an offset of whole hours."""
    if offset := re.fullmatch(r"UTC([+-]\d\d):00", name):
        name = f"Etc/GMT{-int(offset[1]):+}"
    try:
        return load_zone(WINDOWS_TO_OLSON.get(name, name))
    except ValueError as error:
        raise Malformed(str(error)) from None
