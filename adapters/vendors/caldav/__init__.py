"""CalDAV (RFC 4791), for events. icalendar is imported only once a request comes."""

from starlette.responses import Response

from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.openapi import STATUSES
from worldsim.adapters.vendors.caldav.dav import DavError, bad_data
from worldsim.adapters.vendors.caldav.places import LIST, Place
from worldsim.adapters.vendors.http import Endpoint, Request, retry_headers
from worldsim.errors import BadInput, Refusal, shorten
from worldsim.extras import require
from worldsim.importing.ical import Malformed, Unsupported

_CALENDAR = "/calendars/{calendar}/"
_OBJECT = _CALENDAR + "{name}"
_ENDPOINTS = (
    ("options", "OPTIONS /", ""),
    ("discovery and listing", "PROPFIND /", "calendar.list_calendars"),
    ("make a calendar", f"MKCALENDAR {_CALENDAR}", "calendar.create_calendar"),
    ("change a calendar", f"PROPPATCH {_CALENDAR}", "calendar.update_calendar"),
    ("delete a calendar", f"DELETE {_CALENDAR}", "calendar.delete_calendar"),
    ("calendar-query", f"REPORT {_CALENDAR}", LIST),
    ("calendar-multiget", f"REPORT {_CALENDAR}", LIST),
    ("free-busy-query", f"REPORT {_CALENDAR}", "calendar.free_busy"),
    ("get", f"GET {_OBJECT}", LIST),
    ("create or change", f"PUT {_OBJECT}", "calendar.create_event"),
    ("delete", f"DELETE {_OBJECT}", "calendar.delete_event"),
)


def endpoints() -> list[Endpoint]:
    return [Endpoint("CalDAV", *row) for row in _ENDPOINTS]


def answer(door: Door, request: Request) -> Response:
    if not request.is_authorized:
        challenge = {"WWW-Authenticate": 'Basic realm="worldsim"'}
        return DavError(401, "the password is this run's token, for any user").reply(challenge)
    try:
        require("caldav", "icalendar")
        if not door.has("calendar"):
            raise DavError(404, "this world has no calendar service")
        return _dispatch(Place.of(door, request, request.path))
    except Refusal as refusal:
        status = 400 if refusal.code == "invalid" else STATUSES.get(refusal.code, 400)
        return DavError(status, str(refusal)).reply(retry_headers(refusal))
    except BadInput as error:
        return DavError(501, str(error)).reply()
    except Malformed as error:
        return bad_data(str(error)).reply()
    except Unsupported as error:
        return DavError(403, str(error)).reply()
    except DavError as error:
        return error.reply()


def _dispatch(place: Place) -> Response:
    from worldsim.adapters.vendors.caldav import objects, properties, reports

    handlers = {
        "PROPFIND": properties.propfind,
        "PROPPATCH": properties.proppatch,
        "MKCALENDAR": properties.mkcalendar,
        "REPORT": reports.report,
        "GET": objects.get,
        "HEAD": objects.get,
        "PUT": objects.put,
        "DELETE": objects.delete,
    }
    method, allowed = place.request.method, {"Allow": ", ".join(["OPTIONS", *handlers])}
    if method == "OPTIONS":
        return Response(headers={"DAV": "1, 3, calendar-access", **allowed})
    if method not in handlers:
        return DavError(405, f"worldsim does not support {shorten(method)}").reply(allowed)
    return handlers[method](place)
