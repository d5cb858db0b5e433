"""The state at a position as ordinary SQLite tables, for `sql` and `export`."""

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

from sqlite_utils import Database

from worldsim.errors import BadInput, unknown
from worldsim.kernel.events import decode_record
from worldsim.kernel.schema import Catalog, Field, Shape
from worldsim.kernel.state import State
from worldsim.views.events import Events

EVENTS_TABLE = "events"

_COLUMN_TYPES: dict[str, type] = {"integer": int, "boolean": int, "number": float, "money": float}
_EVENT_COLUMNS: Shape = {
    "seq": Field("integer"),
    **dict.fromkeys(("time", "actor", "kind", "args", "result", "error"), Field("text")),
    "cause": Field("integer"),
    "step": Field("text"),
    "silent": Field("boolean"),
    **dict.fromkeys(("changes", "shown"), Field("text")),
}
_READING = (
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
)
_STEPS_BETWEEN_SIGNALS = 100_000


class Tables:
    """Creates every table empty, so that only those that are wanted need filling."""

    def __init__(
        self, connection: sqlite3.Connection, catalog: Catalog, state: State, events: Events
    ) -> None:
        self._connection = connection
        self._state = state
        self._events = events
        self._collections = {name.replace(".", "_"): name for name in catalog}
        self.columns = {table: catalog[name].columns for table, name in self._collections.items()}
        self.columns[EVENTS_TABLE] = _EVENT_COLUMNS
        database = Database(connection, execute_plugins=False)
        for table, shape in self.columns.items():
            types: dict[str, Any] = {
                name: str if field.many else _COLUMN_TYPES.get(field.kind, str)
                for name, field in shape.items()
            }
            database.create_table(table, types, pk="seq" if table == EVENTS_TABLE else "id")

    def fill(self, tables: Iterable[str]) -> None:
        for table in tables:
            names = list(self.columns[table])
            rows = ([_cell(values.get(name)) for name in names] for values in self._rows(table))
            quoted = table.replace('"', '""')
            marks = ", ".join("?" * len(names))
            self._connection.executemany(f'INSERT INTO "{quoted}" VALUES ({marks})', rows)
        self._connection.commit()

    def _rows(self, table: str) -> Iterator[dict[str, Any]]:
        if table == EVENTS_TABLE:
            return (event.to_json() for event in self._events)
        versions = self._state.everything(self._collections[table])
        return (decode_record(version.record) for version in versions if version.record)


def _cell(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, (list, dict)) else value


def run_query(catalog: Catalog, state: State, events: Events, query: str) -> list[dict[str, Any]]:
    with closing(sqlite3.connect("")) as connection:
        tables = Tables(connection, catalog, state, events)
        wanted: set[str] = set()

        def allow_reading(action: int, table: str | None, *_: object) -> int:
            if action == sqlite3.SQLITE_READ and table and table.lower() in tables.columns:
                wanted.add(table.lower())
            # SQLite declares json_each on first use, and reports that as an update of its schema.
            is_declaration = action == sqlite3.SQLITE_UPDATE and table == "sqlite_master"
            return (
                sqlite3.SQLITE_OK if action in _READING or is_declaration else sqlite3.SQLITE_DENY
            )

        try:
            connection.set_authorizer(allow_reading)
            connection.execute(f"EXPLAIN {query}").fetchall()
            connection.set_authorizer(None)
            tables.fill(wanted)
            connection.execute("PRAGMA query_only = ON")
            connection.set_authorizer(allow_reading)
            # Coming back to Python now and then lets Ctrl-C end a query that never would.
            connection.set_progress_handler(lambda: 0, _STEPS_BETWEEN_SIGNALS)
            cursor = connection.execute(query)
            names = _distinct([column[0] for column in cursor.description or ()])
            return [dict(zip(names, row, strict=True)) for row in cursor]
        except (sqlite3.Error, UnicodeEncodeError) as error:
            raise BadInput(_explain(str(error), tables)) from None


def _distinct(names: list[str]) -> list[str]:
    """A join can give two columns one name, and neither may be lost."""
    return [
        f"{name}:{names[:place].count(name)}" if name in names[:place] else name
        for place, name in enumerate(names)
    ]


def _explain(error: str, tables: Tables) -> str:
    if match := re.fullmatch(r"no such table: (.*)", error):
        return unknown("table", match[1], tables.columns)
    if match := re.fullmatch(r"no such column: (?:\w+\.)?(.*)", error):
        return unknown("column", match[1], (c for shape in tables.columns.values() for c in shape))
    if re.search("not authorized|authorization denied|readonly|may not be modified", error):
        return "only SELECT can be used: a view is read-only"
    if re.match(r'near "(to|from|end|group|order)"', error, re.IGNORECASE):
        error += '; put a column named like a keyword in double quotes, as in "to"'
    return f"the query failed: {error}"
