"""ClawMark's tasks, from the user's own checkout. This package is the format `clawmark`."""

from pathlib import Path
from typing import TYPE_CHECKING

from worldsim.errors import BadInput

if TYPE_CHECKING:
    from worldsim.running.tasks import Task
    from worldsim.scenario.plan import Plan
    from worldsim.scenario.source import Source

TASK_FILE = "task.py"


def tasks_in(path: Path) -> list[Path]:
    """Takes a task, its task.py, a domain, the folder of all domains, or the checkout."""
    if path.name == TASK_FILE and path.is_file():
        path = path.parent
    if (path / TASK_FILE).is_file() or (_is_numbered(path) and (path / "assets").is_dir()):
        return [_whole(path)]
    named = [each for each in (*path.glob("task*"), *path.glob("*/task*")) if each.is_dir()]
    if not any(map(_is_task, named)):
        return tasks_in(path / "tasks") if any(path.glob(f"tasks/*/task*/{TASK_FILE}")) else []
    # Left out, half a task would change the benchmark's mean without a word.
    found = [_whole(each) for each in named if _is_numbered(each) or _is_task(each)]
    return sorted(found, key=lambda task: (task.parent, len(task.name), task.name))


def _is_numbered(folder: Path) -> bool:
    return folder.name.startswith("task") and folder.name.removeprefix("task").isdecimal()


def _whole(folder: Path) -> Path:
    if not _is_task(folder):
        lacks = "assets" if (folder / TASK_FILE).is_file() else TASK_FILE
        raise BadInput(
            f"{folder}: a task needs both {TASK_FILE} and the folder assets, and this lacks {lacks}"
        )
    return folder


def _is_task(folder: Path) -> bool:
    return (folder / TASK_FILE).is_file() and (folder / "assets").is_dir()


def source_of(folder: Path) -> "Source":
    from worldsim.adapters.clawmark.describing import describe

    return describe(folder)


def open_task(plan: "Plan") -> "Task":
    from worldsim.adapters.clawmark.playing import LoadedTask

    return LoadedTask(plan)
