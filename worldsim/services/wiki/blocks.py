"""The content of pages."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec
from pydantic import BeforeValidator
from typing_extensions import TypedDict

from worldsim import Context, Limit, Refusal, page
from worldsim.actions.fields import Unlisted
from worldsim.actions.service import given
from worldsim.services.wiki.records import (
    Block,
    BlockType,
    Database,
    Mark,
    Page,
    edit,
    remarked,
    require_live,
    service,
    stamps,
    touch,
)

_GAP = 2**16  # Between neighbours' positions, so that an insertion rarely moves another block.
_CHILDLESS = (
    "code",
    "divider",
    "table_of_contents",
    "bookmark",
    "embed",
    "image",
    "table_row",
    "child_page",
    "child_database",
)


class BlockToAdd(TypedDict, total=False):
    """`depth` 1 puts it inside the block before it. `options` has such as a `language` or `url`."""

    type: BlockType
    text: str
    checked: bool
    cells: list[str]
    depth: int
    options: dict[str, Any]
    marks: Unlisted[list[Mark]]


NewBlock = Annotated[
    BlockToAdd, BeforeValidator(lambda value: {"text": value} if isinstance(value, str) else value)
]


def page_or_block(ctx: Context, id: str, field: str) -> Page | Block:
    return ctx.find(Block if ctx.find(Page, id) is None else Page, id) or ctx.get(Page, id, field)


def page_of(ctx: Context, holder: Page | Block) -> Page:
    return holder if isinstance(holder, Page) else ctx.get(Page, holder.page)


def _subject(ctx: Context, block: Block) -> Page | Database | None:
    if block.type == "child_page":
        return ctx.get(Page, block.id)
    return ctx.get(Database, block.id) if block.type == "child_database" else None


def _shown(ctx: Context, block: Block) -> dict[str, Any]:
    subject = _subject(ctx, block)
    shown = msgspec.structs.asdict(block) | {"has_children": any(_children(ctx, block.id))}
    return shown | ({"text": subject.title, "archived": subject.archived} if subject else {})


def _children(ctx: Context, parent: str, cursor: str | None = None) -> Iterator[Block]:
    for block in ctx.scan(Block, "children", parent, after=cursor):
        if not (_subject(ctx, block) or block).archived:
            yield block


def _next_position(ctx: Context, parent: str) -> int:
    last = next(ctx.scan(Block, "children", parent, backwards=True), None)
    return _GAP + (last.position if last else 0)


def hold_place(
    ctx: Context, subject: Page | Database, after: str | None = None, at_start: bool = False
) -> None:
    """List a page or database in its parent, by default at the end, and nowhere else."""
    if old := ctx.find(Block, subject.id):
        ctx.delete(old)
    if subject.parent:
        block = Block(
            id=subject.id,
            page=subject.parent,
            parent=subject.parent,
            position=_room(ctx, subject.parent, after, at_start, 1),
            type="child_page" if isinstance(subject, Page) else "child_database",
            options={},
            **stamps(ctx),
        )
        ctx.create(block)


def _check_fit(holder: Page | Block | None, block: Block, field: str) -> None:
    holder_type = holder.type if isinstance(holder, Block) else "page"
    if holder_type in _CHILDLESS:
        raise Refusal("invalid", f"a {holder_type} block cannot hold others", field)
    if (holder_type == "table") != (block.type == "table_row"):
        raise Refusal("invalid", "a table holds only table_row blocks, and they need one", field)
    if isinstance(holder, Block) and block.type == "table_row":
        width = holder.options.get("table_width", len(block.cells))
        if len(block.cells) != width:
            raise Refusal("invalid", f"each row of this table has {width} cells", field)


def _room(ctx: Context, parent: str, after: str | None, at_start: bool, count: int) -> int:
    """The first of `count` free positions in a row."""
    if at_start:
        if after is not None:
            raise Refusal("invalid", "give after or at_start, not both", "after")
        first = next(ctx.scan(Block, "children", parent), None)
        return first.position - count - _GAP if first else _GAP
    if after is None:
        return _next_position(ctx, parent)
    anchor = ctx.get(Block, after, "after")
    if anchor.parent != parent:
        raise Refusal("invalid", "that block is not directly inside this parent", "after")
    if any(ctx.scan(Block, "children", parent, high=anchor.position + count, after=after)):
        for block in list(ctx.scan(Block, "children", parent, after=after)):
            ctx.update(block, position=block.position + count + _GAP)
    return anchor.position + 1


def add_blocks(
    ctx: Context,
    holder: Page | Block,
    blocks: Sequence[BlockToAdd],
    after: str | None = None,
    at_start: bool = False,
) -> list[Block]:
    """Gives those that are directly inside the holder."""
    page_id = page_of(ctx, holder).id
    first = _room(ctx, holder.id, after, at_start, len(blocks))
    holders, added = [holder], []
    for number, described in enumerate(blocks):
        depth = described.get("depth", 0)
        if not 0 <= depth < len(holders):
            raise Refusal("invalid", "depth starts at 0, and grows by one at a time", "blocks")
        block = Block(
            id=ctx.new_id(),
            page=page_id,
            parent=holders[depth].id,
            position=first + number,
            type=described.get("type", "paragraph"),
            text=described.get("text", ""),
            checked=described.get("checked", False),
            cells=tuple(described.get("cells", ())),
            options=described.get("options", {}),
            marks=tuple(described.get("marks", ())),
            **stamps(ctx),
        )
        _check_fit(holders[depth], block, "blocks")
        holders[depth + 1 :] = [ctx.create(block)]
        if depth == 0:
            added.append(block)
    return added


@service.write()
def append_blocks(
    ctx: Context,
    parent: str,
    blocks: tuple[NewBlock, ...],
    after: str | None = None,
    at_start: bool = False,
) -> dict[str, Any]:
    """Add blocks to a page or a block: at its end, at its start, or after one of its blocks."""
    holder = require_live(ctx, page_or_block(ctx, parent, "parent"), "parent")
    added = add_blocks(ctx, holder, blocks, after, at_start)
    if added:
        touch(ctx, page_of(ctx, holder))
    return {"items": [_shown(ctx, block) for block in added]}


@service.write()
def update_block(
    ctx: Context,
    id: str,
    text: str | None = None,
    checked: bool | None = None,
    cells: tuple[str, ...] | None = None,
    options: dict[str, Any] | None = None,
    marks: Unlisted[tuple[Mark, ...]] = (),
    archived: bool | None = None,
) -> dict[str, Any]:
    """Change the given fields of a block. `archived: false` brings back a deleted one."""
    block = require_live(ctx, ctx.get(Block, id), "id", restoring=archived is False)
    fields = given(text=text, checked=checked, cells=cells, archived=archived)
    if subject := _subject(ctx, block):
        if options or marks or set(fields) - {"archived"}:
            raise Refusal("invalid", "change the page or database itself", "id")
        edit(ctx, subject, **fields)
        return _shown(ctx, block)
    rewritten = [*([""] if text is not None else []), *map(str, range(len(cells or ())))]
    fields |= {"marks": remarked(block, rewritten, marks)}
    changed = edit(ctx, block, options=block.options | (options or {}), **fields)
    _check_fit(page_or_block(ctx, block.parent, "id"), changed, "cells")
    if changed != block:
        touch(ctx, page_of(ctx, block))
    return _shown(ctx, changed)


@service.write()
def delete_block(ctx: Context, id: str) -> dict[str, Any]:
    """Take a block, with all inside it, off its page."""
    return update_block(ctx, id, archived=True)


@service.read(offer="unlisted")
def get_block(ctx: Context, id: str) -> dict[str, Any]:
    """Read one block."""
    return _shown(ctx, ctx.get(Block, id))


@service.read()
def list_blocks(
    ctx: Context, parent: str, limit: Limit = 100, cursor: str | None = None
) -> dict[str, Any]:
    """Read a page's content, or what is inside a block that `has_children`."""
    found = page(_children(ctx, page_or_block(ctx, parent, "parent").id, cursor), limit)
    return found | {"items": [_shown(ctx, block) for block in found["items"]]}
