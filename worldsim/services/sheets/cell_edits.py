"""Edits to ranges of cells. Indexes are from 0."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from worldsim import Refusal
from worldsim.services.sheets.book import Book, TabKey
from worldsim.services.sheets.cells import Cell, Value, formula_cell, tidy, typed
from worldsim.services.sheets.grid import Grid, put_or_drop, require_few, require_short
from worldsim.services.sheets.ranges import Area, Box, Place
from worldsim.services.sheets.references import after_copy
from worldsim.services.sheets.tab_edits import Edit, Index, Reply
from worldsim.services.sheets.values import covered


class Range(Struct, forbid_unknown_fields=True):
    tab: TabKey
    top: Index = 0
    left: Index = 0
    bottom: Index | None = None
    right: Index | None = None

    def on(self, book: Book) -> tuple[Grid, Box]:
        grid = book.tab(self.tab)
        return grid, grid.box(Area(self.top, self.left, self.bottom, self.right))

    def few_on(self, book: Book) -> tuple[Grid, Box]:
        grid, box = self.on(book)
        require_few(box.height * box.width)
        return grid, box


class Patch(Struct, forbid_unknown_fields=True):
    """What is None stays as it is. In `style`, None removes."""

    value: Value | None = None
    formula: str | None = None
    note: str | None = None
    style: dict[str, Value | None] | None = None

    def put(self, grid: Grid, place: Place, down: int = 0, across: int = 0) -> None:
        if self.formula:
            grid.put(place, formula_cell(after_copy(self.formula, down, across)))
        elif self.value is not None:
            grid.put(place, Cell(tidy(self.value)))
        if self.note is not None:
            put_or_drop(grid.notes, place, str(tidy(self.note)))
        if self.style:
            grid.restyle(place, self.style)


class SetCells(Edit, tag="set_cells"):
    """From the range's corner. `rest` is for the cells of the range that `rows` leave out."""

    range: Range
    rows: list[list[Patch]]
    rest: Patch | None = None

    def apply(self, book: Book) -> None:
        grid, box = self.range.on(book) if self.rest is None else self.range.few_on(book)
        used = covered(box.top, box.left, self.rows)
        if used.bottom > box.bottom or used.right > box.right:
            raise Refusal("invalid", f"the cells do not fit in {grid.name(box)}", "rows")
        patches = _placed(used, self.rows)
        if self.rest is not None:
            patches = dict.fromkeys(box.places(), self.rest) | patches
        for place, patch in patches.items():
            patch.put(grid, place)


class AppendCells(Edit, tag="append_cells"):
    tab: TabKey
    rows: list[list[Patch]]

    def apply(self, book: Book) -> None:
        grid = book.tab(self.tab)
        box = covered(max((row + 1 for row, _ in grid.cells), default=0), 0, self.rows)
        grid.grow(box.bottom, box.right)
        for place, patch in _placed(box, self.rows).items():
            patch.put(grid, place)


def _placed(box: Box, rows: list[list[Patch]]) -> dict[Place, Patch]:
    return {
        (row, column): patch
        for row, patches in enumerate(rows, box.top)
        for column, patch in enumerate(patches, box.left)
    }


class Fill(Edit, tag="fill"):
    range: Range
    cell: Patch

    def apply(self, book: Book) -> None:
        grid, box = self.range.few_on(book)
        require_short(box.height * box.width * len(self.cell.formula or ""))
        for row, column in box.places():
            self.cell.put(grid, (row, column), row - box.top, column - box.left)


def _copied(cell: Cell, source: Place, target: Place) -> Cell:
    if not cell.formula:
        return cell
    down, across = target[0] - source[0], target[1] - source[1]
    return cell._replace(formula=after_copy(cell.formula, down, across))


class Copy(Edit, tag="copy"):
    """The source is repeated if the target is a whole multiple of it."""

    source: Range
    target: Range
    what: Literal["all", "values", "formulas", "styles"] = "all"

    def apply(self, book: Book) -> None:
        book.calculate()
        (origin, source), (grid, target) = self.source.few_on(book), self.target.few_on(book)
        height = source.height if target.height % source.height else target.height
        width = source.width if target.width % source.width else target.width
        require_few(height * width)
        grid.grow(target.top + height, target.left + width)
        cells, styles, notes = dict(origin.cells), dict(origin.styles), dict(origin.notes)
        for down, across in Box(0, 0, height, width).places():
            old = (source.top + down % source.height, source.left + across % source.width)
            new = (target.top + down, target.left + across)
            cell = cells.get(old, Cell())
            if self.what == "values":
                grid.put(new, Cell(cell.value))
            elif self.what != "styles":
                grid.put(new, _copied(cell._replace(pattern="", shown=""), old, new))
            if self.what in ("all", "styles"):
                put_or_drop(grid.styles, new, styles.get(old))
            if self.what == "all":
                put_or_drop(grid.notes, new, notes.get(old))


class SortKey(Struct, forbid_unknown_fields=True):
    column: Index
    descending: bool = False


