"""Keeping a shell's home folder in step with the log, one difference at a time."""

from collections.abc import Iterator

from worldsim.adapters.shell.guest.wire import DROPPED, GONE, HOME, Item
from worldsim.adapters.shell.machine import Disk
from worldsim.devices import LAPTOP
from worldsim.errors import Damaged
from worldsim.kernel.events import decode
from worldsim.kernel.state import State, Version
from worldsim.kernel.store import blob_hash
from worldsim.kernel.times import instant_of
from worldsim.services.laptop import LaptopFile

_Held = tuple[Item, str | None]  # With its content's blob.


class Mirror:
    """The log is right: whatever a command did that was not logged is undone before the next."""

    def __init__(self, machine: Disk) -> None:
        self._machine = machine
        self._held: dict[str, _Held] = {}
        self.written_by: dict[str, int] = {}  # The event behind each entry.
        self._seq: int | None = None
        self._touched: set[str] = set()

    def follow(self, state: State) -> None:
        versions: dict[str, Version | None]
        if self._seq is None:
            versions = {each.key: each for each in state.everything(LAPTOP.files)}
        else:
            keys = self._touched | state.changed_since(LAPTOP.files, self._seq)
            versions = {key: state.latest(LAPTOP.files, key) for key in keys}
        wanted = {key: _as_logged(version) for key, version in versions.items()}
        self.written_by |= {key: version.seq for key, version in versions.items() if version}
        different = {key: held for key, held in wanted.items() if held != self._held.get(key)}
        if different:
            self._machine.put(HOME, self._items(different, state))
        self._seq, self._touched = state.log.seq, set()

    def note(self, changed: list[tuple[Item, bytes]]) -> None:
        """What a command left in the folder."""
        for item, content in changed:
            if item.kind in (GONE, DROPPED):
                if self._held.pop(item.key, None):
                    self._touched.add(item.key)
            else:
                self._held[item.key] = item, blob_hash(content) if item.kind == "file" else None
                self._touched.add(item.key)

    def _items(self, wanted: dict[str, _Held | None], state: State) -> Iterator[tuple[Item, bytes]]:
        keys = sorted(wanted)
        for key in reversed(keys):
            if wanted[key] is None:
                del self._held[key]
                yield Item(key, GONE), b""
        for key in keys:
            if (held := wanted[key]) is not None:
                self._check_place(key)
                item, blob = self._held[key] = held
                yield item, b"" if blob is None else state.log.store.blob(blob)

    def _check_place(self, key: str) -> None:
        """Nothing is written through a link or out of the folder, whatever a world file says."""
        folder, slash, name = key.rpartition("/")
        is_in_a_folder = folder in self._held and self._held[folder][0].kind == "folder"
        if name in ("", ".", "..") or (slash and not is_in_a_folder):
            raise Damaged(f"the world file is damaged: the laptop's {key!r} is in no folder")


def _as_logged(version: Version | None) -> _Held | None:
    if version is None or version.record is None:
        return None
    entry: LaptopFile = decode(LaptopFile.collection.decoder, version.record)
    mode = 0o777 if entry.kind == "link" else int(entry.mode, 8)
    item = Item(version.key, entry.kind, mode, instant_of(entry.modified), entry.link)
    return item, entry.content.blob if entry.content else None
