"""Claw-Eval's tasks, from the user's own checkout. This package is the format `claweval`."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from worldsim.adapters.dialects.dialect import Dialect
    from worldsim.running.tasks import Task
    from worldsim.scenario.plan import Plan
    from worldsim.scenario.source import Source

FORMAT = "claweval"
PACKAGE = "claw_eval"


def tasks_in(folder: Path) -> list[Path]:
    """Takes a task, the folder `tasks`, or the checkout."""
    if (folder / "src" / PACKAGE).is_dir():
        folder = folder / "tasks"
    if (folder / "task.yaml").is_file():
        return [folder] if library_of(folder).is_dir() else []
    tasks = sorted(path.parent for path in folder.glob("*/task.yaml"))
    return [task for task in tasks if library_of(task).is_dir()]


def checkout_of(task: Path) -> Path:
    return task.resolve().parent.parent


def library_of(task: Path) -> Path:
    return checkout_of(task) / "src" / PACKAGE


def source_of(folder: Path) -> "Source":
    """A task as a scenario. Its `document` can be given more keys, such as `faults`."""
    from worldsim.adapters.claweval.describing import describe

    return describe(Path(folder))


def open_task(plan: "Plan") -> "Task":
    from worldsim.adapters.claweval.snapshots import snapshot
    from worldsim.adapters.dialects.grading import GradedTask

    return GradedTask(plan, PACKAGE, snapshot)


def dialect() -> "Dialect":
    from worldsim.adapters.claweval.routes import DIALECT

    return DIALECT
