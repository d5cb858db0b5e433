"""Files by their Android paths. /sdcard is `phone.files`, with captures of the screen among them.

A refusal's message is the C library's, since callers print it as their own.
"""

import posixpath
import re
from typing import Any

from msgspec.structs import asdict

from worldsim import Context, File, Refusal
from worldsim.devices import PHONE, Device
from worldsim.services._tree import Entry, Tree
from worldsim.services.android.records import ScratchFile, service
from worldsim.services.phone.files import storage as shared

SHARED, TEMPORARY = PHONE.home, "/data/local/tmp"
ALIASES = ("/storage/emulated/0", "/storage/self/primary", "/mnt/sdcard")
_USUAL = ("DCIM", "Documents", "Download", "Movies", "Music", "Pictures")
# Folders that every phone has, whether or not the scenario mentions them.
_FOLDERS = frozenset(
    {"/", "/data", "/data/local", TEMPORARY, SHARED, *(f"{SHARED}/{name}" for name in _USUAL)}
)
_ALIAS = re.compile(f"^({'|'.join(ALIASES)})(?=/|$)")
_SCRATCH_HOME = "/android"
_scratch = Tree(ScratchFile, Device(_SCRATCH_HOME, "android.files", ()))


def whole_path(path: str) -> str:
    return _ALIAS.sub(SHARED, posixpath.normpath("/" + path.lstrip("/")))


def is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder}/")


def _kept(ctx: Context, path: str) -> Entry | None:
    return shared.find(ctx, path) if is_within(path, SHARED) else None


def _scratched(ctx: Context, path: str) -> ScratchFile | None:
    entry = _scratch.find(ctx, _SCRATCH_HOME + path)
    return entry if entry and _counts(entry) else None


def _counts(entry: ScratchFile) -> bool:
    """Outside the temporary folder, a scratch folder is only there to hold a capture."""
    return entry.kind == "file" or f"/{entry.id}".startswith(f"{TEMPORARY}/")


def _entry(ctx: Context, path: str) -> Entry | None:
    return _kept(ctx, path) or _scratched(ctx, path)


def _kind(ctx: Context, path: str) -> str | None:
    entry = _entry(ctx, path)
    return entry.kind if entry else "folder" if path in _FOLDERS else None


def _missing() -> Refusal:
    return Refusal("not_found", "No such file or directory", "path")


def _changeable(path: str, field: str = "path") -> str:
    path = whole_path(path)
    if not path.startswith((f"{SHARED}/", f"{TEMPORARY}/")):
        raise Refusal("forbidden", "Read-only file system", field)
    return path


def _described(ctx: Context, path: str, entry: Entry | None) -> dict[str, Any]:
    return {
        "name": posixpath.basename(path),
        "kind": entry.kind if entry else "folder",
        "size": entry.content.size if entry and entry.content else 0,
        "modified": entry.modified if entry else ctx.setting.start,
        "blob": entry.content.blob if entry and entry.content else None,
    }


@service.read(who="owner")
def find_file(ctx: Context, path: str) -> dict[str, Any] | None:
    """Describe a file or a folder, if it is there."""
    path = whole_path(path)
    return _described(ctx, path, _entry(ctx, path)) if _kind(ctx, path) else None


@service.read(who="owner")
def list_files(ctx: Context, path: str) -> dict[str, Any]:
    """List a folder, by name."""
    path = whole_path(path)
    kind = _kind(ctx, path)
    if kind != "folder":
        raise _missing() if kind is None else Refusal("invalid", "Not a directory", "path")
    inside: dict[str, Entry | None] = {
        folder: None for folder in _FOLDERS if folder != "/" and posixpath.dirname(folder) == path
    }
    scratched = filter(_counts, ctx.scan(ScratchFile, "folder", path[1:]))
    inside |= {f"/{entry.id}": entry for entry in scratched}
    if path == SHARED or _kept(ctx, path):
        inside |= {f"{SHARED}/{entry.id}": entry for entry in shared.children(ctx, path)}
    return {"items": [_described(ctx, name, inside[name]) for name in sorted(inside)]}


@service.read(who="owner")
def read_file(ctx: Context, path: str) -> dict[str, Any]:
    """Read a file, as `base64`."""
    path = whole_path(path)
    entry, kind = _entry(ctx, path), _kind(ctx, path)
    if kind is None:
        raise _missing()
    if entry is None or entry.content is None:
        why = "Is a directory" if kind == "folder" else "Operation not permitted"
        raise Refusal("invalid", why, "path")
    return {"id": entry.id, **asdict(entry.content), "base64": None}


@service.write(who="owner")
def write_file(ctx: Context, path: str, content: File | None = None, capture: bool = False) -> None:
    """Write a file; or with no `content`, make a folder.

    A `capture` of the screen is kept apart from the persona's files, unless it replaces one.
    """
    path = _changeable(path)
    kind = _kind(ctx, path)
    if kind is not None and (kind == "folder") != (content is None):
        raise Refusal("conflict", "Is a directory" if kind == "folder" else "File exists", "path")
    ending = "/" if content is None else ""
    if capture and _kind(ctx, posixpath.dirname(path)) != "folder":
        raise _missing()
    if is_within(path, TEMPORARY) or (capture and not _kept(ctx, path)):
        _scratch.write(ctx, _SCRATCH_HOME + path + ending, content=content)
        return
    if captured := _scratched(ctx, path):
        ctx.delete(captured)
    ctx.relay("phone.write_file", path=path + ending, content=content)


@service.write(who="owner")
def delete_file(ctx: Context, path: str) -> None:
    """Delete a file, or a folder with all that is in it."""
    path = _changeable(path)
    if _kind(ctx, path) is None:
        raise _missing()
    if scratched := _scratch.find(ctx, _SCRATCH_HOME + path):
        _scratch.remove(ctx, scratched)
    if _kept(ctx, path):
        ctx.relay("phone.delete_file", path=path)


@service.write(who="owner")
def move_file(ctx: Context, path: str, to: str) -> None:
    """Move a file or a folder. A file takes the place of one that is at `to`."""
    path, to = _changeable(path), _changeable(to, "to")
    entry = _entry(ctx, path)
    if entry is None:
        raise Refusal("forbidden", "Device or resource busy") if path in _FOLDERS else _missing()
    if _kind(ctx, posixpath.dirname(to)) != "folder":
        raise _missing()
    if path == to:
        return
    if (taken := _kind(ctx, to)) is not None:
        if "folder" in (taken, entry.kind):
            raise Refusal("conflict", "File exists", "to")
        delete_file(ctx, to)
    is_kept = not isinstance(entry, ScratchFile)
    if is_kept != is_within(to, SHARED):
        if entry.content is None:
            raise Refusal("invalid", "Cross-device link", "to")
        delete_file(ctx, path)
        write_file(ctx, to, entry.content)
        return
    if _scratch.find(ctx, _SCRATCH_HOME + path):
        _scratch.move(ctx, _SCRATCH_HOME + path, _SCRATCH_HOME + to)
    if is_kept:
        ctx.relay("phone.move_file", path=path, to=to)
