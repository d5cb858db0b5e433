"""PROPFIND, and the calendars' own properties: MKCALENDAR and PROPPATCH."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from email.utils import format_datetime
from xml.etree.ElementTree import Element

from starlette.responses import Response

from worldsim.adapters.vendors.caldav.dav import (
    APPLE,
    CAL,
    DAV,
    SERVER,
    DavError,
    expect,
    href,
    multistatus,
    node,
    read_xml,
    response,
    unsupported,
)
from worldsim.adapters.vendors.caldav.places import Place
from worldsim.adapters.vendors.caldav.writing import zone_lines
from worldsim.adapters.vendors.calendaring import Json, etag_of, name_of, own_calendars
from worldsim.errors import shorten
from worldsim.importing.ical_components import folded, parse
from worldsim.importing.ical_events import named_zone

# A function is called only for a client that names its property.
Value = str | list[Element] | Callable[[], str]
Properties = dict[str, Value]

ICALENDAR = "text/calendar; charset=utf-8"
REPORTS = ("calendar-query", "calendar-multiget", "free-busy-query")
_COMPONENTS = f"{CAL}supported-calendar-component-set"
_SETTABLE = {
    f"{DAV}displayname": "name",
    f"{CAL}calendar-description": "description",
    f"{CAL}calendar-timezone": "timezone",
    f"{APPLE}calendar-color": "color",
}
_DEPTHS = {"0": 0, "1": 1, "infinity": 3}


def described(place: Place, properties: Properties, asking: Element | None) -> Element:
    """The properties that a PROPFIND's or a REPORT's body asks for; by default, all."""
    asked = None if asking is None else asking.find(f"{DAV}prop")
    if asking is not None and asking.find(f"{DAV}propname") is not None:
        return response(place.href, {200: [node(tag) for tag in properties]})
    if asked is None:
        tags = [tag for tag, value in properties.items() if not callable(value)]
    else:
        tags = list(dict.fromkeys(each.tag for each in asked))
    found = [_element(tag, properties[tag]) for tag in tags if tag in properties]
    absent = [node(tag) for tag in tags if tag not in properties]
    return response(place.href, {200: found, 404: absent})


def _element(tag: str, value: Value) -> Element:
    if isinstance(value, list):
        return node(tag, *value)
    return node(tag, text=value if isinstance(value, str) else value())


def object_properties(events: list[Json]) -> Properties:
    updated = max(datetime.fromisoformat(event["updated"]) for event in events)
    return {
        f"{DAV}resourcetype": [],
        f"{DAV}getetag": etag_of(events),
        f"{DAV}getcontenttype": ICALENDAR,
        f"{DAV}getlastmodified": format_datetime(updated.astimezone(UTC), usegmt=True),
    }


def _collection_properties(place: Place, *types: str) -> Properties:
    principal = [href(place.at("principal").href)]
    privileges = [node(f"{DAV}privilege", node(DAV + name)) for name in ("read", "write")]
    return {
        f"{DAV}resourcetype": [node(tag) for tag in (f"{DAV}collection", *types)],
        f"{DAV}current-user-principal": principal,
        f"{DAV}owner": principal,
        f"{DAV}current-user-privilege-set": privileges,
        f"{CAL}calendar-home-set": [href(place.at("home").href)],
    }


def _principal_properties(place: Place, address: str) -> Properties:
    return _collection_properties(place, f"{DAV}principal") | {
        f"{DAV}displayname": name_of(place.door, address) or address,
        f"{DAV}principal-URL": [href(place.href)],
        f"{CAL}calendar-user-address-set": [href(f"mailto:{address}")],
        f"{CAL}calendar-user-type": "INDIVIDUAL",
    }


def _calendar_properties(place: Place, calendar: Json) -> Properties:
    year = datetime.fromisoformat(place.door.situation()["now"]).year
    reports = [node(f"{DAV}report", node(CAL + name)) for name in REPORTS]
    own: Properties = {tag: calendar[field] for tag, field in _SETTABLE.items() if calendar[field]}
    return {
        **_collection_properties(place, f"{CAL}calendar"),
        **own,
        f"{CAL}calendar-timezone": lambda: folded(zone_lines(calendar["timezone"], year)),
        _COMPONENTS: [node(f"{CAL}comp", name="VEVENT")],
        f"{DAV}supported-report-set": [node(f"{DAV}supported-report", each) for each in reports],
        f"{SERVER}getctag": lambda: etag_of(place.peek_objects()),
    }


def propfind(place: Place) -> Response:
    body, depth = place.request.body, place.request.headers.get("depth", "infinity").lower()
    asking = expect(read_xml(body), f"{DAV}propfind") if body.strip() else None
    if depth not in _DEPTHS:
        raise DavError(400, "Depth must be 0, 1 or infinity")
    listed = place.door.answer("calendar.list_calendars", {})["items"]
    found = _walk(place, {calendar["id"]: calendar for calendar in listed}, _DEPTHS[depth])
    return multistatus(described(each, properties, asking) for each, properties in found)


def _walk(
    place: Place, calendars: dict[str, Json], depth: int
) -> Iterator[tuple[Place, Properties]]:
    below: list[Place] = []
    if place.kind == "root":
        yield place, _collection_properties(place)
        below = [place.at("principal"), place.at("home")]
    elif place.kind == "principal":
        yield place, _principal_properties(place, place.door.persona["email"])
    elif place.kind == "home":
        yield place, _collection_properties(place)
        below = [place.at("calendar", calendar_id=id) for id in calendars]
    elif place.kind == "calendar":
        yield (
            place,
            _calendar_properties(place, calendars.get(place.calendar_id) or place.calendar()),
        )
        for name, events in place.peek_objects().items() if depth else ():
            yield place.at("object", name=name), object_properties(events)
    elif own := place.peek_objects().get(place.name):
        yield place, object_properties(own)
    else:
        raise DavError(404, "there is no such event")
    for each in below if depth else ():
        yield from _walk(each, calendars, depth - 1)


def _field(setting: Element) -> tuple[str, str]:
    field, text = _SETTABLE[setting.tag], setting.text or ""
    if field == "timezone" and text:
        zones = [each.text("TZID") for each in parse(text.strip().encode()).children]
        text = named_zone("".join(zones[:1])).key
    return field, text


def mkcalendar(place: Place) -> Response:
    if place.kind != "calendar":
        where = f"{CAL}calendar-collection-location-ok"
        raise DavError(403, f"a calendar goes right under {place.at('home').href}", where)
    if place.calendar_id in own_calendars(place.door):
        raise DavError(405, "this calendar exists", f"{DAV}resource-must-be-null")
    body, fields = place.request.body, {"id": place.calendar_id, "name": place.calendar_id}
    root = expect(read_xml(body), f"{CAL}mkcalendar") if body.strip() else node("")
    for setting in root.findall(f"{DAV}set/{DAV}prop/*"):
        if setting.tag in _SETTABLE:
            fields |= [_field(setting)] if setting.text else []
        elif setting.tag != _COMPONENTS:
            raise unsupported(f"the property {shorten(setting.tag)}")
        elif [each.get("name") for each in setting] != ["VEVENT"]:
            raise unsupported("a component but VEVENT", f"{CAL}supported-calendar-component")
    place.door.answer("calendar.create_calendar", fields)
    return Response(status_code=201)


def proppatch(place: Place) -> Response:
    root = expect(read_xml(place.request.body), f"{DAV}propertyupdate")
    settings = [
        setting if order.tag == f"{DAV}set" else node(setting.tag)
        for order in root
        for setting in order.findall(f"{DAV}prop/*")
    ]
    tags = list(dict.fromkeys(setting.tag for setting in settings))
    refused = [tag for tag in tags if place.kind != "calendar" or tag not in _SETTABLE]
    rest = [node(tag) for tag in tags if tag not in refused]
    if refused:
        return multistatus([response(place.href, {403: list(map(node, refused)), 424: rest})])
    fields = dict(map(_field, settings))
    place.door.answer("calendar.update_calendar", fields | {"id": place.calendar()["id"]})
    return multistatus([response(place.href, {200: rest})])
