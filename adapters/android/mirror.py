"""The phone's files inside the shell's own file system, for patterns, redirects and text tools.

A file is fetched when something first reads it, so that the read is an event.
"""

import posixpath
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from bashkit import FileSystem

from worldsim import limits
from worldsim.adapters.android.handset import Failed
from worldsim.adapters.android.storage import Item, Storage
from worldsim.kernel.store import blob_hash
from worldsim.services.android.storage import ALIASES, SHARED, TEMPORARY, is_within

# What bashkit provides by itself, and what leads to /sdcard a second time.
_NOT_THE_PHONES = ("/bin", "/dev", "/etc", "/home", "/proc", "/root", "/usr", "/mnt", "/storage")
_Stamp = tuple[str, float]  # A file's type, and when the shell's file system last wrote it.


class Mirror:
    """A running command has its own handle on the file system, so each method is given one."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._items = self._listed()
        self._stamps: dict[str, _Stamp] = {}
        self.is_whole = len(self._items) < limits.ADB_SHELL_FILES

    def unread_files(self) -> dict[str, str | Callable[[], str]]:
        files = (path for path, item in self._items.items() if item.kind == "file")
        return {path: partial(self._fetch_text, path) for path in files}

    def attach(self, files: FileSystem) -> None:
        """Complete a file system that was made with `unread_files`."""
        for path, item in self._items.items():
            if item.is_folder:
                files.mkdir(path, True)
            elif is_within(path, TEMPORARY):
                files.chmod(path, 0o755)
        for alias in ALIASES:
            files.mkdir(posixpath.dirname(alias), True)
            files.symlink(SHARED, alias)
        files.remove("/tmp", True)
        self._stamps = dict(_scan(files, "/"))

    def fetch(self, files: FileSystem, path: str, *, deep: bool) -> None:
        """Read a file, or with `deep` a folder's files, for a tool that needs more than text."""
        item = self._storage.find(path)
        if item is not None:
            inside = self._storage.walk(path) if deep and item.is_folder else [(path, item)]
            for file, each in inside:
                if each.kind == "file":
                    self._put(files, file, each, is_shown=True)

    def save(self, files: FileSystem) -> list[str]:
        """Turn what the shell has changed into events. Returns what could not be changed."""
        before, self._stamps = self._stamps, dict(_scan(files, "/"))
        gone = before.keys() - self._stamps.keys()
        changed = {path for path, stamp in self._stamps.items() if stamp != before.get(path)}
        problems = []
        for path in [*sorted(gone), *sorted(changed)]:
            try:
                if path in changed:
                    self._save(files, path)
                elif posixpath.dirname(path) not in gone:
                    self._storage.delete(path)
            except Failed as failure:
                problems.append(
                    f"can't {'create' if path in changed else 'remove'} {path}: {failure}"
                )
        for path in gone:
            self._items.pop(path, None)
        return problems

    def follow(self, files: FileSystem) -> None:
        """Take in what an Android command has changed."""
        listed = self._listed()
        for path in self._items.keys() - listed.keys():
            if files.exists(path):
                files.remove(path, True)
        for path, item in listed.items():
            if item.is_folder:
                files.mkdir(path, True)
            elif path not in self._items or item.blob != self._items[path].blob:
                with suppress(Failed):  # Too large for the shell; Android's commands still have it.
                    self._put(files, path, item, is_shown=False)
        self._items, self._stamps = listed, dict(_scan(files, "/"))

    def _listed(self) -> dict[str, Item]:
        items = ((path, item) for path, item in self._storage.walk("/") if item.kind != "link")
        return dict(islice(items, limits.ADB_SHELL_FILES))

    def _fetch_text(self, path: str) -> str:
        try:
            return self._storage.read(path).decode()
        except UnicodeDecodeError:
            raise OSError("not text; read it with cat, through a pipe") from None

    def _put(self, files: FileSystem, path: str, item: Item, *, is_shown: bool) -> None:
        try:
            files.mkdir(posixpath.dirname(path), True)
            files.write_file(path, self._storage.read(path, is_shown=is_shown))
        except RuntimeError as error:
            raise Failed(f"{path}: {error}") from None
        self._items[path] = item
        self._stamps[path] = "file", files.stat(path)["modified"]

    def _save(self, files: FileSystem, path: str) -> None:
        kind, known = self._stamps[path][0], self._items.get(path)
        if kind == "directory":
            if not self._storage.is_folder(path):
                self._storage.make_folder(path)
        elif kind != "file":
            raise Failed("Operation not permitted")
        else:
            content = files.read_file(path)
            if known is not None and known.blob == blob_hash(content):
                return
            if known is None and not self.is_whole and self._storage.find(path):
                raise Failed("the shell does not hold this file; use push or cp")
            self._storage.write(path, content)
        self._items[path] = self._storage.get(path)


def _scan(files: FileSystem, folder: str) -> Iterator[tuple[str, _Stamp]]:
    for entry in files.read_dir(folder):
        path, kind = posixpath.join(folder, entry["name"]), entry["metadata"]["file_type"]
        if kind != "directory":
            yield path, (kind, entry["metadata"]["modified"])
        elif path not in _NOT_THE_PHONES:
            yield path, (kind, 0)
            yield from _scan(files, path)
