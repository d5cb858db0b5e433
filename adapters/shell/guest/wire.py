"""What the host and the sandbox's keeper say to each other. Never pickles: JSON, then bytes."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

HOME = "/home/user"
WORKSPACE = "/workspace"  # The laptop's home folder again. `find` would not enter a link.
LOGS = "/var/log/activity"
CLOCKWORK, NOW = "/run/world", "now"
GONE, DROPPED = "gone", "dropped"


class Item(NamedTuple):
    """One path of a folder. `kind` is file, folder or link; or GONE; or DROPPED, for a `reason`."""

    key: str
    kind: str
    mode: int = 0
    modified: int = 0  # Microseconds.
    link: str | None = None
    reason: str = ""


class Limits(NamedTuple):
    seconds: float | None
    output: int
    memory: int
    processes: int


class Manner(NamedTuple):
    """How one sandbox differs from another."""

    has_workspace: bool = False
    keeps_order: bool = False  # Files that one command writes get times a microsecond apart.
    keeps_scratch: bool = False  # /tmp lasts from one command to the next.


class Room(NamedTuple):
    """What the home folder can hold. /tmp has as many bytes and entries again."""

    size: int
    entries: int
    file_size: int
    path_bytes: int
    depth: int

    def is_too_long(self, key: str) -> bool:
        return len(os.fsencode(key)) > self.path_bytes or key.count("/") >= self.depth


def send(connection: Connection, header: Any, content: bytes = b"") -> None:
    connection.send_bytes(json.dumps(header).encode() + b"\n" + content)


def receive(connection: Connection) -> tuple[Any, bytes]:
    header, _, content = connection.recv_bytes().partition(b"\n")
    return json.loads(header), content


def send_items(connection: Connection, items: Iterable[tuple[Item, bytes]]) -> None:
    for item, content in items:
        send(connection, item, content)
    send(connection, None)


def receive_items(connection: Connection) -> Iterator[tuple[Item, bytes]]:
    while (message := receive(connection))[0] is not None:
        yield Item(*message[0]), message[1]
