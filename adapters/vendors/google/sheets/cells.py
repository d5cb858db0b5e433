"""CellData, to and from the service's values and flat styles."""

import re
from typing import Any

from worldsim.adapters.vendors.google.api import read_as
from worldsim.adapters.vendors.google.errors import invalid
from worldsim.adapters.vendors.google.sheets.common import (
    Json,
    flag,
    flattened,
    given,
    listed,
    meaning,
    nested,
    text,
)
from worldsim.services.sheets.cells import PLAIN_TEXT, is_date
from worldsim.services.sheets.grid import NUMBER_FORMAT

_FORMAT = "userEnteredFormat"
_SIDES = ("top", "bottom", "left", "right")
_BORDERS = ("NONE", "DOTTED", "DASHED", "SOLID", "SOLID_MEDIUM", "SOLID_THICK", "DOUBLE")
_CHANNELS = ("red", "green", "blue")
_COLOR, _COLOR_STYLE, _NUMBER = "color", "color style", "number"
# Each field of a CellFormat: its name in a style, and its type, its choices or its kind.
_STYLES: dict[str, tuple[str, Any]] = {
    "numberFormat": (NUMBER_FORMAT, _NUMBER),
    "backgroundColor": ("background", _COLOR),
    "backgroundColorStyle": ("background", _COLOR_STYLE),
    "horizontalAlignment": ("align", ("LEFT", "CENTER", "RIGHT")),
    "verticalAlignment": ("vertical_align", ("TOP", "MIDDLE", "BOTTOM")),
    "wrapStrategy": ("wrap", ("OVERFLOW_CELL", "LEGACY_WRAP", "CLIP", "WRAP")),
    "textFormat.bold": ("bold", bool),
    "textFormat.italic": ("italic", bool),
    "textFormat.underline": ("underline", bool),
    "textFormat.strikethrough": ("strikethrough", bool),
    "textFormat.fontFamily": ("font", str),
    "textFormat.fontSize": ("font_size", int),
    "textFormat.foregroundColor": ("color", _COLOR),
    "textFormat.foregroundColorStyle": ("color", _COLOR_STYLE),
    **{f"borders.{side}.style": (f"{side}_border", _BORDERS) for side in _SIDES},
    **{f"borders.{side}.width": (f"{side}_border_width", int) for side in _SIDES},
    **{f"borders.{side}.color": (f"{side}_border_color", _COLOR) for side in _SIDES},
    **{f"borders.{side}.colorStyle": (f"{side}_border_color", _COLOR_STYLE) for side in _SIDES},
}
PATHS = ["userEnteredValue", "note", *(f"{_FORMAT}.{path}" for path in _STYLES)]
_DEFAULT_PATTERNS = {
    "NUMBER": "#,##0.00",
    "TEXT": PLAIN_TEXT,
    "PERCENT": "0.00%",
    "CURRENCY": '"$"#,##0.00',
    "DATE": "M/d/yyyy",
    "TIME": "h:mm:ss AM/PM",
    "DATE_TIME": "M/d/yyyy H:mm:ss",
}
_ERROR_TYPES = {
    "#DIV/0!": "DIVIDE_BY_ZERO",
    "#ERROR!": "ERROR",
    "#N/A": "N_A",
    "#NAME?": "NAME",
    "#NULL!": "NULL_VALUE",
    "#NUM!": "NUM",
    "#REF!": "REF",
    "#VALUE!": "VALUE",
}


def read_color(value: Any) -> str:
    fields = given(value, "a color", *_CHANNELS, "alpha")  # Sheets too takes no notice of alpha.
    levels = [read_as(fields.get(name, 0), float) for name in _CHANNELS]
    if not all(0 <= level <= 1 for level in levels):
        raise invalid("Each part of a color is from 0 to 1")
    return "#" + "".join(f"{round(level * 255):02x}" for level in levels)


def read_color_style(value: Any) -> str | None:
    fields = given(value, "a color style", "rgbColor")
    return read_color(fields["rgbColor"]) if fields else None


def color(code: str) -> Json:
    levels = zip(_CHANNELS, bytes.fromhex(code[1:]), strict=True)
    return {name: round(level / 255, 8) for name, level in levels if level}


