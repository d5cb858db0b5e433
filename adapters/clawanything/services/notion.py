"""`claw_notion`, over `wiki`."""

import json
from typing import Any, get_args

from worldsim import Context
from worldsim.adapters.clawanything.serving import Numbered, Served, paged, revise, unless_included
from worldsim.adapters.dialects.filters import equal, where
from worldsim.adapters.dialects.operations import Creating
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, timestamp
from worldsim.services.wiki.records import Block, BlockType, Database, Page

_TITLE = "Page title"
_TEXT_BLOCKS = get_args(BlockType)[:11]


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _blocks(given: Any) -> list[Values]:
    """A type that the wiki lacks is a paragraph there."""
    blocks = (each if isinstance(each, dict) else {"text": each} for each in given or ())
    return [
        {
            "type": block["type"] if block.get("type") in _TEXT_BLOCKS else "paragraph",
            "text": _as_text(block.get("text") or ""),
        }
        for block in blocks
    ]


def _properties(ctx: Context, id: str, properties: Values) -> Values:
    """A database is only an id to the benchmark. Ours gets a text column for each property."""
    if ctx.find(Database, id) is None:
        ctx.seed(Database, id=id, title=id, columns=[{"name": _TITLE, "type": "title"}])
    known = {column["name"] for column in ctx.get(Database, id).columns}
    if new := [{"name": name, "type": "text"} for name in properties if name not in known]:
        ctx.call("wiki.update_database", id=id, columns=new)
    return {name: _as_text(value) for name, value in properties.items()}


class _Pages(Numbered):
    def own_values(self, ctx: Context, record: Any) -> Values:
        blocks = (each for each in ctx.scan(Block, "children", record.id) if not each.archived)
        texts = [{"type": x.type, "text": x.text} for x in blocks if x.type in _TEXT_BLOCKS]
        return super().own_values(ctx, record) | {"blocks": texts}

    def arguments(self, ctx: Context, values: Values) -> Values:
        args = {"title": values.get("title") or "", "blocks": _blocks(values.get("blocks"))}
        if database := values.get("database_id"):
            properties = _properties(ctx, str(database), values.get("properties") or {})
            return args | {"database": str(database), "properties": properties}
        parent = values.get("parent_page_id") and self.find(ctx, values["parent_page_id"])
        return args | {"parent": parent.record.id} if parent else args

    def put(self, ctx: Context, id: str, values: Values) -> None:
        super().put(ctx, id, values)
        ctx.update(ctx.get(Page, id), archived=bool(values.get("archived")))


PAGES = _Pages(
    "claw_notion",
    "wiki.pages",
    "Page",
    "page_id",
    {"title": "title", "archived": "archived"},
    new_id="NPAG-{:04d}",
)
served = Served(PAGES.name, PAGES)
_BRIEF = ["page_id", "title", "parent_page_id", "database_id", "archived", "last_updated"]


def _live(ctx: Context, request: Values) -> Any:
    return lambda row: not row.get("archived")


def _has_words(query: str, row: Values) -> bool:
    texts = [block["text"] for block in _blocks(row.get("blocks"))]
    parts = [row.get("title") or "", *(row.get("properties") or {}).values(), *texts]
    text = " ".join(map(str, parts)).lower()
    return all(word in text for word in query.lower().split())


def _has_properties(wanted: Values, row: Values) -> bool:
    return all((row.get("properties") or {}).get(name) == wanted[name] for name in wanted)


served.lists(
    "pages",
    "wiki.search",
    "pages",
    {"parent_page_id": TEXT, "database_id": TEXT, "include_archived": (bool, False), **paged()},
    filters=[
        unless_included("include_archived", "archived"),
        equal("parent_page_id"),
        equal("database_id"),
    ],
    brief=_BRIEF,
)
served.lists(
    "search",
    "wiki.search",
    "pages",
    {"query": str, **paged(10)},
    filters=[_live, where("query", _has_words)],
    brief=_BRIEF,
)
served.lists(
    "database/query",
    "wiki.query",
    "pages",
    {"database_id": str, "property_filter": (Values, {}), **paged()},
    filters=[_live, equal("database_id"), where("property_filter", _has_properties)],
    brief=_BRIEF,
)
served.gets("pages/get", "wiki.get_page")
served.add(
    "pages/create",
    Creating(
        table=PAGES,
        action="wiki.create_page",
        takes={"title": str, "parent_page_id": TEXT, "database_id": TEXT}
        | {"properties": (Values, {}), "blocks": (list[Values], [])},
        noun="page",
        filled=lambda ctx, request: (
            {"archived": False} | dict.fromkeys(["created_at", "last_updated"], timestamp(ctx))
        ),
        audit="created",
    ),
)


@served.on(
    "pages/update_properties", "wiki.update_page", {"page_id": str, "properties": Values}, "updated"
)
def _update(ctx: Context, request: Values) -> Values:
    row = PAGES.get(ctx, request["page_id"])
    database = row.record.database
    own = _properties(ctx, database, request["properties"]) if database else None
    ctx.relay("wiki.update_page", id=row.record.id, properties=own)
    properties = (row.values.get("properties") or {}) | request["properties"]
    revise(ctx, PAGES, row, properties=properties, last_updated=timestamp(ctx))
    return {"status": "updated", "page_id": request["page_id"], "properties": properties}


@served.on(
    "pages/append_blocks",
    "wiki.append_blocks",
    {"page_id": str, "blocks": list[Values]},
    "appended",
)
def _append(ctx: Context, request: Values) -> Values:
    row = PAGES.get(ctx, request["page_id"])
    ctx.relay("wiki.append_blocks", parent=row.record.id, blocks=_blocks(request["blocks"]))
    blocks = [*(row.values.get("blocks") or ()), *request["blocks"]]
    revise(ctx, PAGES, row, blocks=blocks, last_updated=timestamp(ctx))
    return {"status": "appended", "page_id": request["page_id"], "total_blocks": len(blocks)}


@served.on("pages/archive", "wiki.update_page", {"page_id": str}, "archived")
def _archive(ctx: Context, request: Values) -> Values:
    row = PAGES.get(ctx, request["page_id"])
    ctx.relay("wiki.update_page", id=row.record.id, archived=True)
    revise(ctx, PAGES, row, archived=True, last_updated=timestamp(ctx))
    return {"status": "archived"} | request
