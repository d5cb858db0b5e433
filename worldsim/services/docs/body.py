"""A doc as a list with one unit for each position, which is how it is edited and read."""

import re
import struct
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

from worldsim import Refusal, limits
from worldsim.services.docs.records import (
    Bullet,
    Document,
    Layout,
    ParagraphStyle,
    Span,
    TextStyle,
)

# Each takes one position, and is a control character that no inserted text can hold.
SECTION, TABLE, ROW, CELL, TABLE_END, PAGE_BREAK = "\x00", "\x10", "\x12", "\x1c", "\x11", "\x0c"
MARKS = (SECTION, TABLE, ROW, CELL, TABLE_END)
LINE_BREAK = "\x0b"
DEEPEST_LEVEL = 8

_STRIPPED = re.compile("[\x00-\x08\x0c-\x1f\ue000-\uf8ff]")


class Unit(NamedTuple):
    code: str  # One UTF-16 code unit.
    style: TextStyle = {}  # noqa: RUF012
    paragraph: ParagraphStyle = {}  # noqa: RUF012
    bullet: Bullet | None = None  # This and `paragraph` are on the newline that ends it.


class Paragraph(NamedTuple):
    start: int
    units: list[Unit]

    @property
    def end(self) -> int:
        return self.start + len(self.units)

    def runs(self) -> Iterator[tuple[int, int, str, TextStyle]]:
        """The start, end, text and style of each stretch. A page break is one of its own."""
        start = self.start
        for (style, _), group in groupby(self.units, lambda it: (it.style, it.code == PAGE_BREAK)):
            units = list(group)
            yield start, start + len(units), text_of(units), style
            start += len(units)


class Table(NamedTuple):
    start: int
    end: int
    rows: list[list[list[Paragraph]]]


def codes_of(text: str) -> str:
    """The text with a surrogate pair for each character that UTF-16 needs two units for."""
    encoded = text.encode("utf-16-le")
    return "".join(map(chr, struct.unpack(f"<{len(encoded) // 2}H", encoded)))


def insertable(text: str) -> str:
    return codes_of(_STRIPPED.sub("", text))


def text_of(units: list[Unit]) -> str:
    codes = "".join(unit.code for unit in units)
    return codes.encode("utf-16-le", "surrogatepass").decode("utf-16-le")


def check_length(length: int) -> None:
    if length > limits.DOC_CHARACTERS:
        raise Refusal("invalid", f"a doc holds at most {limits.DOC_CHARACTERS:,} characters")


def units_of(document: Document) -> list[Unit]:
    units = [Unit(code) for code in SECTION + codes_of(document.text)]
    for span in document.spans:
        styled = units[span.start : span.end]
        units[span.start : span.end] = [Unit(unit.code, span.style) for unit in styled]
    for layout in document.paragraphs:
        newline = layout.end - 1
        units[newline] = units[newline]._replace(paragraph=layout.style, bullet=layout.bullet)
    return units


def fields_of(units: list[Unit]) -> dict[str, Any]:
    """Those of the record that holds these units."""
    spans, start = [], 0
    for style, group in groupby(unit.style for unit in units):
        end = start + len(list(group))
        if style:
            spans.append(Span(start, end, style))
        start = end
    paragraphs = tuple(
        Layout(index + 1, unit.paragraph, unit.bullet)
        for index, unit in enumerate(units)
        if unit.paragraph or unit.bullet
    )
    return {"text": text_of(units[1:]), "spans": tuple(spans), "paragraphs": paragraphs}


def blocks_of(units: list[Unit]) -> list[Paragraph | Table]:
    blocks: list[Paragraph | Table] = []
    table: Table | None = None
    start = 1
    for index, unit in enumerate(units):
        if unit.code == "\n":
            paragraph = Paragraph(start, units[start : index + 1])
            (blocks if table is None else table.rows[-1][-1]).append(paragraph)
        elif unit.code == TABLE:
            table = Table(index, index, [])
        elif table is None or unit.code not in MARKS:
            continue
        elif unit.code == ROW:
            table.rows.append([])
        elif unit.code == CELL:
            table.rows[-1].append([])
        else:
            blocks.append(table._replace(end=index + 1))
            table = None
        start = index + 1
    return blocks


def table_units(rows: list[list[list[Unit]]]) -> list[Unit]:
    """An empty list makes an empty cell. With no cells, there is no table."""
    units = [Unit(TABLE)]
    for row in rows:
        units.append(Unit(ROW))
        for cell in row:
            units += [Unit(CELL), *(cell or [Unit("\n")])]
    return [*units, Unit(TABLE_END)] if any(rows) else []
