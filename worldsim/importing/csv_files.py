"""Records from CSV, as spreadsheets, banks and address books save it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from worldsim import limits
from worldsim.csv_rows import csv_rows
from worldsim.errors import shorten
from worldsim.importing import vendor_tables
from worldsim.importing.cells import Cells, Columns, Converter
from worldsim.importing.formats import CONTACTS, EVENTS, Files
from worldsim.importing.job import Job, Place, Row, Unusable, check_count

Lines = Iterator[tuple[int, list[str]]]

_DELIMITERS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_ROWS_SEARCHED = 50  # For the names of the columns, below a title or a bank's summary.
_KEPT_AS_TEXT = re.compile(r'="(.*)"')
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum|summe|gesamt):?", re.IGNORECASE)


def read_tables(job: Job, files: Files, kind: str) -> Iterator[Row]:
    for name, content in files:
        yield from _table(job, name, job.text(name, content), kind)


def _table(job: Job, name: str, text: str, kind: str) -> Iterator[Row]:
    columns, delimiters = Columns(job), _DELIMITERS
    if declared := _DECLARED.match(text):
        text, delimiters = "\n" + text[declared.end() :], declared[1]
    delimiter, header_line = _find_header(name, text, delimiters, columns)
    lines = (line for line in _lines(name, text, delimiter) if line[0] >= header_line)
    header, place = next(lines)[1], Place(name, header_line)
    records = _records(job, place, header, lines, columns)
    filled = dict.fromkeys(column for _, cells in records for column in cells if cells[column])
    is_as_exported = not job.options.columns
    if kind == CONTACTS and is_as_exported and vendor_tables.is_address_book(header):
        for place, cells in records:
            with job.record(place):
                yield vendor_tables.card_of(_unignored(job, cells)).as_row(job, place)
        return
    if kind == EVENTS and is_as_exported and vendor_tables.is_agenda(header):
        records = [(at, vendor_tables.event_of(_unignored(job, cells))) for at, cells in records]
    else:
        columns.check(place, [each for each in header if each], filled)
    yield from Converter(job, columns, records).rows()


def _unignored(job: Job, cells: Cells) -> Cells:
    return {name: text for name, text in cells.items() if name not in job.options.ignore}


def _lines(name: str, text: str, delimiter: str) -> Lines:
    """The rows that are not blank, each with the line on which it begins."""
    reader = csv_rows(text, delimiter, skip_spaces=True)
    line = 1
    try:
        for row in reader:
            if any(cells := [_cell(cell) for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        message = f"this is not CSV ({error}); a quote inside quotes is written twice"
        raise Unusable(Place(name, line), message) from None


def _cell(text: str) -> str:
    text = text.strip()
    kept = text.startswith("=") and _KEPT_AS_TEXT.fullmatch(text)
    return kept[1] if kept else text


def _find_header(name: str, text: str, delimiters: str, columns: Columns) -> tuple[str, int]:
    """The delimiter and the line that name the most fields, or else give the most columns."""
    found: list[tuple[tuple[int, int, int], str, int]] = []
    fault: Unusable | None = None
    for delimiter in delimiters:
        try:
            for line, cells in islice(_lines(name, text, delimiter), _ROWS_SEARCHED):
                found.append((_likeness(line, cells, columns), delimiter, line))
        except Unusable as error:
            fault = fault or error
    if not found:
        raise fault or Unusable(name, "the file is empty; its first line must name the columns")
    _, delimiter, line = max(found, key=lambda each: each[0])
    return delimiter, line


def _likeness(line: int, cells: list[str], columns: Columns) -> tuple[int, int, int]:
    """Of the rows that name equally many fields, the first is the header."""
    is_known = vendor_tables.is_address_book(cells) or vendor_tables.is_agenda(cells)
    named = {columns.field_of(cell) for cell in cells} - {None}
    return len(cells) if is_known else len(named), -line if named else 0, sum(map(bool, cells))


def _records(
    job: Job, place: Place, header: list[str], lines: Lines, columns: Columns
) -> list[tuple[Place, Cells]]:
    names = [name or f"column {number}" for number, name in enumerate(header, start=1)]
    for name, count in Counter(names).items():
        if count > 1 and not columns.is_ignored(name):
            raise Unusable(place, f"{count} columns are named {shorten(name)!r}")
    least = max(number for number, name in enumerate(header, start=1) if name)
    rows = list(islice(lines, limits.IMPORTED_ROWS + 1))
    check_count(place.file, len(rows))
    records = []
    for line, cells in rows:
        at = Place(place.file, line)
        if cells != header and not job.is_skipped(at):
            with job.record(at):
                if any(cells[len(names) :]):
                    message = f"this row has {len(cells)} cells for {least} columns"
                    raise ValueError(f"{message}; text with a delimiter in it needs quotes")
                if line == rows[-1][0] and _is_total(cells):
                    raise ValueError(f"this looks like a total; if it is, write skip: {line}")
                records.append((at, dict(zip(names, cells, strict=False))))
    return records


def _is_total(cells: list[str]) -> bool:
    label, *rest = filter(None, cells)
    return _TOTAL.fullmatch(label) is not None and bool(rest) and not all(cells)
