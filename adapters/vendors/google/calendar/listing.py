"""Lists of events and of instances, and free/busy."""

from worldsim.adapters.vendors.calendaring import Json, etag_of, name_of, own_calendars
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.calendar.bodies import Body
from worldsim.adapters.vendors.google.calendar.common import (
    CALENDAR,
    EVENT,
    ROOT,
    api,
    check_range,
    find_calendar,
    find_event,
    google_id,
    read_bound,
    read_zone,
    shown_zone,
)
from worldsim.adapters.vendors.google.calendar.showing import cancelled, resource, timestamp
from worldsim.adapters.vendors.google.errors import GoogleError, invalid, unsupported
from worldsim.adapters.vendors.http import page_token, read_page_token
from worldsim.errors import Refusal

_LIST = "calendar.list_events"
_LISTING = (
    "timeMin",
    "timeMax",
    "timeZone",
    "maxResults",
    "pageToken",
    "maxAttendees",
    "showDeleted",
    "alwaysIncludeEmail",
)
_FILTERS = ("q", "singleEvents", "orderBy", "iCalUID", "updatedMin", "eventTypes")
_PROPERTIES = {"privateExtendedProperty": "private", "sharedExtendedProperty": "shared"}
_NOT_SYNCED = ("q", "orderBy", "iCalUID", "updatedMin", *_PROPERTIES)
_MOST_CALENDARS = 50


@api.method(
    "events.list",
    "GET",
    f"{CALENDAR}/events",
    query=(*_LISTING, *_FILTERS, *_PROPERTIES, "showHiddenInvitations", "syncToken"),
    action=_LIST,
)
def list_(call: Call) -> Json:
    select: Json = {"expand": call.flag("singleEvents")}
    if call.text("orderBy"):
        if call.choice("orderBy", "startTime", "updated") == "updated":
            select["order"] = "updated"
        elif not select["expand"]:
            message = "The requested ordering is not available for the particular query."
            raise GoogleError(400, "badRequest", f"{message} It needs singleEvents=true.")
    if call.text("iCalUID"):
        select["uid"] = call.text("iCalUID")
    if call.text("updatedMin"):
        select["updated_since"] = read_bound(call.text("updatedMin"), "updatedMin")
    if properties := _properties(call):
        select["properties"] = properties
    if "default" not in (call.texts("eventTypes") or ["default"]):
        select["files"] = []  # Every event here is of the default type.
    if call.text("syncToken"):
        return _sync(call, find_calendar(call), select)
    if not any(map(call.text, _NOT_SYNCED)):
        select["marked"] = True
    return _list(call, find_calendar(call), select, _window(call))


def _properties(call: Call) -> list[str]:
    for name in _PROPERTIES:
        if not all("=" in text for text in call.texts(name)):
            raise invalid(f"{name} must be written as name=value", name)
    return [f"{scope}:{text}" for name, scope in _PROPERTIES.items() for text in call.texts(name)]


def _sync(call: Call, calendar: Json, select: Json) -> Json:
    for name in (*_NOT_SYNCED, "timeMin", "timeMax"):
        if call.text(name):
            raise invalid(f"{name} cannot be given with syncToken", name)
    if not call.flag("showDeleted", default=True):
        raise invalid("showDeleted cannot be false with syncToken", "showDeleted")
    message = "Sync token is no longer valid, a full sync is required."
    expired = GoogleError(410, "fullSyncRequired", message, "syncToken")
    try:
        mark, window = read_page_token(call.text("syncToken"), _synced(calendar, select))
    except Refusal:
        raise expired from None
    try:
        return _list(call, calendar, select | {"changed_since": mark, "marked": True}, window)
    except Refusal as refusal:
        if refusal.field == "select":  # The token comes from another run.
            raise expired from None
        raise


def _synced(calendar: Json, select: Json) -> list[object]:
    """What a sync token is good for."""
    return ["sync", calendar["id"], select["expand"]]


