"""Actions for a door whose one request does several things: all of them, or none."""

from typing import Any

import msgspec
from typing_extensions import TypedDict

from worldsim import Context, Refusal
from worldsim.actions.fields import Title
from worldsim.services.drive.files import add_file
from worldsim.services.sheets import cell_edits, tab_edits
from worldsim.services.sheets.actions import clear_range, read_range, write_range
from worldsim.services.sheets.book import Book
from worldsim.services.sheets.grid import Grid, require_few
from worldsim.services.sheets.ranges import Area, Box, Place
from worldsim.services.sheets.records import SHEET, Layout, Tab, service
from worldsim.services.sheets.values import Render, Rows

AnyEdit = (
    tab_edits.Rename
    | tab_edits.AddTab
    | tab_edits.UpdateTab
    | tab_edits.DeleteTab
    | tab_edits.DuplicateTab
    | tab_edits.Insert
    | tab_edits.Remove
    | tab_edits.StyleLines
    | cell_edits.SetCells
    | cell_edits.AppendCells
    | cell_edits.Fill
    | cell_edits.Copy
    | cell_edits.Sort
    | cell_edits.Replace
    | cell_edits.Merge
    | cell_edits.Unmerge
    | cell_edits.Filter
)


class Block(TypedDict):
    range: str
    values: Rows


@service.read(offer="unlisted")
def read_many(
    ctx: Context,
    id: str,
    ranges: list[str],
    render: Render = "formatted",
    dates_as_text: bool = False,
) -> list[dict[str, Any]]:
    """As `read`, for several ranges."""
    book = Book.to_read(ctx, id)
    answers, count = [], 0
    for range in ranges:
        answers.append(read_range(book, range, render, dates_as_text))
        count += sum(len(row) + 1 for row in answers[-1]["values"])
        require_few(count)
    return answers


@service.write(offer="unlisted")
def write_many(
    ctx: Context, id: str, blocks: list[Block], parse: bool = False
) -> list[dict[str, Any]]:
    """As `write`, for several ranges."""
    book = Book.open(ctx, id, "writer")
    answers = [write_range(book, block["range"], block["values"], parse) for block in blocks]
    book.save()
    return answers


@service.write(offer="unlisted")
def clear_many(ctx: Context, id: str, ranges: list[str]) -> list[str]:
    """As `clear`, for several ranges."""
    book = Book.open(ctx, id, "writer")
    cleared = [clear_range(book, range) for range in ranges]
    book.save()
    return cleared


def _deletes_a_tab(args: dict[str, Any]) -> bool:
    return any(each["op"] == "delete_tab" for each in args["edits"])


@service.write(offer="unlisted", marks=("destroys",), marked_if=_deletes_a_tab)
def edit(ctx: Context, id: str, edits: list[dict[str, Any]]) -> list[tab_edits.Reply]:
    """Make edits in order, each with its `op`: to tabs, rows, columns, cells and formats."""
    book = Book.open(ctx, id, "writer")
    replies = _apply(book, edits)
    book.save()
    return replies


@service.write(offer="unlisted")
def create_from(ctx: Context, title: Title, edits: list[dict[str, Any]]) -> dict[str, Any]:
    """Make a spreadsheet by edits, the first of which adds a tab."""
    book = Book(ctx, add_file(ctx, title, SHEET))
    _apply(book, edits)
    book.require_one_visible()
    book.store()
    return book.summary()


def _apply(book: Book, edits: list[dict[str, Any]]) -> list[tab_edits.Reply]:
    try:
        parsed = msgspec.convert(edits, list[AnyEdit])
    except msgspec.ValidationError as error:
        raise Refusal("invalid", str(error), "edits") from None
    replies = []
    for each in parsed:
        replies.append(each.apply(book))
        book.require_small()
    return replies


@service.read(offer="unlisted")
def describe(
    ctx: Context, id: str, ranges: list[str] | None = None, cells: bool = False
) -> dict[str, Any]:
    """As `get`, with merges and filters, for the tabs that the ranges are on.

    With `cells`, each tab has a block for each range, with all that is known of its cells.
    """
    book = (Book.to_read if cells else Book.outline)(ctx, id, (Tab, Layout))
    areas = [book.locate(each) for each in ranges or ()] or [(each, Area()) for each in book.grids]
    tabs = []
    for grid in book.grids:
        if boxes := [grid.box(area) for each, area in areas if each is grid]:
            blocks = [_block(book, grid, box) for box in boxes if cells]
            layout = {"merges": grid.merges, "filter": grid.filter, "blocks": blocks}
            tabs.append(book.tab_record(grid) | layout)
    return book.summary() | {"tabs": tabs}


def _block(book: Book, grid: Grid, box: Box) -> dict[str, Any]:
    book.look_at(grid, box)
    places = sorted(filter(box.holds, {*grid.cells, *grid.notes, *grid.styles}))
    rows: list[list[dict[str, Any]]] = []
    count = 0
    for row, column in places:
        rows += [[] for _ in range(row - box.top + 1 - len(rows))]
        gap = column - box.left - len(rows[-1])
        count += gap + 1
        require_few(count)
        rows[-1] += [{}] * gap + [_cell(grid, (row, column))]
    spans = {"rows": range(box.top, box.bottom), "columns": range(box.left, box.right)}
    lines = {
        name: sorted(each for each in styles.items() if each[0] in spans[name])
        for name, styles in grid.lines.items()
    }
    return {"box": box, "rows": rows, "lines": lines}


def _cell(grid: Grid, place: Place) -> dict[str, Any]:
    known: dict[str, Any] = {"note": grid.notes.get(place), "style": grid.styles.get(place)}
    cell = grid.cells.get(place)
    if cell is not None:
        known |= {"text": cell.text, "formula": cell.formula, "pattern": cell.pattern}
        known |= {"is_spilled": cell.is_spilled, "is_error": cell.is_error}
    known = {name: value for name, value in known.items() if value}
    return known if cell is None else known | {"value": cell.value}
