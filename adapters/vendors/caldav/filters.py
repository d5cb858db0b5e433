"""A calendar-query's filter. The service applies its time range, and this the rest."""

from datetime import datetime
from string import ascii_lowercase, ascii_uppercase
from xml.etree.ElementTree import Element

from worldsim.adapters.vendors.caldav.dav import CAL, DavError, unsupported
from worldsim.adapters.vendors.calendaring import window_edge
from worldsim.errors import shorten
from worldsim.importing.ical import read_stamp
from worldsim.importing.ical_components import Component, Line

_COMPONENT, _PROPERTY, _PARAMETER = (f"{CAL}{kind}-filter" for kind in ("comp", "prop", "param"))
_RANGE, _TEXT, _UNDEFINED = f"{CAL}time-range", f"{CAL}text-match", f"{CAL}is-not-defined"
_INSIDE = {
    f"{CAL}filter": {_COMPONENT},
    _COMPONENT: {_COMPONENT, _PROPERTY, _RANGE, _UNDEFINED},
    _PROPERTY: {_PARAMETER, _TEXT, _UNDEFINED},
    _PARAMETER: {_TEXT, _UNDEFINED},
}
_ASCII_CASE = str.maketrans(ascii_uppercase, ascii_lowercase)
_COLLATIONS = {
    "i;octet": str,
    "i;ascii-casemap": lambda text: text.translate(_ASCII_CASE),
    "i;unicode-casemap": str.casefold,
}
_DEFAULT_COLLATION = "i;ascii-casemap"


def _invalid(message: str) -> DavError:
    return DavError(400, message, f"{CAL}valid-filter")


def read_window(element: Element) -> dict[str, str]:
    """The `start` and `end` of a time-range or an expand, of which it may lack one."""
    window: dict[str, str] = {}
    for edge in ("start", "end"):
        if edge in element.attrib:
            try:
                moment = read_stamp(element.attrib[edge])
            except ValueError:
                moment = None
            if not isinstance(moment, datetime) or moment.tzinfo is None:
                raise _invalid(f"{edge} must be a time in UTC, such as 20260302T080000Z")
            window[edge] = window_edge(moment)
    if not window or window.get("start", "0") >= window.get("end", "9"):
        raise _invalid("a range needs a start, an end, or a start before an end")
    return window


class Filter:
    def __init__(self, element: Element | None) -> None:
        if element is None or [_name(child) for child in element] != ["VCALENDAR"]:
            raise _invalid("a query needs a filter, with one comp-filter for VCALENDAR")
        for each in element.iter():
            _check(each)
        self._top = element[0]
        ranges = [(_name(each), found) for each in self._top for found in each.findall(_RANGE)]
        if len(ranges) > 1 or len(ranges) != len(list(element.iter(_RANGE))):
            raise unsupported("a time-range but one, on VEVENT", f"{CAL}supported-filter")
        self.window = read_window(ranges[0][1]) if ranges else {}

    def matches(self, calendar: Component) -> bool:
        return _has_component(self._top, [calendar])


def _name(element: Element) -> str:
    return element.get("name", "").upper()


def _check(element: Element) -> None:
    for child in element:
        if child.tag not in _INSIDE.get(element.tag, ()):
            what = f"{shorten(child.tag.removeprefix(CAL))} in {element.tag.removeprefix(CAL)}"
            raise unsupported(what, f"{CAL}supported-filter")
    if element.tag in (_COMPONENT, _PROPERTY, _PARAMETER) and not _name(element):
        raise _invalid("each filter needs a name")
    if (
        element.get("test", "allof") != "allof"
        or element.get("match-type", "contains") != "contains"
    ):
        raise unsupported("test and match-type in a filter", f"{CAL}supported-filter")
    if element.get("collation", _DEFAULT_COLLATION) not in _COLLATIONS:
        raise unsupported("this collation", f"{CAL}supported-collation")


def _has_component(test: Element, components: list[Component]) -> bool:
    named = [each for each in components if each.name == _name(test)]
    if test.find(_UNDEFINED) is not None:
        return not named
    return any(
        all(_has_component(inner, each.children) for inner in test.findall(_COMPONENT))
        and all(_has_property(inner, each.every(_name(inner))) for inner in test.findall(_PROPERTY))
        for each in named
    )


def _has_property(test: Element, lines: list[Line]) -> bool:
    if test.find(_UNDEFINED) is not None:
        return not lines
    return any(
        _has_text(test, line.value)
        and all(_has_parameter(inner, line) for inner in test.findall(_PARAMETER))
        for line in lines
    )


def _has_parameter(test: Element, line: Line) -> bool:
    value = line.parameters.get(_name(test))
    if test.find(_UNDEFINED) is not None:
        return value is None
    return value is not None and _has_text(test, value)


def _has_text(test: Element, value: str) -> bool:
    for match in test.findall(_TEXT):
        fold = _COLLATIONS[match.get("collation", _DEFAULT_COLLATION)]
        if (fold(match.text or "") in fold(value)) == (match.get("negate-condition") == "yes"):
            return False
    return True
