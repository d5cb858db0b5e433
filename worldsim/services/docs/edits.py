"""The edits that a doc takes. Each counts positions as the one before it left them."""

import re
from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from worldsim import Refusal
from worldsim.services.docs.body import (
    DEEPEST_LEVEL,
    MARKS,
    PAGE_BREAK,
    TABLE,
    TABLE_END,
    Table,
    Unit,
    blocks_of,
    check_length,
    codes_of,
    insertable,
    table_units,
)
from worldsim.services.docs.records import Bullet, ParagraphStyle, TextStyle

Count = Annotated[int, Field(ge=1)]


class Insert(TypedDict):
    op: Literal["insert"]
    index: int | None  # None is the end.
    text: str


class InsertPageBreak(TypedDict):
    op: Literal["insert_page_break"]
    index: int | None


class InsertTable(TypedDict):
    op: Literal["insert_table"]
    index: int | None
    rows: Count
    columns: Count


class Replace(TypedDict):
    op: Literal["replace"]
    find: Annotated[str, Field(min_length=1)]
    text: str
    match_case: bool


class _Range(TypedDict):
    start: int
    end: int


class Delete(_Range):
    op: Literal["delete"]


class StyleText(_Range):
    op: Literal["style_text"]
    style: TextStyle


class StyleParagraphs(_Range):
    op: Literal["style_paragraphs"]
    style: ParagraphStyle


class SetBullets(_Range):
    op: Literal["set_bullets"]
    glyphs: Annotated[str, Field(pattern=r"^(bullet|numbered)_[a-z0-9_]+$")] | None


class ChangeTable(TypedDict):
    op: Literal["change_table"]
    start: int
    row: int
    column: int
    axis: Literal["row", "column"]
    change: Literal["insert_before", "insert_after", "delete"]


Edit = Annotated[
    Insert
    | InsertPageBreak
    | InsertTable
    | Replace
    | Delete
    | StyleText
    | StyleParagraphs
    | SetBullets
    | ChangeTable,
    Field(discriminator="op"),
]


def _bad(message: str) -> Refusal:
    return Refusal("invalid", message)


def _restyled(old: Any, new: Any) -> Any:
    both = sorted((old | new).items())
    return {name: value for name, value in both if value is not None and value is not False}


