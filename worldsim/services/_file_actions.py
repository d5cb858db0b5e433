"""The actions that the laptop and the phone both have for their files."""

from typing import Any

from worldsim import Context, File, Limit, Service, Time
from worldsim.devices import Device
from worldsim.services._tree import Entry, Mode, Stored, Tree


def declare_files(service: Service, kind: type[Stored], device: Device) -> Tree[Stored]:
    tree = Tree(kind, device)

    @service.seed(kind)
    @service.write(who="owner")
    def write_file(
        ctx: Context,
        path: str,
        text: str | None = None,
        content: File | None = None,
        link: str | None = None,
        mode: Mode | None = None,
        modified: Time | None = None,
    ) -> Entry:
        """Write a file from `text` or `content`, or a `link`; a path ending in / is a folder."""
        return tree.write(ctx, path, text, content, link, mode, modified)

    @service.write(who="owner")
    def move_file(ctx: Context, path: str, to: str) -> Entry:
        """Move or rename a file or a folder. `to` is its whole new path."""
        return tree.move(ctx, path, to)

    @service.write(who="owner", marks=("destroys",))
    def delete_file(ctx: Context, path: str) -> dict[str, str]:
        """Delete a file, or a folder with all that is in it."""
        return tree.delete(ctx, path)

    @service.read(who="owner")
    def read_file(ctx: Context, path: str) -> dict[str, Any]:
        """Read a file: as `text` if it is UTF-8 text, and otherwise as `base64`."""
        return tree.read(ctx, path)

    @service.read(who="owner")
    def list_files(
        ctx: Context, path: str = "~", limit: Limit = 100, cursor: str | None = None
    ) -> dict[str, Any]:
        """List a folder, oldest entry first."""
        return tree.listing(ctx, path, limit, cursor)

    return tree
