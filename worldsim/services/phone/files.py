"""The phone's shared storage, /sdcard."""

from typing import Any

from worldsim import Context, File, Limit, Time
from worldsim.devices import PHONE
from worldsim.services._tree import Mode, Tree
from worldsim.services.phone.records import PhoneFile, service

storage = Tree(PhoneFile, PHONE)


@service.seed(PhoneFile)
@service.write(who="owner")
def write_file(
    ctx: Context,
    path: str,
    text: str | None = None,
    content: File | None = None,
    link: str | None = None,
    mode: Mode | None = None,
    modified: Time | None = None,
) -> PhoneFile:
    """Write a file from `text` or `content`, or a `link`; or a folder, if the path ends with /."""
    return storage.write(ctx, path, text, content, link, mode, modified)


@service.write(who="owner")
def move_file(ctx: Context, path: str, to: str) -> PhoneFile:
    """Move or rename a file or a folder. `to` is its whole new path."""
    return storage.move(ctx, path, to)


@service.write(who="owner")
def delete_file(ctx: Context, path: str) -> dict[str, str]:
    """Delete a file, or a folder with all that is in it."""
    return storage.delete(ctx, path)


@service.read(who="owner")
def read_file(ctx: Context, path: str) -> dict[str, Any]:
    """Read a file: as `text` if it is UTF-8 text, and otherwise as `base64`."""
    return storage.read(ctx, path)


@service.read(who="owner")
def list_files(
    ctx: Context, path: str = "~", limit: Limit = 100, cursor: str | None = None
) -> dict[str, Any]:
    """List a folder, oldest entry first."""
    return storage.listing(ctx, path, limit, cursor)
