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


def sleep(seconds: float) -> None:
    """Under libfaketime, the system call behind `time.sleep` fails."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    select.select([], [], [], seconds)


def _on_simulated_time(stat: Callable[..., os.stat_result]) -> Callable[..., os.stat_result]:
    """A file that the kernel has just dated has the same time of change and of modification."""
    disks = {stat(folder).st_dev for folder in ("/home/user", "/tmp")}

    def simulated(*args: Any, **options: Any) -> os.stat_result:
        found = stat(*args, **options)
        if found.st_mtime_ns != found.st_ctime_ns or found.st_dev not in disks:
            return found
        now = time.time()
        fields = {name: getattr(found, name) for name in ("st_blksize", "st_blocks", "st_rdev")}
        for name in ("st_atime", "st_mtime", "st_ctime"):
            fields |= {name: now, f"{name}_ns": time.time_ns()}
        return os.stat_result((*found[:7], *[int(now)] * 3), fields)

    for abilities in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
        if stat in abilities:
            abilities.add(simulated)
    return simulated


def _ask_for_simulated_times() -> None:
    asker = _socket.socket()
    if asker.connect_ex(CLOCK) == 0:
        asker.recv(1)
    asker.close()


if __name__ == "sitecustomize":
    time.sleep = sleep  # type: ignore[assignment]
    os.stat, os.lstat = _on_simulated_time(os.stat), _on_simulated_time(os.lstat)
    _ask_for_simulated_times()
