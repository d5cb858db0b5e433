"""A spreadsheet from an .xlsx file."""

import re
from datetime import date, datetime, time, timedelta
from io import BytesIO
from typing import Any

from openpyxl import load_workbook

from worldsim import limits
from worldsim.services.drive.office import checked, reading, unusable
from worldsim.services.sheets.book import Book
from worldsim.services.sheets.cells import ERRORS, Cell, Value, formula_cell, serial_of, tidy
from worldsim.services.sheets.excel_styles import color_of, line_style, style_of
from worldsim.services.sheets.grid import Grid, Style, put_or_drop, require_few
from worldsim.services.sheets.ranges import Box, parse_area, parse_box

_TEXT_OR_PREFIX = re.compile(r'("[^"]*")|_xl(?:fn|ws|pm)\.')
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_")


class _Sizes:
    """The library makes a cell for each place in a merge, a link or a comment."""

    def __init__(self) -> None:
        self._tabs = self._places = 0

    def inspect(self, name: str, attributes: dict[str, str]) -> None:
        if name == "sheet":
            self._tabs += 1
            if self._tabs > limits.SHEET_TABS:
                raise unusable(f"it has more than {limits.SHEET_TABS} tabs")
        elif name in ("mergeCell", "hyperlink", "comment") and "ref" in attributes:
            box = parse_box(attributes["ref"])
            self._places += box.height * box.width
            require_few(self._places)


def fill_from_xlsx(book: Book, content: bytes) -> None:
    with reading(".xlsx file"):
        archive = checked(content, _Sizes().inspect)
        styles: dict[int, Style] = {}
        arrays: dict[int, list[Box]] = {}
        for sheet in load_workbook(archive, keep_links=False).worksheets:
            grid = book.add(sheet.title, None, None)
            arrays[grid.number] = _read_cells(grid, sheet, styles)
            _read_layout(grid, sheet)
            book.require_small()
    book.require_one_visible()
    book.calculate()
    if any(cell.is_error for grid in book.grids for cell in grid.cells.values()):
        with reading(".xlsx file"):
            _keep_saved_values(book, archive, arrays)


def _value(value: Any) -> Value:
    if isinstance(value, str):
        return tidy(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), value))
    if isinstance(value, datetime):
        value = serial_of(value)
    elif isinstance(value, date):
        value = serial_of(datetime.combine(value, time()))
    elif isinstance(value, time):
        value = datetime.combine(date.min, value) - datetime.min
    return tidy(value / timedelta(days=1) if isinstance(value, timedelta) else value)


def _read_cells(grid: Grid, sheet: Any, styles: dict[int, Style]) -> list[Box]:
    """Gives the ranges that array formulas fill."""
    grid.grow(sheet.max_row, sheet.max_column)
    arrays: list[Box] = []
    # The public ways through a tab would make a cell for every gap in it.
    for (row, column), cell in sorted(sheet._cells.items()):
        place = (row - 1, column - 1)
        if cell.has_style:
            if cell.style_id not in styles:
                styles[cell.style_id] = style_of(cell)
            put_or_drop(grid.styles, place, styles[cell.style_id])
        if cell.comment:
            put_or_drop(grid.notes, place, str(_value(cell.comment.text)))
        if cell.data_type == "f":
            formula = cell.value
            if not isinstance(formula, str):
                arrays.append(parse_box(formula.ref))
                formula = getattr(formula, "text", "=#N/A")  # A what-if table has none.
            grid.put(place, formula_cell(_TEXT_OR_PREFIX.sub(r"\1", formula)))
        elif cell.value is not None:
            grid.put(place, Cell(_value(cell.value)))
    require_few(sum(box.height * box.width for box in arrays))
    for box in arrays:
        for place in box.places():
            if place in grid.cells and not grid.cells[place].formula:
                grid.cells[place] = grid.cells[place]._replace(is_spilled=True)
    return arrays


def _read_layout(grid: Grid, sheet: Any) -> None:
    grid.hidden = sheet.sheet_state != "visible"
    grid.hide_gridlines = sheet.sheet_view.showGridLines is False
    grid.color = color_of(sheet.sheet_properties.tabColor) or ""
    pane = sheet.sheet_view.pane
    if pane is not None and pane.state in ("frozen", "frozenSplit"):
        rows, columns = max(int(pane.ySplit or 0), 0), max(int(pane.xSplit or 0), 0)
        grid.grow(rows + 1, columns + 1)
        grid.frozen_rows, grid.frozen_columns = rows, columns
    merges = sorted(parse_box(merge.coord) for merge in sheet.merged_cells.ranges)
    grid.merges = [box for box in merges if box.height * box.width > 1]
    if area := parse_area(sheet.auto_filter.ref or ""):
        grid.filter = grid.box(area)
    for number, line in sheet.row_dimensions.items():
        if 0 < number <= grid.rows:
            put_or_drop(grid.lines["rows"], number - 1, line_style("rows", line))
    for line in sheet.column_dimensions.values():
        for index in range(max(line.min, 1) - 1, min(line.max, grid.columns)):
            put_or_drop(grid.lines["columns"], index, line_style("columns", line))


def _keep_saved_values(book: Book, archive: BytesIO, arrays: dict[int, list[Box]]) -> None:
    """A formula that fails only here, as over a named range, becomes what Excel last got."""
    saved = load_workbook(archive, data_only=True, keep_links=False)
    for grid, sheet in zip(book.grids, saved.worksheets, strict=True):
        extents = {(box.top, box.left): box for box in arrays[grid.number]}
        failed = [place for place, cell in grid.cells.items() if cell.is_error and cell.formula]
        for place in failed:
            for row, column in extents[place].places() if place in extents else [place]:
                value = sheet.cell(row + 1, column + 1).value
                if value is not None and value not in ERRORS:
                    grid.put((row, column), Cell(_value(value)))
