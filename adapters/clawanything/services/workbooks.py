"""`sheet`, over `sheets`."""

import json
from collections.abc import Callable, Iterable
from statistics import fmean
from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.serving import (
    Numbered,
    Served,
    declined,
    first_of,
    revise,
    rows_in,
    without,
)
from worldsim.adapters.dialects.filters import equal
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT
from worldsim.adapters.dialects.tables import Row, leniently
from worldsim.services.drive.records import DriveFile
from worldsim.services.sheets import records
from worldsim.services.sheets.grid import require_few
from worldsim.services.sheets.ranges import cell_name, parse_area, quoted

_LAYOUT = ("sheet_name", "headers", "columns", "rows")
_SUMMARIES: dict[str, Callable[[list[float]], float]] = {
    "SUM": sum,
    "AVG": fmean,
    "COUNT": len,
    "MAX": max,
    "MIN": min,
}


def _with_cells(sheet: Values) -> Values:
    """Most fixtures give a header and rows, where the tools want cells."""
    rows = sheet.get("rows") or []
    header = first_of(sheet, "headers", "columns") or list(
        dict.fromkeys(name for row in rows if isinstance(row, dict) for name in row)
    )
    lines = [[row.get(name) for name in header] if isinstance(row, dict) else row for row in rows]
    cells = _cells_from(0, 0, [header, *lines] if header else lines) | (sheet.get("cells") or {})
    name = str(first_of(sheet, "name", "sheet_name") or "Sheet1")
    return without(sheet, *_LAYOUT) | {"name": name, "cells": cells}


def _cells_from(top: int, left: int, lines: list[list[Any]]) -> Values:
    return {
        cell_name((down, across)): value
        for down, line in enumerate(lines, top)
        for across, value in enumerate(line, left)
        if value is not None
    }


def _storable(value: Any) -> Any:
    if isinstance(value, (list, dict)):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else value


def _blocks(tab: str, cells: Values) -> list[Values]:
    return [{"range": f"{quoted(tab)}!{x}", "values": [[_storable(cells[x])]]} for x in cells]


class _Workbooks(Numbered):
    @property
    def service(self) -> str:
        return "sheets"

    def records(self, ctx: Context) -> Iterable[Any]:
        return (file for file in ctx.everything(DriveFile) if file.type == records.SHEET)

    def own_values(self, ctx: Context, record: Any) -> Values:
        sheets = []
        for tab in sorted(ctx.scan(records.Tab, "file", record.id), key=lambda tab: tab.position):
            rows = ctx.scan(records.Row, "tab", (record.id, tab.title))
            cells = {f"{x}{row.number}": value for row in rows for x, value in row.cells.items()}
            sheets.append({"name": tab.title, "cells": cells})
        return super().own_values(ctx, record) | {"sheets": sheets}

    def put(self, ctx: Context, id: str, values: Values) -> None:
        for sheet in values["sheets"] or [{"name": "Sheet1"}]:
            args = {"spreadsheet": values.get("name"), "file": id, "title": sheet["name"]}
            seeder = records.Tab.collection.seeder
            leniently(lambda args: ctx.seed(records.Tab, **args), seeder, args, self.stand_ins)
        self.fill(ctx, id, values["sheets"])

    def fill(self, ctx: Context, id: str, sheets: list[Values]) -> None:
        tabs = self.own_values(ctx, ctx.get(DriveFile, id))["sheets"]
        for tab, sheet in zip(tabs, sheets, strict=False):
            if blocks := _blocks(tab["name"], sheet["cells"]):
                ctx.call("sheets.write_many", id=id, blocks=blocks)


WORKBOOKS = _Workbooks(
    "sheet",
    "drive.files",
    "Workbook",
    "workbook_id",
    {"name": "name"},
    {"spreadsheet": "Untitled"},
    "WB-{:04d}",
)
served = Served(WORKBOOKS.name, WORKBOOKS)


@served.splits
def _workbooks_in(content: Any) -> Fixtures:
    books = rows_in(content)
    sheets = (list(map(_with_cells, rows_in(book.get("sheets")))) for book in books)
    return {WORKBOOKS.name: [x | {"sheets": own} for x, own in zip(books, sheets, strict=True)]}


