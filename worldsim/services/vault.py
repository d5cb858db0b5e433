"""Markdown notes that name each other in [[wikilinks]], which survive a rename."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import asdict, replace

from worldsim import Context, Index, Limit, Operations, Person, Record, Refusal, Service, Time, page
from worldsim.actions.fields import Title
from worldsim.actions.lists import DEFAULT_LIMIT, bad_cursor
from worldsim.actions.service import given

service = Service("vault", description="Markdown notes that link to each other.")

_DAILY_FOLDER = "Daily"
_UNLINKABLE = re.compile(r"[\[\]|#`\r\n]")
# Code comes first, so that what looks like a link inside it is passed over.
_CODE_OR_LINK = re.compile(
    r"^[ ]{0,3}(?P<fence>`{3,}(?=[^`\n]*$)|~{3,}).*?(?:\n[ ]{0,3}(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`+)(?!`)[^\n]+?(?<!`)(?P=ticks)(?!`)"
    r"|\[\[(?P<name>[^\[\]|#\n]+?)(?P<rest>(?:#|\\?\|)[^\[\]\n]*)?\]\]",
    re.MULTILINE | re.DOTALL,
)


@service.collection(
    "notes",
    visible_to=("owner",),
    indexes={
        "named": Index(("owner", "_names")),
        "naming": Index(("owner", "_mentions")),
        "related": Index(("related",)),
    },
    search=("title", "content", "tags"),
    notice=lambda note, op: f"Vault note {op}d: {note.title}",
)
class Note(Record, frozen=True, kw_only=True):
    owner: Person
    title: Title
    folder: str = ""
    tags: tuple[str, ...] = ()
    content: str = ""
    related: tuple[str, ...] = ()  # The ids of notes that it links to outside its text.
    created: Time
    updated: Time
    _names: tuple[str, ...] = ()  # What a wikilink may call it.
    _mentions: tuple[str, ...] = ()  # What its own wikilinks call other notes.


def _folded(name: str) -> str:
    return name.strip().casefold().removesuffix(".md")


def _names(note: Note) -> tuple[str, str, str]:
    """From the shortest to the one that no other note has."""
    path = f"{note.folder}/{note.title}".lstrip("/")
    return note.title, path, f"/{path}"


def _mentions(content: str) -> list[str]:
    return [match["name"].strip() for match in _CODE_OR_LINK.finditer(content) if match["name"]]


def _with_names_replaced(content: str, new_name: Callable[[str], str | None]) -> str:
    def rewrite(match: re.Match[str]) -> str:
        name = match["name"] and new_name(match["name"])
        return f"[[{name}{match['rest'] or ''}]]" if name else match[0]

    return _CODE_OR_LINK.sub(rewrite, content)


def _resolve(ctx: Context, name: str) -> Note | None:
    return next(ctx.scan(Note, "named", (ctx.person, _folded(name))), None)


def _save(ctx: Context, note: Note, **fields: Any) -> Note:
    note = replace(note, **fields)
    indexed = replace(
        note,
        _names=tuple(dict.fromkeys(map(_folded, _names(note)))),
        _mentions=tuple(dict.fromkeys(map(_folded, _mentions(note.content)))),
    )
    return ctx.update(note, **asdict(indexed))


def _edit(ctx: Context, note: Note, **fields: Any) -> dict[str, Any]:
    if replace(note, **fields) != note:
        _save(ctx, note, updated=ctx.now, **fields)
    return get_note(ctx, note.id)


def _placed(ctx: Context, note: Note) -> Note:
    """With a tidy title and folder, by which a wikilink can name it and no other."""
    folder = "/".join(filter(None, map(str.strip, note.folder.split("/"))))
    note = replace(note, title=note.title.strip(), folder=folder)
    for field, text in (("title", note.title), ("folder", folder)):
        if _UNLINKABLE.search(text) or text.startswith("/"):
            message = "a name cannot start with /, nor hold [ ] | # ` or a line break"
            raise Refusal("invalid", message, field)
    for other in ctx.scan(Note, "named", (note.owner, _folded(_names(note)[-1]))):
        if other.id != note.id:
            raise Refusal("conflict", f"the note {other.id} has this title and folder", "title")
    return note


def _naming(ctx: Context, names: tuple[str, ...]) -> list[Note]:
    keys = [(ctx.person, name) for name in dict.fromkeys(names)]
    return list({each.id: each for each in ctx.scan(Note, "naming", *keys)}.values())


def _backlinks(ctx: Context, note: Note) -> list[Note]:
    own = tuple(name for name in note._names if _resolve(ctx, name) == note)
    sources = [*(_naming(ctx, own) if own else ()), *ctx.scan(Note, "related", note.id)]
    return list({each.id: each for each in sources}.values())


def _summary(note: Note) -> dict[str, Any]:
    return {name: getattr(note, name) for name in ("id", "title", "folder", "tags", "updated")}


def _named_in(ctx: Context, note: Note) -> Iterator[tuple[str, Note | None]]:
    return ((name, _resolve(ctx, name)) for name in dict.fromkeys(_mentions(note.content)))


@service.read()
def get_note(ctx: Context, id: str) -> dict[str, Any]:
    """Read a note, with the ids of its `links` and `backlinks`, and its `unresolved` names."""
    note = ctx.get(Note, id)
    named = list(_named_in(ctx, note))
    links = [*(target.id for _, target in named if target), *note.related]
    return _summary(note) | {
        "content": note.content,
        "created": note.created,
        "links": list(dict.fromkeys(links)),
        "backlinks": [each.id for each in _backlinks(ctx, note)],
        "unresolved": [name for name, target in named if target is None],
    }


@service.read()
def list_backlinks(
    ctx: Context, id: str, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """List the notes that link to this one."""
    sources = _backlinks(ctx, ctx.get(Note, id))
    places = {None: 0} | {each.id: number for number, each in enumerate(sources, 1)}
    if cursor not in places:
        raise bad_cursor()
    return page(map(_summary, sources[places[cursor] :]), limit)


def _seeded(ctx: Context, note: Note) -> None:
    _save(ctx, note)


def _deleted(ctx: Context, note: Note) -> None:
    for source in list(ctx.scan(Note, "related", note.id)):
        ctx.update(source, related=tuple(id for id in source.related if id != note.id))


notes = Operations(service, Note, "note", brief=("content", "related", "_names", "_mentions"))
notes.list("List your notes, newest first.", "folder", "tags", order="created", newest_first=True)
notes.search("Find notes by title, text or tag.", "folder", "tags")
notes.delete("Delete a note for good. Wikilinks to it become unresolved.", then=_deleted)
notes.seed(caller=("owner",), stamp=("created", "updated"), then=_seeded)


@service.write()
def create_note(
    ctx: Context, title: Title, content: str = "", folder: str = "", tags: tuple[str, ...] = ()
) -> dict[str, Any]:
    """Write a note. [[Title]] in its content links to another, whether or not that exists yet."""
    note = Note(id=ctx.new_id(), owner=ctx.person, title=title, created=ctx.now, updated=ctx.now)
    note = ctx.create(_placed(ctx, replace(note, folder=folder)))
    _save(ctx, note, content=content, tags=tags)
    return get_note(ctx, note.id)


@service.write()
def update_note(
    ctx: Context, id: str, content: str | None = None, tags: tuple[str, ...] | None = None
) -> dict[str, Any]:
    """Replace a note's whole content, or its tags."""
    return _edit(ctx, ctx.get(Note, id), **given(content=content, tags=tags))