def _read_style(path: str, value: Any, kind: Any) -> Any:
    if kind == _COLOR:
        return read_color(value)
    if kind == _COLOR_STYLE:
        return read_color_style(value)
    if kind == _NUMBER:
        fields = given(value, path, "type", "pattern")
        default = meaning(fields, "type", _DEFAULT_PATTERNS)
        return (text(fields, "pattern") or default) if fields else None
    if isinstance(kind, tuple):
        return meaning({path: value}, path, {each: each.lower() for each in kind})
    return read_as(value, kind)


def _read_value(value: Any) -> Json:
    kinds = ("stringValue", "numberValue", "boolValue", "formulaValue")
    fields = given(value, "userEnteredValue", *kinds)
    if len(fields) > 1:
        raise invalid(f"userEnteredValue takes only one of {', '.join(kinds)}")
    if "formulaValue" in fields:
        if not text(fields, "formulaValue").startswith("="):
            raise invalid("A formulaValue begins with =")
        return {"formula": fields["formulaValue"]}
    if "numberValue" in fields:
        return {"value": read_as(fields["numberValue"], float)}
    if "boolValue" in fields:
        return {"value": flag(fields, "boolValue")}
    return {"value": text(fields, "stringValue")}


def read_cell(value: Any, paths: list[str]) -> Json:
    """A patch that sets the fields on these paths, and clears those of them that are not given."""
    flat = flattened(value, PATHS, "a cell")
    patch: Json = {}
    if "userEnteredValue" in paths:
        patch |= _read_value(flat.get("userEnteredValue"))
    if "note" in paths:
        patch["note"] = text(flat, "note")
    style: Json = {}
    for path, (name, kind) in _STYLES.items():
        if (full := f"{_FORMAT}.{path}") in paths:
            style[name] = _read_style(path, flat[full], kind) if full in flat else style.get(name)
    return patch | {"style": style} if style else patch


def read_rows(rows: list[Any], paths: list[str]) -> list[list[Json]]:
    cells = (listed(given(row, "a row", "values"), "values") for row in rows)
    return [[read_cell(cell, paths) for cell in row] for row in cells]


def _number_format(pattern: str) -> Json:
    if is_date(pattern):
        parts = {"DATE": "[dy]", "TIME": "[hs]"}
        kind = "_".join(name for name, marks in parts.items() if re.search(marks, pattern, re.I))
    else:
        marks = {"TEXT": "^@$", "PERCENT": "%", "CURRENCY": "[$€£¥]", "NUMBER": ""}
        kind = next(name for name, mark in marks.items() if re.search(mark, pattern))
    return {"type": kind or "DATE", "pattern": pattern}


def _cell_format(style: Json) -> Json:
    flat = {}
    for path, (name, kind) in _STYLES.items():
        if name not in style:
            continue
        value = style[name]
        if kind in (_COLOR, _COLOR_STYLE):
            value = color(value) if kind == _COLOR else {"rgbColor": color(value)}
        elif kind == _NUMBER:
            value = _number_format(value)
        flat[path] = value.upper() if isinstance(kind, tuple) else value
    return nested(flat)


def cell_data(cell: Json) -> Json:
    data: Json = {}
    style = cell.get("style", {})
    if "value" in cell:
        value = cell["value"]
        kind = {bool: "boolValue", str: "stringValue"}.get(type(value), "numberValue")
        data = {"effectiveValue": {kind: value}, "formattedValue": cell.get("text", "")}
        if cell.get("is_error"):
            data["effectiveValue"] = {"errorValue": {"type": _ERROR_TYPES[value]}}
        if "formula" in cell:
            data["userEnteredValue"] = {"formulaValue": cell["formula"]}
        elif not cell.get("is_spilled"):
            data["userEnteredValue"] = {kind: value}
    if style:
        data[_FORMAT] = _cell_format(style)
    if effective := style | ({NUMBER_FORMAT: cell["pattern"]} if "pattern" in cell else {}):
        data["effectiveFormat"] = _cell_format(effective)
    return data | ({"note": cell["note"]} if "note" in cell else {})
