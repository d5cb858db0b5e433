"""Comments on pages and blocks."""

from typing import Any

from worldsim import Context, Limit, Person, Refusal, page
from worldsim.actions.fields import Title, Unlisted
from worldsim.services.wiki.blocks import page_of, page_or_block
from worldsim.services.wiki.records import Comment, Mark, require_live, service


def write_comment(
    ctx: Context,
    text: Title,
    on: str | None = None,
    reply_to: str | None = None,
    marks: tuple[Mark, ...] = (),
    author: Person | None = None,
) -> Comment:
    if (on is None) == (reply_to is None):
        raise Refusal("invalid", "give either on or reply_to", "on")
    earlier = None if reply_to is None else ctx.get(Comment, reply_to, "reply_to")
    subject = require_live(ctx, page_or_block(ctx, earlier.on if earlier else on or "", "on"), "on")
    id = ctx.new_id()
    comment = Comment(
        id=id,
        page=page_of(ctx, subject).id,
        on=subject.id,
        discussion=earlier.discussion if earlier else id,
        author=author or ctx.person,
        text=text,
        created=ctx.now,
        marks=marks,
    )
    return ctx.create(comment)


@service.write(marks=("discloses",))
def add_comment(
    ctx: Context,
    text: Title,
    on: str | None = None,
    reply_to: str | None = None,
    marks: Unlisted[tuple[Mark, ...]] = (),
) -> Comment:
    """Comment on a page or block, or reply to a comment."""
    return write_comment(ctx, text, on, reply_to, marks)


@service.read(offer="unlisted")
def get_comment(ctx: Context, id: str) -> Comment:
    """Read one comment."""
    return ctx.get(Comment, id)


@service.read()
def list_comments(
    ctx: Context, on: str, limit: Limit = 100, cursor: str | None = None
) -> dict[str, Any]:
    """List the comments on a page or block, oldest first."""
    return page(ctx.scan(Comment, "on", page_or_block(ctx, on, "on").id, after=cursor), limit)
