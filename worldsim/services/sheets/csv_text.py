"""CSV, in and out. Neither way does text turn into a formula."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from worldsim import Refusal
from worldsim.csv_rows import csv_rows
from worldsim.services.sheets.cells import Value, is_number, plain_text, typed
from worldsim.services.sheets.grid import Grid, require_few
from worldsim.services.sheets.ranges import cell_name
from worldsim.services.sheets.values import Rows

_DELIMITERS = "\t;,"  # The first wins a tie, since commas are also in numbers.
_ROWS_SAMPLED = 50
_CELLS_NAMED = 10
_PLAIN_NUMBER = re.compile(
    r"-?(?:0|[1-9][0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+(?=\.))(?:\.[0-9]+(?:[eE][-+][0-9]+)?)?"
)
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")
_LIKE_A_NUMBER = re.compile(r"[-−+($€£¥\s]{0,3}\d[\d\s.,．]{0,30}[-%)$€£¥]?")
_DECLARED = re.compile(r"sep=(.)\r?\n")
# What a spreadsheet program would run, with any apostrophes before it. A signed number is not.
_LIKE_A_FORMULA = re.compile(r"'*(?:[=@\t\r]|[-+](?![0-9 ,.]*%?\Z))")


def read_csv(content: bytes, delimiter: str | None, parse: bool) -> Rows:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        message = f"line {line} is not UTF-8: save the file as CSV UTF-8"
        raise Refusal("invalid", message, "file") from None
    if "\0" in text:
        raise Refusal("invalid", "this is not UTF-8 text: save the file as CSV UTF-8", "file")
    if declared := _DECLARED.match(text):
        text, delimiter = text[declared.end() :], delimiter or declared[1]
    if delimiter is None:
        best = max(_DELIMITERS, key=lambda each: _fit(text, each))
        delimiter = best if _fit(text, best) else ","
    reader = csv_rows(text, delimiter)
    try:
        return [[field if parse else _value(field, delimiter) for field in row] for row in reader]
    except csv.Error as error:
        raise Refusal("invalid", f"line {reader.line_num} is not CSV: {error}", "file") from None


def _fit(text: str, delimiter: str) -> int:
    """How many of the first rows it cuts into the same number of fields, if it cuts most."""
    reader = csv_rows(text, delimiter)
    try:
        widths = Counter(len(row) for row in islice(reader, _ROWS_SAMPLED) if row)
    except csv.Error:
        return 0
    uncut = widths.pop(1, 0)
    return max(widths.values()) if widths.total() > uncut else 0


def _value(field: str, delimiter: str) -> Value:
    """A number only if it is plainly one, so `007`, `1,234` and `01/02/2026` stay as they are."""
    if field.startswith("'") and _LIKE_A_FORMULA.match(field):
        return field[1:]
    bare = field.strip(" ")
    # Where semicolons part the fields, a point may well part thousands.
    if not _PLAIN_NUMBER.fullmatch(bare) or (delimiter == ";" and _THOUSANDS.fullmatch(bare)):
        return field
    value = typed(bare).value
    return value if is_number(value) else field


def numbers_left_as_text(grid: Grid) -> list[str]:
    """The first few cells that look like numbers, but that a sum would pass over."""
    places = (
        place
        for place, cell in sorted(grid.cells.items())
        if isinstance(cell.value, str) and _LIKE_A_NUMBER.fullmatch(cell.value)
    )
    return [cell_name(place) for place in islice(places, _CELLS_NAMED)]


def write_csv(grid: Grid, delimiter: str) -> bytes:
    height = max((row + 1 for row, _ in grid.cells), default=0)
    width = max((column + 1 for _, column in grid.cells), default=0)
    require_few(height * width)
    rows = [[""] * width for _ in range(height)]
    for (row, column), cell in grid.cells.items():
        is_risky = isinstance(cell.value, str) and _LIKE_A_FORMULA.match(cell.value)
        rows[row][column] = f"'{plain_text(cell.value)}" if is_risky else cell.text
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode()
