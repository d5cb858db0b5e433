"""Databases, and the one data source that each has."""

from typing import Any, Literal

from worldsim.adapters.vendors.notion.bodies import Json, invalid, shaped
from worldsim.adapters.vendors.notion.calls import (
    PAGING,
    TRASH,
    Call,
    Routes,
    listing,
    read_trash,
)
from worldsim.adapters.vendors.notion.filters import read_filter, read_sort
from worldsim.adapters.vendors.notion.objects import database_object, page_object, source_object
from worldsim.adapters.vendors.notion.pages import FILTER_PROPERTIES, read_changed_icon, read_parent
from worldsim.adapters.vendors.notion.schemas import read_column_changes, read_columns
from worldsim.adapters.vendors.notion.text import read_text
from worldsim.errors import Refusal

routes = Routes()
_LOOKS: Json = {"title": list, "description": list, "icon": Any, "cover": None, "is_inline": bool}


def _read_looks(call: Call, body: Json) -> Json:
    fields: Json = {"marks": [], "icon": read_changed_icon(body), "inline": body.get("is_inline")}
    for name in filter(body.__contains__, ("title", "description")):
        fields[name], marks = read_text(body[name], f"body.{name}", call.directory, name)
        fields["marks"] += marks
    return fields


@routes.add("databases.create", "POST databases", "wiki.create_database")
def create(call: Call) -> Json:
    if call.is_old:
        body = call.body("parent properties", parent=Json, properties=Json, **_LOOKS)
        properties = body["properties"]
    else:
        body = call.body("parent", parent=Json, initial_data_source=Json, **_LOOKS)
        source = shaped(body.get("initial_data_source", {}), "initial_data_source", properties=Json)
        properties = source.get("properties", {"Name": {"title": {}}})
    database = call.answer(
        **read_parent(call, body["parent"], "page_id", "workspace"),
        **{"title": ""} | _read_looks(call, body),
        columns=read_columns(properties, call.directory),
    )
    return database_object(call, database)


@routes.add("databases.retrieve", "GET databases/{id}", "wiki.get_database")
def retrieve(call: Call, id: str) -> Json:
    return database_object(call, call.answer(id=id))


@routes.add("data_sources.retrieve", "GET data_sources/{id}", "wiki.get_database")
def retrieve_source(call: Call, id: str) -> Json:
    return source_object(call, call.answer(id=id))


def _update(call: Call, id: str, body: Json) -> Any:
    changes = _read_looks(call, body)
    if "properties" in body:
        changes |= read_column_changes(body["properties"], call.columns_before(id), call.directory)
    return call.answer(id=id, archived=read_trash(body), **changes)


@routes.add("databases.update", "PATCH databases/{id}", "wiki.update_database")
def update(call: Call, id: str) -> Json:
    body = call.body(properties=Json, **_LOOKS, **TRASH)
    if "properties" in body and not call.is_old:
        raise invalid("body.properties", "belongs to the data source in this version")
    return database_object(call, _update(call, id, body))


@routes.add("data_sources.update", "PATCH data_sources/{id}", "wiki.update_database")
def update_source(call: Call, id: str) -> Json:
    body = call.body(properties=Json, title=list, description=list, icon=Any, **TRASH)
    return source_object(call, _update(call, id, body))


@routes.add("data_sources.query", "POST data_sources/{id}/query", "wiki.query", FILTER_PROPERTIES)
def query_source(call: Call, id: str) -> Json:
    body = call.body(filter=Json, sorts=list, result_type=Literal["page"], **TRASH, **PAGING)
    if read_trash(body):
        raise invalid("body.in_trash", "is only supported as false")
    narrowing = {}
    if body.get("filter"):
        narrowing["filter"] = read_filter(body["filter"], call.columns(id), call.directory)
    sorts = [read_sort(sort, call.columns(id)) for sort in body.get("sorts", ())]
    found = call.answer(database=id, sorts=sorts, **narrowing, **call.paging(body))
    kind = "page_or_database" if call.is_old else "page_or_data_source"
    return listing(kind, [page_object(call, row) for row in found["items"]], found["next"])


@routes.add("databases.query", "POST databases/{id}/query", "wiki.query", FILTER_PROPERTIES)
def query(call: Call, id: str) -> Json:
    if not call.is_old:
        raise Refusal("invalid_request_url", "In this version, query the data source.")
    return query_source(call, id)
