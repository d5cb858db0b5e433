"""Another benchmark's task: files in that benchmark's format, whose code plays steps and checks.

A world file names the format, never an import path. Compiling a task runs none of its code.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from worldsim.actions.action import Action
from worldsim.errors import Damaged, unknown
from worldsim.scenario import model

ENTRY_POINT_GROUP = "worldsim.formats"


@dataclass(frozen=True)
class StoredTask:
    format: str
    files: dict[str, bytes]  # By their paths inside the task's folder.
    skipped: str | None = None  # Why it cannot be played.

    def write_to(self, root: Path) -> None:
        """A copy of its files, so that its code needs no checkout."""
        for name, content in self.files.items():
            path = inside(root, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def inside(root: Path, name: str) -> Path:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts:
        raise Damaged(f"the world file is damaged: {name!r} is outside its folder")
    return root / path


@dataclass(frozen=True)
class GivenVerdict:
    """A condition that the task's code decides."""

    name: str

    def __str__(self) -> str:
        return f"The task's checker {self.name}"


class Ruling(NamedTuple):
    """What a scenario's or a task's code makes of a check."""

    holds: bool | None
    detail: str
    credit: float | None = None  # The share of the weight that is earned, whether or not it holds.


def declared_actions(task: model.Task) -> list[Action]:
    """Raises ValueError."""
    if task.format not in installed_formats():
        raise ValueError(unknown("format", task.format, installed_formats()))
    adapter: Any = installed_formats()[task.format].load()
    if not hasattr(adapter, "dialect"):
        raise ValueError(f"the format {task.format} has no tools of its own")
    return list(map(adapter.dialect().action, task.tools or ()))


def zone_of(time: datetime) -> str:
    """Tasks give offsets, and no zone. These zones' signs are the other way round."""
    hours = (time.replace(tzinfo=UTC) - time) / timedelta(hours=1)
    return f"Etc/GMT{-int(hours):+}" if hours and hours.is_integer() else "UTC"


@cache
def installed_formats() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}
