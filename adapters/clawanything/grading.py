"""Scoring by the task's own grader, if the task is in a checkout."""

from pathlib import Path

from worldsim import limits
from worldsim.adapters.clawanything import PACKAGE, library_of
from worldsim.adapters.dialects.grading import STORED_IN, GradedTask, grader_files
from worldsim.adapters.dialects.specification import GRADER_FILE, TASK_FILE
from worldsim.running.task_calls import Calls
from worldsim.scenario.source import read_limited
from worldsim.scenario.tasks import Ruling

_JUDGES_LOGGER = "llm_logger.py"
_NO_GRADER = f"Scoring needs the task's {GRADER_FILE}, and src/{PACKAGE} of a checkout around it."


def stored_files(folder: Path) -> dict[str, bytes]:
    library = library_of(folder)
    if library is None or not (folder / GRADER_FILE).is_file():
        return {f"{STORED_IN}/{TASK_FILE}": read_limited(folder / TASK_FILE, limits.FILE_BYTES)}
    files = grader_files(folder.resolve(), library)
    for path in library.glob(_JUDGES_LOGGER):
        files[f"{STORED_IN}/src/{PACKAGE}/{path.name}"] = read_limited(path, limits.FILE_BYTES)
    return files


class ScoredTask(GradedTask):
    def judge(self, name: str, calls: Calls) -> Ruling:
        if self._task.skipped or any(path.endswith(GRADER_FILE) for path in self._task.files):
            return super().judge(name, calls)
        return Ruling(None, _NO_GRADER)