class Editor:
    """It has a method for each `op`."""

    def __init__(self, units: list[Unit]) -> None:
        self.units = units

    def apply(self, edit: Edit) -> int | None:
        """For a replacement, how many it made."""
        arguments = {name: value for name, value in edit.items() if name != "op"}
        count: int | None = getattr(self, edit["op"])(**arguments)
        return count

    def insert(self, index: int | None, text: str) -> None:
        index = self._place(index)
        self._splice(index, index, self._typed(index, insertable(text), self._style_at(index)))

    def append(self, text: str) -> None:
        """As plain paragraphs of its own."""
        last = len(self.units) - 1
        start = last if self._starts_paragraph(last) else last + 1
        self._splice(start, last + 1, [Unit(code) for code in insertable(f"{text}\n")])

    def insert_page_break(self, index: int | None) -> None:
        index = self._place_outside_tables(index)
        self._splice(index, index, self._typed(index, f"{PAGE_BREAK}\n", {}))

    def insert_table(self, index: int | None, rows: int, columns: int) -> None:
        index = self._place_outside_tables(index)
        check_length(rows * columns)
        table = table_units([[[]] * columns] * rows)
        self._splice(index, index, self._typed(index, "\n", {}) + table)

    def delete(self, start: int, end: int) -> None:
        self._check_range(start, end)
        if obstacle := self._obstacle(start, end):
            raise _bad(f"the range cannot include {obstacle}")
        first, is_merging = self.units[self._newline(start)], not self._starts_paragraph(start)
        del self.units[start:end]
        if is_merging:
            self._change(self._newline(start), paragraph=first.paragraph, bullet=first.bullet)

    def replace(self, find: str, text: str, match_case: bool) -> int:
        pattern = re.compile(re.escape(codes_of(find)), 0 if match_case else re.IGNORECASE)
        found = pattern.finditer("".join(unit.code for unit in self.units))
        ranges = [match.span() for match in found if not self._obstacle(*match.span())]
        codes = insertable(text)
        for start, end in reversed(ranges):
            self._splice(start, end, self._typed(start, codes, self.units[start].style))
        return len(ranges)

    def style_text(self, start: int, end: int, style: TextStyle) -> None:
        self._check_range(start, end)
        for index in range(start - self._splits_pair(start), end + self._splits_pair(end)):
            if self.units[index].code not in MARKS:
                self._change(index, style=_restyled(self.units[index].style, style))

    def style_paragraphs(self, start: int, end: int, style: ParagraphStyle) -> None:
        for newline in self._newlines(start, end):
            self._change(newline, paragraph=_restyled(self.units[newline].paragraph, style))

    def set_bullets(self, start: int, end: int, glyphs: str | None) -> None:
        newlines = self._newlines(start, end)
        if glyphs is None or not newlines:
            for newline in newlines:
                self._change(newline, bullet=None)
            return
        above = self.units[self._paragraph_start(newlines[0]) - 1].bullet
        number = 1 + max((unit.bullet.list for unit in self.units if unit.bullet), default=0)
        if above is not None and above.glyphs == glyphs:
            number = above.list
        for newline in reversed(newlines):
            first = words = self._paragraph_start(newline)
            while self.units[words].code == "\t":
                words += 1
            self._change(newline, bullet=Bullet(number, glyphs, min(words - first, DEEPEST_LEVEL)))
            del self.units[first:words]

    def change_table(self, start: int, row: int, column: int, axis: str, change: str) -> None:
        tables = (block for block in blocks_of(self.units) if isinstance(block, Table))
        table = next((table for table in tables if table.start == start), None)
        if table is None:
            raise _bad(f"no table starts at index {start}")
        if row not in range(len(table.rows)) or column not in range(len(table.rows[0])):
            raise _bad(f"the table has no cell in row {row} and column {column}")
        rows = [[self.units[cell[0].start : cell[-1].end] for cell in each] for each in table.rows]
        first = (row if axis == "row" else column) + (change == "insert_after")
        removed = int(change == "delete")
        if axis == "row":
            rows[first : first + removed] = [] if removed else [[[] for _ in rows[0]]]
        else:
            for cells in rows:
                cells[first : first + removed] = [] if removed else [[]]
        self._splice(table.start, table.end, table_units(rows))

    def _splice(self, start: int, end: int, units: list[Unit]) -> None:
        check_length(len(self.units) + len(units) - (end - start))
        self.units[start:end] = units

    def _change(self, index: int, **fields: Any) -> None:
        self.units[index] = self.units[index]._replace(**fields)

    def _typed(self, index: int, codes: str, style: TextStyle) -> list[Unit]:
        """A new paragraph is laid out like the one that it is typed into."""
        newline = self.units[self._newline(index)]._replace(style=style)
        return [newline if code == "\n" else Unit(code, style) for code in codes]

    def _style_at(self, index: int) -> TextStyle:
        style = self.units[index if self._starts_paragraph(index) else index - 1].style
        is_in_link = self.units[index - 1].style.get("link") == self.units[index].style.get("link")
        return style if is_in_link else _restyled(style, {"link": None})

    def _place(self, index: int | None) -> int:
        size = len(self.units)
        if index is None:
            return size - 1
        if index >= size:
            raise _bad(f"index {index} must be less than the end index of the body, {size}")
        if index < 0 or self.units[index].code in MARKS:
            raise _bad("the insertion index must be inside the bounds of an existing paragraph")
        if self._splits_pair(index):
            raise _bad("the insertion index cannot be between the halves of a surrogate pair")
        return index

    def _place_outside_tables(self, index: int | None) -> int:
        index = self._place(index)
        marks = (unit.code for unit in self.units[index:] if unit.code in MARKS)
        if next(marks, TABLE) != TABLE:
            raise _bad("worldsim does not support a table or a page break inside a table")
        return index

    def _check_range(self, start: int, end: int) -> None:
        if start >= end:
            raise _bad("the range cannot be empty")
        if start < 1 or end > len(self.units):
            raise _bad(f"the range must lie between 1 and the end of the body, {len(self.units)}")

    def _obstacle(self, start: int, end: int) -> str | None:
        """What keeps a range from being deleted."""
        marks = [unit.code for unit in self.units[start:end] if unit.code in MARKS]
        if marks and (marks[0], marks[-1]) != (TABLE, TABLE_END):
            return "a part of a table, other than text within one cell"
        if end == len(self.units) or self.units[end].code in MARKS:
            return "the newline that ends the body or a cell, or comes before a table"
        if self._splits_pair(start) or self._splits_pair(end):
            return "half of a surrogate pair"
        return None

    def _splits_pair(self, index: int) -> bool:
        return index < len(self.units) and "\udc00" <= self.units[index].code <= "\udfff"

    def _starts_paragraph(self, index: int) -> bool:
        return self.units[index - 1].code in ("\n", *MARKS)

    def _paragraph_start(self, index: int) -> int:
        while not self._starts_paragraph(index):
            index -= 1
        return index

    def _newline(self, index: int) -> int:
        while self.units[index].code != "\n":
            index += 1
        return index

    def _newlines(self, start: int, end: int) -> list[int]:
        """Those that end the paragraphs which overlap a range."""
        self._check_range(start, end)
        stop = end if self.units[end - 1].code in MARKS else self._newline(end - 1) + 1
        return [index for index in range(start, stop) if self.units[index].code == "\n"]