@api.method(
    "events.instances",
    "GET",
    f"{EVENT}/instances",
    query=(*_LISTING, "originalStart"),
    action=_LIST,
)
def instances(call: Call) -> Json:
    calendar = find_calendar(call)
    select = {"expand": True, "series": find_event(call, calendar)["id"]}
    if text := call.text("originalStart"):
        is_date = len(text) == len("2026-03-02")
        select["original_start"] = text if is_date else read_bound(text, "originalStart")
    return _list(call, calendar, select, _window(call))


def _window(call: Call) -> Json:
    window = {
        edge: read_bound(call.text(name), name)
        for edge, name in (("start", "timeMin"), ("end", "timeMax"))
        if call.text(name)
    }
    if len(window) == 2:
        check_range(**window)
    return window


def _list(call: Call, calendar: Json, select: Json, window: Json) -> Json:
    zone = shown_zone(call, calendar)
    if call.flag("showDeleted"):
        if call.text("q") or "updated_since" in select or "order" in select:
            what = "showDeleted with q, updatedMin or orderBy=updated; syncToken gives deletions"
            raise unsupported(what, "showDeleted")
        select = select | {"deleted": True}
    cursor, first_mark = call.cursor or (None, None)
    args = {
        "calendar": calendar["id"],
        "query": call.text("q"),
        "cursor": cursor,
        "select": select | {"limit": call.number("maxResults", 250, 2500)},
    }
    found = call.door.answer(_LIST, args | window)
    answer = {
        "kind": "calendar#events",
        "etag": etag_of(found),
        "summary": calendar["name"],
        "description": calendar["description"],
        "timeZone": zone.key,
        "accessRole": "owner",
        "defaultReminders": [],
        "items": [
            (cancelled if "gone" in event else resource)(call, calendar, event)
            for event in found["items"]
        ],
    }
    # With the first page's mark, what changes between pages comes in the next sync.
    mark = found.get("mark") if first_mark is None else first_mark
    if found["next"] is not None:
        return call.with_next(answer, [found["next"], mark])
    if "marked" in select:
        answer["nextSyncToken"] = page_token([mark, window], _synced(calendar, select))
    return answer


class _Item(Body):
    id: str


class _FreeBusy(Body):
    time_min: str
    time_max: str
    time_zone: str = "UTC"
    items: tuple[_Item, ...] = ()
    calendar_expansion_max: int = _MOST_CALENDARS
    group_expansion_max: int = 100  # There are no groups.


@api.method("freebusy.query", "POST", f"{ROOT}/freeBusy", action="calendar.free_busy")
def free_busy(call: Call) -> Json:
    body = call.read(_FreeBusy)
    start, end = read_bound(body.time_min, "timeMin"), read_bound(body.time_max, "timeMax")
    check_range(start, end)
    zone = read_zone(body.time_zone)
    if len(body.items) > min(body.calendar_expansion_max, _MOST_CALENDARS):
        raise GoogleError(400, "tooManyCalendarsRequested", "Too many calendars are requested.")
    calendars = own_calendars(call.door)
    own = {name: id for id, each in calendars.items() for name in (id, google_id(each))}
    keys = {item.id: own.get(item.id) or own.get(item.id.lower()) for item in body.items}
    people = [id.lower() for id, key in keys.items() if not key and name_of(call.door, id.lower())]
    args = {"people": people, "calendars": list(filter(None, keys.values()))}
    busy = call.door.answer("calendar.free_busy", args | {"start": start, "end": end})["busy"]

    def schedule(key: str) -> Json:
        if key not in busy:
            return {"errors": [{"domain": "global", "reason": "notFound"}], "busy": []}
        edges = (period.items() for period in busy[key])
        return {"busy": [{edge: timestamp(at, zone) for edge, at in each} for each in edges]}

    return {
        "kind": "calendar#freeBusy",
        "timeMin": timestamp(start, read_zone("UTC")),
        "timeMax": timestamp(end, read_zone("UTC")),
        "calendars": {id: schedule(key or id.lower()) for id, key in keys.items()},
    }
