"""Kinds of file, such as docs, whose content another service keeps."""

from collections.abc import Callable
from dataclasses import dataclass

from worldsim import Context, Refusal
from worldsim.errors import shorten
from worldsim.services.drive.records import FOLDER, DriveFile

# What a Drive query, and Google's clients, call the types that are no media types.
GOOGLE_TYPES = {
    FOLDER: "application/vnd.google-apps.folder",
    "doc": "application/vnd.google-apps.document",
    "sheet": "application/vnd.google-apps.spreadsheet",
}


@dataclass(frozen=True, kw_only=True)
class Kind:
    """The drive checks the caller's role before it calls any of these."""

    type: str
    service: str
    exports: tuple[str, ...]  # Media types. The first is the default.
    imports: tuple[str, ...]
    fill: Callable[[Context, DriveFile, bytes | None, str], None]  # None makes it blank.
    copy: Callable[[Context, DriveFile, DriveFile], None]
    delete: Callable[[Context, DriveFile], None]
    export: Callable[[Context, DriveFile, str], bytes]
    text: Callable[[Context, DriveFile], str] | None = None  # Without it, `content` is searched.


KINDS: dict[str, Kind] = {}


def register_kind(kind: Kind) -> None:
    KINDS[kind.type] = kind


def is_ordinary(type: str) -> bool:
    return "/" in type


def kind_of(ctx: Context, type: str) -> Kind | None:
    """None for a folder or an ordinary file."""
    if type == FOLDER or is_ordinary(type):
        return None
    kind = KINDS.get(type)
    if kind is None or not ctx.has(kind.service):
        message = f"no service of this world keeps files of the type {shorten(type)!r}"
        raise Refusal("invalid", message, "type")
    return kind
