"""Google's styles, to and from the service's."""

import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NamedTuple, get_args

import msgspec

from worldsim.adapters.vendors.google.api import only, read_as
from worldsim.adapters.vendors.google.errors import invalid, unsupported
from worldsim.errors import shorten
from worldsim.services.docs.records import Named

Json = dict[str, Any]

_CHANNELS = ("red", "green", "blue")
_Fraction = Annotated[float, msgspec.Meta(ge=0, le=1)]


class _Dimension(msgspec.Struct, forbid_unknown_fields=True):
    magnitude: float = 0
    unit: Literal["PT"] = "PT"


class Property(NamedTuple):
    """One of Google's, with the service's name for it."""

    name: str
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value


def _flag(name: str) -> Property:
    return Property(name, lambda value: read_as(value, bool))


def _points(name: str) -> Property:
    return Property(
        name,
        lambda value: read_as(value, _Dimension).magnitude,
        lambda points: {"magnitude": points, "unit": "PT"},
    )


def _choice(name: str, plain: str, *choices: str) -> Property:
    def read(value: Any) -> str | None:
        known = [plain, *map(str.upper, choices)]
        if value not in known:
            raise invalid(f"expected one of {', '.join(filter(None, known))}")
        return None if value == plain else str(value).lower()

    return Property(name, read, str.upper)


def _read_colour(value: Any) -> str | None:
    colour = only(value, ["color"], "a colour").get("color")
    if colour is None:
        return None
    rgb = only(only(colour, ["rgbColor"], "a colour").get("rgbColor", {}), _CHANNELS, "rgbColor")
    parts = read_as(rgb, dict[str, _Fraction])
    return "#" + bytes(round(parts.get(name, 0) * 255) for name in _CHANNELS).hex()


def _write_colour(colour: str) -> Json:
    parts = zip(_CHANNELS, bytes.fromhex(colour[1:]), strict=True)
    return {"color": {"rgbColor": {name: round(part / 255, 7) for name, part in parts if part}}}


def _read_link(value: Any) -> Any:
    return only(value, ["url"], "a link").get("url")


def _read_font(value: Any) -> Any:
    if not only(value, ["fontFamily", "weight"], "a font").get("fontFamily"):
        raise invalid("a weightedFontFamily needs a fontFamily")
    return value["fontFamily"]


_FONT = "weightedFontFamily"
_USUAL_WEIGHT = 400

TEXT = {
    "bold": _flag("bold"),
    "italic": _flag("italic"),
    "underline": _flag("underline"),
    "strikethrough": _flag("strikethrough"),
    "smallCaps": _flag("small_caps"),
    "baselineOffset": _choice("baseline", "NONE", "superscript", "subscript"),
    "link": Property("link", _read_link, lambda url: {"url": url}),
    "foregroundColor": Property("colour", _read_colour, _write_colour),
    "backgroundColor": Property("background", _read_colour, _write_colour),
    "fontSize": _points("size"),
    _FONT: Property("font", _read_font, lambda font: {"fontFamily": font}),
}
PARAGRAPH = {
    "namedStyleType": _choice("named", "NORMAL_TEXT", *get_args(Named)),
    "alignment": _choice("alignment", "", "start", "center", "end", "justified"),
    "direction": _choice("direction", "LEFT_TO_RIGHT", "right_to_left"),
    "lineSpacing": Property("line_spacing", lambda value: read_as(value, float)),
    "spaceAbove": _points("space_above"),
    "spaceBelow": _points("space_below"),
    "indentStart": _points("indent_start"),
    "indentEnd": _points("indent_end"),
    "indentFirstLine": _points("indent_first_line"),
    "keepLinesTogether": _flag("keep_lines_together"),
    "keepWithNext": _flag("keep_with_next"),
    "pageBreakBefore": _flag("page_break_before"),
}


def read_style(style: Json, fields: str, properties: dict[str, Property]) -> Json:
    """The changes that the mask `fields` picks. One that the style leaves out is taken off."""
    only(style, properties, "the style")
    if not fields.strip():
        raise invalid("at least one field must be listed in 'fields'")
    paths = [re.sub(r"_(.)", lambda it: it[1].upper(), path.strip()) for path in fields.split(",")]
    changes = {}
    for name in properties if "*" in paths else (path.partition(".")[0] for path in paths):
        if name not in properties:
            raise unsupported(f"the style {shorten(name)!r} in 'fields'")
        value = style.get(name)
        changes[properties[name].name] = None if value is None else properties[name].read(value)
        if name == _FONT:
            changes["weight"] = value and value.get("weight")
    return changes


def write_style(style: Mapping[str, Any], properties: dict[str, Property]) -> Json:
    written = {
        name: each.write(style[each.name])
        for name, each in properties.items()
        if each.name in style
    }
    if _FONT in written:
        written[_FONT]["weight"] = style.get("weight", _USUAL_WEIGHT)
    return written
