"""Keeping a library: one item for each DOI and key, filed in collections."""

from collections import defaultdict
from typing import Any

from worldsim import Context, Operations, Refusal
from worldsim.services.references.citing import keys_for
from worldsim.services.references.records import (
    DETAILS,
    Collection,
    Item,
    Note,
    Work,
    checked_doi,
    items,
    service,
    tidy_doi,
)

_NOT_IN_A_KEY = frozenset(' \t\r\n,{}%#\\"')


def _other_with(ctx: Context, item: Item, index: str, key: Any) -> Item | None:
    found = ctx.scan(Item, index, key, anyones=True)
    return next((each for each in found if each.owner == item.owner and each.id != item.id), None)


def _free_key(ctx: Context, item: Item) -> str:
    return next(it for it in keys_for(item) if not _other_with(ctx, item, "key", (item.owner, it)))


def _is_retracted(ctx: Context, doi: str) -> bool:
    return any(work.retracted for work in ctx.scan(Work, "doi", doi))


def _take_doi(ctx: Context, item: Item) -> None:
    doi = item.doi and checked_doi(item.doi)
    if other := _other_with(ctx, item, "doi", doi):
        raise Refusal("conflict", f"the item {other.id} has this DOI already", "doi")
    ctx.update(item, doi=doi, retracted=_is_retracted(ctx, doi))


def _take_key(ctx: Context, item: Item) -> None:
    if not _NOT_IN_A_KEY.isdisjoint(item.key):
        raise Refusal("invalid", 'a key cannot hold spaces or , { } % # \\ "', "key")
    if other := item.key and _other_with(ctx, item, "key", (item.owner, item.key)):
        raise Refusal("conflict", f"the item {other.id} has this key already", "key")
    ctx.update(item, key=item.key or _free_key(ctx, item))


def _added(ctx: Context, item: Item) -> None:
    for id in item.collections:
        ctx.get(Collection, id, "collections")
    ctx.update(item, collections=tuple(dict.fromkeys(item.collections)))
    _take_doi(ctx, item)
    _take_key(ctx, item)


def _changed(ctx: Context, before: Item, item: Item) -> None:
    if tidy_doi(item.doi) != before.doi:
        _take_doi(ctx, item)
    else:
        ctx.update(item, doi=before.doi)
    if item.key != before.key:
        _take_key(ctx, item)


def _deleted(ctx: Context, item: Item) -> None:
    for note in list(ctx.scan(Note, "item", item.id, anyones=True)):
        ctx.delete(note)


def _seeded(ctx: Context, item: Item) -> None:
    doi = tidy_doi(item.doi)
    retracted = item.retracted or _is_retracted(ctx, doi)
    ctx.update(item, doi=doi, key=item.key or _free_key(ctx, item), retracted=retracted)


@service.read()
def get_item(ctx: Context, id: str) -> dict[str, Any]:
    """Read an item of your library, with your notes on it."""
    return {"item": ctx.get(Item, id), "notes": list(ctx.scan(Note, "item", id))}


items.list(
    "List your library, newest first.",
    *("collections", "tags", "type", "year", "retracted"),
    order="added",
    newest_first=True,
)
items.search("Find items by title, author, venue, abstract, tag, key or DOI.", "tags")
items.create(
    "Add an item. Its `type` is article, book, chapter, conference, report, thesis or another. "
    "It gets a citation `key` unless you give one.",
    *(*DETAILS, "key", "tags", "collections"),
    verb="add",
    caller=("owner",),
    stamp=("added", "modified"),
    then=_added,
)
items.patch("Correct an item.", *DETAILS, "key", "tags", stamp=("modified",), then=_changed)
items.delete("Delete an item and its notes for good.", then=_deleted)
items.seed(caller=("owner",), stamp=("added", "modified"), then=_seeded)

notes = Operations(service, Note, "note")
notes.create("Keep a note on an item.", "item", "text", verb="add", stamp=("written",))
notes.seed(stamp=("written",))


def _collection_made(ctx: Context, made: Collection) -> None:
    if made.parent is not None:
        ctx.get(Collection, made.parent, "parent")
    for other in ctx.scan(Collection, "owner", ctx.person):
        is_sibling = other.id != made.id and other.parent == made.parent
        if is_sibling and other.name.casefold() == made.name.casefold():
            raise Refusal("conflict", f"the collection {other.id} has this name", "name")


collections = Operations(service, Collection, "collection")
collections.list("List your collections.", "parent")
collections.create(
    "Make a collection, inside its `parent` if it has one.",
    *("name", "parent"),
    caller=("owner",),
    then=_collection_made,
)


@service.write()
def file_item(ctx: Context, id: str, collection: str, filed: bool = True) -> Item:
    """Put an item in a collection, or with `filed` false take it out. It can be in several."""
    item = ctx.get(Item, id)
    ctx.get(Collection, collection, "collection")
    if filed == (collection in item.collections):
        return item
    others = tuple(each for each in item.collections if each != collection)
    wanted = (*others, collection) if filed else others
    return ctx.update(item, collections=wanted, modified=ctx.now)


@service.read()
def find_duplicates(ctx: Context) -> list[list[str]]:
    """Groups of ids that share a DOI, or share a title and a year and differ in no DOI."""
    by_doi: dict[str, list[str]] = defaultdict(list)
    by_title: dict[tuple[str, int | None], list[Item]] = defaultdict(list)
    for item in ctx.everything(Item):
        letters = "".join(filter(str.isalnum, item.title.casefold()))
        by_title[letters or item.title, item.year].append(item)
        if item.doi:
            by_doi[item.doi].append(item.id)
    groups = list(by_doi.values())
    for alike in by_title.values():
        dois = {item.doi for item in alike if item.doi}
        without = [item.id for item in alike if not item.doi]
        if len(dois) == 1:
            by_doi[dois.pop()].extend(without)
        else:
            groups.append(without)
    return [group for group in groups if len(group) > 1]


@service.write(marks=("destroys",))
def merge_items(ctx: Context, id: str, duplicate: str) -> Item:
    """Delete `duplicate`. The item gains its notes, tags and collections, and missing details."""
    item, other = ctx.get(Item, id), ctx.get(Item, duplicate, "duplicate")
    if item.id == other.id:
        raise Refusal("invalid", "name two different items", "duplicate")
    if item.doi and other.doi and item.doi != other.doi:
        raise Refusal("conflict", "their DOIs differ, so they are different works", "duplicate")
    for note in list(ctx.scan(Note, "item", other.id)):
        ctx.update(note, item=item.id)
    ctx.delete(other)
    details = (*DETAILS, "retracted")
    return ctx.update(
        item,
        **{name: getattr(item, name) or getattr(other, name) for name in details},
        tags=tuple(dict.fromkeys(item.tags + other.tags)),
        collections=tuple(dict.fromkeys(item.collections + other.collections)),
        modified=ctx.now,
    )
