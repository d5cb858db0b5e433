"""What the laptop needs of a shell, whichever it is."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from worldsim import limits
from worldsim.adapters.shell.guest.wire import Item, Room
from worldsim.adapters.shell.nested import NestedDoor

SECONDS_BETWEEN_LOOKS = 0.05
_KILLED = 137


class Ended(NamedTuple):
    status: int
    stdout: bytes
    stderr: bytes
    limit: str | None
    changed: list[tuple[Item, bytes]]
    read: list[str]

    def within_limits(self, door: NestedDoor) -> "Ended":
        """With the door's limit too. A command that met one has failed, whatever bash said."""
        limit = door.limit or self.limit
        return self if limit is None else self._replace(limit=limit, status=_KILLED)


class Disk(Protocol):
    def put(self, root: str, items: Iterable[tuple[Item, bytes]]) -> None:
        """Change the home folder or the logs. A folder comes before its files, and goes after."""


class Machine(Disk, Protocol):
    def run(self, command: str, seconds: float, now: int, door: NestedDoor) -> Ended:
        """The command is ended early once the door has a `limit`."""

    def close(self) -> None: ...


def room() -> Room:
    return Room(
        limits.DISK_BYTES,
        limits.DISK_ENTRIES,
        limits.FILE_BYTES,
        limits.PATH_BYTES,
        limits.FOLDER_DEPTH,
    )
