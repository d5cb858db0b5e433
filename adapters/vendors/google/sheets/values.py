"""`spreadsheets.values`."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any

from worldsim.adapters.vendors.google.api import Call, read_as
from worldsim.adapters.vendors.google.errors import invalid
from worldsim.adapters.vendors.google.sheets.common import (
    SPREADSHEET,
    Json,
    api,
    flag,
    given,
    listed,
    meaning,
    text,
)
from worldsim.services.sheets.grid import require_few
from worldsim.services.sheets.ranges import parse_range

_VALUES = f"{SPREADSHEET}/values"
_RANGE = _VALUES + "/{range}"
_READING = ("majorDimension", "valueRenderOption", "dateTimeRenderOption")
_ECHO = ("responseValueRenderOption", "responseDateTimeRenderOption")
_WRITING = ("valueInputOption", "includeValuesInResponse", *_ECHO)
_DIMENSIONS = {"ROWS": "ROWS", "COLUMNS": "COLUMNS", "DIMENSION_UNSPECIFIED": "ROWS"}
_RENDERS = {
    "FORMATTED_VALUE": "formatted",
    "UNFORMATTED_VALUE": "unformatted",
    "FORMULA": "formula",
}
_DATES = {"SERIAL_NUMBER": False, "FORMATTED_STRING": True}


def _ask(call: Call, action: str, **args: Any) -> Any:
    return call.door.answer(f"sheets.{action}", {"id": call.path["spreadsheetId"], **args})


def _answer(call: Call, **fields: Any) -> Json:
    """Google leaves out what is empty or zero."""
    filled = {name: value for name, value in fields.items() if value}
    return {"spreadsheetId": call.path["spreadsheetId"], **filled}


def _rendering(options: Mapping[str, Any], render: str, dates: str) -> Json:
    return {
        "render": meaning(options, render, _RENDERS),
        "dates_as_text": meaning(options, dates, _DATES),
    }


def _transposed(lines: list[list[Any]], gap: str | None) -> list[list[Any]]:
    require_few(len(lines) * max(map(len, lines), default=0))
    turned = [list(line) for line in zip_longest(*lines, fillvalue=gap)]
    for line in turned:
        while line and line[-1] == gap:
            line.pop()
    return turned


def _value_range(read: Json, dimension: str) -> Json:
    values = read["values"] if dimension == "ROWS" else _transposed(read["values"], "")
    answer = {"range": read["range"], "majorDimension": dimension}
    return answer | {"values": values} if values else answer


@api.method("spreadsheets.values.get", "GET", _RANGE, query=_READING, action="sheets.read")
def get(call: Call) -> Json:
    dimension = meaning(call.request.query, "majorDimension", _DIMENSIONS)
    rendering = _rendering(call.request.query, *_READING[1:])
    return _value_range(_ask(call, "read", range=call.path["range"], **rendering), dimension)


@api.method(
    "spreadsheets.values.batchGet",
    "GET",
    f"{_VALUES}:batchGet",
    query=("ranges", *_READING),
    action="sheets.read_many",
)
def batch_get(call: Call) -> Json:
    dimension = meaning(call.request.query, "majorDimension", _DIMENSIONS)
    rendering = _rendering(call.request.query, *_READING[1:])
    reads = _ask(call, "read_many", ranges=call.texts("ranges"), **rendering)
    return _answer(call, valueRanges=[_value_range(read, dimension) for read in reads])


class _Writing:
    """A write's options. They are all read first, so that a bad one changes nothing."""

    def __init__(self, call: Call, options: Json) -> None:
        if "valueInputOption" not in options:
            raise invalid("'valueInputOption' is required but not specified")
        self.call = call
        self.parse = meaning(options, "valueInputOption", {"RAW": False, "USER_ENTERED": True})
        rendering = _rendering(options, *_ECHO)
        self.echo = rendering if flag(options, "includeValuesInResponse") else None
        if self.echo is not None:
            call.door.require("sheets.read")

    def update(self, written: Json, dimension: str) -> Json:
        data = None
        if self.echo is not None:
            args = {"id": self.call.path["spreadsheetId"], "range": written["range"], **self.echo}
            data = _value_range(self.call.door.peek("sheets.read", args), dimension)
        return _answer(
            self.call,
            updatedRange=written["range"],
            updatedRows=written["rows"],
            updatedColumns=written["columns"],
            updatedCells=written["cells"],
            updatedData=data,
        )


