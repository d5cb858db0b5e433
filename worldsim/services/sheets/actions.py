"""The tools."""

from typing import Annotated, Any

from pydantic import Field

from worldsim import Context, File, Refusal
from worldsim.actions.fields import Title
from worldsim.services.drive.files import add_file
from worldsim.services.sheets import tab_edits, values
from worldsim.services.sheets.book import Book
from worldsim.services.sheets.csv_text import numbers_left_as_text, read_csv, write_csv
from worldsim.services.sheets.grid import Grid
from worldsim.services.sheets.ranges import Area, Dimension, Shift
from worldsim.services.sheets.records import SHEET, service
from worldsim.services.sheets.values import Render, Rows

Whole = Annotated[int, Field(ge=1, lt=2**31)]
Delimiter = Annotated[str, Field(pattern=r"^[,;|\t]$")]


@service.write()
def create(
    ctx: Context,
    title: Title,
    rows: Rows | None = None,
    tabs: list[Title] | None = None,
    folder: str | None = None,
    parse: bool = False,
) -> dict[str, Any]:
    """Make a spreadsheet in the drive. `rows` fill its first tab, as `write` would."""
    book = Book(ctx, add_file(ctx, title, SHEET, folder))
    for tab in tabs or ["Sheet1"]:
        book.add(tab, None, None)
    values.write_rows(book.grids[0], Area(), rows or [], parse)
    book.store()
    return book.summary()


@service.read()
def get(ctx: Context, id: str) -> dict[str, Any]:
    """A spreadsheet's title and tabs. Its id is that of its file in the drive."""
    return Book.outline(ctx, id).summary()


@service.read()
def read(
    ctx: Context,
    id: str,
    range: str = "",
    render: Render = "formatted",
    dates_as_text: bool = False,
) -> dict[str, Any]:
    """Read a range, such as `Sheet1!A1:C9`, `A:C` or a tab's title; by default the first tab.

    Empty cells at the end are left out. Unformatted, a date is a count of days.
    """
    return read_range(Book.to_read(ctx, id), range, render, dates_as_text)


def read_range(book: Book, range: str, render: Render, dates_as_text: bool) -> dict[str, Any]:
    grid, area = book.locate(range)
    box = grid.box(area)
    book.look_at(grid, box)
    return {"range": grid.name(box), "values": values.read_box(grid, box, render, dates_as_text)}


@service.write()
def write(ctx: Context, id: str, range: str, values: Rows, parse: bool = False) -> dict[str, Any]:
    """Write rows of values into a range, or onward from one cell. null skips a cell.

    Text stays text. With `parse` it is read as if typed: `=SUM(B2:B9)`, `$5`, `2026-03-02`.
    """
    book = Book.open(ctx, id, "writer")
    answer = write_range(book, range, values, parse)
    book.save()
    return answer


def write_range(book: Book, range: str, rows: Rows, parse: bool) -> dict[str, Any]:
    grid, area = book.locate(range)
    return values.written(grid, values.write_rows(grid, area, rows, parse), rows)


@service.write()
def append(
    ctx: Context, id: str, values: Rows, range: str = "", parse: bool = False, insert: bool = False
) -> dict[str, Any]:
    """Add rows under the last table in a range. With `insert`, what is below it moves down."""
    book = Book.open(ctx, id, "writer")
    answer = _append(book, range, values, parse, insert)
    book.save()
    return answer


def _append(book: Book, range: str, rows: Rows, parse: bool, insert: bool) -> dict[str, Any]:
    grid, area = book.locate(range)
    table = values.last_table(grid, grid.box(area))
    top, left = area[:2] if table is None else (table.bottom, table.left)
    if insert and rows:
        book.shift(grid, Shift("rows", top, len(rows)))
    box = values.write_rows(grid, Area(top, left), rows, parse)
    return values.written(grid, box, rows) | {"table": grid.name(table) if table else None}


