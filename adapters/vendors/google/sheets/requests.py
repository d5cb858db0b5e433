"""The requests of `spreadsheets.batchUpdate`, each as one of the service's edits."""

from collections.abc import Callable
from typing import Any

from worldsim.adapters.vendors.google.errors import invalid, unsupported
from worldsim.adapters.vendors.google.sheets import cells, tabs
from worldsim.adapters.vendors.google.sheets.common import (
    Json,
    flag,
    given,
    listed,
    mask_of,
    meaning,
    read_range,
    selected,
    text,
    whole,
)

_Reader = Callable[[Json], Json]
_READERS: dict[str, tuple[tuple[str, ...], _Reader]] = {}
_DIMENSIONS = {"ROWS": "rows", "COLUMNS": "columns"}
_COUNTS = {
    "valuesChanged": "values",
    "formulasChanged": "formulas",
    "rowsChanged": "rows",
    "sheetsChanged": "tabs",
    "occurrencesChanged": "occurrences",
}


def read_request(request: Any) -> Json:
    kinds = given(request, "a request", *_READERS)
    if len(kinds) != 1:
        raise invalid("Each request must be of exactly one kind")
    [(name, body)] = kinds.items()
    known, reader = _READERS[name]
    return reader(given(body, name, *known))


def reply_to(edit: Json, reply: Any) -> Json:
    if edit["op"] == "replace":
        return {"findReplace": {name: reply[key] for name, key in _COUNTS.items() if reply[key]}}
    name = {"add_tab": "addSheet", "duplicate_tab": "duplicateSheet"}.get(edit["op"])
    return {name: {"properties": tabs.sheet_properties(reply)}} if name else {}


def _request(name: str, *known: str) -> Callable[[_Reader], _Reader]:
    def declare(reader: _Reader) -> _Reader:
        _READERS[name] = known, reader
        return reader

    return declare


@_request("updateSpreadsheetProperties", "properties", "fields")
def _rename(body: Json) -> Json:
    selected(mask_of(body), ["title"])
    properties = given(body.get("properties"), "properties", "title")
    return {"op": "rename", "title": text(properties, "title")}


@_request("addSheet", "properties")
def _add_sheet(body: Json) -> Json:
    return tabs.add_tab(body.get("properties"))


@_request("updateSheetProperties", "properties", "fields")
def _update_sheet(body: Json) -> Json:
    flat = tabs.flat_properties(body.get("properties"))
    fields = tabs.read_properties(flat, selected(mask_of(body), tabs.PATHS))
    return {"op": "update_tab", "tab": whole(flat, "sheetId"), **fields}


@_request("deleteSheet", "sheetId")
def _delete_sheet(body: Json) -> Json:
    return {"op": "delete_tab", "tab": whole(body, "sheetId")}


@_request("duplicateSheet", "sourceSheetId", "insertSheetIndex", "newSheetId", "newSheetName")
def _duplicate_sheet(body: Json) -> Json:
    return {
        "op": "duplicate_tab",
        "tab": whole(body, "sourceSheetId"),
        "position": whole(body, "insertSheetIndex"),
        "number": whole(body, "newSheetId") if "newSheetId" in body else None,
        "title": text(body, "newSheetName") or None,
    }


def _dimension(fields: Json) -> str:
    if "dimension" not in fields:
        raise invalid("No dimension specified")
    return meaning(fields, "dimension", _DIMENSIONS)


def _lines(value: Any) -> Json:
    fields = given(value, "a range", "sheetId", "dimension", "startIndex", "endIndex")
    return {
        "tab": whole(fields, "sheetId"),
        "dimension": _dimension(fields),
        "start": whole(fields, "startIndex"),
        "end": whole(fields, "endIndex") if "endIndex" in fields else None,
    }


@_request("insertDimension", "range", "inheritFromBefore")
def _insert(body: Json) -> Json:
    lines = _lines(body.get("range"))
    count = (lines.pop("end") or 0) - lines["start"]
    if count < 1:
        raise invalid("insertDimension needs an endIndex that is after its startIndex")
    return {"op": "insert", **lines, "count": count, "like_before": flag(body, "inheritFromBefore")}


@_request("appendDimension", "sheetId", "dimension", "length")
def _append_lines(body: Json) -> Json:
    lines = {"tab": whole(body, "sheetId"), "dimension": _dimension(body)}
    return {"op": "insert", **lines, "count": whole(body, "length"), "like_before": True}


@_request("deleteDimension", "range")
def _remove(body: Json) -> Json:
    return {"op": "remove", **_lines(body.get("range"))}


