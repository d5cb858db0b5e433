"""Creating, changing, copying and deleting files."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator

from worldsim import Context, File, Person, Refusal, Time
from worldsim.actions.fields import StoredFile, Title, Unlisted, media_type
from worldsim.actions.service import given
from worldsim.errors import shorten
from worldsim.services.drive.access import children, folders_above, rank, role_of, settle
from worldsim.services.drive.files import (
    add_file,
    described,
    folder_for,
    keep_content,
    open_file,
    touch,
    visible_parent,
)
from worldsim.services.drive.kinds import is_ordinary, kind_of
from worldsim.services.drive.records import (
    FOLDER,
    ROOT,
    Comment,
    DriveFile,
    Revision,
    Role,
    service,
)


def _read_type(text: str) -> str:
    if not re.fullmatch(r"[\w.+-]+(/[\w.+-]+)?", text, re.ASCII):
        raise ValueError("expected folder, doc, sheet, or a media type such as text/plain")
    return text.lower()


FileType = Annotated[str, AfterValidator(_read_type)]
Properties = dict[str, str | None]  # None removes one.


@service.seed(DriveFile)
def seed_file(
    ctx: Context,
    name: Title,
    type: FileType | None = None,
    parent: str | None = None,
    text: str | None = None,
    content: File | None = None,
    description: str = "",
    owner: Person | None = None,
    readers: tuple[Person, ...] = (),
    commenters: tuple[Person, ...] = (),
    writers: tuple[Person, ...] = (),
    anyone_role: Role | None = None,
    starred: bool = False,
    trashed: bool = False,
    modified: Time | None = None,
    id: str | None = None,
) -> None:
    if text is not None and content is not None:
        raise Refusal("invalid", "give text or content, not both", "text")
    if anyone_role == "owner":
        raise Refusal("invalid", "a file has one owner", "anyone_role")
    if text is not None:
        guessed = media_type(name).replace("application/octet-stream", "text/plain")
        content = ctx.store_file(name, text.encode(), guessed)
        if kind := kind_of(ctx, type or guessed):
            content = ctx.store_file(name, text.encode(), kind.imports[0])
    file = add_file(
        ctx,
        name,
        type or (content.type if content else media_type(name)),
        parent,
        id=id,
        owner=owner,
        description=description,
        readers=readers,
        commenters=commenters,
        writers=writers,
        modified=modified,
    )
    _fill(ctx, file, content)
    stars = (ctx.persona,) if starred else ()
    settle(ctx, ctx.update(file, anyone_role=anyone_role, starred_by=stars, trashed_itself=trashed))


@service.write()
def create_file(
    ctx: Context,
    name: Title,
    type: FileType | None = None,
    parent: str | None = None,
    content: File | None = None,
    description: str = "",
    starred: bool = False,
    properties: Unlisted[Properties | None] = None,
    app_properties: Unlisted[Properties | None] = None,
) -> dict[str, Any]:
    """Add a file, in the folder `parent` or at the top of your drive.

    `type` is `folder`, `doc`, `sheet` or a media type, by default that of `content`. Content for a
    doc or a sheet is converted.
    """
    type = type or (content.type if content else media_type(name))
    file = add_file(ctx, name, type, parent, description=description)
    _fill(ctx, file, content)
    return described(ctx, _mark(ctx, file, starred, properties, app_properties))


def _fill(ctx: Context, file: DriveFile, content: StoredFile | None) -> None:
    kind = kind_of(ctx, file.type)
    data = None if content is None else ctx.read_file(content)
    if file.type == FOLDER:
        if content is not None:
            raise Refusal("invalid", "a folder has no content", "content")
    elif kind is None:
        keep_content(ctx, file, ctx.store_file(file.name, data or b"", file.type))
    elif content is None or content.type in kind.imports:
        kind.fill(ctx, file, data, content.type if content else "")
    else:
        message = f"a {kind.type} is made from {', '.join(kind.imports)}"
        raise Refusal("invalid", f"{message}, not {shorten(content.type)}", "content")


def _mark(
    ctx: Context,
    file: DriveFile,
    starred: bool | None,
    properties: Properties | None,
    app_properties: Properties | None,
) -> DriveFile:
    stars = set(file.starred_by)
    if starred is not None:
        stars = stars | {ctx.person} if starred else stars - {ctx.person}
    return ctx.update(
        file,
        starred_by=tuple(sorted(stars)),
        properties=_merged(file.properties, properties),
        app_properties=_merged(file.app_properties, app_properties),
    )


def _merged(old: dict[str, str], new: Properties | None) -> dict[str, str]:
    both = {**old, **(new or {})}
    return {key: value for key, value in sorted(both.items()) if value is not None}


@service.write()
def update_file(
    ctx: Context,
    id: str,
    name: Title | None = None,
    parent: str | None = None,
    content: File | None = None,
    description: str | None = None,
    starred: bool | None = None,
    trashed: bool | None = None,
    writers_can_share: Unlisted[bool | None] = None,
    properties: Unlisted[Properties | None] = None,
    app_properties: Unlisted[Properties | None] = None,
) -> dict[str, Any]:
    """Rename, move, rewrite, star, trash or restore a file. The `parent` `root` is the top."""
    edits = given(name=name, description=description)
    role: Role = (
        "writer" if edits or parent or content or properties or app_properties else "reader"
    )
    file = open_file(ctx, id, role if trashed is None and writers_can_share is None else "owner")
    if (renamed := ctx.update(file, **edits)) != file:
        file = ctx.update(renamed, modified=ctx.now, modified_by=ctx.person)
    if content is not None:
        _fill(ctx, touch(ctx, file), content)
    _mark(ctx, file, starred, properties, app_properties)
    file = ctx.update(file, **given(trashed_itself=trashed, writers_can_share=writers_can_share))
    if parent is not None:
        file = _move(ctx, file, parent)
    if parent is not None or trashed is not None:
        file = settle(ctx, file)
    if trashed is False and file.trashed:  # Its folder stays in the trash.
        file = settle(ctx, ctx.update(file, parent=None))
    return described(ctx, file)


def _move(ctx: Context, file: DriveFile, parent: str) -> DriveFile:
    if parent == visible_parent(ctx, file):
        return file
    if file.owner != ctx.person:
        # A move changes who sees the file, so it takes the right to share it.
        source = next(folders_above(ctx, file), None)
        may_take = source is None or rank(role_of(ctx, source, ctx.person)) >= rank("writer")
        if parent == ROOT or not may_take or not file.writers_can_share:
            raise Refusal("forbidden", "only its owner can make this move", "parent")
    moved = ctx.update(file, parent=folder_for(ctx, parent, ctx.person, _levels(ctx, file)))
    if any(folder.id == file.id for folder in folders_above(ctx, moved)):
        raise Refusal("invalid", "a folder cannot go inside itself", "parent")
    return moved


def _levels(ctx: Context, file: DriveFile) -> int:
    return 1 + max((_levels(ctx, child) for child in children(ctx, file)), default=0)


@service.write()
def copy_file(
    ctx: Context,
    id: str,
    name: Title | None = None,
    parent: str | None = None,
    description: str | None = None,
    type: FileType | None = None,
    starred: bool = False,
    properties: Unlisted[Properties | None] = None,
    app_properties: Unlisted[Properties | None] = None,
) -> dict[str, Any]:
    """Make a copy of your own, without the shares and comments, by default in the same folder.

    With the `type` `doc` or `sheet`, an ordinary file is converted.
    """
    source = open_file(ctx, id)
    if source.type == FOLDER:
        raise Refusal("forbidden", "a folder cannot be copied", "id")
    type = type or source.type
    if type != source.type and (not is_ordinary(source.type) or kind_of(ctx, type) is None):
        raise Refusal(
            "invalid", "a copy converts only an ordinary file, to a doc or a sheet", "type"
        )
    folder = next(folders_above(ctx, source), None)
    may_add = folder is not None and rank(role_of(ctx, folder, ctx.person)) >= rank("writer")
    file = add_file(
        ctx,
        name or f"Copy of {source.name}",
        type,
        parent or (source.parent if may_add else None),
        description=source.description if description is None else description,
    )
    file = ctx.update(file, properties=source.properties)
    if type != source.type:
        _fill(ctx, file, source.content)
    else:
        file = keep_content(ctx, file, source.content)
        if kind := kind_of(ctx, type):
            kind.copy(ctx, source, file)
    return described(ctx, _mark(ctx, file, starred, properties, app_properties))


@service.write(marks=("destroys",))
def delete_file(ctx: Context, id: str) -> dict[str, str]:
    """Delete a file of yours for good, or a folder with all that you own in it."""
    _delete(ctx, open_file(ctx, id, "owner"))
    return {"deleted": id}


@service.write(marks=("destroys",))
def empty_trash(ctx: Context) -> dict[str, int]:
    """Delete for good all that you have trashed."""
    files = ctx.scan(DriveFile, "audience", ctx.person)
    doomed = [file for file in files if file.trashed_itself and file.owner == ctx.person]
    return {"deleted": sum(_delete(ctx, file) for file in doomed if ctx.find(DriveFile, file.id))}


def _delete(ctx: Context, file: DriveFile) -> int:
    count = 1
    for child in children(ctx, file):
        if child.owner == ctx.person:
            count += _delete(ctx, child)
        else:
            settle(ctx, ctx.update(child, parent=None))
    if kind := kind_of(ctx, file.type):
        kind.delete(ctx, file)
    for record in [*ctx.scan(Revision, "file", file.id), *ctx.scan(Comment, "file", file.id)]:
        ctx.delete(record)
    ctx.delete(file)
    return count
