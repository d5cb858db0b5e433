"""A page's `properties`."""

from datetime import UTC, date, datetime
from typing import Any

from worldsim.adapters.vendors.notion.bodies import Json, invalid, shaped, typed, variant
from worldsim.adapters.vendors.notion.directory import NOBODY, Directory, uuid_of
from worldsim.adapters.vendors.notion.schemas import (
    COLUMN_TYPES,
    NOTION_TYPES,
    get_column,
    read_option,
    written_option,
)
from worldsim.adapters.vendors.notion.text import read_text, written_text
from worldsim.errors import Refusal, shorten
from worldsim.kernel.times import load_zone

_TEXTS = ("title", "rich_text")
_DAY_LENGTH = len("2026-03-02")


def read_moment(text: Any, where: str, zone: str | None = None) -> str:
    """A time with no offset and no zone is in UTC."""
    try:
        if len(typed(text, str, where)) <= _DAY_LENGTH:
            return date.fromisoformat(text).isoformat()
        moment = datetime.fromisoformat(text)
        own_zone = moment.tzinfo or (load_zone(zone) if zone else UTC)
        return moment.replace(tzinfo=own_zone).isoformat(timespec="seconds")
    except ValueError:
        raise invalid(where, "should be a valid ISO 8601 date, in a known time zone") from None


def written_stamp(time: str) -> str:
    return datetime.fromisoformat(time).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S.000Z")


def _written_moment(text: str) -> str | None:
    if len(text) <= _DAY_LENGTH:
        return text or None
    return datetime.fromisoformat(text).isoformat(timespec="milliseconds")


def _read_value(kind: str, value: Any, column: Json, where: str, directory: Directory) -> Any:
    if value is None:
        return None
    if kind in ("select", "status"):
        return read_option(value, column, where)
    if kind == "multi_select":
        return [read_option(option, column, where) for option in typed(value, list, where)]
    if kind == "people":
        return [directory.person(each.get("id")).email for each in typed(value, list[Json], where)]
    if kind == "relation":
        return [directory.record(each.get("id")) for each in typed(value, list[Json], where)]
    if kind == "date":
        shaped(value, where, "start", start=str, end=str | None, time_zone=str | None)
        ends = [value["start"], *([value["end"]] if value.get("end") else [])]
        return "/".join(read_moment(end, where, value.get("time_zone")) for end in ends)
    return typed(value, str, where) if kind in ("url", "email", "phone_number") else value


def read_properties(properties: Any, columns: list[Json], directory: Directory = NOBODY) -> Json:
    """As arguments of `wiki.create_page` and `wiki.update_page`."""
    values, marks = {}, []
    for key, described in typed(properties, Json, "body.properties").items():
        column, where = get_column(columns, key), f"body.properties.{shorten(key)}"
        name, expected = column["name"], NOTION_TYPES[column["type"]]
        if isinstance(described, list):
            kind, value = expected, described
        else:
            kind, value = variant(described, where, COLUMN_TYPES, ("id", "has_more"))
        if kind != expected:
            raise Refusal("invalid", f"{name} is expected to be {expected}.")
        if kind in _TEXTS:
            values[name], styled = read_text(value, f"{where}.{kind}", directory, name)
            marks += styled
        else:
            values[name] = _read_value(kind, value, column, f"{where}.{kind}", directory)
    fields: Json = {"properties": values, "marks": marks}
    for column in columns:
        if column["type"] == "title" and column["name"] in values:
            fields["title"] = values.pop(column["name"])
    return fields


def _written_value(page: Json, column: Json, directory: Directory) -> Any:
    kind, name = column["type"], column["name"]
    value = page["title"] if kind == "title" else page["properties"].get(name)
    if kind in ("title", "text"):
        return written_text(value or "", page["marks"], directory, name)
    if kind in ("created", "edited"):
        return written_stamp(page[kind])
    if kind in ("created_by", "edited_by"):
        return directory.user(page[kind])
    if kind == "multi_select":
        return [written_option(column, option) for option in value or ()]
    if kind == "people":
        return [directory.user(address) for address in value or ()]
    if kind == "relation":
        return [{"id": uuid_of(id)} for id in value or ()]
    if kind == "checkbox":
        return bool(value)
    if value and kind in ("select", "status"):
        return written_option(column, value)
    if value and kind == "date":
        start, _, end = value.partition("/")
        return {"start": _written_moment(start), "end": _written_moment(end), "time_zone": None}
    return value


def written_properties(page: Json, columns: list[Json], directory: Directory = NOBODY) -> Json:
    return {
        column["name"]: {
            "id": column["id"],
            "type": NOTION_TYPES[column["type"]],
            NOTION_TYPES[column["type"]]: _written_value(page, column, directory),
            **({"has_more": False} if column["type"] == "relation" else {}),
        }
        for column in columns
    }
