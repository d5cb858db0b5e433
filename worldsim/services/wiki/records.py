"""What the wiki holds. Everyone in the world may read and change all of it."""

from collections.abc import Iterable
from typing import Any, Literal, NotRequired, TypeVar

from typing_extensions import TypedDict

from worldsim import Context, Index, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title

service = Service("wiki", description="A shared wiki, with pages, databases and comments.")

ColumnType = Literal[
    "title",
    "text",
    "number",
    "select",
    "multi_select",
    "status",
    "date",
    "checkbox",
    "url",
    "email",
    "phone",
    "people",
    "relation",
    "created",
    "created_by",
    "edited",
    "edited_by",
]
BlockType = Literal[
    "paragraph",
    "heading_1",
    "heading_2",
    "heading_3",
    "bulleted_list_item",
    "numbered_list_item",
    "to_do",
    "toggle",
    "quote",
    "callout",
    "code",
    "divider",
    "table_of_contents",
    "bookmark",
    "embed",
    "image",
    "table",
    "table_row",
]
Style = Literal[
    "bold", "italic", "strikethrough", "underline", "code", "color", "link", "person", "page"
]


class Mark(TypedDict):
    """The style of some characters. `field` names a column, or a cell's number."""

    start: int
    end: int
    style: Style
    value: NotRequired[str]
    field: NotRequired[str]


class Column(TypedDict):
    """`format` is a number's, and `database` is the one that a relation points into."""

    name: Title
    type: ColumnType
    options: NotRequired[list[Title]]
    colors: NotRequired[dict[str, str]]
    format: NotRequired[str]
    database: NotRequired[str]
    id: NotRequired[str]


class Entry(Record, frozen=True, kw_only=True):
    created: Time
    created_by: Person
    edited: Time
    edited_by: Person
    archived: bool = False
    marks: tuple[Mark, ...] = ()


def _notice(entry: "Page | Database", op: str) -> str:
    what = "added" if op == "create" else "archived" if entry.archived else "changed"
    return f"Wiki {type(entry).__name__.lower()} {what}: {entry.title}"


_BY_EDIT = {"edited": Index(("archived",), "edited")}


@service.collection(
    "pages", indexes={"rows": Index(("database",), only="database"), **_BY_EDIT}, notice=_notice
)
class Page(Entry, frozen=True, kw_only=True):
    title: str
    parent: str | None = None
    database: str | None = None
    properties: dict[str, Any]  # By column, without the title and without empty values.
    icon: str = ""


@service.collection("databases", indexes=_BY_EDIT, notice=_notice)
class Database(Entry, frozen=True, kw_only=True):
    title: str
    parent: str | None = None
    columns: tuple[Column, ...]
    description: str = ""
    icon: str = ""
    inline: bool = False


@service.collection("blocks", indexes={"children": Index(("parent",), "position")}, quiet=True)
class Block(Entry, frozen=True, kw_only=True):
    """A page or database inside a page has a block with its own id, which holds its place."""

    page: str
    parent: str
    position: int
    type: Literal[BlockType, "child_page", "child_database"]
    text: str = ""
    checked: bool = False
    cells: tuple[str, ...] = ()
    options: dict[str, Any]


@service.collection(
    "comments",
    indexes={"on": Index(("on",))},
    notice=lambda comment, _: f"Wiki comment from {comment.author}",
    write_once=True,
)
class Comment(Record, frozen=True, kw_only=True):
    page: str
    on: str  # The page, or one of its blocks.
    discussion: str  # The id of its first comment.
    author: Person
    text: str
    created: Time
    marks: tuple[Mark, ...] = ()


Edited = TypeVar("Edited", bound=Entry)


def stamps(ctx: Context) -> dict[str, Any]:
    return {"created": ctx.now, "created_by": ctx.person} | _edit_stamps(ctx)


def _edit_stamps(ctx: Context) -> dict[str, Any]:
    return {"edited": ctx.now, "edited_by": ctx.person}


def touch(ctx: Context, entry: Edited) -> Edited:
    return ctx.update(entry, **_edit_stamps(ctx))


def edit(ctx: Context, entry: Edited, **fields: Any) -> Edited:
    changed = ctx.update(entry, **fields)
    return entry if changed == entry else touch(ctx, changed)


def remarked(entry: Entry, rewritten: Iterable[str], marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Text that is written again loses its old marks."""
    fields = set(rewritten)
    return (*(mark for mark in entry.marks if mark.get("field", "") not in fields), *marks)


def holder_of(ctx: Context, entry: Entry) -> Entry | None:
    if isinstance(entry, Block):
        return ctx.find(Page, entry.parent) or ctx.find(Block, entry.parent)
    if isinstance(entry, Page) and entry.database:
        return ctx.find(Database, entry.database)
    assert isinstance(entry, (Page, Database))
    return ctx.find(Page, entry.parent) if entry.parent else None


def lineage(ctx: Context, entry: Entry | None) -> Iterable[Entry]:
    """The entry, and then all that it is inside."""
    while entry is not None:
        yield entry
        entry = holder_of(ctx, entry)


def is_in_trash(ctx: Context, entry: Entry | None) -> bool:
    return any(each.archived for each in lineage(ctx, entry))


def require_live(ctx: Context, entry: Edited, field: str, restoring: bool = False) -> Edited:
    if is_in_trash(ctx, holder_of(ctx, entry) if restoring else entry):
        message = "it is archived, or inside something that is; restore that first"
        raise Refusal("invalid", message, field)
    return entry
