"""A database's `properties`, which the wiki calls columns."""

from typing import Any

from worldsim.adapters.vendors.notion.bodies import Json, invalid, shaped, typed, variant
from worldsim.adapters.vendors.notion.directory import NOBODY, Directory, uuid_of
from worldsim.adapters.vendors.notion.text import Hue
from worldsim.errors import Refusal, shorten

_SAME = ("title", "number", "select", "multi_select", "status", "date", "checkbox", "url", "email")
COLUMN_TYPES = {name: name for name in (*_SAME, "people", "relation", "created_by")} | {
    "rich_text": "text",
    "phone_number": "phone",
    "created_time": "created",
    "last_edited_time": "edited",
    "last_edited_by": "edited_by",
}
NOTION_TYPES = {ours: theirs for theirs, ours in COLUMN_TYPES.items()}
TITLE_ONLY = [{"id": "title", "name": "title", "type": "title"}]


def find_column(columns: list[Json], key: Any) -> Json | None:
    """By its name, or else by its id."""
    return next((each for by in ("name", "id") for each in columns if each.get(by) == key), None)


def get_column(columns: list[Json], key: Any) -> Json:
    column = find_column(columns, key)
    if column is None:
        raise Refusal("invalid", f"{shorten(str(key))} is not a property that exists.")
    return column


def written_option(column: Json, name: str) -> Json:
    color = column.get("colors", {}).get(name, "default")
    return {"id": uuid_of(f"{column.get('id')}/{name}"), "name": name, "color": color}


def read_option(option: Any, column: Json, where: str) -> str:
    shaped(option, where, id=str, name=str, color=Hue, description=None)
    if "name" in option:
        return str(option["name"])
    for name in column.get("options", ()):
        if written_option(column, name)["id"] == option.get("id"):
            return str(name)
    raise invalid(where, "should have a name, or the id of an option")


def _read_column(name: str, described: Any, old: Json, directory: Directory) -> Json:
    where = f"body.properties.{shorten(name)}"
    kind, settings = variant(described, where, COLUMN_TYPES, ("name", "id", "description"))
    if described.get("description") is not None:
        raise invalid(f"{where}.description", "is not supported")
    column: Json = {"name": name, "type": COLUMN_TYPES[kind]}
    where = f"{where}.{kind}"
    if kind == "number":
        return column | shaped(settings, where, format=str)
    if kind == "relation":
        shaped(settings, where, database_id=str, data_source_id=str, type=str, single_property=Json)
        if settings.get("type", "single_property") != "single_property":
            raise invalid(f"{where}.type", "is only supported as single_property")
        target = settings.get("data_source_id", settings.get("database_id"))
        return column | {"database": directory.record(target)}
    if kind not in ("select", "multi_select", "status"):
        shaped(settings, where)
        return column
    kept = [{"name": option} for option in old.get("options", ())]
    options = shaped(settings, where, options=list).get("options", kept)
    column["options"] = [read_option(option, old, f"{where}.options") for option in options]
    colors = old.get("colors", {}) | {
        name: option["color"]
        for name, option in zip(column["options"], options, strict=True)
        if "color" in option
    }
    return column | ({"colors": colors} if colors else {})


def read_columns(properties: Any, directory: Directory = NOBODY) -> list[Json]:
    described = typed(properties, dict[str, Json], "body.properties")
    return [
        _read_column(typed(each.get("name", name), str, "body.properties"), each, {}, directory)
        for name, each in described.items()
    ]


def read_column_changes(properties: Any, columns: list[Json], directory: Directory) -> Json:
    """As arguments of `wiki.update_database`."""
    defined, rename, remove = [], {}, []
    for key, described in typed(properties, dict[str, Json | None], "body.properties").items():
        if described is None:
            remove.append(get_column(columns, key)["name"])
            continue
        old = find_column(columns, key) or {}
        name = old.get("name", key)
        if not old or set(described) - {"name", "id"}:
            defined.append(_read_column(name, described, old, directory))
        if described.get("name", name) != name:
            rename[name] = described["name"]
    return {"columns": defined, "rename": rename or None, "remove": remove}


def _settings(column: Json) -> Json:
    if column["type"] == "number":
        return {"format": column.get("format", "number")}
    if column["type"] == "relation":
        target = dict.fromkeys(("database_id", "data_source_id"), uuid_of(column["database"]))
        return target | {"type": "single_property", "single_property": {}}
    if "options" not in column:
        return {}
    written = [written_option(column, name) | {"description": None} for name in column["options"]]
    options = {"options": written}
    return options | ({"groups": []} if column["type"] == "status" else {})


def written_columns(columns: list[Json]) -> Json:
    return {
        column["name"]: {
            "id": column["id"],
            "name": column["name"],
            "description": None,
            "type": NOTION_TYPES[column["type"]],
            NOTION_TYPES[column["type"]]: _settings(column),
        }
        for column in columns
    }
