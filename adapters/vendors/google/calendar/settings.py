"""A user's settings, and Google's palettes."""

from worldsim.adapters.vendors.calendaring import Json, etag_of
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.calendar.common import ROOT, api, page_of
from worldsim.adapters.vendors.google.errors import GoogleError

FOREGROUND = "#1d1d1d"
_SETTINGS = f"{ROOT}/users/me/settings"
_READ = "calendar.list_calendars"


def _numbered(colors: str) -> dict[str, str]:
    return {str(number): f"#{color}" for number, color in enumerate(colors.split(), 1)}


CALENDAR_COLORS = _numbered(
    "ac725e d06b64 f83a22 fa573c ff7537 ffad46 42d692 16a765 7bd148 b3dc6c fbe983 fad165 "
    "92e1c0 9fe1e7 9fc6e7 4986e7 9a9cff b99aff c2c2c2 cabdbf cca6ac f691b2 cd74e6 a47ae2"
)
_EVENT_COLORS = _numbered(
    "a4bdfc 7ae7bf dbadff ff887c fbd75b ffb878 46d6db e1e1e1 5484ed 51b749 dc2127"
)


def _settings(call: Call) -> dict[str, Json]:
    values = {
        "timezone": call.door.answer(_READ, {})["items"][0]["timezone"],
        "autoAddHangouts": "false",
        "dateFieldOrder": "YMD",
        "defaultEventLength": "60",
        "format24HourTime": "true",
        "hideInvitations": "false",
        "hideWeekends": "false",
        "locale": "en",
        "remindOnRespondedEventsOnly": "false",
        "showDeclinedEvents": "true",
        "useKeyboardShortcuts": "true",
        "weekStart": "1",
    }
    return {
        id: {"kind": "calendar#setting", "etag": etag_of(value), "id": id, "value": value}
        for id, value in values.items()
    }


@api.method("settings.list", "GET", _SETTINGS, query=("maxResults", "pageToken"), action=_READ)
def list_(call: Call) -> Json:
    return page_of(call, "calendar#settings", list(_settings(call).values()))


@api.method("settings.get", "GET", f"{_SETTINGS}/{{setting}}", action=_READ)
def get(call: Call) -> Json:
    setting = _settings(call).get(call.path["setting"])
    if setting is None:
        raise GoogleError(404, "notFound", "Not Found: there is no such setting")
    return setting


@api.method("colors.get", "GET", f"{ROOT}/colors")
def colors(call: Call) -> Json:
    palettes = {
        name: {id: {"background": color, "foreground": FOREGROUND} for id, color in palette.items()}
        for name, palette in (("calendar", CALENDAR_COLORS), ("event", _EVENT_COLORS))
    }
    return {"kind": "calendar#colors", **palettes}
