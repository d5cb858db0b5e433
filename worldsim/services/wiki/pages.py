"""Pages, which are also the rows of databases."""

from typing import Any

from worldsim import Context, Refusal
from worldsim.actions.fields import Unlisted
from worldsim.actions.service import given
from worldsim.services.wiki.blocks import NewBlock, add_blocks, hold_place
from worldsim.services.wiki.records import (
    Database,
    Mark,
    Page,
    edit,
    lineage,
    remarked,
    require_live,
    service,
    stamps,
)
from worldsim.services.wiki.values import (
    TITLE_ONLY,
    checked,
    column_named,
    is_empty,
    learn_options,
)


def _fill(
    ctx: Context, page: Page, title: str | None, properties: dict[str, Any], marks: tuple[Mark, ...]
) -> Page:
    database = ctx.get(Database, page.database) if page.database else None
    columns = database.columns if database else TITLE_ONLY
    title_column = next(column["name"] for column in columns if column["type"] == "title")
    values = {
        name: checked(ctx, column_named(columns, name, "properties"), value)
        for name, value in (given(**{title_column: title}) | properties).items()
    }
    if database:
        learn_options(ctx, database, values)
    merged = {title_column: page.title} | page.properties | values
    return edit(
        ctx,
        page,
        title=merged.pop(title_column) or "",
        properties={name: value for name, value in merged.items() if not is_empty(value)},
        marks=remarked(page, values, marks),
    )


def add_page(
    ctx: Context,
    title: str = "",
    parent: str | None = None,
    database: str | None = None,
    properties: dict[str, Any] | None = None,
    blocks: tuple[NewBlock, ...] = (),
    icon: str = "",
    marks: tuple[Mark, ...] = (),
    id: str | None = None,
    after: str | None = None,
    at_start: bool = False,
) -> Page:
    if parent is None and (after is not None or at_start):
        raise Refusal("invalid", "only a page inside another has a position", "parent")
    if parent is not None and database is not None:
        raise Refusal("invalid", "give parent or database, not both", "parent")
    if parent is not None:
        require_live(ctx, ctx.get(Page, parent, "parent"), "parent")
    if database is not None:
        require_live(ctx, ctx.get(Database, database, "database"), "database")
    blank = Page(
        id=id or ctx.new_id(),
        title="",
        parent=parent,
        database=database,
        properties={},
        icon=icon,
        **stamps(ctx),
    )
    page = _fill(ctx, ctx.create(blank), title, properties or {}, marks)
    hold_place(ctx, page, after, at_start)
    if blocks:
        add_blocks(ctx, page, blocks)
    return page


@service.write()
def create_page(
    ctx: Context,
    title: str = "",
    parent: str | None = None,
    database: str | None = None,
    properties: dict[str, Any] | None = None,
    blocks: tuple[NewBlock, ...] = (),
    icon: str = "",
    marks: Unlisted[tuple[Mark, ...]] = (),
    after: Unlisted[str | None] = None,
    at_start: Unlisted[bool] = False,
) -> Page:
    """Add a page: at the top, inside the page `parent`, or as a row of `database`.

    `properties` has plain values by column, as in {"Status": "Open", "Tags": ["a"], "Due":
    "2026-03-02"}. A span of dates is "start/end".
    """
    return add_page(
        ctx,
        title,
        parent,
        database,
        properties,
        blocks,
        icon,
        marks,
        after=after,
        at_start=at_start,
    )


@service.write()
def update_page(
    ctx: Context,
    id: str,
    title: str | None = None,
    properties: dict[str, Any] | None = None,
    archived: bool | None = None,
    icon: str | None = None,
    marks: Unlisted[tuple[Mark, ...]] = (),
) -> Page:
    """Change the given fields and properties of a page or row. Null empties a property."""
    page = require_live(ctx, ctx.get(Page, id), "id", restoring=archived is False)
    page = _fill(ctx, page, title, properties or {}, marks)
    return edit(ctx, page, **given(archived=archived, icon=icon))


@service.write()
def move_page(ctx: Context, id: str, parent: str) -> Page:
    """Put a page inside another. A row stays in its database."""
    page = require_live(ctx, ctx.get(Page, id), "id")
    target = require_live(ctx, ctx.get(Page, parent, "parent"), "parent")
    if page.database:
        raise Refusal("invalid", "a row cannot leave its database", "id")
    if any(each.id == id for each in lineage(ctx, target)):
        raise Refusal("invalid", "a page cannot be put inside itself", "parent")
    page = edit(ctx, page, parent=parent)
    hold_place(ctx, page)
    return page


@service.read()
def get_page(ctx: Context, id: str) -> Page:
    """Read a page's title and properties. Its content is in its blocks."""
    return ctx.get(Page, id)
