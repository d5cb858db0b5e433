"""WebDAV's XML: reading a request's body, and writing errors and multi-status answers."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import NoReturn
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser, tostring

from starlette.responses import Response

from worldsim.importing.ical import UNWRITABLE

DAV = "{DAV:}"
CAL = "{urn:ietf:params:xml:ns:caldav}"
APPLE = "{http://apple.com/ns/ical/}"
SERVER = "{http://calendarserver.org/ns/}"


class DavError(Exception):
    """`condition` is the tag of the precondition that failed."""

    def __init__(self, status: int, message: str, condition: str = "") -> None:
        super().__init__(message)
        self.status = status
        self.condition = condition

    def reply(self, headers: dict[str, str] | None = None) -> Response:
        error = node(f"{DAV}error", *([node(self.condition)] if self.condition else []))
        error.append(node(f"{DAV}responsedescription", text=str(self)))
        return _xml_reply(error, self.status, headers)


def unsupported(what: str, condition: str = "") -> DavError:
    return DavError(403, f"worldsim does not support {what}", condition)


def bad_data(message: str) -> DavError:
    return DavError(400, f"the iCalendar data is not valid: {message}", f"{CAL}valid-calendar-data")


class _WithoutDoctype(TreeBuilder):
    def doctype(self, name: str, pubid: str | None, system: str | None) -> NoReturn:
        raise DavError(400, "the body must not have a DOCTYPE")


def read_xml(body: bytes) -> Element:
    parser = XMLParser(target=_WithoutDoctype())
    try:
        parser.feed(body)
        root: Element = parser.close()
    except (ParseError, LookupError, ValueError) as error:
        raise DavError(400, f"the body is not XML: {error}") from None
    return root


def expect(root: Element, tag: str) -> Element:
    if root.tag != tag:
        raise DavError(400, f"the body must be a {tag}")
    return root


def node(tag: str, /, *children: Element, text: str = "", **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.text = UNWRITABLE.sub("\ufffd", text)
    element.extend(children)
    return element


def href(path: str) -> Element:
    return node(f"{DAV}href", text=path)


def _status(code: int) -> Element:
    return node(f"{DAV}status", text=f"HTTP/1.1 {code} {HTTPStatus(code).phrase}")


def response(path: str, by_status: dict[int, list[Element]]) -> Element:
    groups = {code: properties for code, properties in by_status.items() if properties}
    stats = (
        node(f"{DAV}propstat", node(f"{DAV}prop", *properties), _status(code))
        for code, properties in (groups or {200: []}).items()
    )
    return node(f"{DAV}response", href(path), *stats)


def missing(path: str) -> Element:
    return node(f"{DAV}response", href(path), _status(404))


def multistatus(responses: Iterable[Element]) -> Response:
    return _xml_reply(node(f"{DAV}multistatus", *responses), 207)


def _xml_reply(root: Element, status: int, headers: dict[str, str] | None = None) -> Response:
    body = tostring(root, "utf-8", xml_declaration=True)
    return Response(body, status, headers, "application/xml; charset=utf-8")
