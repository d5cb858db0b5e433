"""The drive's records."""

from typing import Literal

import msgspec

from worldsim import File, Index, Person, Record, Service, Time

service = Service(
    "drive", version=2, description="Files and folders that people share and comment on."
)

FOLDER = "folder"
ROOT = "root"  # Stands for the top of the caller's own drive.

Role = Literal["reader", "commenter", "writer", "owner"]
ROLES: tuple[Role, ...] = ("reader", "commenter", "writer", "owner")


def _file_notice(file: "DriveFile", op: str) -> str:
    usual = "in the trash" if file.trashed else "changed"
    what = {"create": "added", "delete": "gone"}.get(op, usual)
    return f"Drive {'folder' if file.type == FOLDER else 'file'} {what}: {file.name}"


@service.collection(
    "files",
    visible_to=("audience", "links"),
    indexes={
        "audience": Index(("audience",), order="modified"),
        "parent": Index(("parent",), order="modified", only="parent"),
        "name": Index(("name",), order="modified"),
    },
    notice=_file_notice,
)
class DriveFile(Record, frozen=True, kw_only=True):
    name: str
    type: str  # `folder`, a kind such as `doc`, or an ordinary file's media type.
    owner: Person
    parent: str | None = None
    description: str = ""
    content: File | None = None
    created: Time
    modified: Time
    modified_by: Person
    revision: int = 1
    readers: tuple[Person, ...] = ()
    commenters: tuple[Person, ...] = ()
    writers: tuple[Person, ...] = ()
    anyone_role: Role | None = None
    domain: str | None = None
    domain_role: Role | None = None
    writers_can_share: bool = True
    audience: tuple[Person, ...] = ()  # All who have a role, here or on a folder above.
    links: tuple[Person, ...] = ()  # Likewise `anyone` and `@domain`, which reach strangers too.
    editors: tuple[Person, ...] = ()  # Those of both who can write, and so see its revisions.
    starred_by: tuple[Person, ...] = ()
    trashed: bool = False  # Also if a folder above it is.
    trashed_itself: bool = False
    properties: dict[str, str] = msgspec.field(default_factory=dict)
    app_properties: dict[str, str] = msgspec.field(default_factory=dict)


@service.collection(
    "revisions",
    within=("file", DriveFile),
    indexes={"file": Index(("file",), order="number")},
    quiet=True,
    incidental=True,
)
class Revision(Record, frozen=True, kw_only=True):
    file: str
    number: int
    author: Person
    time: Time
    content: File | None = None
    keep: bool = False


class Reply(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    author: Person
    text: str
    created: Time
    modified: Time
    action: Literal["resolve", "reopen"] | None = None
    deleted: bool = False


def _comment_notice(comment: "Comment", op: str) -> str | None:
    if op == "delete" or comment.deleted:
        return None
    replies = [reply for reply in comment.replies if not reply.deleted]
    latest = replies[-1] if replies and replies[-1].modified == comment.modified else comment
    return f"Comment by {latest.author} on drive file {comment.file}: {latest.text}"


@service.collection(
    "comments",
    within=("file", DriveFile),
    indexes={"file": Index(("file",))},
    notice=_comment_notice,
)
class Comment(Record, frozen=True, kw_only=True):
    file: str
    author: Person
    text: str
    quote: str = ""
    anchor: str = ""
    created: Time
    modified: Time
    resolved: bool = False
    deleted: bool = False
    replies: tuple[Reply, ...] = ()
