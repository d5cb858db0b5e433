"""Calendars, and the list of them. A person's list holds just the calendars that they own."""

from worldsim.adapters.vendors.calendaring import Json, etag_of
from worldsim.adapters.vendors.google.api import Call, only
from worldsim.adapters.vendors.google.calendar.common import (
    CALENDAR,
    ROOT,
    api,
    find_calendar,
    google_id,
    page_of,
    pick,
    refuse_flag,
)
from worldsim.adapters.vendors.google.calendar.settings import CALENDAR_COLORS, FOREGROUND
from worldsim.adapters.vendors.google.errors import GoogleError, invalid, unsupported
from worldsim.services.calendar.records import PRIMARY

_LIST = f"{ROOT}/users/me/calendarList"
_ENTRY = f"{_LIST}/{{calendarId}}"
_READ, _UPDATE = "calendar.list_calendars", "calendar.update_calendar"
_FIELDS = {"summary": "name", "description": "description", "timeZone": "timezone"}
_COLOR_IDS = {color: id for id, color in CALENDAR_COLORS.items()}
_DEFAULT_COLOR = CALENDAR_COLORS["14"]


def _resource(calendar: Json) -> Json:
    fields = {name: calendar[field] for name, field in _FIELDS.items() if calendar[field]}
    head = {"kind": "calendar#calendar", "etag": etag_of(calendar), "id": google_id(calendar)}
    return head | fields


def _entry(calendar: Json) -> Json:
    color = calendar["color"][: len(_DEFAULT_COLOR)].lower() or _DEFAULT_COLOR
    entry: Json = _resource(calendar) | {
        "kind": "calendar#calendarListEntry",
        "backgroundColor": color,
        "foregroundColor": FOREGROUND,
        "selected": True,
        "accessRole": "owner",
        "defaultReminders": [],
    }
    if color in _COLOR_IDS:
        entry["colorId"] = _COLOR_IDS[color]
    return entry | ({"primary": True} if calendar["id"] == PRIMARY else {})


def _read(call: Call, id: str) -> Json:
    return pick(call.door.answer(_READ, {})["items"], id)


def _fields(call: Call, needs_summary: bool) -> Json:
    body = only(call.body, (*_FIELDS, "kind", "etag", "id"))
    if needs_summary and not body.get("summary"):
        raise GoogleError(400, "required", "Missing title.")
    return {field: body[name] or "" for name, field in _FIELDS.items() if name in body}


def _update(call: Call, fields: Json) -> Json:
    changed: Json = call.door.answer(_UPDATE, fields | {"id": find_calendar(call)["id"]})
    return changed


@api.method("calendars.get", "GET", CALENDAR, action=_READ)
def get(call: Call) -> Json:
    return _resource(_read(call, call.path["calendarId"]))


@api.method("calendars.insert", "POST", f"{ROOT}/calendars", action="calendar.create_calendar")
def insert(call: Call) -> Json:
    return _resource(call.door.answer("calendar.create_calendar", _fields(call, True)))


@api.method("calendars.patch", "PATCH", CALENDAR, action=_UPDATE)
def patch(call: Call) -> Json:
    return _resource(_update(call, _fields(call, False)))


@api.method("calendars.update", "PUT", CALENDAR, action=_UPDATE)
def update(call: Call) -> Json:
    return _resource(_update(call, {"description": ""} | _fields(call, True)))


@api.method("calendars.delete", "DELETE", CALENDAR, action="calendar.delete_calendar")
def delete(call: Call) -> None:
    call.door.answer("calendar.delete_calendar", {"id": find_calendar(call)["id"]})


@api.method("calendars.clear", "POST", f"{CALENDAR}/clear", action="calendar.clear_calendar")
def clear(call: Call) -> None:
    if find_calendar(call)["id"] != PRIMARY:
        raise invalid("Only the primary calendar can be cleared.")
    call.door.answer("calendar.clear_calendar", {"id": PRIMARY})


@api.method(
    "calendarList.list",
    "GET",
    _LIST,
    query=("maxResults", "pageToken", "minAccessRole", "showHidden", "showDeleted"),
    action=_READ,
)
def list_entries(call: Call) -> Json:
    call.choice("minAccessRole", "owner", "writer", "reader", "freeBusyReader")
    refuse_flag(call, "showDeleted")
    entries = [_entry(calendar) for calendar in call.door.answer(_READ, {})["items"]]
    return page_of(call, "calendar#calendarList", entries)


@api.method("calendarList.get", "GET", _ENTRY, action=_READ)
def get_entry(call: Call) -> Json:
    return _entry(_read(call, call.path["calendarId"]))


@api.method("calendarList.patch", "PATCH", _ENTRY, query=("colorRgbFormat",), action=_UPDATE)
@api.method("calendarList.update", "PUT", _ENTRY, query=("colorRgbFormat",), action=_UPDATE)
def change_entry(call: Call) -> Json:
    entry, body = _entry(find_calendar(call)), call.body
    for name in body:
        is_color = name in ("colorId", "backgroundColor", "foregroundColor")
        if not is_color and name != "etag" and (body[name] or None) != (entry.get(name) or None):
            raise unsupported("changing anything of a calendarList entry but its color")
    if call.flag("colorRgbFormat"):
        color = body.get("backgroundColor")
    elif "colorId" not in body:
        color = None
    elif (color := CALENDAR_COLORS.get(str(body["colorId"]))) is None:
        raise invalid("Invalid color id value.")
    return _entry(_update(call, {"color": color}))
