"""Pages, and search."""

from typing import Any, Literal

from worldsim.adapters.vendors.notion.bodies import Json, invalid, shaped, variant
from worldsim.adapters.vendors.notion.calls import (
    PAGING,
    TRASH,
    Call,
    Routes,
    listing,
    paged,
    read_trash,
)
from worldsim.adapters.vendors.notion.content import read_blocks
from worldsim.adapters.vendors.notion.filters import Direction
from worldsim.adapters.vendors.notion.objects import database_object, page_object, source_object
from worldsim.adapters.vendors.notion.schemas import get_column
from worldsim.adapters.vendors.notion.text import read_icon
from worldsim.adapters.vendors.notion.values import read_properties, written_properties

routes = Routes()
FILTER_PROPERTIES = ("filter_properties", "filter_properties[]")
_PAGED_PROPERTIES = ("title", "rich_text", "relation", "people")


def read_parent(call: Call, parent: Json, *known: str) -> Json:
    """As the wiki's `parent` or `database`."""
    beside = ("database_id",) if "data_source_id" in parent else ()
    kind, id = variant(parent, "body.parent", known, beside)
    if kind == "workspace":
        if id is not True:
            raise invalid("body.parent.workspace", "should be true")
        return {}
    is_row = kind in ("database_id", "data_source_id")
    return {"database" if is_row else "parent": call.directory.record(id)}


def read_position(call: Call, body: Json, prefix: str = "") -> Json:
    """As the wiki's `after` or `at_start`. For a new page, the two ends have a prefix."""
    start, end = {"type": f"{prefix}start"}, {"type": f"{prefix}end"}
    if "after" in body and "position" in body:
        raise invalid("body.after", "cannot be given with a position")
    after, position = body.get("after"), body.get("position", end)
    if position == start:
        return {"at_start": True}
    if position != end:
        _, block = variant(position, "body.position", ("after_block",))
        after = shaped(block, "body.position.after_block", "id", id=str)["id"]
    return {} if after is None else {"after": call.directory.record(after)}


def read_changed_icon(body: Json) -> str | None:
    return read_icon(body["icon"], "body.icon") if "icon" in body else None


@routes.add("pages.create", "POST pages", "wiki.create_page")
def create(call: Call) -> Json:
    body = call.body(
        "parent", parent=Json, properties=Json, children=list, position=Json, icon=Any, cover=None
    )
    kinds = ("page_id", "database_id", "data_source_id", "workspace")
    place = read_parent(call, body["parent"], *kinds)
    columns = call.columns_before(place.get("database"))
    page = call.answer(
        **place,
        **read_position(call, body, "page_"),
        **read_properties(body.get("properties", {}), columns, call.directory),
        blocks=list(read_blocks(body.get("children", []), "body.children", call.directory)),
        icon=read_changed_icon(body),
    )
    return page_object(call, page)


@routes.add("pages.retrieve", "GET pages/{id}", "wiki.get_page", FILTER_PROPERTIES)
def retrieve(call: Call, id: str) -> Json:
    return page_object(call, call.answer(id=id))


@routes.add("pages.update", "PATCH pages/{id}", "wiki.update_page")
def update(call: Call, id: str) -> Json:
    body = call.body(properties=Json, icon=Any, cover=None, **TRASH)
    changes = {"archived": read_trash(body), "icon": read_changed_icon(body)}
    if page := call.find("wiki.get_page", id):
        columns = call.columns_before(page["database"])
        changes |= read_properties(body.get("properties", {}), columns, call.directory)
    return page_object(call, call.answer(id=id, **changes))


@routes.add("pages.move", "POST pages/{id}/move", "wiki.move_page")
def move(call: Call, id: str) -> Json:
    place = read_parent(call, call.body("parent", parent=Json)["parent"], "page_id")
    return page_object(call, call.answer(id=id, **place))


@routes.add(
    "pages.properties.retrieve", "GET pages/{id}/properties/{key}", "wiki.get_page", (*PAGING,)
)
def retrieve_property(call: Call, id: str, key: str) -> Json:
    paging, page = call.paging(), call.answer(id=id)
    column = get_column(call.columns(page["database"]), key)
    value = written_properties(page, [column], call.directory)[column["name"]]
    kind = value["type"]
    head = {"id": value["id"], "type": kind}
    if kind not in _PAGED_PROPERTIES:
        return {"object": "property_item", **head, kind: value[kind]}
    items = [{"object": "property_item", **head, kind: item} for item in value[kind]]
    found = paged("property_item", items, [f"item {n}" for n in range(len(items))], paging)
    return found | {"property_item": {**head, kind: {}, "next_url": None}}


@routes.add("search", "POST search", "wiki.search")
def search(call: Call) -> Json:
    body = call.body(query=str, filter=Json, sort=Json, **PAGING)
    wanted, direction = None, "descending"
    if "filter" in body:
        kinds = Literal["page", "data_source", "database"]
        only = Literal["object"]
        wanted = shaped(body["filter"], "body.filter", "value", property=only, value=kinds)["value"]
    if wanted == "database" and not call.is_old:
        raise invalid("body.filter.value", "should be page or data_source")
    if "sort" in body:
        stamp = Literal["last_edited_time"]
        sort = shaped(body["sort"], "body.sort", "direction", timestamp=stamp, direction=Direction)
        direction = sort["direction"]
    found = call.answer(
        query=body.get("query", ""),
        kind="database" if wanted == "data_source" else wanted,
        oldest_first=direction == "ascending",
        **call.paging(body),
    )
    has_sources = wanted == "data_source" or not call.is_old
    writers = {"page": page_object, "database": source_object if has_sources else database_object}
    results = [writers[entry["kind"]](call, entry) for entry in found["items"]]
    kind = "page_or_data_source" if has_sources else "page_or_database"
    return listing(kind, results, found["next"])
