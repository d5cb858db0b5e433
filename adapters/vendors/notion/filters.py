"""A query's filter and sorts, in the wiki's terms."""

from typing import Any, Literal

from worldsim.adapters.vendors.notion.bodies import Json, invalid, shaped, typed, variant
from worldsim.adapters.vendors.notion.directory import Directory
from worldsim.adapters.vendors.notion.schemas import COLUMN_TYPES, NOTION_TYPES, get_column
from worldsim.adapters.vendors.notion.values import read_moment
from worldsim.errors import Refusal

Direction = Literal["ascending", "descending"]
_Timestamp = Literal["created_time", "last_edited_time"]
_COMPOUND_DEPTH = 2
_TEXTS = ("title", "rich_text", "url", "email", "phone_number")
_DATES = ("date", "created_time", "last_edited_time")
_PEOPLE = ("people", "created_by", "last_edited_by")
_DATE_COMPARISONS = ("equals", "before", "after", "on_or_before", "on_or_after")


def _subject(part: Json, columns: list[Json], where: str) -> tuple[Json, str]:
    """What a filter or sort is about, and Notion's name for its type."""
    if ("timestamp" in part) == ("property" in part):
        raise invalid(where, "should have either a property or a timestamp")
    if "timestamp" in part:
        kind = typed(part["timestamp"], _Timestamp, f"{where}.timestamp")
        return {"timestamp": COLUMN_TYPES[kind]}, kind
    column = get_column(columns, part["property"])
    return {"property": column["name"]}, NOTION_TYPES[column["type"]]


def read_filter(filter: Any, columns: list[Json], directory: Directory, depth: int = 0) -> Json:
    where = "body.filter"
    for name in ("and", "or"):
        if name in typed(filter, Json, where):
            if depth == _COMPOUND_DEPTH:
                raise invalid(where, f"can be nested only {_COMPOUND_DEPTH} levels deep")
            parts = shaped(filter, where, **{name: list})[name]
            return {name: [read_filter(part, columns, directory, depth + 1) for part in parts]}
    subject, expected = _subject(filter, columns, where)
    kind, condition = variant(filter, where, COLUMN_TYPES, ("property", "timestamp"))
    family = next((each for each in (_TEXTS, _DATES, _PEOPLE) if expected in each), (expected,))
    if kind not in family:
        raise Refusal("invalid", f"database property {expected} does not match filter {kind}")
    if len(typed(condition, Json, f"{where}.{kind}")) != 1:
        raise invalid(f"{where}.{kind}", "should have exactly one condition")
    [(op, value)] = condition.items()
    where = f"{where}.{kind}.{op}"
    if op in ("is_empty", "is_not_empty"):
        if value is not True:
            raise invalid(where, "should be true")
    elif kind in _DATES:
        value = read_moment(value, where) if op in _DATE_COMPARISONS else shaped(value, where)
    elif kind in _PEOPLE:
        value = directory.person(value).email
    elif kind == "relation":
        value = directory.record(value)
    return subject | {"op": op, "value": value}


def read_sort(sort: Any, columns: list[Json]) -> Json:
    shaped(sort, "body.sorts", "direction", property=str, timestamp=str, direction=Direction)
    subject, _ = _subject(sort, columns, "body.sorts")
    return subject | {"descending": sort["direction"] == "descending"}
