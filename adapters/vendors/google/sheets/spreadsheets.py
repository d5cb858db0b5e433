"""Spreadsheets as wholes."""

from typing import Any

from worldsim.adapters.vendors.google.api import Call, read_as
from worldsim.adapters.vendors.google.errors import invalid, unsupported
from worldsim.adapters.vendors.google.masks import parse_mask
from worldsim.adapters.vendors.google.sheets import cells, tabs
from worldsim.adapters.vendors.google.sheets.common import (
    SPREADSHEET,
    Json,
    api,
    flag,
    given,
    grid_range,
    listed,
    text,
    whole,
)
from worldsim.adapters.vendors.google.sheets.requests import read_request, reply_to

_LOCALE = "en_US"
_PIXELS = {"rows": 21, "columns": 100}


@api.method("spreadsheets.create", "POST", "v4/spreadsheets", action="sheets.create")
def create(call: Call) -> Json:
    body = given(call.body, "the body", "properties", "sheets")
    properties = given(body.get("properties"), "properties", "title", "locale", "timeZone")
    for name, value in _fixed_properties(call).items():
        if properties.get(name, value) != value:
            raise unsupported(f"a {name} other than {value}")
    title = text(properties, "title") or "Untitled spreadsheet"
    edits = _first_edits(listed(body, "sheets"))
    if all(edit.keys() == {"op", "title"} for edit in edits):
        args = {"title": title, "tabs": [edit["title"] for edit in edits] or None}
        made = call.door.answer("sheets.create", args)
    else:
        made = call.door.answer("sheets.create_from", {"title": title, "edits": edits})
    return _spreadsheet(call, made)


def _first_edits(sheets: list[Any]) -> list[Json]:
    edits = []
    for place, value in enumerate(sheets, 1):
        sheet = given(value, "a sheet", "properties", "data")
        tab = {"title": f"Sheet{place}"} | tabs.add_tab(sheet.get("properties"))
        edits.append(tab)
        for each in listed(sheet, "data"):
            data = given(each, "a sheet's data", "startRow", "startColumn", "rowData")
            corner = {"top": whole(data, "startRow"), "left": whole(data, "startColumn")}
            rows = cells.read_rows(listed(data, "rowData"), cells.PATHS)
            edits.append(
                {"op": "set_cells", "range": {"tab": tab["title"], **corner}, "rows": rows}
            )
    return edits


@api.method(
    "spreadsheets.get",
    "GET",
    SPREADSHEET,
    query=("ranges", "includeGridData"),
    action="sheets.describe",
)
def get(call: Call) -> Json:
    has_cells = call.flag("includeGridData")
    if call.text("fields"):  # A mask then decides.
        mask = parse_mask(call.text("fields"))
        of_sheets = mask.get("sheets", mask.get("*"))
        has_cells = of_sheets is not None and (not of_sheets or bool({"data", "*"} & {*of_sheets}))
    args = {"id": call.path["spreadsheetId"], "ranges": call.texts("ranges"), "cells": has_cells}
    return _spreadsheet(call, call.door.answer("sheets.describe", args))


@api.method("spreadsheets.batchUpdate", "POST", f"{SPREADSHEET}:batchUpdate", action="sheets.edit")
def batch_update(call: Call) -> Json:
    options = ("includeSpreadsheetInResponse", "responseRanges", "responseIncludeGridData")
    body, id = given(call.body, "the body", "requests", *options), call.path["spreadsheetId"]
    if flag(body, "responseIncludeGridData") or listed(body, "responseRanges"):
        raise unsupported("cells or ranges in this response; use spreadsheets.get")
    wants_spreadsheet = flag(body, "includeSpreadsheetInResponse")
    if wants_spreadsheet:
        call.door.require("sheets.describe")
    edits = [read_request(request) for request in listed(body, "requests")]
    if not edits:
        raise invalid("Must specify at least one request.")
    if tool := _as_tool(call, edits):
        replies = [call.door.answer(tool[0], {"id": id, **tool[1]})]
    else:
        replies = call.door.answer("sheets.edit", {"id": id, "edits": edits})
    answer: Json = {"spreadsheetId": id, "replies": list(map(reply_to, edits, replies))}
    if wants_spreadsheet:
        described = call.door.peek("sheets.describe", {"id": id})
        answer["updatedSpreadsheet"] = _spreadsheet(call, described)
    return answer