served.lists(
    "workbooks",
    "drive.list_files",
    "workbooks",
    {"owner": TEXT},
    filters=[equal("owner")],
    brief=["workbook_id", "name", "owner", "last_updated"],
    derived={"sheet_names": lambda book: [sheet["name"] for sheet in book["sheets"]]},
)
served.gets("open", "sheets.get")
_BOOK = {"workbook_id": str}
_SHEET = _BOOK | {"sheet": str}


def _opened(ctx: Context, request: Values, argument: str = "sheet") -> tuple[Row, Values, str]:
    """The workbook, the sheet, and its title in the catalogue, which allows fewer."""
    book, name = WORKBOOKS.get(ctx, request["workbook_id"]), request[argument]
    tabs = WORKBOOKS.own_values(ctx, book.record)["sheets"]
    for sheet, tab in zip(book.values["sheets"], tabs, strict=False):
        if sheet["name"] == name:
            return book, sheet, tab["name"]
    raise declined(f"Sheet {name!r} not found in {request['workbook_id']}", "not_found")


def _save(ctx: Context, book: Row, old: Values | None, new: Values | None) -> None:
    sheets = [new if sheet is old else sheet for sheet in [*book.values["sheets"], None]]
    changes = {"sheets": list(filter(None, sheets)), "last_updated": str(ctx.now.date())}
    revise(ctx, WORKBOOKS, book, **changes)


def _names_in(text: str, what: str) -> list[list[str]]:
    area = parse_area(text)
    if area is None or area.bottom is None or area.right is None:
        raise declined(f"Invalid {what} {text!r}")
    rows, columns = range(area.top, area.bottom), range(area.left, area.right)
    require_few(len(rows) * len(columns))
    return [[cell_name((row, column)) for column in columns] for row in rows]


@served.on("get_range", "sheets.read", _SHEET | {"range": str})
def _read(ctx: Context, request: Values) -> Values:
    book, sheet, tab = _opened(ctx, request)
    names, cells = _names_in(request["range"], "range"), sheet["cells"]
    ctx.relay("sheets.read", id=book.record.id, range=quoted(tab))
    return {
        "range": request["range"],
        "values": [[cells.get(name) for name in line] for line in names],
        "cells": {name: cells[name] for line in names for name in line if name in cells},
    }


@served.on("compute", "sheets.read", _SHEET | {"range": str, "op": str})
def _compute(ctx: Context, request: Values) -> Values:
    op = request["op"].upper()
    if op not in _SUMMARIES:
        raise declined(f"Unsupported op {request['op']!r}; choose from {'/'.join(_SUMMARIES)}")
    values = _read(ctx, request)["cells"].values()
    numbers = [float(value) for value in values if type(value) in (int, float)]
    reply = {"count": len(numbers), "op": op, "range": request["range"]}
    if not numbers and op != "COUNT":
        return reply | {"result": None, "warning": "empty numeric range"}
    return reply | {"result": _SUMMARIES[op](numbers)}


def _write(ctx: Context, request: Values, argument: str, lines: list[list[Any]]) -> Any:
    """Gives what was in the first cell."""
    book, sheet, tab = _opened(ctx, request)
    first = _names_in(request[argument], argument)[0][0]
    corner = parse_area(first)
    assert corner is not None
    values = [list(map(_storable, line)) for line in lines]
    ctx.relay("sheets.write", id=book.record.id, range=f"{quoted(tab)}!{first}", values=values)
    touched = _cells_from(corner.top, corner.left, values)
    cells = without(sheet["cells"], *touched) | _cells_from(corner.top, corner.left, lines)
    _save(ctx, book, sheet, sheet | {"cells": cells})
    return sheet["cells"].get(first)


@served.on("set_cell", "sheets.write", _SHEET | {"cell": str, "value": Any}, "updates")
def _set_cell(ctx: Context, request: Values) -> Values:
    previous = _write(ctx, request, "cell", [[request["value"]]])
    return {"ok": True, "previous_value": previous, "new_value": request["value"]}


