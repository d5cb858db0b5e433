"""One tab in memory, while an action works on it."""

from dataclasses import dataclass, field
from typing import TypeVar

from worldsim import Refusal, limits
from worldsim.services.sheets.cells import PLAIN_TEXT, Cell, Value, formatted, is_number
from worldsim.services.sheets.ranges import Area, Box, Dimension, Place, Shift, quoted

Style = dict[str, Value]
Kept = TypeVar("Kept")

NUMBER_FORMAT = "number_format"
ROWS, COLUMNS = 1_000, 26


@dataclass
class Grid:
    number: int
    title: str
    rows: int = ROWS
    columns: int = COLUMNS
    frozen_rows: int = 0
    frozen_columns: int = 0
    hidden: bool = False
    hide_gridlines: bool = False
    color: str = ""
    cells: dict[Place, Cell] = field(default_factory=dict)
    notes: dict[Place, str] = field(default_factory=dict)
    styles: dict[Place, Style] = field(default_factory=dict)  # Shared, so never changed in place.
    lines: dict[Dimension, dict[int, Style]] = field(
        default_factory=lambda: {"rows": {}, "columns": {}}
    )
    merges: list[Box] = field(default_factory=list)
    filter: Box | None = None
    row_ids: dict[int, str] = field(default_factory=dict)

    def size(self, dimension: Dimension) -> int:
        return self.rows if dimension == "rows" else self.columns

    @property
    def characters(self) -> int:
        texts = (cell.formula or cell.value for cell in self.cells.values())
        return sum(len(text) for text in (*texts, *self.notes.values()) if isinstance(text, str))

    def name(self, box: Box) -> str:
        return f"{quoted(self.title)}!{box.a1}"

    def box(self, area: Area) -> Box:
        """The part of an area that is on the tab."""
        if area.top >= self.rows or area.left >= self.columns:
            corner = self.name(Box(area.top, area.left, area.top + 1, area.left + 1))
            limit = f"Max rows: {self.rows}, max columns: {self.columns}"
            raise Refusal("invalid", f"Range ({corner}) exceeds grid limits. {limit}", "range")
        bottom = self.rows if area.bottom is None else min(area.bottom, self.rows)
        right = self.columns if area.right is None else min(area.right, self.columns)
        if min(area.top, area.left) < 0 or bottom <= area.top or right <= area.left:
            raise Refusal("invalid", "the range holds no cell", "range")
        return Box(area.top, area.left, bottom, right)

    def grow(self, rows: int, columns: int) -> None:
        self.resize(max(self.rows, rows), max(self.columns, columns))

    def resize(self, rows: int, columns: int) -> None:
        if rows <= self.frozen_rows or columns <= self.frozen_columns:
            raise Refusal("invalid", "a tab must keep a row and a column that are not frozen")
        if rows > limits.TAB_ROWS or columns > limits.TAB_COLUMNS:
            most = f"{limits.TAB_ROWS:,} rows and {limits.TAB_COLUMNS:,} columns"
            raise Refusal("invalid", f"a tab has at most {most}")
        self.rows, self.columns = rows, columns

    def pattern(self, place: Place) -> str:
        return str(self.styles.get(place, {}).get(NUMBER_FORMAT, ""))

    def put(self, place: Place, cell: Cell) -> None:
        if cell.pattern and not self.pattern(place):
            self.restyle(place, {NUMBER_FORMAT: cell.pattern})
        if cell.value == "" and not cell.formula:
            self.cells.pop(place, None)
        else:
            self.cells[place] = cell

    def restyle(self, place: Place, changes: dict[str, Value | None]) -> None:
        put_or_drop(self.styles, place, restyled(self.styles.get(place, {}), changes))

    def filled(self, box: Box) -> list[Place]:
        return sorted(filter(box.holds, self.cells))

    def shift(self, shift: Shift) -> None:
        """Move all that the tab holds. References are the spreadsheet's to move."""
        if shift.dimension == "rows":
            self.frozen_rows = (shift.span(0, self.frozen_rows) or (0, 0))[1]
            self.resize(self.rows + shift.by, self.columns)
            self.row_ids = _shifted_lines(self.row_ids, shift)
        else:
            self.frozen_columns = (shift.span(0, self.frozen_columns) or (0, 0))[1]
            self.resize(self.rows, self.columns + shift.by)
        self.cells = _shifted(self.cells, shift)
        self.notes = _shifted(self.notes, shift)
        self.styles = _shifted(self.styles, shift)
        self.lines[shift.dimension] = _shifted_lines(self.lines[shift.dimension], shift)
        merges = filter(None, map(shift.box, self.merges))
        self.merges = [box for box in merges if box.height * box.width > 1]
        self.filter = self.filter and shift.box(self.filter)

    def show_numbers(self) -> None:
        for place, cell in self.cells.items():
            pattern = self.pattern(place)
            if cell.formula or cell.is_spilled:
                pattern = pattern or cell.pattern
            if pattern == PLAIN_TEXT or not is_number(cell.value):
                pattern = ""
            if pattern != cell.pattern or (pattern and not cell.shown):
                shown = formatted(cell.value, pattern) if pattern else ""
                self.cells[place] = cell._replace(pattern=pattern, shown=shown)


def restyled(style: Style, changes: dict[str, Value | None]) -> Style:
    return {name: value for name, value in {**style, **changes}.items() if value is not None}


Key = TypeVar("Key")


def put_or_drop(table: dict[Key, Kept], key: Key, value: Kept | None) -> None:
    if value:
        table[key] = value
    else:
        table.pop(key, None)


def require_few(count: int) -> None:
    if count > limits.SHEET_CELLS:
        message = f"at most {limits.SHEET_CELLS:,} cells can be filled, formatted or read"
        raise Refusal("invalid", message, "range")


def require_short(characters: int) -> None:
    if characters > limits.SHEET_CHARACTERS:
        message = f"a spreadsheet holds at most {limits.SHEET_CHARACTERS:,} characters"
        raise Refusal("invalid", message)


def _shifted(table: dict[Place, Kept], shift: Shift) -> dict[Place, Kept]:
    return {moved: each for place, each in table.items() if (moved := shift.place(place))}


def _shifted_lines(table: dict[int, Kept], shift: Shift) -> dict[int, Kept]:
    moved = ((shift.line(index), each) for index, each in table.items())
    return {index: each for index, each in moved if index is not None}
