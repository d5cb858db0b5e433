"""ClawMark's tasks, from the user's own checkout. This package is the format `clawmark`."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from worldsim.running.tasks import Task
    from worldsim.scenario.plan import Plan
    from worldsim.scenario.source import Source

TASK_FILE = "task.py"


def tasks_in(folder: Path) -> list[Path]:
    """Takes a task, a domain, or the folder of all domains."""
    if (folder / TASK_FILE).is_file() and (folder / "assets").is_dir():
        return [folder]
    patterns = (f"task*/{TASK_FILE}", f"*/task*/{TASK_FILE}")
    found = (file.parent for pattern in patterns for file in folder.glob(pattern))
    return sorted(found, key=lambda task: (task.parent, len(task.name), task.name))


def source_of(folder: Path) -> "Source":
    from worldsim.adapters.clawmark.describing import describe

    return describe(folder)


def open_task(plan: "Plan") -> "Task":
    from worldsim.adapters.clawmark.playing import LoadedTask

    return LoadedTask(plan)
