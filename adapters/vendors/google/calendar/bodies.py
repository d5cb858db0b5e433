"""From Google's event resource to the arguments of `calendar.put_event`."""

import re
from datetime import date, datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from worldsim.adapters.vendors.calendaring import Json, rule_to_save
from worldsim.adapters.vendors.google.api import read_as
from worldsim.adapters.vendors.google.calendar.common import read_timestamp, read_zone
from worldsim.adapters.vendors.google.errors import GoogleError, invalid, unsupported
from worldsim.errors import shorten
from worldsim.importing.ical import UNTITLED, occurrence_start, placed, read_stamp

# Google fills these in itself, and a client sends them back with an event that it has read.
_READ_ONLY = (
    "kind",
    "etag",
    "htmlLink",
    "created",
    "updated",
    "creator",
    "recurringEventId",
    "originalStartTime",
    "sequence",
)
_UNSUPPORTED = ("attachments", "conferenceData")
_FOUR_WEEKS = 40_320
_EXDATE = re.compile(r'EXDATE(?:;VALUE=[A-Z-]+|;TZID="?([^:;"]+)"?)*:(.+)', re.IGNORECASE)


class Body(Struct, forbid_unknown_fields=True, rename="camel"):
    pass


class _When(Body):
    date: str = ""
    date_time: str = ""
    time_zone: str = ""


class _Person(Body):
    email: str = ""
    display_name: str = ""
    self: bool = False


class _Attendee(_Person):
    organizer: bool = False
    optional: bool = False
    response_status: Literal["needsAction", "accepted", "tentative", "declined"] = "needsAction"
    comment: str = ""
    resource: bool = False
    additional_guests: int = 0


class _Reminder(Body):
    method: Literal["popup", "email"]
    minutes: Annotated[int, Meta(ge=0, le=_FOUR_WEEKS)]


class _Reminders(Body):
    use_default: bool = False
    overrides: Annotated[tuple[_Reminder, ...], Meta(max_length=5)] = ()


class _Properties(Body):
    private: dict[str, str] = {}
    shared: dict[str, str] = {}


class EventBody(Body):
    id: str = ""
    uid: str = field(default="", name="iCalUID")
    status: Literal["confirmed", "tentative", "cancelled"] = "confirmed"
    summary: str = ""
    description: str = ""
    location: str = ""
    start: _When | None = None
    end: _When | None = None
    recurrence: tuple[str, ...] = ()
    organizer: _Person | None = None
    attendees: tuple[_Attendee, ...] = ()
    attendees_omitted: bool = False
    transparency: Literal["opaque", "transparent"] = "opaque"
    visibility: Literal["default", "public", "private", "confidential"] = "default"
    color_id: Annotated[str, Meta(pattern=r"^([1-9]|1[01])?\Z")] = ""
    reminders: _Reminders | None = None
    extended_properties: _Properties | None = None
    guests_can_modify: bool | None = None
    guests_can_invite_others: bool = True
    guests_can_see_other_guests: bool = True
    anyone_can_add_self: bool = False
    event_type: str = "default"


def read_event(body: Json) -> EventBody:
    writable = {name: value for name, value in body.items() if name not in _READ_ONLY}
    for name in _UNSUPPORTED:
        if not writable.get(name):  # Clients send these empty by habit.
            writable.pop(name, None)
    if type(writable.get("colorId")) is int:
        writable["colorId"] = str(writable["colorId"])
    event = read_as(_without_nulls(writable), EventBody)
    if event.event_type != "default":
        raise unsupported(f"the eventType {shorten(event.event_type)!r}")
    if not (event.guests_can_invite_others and event.guests_can_see_other_guests):
        raise unsupported("hiding guests from each other, or keeping them from inviting others")
    if any(each.resource or each.additional_guests for each in event.attendees):
        raise unsupported("an attendee that is a resource, or that brings additionalGuests")
    if event.anyone_can_add_self:
        raise unsupported("anyoneCanAddSelf")
    return event


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_nulls(item) for name, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value


def patched(resource: Json, patch: Json) -> Json:
    """Objects are merged, and lists are replaced."""
    merged = resource | patch
    for name in ("start", "end"):
        when = patch.get(name)
        if isinstance(when, dict):
            is_new = when.get("date") or when.get("dateTime")
            merged[name] = (
                {"timeZone": resource[name].get("timeZone")} if is_new else resource[name]
            )
            merged[name] = merged[name] | when
    properties = patch.get("extendedProperties")
    if isinstance(properties, dict):
        held = resource.get("extendedProperties", {})
        merged["extendedProperties"] = held | {
            scope: held.get(scope, {}) | given if isinstance(given, dict) else given
            for scope, given in properties.items()
        }
    return merged


