"""REPORT: calendar-query, calendar-multiget and free-busy-query."""

from collections.abc import Iterator
from urllib.parse import urljoin, urlsplit
from xml.etree.ElementTree import Element

from starlette.responses import Response

from worldsim.adapters.vendors.caldav.dav import (
    CAL,
    DAV,
    DavError,
    missing,
    multistatus,
    read_xml,
    unsupported,
)
from worldsim.adapters.vendors.caldav.filters import Filter, read_window
from worldsim.adapters.vendors.caldav.places import LIST, Objects, Place, objects_of
from worldsim.adapters.vendors.caldav.properties import ICALENDAR, described, object_properties
from worldsim.adapters.vendors.caldav.writing import calendar_lines, free_busy_lines
from worldsim.errors import shorten
from worldsim.importing.ical_components import folded, tree_of

MOST_EXPANDED = 10_000
_DATA = f"{CAL}calendar-data"


def report(place: Place) -> Response:
    root = read_xml(place.request.body)
    handler = _REPORTS.get(root.tag)
    if handler is None or place.kind not in ("calendar", "object"):
        raise unsupported(f"the report {shorten(root.tag)} here", f"{DAV}supported-report")
    return handler(place, root)


def _query(place: Place, root: Element) -> Response:
    if root.find(f"{CAL}timezone") is not None:
        raise unsupported("a timezone in a query; dates are in the scenario's zone")
    wanted = Filter(root.find(f"{CAL}filter"))
    found = {
        name: events
        for name, events in place.peek_objects(wanted.window).items()
        if wanted.matches(tree_of(calendar_lines(place.door, events)))
    }
    return multistatus(_responses(place, root, found, wanted.window))


def _multiget(place: Place, root: Element) -> Response:
    paths = [(each.text or "").strip() for each in root.findall(f"{DAV}href")]
    names = {path: _name_in(place, path) for path in paths}
    select = {"whole": True, "files": list(filter(None, names.values()))}
    found = objects_of(place.door.peek(LIST, place.listing() | {"select": select}))
    absent = [missing(path) for path, name in names.items() if name not in found]
    return multistatus([*_responses(place, root, found, {}), *absent])


def _name_in(calendar: Place, address: str) -> str:
    """The name of the object at an address, or nothing if that is not in this calendar."""
    try:
        path = urlsplit(urljoin(calendar.href, address)).path.removeprefix(calendar.root)
        place = Place.of(calendar.door, calendar.request, path)
    except (DavError, ValueError):
        return ""
    return place.name if place.calendar_id == calendar.calendar_id else ""


def _responses(
    place: Place, root: Element, found: Objects, window: dict[str, str]
) -> Iterator[Element]:
    """The logged call is shown the events only if the client asks for their data."""
    data = root.find(f"{DAV}prop/{_DATA}")
    expansion = None if data is None else _expansion(data)
    form = {"expand": True, "limit": MOST_EXPANDED} if expansion else {"whole": True}
    select = {"files": [] if data is None else list(found), **form}
    listed = place.door.answer(LIST, place.listing() | (expansion or window) | {"select": select})
    if listed["next"]:
        message = f"a report expands at most {MOST_EXPANDED:,} occurrences"
        raise DavError(507, message, f"{DAV}number-of-matches-within-limits")
    shown = objects_of(listed)
    for name, events in found.items():
        properties = object_properties(events)
        if data is not None:
            lines = calendar_lines(place.door, shown.get(name, []), bool(expansion))
            properties[_DATA] = folded(lines)
        yield described(place.at("object", name=name), properties, root)


def _expansion(data: Element) -> dict[str, str] | None:
    if data.get("content-type", "text/calendar") != "text/calendar":
        raise unsupported("calendar-data but text/calendar", f"{CAL}supported-calendar-data")
    for child in data:
        if child.tag != f"{CAL}expand":
            raise unsupported(f"{shorten(child.tag.removeprefix(CAL))} in calendar-data")
    return _closed_window(data[0]) if len(data) else None


def _closed_window(element: Element | None) -> dict[str, str]:
    window = {} if element is None else read_window(element)
    if len(window) != 2:
        raise DavError(400, "this range needs a start and an end")
    return window


def _free_busy(place: Place, root: Element) -> Response:
    window, id = _closed_window(root.find(f"{CAL}time-range")), place.calendar()["id"]
    busy = place.door.answer("calendar.free_busy", {"calendars": [id], **window})["busy"][id]
    lines = free_busy_lines(window["start"], window["end"], busy)
    return Response(folded(lines), media_type=ICALENDAR)


_REPORTS = {
    f"{CAL}calendar-query": _query,
    f"{CAL}calendar-multiget": _multiget,
    f"{CAL}free-busy-query": _free_busy,
}
