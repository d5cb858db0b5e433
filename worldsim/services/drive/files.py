"""Adding, opening and changing a file: what the drive shares with the services built on it."""

from datetime import datetime
from typing import Any

from worldsim import Context, Refusal, limits
from worldsim.actions.fields import StoredFile
from worldsim.errors import shorten
from worldsim.services.drive.access import folders_above, grants, rank, role_of, settle
from worldsim.services.drive.kinds import is_ordinary
from worldsim.services.drive.records import FOLDER, ROOT, DriveFile, Revision, Role


def add_file(
    ctx: Context,
    name: str,
    type: str,
    parent: str | None = None,
    *,
    id: str | None = None,
    owner: str | None = None,
    description: str = "",
    readers: tuple[str, ...] = (),
    commenters: tuple[str, ...] = (),
    writers: tuple[str, ...] = (),
    modified: datetime | None = None,
) -> DriveFile:
    """A file with no content yet."""
    if id == ROOT:
        raise Refusal("conflict", f"the id {ROOT!r} stands for the top of a drive", "id")
    owner = owner or ctx.person
    file = DriveFile(
        id=id or ctx.new_id(),
        name=name,
        type=type,
        owner=owner,
        parent=folder_for(ctx, parent, owner),
        description=description,
        created=modified or ctx.now,
        modified=modified or ctx.now,
        modified_by=owner,
        readers=readers,
        commenters=commenters,
        writers=writers,
    )
    file = settle(ctx, ctx.create(file))
    _add_revision(ctx, file)
    return file


def folder_for(ctx: Context, id: str | None, person: str, levels: int = 1) -> str | None:
    """The `parent` of what this person puts into a folder, which is so many levels deep."""
    if id is None or id == ROOT:
        return None
    folder = ctx.find(DriveFile, id, anyones=True)
    if folder is None or person not in folder.audience:
        raise Refusal("not_found", f"there is no folder with id {shorten(id)!r}", "parent")
    if folder.type != FOLDER:
        raise Refusal("invalid", f"{shorten(folder.name)!r} is not a folder", "parent")
    if rank(role_of(ctx, folder, person)) < rank("writer"):
        raise Refusal("forbidden", "only a folder's writers can add to it", "parent")
    if len([folder, *folders_above(ctx, folder)]) + levels > limits.FOLDER_DEPTH:
        raise Refusal("invalid", f"files nest at most {limits.FOLDER_DEPTH} deep", "parent")
    return id


def open_file(
    ctx: Context, id: str, role: Role = "reader", type: str | None = None, field: str = "id"
) -> DriveFile:
    """The file, if it is of this type and the caller has at least this role."""
    file = ctx.find(DriveFile, id)
    if file is None or type not in (None, file.type):
        raise Refusal("not_found", f"there is no {type or 'file'} with id {shorten(id)!r}", field)
    if role != "reader" and rank(held := role_of(ctx, file, ctx.person)) < rank(role):
        raise Refusal("forbidden", f"this takes the role of {role}, and yours is {held}", field)
    return file


def touch(ctx: Context, file: DriveFile, **fields: Any) -> DriveFile:
    """Note a change of content, as a new revision."""
    number = ctx.get(DriveFile, file.id).revision + 1
    file = ctx.update(file, modified=ctx.now, modified_by=ctx.person, revision=number, **fields)
    _add_revision(ctx, file)
    return file


def keep_content(ctx: Context, file: DriveFile, content: StoredFile | None) -> DriveFile:
    """Give the newest revision its bytes. For a doc, those are its plain text."""
    file = ctx.update(file, content=content)
    revision = ctx.find(Revision, revision_id(file, file.revision), anyones=True)
    assert revision is not None
    ctx.update(revision, content=content)
    return file


def revision_id(file: DriveFile, number: int) -> str:
    return f"{file.id}.r{number}"


def _add_revision(ctx: Context, file: DriveFile) -> None:
    if file.type != FOLDER:
        revision = Revision(
            id=revision_id(file, file.revision),
            file=file.id,
            number=file.revision,
            author=file.modified_by,
            time=file.modified,
            content=file.content,
        )
        ctx.create(revision)


def visible_parent(ctx: Context, file: DriveFile) -> str | None:
    if file.parent is None:
        return ROOT if file.owner == ctx.person else None
    return file.parent if ctx.find(DriveFile, file.parent) else None


def described(ctx: Context, file: DriveFile) -> dict[str, Any]:
    """A file as the caller knows it, less what is empty."""
    others = [grant for grant in grants(ctx, file).values() if grant.role != "owner"]
    is_stored = file.content is not None and is_ordinary(file.type)
    optional = {
        "parent": visible_parent(ctx, file),
        "description": file.description,
        "content": file.content if is_stored else None,
        "shared_with": {grant.to: grant.role for grant in others},
        "only_owner_shares": not file.writers_can_share,
        "starred": ctx.person in file.starred_by,
        "trashed": file.trashed,
        "trashed_itself": file.trashed_itself,
        "properties": file.properties,
        "app_properties": file.app_properties,
    }
    return {
        "id": file.id,
        "name": file.name,
        "type": file.type,
        "owner": file.owner,
        "role": role_of(ctx, file, ctx.person),
        "created": file.created,
        "modified": file.modified,
        "modified_by": file.modified_by,
        "revision": file.revision,
    } | {name: value for name, value in optional.items() if value}
