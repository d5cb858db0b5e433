"""GET, PUT and DELETE."""

from starlette.responses import Response

from worldsim.adapters.vendors.caldav.dav import CAL, DavError, unsupported
from worldsim.adapters.vendors.caldav.places import LIST, Place
from worldsim.adapters.vendors.caldav.properties import ICALENDAR
from worldsim.adapters.vendors.caldav.reading import arguments, events_of
from worldsim.adapters.vendors.caldav.writing import calendar_lines
from worldsim.adapters.vendors.calendaring import Json, etag_of, has_etag, own_calendars
from worldsim.errors import Refusal
from worldsim.importing.ical_components import folded, parse
from worldsim.importing.ical_events import is_cancelled

_UID_CONFLICT = f"{CAL}no-uid-conflict"


def _needs(place: Place, *kinds: str) -> None:
    if place.kind not in kinds:
        raise DavError(405, f"{place.request.method} is for {' and '.join(kinds)} resources")


def get(place: Place) -> Response:
    """A calendar gives all its events as one file."""
    _needs(place, "calendar", "object")
    events = place.door.answer(LIST, place.listing())["items"]
    if place.kind == "object" and not events:
        raise DavError(404, "there is no such event")
    headers = {"ETag": etag_of(events)}
    if has_etag(place.request.headers.get("if-none-match", ""), headers["ETag"]):
        return Response(None, 304, headers)
    return Response(folded(calendar_lines(place.door, events)), 200, headers, ICALENDAR)


def _stored(place: Place) -> list[Json]:
    """What the object holds, if the request's conditions are met."""
    stored, headers = place.peek_objects().get(place.name, []), place.request.headers

    def is_named(header: str) -> bool:
        return bool(stored) and has_etag(headers.get(header, ""), etag_of(stored))

    if is_named("if-none-match") or ("if-match" in headers and not is_named("if-match")):
        raise DavError(412, "the event is not as If-Match or If-None-Match requires")
    if len(stored) > 1 and "series" in stored[0]:
        raise unsupported("changing several invitations to single occurrences at once")
    return stored


def put(place: Place) -> Response:
    _needs(place, "object")
    calendar = own_calendars(place.door).get(place.calendar_id)
    if calendar is None:
        raise DavError(409, "there is no such calendar")
    stored, events = _stored(place), events_of(parse(place.request.body))
    uid, is_instance = events[0].text("UID"), bool(events[0].line("RECURRENCE-ID"))
    if stored and stored[0]["uid"] != uid:
        raise DavError(409, "the event here has another UID", _UID_CONFLICT)
    if is_instance != bool(stored and "series" in stored[0]):
        raise unsupported("an occurrence without its series; send the whole object")
    if is_cancelled(events[0]):
        if not stored:
            raise unsupported("creating an event that is cancelled")
        return _delete_event(place, stored)
    args = arguments(events, calendar, stored)
    if stored:
        args["id"] = stored[0]["id"]
    else:
        args["event"] |= {"calendar": calendar["id"], "uid": uid}
        args["file"] = place.name
    try:
        place.door.answer("calendar.put_event", args)
    except Refusal as refusal:
        if refusal.code == "conflict":
            raise DavError(409, refusal.message, _UID_CONFLICT) from None
        raise
    saved = None if place.door.closed.is_set() else place.peek_objects().get(place.name)
    return Response(None, 204 if stored else 201, {"ETag": etag_of(saved)} if saved else {})


def delete(place: Place) -> Response:
    _needs(place, "calendar", "object")
    if place.kind == "object":
        return _delete_event(place, _stored(place))
    place.door.answer("calendar.delete_calendar", {"id": place.calendar()["id"]})
    return Response(status_code=204)


def _delete_event(place: Place, stored: list[Json]) -> Response:
    if not stored:
        raise DavError(404, "there is no such event")
    place.door.answer("calendar.delete_event", {"id": stored[0]["id"]})
    return Response(status_code=204)