def _rank(value: Value) -> tuple[int, float, str]:
    if isinstance(value, str):
        return 1, 0, value.casefold()
    return (2 if isinstance(value, bool) else 0), value, ""


class Sort(Edit, tag="sort"):
    """Numbers come before text, and empty cells last whatever the direction."""

    range: Range
    keys: Annotated[list[SortKey], Meta(min_length=1)]

    def apply(self, book: Book) -> None:
        book.calculate()
        grid, box = self.range.on(book)
        order = list(range(box.top, box.bottom))
        for key in reversed(self.keys):
            if not box.left <= key.column < box.right:
                raise Refusal("invalid", "a column to sort by is outside the range", "keys")
            values = {row: grid.cells.get((row, key.column), Cell()).value for row in order}
            ranks = {row: _rank(value) for row, value in values.items() if value != ""}
            filled = sorted(ranks, key=ranks.__getitem__, reverse=key.descending)
            order = filled + [row for row in order if row not in ranks]
        new_rows = {old: new for new, old in enumerate(order, box.top)}

        def moved(place: Place) -> Place:
            return (new_rows[place[0]], place[1]) if box.holds(place) else place

        # A record goes with its row only if the whole row goes.
        if all(box.holds(place) for place in grid.cells if place[0] in new_rows):
            grid.row_ids = {new_rows.get(row, row): id for row, id in grid.row_ids.items()}
        grid.cells = {moved(at): _copied(cell, at, moved(at)) for at, cell in grid.cells.items()}
        grid.notes = {moved(at): note for at, note in grid.notes.items()}
        grid.styles = {moved(at): style for at, style in grid.styles.items()}


class Replace(Edit, tag="replace"):
    """With no range, on every tab."""

    find: Annotated[str, Meta(min_length=1)]
    replacement: str = ""
    range: Range | None = None
    match_case: bool = False
    whole_cell: bool = False
    in_formulas: bool = False

    def apply(self, book: Book) -> Reply:
        text = re.escape(self.find)
        flags = re.NOFLAG if self.match_case else re.IGNORECASE
        pattern = re.compile(rf"\A{text}\Z" if self.whole_cell else text, flags)
        everywhere = [(grid, grid.box(Area())) for grid in book.grids]
        rows: set[tuple[int, int]] = set()
        counts = {"values": 0, "formulas": 0, "occurrences": 0}
        for grid, box in [self.range.on(book)] if self.range else everywhere:
            for place in grid.filled(box):
                kind = "formulas" if grid.cells[place].formula else "values"
                if count := self._replace(grid, place, pattern):
                    rows.add((grid.number, place[0]))
                    counts[kind] += 1
                    counts["occurrences"] += count
        return counts | {"rows": len(rows), "tabs": len({tab for tab, _ in rows})}

    def _replace(self, grid: Grid, place: Place, pattern: re.Pattern[str]) -> int:
        cell = grid.cells[place]
        if cell.is_spilled or (cell.formula and not self.in_formulas):
            return 0
        old = cell.formula or cell.text
        require_short(len(pattern.findall(old)) * len(self.replacement))
        text, count = pattern.subn(lambda _: self.replacement, old)
        if count:
            # Only a formula gives a formula, and text stays text.
            stays_text = not cell.formula and (isinstance(cell.value, str) or text.startswith("="))
            grid.put(place, Cell(tidy(text)) if stays_text else typed(text))
        return count


class Merge(Edit, tag="merge"):
    """Only the first cell of each merge keeps its value."""

    range: Range
    into: Literal["one", "rows", "columns"] = "one"

    def apply(self, book: Book) -> None:
        grid, box = self.range.few_on(book)
        _unmerge(grid, box)
        boxes = {
            "one": [box],
            "rows": [box._replace(top=at, bottom=at + 1) for at in range(box.top, box.bottom)],
            "columns": [box._replace(left=at, right=at + 1) for at in range(box.left, box.right)],
        }[self.into]
        firsts = {(each.top, each.left) for each in boxes}
        for place in grid.filled(box):
            if place not in firsts:
                del grid.cells[place]
        grid.merges += [each for each in boxes if each.height * each.width > 1]


class Unmerge(Edit, tag="unmerge"):
    range: Range

    def apply(self, book: Book) -> None:
        _unmerge(*self.range.on(book))


def _unmerge(grid: Grid, box: Box) -> None:
    for merge in filter(box.meets, grid.merges):
        if not (box.holds(merge[:2]) and box.holds((merge.bottom - 1, merge.right - 1))):
            raise Refusal("invalid", f"the range holds only part of the merged {merge.a1}", "range")
    grid.merges = [merge for merge in grid.merges if not box.meets(merge)]


class Filter(Edit, tag="filter"):
    """Puts filter buttons on a range, or takes them off its tab. It hides no row."""

    range: Range
    is_on: bool = True

    def apply(self, book: Book) -> None:
        grid, box = self.range.on(book)
        grid.filter = box if self.is_on else None
