"""How cells, rows and columns look, to and from openpyxl's objects."""

from typing import Any

from openpyxl.styles import Alignment, Border, Font, PatternFill, Side

from worldsim.services.sheets.grid import NUMBER_FORMAT, Style
from worldsim.services.sheets.ranges import Dimension

_SIDES = ("top", "bottom", "left", "right")
_BORDERS = {
    "dotted": "dotted",
    "dashed": "dashed",
    "solid": "thin",
    "solid_medium": "medium",
    "solid_thick": "thick",
    "double": "double",
}
_VERTICAL = {"top": "top", "middle": "center", "bottom": "bottom"}
_FONT, _FONT_SIZE = "Calibri", 11  # A workbook's defaults.
# The name of a line's size, and the pixels in one of its units: a point, or a digit's width.
_SIZES: dict[Dimension, tuple[str, float]] = {"rows": ("height", 4 / 3), "columns": ("width", 7)}


def _ours(names: dict[str, str], theirs: str | None) -> str | None:
    return next((name for name, each in names.items() if each == theirs), None)


def color_of(color: Any) -> str | None:
    """None for one of a theme or a palette."""
    return f"#{color.rgb[-6:].lower()}" if color is not None and color.type == "rgb" else None


def argb(code: object) -> str | None:
    return f"FF{str(code)[1:].upper()}" if code else None


def style_of(cell: Any) -> Style:
    font, alignment = cell.font, cell.alignment
    style = {
        NUMBER_FORMAT: cell.number_format != "General" and cell.number_format,
        "background": getattr(cell.fill, "patternType", "") == "solid"
        and color_of(cell.fill.fgColor),
        "align": alignment.horizontal in ("left", "center", "right") and alignment.horizontal,
        "vertical_align": _ours(_VERTICAL, alignment.vertical),
        "wrap": alignment.wrap_text and "wrap",
        "bold": font.bold,
        "italic": font.italic,
        "underline": bool(font.underline),
        "strikethrough": font.strike,
        "font": font.name != _FONT and font.name,
        "font_size": font.size not in (None, _FONT_SIZE) and round(font.size),
        "color": color_of(font.color),
    }
    for name in _SIDES:
        if (side := getattr(cell.border, name)) is not None and side.style:
            style[f"{name}_border"] = _ours(_BORDERS, side.style) or "solid"
            style[f"{name}_border_color"] = color_of(side.color)
    return {name: value for name, value in style.items() if value}


def set_style(cell: Any, style: Style) -> None:
    cell.font = Font(
        name=style.get("font", _FONT),
        size=style.get("font_size", _FONT_SIZE),
        bold=style.get("bold"),
        italic=style.get("italic"),
        underline="single" if style.get("underline") else None,
        strike=style.get("strikethrough"),
        color=argb(style.get("color")),
    )
    cell.alignment = Alignment(
        horizontal=style.get("align"),
        vertical=_VERTICAL.get(str(style.get("vertical_align"))),
        wrap_text=style.get("wrap") in ("wrap", "legacy_wrap") or None,
    )
    if "background" in style:
        cell.fill = PatternFill("solid", argb(style["background"]))
    sides = {
        name: Side(_BORDERS[kind], argb(style.get(f"{name}_border_color")))
        for name in _SIDES
        if (kind := str(style.get(f"{name}_border"))) in _BORDERS
    }
    cell.border = Border(**sides)


def line_style(dimension: Dimension, line: Any) -> Style:
    name, pixels = _SIZES[dimension]
    style = {"size": round((getattr(line, name) or 0) * pixels), "hidden": line.hidden}
    return {name: value for name, value in style.items() if value}


def set_line_style(dimension: Dimension, line: Any, style: Style) -> None:
    name, pixels = _SIZES[dimension]
    line.hidden = bool(style.get("hidden"))
    if "size" in style:
        setattr(line, name, float(style["size"]) / pixels)
