"""The phone's files, as commands and the sync service use them."""

import base64
import posixpath
import stat
from collections import deque
from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from worldsim.adapters.android.handset import Failed, Handset

# Shared storage has no modes of its own on Android, and these are what it shows.
_MODES = {
    "file": stat.S_IFREG | 0o660,
    "folder": stat.S_IFDIR | 0o770,
    "link": stat.S_IFLNK | 0o777,
}
_FOLDER_BYTES = 4096


class Item(NamedTuple):
    name: str
    kind: str
    size: int
    modified: datetime
    blob: str | None

    @classmethod
    def of(cls, described: dict[str, Any]) -> "Item":
        kind, modified = described["kind"], datetime.fromisoformat(described["modified"])
        size = _FOLDER_BYTES if kind == "folder" else described["size"]
        return cls(described["name"], kind, size, modified, described["blob"])

    @property
    def mode(self) -> int:
        return _MODES[self.kind]

    @property
    def is_folder(self) -> bool:
        return self.kind == "folder"


class Storage:
    """`list`, `read` and the changes are events. Asking whether a file exists is not."""

    def __init__(self, handset: Handset) -> None:
        self._handset = handset

    def find(self, path: str) -> Item | None:
        try:
            found = self._handset.peek("android.find_file", path=path)
        except Failed as failure:
            if failure.code == "invalid":  # Nothing can have such a name.
                return None
            raise
        return None if found is None else Item.of(found)

    def get(self, path: str) -> Item:
        item = self.find(path)
        if item is None:
            raise Failed("No such file or directory")
        return item

    def is_folder(self, path: str) -> bool:
        item = self.find(path)
        return item is not None and item.is_folder

    def walk(self, folder: str) -> Iterator[tuple[str, Item]]:
        """All that is inside, the shallowest first."""
        waiting = deque([folder])
        while waiting:
            folder = waiting.popleft()
            for item in map(
                Item.of, self._handset.peek("android.list_files", path=folder)["items"]
            ):
                path = posixpath.join(folder, item.name)
                yield path, item
                if item.is_folder:
                    waiting.append(path)

    def list(self, path: str) -> list[Item]:
        listed = self._handset.call("android.list_files", path=path)
        return [Item.of(described) for described in listed["items"]]

    def read(self, path: str, *, is_shown: bool = True) -> bytes:
        ask = self._handset.call if is_shown else self._handset.peek
        return base64.b64decode(ask("android.read_file", path=path)["base64"])

    def write(self, path: str, content: bytes, *, capture: bool = False) -> None:
        file = {
            "name": posixpath.basename(path) or "/",
            "base64": base64.b64encode(content).decode(),
        }
        self._handset.call("android.write_file", path=path, content=file, capture=capture)

    def make_folder(self, path: str) -> None:
        self._handset.call("android.write_file", path=path)

    def delete(self, path: str) -> None:
        self._handset.call("android.delete_file", path=path)

    def move(self, path: str, to: str) -> None:
        self._handset.call("android.move_file", path=path, to=to)
