"""Listing, describing and reading files."""

from collections.abc import Iterator
from hashlib import md5
from typing import Annotated, Any

from pydantic import Field

from worldsim import Context, File, Refusal
from worldsim.actions.fields import Query, Unlisted
from worldsim.actions.files import file_answer
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.actions.service import given
from worldsim.errors import shorten
from worldsim.services.drive.access import grants
from worldsim.services.drive.files import described, open_file, visible_parent
from worldsim.services.drive.kinds import KINDS, kind_of
from worldsim.services.drive.ordering import Order, stored_bytes
from worldsim.services.drive.query import DriveQuery, name_contains, text_contains
from worldsim.services.drive.records import ROOT, DriveFile, service

LONGEST_PAGE = 1_000  # As in Google Drive.


@service.read()
def list_files(
    ctx: Context,
    words: Query = "",
    folder: str | None = None,
    type: str | None = None,
    name: str | None = None,
    trashed: bool = False,
    q: Unlisted[str | None] = None,
    order_by: Unlisted[str] = "modifiedTime desc",
    limit: Annotated[int, Field(ge=1, le=LONGEST_PAGE)] = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List your files and those shared with you, the last changed first.

    `words` are looked for in names and contents, `name` is exact, and the `folder` `root` is the
    top.
    """
    # These two are in Google Drive's syntax. With `q`, the trash is listed too.
    query, order = DriveQuery(ctx, q or ""), Order(order_by, ctx.person)
    if folder not in (None, ROOT):
        open_file(ctx, folder or "", field="folder")

    def is_wanted(file: DriveFile) -> bool:
        # What only a link opens is found in its folder, and by no search.
        is_known = file.parent in (folder or ROOT, *query.folders) or ctx.person in grants(
            ctx, file
        )
        return (
            is_known
            and (file.trashed == trashed or (q is not None and not trashed))
            and type in (None, file.type)
            and name in (None, file.name)
            and (folder is None or folder == visible_parent(ctx, file))
            and query.test(file)
            and (not words or name_contains(file.name, words) or text_contains(ctx, file, words))
        )

    index, key = _narrowest(ctx, query.required | given(parent=folder, name=name))

    def newest_first(until: int | None) -> Iterator[DriveFile]:
        return filter(is_wanted, ctx.scan(DriveFile, index, key, high=until, backwards=True))

    taken, following = order.page(newest_first, limit, cursor)
    return {"items": [described(ctx, file) for file in taken], "next": following}


def _narrowest(ctx: Context, required: dict[str, str]) -> tuple[str, str]:
    """The index to read, and its key."""
    if "name" in required:
        return "name", required["name"]
    if required.get("parent", ROOT) != ROOT:
        return "parent", required["parent"]
    return "audience", ctx.person


@service.read()
def get_file(ctx: Context, id: str) -> dict[str, Any]:
    """Describe a file or folder."""
    return described(ctx, open_file(ctx, id))


@service.read()
def read_file(ctx: Context, id: str, format: str | None = None) -> dict[str, Any]:
    """Read a file's content. A doc or a sheet is exported, to the media type `format` if given."""
    file = open_file(ctx, id)
    ctx.saw(file)
    kind = kind_of(ctx, file.type)
    if kind is None:
        if file.content is None:
            raise Refusal("invalid", "a folder has no content; list its files", "id")
        if format not in (None, file.type):
            raise Refusal("invalid", f"this file is {file.type}, and is not converted", "format")
        return file_answer(ctx, file.content) | {"name": file.name}
    format = format or kind.exports[0]
    if format not in kind.exports:
        message = f"worldsim exports a {kind.type} as {', '.join(kind.exports)}"
        raise Refusal("invalid", f"{message}, not as {shorten(format)}", "format")
    return file_answer(ctx, ctx.store_file(file.name, kind.export(ctx, file, format), format))


@service.read(offer="unlisted")
def about(ctx: Context) -> dict[str, Any]:
    """Say whose drive it is, how many bytes it holds, and what it converts."""
    own = [file for file in ctx.scan(DriveFile, "audience", ctx.person) if file.owner == ctx.person]
    kinds = [kind for _, kind in sorted(KINDS.items()) if ctx.has(kind.service)]
    return {
        "person": ctx.person,
        "bytes": sum(map(stored_bytes, own)),
        "trashed_bytes": sum(stored_bytes(file) for file in own if file.trashed),
        "exports": {kind.type: kind.exports for kind in kinds},
        "imports": {kind.type: kind.imports for kind in kinds},
    }


@service.read(offer="unlisted")
def checksum(ctx: Context, content: File) -> dict[str, str]:
    """Give the MD5 of a file's content."""
    return {"md5": md5(ctx.read_file(content), usedforsecurity=False).hexdigest()}
