"""`claw_zotero`, over `references`."""

from contextlib import suppress
from typing import Any

from worldsim import Context, Refusal
from worldsim.adapters.clawanything.serving import (
    Numbered,
    Served,
    all_members,
    declined,
    paged,
    revise,
    rows_in,
    rows_of,
)
from worldsim.adapters.dialects.filters import all_words, equal, member, where
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import NUMBER, TEXT, refusal_with, timestamp
from worldsim.adapters.dialects.tables import Table, alike
from worldsim.services.references.records import Note

_TYPES = ["article", "book", "book_chapter", "report", "thesis", "webpage"]
_METADATA: Values = (
    {"title": str, "item_type": (str, "article"), "year": NUMBER}
    | dict.fromkeys(["authors", "tags"], (list[str], []))
    | dict.fromkeys(["venue", "doi", "url", "abstract", "citation_key"], TEXT)
)


class _Items(Numbered):
    def put(self, ctx: Context, id: str, values: Values) -> None:
        super().put(ctx, id, values)
        for note in values.get("notes") or ():
            with suppress(Refusal):  # The row keeps it all the same.
                ctx.seed(Note, item=id, text=note.get("text") if isinstance(note, dict) else note)


ITEMS = _Items(
    "claw_zotero",
    "references.items",
    "Item",
    "item_id",
    alike("title", "authors", "year", "venue", "doi", "url", "abstract", "tags")
    | {"item_type": "type", "citation_key": "key", "collection_ids": "collections"}
    | {"date_added": "added", "date_modified": "modified"},
    {"title": "Untitled"},
    "ZOT-{:04d}",
)
COLLECTIONS = Table(
    "claw_zotero_collections",
    "references.collections",
    "Collection",
    "collection_id",
    alike("name", "parent"),
    {"name": "Unnamed"},
)
served = Served(ITEMS.name, ITEMS, (COLLECTIONS,))
_BRIEF = ["item_id", "item_type", "title", "authors", "year", "venue", "tags", "citation_key"]
_ITEM = {"item_id": str}
_FILING = _ITEM | {"collection_id": str}


@served.splits
def _library(content: Any) -> Fixtures:
    parts = content if isinstance(content, dict) else {"items": content}
    return {
        COLLECTIONS.name: rows_in(parts.get("collections")),
        ITEMS.name: rows_in(parts.get("items")),
    }


def _is_dated(row: Values) -> bool:
    return isinstance(row.get("year"), int)


served.lists(
    "items",
    "references.list_items",
    "items",
    dict.fromkeys(["collection_id", "tag", "item_type"], TEXT)
    | {"year_min": NUMBER, "year_max": NUMBER, **paged()},
    filters=[
        member("collection_id", "collection_ids"),
        member("tag", "tags"),
        equal("item_type"),
        where("year_min", lambda year, row: _is_dated(row) and row["year"] >= year),
        where("year_max", lambda year, row: _is_dated(row) and row["year"] <= year),
    ],
    brief=_BRIEF,
)
served.lists(
    "search",
    "references.search_items",
    "items",
    {"query": (str, ""), "tags": (list[str], []), **paged(10)},
    filters=[
        all_words("query", "title", "authors", "doi", "venue", "abstract", "tags", "citation_key"),
        all_members("tags", "tags"),
    ],
    brief=_BRIEF,
)
served.gets("items/get", "references.get_item")


@served.on("collections", "references.list_collections", {})
def _collections(ctx: Context, request: Values) -> Values:
    filed = [id for item in rows_of(ctx, ITEMS) for id in item.get("collection_ids") or ()]
    found = rows_of(ctx, COLLECTIONS)
    counted = [each | {"item_count": filed.count(each.get("collection_id"))} for each in found]
    return {"collections": counted, "total": len(counted)}


