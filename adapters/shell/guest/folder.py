"""A folder that follows the log, and says what a command did to it. It follows no link."""

from __future__ import annotations

import os
import stat
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from worldsim.adapters.shell.guest.linux import WriteAlarm
from worldsim.adapters.shell.guest.wire import DROPPED, GONE, Item, Room

_KINDS = {stat.S_IFREG: "file", stat.S_IFDIR: "folder", stat.S_IFLNK: "link"}
_TICK = 10**8  # File times come from a coarse clock, which lags by less than these nanoseconds.


class Folder:
    """Each file's access time is kept at its modification time, so that a read shows in a scan."""

    def __init__(self, root: str, room: Room, keeps_order: bool = False) -> None:
        self._keeps_order = keeps_order
        self._places: dict[tuple[int, str], int] = {}  # Of the command's writes, in their order.
        self._root = root
        self._room = room
        self._known: dict[str, os.stat_result] = {}
        self._written_in: set[str] = set()  # Folders whose times our own work has moved.
        self._alarm = WriteAlarm()
        self._now = self._began = 0

    def put(self, items: Iterable[tuple[Item, bytes]]) -> None:
        """A folder comes before what is in it, and goes after."""
        for item, content in items:
            self._write(item, content)
        self._restore_folder_times()

    def begin(self, now: int) -> None:
        """A command starts, at a simulated instant."""
        self._now, self._began = now * 1000, time.time_ns() - _TICK
        self._places.clear()
        self._watch("")
        self._alarm.rung()
        Path(self._root).chmod(0o755)
        os.utime(self._root, ns=(self._now, self._now))

    def restamp(self) -> None:
        """Give simulated times to what the running command has written so far."""
        rung = self._alarm.rung()
        os.utime(self._root, ns=(self._now, self._now))
        entries = list(self._walk() if rung is None else self._look_in(rung))
        self._put_in_order(entries)
        for key, found in entries:
            if rung is None and stat.S_ISDIR(found.st_mode):
                self._watch(key)
            if self._is_real(found.st_mtime_ns):
                with suppress(OSError):  # The command goes on meanwhile.
                    accessed = found.st_atime_ns if key in self._known else self._now
                    times = (accessed, self._simulated_time(key, found))
                    os.utime(self._path(key), ns=times, follow_symlinks=False)

    def survey(self) -> tuple[dict[str, os.stat_result | None], list[str]]:
        """What has changed, with None for what has gone; and the files that were read."""
        changed: dict[str, os.stat_result | None] = {}
        read = []
        unseen = self._known.copy()
        for key, found in self._walk():
            old = unseen.pop(key, None)
            if old is None or old.st_ino != found.st_ino:
                changed[key] = found
                continue
            if old.st_ctime_ns != found.st_ctime_ns or old.st_mtime_ns != found.st_mtime_ns:
                changed[key] = found
            # `touch` moves both times together, and reads nothing.
            if old.st_atime_ns != found.st_atime_ns != found.st_mtime_ns and _is_file(found):
                read.append(key)
        return changed | dict.fromkeys(unseen), read

    def forget_reads(self, keys: Iterable[str]) -> None:
        """One grep can read every file, so this goes by folders, which is faster."""
        known = self._known
        for folder, inside in groupby((key.rpartition("/") for key in keys), itemgetter(0)):
            handle = os.open(self._path(folder), os.O_PATH)
            for _, slash, name in inside:
                key = folder + slash + name
                moment = known[key].st_mtime_ns
                os.utime(name, ns=(moment, moment), dir_fd=handle, follow_symlinks=False)
                known[key] = os.lstat(name, dir_fd=handle)
            os.close(handle)

    def settle(self, changed: dict[str, os.stat_result | None]) -> Iterator[tuple[Item, bytes]]:
        """Describe each change, and leave the folder as the log will have it."""
        sizes = {key: found.st_size for key, found in self._known.items() if _is_file(found)}
        spare = max(self._room.size - sum(sizes.values()), 0)
        spare += sum(sizes.get(key, 0) for key in changed)
        self._put_in_order((key, found) for key, found in changed.items() if found)
        dropped: list[str] = []
        for key, found in sorted(changed.items()):
            if found is None:
                del self._known[key]
                yield Item(key, GONE), b""
            elif not dropped or not any(key.startswith(f"{folder}/") for folder in dropped):
                item = self._describe(key, found, spare)
                content = Path(self._path(key)).read_bytes() if item.kind == "file" else b""
                spare -= len(content)
                is_hard_link = item.kind != "folder" and found.st_nlink > 1  # It becomes a copy.
                if item.kind == DROPPED or is_hard_link:
                    self._write(item, content)
                    dropped += [key] if stat.S_ISDIR(found.st_mode) else []
                else:
                    self._finish(item)
                yield item, content
        self._restore_folder_times()

    def _describe(self, key: str, found: os.stat_result, spare: int) -> Item:
        kind = _KINDS.get(stat.S_IFMT(found.st_mode))
        link = os.readlink(self._path(key)) if kind == "link" else None  # noqa: PTH115 (verbatim)
        if kind is None:
            reason = "it is a pipe or a socket"
        elif not _is_text(key + (link or "")):
            reason = "its name is not UTF-8"
        elif self._is_too_long(key):
            reason = "its path is too long"
        elif kind == "file" and found.st_size > self._room.file_size:
            reason = f"it is larger than {self._room.file_size // 2**20} MiB"
        elif kind == "file" and found.st_size > spare:
            reason = "the disk is full"
        else:
            modified = self._simulated_time(key, found) // 1000
            return Item(key, kind, found.st_mode & 0o777, modified, link)
        return Item(key, DROPPED, reason=reason)

    def _is_too_long(self, key: str) -> bool:
        return key not in self._known and self._room.is_too_long(key)

    def _simulated_time(self, key: str, found: os.stat_result) -> int:
        """A time that a program chose stays. A folder's does not follow its contents."""
        if not self._is_real(found.st_mtime_ns):
            return found.st_mtime_ns
        old = self._known.get(key)
        is_old_folder = old and old.st_ino == found.st_ino and stat.S_ISDIR(found.st_mode)
        if old and is_old_folder:
            return old.st_mtime_ns
        return self._now + 1000 * self._places.get((found.st_mtime_ns, key), 0)

    def _put_in_order(self, entries: Iterable[tuple[str, os.stat_result]]) -> None:
        if self._keeps_order:
            writes = sorted((found.st_mtime_ns, key) for key, found in entries if _is_file(found))
            for write in writes:
                if self._is_real(write[0]):
                    self._places.setdefault(write, len(self._places))

    def _is_real(self, moment: int) -> bool:
        return self._began <= moment <= time.time_ns()

    def _walk(self) -> Iterator[tuple[str, os.stat_result]]:
        waiting = [""]
        while waiting:
            for key, found in self._list(waiting.pop()):
                if stat.S_ISDIR(found.st_mode) and not self._is_too_long(key):
                    waiting.append(key)
                yield key, found

    def _look_in(self, folders: set[str]) -> Iterator[tuple[str, os.stat_result]]:
        for folder in folders:
            with suppress(OSError):
                yield folder, os.lstat(self._path(folder))
            yield from self._list(folder)

    def _list(self, folder: str) -> list[tuple[str, os.stat_result]]:
        prefix, entries = folder and f"{folder}/", []
        # Only a command that is still running can pull something away from under us.
        with suppress(OSError):
            handle = os.open(self._path(folder), os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
            try:
                for name in os.listdir(handle):  # noqa: PTH208 (a handle is faster)
                    entries.append((prefix + name, os.lstat(name, dir_fd=handle)))
            finally:
                os.close(handle)
        return entries

    def _watch(self, folder: str) -> None:
        self._alarm.watch(self._path(folder), folder)

    def _write(self, item: Item, content: bytes) -> None:
        path, old = Path(self._path(item.key)), self._known.pop(item.key, None)
        self._written_in.add(item.key.rpartition("/")[0])
        if item.kind != "folder" or old is None or not stat.S_ISDIR(old.st_mode):
            _remove(path)
        if item.kind == "file":
            path.write_bytes(content)
        elif item.kind == "folder":
            path.mkdir(exist_ok=True)
        elif item.link is not None:
            path.symlink_to(item.link)
        else:
            return
        self._finish(item)

    def _restore_folder_times(self) -> None:
        for key in self._written_in & self._known.keys():
            self._stamp(key, self._known[key].st_mtime_ns)
        self._written_in.clear()

    def _finish(self, item: Item) -> None:
        if item.kind != "link":
            os.chmod(self._path(item.key), item.mode)  # noqa: PTH101 (a Path costs more than this)
        if item.kind == "folder":
            self._watch(item.key)
        self._stamp(item.key, item.modified * 1000)

    def _stamp(self, key: str, moment: int) -> None:
        os.utime(self._path(key), ns=(moment, moment), follow_symlinks=False)
        self._known[key] = os.lstat(self._path(key))

    def _path(self, key: str) -> str:
        return f"{self._root}/{key}"


def _is_file(found: os.stat_result) -> bool:
    return stat.S_ISREG(found.st_mode)


def _is_text(name: str) -> bool:
    return name.encode(errors="ignore") == os.fsencode(name)


def _remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except IsADirectoryError:
        # Each folder is moved up as it is met, since `shutil.rmtree` fails at a great depth.
        heap = Path(tempfile.mkdtemp(dir=path.parent))
        folders = [path.rename(heap / "0")]
        for folder in folders:
            for entry in list(os.scandir(folder)):
                if entry.is_dir(follow_symlinks=False):
                    folders.append(Path(entry).rename(heap / str(len(folders))))
                else:
                    Path(entry).unlink()
            folder.rmdir()
        heap.rmdir()
