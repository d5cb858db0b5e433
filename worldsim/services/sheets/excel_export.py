"""A spreadsheet as an .xlsx file. The same spreadsheet always gives the same bytes."""

import re
from datetime import datetime
from io import BytesIO
from itertools import count
from typing import Any
from zipfile import ZipFile

from lxml import etree
from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.writer.excel import ExcelWriter

from worldsim import Refusal
from worldsim.services.drive.office import packed, parts_of
from worldsim.services.sheets.book import Book
from worldsim.services.sheets.cells import Cell
from worldsim.services.sheets.excel_styles import argb, set_line_style, set_style
from worldsim.services.sheets.grid import NUMBER_FORMAT, Grid
from worldsim.services.sheets.ranges import Place, cell_name, column_name, parse_box
from worldsim.services.sheets.references import with_closed_ranges

_TITLE_CHARACTERS, _CELL_CHARACTERS = 31, 32_767  # Excel's limits.
_NOT_IN_A_TITLE = re.compile(r"[\[\]:*?/\\\x00-\x1f\ufffe\uffff]|^'|'$")
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_GOOGLES_OWN = re.compile(r"\b(?:ARRAYFORMULA|FILTER|SORT)\(", re.IGNORECASE)
# A file marks the functions that Excel gained after 2007.
_TEXT_OR_NEWER_FUNCTION = re.compile(
    r'"[^"]*"|(?<![\w.])(CONCAT|DAYS|IFNA|IFS|ISOWEEKNUM|MAXIFS|MINIFS|RANK\.EQ|STDEV\.[PS]'
    r"|SWITCH|TEXTJOIN|UNIQUE|VAR\.[PS]|XLOOKUP|XMATCH|XOR)(?=\()",
    re.IGNORECASE,
)
_MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"


def as_xlsx(book: Book) -> bytes:
    _fit_titles(book)
    workbook = Workbook()
    workbook.remove(workbook.active)
    workbook.properties.creator = None
    workbook.properties.created = workbook.properties.modified = datetime(1980, 1, 1)
    try:
        for grid in book.grids:
            sheet = workbook.create_sheet(grid.title)
            _write_cells(sheet, grid)
            _write_layout(sheet, grid)
        workbook.active = book.position(book.tab(None))
        content = BytesIO()
        # `Workbook.save` would stamp it with the real time.
        ExcelWriter(workbook, ZipFile(content, "w")).save()
    except ValueError:
        raise Refusal("invalid", "a cell has a format that Excel cannot hold", "format") from None
    parts = parts_of(content.getvalue())
    for grid, sheet in zip(book.grids, workbook.worksheets, strict=True):
        name = sheet.path.removeprefix("/")
        parts[name] = _with_results(parts[name], grid)
    return packed(parts)


def _fit_titles(book: Book) -> None:
    for grid in book.grids:
        title = _NOT_IN_A_TITLE.sub("_", grid.title[:_TITLE_CHARACTERS])
        if title != grid.title:
            titles = (f"{title[:-4]} {each}" if each > 1 else title for each in count(1))
            book.rename(grid, next(each for each in titles if not book.titled(each)))


def _escaped(text: str) -> str:
    return _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _formula(grid: Grid, place: Place, cell: Cell) -> str:
    """Empty where Excel would not get the same from it, so that the value is written."""
    row, column = place
    beside = (grid.cells.get(each) for each in ((row + 1, column), (row, column + 1)))
    if (
        cell.value in ("#ERROR!", "#NAME?")
        or any(each and each.is_spilled for each in beside)
        or _GOOGLES_OWN.search(cell.formula)
        or _NOT_IN_XML.search(cell.formula)
    ):
        return ""
    return _TEXT_OR_NEWER_FUNCTION.sub(
        lambda found: f"_xlfn.{found[1].upper()}" if found[1] else found[0],
        with_closed_ranges(cell.formula),
    )


def _write_cells(sheet: Any, grid: Grid) -> None:
    for place in sorted({*grid.cells, *grid.styles, *grid.notes}):
        target, style = sheet.cell(place[0] + 1, place[1] + 1), grid.styles.get(place, {})
        cell = grid.cells.get(place, Cell())
        if cell.formula and (formula := _formula(grid, place, cell)):
            target.value = formula
        elif not isinstance(cell.value, str):
            target.value = cell.value
        elif text := _escaped(cell.value):
            if len(text) > _CELL_CHARACTERS:
                where = f"{grid.title}!{cell_name(place)}"
                message = f"{where} has more than the {_CELL_CHARACTERS:,} characters of Excel"
                raise Refusal("invalid", message, "format")
            target.value = text
            target.data_type = "s"  # Also if it looks like a formula or an error.
        if style.keys() - {NUMBER_FORMAT}:
            set_style(target, style)
        if pattern := grid.pattern(place) or cell.pattern:
            target.number_format = pattern
        if place in grid.notes:
            target.comment = Comment(_escaped(grid.notes[place]), "")


def _write_layout(sheet: Any, grid: Grid) -> None:
    sheet.sheet_state = "hidden" if grid.hidden else "visible"
    sheet.sheet_view.showGridLines = not grid.hide_gridlines
    sheet.sheet_properties.tabColor = argb(grid.color)
    sheet.freeze_panes = cell_name((grid.frozen_rows, grid.frozen_columns))
    sheet.auto_filter.ref = grid.filter.a1 if grid.filter else None
    for box in grid.merges:
        sheet.merged_cells.add(box.a1)
    # The library keeps them in a set, whose order would be the order in the file.
    vars(sheet.merged_cells)["ranges"] = sheet.merged_cells.sorted()
    for index, style in grid.lines["rows"].items():
        set_line_style("rows", sheet.row_dimensions[index + 1], style)
    for index, style in grid.lines["columns"].items():
        set_line_style("columns", sheet.column_dimensions[column_name(index)], style)


def _with_results(part: bytes, grid: Grid) -> bytes:
    """openpyxl writes a formula without its value, and only a spreadsheet program calculates it."""
    root = etree.fromstring(part)
    for formula in root.iter(f"{_MAIN}f"):
        element = formula.getparent()
        box = parse_box(element.get("r"))
        cell = grid.cells[box.top, box.left]
        kind, text = "n", str(cell.value)
        if isinstance(cell.value, bool):
            kind, text = "b", str(int(cell.value))
        elif isinstance(cell.value, str):
            kind, text = "e" if cell.is_error else "str", _escaped(cell.value)
        element.set("t", kind)
        element.find(f"{_MAIN}v").text = text
    return bytes(etree.tostring(root, encoding="utf-8"))
