"""A1 notation."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from worldsim import Refusal
from worldsim.errors import shorten

Dimension = Literal["rows", "columns"]
Place = tuple[int, int]  # A row and a column, each from 0.

_CORNER = r"(?:\$?([A-Za-z]{1,3}))?(?:\$?([1-9][0-9]{0,7}))?"
_AREA = re.compile(rf"{_CORNER}(?::{_CORNER})?")
_QUOTED = re.compile(r"'((?:[^']|'')+)'(?:!(.+))?", re.DOTALL)
_BARE_TITLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


class Area(NamedTuple):
    """A range as it was asked for, from 0. An end is exclusive, or None for the tab's edge."""

    top: int = 0
    left: int = 0
    bottom: int | None = None
    right: int | None = None


class Box(NamedTuple):
    """A range with all four edges."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def a1(self) -> str:
        first, last = cell_name((self.top, self.left)), cell_name((self.bottom - 1, self.right - 1))
        return first if first == last else f"{first}:{last}"

    def holds(self, place: Place) -> bool:
        return self.top <= place[0] < self.bottom and self.left <= place[1] < self.right

    def meets(self, other: "Box") -> bool:
        shares_rows = self.top < other.bottom and other.top < self.bottom
        return shares_rows and self.left < other.right and other.left < self.right

    def places(self) -> Iterator[Place]:
        return product(range(self.top, self.bottom), range(self.left, self.right))


def column_name(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


def column_of(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def cell_name(place: Place) -> str:
    return f"{column_name(place[1])}{place[0] + 1}"


def quoted(title: str) -> str:
    if _BARE_TITLE.fullmatch(title) and parse_area(title) is None:
        return title
    return "'" + title.replace("'", "''") + "'"


def parse_area(text: str) -> Area | None:
    """`B2`, `B2:D9`, `B:D`, `2:9`, `B2:D` or `B2:9`."""
    match = _AREA.fullmatch(text)
    if match is None:
        return None
    letters = [column_of(each) for each in (match[1], match[3]) if each]
    numbers = [int(each) - 1 for each in (match[2], match[4]) if each]
    if ":" not in text:
        letters, numbers = letters * 2, numbers * 2
        if not (letters and numbers):
            return None
    if len(letters) < 2 and len(numbers) < 2:
        return None
    return Area(
        min(numbers, default=0),
        min(letters, default=0),
        max(numbers) + 1 if len(numbers) == 2 else None,
        max(letters) + 1 if len(letters) == 2 else None,
    )


def parse_box(text: str) -> Box:
    """What `Box.a1` wrote."""
    area = parse_area(text)
    assert area is not None and area.bottom is not None and area.right is not None
    return Box(area.top, area.left, area.bottom, area.right)


def parse_range(text: str) -> tuple[str | None, Area]:
    """The tab's title, if there is one, and the area."""
    if match := _QUOTED.fullmatch(text):
        title, rest = match[1].replace("''", "'"), match[2]
    elif "!" in text:
        title, _, rest = text.rpartition("!")
    else:
        area = parse_area(text)
        return (text or None, Area()) if area is None else (None, area)
    area = Area() if rest is None else parse_area(rest)
    if area is None or not title:
        raise bad_range(text)
    return title, area


def bad_range(text: str) -> Refusal:
    return Refusal("invalid", f"Unable to parse range: {shorten(text)}", "range")


class Shift(NamedTuple):
    """Rows or columns inserted at `start`, or removed from there if `by` is negative."""

    dimension: Dimension
    start: int
    by: int

    def line(self, index: int) -> int | None:
        if index < self.start:
            return index
        return index + self.by if index + self.by >= self.start else None

    def span(self, first: int, end: int) -> tuple[int, int] | None:
        if first >= self.start:
            first = max(first + self.by, self.start)
        if end > self.start:
            end = max(end + self.by, self.start)
        return (first, end) if first < end else None

    def place(self, place: Place) -> Place | None:
        row, column = place
        moved = self.line(row if self.dimension == "rows" else column)
        if moved is None:
            return None
        return (moved, column) if self.dimension == "rows" else (row, moved)

    def box(self, box: Box) -> Box | None:
        if self.dimension == "rows":
            span = self.span(box.top, box.bottom)
            return None if span is None else box._replace(top=span[0], bottom=span[1])
        span = self.span(box.left, box.right)
        return None if span is None else box._replace(left=span[0], right=span[1])
