"""An event as Google's resource."""

from base64 import urlsafe_b64encode
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from worldsim.adapters.vendors.calendaring import Json, etag_of, name_of, standard_rule, time_line
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.calendar.common import google_id, shown_zone
from worldsim.importing.ical import local


def resource(call: Call, calendar: Json, event: Json) -> Json:
    zone, details, me = shown_zone(call, calendar), event["details"], calendar["owner"]
    organizer = _person(call, event["organizer"], me)
    link = urlsafe_b64encode(f"{event['id']} {google_id(calendar)}".encode()).decode().rstrip("=")
    shown = {
        "kind": "calendar#event",
        "etag": etag_of(event),
        "id": event["id"],
        "status": "tentative" if details.get("tentative") else "confirmed",
        "htmlLink": f"https://calendar.example/event?eid={link}",
        "created": _in_utc(event["created"]),
        "updated": _in_utc(event["updated"]),
        "summary": event["title"],
        "description": event["description"],
        "location": event["location"],
        "colorId": details.get("color"),
        "creator": organizer,
        "organizer": organizer,
        "start": _time(event, event["start"], zone),
        "end": _time(event, event["end"], zone),
        "recurrence": _recurrence(event),
        "recurringEventId": event.get("series"),
        "originalStartTime": event.get("series") and _time(event, event["original_start"], zone),
        "transparency": None if event["busy"] else "transparent",
        "visibility": details.get("visibility"),
        "iCalUID": event["uid"],
        "attendees": [_attendee(call, event, person, me) for person in event["attendees"]],
        "guestsCanModify": event["guests_can_edit"],
        "reminders": _reminders(details),
        "extendedProperties": _properties(details),
        "eventType": "default",
    }
    most = call.number("maxAttendees", 10**9, 10**9)
    if len(event["attendees"]) > most:
        mine = [_attendee(call, event, me, me)] if me in event["attendees"] else []
        shown |= {"attendees": mine, "attendeesOmitted": True}
    return _without_blanks(shown)


def cancelled(call: Call, calendar: Json, event: Json) -> Json:
    zone = shown_zone(call, calendar)
    shown = {
        "kind": "calendar#event",
        "etag": etag_of(event),
        "id": event["id"],
        "status": "cancelled",
        "summary": event["title"],
        "start": _time(event, event["start"], zone),
        "end": _time(event, event["end"], zone),
        "recurringEventId": event["series"],
        "originalStartTime": event["series"] and _time(event, event["original_start"], zone),
        "iCalUID": event["uid"],
    }
    return _without_blanks(shown)


def _without_blanks(value: Json) -> Json:
    return {name: item for name, item in value.items() if item}


def _in_utc(moment: str) -> str:
    return f"{datetime.fromisoformat(moment).astimezone(UTC):%Y-%m-%dT%H:%M:%S}.000Z"


def timestamp(moment: str, zone: ZoneInfo) -> str:
    return datetime.fromisoformat(moment).astimezone(zone).isoformat().replace("+00:00", "Z")


def _time(event: Json, moment: str, zone: ZoneInfo) -> Json:
    if event["all_day"]:
        return {"date": local(event, moment).date().isoformat()}
    return {"dateTime": timestamp(moment, zone), "timeZone": event["timezone"]}


def _recurrence(event: Json) -> list[str]:
    if not event.get("recurrence"):
        return []
    cancelled = (time_line("EXDATE", event, start) for start in event["cancelled"])
    return [f"RRULE:{standard_rule(event)}", *cancelled]


def _person(call: Call, address: str, me: str) -> Json:
    person = {"email": address, "displayName": name_of(call.door, address), "self": address == me}
    return _without_blanks(person)


def _attendee(call: Call, event: Json, address: str, me: str) -> Json:
    response = event["responses"][address]
    attendee = {
        "organizer": address == event["organizer"],
        "optional": address in event["details"].get("optional", ()),
        "responseStatus": "needsAction" if response == "unanswered" else response,
        "comment": event["comments"].get(address),
    }
    return _person(call, address, me) | _without_blanks(attendee)


def _reminders(details: Json) -> Json:
    overrides = [
        {"method": method, "minutes": minutes}
        for method, name in (("email", "mail_reminders"), ("popup", "reminders"))
        for minutes in details.get(name, ())
    ]
    if overrides:
        return {"useDefault": False, "overrides": overrides}
    return {"useDefault": not details.get("no_reminders")}


def _properties(details: Json) -> Json:
    scopes: Json = {}
    for each in details.get("properties", ()):
        scopes.setdefault(each["scope"], {})[each["name"]] = each["value"]
    return scopes
