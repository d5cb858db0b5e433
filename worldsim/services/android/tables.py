"""What a content provider's table is, and how SQL selects from one."""

import sqlite3
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any, NamedTuple

from worldsim import Context, Record, Refusal
from worldsim.errors import shorten
from worldsim.kernel.times import instant_of

Values = dict[str, str | None]  # As a caller binds them. A table reads its numbers out of them.

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
# None of them reads the real clock or draws a random number.
_FUNCTIONS = "abs coalesce glob ifnull instr length like lower max min replace substr trim upper"
_STEPS_BETWEEN_LOOKS = 10_000
_MOST_LOOKS = 2_000
_LONGEST_VALUE = 2**24


class Row(NamedTuple):
    record: Any  # What it shows, if it shows a record.
    columns: Mapping[str, str | int | None]


@dataclass(frozen=True)
class Table:
    service: str
    columns: tuple[str, ...]
    rows: Callable[[Context], Iterable[Row]]
    telling: tuple[str, ...] = ()  # An answer with any of these columns has shown the record.
    insert: Callable[[Context, Values], object] | None = None
    update: Callable[[Context, Row, Values], object] | None = None
    delete: Callable[[Context, Row], object] | None = None
    only: Mapping[str, str | int] = field(default_factory=dict)  # It is a part of a wider table.


def numbered(ctx: Context, kind: type[Record]) -> list[tuple[int, Any]]:
    """Each record with its `_id`, which a deletion does not give to another."""
    numbers = {id: number for number, id in enumerate(ctx.ids_ever(kind), 1)}
    return [(numbers[record.id], record) for record in ctx.everything(kind)]


def select(columns: tuple[str, ...], rows: list[Row], where: str, sort: str) -> list[Row]:
    if not where and not sort:
        return rows
    numeric = {name for row in rows for name, value in row.columns.items() if type(value) is int}
    declared = (f'"{name}" {"INTEGER" if name in numeric else "TEXT"}' for name in columns)
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"CREATE TABLE rows ({', '.join(declared)})")
        database.executemany(
            f"INSERT INTO rows VALUES ({', '.join('?' * len(columns))})",
            ([row.columns.get(name) for name in columns] for row in rows),
        )
        looks = count()
        database.set_authorizer(_authorize)
        database.set_progress_handler(lambda: next(looks) > _MOST_LOOKS, _STEPS_BETWEEN_LOOKS)
        database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
        query = f"SELECT rowid FROM rows WHERE ({where or 1}) ORDER BY {sort or 'rowid'}"
        try:
            places = [place for (place,) in database.execute(query)]
        except (sqlite3.Error, ValueError) as error:
            raise Refusal("invalid", str(error), "where") from None
    by_place = dict(enumerate(rows, 1))
    return [by_place[place] for place in places if place in by_place]


def _authorize(action: int, table: str | None, name: str | None, *_: str | None) -> int:
    if action == sqlite3.SQLITE_FUNCTION:
        is_allowed = name in _FUNCTIONS.split()
    else:
        is_allowed = action == sqlite3.SQLITE_SELECT or table == "rows"
    return sqlite3.SQLITE_OK if is_allowed else sqlite3.SQLITE_DENY


def required(values: Values, column: str) -> str:
    value = values.get(column)
    if value is None:
        raise Refusal("invalid", f"{column} is required", "values")
    return value


def integer(values: Values, column: str, default: int | None = None) -> int:
    if default is not None and values.get(column) is None:
        return default
    text = required(values, column)
    try:
        return int(text)
    except ValueError:
        raise Refusal("invalid", f"{column} is not a number: {shorten(text)}", "values") from None


def milliseconds(moment: datetime) -> int:
    return instant_of(moment) // 1000


def moment_at(milliseconds: int) -> datetime:
    try:
        return _EPOCH + timedelta(milliseconds=milliseconds)
    except OverflowError:
        raise Refusal("invalid", "the time is out of range", "values") from None
