"""Every Python that a command starts imports this as `sitecustomize`."""

from __future__ import annotations

import _socket
import os
import select
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Whoever connects here is answered once the files written so far have simulated times.
CLOCK = ("127.0.0.1", 7410)


# These stand in for built-in functions, so they are objects: a function that a class holds, as
# Python 3.10's pathlib holds `os.stat`, would become its method.


class _Sleep:
    """Under libfaketime, the system call behind `time.sleep` fails."""

    def __call__(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        select.select([], [], [], seconds)


class _SimulatedStat:
    """A file that the kernel has just dated has the same time of change and of modification."""

    def __init__(self, stat: Callable[..., os.stat_result], disks: set[int]) -> None:
        self.__name__ = stat.__name__
        self._stat = stat
        self._disks = disks
        for abilities in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            if stat in abilities:
                abilities.add(self)

    def __call__(self, *args: Any, **options: Any) -> os.stat_result:
        found = self._stat(*args, **options)
        if found.st_mtime_ns != found.st_ctime_ns or found.st_dev not in self._disks:
            return found
        now = time.time()
        fields = {name: getattr(found, name) for name in ("st_blksize", "st_blocks", "st_rdev")}
        for name in ("st_atime", "st_mtime", "st_ctime"):
            fields |= {name: now, f"{name}_ns": time.time_ns()}
        return os.stat_result((*found[:7], *[int(now)] * 3), fields)


def _ask_for_simulated_times() -> None:
    asker = _socket.socket()
    if asker.connect_ex(CLOCK) == 0:
        asker.recv(1)
    asker.close()


def _customize() -> None:
    time.sleep = _Sleep()  # type: ignore[assignment]
    disks = {os.stat(folder).st_dev for folder in ("/home/user", "/tmp")}  # noqa: PTH116 (starts fast)
    for name in ("stat", "lstat", "fstat"):
        setattr(os, name, _SimulatedStat(getattr(os, name), disks))
    _ask_for_simulated_times()


# An isolated agent's Python, and one started after `env -i`, are on the real clock.
if __name__ == "sitecustomize" and "FAKETIME" in os.environ:
    _customize()
