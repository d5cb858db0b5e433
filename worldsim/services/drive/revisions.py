"""A file's earlier contents. As in Google Drive, they are for its writers."""

from typing import Any

from worldsim import Context, Limit, Refusal, page
from worldsim.actions.files import file_answer
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.services.drive.files import open_file, revision_id
from worldsim.services.drive.kinds import is_ordinary
from worldsim.services.drive.records import Revision, service


@service.read()
def list_revisions(
    ctx: Context, id: str, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """List who changed a file's content and when, oldest first."""
    return page(ctx.scan(Revision, "file", open_file(ctx, id, "writer").id, after=cursor), limit)


@service.read(offer="unlisted")
def get_revision(ctx: Context, id: str, number: int) -> Revision:
    """Describe one revision of a file."""
    revision = ctx.find(Revision, revision_id(open_file(ctx, id, "writer"), number))
    if revision is None:
        raise Refusal("not_found", f"the file has no revision {number}", "number")
    return revision


@service.read()
def read_revision(ctx: Context, id: str, number: int) -> dict[str, Any]:
    """Read what an ordinary file or a doc held at one of its revisions."""
    revision = get_revision(ctx, id, number)
    if revision.content is None:
        raise Refusal("invalid", "earlier contents of this type of file are not kept", "id")
    ctx.saw(revision)
    return file_answer(ctx, revision.content)


@service.write(offer="unlisted")
def keep_revision(ctx: Context, id: str, number: int, keep: bool = True) -> Revision:
    """Mark a revision as one to keep."""
    return ctx.update(get_revision(ctx, id, number), keep=keep)


@service.write(offer="unlisted", marks=("destroys",))
def delete_revision(ctx: Context, id: str, number: int) -> dict[str, int]:
    """Delete an earlier revision of an ordinary file."""
    revision, file = get_revision(ctx, id, number), open_file(ctx, id)
    if not is_ordinary(file.type) or number == file.revision:
        message = "only an earlier revision of an ordinary file can be deleted"
        raise Refusal("invalid", message, "number")
    ctx.delete(revision)
    return {"deleted": number}
