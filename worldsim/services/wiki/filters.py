"""Turning a query's filter and sorts into functions of a row."""

import operator
from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from typing import Any, Literal

from dateutil.relativedelta import relativedelta
from typing_extensions import TypedDict

from worldsim import Context, Refusal
from worldsim.errors import unknown
from worldsim.services.wiki.records import Column, Page
from worldsim.services.wiki.values import column_named, is_empty, moment, number, value_of

Test = Callable[[Any], bool]

_DATES = ("date", "created", "edited")
_PEOPLE = ("people", "created_by", "edited_by")
_MEMBERSHIPS = ("multi_select", "relation", *_PEOPLE)
_NEGATIONS = {
    "does_not_equal": "equals",
    "does_not_contain": "contains",
    "is_not_empty": "is_empty",
}
_EQUALITY = {"equals": operator.eq}
_MEMBERSHIP = {"contains": operator.contains}
_TEXT = {**_EQUALITY, **_MEMBERSHIP, "starts_with": str.startswith, "ends_with": str.endswith}
_NUMBER = {
    "equals": operator.eq,
    "greater_than": operator.gt,
    "less_than": operator.lt,
    "greater_than_or_equal_to": operator.ge,
    "less_than_or_equal_to": operator.le,
}
_DATE = {
    "equals": operator.eq,
    "after": operator.gt,
    "before": operator.lt,
    "on_or_after": operator.ge,
    "on_or_before": operator.le,
}
_PERIODS = {
    "past_week": relativedelta(weeks=-1),
    "past_month": relativedelta(months=-1),
    "past_year": relativedelta(years=-1),
    "next_week": relativedelta(weeks=1),
    "next_month": relativedelta(months=1),
    "next_year": relativedelta(years=1),
}


class Sort(TypedDict, total=False):
    """By a property, or by when a row was created or edited."""

    property: str
    timestamp: Literal["created", "edited"]
    descending: bool


def _column(columns: Sequence[Column], part: Any, field: str) -> Column:
    stamp = part.get("timestamp")
    if stamp in ("created", "edited") and "property" not in part:
        return {"name": stamp, "type": stamp}
    return column_named(columns, part.get("property"), field)


def row_test(ctx: Context, columns: Sequence[Column], filter: Any) -> Callable[[Page], bool]:
    for name, combine in (("and", all), ("or", any)):
        if isinstance(filter, dict) and list(filter) == [name] and isinstance(filter[name], list):
            return _combined(combine, [row_test(ctx, columns, part) for part in filter[name]])
    if not isinstance(filter, dict) or set(filter) - {"property", "timestamp", "op", "value"}:
        message = "a filter is {property, op, value}, {and: [...]} or {or: [...]}"
        raise Refusal("invalid", message, "filter")
    column, op = _column(columns, filter, "filter"), str(filter.get("op", "equals"))
    try:
        test = _value_test(ctx, column["type"], _NEGATIONS.get(op, op), filter.get("value"))
    except ValueError as error:
        raise Refusal("invalid", f"{column['name']}: {error}", "filter") from None
    return lambda row: test(value_of(row, column)) != (op in _NEGATIONS)


def _combined(combine: Callable[[Any], bool], tests: list[Test]) -> Test:
    return lambda row: combine(test(row) for test in tests)


def _comparison(known: dict[str, Any], op: str) -> Callable[[Any, Any], bool]:
    if op not in known:
        raise ValueError(unknown("op", op, [*known, "is_empty", "is_not_empty"]))
    compare: Callable[[Any, Any], bool] = known[op]
    return compare


def _value_test(ctx: Context, kind: str, op: str, wanted: Any) -> Test:
    if op == "is_empty":
        return is_empty
    if kind == "checkbox":
        compare = _comparison(_EQUALITY, op)
        if not isinstance(wanted, bool):
            raise ValueError("expected true or false")
        return lambda value: compare(bool(value), wanted)
    if kind == "number":
        compare, wanted = _comparison(_NUMBER, op), number(wanted)
        return lambda value: value is not None and compare(value, wanted)
    if kind in _DATES and (op in _PERIODS or op == "this_week"):
        first, last = _period(ctx.now.date(), op)
        return lambda value: value is not None and first <= value[:10] <= last
    if not isinstance(wanted, str):
        raise ValueError("expected text as the value")
    if kind in _DATES:
        return _date_test(ctx, _comparison(_DATE, op), moment(ctx, wanted))
    if kind in _MEMBERSHIPS:
        compare = _comparison(_MEMBERSHIP, op)
        wanted = ctx.setting.address(wanted, ctx.actor) if kind in _PEOPLE else wanted
        return lambda value: compare(value or [], wanted)
    if kind in ("select", "status"):
        compare = _comparison(_EQUALITY, op)
        return lambda value: compare(value, wanted)
    compare = _comparison(_TEXT, op)
    return lambda value: compare((value or "").casefold(), wanted.casefold())


def _period(today: date, op: str) -> tuple[str, str]:
    if op == "this_week":
        monday = today - timedelta(days=today.weekday())
        return monday.isoformat(), (monday + timedelta(days=6)).isoformat()
    first, last = sorted([today, today + _PERIODS[op]])
    return first.isoformat(), last.isoformat()


def _start(ctx: Context, value: str) -> datetime:
    start = datetime.fromisoformat(value.partition("/")[0])
    return start if start.tzinfo else start.replace(tzinfo=ctx.now.tzinfo)


def _date_test(ctx: Context, compare: Callable[[Any, Any], bool], wanted: str) -> Test:
    if "T" not in wanted:
        return lambda value: value is not None and compare(value[:10], wanted)
    return lambda value: value is not None and compare(_start(ctx, value), _start(ctx, wanted))


def _rank(ctx: Context, column: Column, value: Any) -> Any:
    if column["type"] in _DATES:
        return _start(ctx, value)
    if column["type"] in ("select", "status"):
        return column["options"].index(value)
    if column["type"] == "multi_select":
        return [column["options"].index(name) for name in value]
    return value.casefold() if isinstance(value, str) else value


def sorted_rows(
    ctx: Context, columns: Sequence[Column], rows: list[Page], sorts: Sequence[Sort]
) -> list[Page]:
    """Choices go in the order of their options, and empty values always come last."""
    for sort in reversed(sorts):
        column = _column(columns, sort, "sorts")
        ranked, blank = [], []
        for row in rows:
            value = value_of(row, column)
            if column["type"] == "checkbox":
                ranked.append((bool(value), row))
            elif is_empty(value):
                blank.append(row)
            else:
                ranked.append((_rank(ctx, column, value), row))
        ranked.sort(key=operator.itemgetter(0), reverse=sort.get("descending", False))
        rows = [*(row for _, row in ranked), *blank]
    return rows