@service.write()
def clear(ctx: Context, id: str, range: str) -> dict[str, str]:
    """Empty the cells of a range. Their formats and notes stay."""
    book = Book.open(ctx, id, "writer")
    cleared = clear_range(book, range)
    book.save()
    return {"range": cleared}


def clear_range(book: Book, range: str) -> str:
    grid, area = book.locate(range)
    box = grid.box(area)
    for place in grid.filled(box):
        del grid.cells[place]
    return grid.name(box)


def _edit(ctx: Context, id: str, edit: tab_edits.Edit) -> dict[str, Any]:
    book = Book.open(ctx, id, "writer")
    reply = edit.apply(book)
    book.save()
    return reply or book.summary()


@service.write()
def add_tab(
    ctx: Context,
    id: str,
    title: Title | None = None,
    rows: Whole = 1_000,
    columns: Whole = 26,
) -> dict[str, Any]:
    """Add an empty tab after the others. It grows as it is written to."""
    return _edit(ctx, id, tab_edits.AddTab(title=title, rows=rows, columns=columns))


@service.write()
def rename_tab(ctx: Context, id: str, tab: str, title: Title) -> dict[str, Any]:
    """Give a tab another title. Formulas that name it follow."""
    return _edit(ctx, id, tab_edits.UpdateTab(tab=tab, title=title))


@service.write(marks=("destroys",))
def delete_tab(ctx: Context, id: str, tab: str) -> dict[str, Any]:
    """Delete a tab, by its title, with all that it holds."""
    return _edit(ctx, id, tab_edits.DeleteTab(tab=tab))


@service.write()
def insert(
    ctx: Context, id: str, tab: str, start: Whole, count: Whole = 1, dimension: Dimension = "rows"
) -> dict[str, Any]:
    """Insert empty rows or columns before number `start`, from 1. References move with cells."""
    edit = tab_edits.Insert(tab=tab, dimension=dimension, start=start - 1, count=count)
    return _edit(ctx, id, edit)


@service.write()
def remove(
    ctx: Context, id: str, tab: str, start: Whole, count: Whole = 1, dimension: Dimension = "rows"
) -> dict[str, Any]:
    """Delete rows or columns from number `start`, from 1. References move with cells."""
    edit = tab_edits.Remove(tab=tab, dimension=dimension, start=start - 1, end=start - 1 + count)
    return _edit(ctx, id, edit)


@service.write()
def copy_tab(ctx: Context, id: str, tab: str, to: str) -> dict[str, Any]:
    """Copy a tab into the spreadsheet `to`, which may be the same one."""
    source = Book.open(ctx, id, "reader").tab(tab)
    book = Book.open(ctx, to, "writer", "to")
    copy = book.add_copy(source, None, None, None)
    book.save()
    return book.tab_record(copy)


@service.write()
def import_csv(
    ctx: Context,
    id: str,
    file: File,
    tab: str | None = None,
    delimiter: Delimiter | None = None,
    parse: bool = False,
) -> dict[str, Any]:
    """Replace a tab's values with a CSV file's. Plain numbers are numbers, and the rest is text."""
    book = Book.open(ctx, id, "writer")
    grid = book.tab(tab)
    rows = read_csv(ctx.read_file(file), delimiter, parse)
    if not rows:
        raise Refusal("invalid", "the file is empty", "file")
    grid.cells = {}
    answer = values.written(grid, values.write_rows(grid, Area(), rows, parse), rows)
    book.save()
    return answer | {"numbers_left_as_text": numbers_left_as_text(grid)}


@service.read()
def export_csv(ctx: Context, id: str, tab: str | None = None) -> dict[str, str]:
    """A tab as a CSV file, with its values as they are shown."""
    book = Book.to_read(ctx, id)
    grid = book.tab(tab)
    return {"name": f"{book.name} - {grid.title}.csv", "text": exported(book, grid, ",").decode()}


def exported(book: Book, grid: Grid, delimiter: str) -> bytes:
    book.look_at(grid, grid.box(Area()))
    return write_csv(grid, delimiter)
