"""The system calls that Python lacks. The keeper's privileges end at the sandbox's namespaces."""

from __future__ import annotations

import ctypes
import fcntl
import os
import socket
import struct
from contextlib import suppress
from pathlib import Path

_READ_ONLY, _NO_SUID, _NO_DEVICES, _NO_PROGRAMS, _REMOUNT, _BIND = 1, 2, 4, 8, 32, 4096
_NAMESPACES = "/proc/sys/user/max_user_namespaces"
_RECURSIVE, _DETACH = 16384, 2
_SET_DUMPABLE, _AMBIENT, _CLEAR_ALL = 4, 47, 4
_NEW_IPC = 0x08000000
_SET_ADDRESS = 0x8916
_WRITES = 0x2 | 0x8 | 0x40 | 0x80 | 0x100 | 0x200  # Modified, closed, moved, created, deleted.
_OF_A_FOLDER = 0x40000000
_EVENT = struct.Struct("iIII")

_libc = ctypes.CDLL(None, use_errno=True)


def _check(result: int, what: str) -> None:
    if result < 0:
        number = ctypes.get_errno()
        raise OSError(number, os.strerror(number), what)


def _mount(source: str, target: str, flags: int, options: str = "") -> None:
    name = source.encode()
    _check(
        _libc.mount(name, target.encode(), name, ctypes.c_ulong(flags), options.encode()), target
    )


def mount_memory(target: str, size: int, entries: int, again: bool = False) -> None:
    """A file system in memory, which vanishes with the sandbox. `again` only resizes it."""
    flags = _NO_SUID | _NO_DEVICES | (_REMOUNT if again else 0)
    _mount("tmpfs", target, flags, f"size={size},nr_inodes={entries}")


def mount_terminals(target: str) -> None:
    _mount("devpts", target, _NO_SUID, "newinstance,ptmxmode=666,max=64")


def unmount(target: str) -> None:
    _check(_libc.umount2(target.encode(), _DETACH), target)


def bind(source: str, target: str) -> None:
    """With whatever is mounted inside it, and just as read-only."""
    _mount(source, target, _BIND | _RECURSIVE)


def make_read_only(target: str) -> None:
    kept = os.statvfs(target).f_flag & (_NO_SUID | _NO_DEVICES | _NO_PROGRAMS)
    _mount("none", target, _REMOUNT | _BIND | _READ_ONLY | kept)


def keep_to_ourselves(folder: str) -> str:
    """Cover a mount with a read-only view of it. Returns the path on which we can still write."""
    handle = os.open(folder, os.O_RDONLY)
    bind(folder, folder)
    make_read_only(folder)
    return f"/proc/self/fd/{handle}"


def withhold_privileges() -> None:
    """Commands get no capability, no way into this process, and no namespace of their own."""
    Path("/proc/self/oom_score_adj").write_text("1000")  # Short of memory, the kernel looks here.
    if os.statvfs(_NAMESPACES).f_flag & _READ_ONLY:  # For root, bubblewrap may have covered it.
        _mount("none", "/proc/sys", _REMOUNT | _BIND | _NO_SUID | _NO_DEVICES | _NO_PROGRAMS)
    Path(_NAMESPACES).write_text("0")
    _mount("/proc/sys", "/proc/sys", _BIND)
    make_read_only("/proc/sys")
    for arguments in ((_SET_DUMPABLE, 0), (_AMBIENT, _CLEAR_ALL)):
        _check(_libc.prctl(*map(ctypes.c_ulong, (*arguments, 0, 0, 0))), "prctl")


def forget_shared_memory_on_exit() -> None:
    _check(_libc.unshare(_NEW_IPC), "unshare")


def add_address(address: str, number: int) -> None:
    """Let loopback answer at one more IPv4 address."""
    name, packed = f"lo:{number}".encode(), socket.inet_aton(address)
    with socket.socket() as any_socket:
        fcntl.ioctl(
            any_socket, _SET_ADDRESS, struct.pack("16sH2x4s16x", name, socket.AF_INET, packed)
        )


class WriteAlarm:
    """Says in which of some folders anything has been written."""

    def __init__(self) -> None:
        self._handle: int = _libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        self._is_blind = self._handle < 0
        self._names: dict[int, str] = {}

    def watch(self, folder: str, name: str) -> None:
        number = _libc.inotify_add_watch(self._handle, os.fsencode(folder), _WRITES)
        self._is_blind |= number < 0
        self._names[number] = name

    def rung(self) -> set[str] | None:
        """Their names, since it was last asked. None if in doubt, as when a folder has moved."""
        names, is_in_doubt = set(), self._is_blind
        with suppress(OSError):
            while events := os.read(self._handle, 2**16):
                place = 0
                while place < len(events):
                    number, what, _, length = _EVENT.unpack_from(events, place)
                    place += _EVENT.size + length
                    is_in_doubt |= bool(what & _OF_A_FOLDER) or number < 0
                    if what & _WRITES:
                        names.add(self._names[number])
        return None if is_in_doubt else names
