"""Comments on files, and their replies. One that is deleted stays, without its text."""

from typing import Any, Literal

from msgspec.structs import replace

from worldsim import Context, Limit, Person, Refusal, Time, page
from worldsim.actions.fields import Title, Unlisted
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.errors import shorten
from worldsim.services.drive.files import open_file
from worldsim.services.drive.records import Comment, DriveFile, Reply, Role, service


@service.seed(Comment)
def seed_comment(
    ctx: Context,
    file: str,
    text: Title,
    author: Person | None = None,
    quote: str = "",
    resolved: bool = False,
    created: Time | None = None,
    id: str | None = None,
) -> Comment:
    if ctx.find(DriveFile, file, anyones=True) is None:
        raise Refusal("not_found", f"no file before this has the id {shorten(file)!r}", "file")
    comment = Comment(
        id=id or ctx.new_id(),
        file=file,
        author=author or ctx.person,
        text=text,
        quote=quote,
        created=created or ctx.now,
        modified=created or ctx.now,
        resolved=resolved,
    )
    return ctx.create(comment)


@service.write(marks=("discloses",))
def add_comment(
    ctx: Context, file: str, text: Title, quote: str = "", anchor: Unlisted[str] = ""
) -> Comment:
    """Comment on a file. `quote` is the passage that you mean."""
    open_file(ctx, file, "commenter", field="file")
    return ctx.update(seed_comment(ctx, file, text, quote=quote), anchor=anchor)


@service.read()
def list_comments(
    ctx: Context,
    file: str,
    since: Time | None = None,
    deleted: Unlisted[bool] = False,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List a file's comments with their replies, newest first, or those changed `since` a time."""
    open_file(ctx, file, field="file")
    comments = (
        comment if deleted else _living(comment)
        for comment in ctx.scan(Comment, "file", file, backwards=True, after=cursor)
        if (deleted or not comment.deleted) and (since is None or comment.modified >= since)
    )
    return page(comments, limit)


@service.read(offer="unlisted")
def get_comment(ctx: Context, file: str, id: str, deleted: bool = False) -> Comment:
    """Read one comment, with its replies."""
    comment = _open(ctx, file, id, "reader", deleted)
    return comment if deleted else _living(comment)


@service.write(marks=("discloses",))
def reply_to_comment(
    ctx: Context,
    file: str,
    id: str,
    text: str = "",
    action: Literal["resolve", "reopen"] | None = None,
) -> Reply:
    """Reply to a comment, resolve it or reopen it."""
    comment = _open(ctx, file, id, "commenter")
    if not text.strip() and action is None:
        raise Refusal("invalid", "a reply needs text or an action", "text")
    now = ctx.now
    reply = Reply(
        id=ctx.new_id(), author=ctx.person, text=text, created=now, modified=now, action=action
    )
    resolved = comment.resolved if action is None else action == "resolve"
    ctx.update(comment, replies=(*comment.replies, reply), resolved=resolved, modified=now)
    return reply


@service.write(marks=("discloses",))
def edit_comment(
    ctx: Context, file: str, id: str, text: Title, reply: str | None = None
) -> Comment:
    """Reword a comment of yours, or your `reply` to one."""
    return _living(_change_own(ctx, file, id, reply, text=text))


@service.write(marks=("destroys",))
def delete_comment(ctx: Context, file: str, id: str, reply: str | None = None) -> dict[str, str]:
    """Delete a comment of yours with its replies, or your `reply` to one."""
    comment = _change_own(ctx, file, id, reply, text="", deleted=True)
    if reply is None:
        replies = tuple(replace(each, text="", deleted=True) for each in comment.replies)
        ctx.update(comment, replies=replies)
    return {"deleted": reply or id}


def _open(ctx: Context, file: str, id: str, role: Role, deleted: bool = False) -> Comment:
    open_file(ctx, file, role, field="file")
    comment = ctx.find(Comment, id)
    if comment is None or comment.file != file or (comment.deleted and not deleted):
        raise Refusal("not_found", f"the file has no comment with id {shorten(id)!r}", "id")
    return comment


def _living(comment: Comment) -> Comment:
    return replace(comment, replies=tuple(each for each in comment.replies if not each.deleted))


def _change_own(ctx: Context, file: str, id: str, reply: str | None, **fields: Any) -> Comment:
    comment = _open(ctx, file, id, "commenter")
    found = next((each for each in _living(comment).replies if each.id == reply), None)
    if reply is not None and found is None:
        raise Refusal("not_found", f"the comment has no reply with id {shorten(reply)!r}", "reply")
    if (found or comment).author != ctx.person:
        raise Refusal("forbidden", "only its author can change it", "id")
    if found is None:
        return ctx.update(comment, modified=ctx.now, **fields)
    changed = replace(found, modified=ctx.now, **fields)
    replies = tuple(changed if each is found else each for each in comment.replies)
    return ctx.update(comment, replies=replies, modified=ctx.now)
