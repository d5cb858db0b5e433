"""What each type of column accepts, and how it is stored."""

import math
import re
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from worldsim import Context, Refusal
from worldsim.errors import shorten, unknown
from worldsim.services.wiki.records import Column, Database, Page

COMPUTED = ("created", "created_by", "edited", "edited_by")
LISTS = ("multi_select", "people", "relation")
CHOICES = ("select", "multi_select", "status")
TITLE_ONLY: tuple[Column, ...] = ({"id": "title", "name": "title", "type": "title"},)

_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_LARGEST_EXACT_INTEGER = 2**53


def column_named(columns: Sequence[Column], name: Any, field: str) -> Column:
    for column in columns:
        if column["name"] == name:
            return column
    raise Refusal("invalid", unknown("property", name, [each["name"] for each in columns]), field)


def is_empty(value: Any) -> bool:
    return value is None or value is False or value in ("", [])


def value_of(row: Page, column: Column) -> Any:
    if column["type"] == "title":
        return row.title
    if column["type"] in ("created", "edited"):
        return getattr(row, column["type"]).isoformat()
    if column["type"] in COMPUTED:
        return [getattr(row, column["type"])]
    return row.properties.get(column["name"])


def checked(ctx: Context, column: Column, value: Any) -> Any:
    """The value as it is stored. Raises Refusal."""
    try:
        if column["type"] in COMPUTED:
            raise ValueError("it is filled in by the wiki")
        if value is None or value == "":
            return None
        if column["type"] in LISTS:
            members = value if isinstance(value, list) else [value]
            return list(dict.fromkeys(_single(ctx, column, member) for member in members))
        return _single(ctx, column, value)
    except ValueError as error:
        raise Refusal("invalid", f"{column['name']}: {error}", "properties") from None


def _single(ctx: Context, column: Column, value: Any) -> Any:
    kind = column["type"]
    if kind == "checkbox":
        if not isinstance(value, bool):
            raise ValueError("expected true or false")
        return value
    if kind == "number":
        return number(value)
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        raise ValueError(f"expected text, not {shorten(repr(value))}")
    text = str(value)
    if kind == "date":
        return _span(ctx, text)
    if kind == "people":
        return ctx.setting.address(text, ctx.actor)
    if kind == "relation":
        row = ctx.find(Page, text)
        if row is None or row.database != column["database"]:
            raise ValueError(f"{shorten(text)!r} is not a row of the related database")
    if kind == "status" and text not in column["options"]:
        raise ValueError(unknown("status", text, column["options"]))
    if kind in CHOICES and not text.strip():
        raise ValueError("an option needs a name")
    return text


def number(value: Any) -> int | float:
    if isinstance(value, int) and not isinstance(value, bool):
        if abs(value) <= _LARGEST_EXACT_INTEGER:
            return value
    elif isinstance(value, float) and math.isfinite(value):
        return value
    raise ValueError(f"expected a number, not {shorten(repr(value))}")


def moment(ctx: Context, text: str) -> str:
    """A day stays a day, and a time gets the scenario's offset."""
    is_day = _DAY.fullmatch(text)
    return (date.fromisoformat(text) if is_day else ctx.time(text)).isoformat()


def _span(ctx: Context, text: str) -> str:
    ends = [moment(ctx, part) for part in text.split("/", 1)]
    start, end = ends[0], ends[-1]
    if _DAY.fullmatch(start) or _DAY.fullmatch(end):
        is_backwards = end.partition("T")[0] < start.partition("T")[0]
    else:
        is_backwards = datetime.fromisoformat(end) < datetime.fromisoformat(start)
    if is_backwards:
        raise ValueError("it ends before it starts")
    return "/".join(ends)


def learn_options(ctx: Context, database: Database, properties: dict[str, Any]) -> None:
    """A choice that a column does not have yet is added to it."""
    columns = []
    for column in database.columns:
        value = properties.get(column["name"])
        learnt = column.copy()
        if value and column["type"] in CHOICES:
            chosen = value if isinstance(value, list) else [value]
            learnt["options"] = list(dict.fromkeys([*column["options"], *chosen]))
        columns.append(learnt)
    ctx.update(database, columns=tuple(columns))
