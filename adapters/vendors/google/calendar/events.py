"""Reading and writing one event."""

import re

from worldsim.adapters.vendors.calendaring import Json, etag_of, has_etag
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.calendar.bodies import (
    EventBody,
    arguments,
    patched,
    read_event,
)
from worldsim.adapters.vendors.google.calendar.common import (
    CALENDAR,
    EVENT,
    api,
    find_calendar,
    find_event,
    shown_zone,
)
from worldsim.adapters.vendors.google.calendar.showing import resource
from worldsim.adapters.vendors.google.errors import GoogleError, invalid, unsupported

_NOTIFYING = ("sendUpdates", "sendNotifications")
# These only say what the client could handle. A body with either thing is refused.
_ABILITIES = ("conferenceDataVersion", "supportsAttachments")
_WRITING = (*_NOTIFYING, *_ABILITIES, "maxAttendees", "alwaysIncludeEmail")
_CREATE, _UPDATE = "calendar.create_event", "calendar.update_event"


def _notify(call: Call) -> bool:
    if not call.text("sendUpdates"):
        return call.flag("sendNotifications")
    choice = call.choice("sendUpdates", "none", "all", "externalOnly")
    if choice == "externalOnly":
        raise unsupported("sendUpdates=externalOnly", "sendUpdates")
    return choice == "all"


def _to_change(call: Call) -> tuple[Json, Json]:
    calendar = find_calendar(call)
    event = find_event(call, calendar)
    if not has_etag(call.request.headers.get("if-match", "*"), etag_of(event)):
        raise GoogleError(412, "conditionNotMet", "Precondition Failed")
    return calendar, event


def _put(call: Call, calendar: Json, args: Json) -> Json:
    call.number("maxAttendees", 1, 1)  # A bad one must be refused before anything changes.
    event = call.door.answer("calendar.put_event", args | {"notify": _notify(call)})
    return resource(call, calendar, event)


@api.method(
    "events.get",
    "GET",
    EVENT,
    query=("timeZone", "maxAttendees", "alwaysIncludeEmail"),
    action="calendar.get_event",
)
def get(call: Call) -> Json:
    calendar = find_calendar(call)
    shown_zone(call, calendar)
    args = {"id": find_event(call, calendar)["id"], "fully": True}
    return resource(call, calendar, call.door.answer("calendar.get_event", args))


@api.method("events.insert", "POST", f"{CALENDAR}/events", query=_WRITING, action=_CREATE)
def insert(call: Call) -> Json:
    return _create(call, find_calendar(call), read_event(call.body))


def _create(call: Call, calendar: Json, body: EventBody) -> Json:
    if body.status == "cancelled":
        raise unsupported("creating an event that is cancelled")
    if body.organizer and body.organizer.email.lower() not in ("", calendar["owner"]):
        raise unsupported("creating an event that someone else organizes")
    args = arguments(body, calendar["owner"], None)
    args["event"] |= {"calendar": calendar["id"], "uid": body.uid}
    if body.id:
        if not re.fullmatch("[a-v0-9]{5,1024}", body.id):
            raise invalid("Invalid resource id value: use 5 to 1024 of a to v and 0 to 9.")
        args["event"]["id"] = body.id
    return _put(call, calendar, args)


@api.method("events.import", "POST", f"{CALENDAR}/events/import", query=_ABILITIES, action=_CREATE)
def import_(call: Call) -> Json:
    calendar, body = find_calendar(call), read_event(call.body)
    if not body.uid:
        raise GoogleError(400, "required", "Missing iCalUID.")
    if call.body.get("originalStartTime"):
        raise unsupported("importing one instance of a series; patch the instance")
    args = {"calendar": calendar["id"], "select": {"uid": body.uid, "expand": False}}
    for event in call.door.peek("calendar.list_events", args)["items"]:
        if "series" not in event:
            return _replace(call, calendar, event, body)
    return _create(call, calendar, body)


@api.method("events.update", "PUT", EVENT, query=_WRITING, action=_UPDATE)
def update(call: Call) -> Json:
    return _replace(call, *_to_change(call), read_event(call.body))


@api.method("events.patch", "PATCH", EVENT, query=_WRITING, action=_UPDATE)
def patch(call: Call) -> Json:
    calendar, event = _to_change(call)
    current = resource(call, calendar, event)
    if "attendees" in call.body:
        current.pop("attendeesOmitted", None)
    return _replace(call, calendar, event, read_event(patched(current, call.body)))


def _replace(call: Call, calendar: Json, event: Json, body: EventBody) -> Json:
    if body.status == "cancelled":
        cancelled = resource(call, calendar, event) | {"status": "cancelled"}
        call.door.answer("calendar.delete_event", {"id": event["id"], "notify": _notify(call)})
        is_readable = call.door.offers("calendar.get_event")
        return cancelled if is_readable else {key: cancelled[key] for key in ("id", "status")}
    return _put(call, calendar, arguments(body, calendar["owner"], event) | {"id": event["id"]})


@api.method("events.delete", "DELETE", EVENT, query=_NOTIFYING, action="calendar.delete_event")
def delete(call: Call) -> None:
    _, event = _to_change(call)
    call.door.answer("calendar.delete_event", {"id": event["id"], "notify": _notify(call)})


@api.method(
    "events.move", "POST", f"{EVENT}/move", query=("destination", *_NOTIFYING), action=_UPDATE
)
def move(call: Call) -> Json:
    _, event = _to_change(call)
    if not call.text("destination"):
        raise GoogleError(400, "required", "Required parameter: destination", "destination")
    destination = find_calendar(call, call.text("destination"))
    return _put(call, destination, {"id": event["id"], "event": {"calendar": destination["id"]}})