def _check(ctx: Context, id: str, fields: Values) -> None:
    if unknown := [name for name in fields if name not in _METADATA]:
        raise declined(f"These fields cannot be updated: {unknown}. Allowed: {sorted(_METADATA)}")
    if fields.get("item_type", _TYPES[0]) not in _TYPES:
        raise declined(f"Unknown item_type '{fields['item_type']}'. Allowed: {_TYPES}")
    for name in filter(fields.get, ("doi", "citation_key")):
        for other in rows_of(ctx, ITEMS, **{name: fields[name]}):
            if other.get("item_id") != id:
                error = f"{name} conflict: {other.get('item_id')} has it already"
                raise refusal_with(200, {"status": "conflict", "error": error}, "conflict")


@served.on("items/add", "references.add_item", _METADATA, "added")
def _add(ctx: Context, request: Values) -> Values:
    _check(ctx, id := ITEMS.next_id(ctx), request)
    item: Values = {"item_id": id} | request | {"collection_ids": [], "notes": []}
    item |= dict.fromkeys(["date_added", "date_modified"], timestamp(ctx))
    ITEMS.keep(ctx, ITEMS.relay(ctx, "references.add_item", ITEMS.arguments(ctx, item)).id, item)
    return {"status": "added", "item": item}


@served.on("items/update", "references.update_item", _ITEM | {"fields": Values}, "updated")
def _update(ctx: Context, request: Values) -> Values:
    row, fields = ITEMS.get(ctx, request["item_id"]), request["fields"]
    _check(ctx, request["item_id"], fields)
    ITEMS.relay(ctx, "references.update_item", ITEMS.arguments(ctx, fields) | {"id": row.record.id})
    revise(ctx, ITEMS, row, **fields, date_modified=timestamp(ctx))
    return {"status": "updated", "item_id": request["item_id"]}


@served.on("items/add_note", "references.add_note", _ITEM | {"text": str}, "notes_added")
def _add_note(ctx: Context, request: Values) -> Values:
    row = ITEMS.get(ctx, request["item_id"])
    id = ctx.relay("references.add_note", item=row.record.id, text=request["text"]).id
    note = {"note_id": id, "text": request["text"], "created_at": timestamp(ctx)}
    notes = [*(row.values.get("notes") or ()), note]
    revise(ctx, ITEMS, row, notes=notes, date_modified=timestamp(ctx))
    return {"status": "note_added", "item_id": request["item_id"], "note_id": id}


def _file(ctx: Context, request: Values, filed: bool) -> bool:
    """Whether it was in the collection. A bare list of items names some that do not exist."""
    row, id = ITEMS.get(ctx, request["item_id"]), request["collection_id"]
    if filed or COLLECTIONS.find(ctx, id):
        collection = COLLECTIONS.get(ctx, id).record
        ctx.relay("references.file_item", id=row.record.id, collection=collection.id, filed=filed)
    before = row.values.get("collection_ids") or []
    ids = [each for each in before if each != id] + [id] * filed
    revise(ctx, ITEMS, row, collection_ids=ids, date_modified=timestamp(ctx))
    return id in before


@served.on("items/add_to_collection", "references.file_item", _FILING, "collection_events")
def _file_in(ctx: Context, request: Values) -> Values:
    was_in = _file(ctx, request, True)
    return {"status": "already_in_collection" if was_in else "added_to_collection"} | request


@served.on("items/remove_from_collection", "references.file_item", _FILING, "collection_events")
def _take_out(ctx: Context, request: Values) -> Values:
    was_in = _file(ctx, request, False)
    return {"status": "removed_from_collection" if was_in else "not_in_collection"} | request


@served.on("items/delete", "references.delete_item", _ITEM, "deleted")
def _delete(ctx: Context, request: Values) -> Values:
    row = ITEMS.get(ctx, request["item_id"])
    ctx.relay("references.delete_item", id=row.record.id)
    ITEMS.forget(ctx, row.record)
    return {"status": "deleted"} | request
