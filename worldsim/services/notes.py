"""The notes on the persona's phone."""

from typing import Any

from worldsim import Context, Index, Limit, Person, Record, Service, Time, page, text_query
from worldsim.actions.fields import Query, Title
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.actions.service import given

service = Service("notes", description="The notes on the persona's phone.", offer="if_named")


@service.collection(
    "notes",
    visible_to=("owner",),
    indexes={"newest": Index(("owner", "pinned"), "modified")},
    search=("title", "text"),
    notice=lambda note, op: f"Note {op}d: {note.title}",
)
class Note(Record, frozen=True, kw_only=True):
    owner: Person
    title: str
    text: str = ""
    pinned: bool = False
    modified: Time


@service.seed(Note, order="modified")
def seed_note(
    ctx: Context,
    title: Title,
    text: str = "",
    pinned: bool = False,
    modified: Time | None = None,
    id: str | None = None,
) -> Note:
    note = Note(
        id=id or ctx.new_id(),
        owner=ctx.person,
        title=title,
        text=text,
        pinned=pinned,
        modified=modified or ctx.now,
    )
    return ctx.create(note)


@service.write()
def create_note(ctx: Context, title: Title, text: str = "", pinned: bool = False) -> Note:
    """Write a note."""
    return seed_note(ctx, title, text, pinned)


@service.write()
def update_note(
    ctx: Context,
    id: str,
    title: Title | None = None,
    text: str | None = None,
    pinned: bool | None = None,
) -> Note:
    """Change the given fields of a note."""
    before = ctx.get(Note, id)
    after = ctx.update(before, **given(title=title, text=text, pinned=pinned))
    is_rewritten = (after.title, after.text) != (before.title, before.text)
    return ctx.update(after, modified=ctx.now) if is_rewritten else after


@service.write(marks=("destroys",))
def delete_note(ctx: Context, id: str) -> dict[str, str]:
    """Delete a note for good."""
    ctx.delete(ctx.get(Note, id))
    return {"deleted": id}


@service.read()
def get_note(ctx: Context, id: str) -> Note:
    """Read one note."""
    return ctx.get(Note, id)


@service.read()
def list_notes(
    ctx: Context, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """List notes, the last changed first."""
    keys = [(ctx.person, pinned) for pinned in (True, False)]
    return page(ctx.scan(Note, "newest", *keys, backwards=True, after=cursor), limit)


@service.read()
def search(
    ctx: Context, query: Query, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """Find notes by their words, newest first."""
    return page(ctx.search(Note, text_query(query), after=cursor), limit)
