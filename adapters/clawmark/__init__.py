"""ClawMark's tasks, from the user's own checkout. This package is the format `clawmark`."""

from pathlib import Path
from typing import TYPE_CHECKING

from worldsim.errors import BadInput

if TYPE_CHECKING:
    from worldsim.running.tasks import Task
    from worldsim.scenario.plan import Plan
    from worldsim.scenario.source import Source

TASK_FILE = "task.py"


def tasks_in(folder: Path) -> list[Path]:
    """Takes a task, a domain, or the folder of all domains."""
    if _is_task(folder):
        return [folder]
    named = [path for path in (*folder.glob("task*"), *folder.glob("*/task*")) if path.is_dir()]
    found = list(filter(_is_task, named))
    for path in named if found else ():
        # Left out, it would change the benchmark's mean without a word.
        if path not in found and path.name.removeprefix("task").isdecimal():
            raise BadInput(f"{path}: a task needs both {TASK_FILE} and the folder assets")
    return sorted(found, key=lambda task: (task.parent, len(task.name), task.name))


def _is_task(folder: Path) -> bool:
    return (folder / TASK_FILE).is_file() and (folder / "assets").is_dir()


def source_of(folder: Path) -> "Source":
    from worldsim.adapters.clawmark.describing import describe

    return describe(folder)


def open_task(plan: "Plan") -> "Task":
    from worldsim.adapters.clawmark.playing import LoadedTask

    return LoadedTask(plan)
