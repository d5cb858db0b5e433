"""A tree of files, folders and links as a collection. The laptop and the phone each have one."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec.structs import asdict, replace
from pydantic import AfterValidator

from worldsim import Context, File, Index, Person, Record, Refusal, Time, limits, page
from worldsim.actions.fields import StoredFile
from worldsim.actions.files import file_answer
from worldsim.devices import Device

Kind = Literal["file", "folder", "link"]

INDEXES = {"folder": Index(("folder",))}
_USUAL_MODES = {"file": "644", "folder": "755", "link": "777"}


def _read_mode(text: str) -> str:
    match = re.fullmatch(r"(?:0o?)?([0-7]{3})", text)
    if match is None:
        raise ValueError("expected three octal digits, as in 644")
    return match[1]


Mode = Annotated[str, AfterValidator(_read_mode)]


class Entry(Record, frozen=True, kw_only=True):
    """Its id is its path from the home folder."""

    owner: Person
    path: str
    folder: str
    kind: Kind
    mode: str
    modified: Time
    content: File | None = None
    link: str | None = None  # Where it points. It is never followed here.


Stored = TypeVar("Stored", bound=Entry)


def notice_of(entry: Entry, op: str) -> str | None:
    what = {"create": "added", "update": "changed", "delete": "deleted"}[op]
    return None if entry.kind == "folder" else f"File {what}: {entry.path}"


class Tree(Generic[Stored]):
    """Every entry's folder has an entry too."""

    def __init__(self, kind: type[Stored], device: Device) -> None:
        self._kind = kind
        self._device = device

    def key(self, path: str, field: str = "path") -> str:
        try:
            return self._device.key(path)
        except ValueError as error:
            raise Refusal("invalid", str(error), field) from None

    def find(self, ctx: Context, path: str) -> Stored | None:
        return ctx.find(self._kind, self.key(path))

    def get(self, ctx: Context, path: str) -> Stored:
        entry = self.find(ctx, path)
        if entry is None:
            raise Refusal("not_found", f"there is no {path!r}", "path")
        return entry

    def children(self, ctx: Context, path: str, after: str | None = None) -> Iterator[Stored]:
        """In order of creation."""
        key = self.key(path)
        if key and self.get(ctx, path).kind != "folder":
            raise Refusal("invalid", f"{path!r} is not a folder", "path")
        return ctx.scan(self._kind, "folder", key, after=after)

    def listing(self, ctx: Context, path: str, limit: int, cursor: str | None) -> dict[str, Any]:
        listed = page(self.children(ctx, path, cursor), limit)
        return listed | {"items": [_summary(entry) for entry in listed["items"]]}

    def read(self, ctx: Context, path: str) -> dict[str, Any]:
        entry = self.get(ctx, path)
        if entry.content is None:
            what = "a folder" if entry.link is None else f"a link to {entry.link!r}"
            raise Refusal("invalid", f"{path!r} is {what}", "path")
        return {"id": entry.id} | file_answer(ctx, entry.content)

    def write(
        self,
        ctx: Context,
        path: str,
        text: str | None = None,
        content: StoredFile | None = None,
        link: str | None = None,
        mode: str | None = None,
        modified: datetime | None = None,
    ) -> Stored:
        """Write a file or a link; or a folder, if the path ends with a slash."""
        given = [value for value in (text, content, link) if value is not None]
        if len(given) != (0 if path.endswith("/") else 1):
            message = "give one of text, content and link; or, for a folder, end the path with /"
            raise Refusal("invalid", message, "path")
        if link is not None and (not link or "\0" in link):
            raise Refusal("invalid", "a link points to a path", "link")
        if link is not None and len(link.encode()) > limits.PATH_BYTES:
            raise Refusal("invalid", f"a path has at most {limits.PATH_BYTES:,} bytes", "link")
        key = self._new_key(path, "path")
        kind: Kind = "folder" if not given else "file" if link is None else "link"
        old = ctx.find(self._kind, key)
        if old is not None and (old.kind == "folder") != (kind == "folder"):
            raise Refusal("conflict", f"{key!r} is a {old.kind}", "path")
        if kind == "file":
            data = (text or "").encode() if content is None else ctx.read_file(content)
            content = ctx.store_file(posixpath.basename(key), data)
        kept_mode = old.mode if old is not None and old.kind == kind else None
        return self.put(ctx, key, kind, mode or kept_mode, modified, content, link)

    def put(
        self,
        ctx: Context,
        key: str,
        kind: Kind,
        mode: str | None = None,
        modified: datetime | None = None,
        content: StoredFile | None = None,
        link: str | None = None,
    ) -> Stored:
        """Make the entry so, in place of whatever was there."""
        folder = posixpath.dirname(key)
        if folder:
            parent = ctx.find(self._kind, folder) or self.put(ctx, folder, "folder", None, modified)
            if parent.kind != "folder":
                raise Refusal("conflict", f"{folder!r} is a {parent.kind}, not a folder", "path")
        entry = self._kind(
            id=key,
            owner=ctx.persona,
            path=key,
            folder=folder,
            kind=kind,
            mode=mode or _USUAL_MODES[kind],
            modified=modified or ctx.now,
            content=content,
            link=link,
        )
        old = ctx.find(self._kind, key)
        if old is None:
            return ctx.create(entry)
        if old.kind == "folder" and kind != "folder":
            self._remove_inside(ctx, key)
        return ctx.update(old, **asdict(entry))

    def delete(self, ctx: Context, path: str) -> dict[str, str]:
        self._new_key(path, "path")
        entry = self.get(ctx, path)
        self.remove(ctx, entry)
        return {"deleted": entry.id}

    def remove(self, ctx: Context, entry: Stored) -> None:
        """A folder goes with all that is in it."""
        if entry.kind == "folder":
            self._remove_inside(ctx, entry.id)
        ctx.delete(entry)

    def move(self, ctx: Context, path: str, to: str) -> Stored:
        entry, key = self.get(ctx, path), self._new_key(to, "to")
        if ctx.find(self._kind, key) is not None:
            raise Refusal("conflict", f"{key!r} is there already", "to")
        if key.startswith(f"{entry.id}/"):
            raise Refusal("invalid", "a folder cannot be moved into itself", "to")
        moved = self._copy(ctx, entry, key)
        self.remove(ctx, entry)
        return moved

    def _copy(self, ctx: Context, entry: Stored, key: str) -> Stored:
        content = entry.content and replace(entry.content, name=posixpath.basename(key))
        copy = self.put(ctx, key, entry.kind, entry.mode, entry.modified, content, entry.link)
        children = ctx.scan(self._kind, "folder", entry.id) if entry.kind == "folder" else ()
        for child in list(children):
            self._copy(ctx, child, self._new_key(f"./{key}/{posixpath.basename(child.id)}", "to"))
        return copy

    def _remove_inside(self, ctx: Context, key: str) -> None:
        for child in list(ctx.scan(self._kind, "folder", key)):
            self.remove(ctx, child)

    def _new_key(self, path: str, field: str) -> str:
        key = self.key(path, field)
        if not key:
            raise Refusal("invalid", f"{self._device.home} itself cannot be changed", field)
        if key.count("/") >= limits.FOLDER_DEPTH:
            raise Refusal("invalid", f"a path has at most {limits.FOLDER_DEPTH} names", field)
        return key


def _summary(entry: Entry) -> dict[str, Any]:
    """Without its id, since its content has not been shown."""
    described = {"path": entry.path, "kind": entry.kind, "modified": entry.modified}
    if entry.content is not None:
        return described | {"size": entry.content.size}
    return described | ({"link": entry.link} if entry.link else {})