@_request("updateDimensionProperties", "range", "properties", "fields")
def _style_lines(body: Json) -> Json:
    paths = selected(mask_of(body), ["pixelSize", "hiddenByUser"])
    properties = given(body.get("properties"), "properties", "pixelSize", "hiddenByUser")
    style: Json = {}
    if "pixelSize" in paths:
        style["size"] = whole(properties, "pixelSize") or None
    if "hiddenByUser" in paths:
        style["hidden"] = flag(properties, "hiddenByUser") or None
    return {"op": "style_lines", **_lines(body.get("range")), "style": style}


@_request("autoResizeDimensions", "dimensions")
def _fit_lines(body: Json) -> Json:
    return {"op": "style_lines", **_lines(body.get("dimensions")), "style": {"size": None}}


@_request("updateCells", "start", "range", "rows", "fields")
def _update_cells(body: Json) -> Json:
    paths = selected(mask_of(body), cells.PATHS)
    edit = {"op": "set_cells", "rows": cells.read_rows(listed(body, "rows"), paths)}
    if ("start" in body) == ("range" in body):
        raise invalid("updateCells takes either start or range")
    if "range" in body:
        return edit | {"range": read_range(body["range"]), "rest": cells.read_cell({}, paths)}
    start = given(body["start"], "start", "sheetId", "rowIndex", "columnIndex")
    corner = {"top": whole(start, "rowIndex"), "left": whole(start, "columnIndex")}
    return edit | {"range": {"tab": whole(start, "sheetId"), **corner}}


@_request("appendCells", "sheetId", "rows", "fields")
def _append_cells(body: Json) -> Json:
    rows = cells.read_rows(listed(body, "rows"), selected(mask_of(body), cells.PATHS))
    return {"op": "append_cells", "tab": whole(body, "sheetId"), "rows": rows}


def _range(body: Json, name: str = "range") -> Json:
    if name not in body:
        raise invalid(f"The request needs its {name}")
    return read_range(body[name])


@_request("repeatCell", "range", "cell", "fields")
def _repeat_cell(body: Json) -> Json:
    cell = cells.read_cell(body.get("cell"), selected(mask_of(body), cells.PATHS))
    return {"op": "fill", "range": _range(body), "cell": cell}


@_request("copyPaste", "source", "destination", "pasteType", "pasteOrientation")
def _copy_paste(body: Json) -> Json:
    meaning(body, "pasteOrientation", {"NORMAL": None})
    kinds = {
        "PASTE_NORMAL": "all",
        "PASTE_VALUES": "values",
        "PASTE_FORMULA": "formulas",
        "PASTE_FORMAT": "styles",
    }
    ranges = {"source": _range(body, "source"), "target": _range(body, "destination")}
    return {"op": "copy", **ranges, "what": meaning(body, "pasteType", kinds)}


@_request("sortRange", "range", "sortSpecs")
def _sort(body: Json) -> Json:
    specs = [
        given(each, "a sort", "dimensionIndex", "sortOrder") for each in listed(body, "sortSpecs")
    ]
    orders = {"ASCENDING": False, "DESCENDING": True}
    keys = [
        {"column": whole(spec, "dimensionIndex"), "descending": meaning(spec, "sortOrder", orders)}
        for spec in specs
    ]
    return {"op": "sort", "range": _range(body), "keys": keys}


_SWITCHES = {
    "matchCase": "match_case",
    "matchEntireCell": "whole_cell",
    "includeFormulas": "in_formulas",
}


@_request(
    "findReplace",
    "find",
    "replacement",
    "range",
    "sheetId",
    "allSheets",
    "searchByRegex",
    *_SWITCHES,
)
def _find_replace(body: Json) -> Json:
    if flag(body, "searchByRegex"):
        raise unsupported("searchByRegex")
    if sum(["range" in body, "sheetId" in body, flag(body, "allSheets")]) != 1:
        raise invalid("findReplace takes one of range, sheetId and allSheets")
    edit: Json = {"op": "replace", "find": text(body, "find")}
    edit["replacement"] = text(body, "replacement")
    if not flag(body, "allSheets"):
        edit["range"] = _range(body) if "range" in body else {"tab": whole(body, "sheetId")}
    return edit | {key: flag(body, name) for name, key in _SWITCHES.items()}


@_request("mergeCells", "range", "mergeType")
def _merge(body: Json) -> Json:
    kinds = {"MERGE_ALL": "one", "MERGE_ROWS": "rows", "MERGE_COLUMNS": "columns"}
    return {"op": "merge", "range": _range(body), "into": meaning(body, "mergeType", kinds)}


@_request("unmergeCells", "range")
def _unmerge(body: Json) -> Json:
    return {"op": "unmerge", "range": _range(body)}


@_request("setBasicFilter", "filter")
def _set_filter(body: Json) -> Json:
    return {"op": "filter", "range": _range(given(body.get("filter"), "a filter", "range"))}


@_request("clearBasicFilter", "sheetId")
def _clear_filter(body: Json) -> Json:
    return {"op": "filter", "range": {"tab": whole(body, "sheetId")}, "is_on": False}
