"""A spreadsheet in memory. An action opens one, works on its grids, and saves what differs."""

from collections.abc import Callable
from copy import deepcopy
from itertools import count
from typing import Any

from msgspec.structs import asdict

from worldsim import Context, Refusal, limits
from worldsim.errors import shorten
from worldsim.kernel.events import canonical
from worldsim.services.drive.files import open_file, touch
from worldsim.services.drive.records import DriveFile, Role
from worldsim.services.sheets import storage
from worldsim.services.sheets.formulas import recalculate
from worldsim.services.sheets.grid import Grid, require_few, require_short
from worldsim.services.sheets.ranges import Area, Box, Shift, bad_range, parse_range
from worldsim.services.sheets.records import SHEET, Row, Tab
from worldsim.services.sheets.references import after_rename, after_shift

TabKey = int | str  # Its number or its title.

_TITLE_CHARACTERS = 100


class Book:
    def __init__(
        self, ctx: Context, file: DriveFile, kinds: storage.Kinds = storage.EVERY_KIND
    ) -> None:
        self.ctx = ctx
        self.file = file
        self.name = file.name
        self._stored = storage.stored_records(ctx, file.id, kinds)
        self._has_rows = Row in kinds
        self.grids = storage.grids_of(list(self._stored.values()))

    @classmethod
    def open(cls, ctx: Context, id: str, role: Role, field: str = "id") -> "Book":
        book = cls(ctx, open_file(ctx, id, role, SHEET, field))
        book.grids = book.grids or [Grid(0, "Sheet1")]
        return book

    @classmethod
    def outline(cls, ctx: Context, id: str, kinds: storage.Kinds = (Tab,)) -> "Book":
        """Only to be read. It has no cells until `look_at` fetches them."""
        book = cls(ctx, open_file(ctx, id, "reader", SHEET), kinds)
        book.grids = book.grids or [Grid(0, "Sheet1")]
        return book

    @classmethod
    def to_read(cls, ctx: Context, id: str, kinds: storage.Kinds = (Tab,)) -> "Book":
        """An outline, unless it depends on the clock: then all of it is calculated again."""
        if next(ctx.scan(Row, "clock", id), None) is None:
            return cls.outline(ctx, id, kinds)
        book = cls.open(ctx, id, "reader")
        book.calculate()
        return book

    # Finding

    def titled(self, title: str) -> Grid | None:
        wanted = title.casefold()
        return next((grid for grid in self.grids if grid.title.casefold() == wanted), None)

    def tab(self, key: TabKey | None) -> Grid:
        """With no key, the first that is not hidden."""
        if key is None:
            return next(grid for grid in self.grids if not grid.hidden)
        numbered = (grid for grid in self.grids if grid.number == key)
        grid = self.titled(key) if isinstance(key, str) else next(numbered, None)
        if grid is None and isinstance(key, int):
            raise Refusal("invalid", f"No grid with id: {key}", "tab")
        if grid is None:
            raise Refusal("invalid", f"there is no tab {shorten(repr(key))}", "tab")
        return grid

    def locate(self, text: str) -> tuple[Grid, Area]:
        title, area = parse_range(text)
        grid = self.tab(None) if title is None else self.titled(title)
        if title is None and (named := self.titled(text)) and not _is_on(grid, area):
            return named, Area()  # A title such as FY2026 is also a cell, far off the tab.
        if grid is None:
            raise bad_range(text)
        grid.box(area)
        return grid, area

    def position(self, grid: Grid) -> int:
        return [each.number for each in self.grids].index(grid.number)

    def tab_record(self, grid: Grid) -> dict[str, Any]:
        return asdict(storage.tab_record(self.file.id, grid, self.position(grid)))

    def summary(self) -> dict[str, Any]:
        tabs = [self.tab_record(grid) for grid in self.grids]
        return {"id": self.file.id, "title": self.name, "tabs": tabs}

    def look_at(self, grid: Grid, box: Box) -> None:
        """Fetch the box's rows if they are not here yet, and note that the caller sees them."""
        key = (self.file.id, grid.title)
        for row in self.ctx.scan(Row, "tab", key, low=box.top + 1, high=box.bottom, anyones=True):
            self.ctx.saw(row)
            if not self._has_rows:
                storage.load_row(grid, row)

    # Changing

    def add(self, title: str | None, number: int | None, position: int | None) -> Grid:
        numbers = [grid.number for grid in self.grids]
        if number in numbers:
            raise Refusal("invalid", f"A sheet with the id {number} already exists", "number")
        if title is None:
            titles = (f"Sheet{each}" for each in count(len(numbers) + 1))
            title = next(each for each in titles if not self.titled(each))
        self._require_free(title, None)
        grid = Grid(max(numbers, default=-1) + 1 if number is None else number, title)
        self.grids.insert(len(numbers) if position is None else position, grid)
        return grid

    def add_copy(
        self, source: Grid, title: str | None, number: int | None, position: int | None
    ) -> Grid:
        if title is None:
            base = f"Copy of {source.title}"[: _TITLE_CHARACTERS - 4]
            titles = (f"{base} {each}" if each > 1 else base for each in count(1))
            title = next(each for each in titles if not self.titled(each))
        blank, grid = self.add(title, number, position), deepcopy(source)
        grid.number, grid.title, grid.hidden, grid.row_ids = blank.number, title, False, {}
        self.grids[self.position(blank)] = grid
        return grid

    def rename(self, grid: Grid, title: str) -> None:
        self._require_free(title, grid)
        self._rewrite(lambda formula, _: after_rename(formula, grid.title, title))
        grid.title = title

    def _require_free(self, title: str, owner: Grid | None) -> None:
        if not title.strip() or len(title) > _TITLE_CHARACTERS:
            message = f"a tab's title has from 1 to {_TITLE_CHARACTERS} characters"
            raise Refusal("invalid", message, "title")
        if (holder := self.titled(title)) is not None and holder is not owner:
            raise Refusal("invalid", f'A sheet with the name "{title}" already exists', "title")

    def require_one_visible(self) -> None:
        if all(grid.hidden for grid in self.grids):
            raise Refusal("invalid", "a spreadsheet must keep one tab that is not hidden", "tab")

    def shift(self, grid: Grid, shift: Shift) -> None:
        grid.shift(shift)
        self._rewrite(lambda formula, home: after_shift(formula, home, grid.title, shift))

    def _rewrite(self, change: Callable[[str, str], str]) -> None:
        for grid in self.grids:
            for place, cell in grid.cells.items():
                if cell.formula:
                    grid.cells[place] = cell._replace(formula=change(cell.formula, grid.title))

    # Finishing

    def calculate(self) -> None:
        recalculate(self.grids, self.ctx.now, f"{self.ctx.setting.seed}/{self.file.id}")
        for grid in self.grids:
            grid.show_numbers()

    def save(self) -> None:
        """Store it, and mark its file as modified if anything differs."""
        if self.store() or self.name != self.file.name:
            self.file = touch(self.ctx, self.file, name=self.name)

    def store(self) -> bool:
        self.require_small()
        self.calculate()
        self.require_small()
        records: list[storage.Stored | None] = []
        for position, grid in enumerate(self.grids):
            records.append(storage.tab_record(self.file.id, grid, position))
            records += storage.row_records(self.ctx, self.file.id, grid)
            records.append(storage.layout_record(self.file.id, grid))
        before, after = self._stored, {record.id: record for record in records if record}
        for id, record in before.items():
            if id not in after:
                self.ctx.delete(record)
        changed = [record for id, record in after.items() if _differs(record, before.get(id))]
        for record in changed:
            if record.id in before:
                self.ctx.delete(record)  # `update` would take TRUE and 1 for the same value.
            self.ctx.create(record)
        self._stored = after
        return bool(changed) or before.keys() != after.keys()

    def require_small(self) -> None:
        require_few(sum(len(grid.cells) + len(grid.notes) for grid in self.grids))
        require_few(sum(len(grid.styles) for grid in self.grids))
        require_short(sum(grid.characters for grid in self.grids))
        rows = sum(len({row for row, _ in (*grid.cells, *grid.notes)}) for grid in self.grids)
        if rows > limits.SHEET_ROWS or len(self.grids) > limits.SHEET_TABS:
            most = f"{limits.SHEET_ROWS:,} filled rows and {limits.SHEET_TABS} tabs"
            raise Refusal("invalid", f"a spreadsheet has at most {most}")


def _is_on(grid: Grid | None, area: Area) -> bool:
    return grid is not None and area.top < grid.rows and area.left < grid.columns


def _differs(record: storage.Stored, old: storage.Stored | None) -> bool:
    return canonical(record) != canonical(old)
