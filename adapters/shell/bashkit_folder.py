"""A folder in bashkit's memory that follows the log, and says what a command did to it."""

import shlex
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from bashkit import Bash, FileSystem

from worldsim.adapters.shell.guest.wire import DROPPED, GONE, Item
from worldsim.adapters.shell.machine import room
from worldsim.kernel.times import SECOND

_KINDS = {"file": "file", "directory": "folder", "symlink": "link"}
_PLACE = "/mnt"
_PATHS_AT_ONCE = 200

_Held = tuple[Item, bytes]


def _empty() -> FileSystem:
    files = FileSystem()
    for entry in files.read_dir("/"):  # It comes with /tmp, /dev and /home.
        files.remove(f"/{entry['name']}", recursive=True)
    return files


class Folder:
    def __init__(self) -> None:
        self.files = _empty()
        self.left_out: set[str] = set()  # What bashkit has no room for.
        self._known: dict[str, _Held] = {}
        self._made = time.time()

    def put(self, items: Iterable[_Held]) -> None:
        written = []
        for item, content in items:
            old = self._known.pop(item.key, None)
            self.left_out.discard(item.key)
            if old is not None and not old[0].kind == item.kind == "folder":
                self._remove(item.key)
            if item.kind != GONE:
                try:
                    self._write(item, content)
                except RuntimeError:
                    self.left_out.add(item.key)
                else:
                    self._known[item.key] = item, content
                    written.append(item)
        self._stamp(written)

    def changes(self, now: int) -> list[_Held]:
        """Contents are compared, for bashkit has no time that a command cannot set."""
        if not self.files.exists("/"):  # The command has removed the folder itself.
            self.files = _empty()
        changed: list[_Held] = []
        unseen, misdated = dict(self._known), []
        for key, facts in self._walk(""):
            old = unseen.pop(key, None)
            item, content = self._describe(key, facts, old, now)
            if item.kind == DROPPED:
                self._remove(key)
                self._known.pop(key, None)
            else:
                self._known[key] = item, content
                if item.modified // SECOND != facts["modified"]:
                    misdated.append(item)
            if (item, content) != old:
                changed.append((item, content))
        for key in unseen:
            del self._known[key]
        self._stamp(misdated)
        return changed + [(Item(key, GONE), b"") for key in unseen]

    def _describe(self, key: str, facts: dict[str, Any], old: _Held | None, now: int) -> _Held:
        kind = _KINDS.get(facts["file_type"])
        if kind is None:
            return Item(key, DROPPED, reason="it is a pipe or a socket"), b""
        if old is None and room().is_too_long(key):
            return Item(key, DROPPED, reason="its path is too long"), b""
        link = self.files.read_link(f"/{key}") if kind == "link" else None
        content = self.files.read_file(f"/{key}") if kind == "file" else b""
        modified = int(facts["modified"]) * SECOND
        was = old[0] if old and (old[0].kind, old[0].link) == (kind, link) else None
        if self._made <= facts["modified"] <= time.time():
            modified = was.modified if was and kind != "file" else now
        elif was and max(was.modified // SECOND, 0) * SECOND == modified:
            modified = was.modified  # bashkit reports whole seconds, and none before 1970.
        return Item(key, kind, facts["mode"] & 0o777, modified, link), content

    def _walk(self, prefix: str) -> Iterator[tuple[str, dict[str, Any]]]:
        for entry in self.files.read_dir(f"/{prefix}"):
            key = prefix + entry["name"]
            yield key, entry["metadata"]
            if entry["metadata"]["file_type"] == "directory" and key in self._known:
                yield from self._walk(f"{key}/")

    def _write(self, item: Item, content: bytes) -> None:
        path = f"/{item.key}"
        if item.link is not None:
            self.files.symlink(item.link, path)
            return
        if item.kind == "folder":
            self.files.mkdir(path, recursive=True)
        else:
            self.files.write_file(path, content)
        self.files.chmod(path, item.mode)

    def _remove(self, key: str) -> None:
        with suppress(RuntimeError):  # It went with its folder.
            self.files.remove(f"/{key}", recursive=True)

    def _stamp(self, items: list[Item]) -> None:
        """Only bashkit's `touch` sets a time, to the second, and not that of a link."""
        paths = defaultdict(list)
        for item in items:
            if item.link is None:
                paths[item.modified // SECOND].append(f"{_PLACE}/{item.key}")
        if not paths:
            return
        bash = Bash()
        bash.mount(_PLACE, self.files)
        for moment, alike in paths.items():
            for first in range(0, len(alike), _PATHS_AT_ONCE):
                some = alike[first : first + _PATHS_AT_ONCE]
                bash.execute_sync(shlex.join(["touch", "-d", f"@{moment}", *some]))
