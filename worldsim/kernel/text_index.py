"""Writing rows to the text index: a version, a collection's token, then the searched fields."""

from collections.abc import Sequence
from typing import Any

import msgspec

from worldsim.kernel.store import Store


def _insert(width: int) -> str:
    fields = "".join(f", f{number}" for number in range(width - 2))
    return f"INSERT INTO texts (rowid, collection{fields})"


def write(store: Store, rows: Sequence[Sequence[Any]]) -> None:
    """A statement for each row, since the index writes out a segment for each longer one."""
    if rows:
        width = len(rows[0])
        store.write_many(f"{_insert(width)} VALUES ({', '.join('?' * width)})", rows)


def in_one_statement(rows: Sequence[Sequence[Any]]) -> tuple[str, tuple[str]]:
    """The statement and its parameter, for a whole batch."""
    width = len(rows[0])
    values = ", ".join(f"json_extract(value, '$[{place}]')" for place in range(width))
    statement = f"{_insert(width)} SELECT {values} FROM json_each(?)"
    return statement, (msgspec.json.encode(rows).decode(),)