def _block(value: Any, range: str | None = None) -> tuple[Json, str]:
    """A ValueRange as a range and rows, and the dimension that it came in."""
    fields = given(value, "a ValueRange", "range", "majorDimension", "values")
    named = text(fields, "range")
    if not (range or named):
        raise invalid("Each ValueRange needs its range")
    if range and named and _differ(range, named):
        raise invalid(f"Request range [{range}] does not match value's range [{named}]")
    dimension = meaning(fields, "majorDimension", _DIMENSIONS)
    lines = [read_as(line, list[Any]) for line in listed(fields, "values")]
    if any(isinstance(each, (list, dict)) for line in lines for each in line):
        raise invalid("Invalid values: a cell takes text, a number, a boolean or null")
    rows = lines if dimension == "ROWS" else _transposed(lines, None)
    return {"range": range or named, "values": rows}, dimension


def _differ(one: str, other: str) -> bool:
    (title, area), (other_title, other_area) = parse_range(one), parse_range(other)
    has_two_titles = title and other_title and title.casefold() != other_title.casefold()
    return bool(has_two_titles) or area[:2] != other_area[:2]


@api.method("spreadsheets.values.update", "PUT", _RANGE, query=_WRITING, action="sheets.write")
def update(call: Call) -> Json:
    writing = _Writing(call, dict(call.request.query))
    block, dimension = _block(call.body, call.path["range"])
    return writing.update(_ask(call, "write", **block, parse=writing.parse), dimension)


@api.method(
    "spreadsheets.values.append",
    "POST",
    f"{_RANGE}:append",
    query=("insertDataOption", *_WRITING),
    action="sheets.append",
)
def append(call: Call) -> Json:
    writing = _Writing(call, dict(call.request.query))
    ways = {"OVERWRITE": False, "INSERT_ROWS": True}
    insert = meaning(call.request.query, "insertDataOption", ways)
    block, dimension = _block(call.body, call.path["range"])
    written = _ask(call, "append", **block, parse=writing.parse, insert=insert)
    return _answer(call, tableRange=written["table"], updates=writing.update(written, dimension))


@api.method(
    "spreadsheets.values.batchUpdate", "POST", f"{_VALUES}:batchUpdate", action="sheets.write_many"
)
def batch_update(call: Call) -> Json:
    body = given(call.body, "the body", "data", *_WRITING)
    writing = _Writing(call, body)
    data = [_block(each) for each in listed(body, "data")]
    writes = _ask(call, "write_many", blocks=[block for block, _ in data], parse=writing.parse)
    rows, columns, cells = set(), set(), set()
    for written, (block, _) in zip(writes, data, strict=True):
        title, area = parse_range(written["range"])
        for row, values in enumerate(block["values"], area.top):
            for column, value in enumerate(values, area.left):
                if value is not None:
                    rows.add((title, row))
                    columns.add((title, column))
                    cells.add((title, row, column))
    return _answer(
        call,
        totalUpdatedRows=len(rows),
        totalUpdatedColumns=len(columns),
        totalUpdatedCells=len(cells),
        totalUpdatedSheets=len({title for title, _ in rows}),
        responses=list(map(writing.update, writes, (dimension for _, dimension in data))),
    )


@api.method("spreadsheets.values.clear", "POST", f"{_RANGE}:clear", action="sheets.clear")
def clear(call: Call) -> Json:
    given(call.body, "the body")
    return _answer(call, clearedRange=_ask(call, "clear", range=call.path["range"])["range"])


@api.method(
    "spreadsheets.values.batchClear", "POST", f"{_VALUES}:batchClear", action="sheets.clear_many"
)
def batch_clear(call: Call) -> Json:
    ranges = read_as(listed(given(call.body, "the body", "ranges"), "ranges"), list[str])
    return _answer(call, clearedRanges=_ask(call, "clear_many", ranges=ranges))
