"""Another benchmark's task: files in that benchmark's format, whose code plays steps and checks.

A world file names the format, never an import path. Compiling a task runs none of its code.
"""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points

ENTRY_POINT_GROUP = "worldsim.formats"


@dataclass(frozen=True)
class StoredTask:
    format: str
    files: dict[str, bytes]  # By their paths inside the task's folder.


@dataclass(frozen=True)
class GivenVerdict:
    """A condition that the task's code decides."""

    name: str

    def __str__(self) -> str:
        return f"The task's checker {self.name}"


@cache
def installed_formats() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=ENTRY_POINT_GROUP)}
