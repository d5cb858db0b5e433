"""Running one command within its limits, and ending all that it started."""

from __future__ import annotations

import fcntl
import os
import re
import resource
import select
import signal
import socket
import termios
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from worldsim.adapters.shell.guest import linux
from worldsim.adapters.shell.guest.wire import HOME, Limits

_SECONDS_BETWEEN_LOOKS = 0.02
_CANNOT_START = 126
_DISKS = (HOME, "/tmp")
_THREADS = re.compile(rb"\nThreads:\s*(\d+)")
_RESIDENT = re.compile(rb"\n(?:RssAnon|RssShmem|VmSwap):\s*(\d+)")
_OWN_SHARE = re.compile(rb"\n(?:Pss_Anon|Pss_Shmem|SwapPss):\s*(\d+)")


class Running:
    def __init__(
        self,
        command: str,
        environment: dict[str, str],
        given: bytes,
        terminal: int | None,
        limits: Limits,
    ) -> None:
        self._limits = limits
        self._disks_with_room = [disk for disk in _DISKS if not _is_full(disk)]
        self._began = time.monotonic()
        self.status = 0
        pipes = [os.pipe(), os.pipe()]
        self.outputs = {ours: bytearray() for ours, _ in pipes}
        streams = [_file_with(given), *(theirs for _, theirs in pipes)]
        self._bash = os.fork()
        if self._bash == 0:
            _become(command, environment, streams if terminal is None else [terminal] * 3, limits)
        for stream in streams if terminal is None else [*streams, terminal]:
            os.close(stream)

    def watch(self, host: int, clock: socket.socket, restamp: Callable[[], None]) -> str | None:
        """Wait until bash ends or the host speaks. Returns the limit that was reached, if any."""
        ended = os.pidfd_open(self._bash)
        watched = [ended, host, clock.fileno(), *self.outputs]
        limit, next_look = None, self._began + _SECONDS_BETWEEN_LOOKS
        while limit is None:
            ready = select.select(watched, [], [], _SECONDS_BETWEEN_LOOKS)[0]
            if ended in ready or host in ready:
                break
            if clock.fileno() in ready:
                with suppress(OSError), clock.accept()[0] as asker:
                    restamp()
                    asker.send(b"\n")
            for pipe in self.outputs.keys() & ready:
                if not self._read(pipe):
                    watched.remove(pipe)
            limit = self._output_limit()
            if limit is None and time.monotonic() >= next_look:
                limit = self._look()
                next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        os.close(ended)
        self._end()
        return limit or self._output_limit() or self._disk_limit()

    def _read(self, pipe: int) -> bool:
        piece = os.read(pipe, 2**16)
        self.outputs[pipe] += piece
        return bool(piece)

    def _look(self) -> str | None:
        limits = self._limits
        if limits.seconds is not None and time.monotonic() - self._began > limits.seconds:
            return "time"
        self._reap(os.WNOHANG)
        statuses = _of_each_process("status")
        if _total(_THREADS, statuses) > limits.processes:
            return "processes"
        # Forks share pages. Their fair shares are slow to get, so the plain sum is asked first.
        if (
            _total(_RESIDENT, statuses) * 1024 > limits.memory
            and _total(_OWN_SHARE, _of_each_process("smaps_rollup")) * 1024 > limits.memory
        ):
            return "memory"
        return self._disk_limit()

    def _output_limit(self) -> str | None:
        return "output" if max(map(len, self.outputs.values())) > self._limits.output else None

    def _disk_limit(self) -> str | None:
        return "disk" if any(map(_is_full, self._disks_with_room)) else None

    def _reap(self, flags: int) -> None:
        with suppress(ChildProcessError):
            while (child := os.waitpid(-1, flags))[0]:
                if child[0] == self._bash:
                    status = os.waitstatus_to_exitcode(child[1])
                    self.status = status if status >= 0 else 128 - status

    def _end(self) -> None:
        with suppress(ProcessLookupError):
            os.kill(-1, signal.SIGKILL)  # All of this namespace but its first process, the keeper.
        self._reap(0)
        for pipe in self.outputs:
            os.set_blocking(pipe, False)
            with suppress(BlockingIOError):
                while self._read(pipe):
                    pass
            os.close(pipe)


def _become(
    command: str, environment: dict[str, str], streams: list[int], limits: Limits
) -> NoReturn:
    try:
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        os.setsid()
        if os.isatty(0):
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
        os.chdir(HOME)
        os.nice(10)  # So that no number of busy processes keeps the keeper from looking.
        linux.forget_shared_memory_on_exit()
        # The kernel holds these between two looks.
        _set_limit(resource.RLIMIT_NPROC, 2 * limits.processes)
        _set_limit(resource.RLIMIT_DATA, 4 * limits.memory)
        _set_limit(resource.RLIMIT_CORE, 0)
        for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(ignored_by_python, signal.SIG_DFL)
        # libfaketime cannot set itself up inside bash, whose own clock would then be the real one.
        os.execve("/usr/bin/env", ["env", "bash", "-c", "--", command], environment)
    except Exception as error:
        os.write(2, f"bash cannot start: {error}\n".encode())
    finally:
        os._exit(_CANNOT_START)


def _set_limit(kind: int, wanted: int) -> None:
    with suppress(ValueError):  # The user's own limit is lower still.
        resource.setrlimit(kind, (wanted, wanted))


def _file_with(content: bytes) -> int:
    if not content:
        return os.open(os.devnull, os.O_RDONLY)
    handle = os.memfd_create("input")
    os.pwrite(handle, content, 0)
    return handle


def _is_full(disk: str) -> bool:
    found = os.statvfs(disk)
    return found.f_bavail == 0 or found.f_favail == 0


def _of_each_process(name: str) -> bytes:
    texts = []
    for process in Path("/proc").iterdir():
        if process.name.isdigit() and process.name != "1":
            with suppress(OSError):
                texts.append((process / name).read_bytes())
    return b"".join(texts)


def _total(pattern: re.Pattern[bytes], text: bytes) -> int:
    return sum(map(int, pattern.findall(text)))
