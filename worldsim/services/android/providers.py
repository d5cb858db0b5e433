"""Content providers. Each change is made by the service's own action, and logged as that."""

import re
from dataclasses import replace
from typing import Any

from worldsim import Context, Refusal
from worldsim.actions.fields import Query
from worldsim.errors import shorten
from worldsim.services.android import address_book, agenda, telephony
from worldsim.services.android.records import service
from worldsim.services.android.tables import Row, Table, Values, select

_TABLES = address_book.TABLES | agenda.TABLES | telephony.TABLES
_URI = re.compile(r"content://([^?#]*?)/*([?#].*)?", re.DOTALL)
_ONE_ROW = re.compile(r"(.*)/(\d{1,18})")
_INSTANCES = re.compile(r"com\.android\.calendar/instances/when/(\d{1,15})/(\d{1,15})")


def _table(ctx: Context, uri: str) -> Table:
    path = match[1] if (match := _URI.fullmatch(uri)) else ""
    table = _TABLES.get(path)
    if match := _INSTANCES.fullmatch(path):
        table = agenda.instances(match[1], match[2])
    elif (match := _ONE_ROW.fullmatch(path)) and (whole := _TABLES.get(match[1])):
        table = replace(whole, only={**whole.only, "_id": int(match[2])})
    if table is None or not ctx.has(table.service):
        raise Refusal("not_found", f"Could not find provider: {shorten(uri)}", "uri")
    return table


def _rows(ctx: Context, table: Table) -> list[Row]:
    return [row for row in table.rows(ctx) if table.only.items() <= row.columns.items()]


def rows_at(ctx: Context, uri: str) -> list[Row]:
    return _rows(ctx, _table(ctx, uri))


def _one_row(ctx: Context, table: Table) -> Row:
    rows = _rows(ctx, table) if "_id" in table.only else []
    if not rows:
        raise Refusal("not_found", "the URI does not end with a row's _id", "uri")
    return rows[0]


def _unsupported(verb: str, uri: str) -> Refusal:
    return Refusal("forbidden", f"Cannot {verb} that URL: {shorten(uri)}", "uri")


@service.read(who="owner")
def query(
    ctx: Context, uri: str, projection: tuple[str, ...] = (), where: Query = "", sort: Query = ""
) -> dict[str, Any]:
    """Select rows from a content provider. `where` and `sort` are SQL."""
    table = _table(ctx, uri)
    columns = projection or table.columns
    for column in columns:
        if column not in table.columns:
            raise Refusal("invalid", f"Invalid column {shorten(column)}", "projection")
    rows = select(table.columns, _rows(ctx, table), where, sort)
    if set(columns) & set(table.telling):
        for row in rows:
            ctx.saw(row.record)
    shown = [[row.columns.get(column) for column in columns] for row in rows]
    return {"columns": columns, "rows": shown}


@service.write(who="owner")
def insert(ctx: Context, uri: str, values: Values) -> None:
    """Add a row. A column that the world has no field for is left out."""
    table = _table(ctx, uri)
    if table.insert is None or "_id" in table.only:
        raise _unsupported("insert into", uri)
    table.insert(ctx, values | {column: str(value) for column, value in table.only.items()})


@service.write(who="owner")
def update(ctx: Context, uri: str, values: Values) -> None:
    """Change the row whose `_id` the URI ends with."""
    table = _table(ctx, uri)
    if table.update is None:
        raise _unsupported("update", uri)
    table.update(ctx, _one_row(ctx, table), values)


@service.write(who="owner")
def delete(ctx: Context, uri: str) -> None:
    """Delete the row whose `_id` the URI ends with."""
    table = _table(ctx, uri)
    if table.delete is None:
        raise _unsupported("delete from", uri)
    table.delete(ctx, _one_row(ctx, table))
