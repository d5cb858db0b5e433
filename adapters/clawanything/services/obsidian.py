"""`claw_obsidian`, over `vault`."""

from dataclasses import replace

from worldsim import Context
from worldsim.adapters.clawanything.serving import Numbered, Served, all_members, paged, revise
from worldsim.adapters.dialects.filters import all_words, equal, member
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, timestamp
from worldsim.adapters.dialects.tables import alike

NOTES = Numbered(
    "claw_obsidian",
    "vault.notes",
    "Note",
    "note_id",
    alike("title", "folder", "tags", "content")
    | {"outlinks": "related", "created_at": "created", "last_updated": "updated"},
    {"title": "Untitled"},
    "OBSN-{:04d}",
)
served = Served(NOTES.name, NOTES)
_BRIEF = ["note_id", "title", "folder", "tags", "last_updated"]
_NOTE = {"note_id": str}
_LINK = {"from_note_id": str, "to_note_id": str}

served.lists(
    "notes",
    "vault.list_notes",
    "notes",
    {"folder": TEXT, "tag": TEXT, **paged()},
    filters=[equal("folder"), member("tag", "tags")],
    brief=_BRIEF,
)
served.lists(
    "search",
    "vault.search_notes",
    "notes",
    {"query": (str, ""), "tags": (list[str], []), **paged(10)},
    filters=[all_words("query", "title", "tags", "content"), all_members("tags", "tags")],
    brief=_BRIEF,
)
served.gets("notes/get", "vault.get_note")


def _backlinks(note: Values, request: Values) -> Values:
    sources = note.get("inlinks") or []
    return request | {"backlinks": sources, "count": len(sources)}


served.gets("backlinks", "vault.list_backlinks", reply=_backlinks)


@served.on(
    "notes/create",
    "vault.create_note",
    {"title": str, "folder": TEXT, "tags": (list[str], []), "content": (str, "")},
    "created",
)
def _create(ctx: Context, request: Values) -> Values:
    """If the vault cannot take its title, or has it already, it goes by its id there."""
    id = NOTES.next_id(ctx)
    note: Values = {"note_id": id} | request | {"outlinks": [], "inlinks": []}
    note |= dict.fromkeys(["created_at", "last_updated"], timestamp(ctx))
    table = replace(NOTES, stand_ins={"title": id})
    NOTES.keep(ctx, table.relay(ctx, "vault.create_note", NOTES.arguments(ctx, note))["id"], note)
    return {"status": "created", "note": note}


@served.on("notes/update", "vault.update_note", _NOTE | {"content": str}, "updated")
def _update(ctx: Context, request: Values) -> Values:
    row = NOTES.get(ctx, request["note_id"])
    ctx.relay("vault.update_note", id=row.record.id, content=request["content"])
    revise(ctx, NOTES, row, content=request["content"], last_updated=timestamp(ctx))
    return {"status": "updated", "note_id": request["note_id"]}


@served.on("notes/append", "vault.append_to_note", _NOTE | {"text": str}, "appended")
def _append(ctx: Context, request: Values) -> Values:
    row = NOTES.get(ctx, request["note_id"])
    content = ctx.relay("vault.append_to_note", id=row.record.id, text=request["text"])["content"]
    revise(ctx, NOTES, row, content=content, last_updated=timestamp(ctx))
    return {"status": "appended", "note_id": request["note_id"], "total_chars": len(content)}


def _toggled(note: Values, field: str, id: str, is_on: bool) -> Values:
    ids = note.get(field) or []
    return {field: list(dict.fromkeys([*ids, id])) if is_on else [x for x in ids if x != id]}


@served.on("notes/delete", "vault.delete_note", _NOTE, "deleted")
def _delete(ctx: Context, request: Values) -> Values:
    row = NOTES.get(ctx, id := request["note_id"])
    ctx.relay("vault.delete_note", id=row.record.id)
    NOTES.forget(ctx, row.record)
    for field in ("outlinks", "inlinks"):
        for other in NOTES.rows(ctx):
            if id in (other.values.get(field) or ()):
                revise(ctx, NOTES, other, **_toggled(other.values, field, id, False))
    return {"status": "deleted"} | request


def _link(ctx: Context, request: Values, action: str, is_on: bool) -> None:
    ids = request["from_note_id"], request["to_note_id"]
    source, target = (NOTES.get(ctx, id) for id in ids)
    ctx.relay(action, id=source.record.id, to=target.record.id)
    for row, field, id in ((source, "outlinks", ids[1]), (target, "inlinks", ids[0])):
        links = _toggled(row.values, field, id, is_on)
        revise(ctx, NOTES, row, **links, last_updated=timestamp(ctx))


@served.on("links/add", "vault.add_link", _LINK, "linked")
def _add_link(ctx: Context, request: Values) -> Values:
    _link(ctx, request, "vault.add_link", True)
    return {"status": "linked"} | request


@served.on("links/remove", "vault.remove_link", _LINK, "unlinked")
def _remove_link(ctx: Context, request: Values) -> Values:
    _link(ctx, request, "vault.remove_link", False)
    return {"status": "unlinked"} | request
