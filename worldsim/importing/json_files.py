"""Records from JSON, and from JSON Lines."""

import json
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from worldsim.errors import shorten, unknown
from worldsim.importing.cells import Cells, Columns, Converter
from worldsim.importing.formats import Files
from worldsim.importing.job import Job, Place, Row, Unusable, check_count


def read_documents(job: Job, files: Files) -> Iterator[Row]:
    for name, content in files:
        try:
            document = _parse(job.text(name, content))
        except json.JSONDecodeError as error:
            hint = "; for a record on each line, write format: jsonl" * (error.msg == "Extra data")
            raise Unusable(Place(name, error.lineno), f"{_not_json(error)}{hint}") from None
        except ValueError as error:
            raise Unusable(name, str(error)) from None
        listed = enumerate(_list_in(job, name, document), start=1)
        yield from _rows(job, name, [(Place(name, n, is_line=False), each) for n, each in listed])


def read_lines(job: Job, files: Files) -> Iterator[Row]:
    for name, content in files:
        lines, records = job.text(name, content).split("\n"), []
        check_count(name, sum(map(bool, lines)))
        for number, line in enumerate(lines, start=1):
            place = Place(name, number)
            if line.strip() and not job.is_skipped(place):
                with job.record(place):
                    try:
                        records.append((place, _parse(line)))
                    except json.JSONDecodeError as error:
                        raise ValueError(_not_json(error)) from None
        yield from _rows(job, name, records)


def _not_json(error: json.JSONDecodeError) -> str:
    return f"this is not JSON at column {error.colno}: {error.msg.lower()}"


def _parse(text: str) -> Any:
    """Raises ValueError."""
    try:
        return json.loads(
            text, parse_float=Decimal, parse_constant=Decimal, object_pairs_hook=_without_repeats
        )
    except RecursionError:
        raise ValueError("its values are nested too deeply") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Cells:
    values = dict(pairs)
    if len(values) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key!r} is given twice in {shorten(repr(values), 60)}")
    return values


def _list_in(job: Job, name: str, document: Any) -> list[Any]:
    """A list of records, one record, or an answer that has them under a key."""
    if job.options.list_key is not None:
        for key in job.options.list_key.split("."):
            keys = list(document) if isinstance(document, dict) else []
            if key not in keys:
                raise Unusable(name, f"`list_key` names an {unknown('key', key, keys)}")
            document = document[key]
    elif isinstance(document, dict):
        columns = Columns(job)
        lists = [
            key
            for key, value in document.items()
            if isinstance(value, list) and all(isinstance(item, dict) for item in value)
            if not columns.field_of(key) and key not in job.options.ignore
        ]
        if len(lists) > 1:
            raise Unusable(name, f"give `list_key`: the records may be in {' or '.join(lists)}")
        document = document[lists[0]] if lists else document
    return document if isinstance(document, list) else [document]


def _rows(job: Job, name: str, values: list[tuple[Place, Any]]) -> Iterator[Row]:
    check_count(name, len(values))
    records: list[tuple[Place, Cells]] = []
    for place, value in values:
        if not job.is_skipped(place):
            with job.record(place):
                if not isinstance(value, dict):
                    raise ValueError(f"expected keys with values, not {shorten(repr(value), 40)}")
                records.append((place, value))
    columns = Columns(job)
    present = dict.fromkeys(key for _, cells in records for key in cells)
    filled = {
        key: place
        for place, cells in reversed(records)
        for key, value in cells.items()
        if value not in (None, "", [], {})
    }
    strays = [key for key in filled if not (columns.field_of(key) or columns.is_ignored(key))]
    if records:
        columns.check(filled[strays[0]] if strays else Place(name), list(present), strays)
    yield from Converter(job, columns, records).rows()