def _as_tool(call: Call, edits: list[Json]) -> tuple[str, Json] | None:
    """A lone edit that a tool can make is logged as that tool, so that checks see it."""
    if len(edits) != 1:
        return None
    op, args = edits[0]["op"], {name: each for name, each in edits[0].items() if name != "op"}
    if op == "add_tab" and args.keys() <= {"title", "rows", "columns"}:
        return "sheets.add_tab", args
    if op == "update_tab" and args.keys() == {"tab", "title"}:
        op = "rename_tab"
    elif op == "insert" and "start" in args and not args.pop("like_before"):
        args["start"] += 1
    elif op == "remove" and (end := args.pop("end")):
        args |= {"start": args["start"] + 1, "count": end - args["start"]}
    elif op != "delete_tab":
        return None
    return f"sheets.{op}", args | {"tab": _title(call, args["tab"])}


def _title(call: Call, number: int) -> str:
    for tab in call.door.peek("sheets.get", {"id": call.path["spreadsheetId"]})["tabs"]:
        if tab["number"] == number:
            return str(tab["title"])
    raise invalid(f"No grid with id: {number}")


@api.method(
    "spreadsheets.sheets.copyTo",
    "POST",
    SPREADSHEET + "/sheets/{sheetId}:copyTo",
    action="sheets.copy_tab",
)
def copy_to(call: Call) -> Json:
    body = given(call.body, "the body", "destinationSpreadsheetId")
    args = {
        "id": call.path["spreadsheetId"],
        "tab": _title(call, read_as(call.path["sheetId"], int)),
        "to": text(body, "destinationSpreadsheetId"),
    }
    return tabs.sheet_properties(call.door.answer("sheets.copy_tab", args))


def _fixed_properties(call: Call) -> Json:
    return {"locale": _LOCALE, "timeZone": call.door.plan.setting.timezone}


def _spreadsheet(call: Call, book: Json) -> Json:
    return {
        "spreadsheetId": book["id"],
        "spreadsheetUrl": f"https://docs.google.com/spreadsheets/d/{book['id']}/edit",
        "properties": {"title": book["title"], **_fixed_properties(call)},
        "sheets": [_sheet(tab) for tab in book["tabs"]],
    }


def _sheet(tab: Json) -> Json:
    sheet: Json = {"properties": tabs.sheet_properties(tab)}
    if tab.get("merges"):
        sheet["merges"] = [grid_range(tab["number"], box) for box in tab["merges"]]
    if tab.get("filter"):
        sheet["basicFilter"] = {"range": grid_range(tab["number"], tab["filter"])}
    if tab.get("blocks"):
        sheet["data"] = [_grid_data(block) for block in tab["blocks"]]
    return sheet


def _grid_data(block: Json) -> Json:
    top, left, bottom, right = block["box"]
    rows = [{"values": list(map(cells.cell_data, row))} if row else {} for row in block["rows"]]
    data = {
        "startRow": top,
        "startColumn": left,
        "rowData": rows,
        "rowMetadata": _metadata(block, "rows", range(top, bottom)),
        "columnMetadata": _metadata(block, "columns", range(left, right)),
    }
    return {name: value for name, value in data.items() if value}


def _metadata(block: Json, dimension: str, span: range) -> list[Json]:
    styles = dict(block["lines"][dimension])
    return [
        {"pixelSize": style.get("size", _PIXELS[dimension])}
        | ({"hiddenByUser": True} if style.get("hidden") else {})
        for style in (styles.get(index, {}) for index in span)
    ]
