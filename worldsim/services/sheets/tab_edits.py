"""Edits to a spreadsheet's tabs, and to their rows and columns as wholes. Indexes are from 0."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from worldsim import Refusal
from worldsim.services.sheets.book import Book, TabKey
from worldsim.services.sheets.cells import Value
from worldsim.services.sheets.grid import Grid, put_or_drop, require_few, restyled
from worldsim.services.sheets.ranges import Dimension, Shift

Index = Annotated[int, Meta(ge=0, lt=2**31)]
Count = Annotated[int, Meta(ge=1, lt=2**31)]
Reply = dict[str, Any] | None


class Edit(Struct, tag_field="op", forbid_unknown_fields=True, kw_only=True):
    def apply(self, book: Book) -> Reply:
        raise NotImplementedError


class Rename(Edit, tag="rename"):
    title: Annotated[str, Meta(pattern=r"\S")]

    def apply(self, book: Book) -> None:
        book.name = self.title


class _TabProperties(Edit, kw_only=True):
    title: str | None = None
    position: Index | None = None
    rows: Count | None = None
    columns: Count | None = None
    frozen_rows: Index | None = None
    frozen_columns: Index | None = None
    hidden: bool | None = None
    hide_gridlines: bool | None = None
    color: str | None = None

    def set_on(self, book: Book, grid: Grid) -> Reply:
        for name in ("frozen_rows", "frozen_columns", "hidden", "hide_gridlines", "color"):
            if getattr(self, name) is not None:
                setattr(grid, name, getattr(self, name))
        if self.rows and self.rows < grid.rows:
            book.shift(grid, Shift("rows", self.rows, self.rows - grid.rows))
        if self.columns and self.columns < grid.columns:
            book.shift(grid, Shift("columns", self.columns, self.columns - grid.columns))
        grid.grow(self.rows or 0, self.columns or 0)
        book.require_one_visible()
        return book.tab_record(grid)


class AddTab(_TabProperties, tag="add_tab"):
    number: Index | None = None

    def apply(self, book: Book) -> Reply:
        return self.set_on(book, book.add(self.title, self.number, self.position))


class UpdateTab(_TabProperties, tag="update_tab"):
    tab: TabKey

    def apply(self, book: Book) -> Reply:
        grid = book.tab(self.tab)
        if self.title is not None:
            book.rename(grid, self.title)
        if self.position is not None:
            # The position is counted before the tab is lifted out.
            old = book.position(grid)
            book.grids.insert(self.position - (self.position > old), book.grids.pop(old))
        return self.set_on(book, grid)


class DeleteTab(Edit, tag="delete_tab"):
    tab: TabKey

    def apply(self, book: Book) -> None:
        del book.grids[book.position(book.tab(self.tab))]
        book.require_one_visible()


class DuplicateTab(Edit, tag="duplicate_tab"):
    tab: TabKey
    title: str | None = None
    number: Index | None = None
    position: Index | None = None

    def apply(self, book: Book) -> Reply:
        copy = book.add_copy(book.tab(self.tab), self.title, self.number, self.position)
        return book.tab_record(copy)


class _Lines(Edit, kw_only=True):
    tab: TabKey
    dimension: Dimension
    start: Index = 0
    end: Index | None = None

    def span(self, grid: Grid) -> range:
        size = grid.size(self.dimension)
        span = range(self.start, size if self.end is None else min(self.end, size))
        if not span:
            message = f"the tab has {size} {self.dimension}, and the range holds none of them"
            raise Refusal("invalid", message, "start")
        return span


class Insert(Edit, tag="insert"):
    """With no `start`, at the end. New lines look like the one after them, or the one before."""

    tab: TabKey
    dimension: Dimension
    count: Count
    start: Index | None = None
    like_before: bool = False

    def apply(self, book: Book) -> None:
        grid = book.tab(self.tab)
        size = grid.size(self.dimension)
        start = size if self.start is None else self.start
        if start > size:
            raise Refusal("invalid", f"the tab has only {size} {self.dimension}", "start")
        if self.like_before and not start:
            raise Refusal("invalid", "there is nothing before the first line to take after")
        book.shift(grid, Shift(self.dimension, start, self.count))
        model = start - 1 if self.like_before else start + self.count
        is_rows = self.dimension == "rows"
        styles = [each for each in grid.styles.items() if each[0][0 if is_rows else 1] == model]
        require_few(len(styles) * self.count)
        for (row, column), style in styles:
            for index in range(start, start + self.count):
                grid.styles[(index, column) if is_rows else (row, index)] = style


class Remove(_Lines, tag="remove"):
    def apply(self, book: Book) -> None:
        grid = book.tab(self.tab)
        book.shift(grid, Shift(self.dimension, self.start, -len(self.span(grid))))


class StyleLines(_Lines, tag="style_lines"):
    style: dict[str, Value | None]

    def apply(self, book: Book) -> None:
        grid = book.tab(self.tab)
        lines = grid.lines[self.dimension]
        for index in self.span(grid):
            put_or_drop(lines, index, restyled(lines.get(index, {}), self.style))
