"""Claw-Anything's tasks, from the user's own checkout: the format `clawanything`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from worldsim import limits
from worldsim.scenario.source import read_limited

if TYPE_CHECKING:
    from worldsim.adapters.dialects.dialect import Dialect
    from worldsim.running.tasks import Task
    from worldsim.scenario.plan import Plan
    from worldsim.scenario.source import Source

FORMAT = "clawanything"
PACKAGE = "claw_anything"
_PLACES = ("task.yaml", "*/task.yaml", "*/*/task.yaml", "benchmark/*/*/task.yaml")


def tasks_in(folder: Path) -> list[Path]:
    """Takes a task, a folder of tasks such as `benchmark/gui`, `benchmark`, or the checkout."""
    for place in _PLACES:
        if tasks := sorted(path.parent for path in folder.glob(place) if _is_ours(path)):
            return tasks
    return []


def _is_ours(path: Path) -> bool:
    """Generated tasks are published without a checkout. Claw-Eval's have no such date."""
    if library_of(path.parent) is not None:
        return True
    return bool(re.search(rb"(?m)^execution_date:", read_limited(path, limits.SCENARIO_BYTES)))


def library_of(task: Path) -> Path | None:
    """The benchmark's own package, which its graders import."""
    places = (folder / "src" / PACKAGE for folder in task.resolve().parents[:3])
    return next(filter(Path.is_dir, places), None)


def source_of(folder: Path) -> "Source":
    """A task as a scenario. Its `document` can be given more keys, such as `checks`."""
    from worldsim.adapters.clawanything.describing import describe

    return describe(Path(folder))


def open_task(plan: "Plan") -> "Task":
    from worldsim.adapters.clawanything.grading import ScoredTask

    return ScoredTask(plan, PACKAGE)


def dialect() -> "Dialect":
    from worldsim.adapters.clawanything.routes import DIALECT

    return DIALECT
