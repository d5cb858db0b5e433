"""The wiki's records as Notion's objects."""

from worldsim.adapters.vendors.notion.bodies import Json
from worldsim.adapters.vendors.notion.calls import Call
from worldsim.adapters.vendors.notion.content import written_content
from worldsim.adapters.vendors.notion.directory import url_of, user_id, uuid_of
from worldsim.adapters.vendors.notion.schemas import get_column, written_columns
from worldsim.adapters.vendors.notion.text import written_icon, written_text
from worldsim.adapters.vendors.notion.values import written_properties, written_stamp


def _pointer(kind: str, id: str) -> Json:
    return {"type": f"{kind}_id", f"{kind}_id": uuid_of(id)}


def parent_of(call: Call, entry: Json) -> Json:
    if database := entry.get("database"):
        source = {} if call.is_old else _pointer("data_source", database)
        return _pointer("database", database) | source
    if entry["parent"] is None:
        return {"type": "workspace", "workspace": True}
    is_page = entry.get("page", entry["parent"]) == entry["parent"]
    return _pointer("page" if is_page else "block", entry["parent"])


def _entry(call: Call, kind: str, entry: Json) -> Json:
    return {
        "object": kind,
        "id": uuid_of(entry["id"]),
        "parent": parent_of(call, entry),
        "created_time": written_stamp(entry["created"]),
        "last_edited_time": written_stamp(entry["edited"]),
        "created_by": {"object": "user", "id": user_id(entry["created_by"])},
        "last_edited_by": {"object": "user", "id": user_id(entry["edited_by"])},
        "archived": entry["archived"],
        "in_trash": entry["archived"],
    }


def _cover(entry: Json) -> Json:
    icon = written_icon(entry["icon"])
    return {"icon": icon, "cover": None, "url": url_of(entry["id"]), "public_url": None}


def chosen_columns(call: Call, database: str | None) -> list[Json]:
    columns, query = call.columns(database), call.request.query
    keys = [*query.getlist("filter_properties"), *query.getlist("filter_properties[]")]
    return [get_column(columns, key) for key in keys] or columns


def page_object(call: Call, page: Json) -> Json:
    properties = written_properties(page, chosen_columns(call, page["database"]), call.directory)
    own = {"is_archived": False, "is_locked": False, "properties": properties}
    return _entry(call, "page", page) | _cover(page) | own


def _described(call: Call, kind: str, database: Json) -> Json:
    texts = {
        field: written_text(database[field], database["marks"], call.directory, field)
        for field in ("title", "description")
    }
    inline = {"is_inline": database["inline"]}
    return _entry(call, kind, database) | _cover(database) | texts | inline


def database_object(call: Call, database: Json) -> Json:
    described = _described(call, "database", database)
    if call.is_old:
        return described | {"properties": written_columns(database["columns"])}
    sources = [{"id": described["id"], "name": database["title"]}]
    return described | {"is_locked": False, "data_sources": sources}


def source_object(call: Call, database: Json) -> Json:
    """Each database has one data source, with the same id."""
    return _described(call, "data_source", database) | {
        "parent": _pointer("database", database["id"]),
        "database_parent": parent_of(call, database),
        "properties": written_columns(database["columns"]),
    }


def block_object(call: Call, block: Json) -> Json:
    return _entry(call, "block", block) | {
        "has_children": block["has_children"],
        "type": block["type"],
        block["type"]: written_content(block, call.directory),
    }


def comment_object(call: Call, comment: Json) -> Json:
    author = call.directory.user(comment["author"])
    return {
        "object": "comment",
        "id": uuid_of(comment["id"]),
        "parent": parent_of(call, {"page": comment["page"], "parent": comment["on"]}),
        "discussion_id": uuid_of(comment["discussion"]),
        "created_time": written_stamp(comment["created"]),
        "last_edited_time": written_stamp(comment["created"]),
        "created_by": {"object": "user", "id": author["id"]},
        "display_name": {"type": "user", "resolved_name": author["name"]},
        "rich_text": written_text(comment["text"], comment["marks"], call.directory),
    }
