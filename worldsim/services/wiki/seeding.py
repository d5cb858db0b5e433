"""A scenario's `records`. Databases enter before pages, so a page names those inside it."""

from typing import Any

from typing_extensions import TypedDict

from worldsim import Context, Person, Refusal
from worldsim.actions.fields import Title
from worldsim.services.wiki.blocks import NewBlock, hold_place
from worldsim.services.wiki.comments import write_comment
from worldsim.services.wiki.databases import add_database
from worldsim.services.wiki.pages import add_page
from worldsim.services.wiki.records import (
    Block,
    Column,
    Comment,
    Database,
    Page,
    lineage,
    service,
)


class SeededComment(TypedDict):
    author: Person
    text: Title


@service.seed(Database)
def seed_database(
    ctx: Context,
    title: str,
    columns: tuple[Column, ...],
    description: str = "",
    rows: tuple[dict[str, Any], ...] = (),
    id: str | None = None,
) -> None:
    database = add_database(ctx, title, columns, description=description, id=id)
    for row in rows:
        add_page(ctx, database=database.id, properties=row)


@service.seed(Page)
def seed_page(
    ctx: Context,
    title: str = "",
    parent: str | None = None,
    database: str | None = None,
    properties: dict[str, Any] | None = None,
    blocks: tuple[NewBlock, ...] = (),
    databases: tuple[str, ...] = (),
    comments: tuple[SeededComment, ...] = (),
    icon: str = "",
    id: str | None = None,
) -> None:
    if id and ctx.find(Database, id):
        raise Refusal("conflict", "a database has this id", "id")
    page = add_page(ctx, title, parent, database, properties, blocks, icon, id=id)
    for inner in databases:
        if any(each.id == inner for each in lineage(ctx, page)):
            raise Refusal("invalid", "a database cannot be put inside itself", "databases")
        hold_place(ctx, ctx.update(ctx.get(Database, inner, "databases"), parent=page.id))
    for comment in comments:
        write_comment(ctx, comment["text"], page.id, author=comment["author"])


@service.seed(Block)
@service.seed(Comment)
def seed_with_page(ctx: Context) -> None:
    raise Refusal("invalid", "give blocks and comments in their page's row of wiki.pages")