@service.write()
def append_to_note(ctx: Context, id: str, text: Title) -> dict[str, Any]:
    """Add text at the end of a note, on a new line."""
    note = ctx.get(Note, id)
    line_break = "\n" if note.content and not note.content.endswith("\n") else ""
    return _edit(ctx, note, content=note.content + line_break + text)


@service.write()
def append_to_daily_note(ctx: Context, text: Title) -> dict[str, Any]:
    """Add text to today's note, such as Daily/2026-03-02, which is made if need be."""
    today = ctx.now.date().isoformat()
    if note := _resolve(ctx, f"/{_DAILY_FOLDER}/{today}"):
        return append_to_note(ctx, note.id, text)
    return create_note(ctx, today, text, _DAILY_FOLDER)


@service.write()
def rename_note(
    ctx: Context, id: str, title: Title | None = None, folder: str | None = None
) -> dict[str, Any]:
    """Give a note another title or folder. Wikilinks are rewritten to lead where they did."""
    before = ctx.get(Note, id)
    wanted = replace(before, **given(title=title, folder=folder))
    if wanted == before:
        return get_note(ctx, id)
    note = _placed(ctx, wanted)
    # A new name may also be that of a younger note, whose links this one would take over.
    moved_names = (*before._names, *map(_folded, _names(note)))
    targets = {name: _resolve(ctx, name) for name in moved_names}
    _save(ctx, note, updated=ctx.now)

    def new_name(name: str) -> str | None:
        target = targets.get(_folded(name))
        if target is None or _leads_to(ctx, name, target):
            return None
        names = _names(ctx.get(Note, target.id))
        return next((each for each in names if _leads_to(ctx, each, target)), None)

    for source in _naming(ctx, moved_names):
        content = _with_names_replaced(source.content, new_name)
        if content != source.content:
            _save(ctx, source, content=content, updated=ctx.now)
    return get_note(ctx, id)


def _leads_to(ctx: Context, name: str, target: Note) -> bool:
    found = _resolve(ctx, name)
    return found is not None and found.id == target.id


@service.write()
def add_link(ctx: Context, id: str, to: str) -> dict[str, Any]:
    """Link a note to another, by its id, without changing the text."""
    note, target = ctx.get(Note, id), ctx.get(Note, to, "to")
    if note.id == target.id:
        raise Refusal("invalid", "a note cannot be linked to itself", "to")
    return _edit(ctx, note, related=tuple(dict.fromkeys((*note.related, to))))


@service.write()
def remove_link(ctx: Context, id: str, to: str) -> dict[str, Any]:
    """Unlink a note from another. Each wikilink to it becomes the plain words that it showed."""
    note, target = ctx.get(Note, id), ctx.get(Note, to, "to")

    def unlink(match: re.Match[str]) -> str:
        if not match["name"] or not _leads_to(ctx, match["name"], target):
            return match[0]
        return (match["rest"] or "").partition("|")[2] or match["name"]

    related = tuple(each for each in note.related if each != to)
    return _edit(ctx, note, related=related, content=_CODE_OR_LINK.sub(unlink, note.content))