@served.on(
    "set_range", "sheets.write", _SHEET | {"start_cell": str, "values": list[list[Any]]}, "updates"
)
def _set_range(ctx: Context, request: Values) -> Values:
    _write(ctx, request, "start_cell", request["values"])
    return {"ok": True, "cells_updated": sum(map(len, request["values"]))}


@served.on(
    "insert_row", "sheets.insert", _SHEET | {"after_row": int, "values": (list[Any], [])}, "inserts"
)
def _insert(ctx: Context, request: Values) -> Values:
    book, sheet, tab = _opened(ctx, request)
    if (after := request["after_row"]) < 0:
        raise declined(f"after_row must be >= 0, got {after}")
    ctx.relay("sheets.insert", id=book.record.id, tab=tab, start=after + 1)
    if blocks := _blocks(tab, _cells_from(after, 0, [request["values"]])):
        ctx.call("sheets.write_many", id=book.record.id, blocks=blocks)
    tabs = WORKBOOKS.own_values(ctx, book.record)["sheets"]
    cells = next(each["cells"] for each in tabs if each["name"] == tab)
    _save(ctx, book, sheet, sheet | {"cells": cells})
    return {"ok": True, "inserted_at_row": after + 1}


@served.on(
    "create_workbook",
    "sheets.create",
    {"name": str, "owner": str, "initial_sheets": (list[Values], [])},
    "created_workbooks",
)
def _create(ctx: Context, request: Values) -> Values:
    try:
        sheets = list(map(_with_cells, request["initial_sheets"] or [{}]))
    except TypeError:
        raise declined("A sheet has a name, and cells by their addresses") from None
    names, id = [sheet["name"] for sheet in sheets], WORKBOOKS.next_id(ctx)
    file = ctx.relay("sheets.create", title=request["name"], tabs=names)["id"]
    WORKBOOKS.fill(ctx, file, sheets)
    days = dict.fromkeys(["created_at", "last_updated"], str(ctx.now.date()))
    book = {"workbook_id": id, "sheets": sheets} | without(request, "initial_sheets") | days
    WORKBOOKS.keep(ctx, file, book)
    return {"ok": True, "workbook_id": id, "sheet_names": names}


def _require_free(book: Row, name: str) -> None:
    if any(sheet["name"] == name for sheet in book.values["sheets"]):
        message = f"Sheet {name!r} already exists in {book.values['workbook_id']}"
        raise declined(message, "conflict")


@served.on("add_sheet", "sheets.add_tab", _BOOK | {"name": str}, "added_sheets")
def _add_sheet(ctx: Context, request: Values) -> Values:
    book, name = WORKBOOKS.get(ctx, request["workbook_id"]), request["name"]
    _require_free(book, name)
    ctx.relay("sheets.add_tab", id=book.record.id, title=name)
    _save(ctx, book, None, {"name": name, "cells": {}})
    return {"ok": True, "sheet_name": name}


@served.on(
    "rename_sheet", "sheets.rename_tab", _BOOK | {"old_name": str, "new_name": str}, "renamed"
)
def _rename_sheet(ctx: Context, request: Values) -> Values:
    book, sheet, tab = _opened(ctx, request, "old_name")
    _require_free(book, request["new_name"])
    ctx.relay("sheets.rename_tab", id=book.record.id, tab=tab, title=request["new_name"])
    _save(ctx, book, sheet, sheet | {"name": request["new_name"]})
    return {"ok": True}


@served.on("delete_sheet", "sheets.delete_tab", _SHEET, "deleted")
def _delete_sheet(ctx: Context, request: Values) -> Values:
    book, sheet, tab = _opened(ctx, request)
    ctx.relay("sheets.delete_tab", id=book.record.id, tab=tab)
    _save(ctx, book, sheet, None)
    return {"ok": True}


@served.on("delete_workbook", "drive.delete_file", _BOOK, "deleted")
def _delete(ctx: Context, request: Values) -> Values:
    book = WORKBOOKS.get(ctx, request["workbook_id"])
    ctx.relay("drive.delete_file", id=book.record.id)
    WORKBOOKS.forget(ctx, book.record)
    return {"ok": True}
