"""SheetProperties, to and from the service's tabs."""

from typing import Any

from worldsim.adapters.vendors.google.api import read_as
from worldsim.adapters.vendors.google.sheets.cells import color, read_color, read_color_style
from worldsim.adapters.vendors.google.sheets.common import Json, flattened, meaning, nested

# Each field's name in the service, and the value that it has when it is left out.
_PROPERTIES: dict[str, tuple[str, Any]] = {
    "title": ("title", ""),
    "index": ("position", 0),
    "hidden": ("hidden", False),
    "gridProperties.rowCount": ("rows", 0),
    "gridProperties.columnCount": ("columns", 0),
    "gridProperties.frozenRowCount": ("frozen_rows", 0),
    "gridProperties.frozenColumnCount": ("frozen_columns", 0),
    "gridProperties.hideGridlines": ("hide_gridlines", False),
}
PATHS = [*_PROPERTIES, "tabColor", "tabColorStyle", "sheetId", "sheetType"]


def flat_properties(value: Any) -> Json:
    flat = flattened(value, PATHS, "a sheet's properties")
    meaning(flat, "sheetType", {"GRID": None})
    return flat


def read_properties(flat: Json, paths: list[str]) -> Json:
    fields = {
        name: read_as(flat.get(path, empty), type(empty))
        for path, (name, empty) in _PROPERTIES.items()
        if path in paths
    }
    if "tabColor" in paths:
        fields["color"] = read_color(flat["tabColor"]) if "tabColor" in flat else ""
    if "tabColorStyle" in paths:
        fields["color"] = read_color_style(flat.get("tabColorStyle")) or fields.get("color", "")
    return fields


def add_tab(properties: Any) -> Json:
    flat = flat_properties(properties)
    number = {"number": read_as(flat["sheetId"], int)} if "sheetId" in flat else {}
    return {"op": "add_tab", **read_properties(flat, list(flat)), **number}


def sheet_properties(tab: Json) -> Json:
    flat = {path: tab[name] for path, (name, _) in _PROPERTIES.items() if tab[name]}
    flat |= {"sheetId": tab["number"], "index": tab["position"], "sheetType": "GRID"}
    if tab["color"]:
        flat |= {"tabColor": color(tab["color"]), "tabColorStyle.rgbColor": color(tab["color"])}
    return nested(flat)