def arguments(body: EventBody, me: str, current: Json | None) -> Json:
    event = {
        "title": body.summary if body.summary.strip() else UNTITLED,
        "description": body.description,
        "location": body.location,
        "busy": body.transparency == "opaque",
        "details": _details(body),
        **_timing(body),
    }
    if body.guests_can_modify is not None:
        event["guests_can_edit"] = body.guests_can_modify
    _add_attendees(event, body, me, current)
    rule, cancelled = _recurrence(body.recurrence, event)
    event["recurrence"] = rule_to_save(rule, current)
    if current and event["recurrence"] != current.get("recurrence", ""):
        cancelled += current["cancelled"]  # Ending a series early brings nothing back.
    return {"event": event, "cancelled": cancelled if rule else None}


def _details(body: EventBody) -> Json:
    reminders = body.reminders or _Reminders()
    if reminders.use_default and reminders.overrides:
        message = "Cannot specify both default reminders and overrides at the same time."
        raise GoogleError(400, "cannotUseDefaultRemindersAndSpecifyOverride", message)
    return {
        "reminders": [each.minutes for each in reminders.overrides if each.method == "popup"],
        "mail_reminders": [each.minutes for each in reminders.overrides if each.method == "email"],
        "no_reminders": body.reminders == _Reminders(),
        "properties": [
            {"scope": scope, "name": name, "value": value}
            for scope, named in asdict(body.extended_properties or _Properties()).items()
            for name, value in sorted(named.items())
        ],
        "tentative": body.status == "tentative",
        "visibility": "" if body.visibility == "default" else body.visibility,
        "color": body.color_id,
    }


def _timing(body: EventBody) -> Json:
    start, end = _given(body.start, "start"), _given(body.end, "end")
    if bool(start.date) != bool(end.date):
        raise invalid("Start and end times must either both be date or both be dateTime.")
    if start.date:
        return {"start": _date(start.date), "end": _date(end.date), "all_day": True}
    if body.recurrence and not start.time_zone:
        raise GoogleError(400, "required", "Missing time zone definition for start time.")
    first, last = _moment(start, "start"), _moment(end, "end")
    if last < first:
        raise GoogleError(400, "timeRangeEmpty", "The specified time range is empty.")
    timing = {"start": first.isoformat(), "end": last.isoformat(), "all_day": False}
    return timing | ({"timezone": start.time_zone} if start.time_zone else {})


def _given(when: _When | None, name: str) -> _When:
    if when is None or not (when.date or when.date_time):
        raise GoogleError(400, "required", f"Missing {name} time.")
    if when.date and when.date_time:
        raise invalid(f"Invalid {name} time: give one of date and dateTime.")
    return when


def _date(text: str) -> str:
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise invalid(f"Invalid date {shorten(text)!r}: write it as 2026-03-02") from None


def _moment(when: _When, name: str) -> datetime:
    moment = read_timestamp(when.date_time, f"{name}.dateTime")
    if not (moment.tzinfo or when.time_zone):
        raise GoogleError(400, "required", f"Missing time zone definition for {name} time.")
    try:
        return placed(moment, read_zone(when.time_zone or "UTC"))
    except ValueError as error:
        raise invalid(f"Invalid {name} time: {error}") from None


def _add_attendees(event: Json, body: EventBody, me: str, current: Json | None) -> None:
    attendees = {attendee.email.strip().lower(): attendee for attendee in body.attendees}
    if not all("@" in address for address in attendees):
        raise invalid("Invalid attendee email.")
    event["responses"] = {
        address: attendee.response_status
        for address, attendee in attendees.items()
        if attendee.response_status != "needsAction"
    }
    if me in attendees and attendees[me].comment:
        event["comment"] = attendees[me].comment
    # A guest who answers need not repeat the other guests.
    is_answer = current and current["organizer"] != me and list(attendees) == [me]
    if not (is_answer or (current and body.attendees_omitted)):
        event["attendees"] = list(attendees)
        event["details"]["optional"] = [key for key, each in attendees.items() if each.optional]


def _recurrence(lines: tuple[str, ...], event: Json) -> tuple[str, list[str]]:
    rules, cancelled = [], []
    for line in lines:
        if line.upper().startswith("RRULE:"):
            rules.append(line.partition(":")[2])
        elif match := _EXDATE.fullmatch(line):
            zone = read_zone(match[1] or event.get("timezone", "UTC"))
            try:
                stamps = map(read_stamp, match[2].split(","))
                cancelled += [occurrence_start(stamp, zone, event) for stamp in stamps]
            except ValueError as error:
                raise invalid(f"Invalid recurrence rule: {error}") from None
        elif line.upper().startswith(("RDATE", "EXRULE")):
            raise unsupported("RDATE and EXRULE")
        else:
            raise invalid(f"Invalid recurrence rule {shorten(line)!r}.")
    if len(rules) > 1:
        raise unsupported("more than one RRULE")
    return "".join(rules), cancelled
