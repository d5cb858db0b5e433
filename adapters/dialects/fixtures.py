"""Fixtures as a scenario's starting rows."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from worldsim import limits
from worldsim.adapters.dialects.dialect import Dialect
from worldsim.adapters.dialects.remainders import Remainder, Values
from worldsim.errors import BadInput
from worldsim.kernel.events import DIALECT
from worldsim.scenario.escaping import escaped
from worldsim.scenario.source import read_limited

Fixtures = Mapping[str, list[Values]]  # By the name of their table.


def read_fixture(path: Path) -> list[Values]:
    try:
        return msgspec.json.decode(read_limited(path, limits.FILE_BYTES), type=list[Values])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadInput(f"{path}: a fixture is a JSON list of objects: {error}") from None


def scenario_keys(dialect: Dialect, fixtures: Fixtures, tools: list[Values]) -> Values:
    """The `services`, `tools` and `records` of a task with these fixtures and declared tools."""
    routes = [dialect.routes[tool["route"]] for tool in tools if tool["route"] in dialect.routes]
    tables = [dialect.tables[name] for name in fixtures]
    tables += (route.table for route in routes if route.table is not None)
    records: dict[str, list[Any]] = {}
    for table in tables:
        records |= table.records_needed
    records[Remainder.collection.name] = [
        {
            "format": dialect.format,
            "table": name,
            "row": escaped(json.dumps(row, ensure_ascii=False)),
        }
        for name, rows in fixtures.items()
        for row in rows
    ]
    services = {table.service for table in tables} | {route.service for route in routes}
    return {"services": sorted(services), "tools": [DIALECT], "records": records}


def times_in(rows: Iterable[Values], field: str | None) -> Iterator[datetime]:
    """Those that can be read. One with no offset is in UTC."""
    for row in rows if field else ():
        with suppress(ValueError):
            time = datetime.fromisoformat(str(row.get(field or "")))
            yield time if time.tzinfo else time.replace(tzinfo=UTC)
