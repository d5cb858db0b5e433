"""The home folder of the persona's laptop."""

from typing import Any

from worldsim import Context, File, Limit, Service, Time
from worldsim.devices import LAPTOP
from worldsim.services._tree import INDEXES, Entry, Mode, Tree, notice_of

service = Service("laptop", description="The home folder of the persona's laptop, /home/user.")


@service.collection("files", visible_to=("owner",), indexes=INDEXES, notice=notice_of)
class LaptopFile(Entry, frozen=True, kw_only=True):
    pass


home = Tree(LaptopFile, LAPTOP)


@service.seed(LaptopFile)
@service.write(who="owner")
def write_file(
    ctx: Context,
    path: str,
    text: str | None = None,
    content: File | None = None,
    link: str | None = None,
    mode: Mode | None = None,
    modified: Time | None = None,
) -> LaptopFile:
    """Write a file from `text` or `content`, or a `link`; or a folder, if the path ends with /."""
    return home.write(ctx, path, text, content, link, mode, modified)


@service.write(who="owner")
def move_file(ctx: Context, path: str, to: str) -> LaptopFile:
    """Move or rename a file or a folder. `to` is its whole new path."""
    return home.move(ctx, path, to)


@service.write(who="owner")
def delete_file(ctx: Context, path: str) -> dict[str, str]:
    """Delete a file, or a folder with all that is in it."""
    return home.delete(ctx, path)


@service.read(who="owner")
def read_file(ctx: Context, path: str) -> dict[str, Any]:
    """Read a file: as `text` if it is UTF-8 text, and otherwise as `base64`."""
    return home.read(ctx, path)


@service.read(who="owner")
def list_files(
    ctx: Context, path: str = "~", limit: Limit = 100, cursor: str | None = None
) -> dict[str, Any]:
    """List a folder, oldest entry first."""
    return home.listing(ctx, path, limit, cursor)
