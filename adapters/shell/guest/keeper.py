"""The sandbox's first process. It keeps the folders, runs commands, and ends with the host.

No command can signal or inspect it, and when it ends the kernel clears the whole sandbox away.
"""

from __future__ import annotations

import os
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from worldsim.adapters.shell.guest import linux, wire
from worldsim.adapters.shell.guest.customize import CLOCK
from worldsim.adapters.shell.guest.folder import Folder
from worldsim.adapters.shell.guest.running import Running
from worldsim.adapters.shell.guest.wire import (
    CLOCKWORK,
    HOME,
    LOGS,
    NOW,
    WORKSPACE,
    Item,
    Limits,
    Manner,
    Room,
)

_BOUNDLESS = (2**44, 2**31)


def main() -> None:
    if os.getpid() != 1:
        sys.exit("the keeper ends every process that it can see, so it only runs in a sandbox")
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.umask(0o022)
    channel = socket.socket(fileno=int(sys.argv[1]))
    channel.set_inheritable(False)
    with suppress(EOFError, ConnectionError):
        Keeper(channel).serve()
    os._exit(0)


class Keeper:
    def __init__(self, channel: socket.socket) -> None:
        self._channel = channel
        self._host = Connection(os.dup(channel.fileno()))
        plan = wire.receive(self._host)[0]
        self._room = room = Room(*plan["room"])
        self._manner = manner = Manner(*plan["manner"])
        for folder in (HOME, LOGS, CLOCKWORK, "/tmp", "/dev/pts"):
            Path(folder).mkdir(parents=True, exist_ok=True)
        self._furnish(plan["now"])
        linux.mount_terminals("/dev/pts")
        self._shared = {path: os.open(path, os.O_PATH) for path in plan["shared"]}
        self._mount_disk(HOME)
        if manner.has_workspace:
            Path(WORKSPACE).mkdir()
            linux.bind(HOME, WORKSPACE)
        self._has_scratch = False
        self._folders = {HOME: Folder(HOME, room, manner.keeps_order)}
        for folder in (LOGS, CLOCKWORK):
            linux.mount_memory(folder, *_BOUNDLESS)
            Path(folder).chmod(0o755)
            self._folders[folder] = Folder(linux.keep_to_ourselves(folder), room)
        self._scratch = Folder("/tmp", room)
        for place in ("/", *plan["sealed"]):
            linux.make_read_only(place)
        self._clock = socket.create_server(CLOCK)
        listeners = [_listen(host, port, n) for n, (host, port) in enumerate(plan["gates"])]
        linux.withhold_privileges()
        # The host accepts on these itself, so no byte of a call passes through here.
        socket.send_fds(channel, [b"!"], [listener.detach() for listener in listeners])

    def _furnish(self, now: int) -> None:
        for item, content in wire.receive_items(self._host):
            path = Path(item.key)
            path.parent.mkdir(parents=True, exist_ok=True)
            if item.link is not None:
                path.symlink_to(item.link)
            else:
                path.write_bytes(content)
                path.chmod(item.mode)
        for folder in ("/", "/home"):
            os.utime(folder, ns=(now * 1000, now * 1000))

    def serve(self) -> None:
        while True:
            order, content = wire.receive(self._host)
            if "put" in order:
                with self._unbounded():
                    self._folders[order["put"]].put(wire.receive_items(self._host))
            elif "run" in order:
                self._run(order, content)
            # Anything else is the word to stop a command, which has ended by now.

    def _run(self, order: dict[str, Any], given: bytes) -> None:
        home, limits, now = self._folders[HOME], Limits(*order["limits"]), order["now"] or 0
        if not self._has_scratch:
            self._mount_disk("/tmp")
            Path("/tmp/.shm").mkdir()
        for folder in (home, self._scratch):
            folder.begin(now)
        self._folders[CLOCKWORK].put([(Item(NOW, "file", 0o444, now), b"")])
        terminal = self._open_terminal() if order["on_terminal"] else None
        running = Running(order["run"], order["environment"], given, terminal, limits)
        limit = running.watch(self._host.fileno(), self._clock, self._restamp)
        self._has_scratch = self._manner.keeps_scratch
        if not self._has_scratch:
            linux.unmount("/tmp")
        changed, read = ({}, []) if order["now"] is None else home.survey()
        wire.send(self._host, {"status": running.status, "limit": limit, "read": read})
        for output in running.outputs.values():
            self._host.send_bytes(output[: limits.output])
        if changed:
            with self._unbounded():
                wire.send_items(self._host, home.settle(changed))
        else:
            wire.send_items(self._host, [])
        home.forget_reads(key for key in read if key not in changed)  # The host need not wait.

    def _mount_disk(self, disk: str) -> None:
        """The host's folders that it would hide are put back on top."""
        linux.mount_memory(disk, self._room.size, self._room.entries)
        for path, handle in sorted(self._shared.items()):
            if path.startswith(f"{disk}/"):
                Path(path).mkdir(parents=True, exist_ok=True)
                linux.bind(f"/proc/self/fd/{handle}", path)

    def _open_terminal(self) -> int:
        outer, inner = os.openpty()
        socket.send_fds(self._channel, [b"!"], [outer])
        os.close(outer)
        return inner

    def _restamp(self) -> None:
        self._folders[HOME].restamp()
        self._scratch.restamp()

    @contextmanager
    def _unbounded(self) -> Iterator[None]:
        """What the log holds always fits. Commands get the room that is left."""
        linux.mount_memory(HOME, *_BOUNDLESS, again=True)
        yield
        disk = os.statvfs(HOME)
        size = max(self._room.size, (disk.f_blocks - disk.f_bfree) * disk.f_frsize)
        entries = max(self._room.entries, disk.f_files - disk.f_ffree + 1)
        linux.mount_memory(HOME, size, entries, again=True)


def _listen(address: str, port: int, number: int) -> socket.socket:
    if not address.startswith("127."):
        linux.add_address(address, number)
    return socket.create_server((address, port))
