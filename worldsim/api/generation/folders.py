"""The folder that a generation writes to. A file is there whole, or not at all."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from worldsim.api.generation.growing import Job
from worldsim.api.locking import locked
from worldsim.errors import BadInput

RECIPE = "recipe.json"
ANSWERS = "answers"

_UNFINISHED = ".unfinished"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def workplace(self, job: Job) -> Path:
        return self.path / _UNFINISHED / job.recipe.name

    def is_done(self, job: Job) -> bool:
        return (self.path / job.truth).exists() and (self.path / job.world).exists()

    def truth(self, job: Job) -> dict[str, Any]:
        path = self.path / job.truth
        try:
            truth: dict[str, Any] = json.loads(path.read_bytes())
        except ValueError:
            raise BadInput(f"{path} is damaged; delete it, and its world is made again") from None
        return truth

    def put(self, file: Path, text: str) -> None:
        draft = self.path / _UNFINISHED / file.name
        draft.parent.mkdir(exist_ok=True)
        draft.write_text(text, encoding="utf-8")
        (self.path / file).parent.mkdir(exist_ok=True)
        _put_in_place(draft, self.path / file)

    def take_in(self, job: Job) -> None:
        """A world goes before its tasks, and its truth last: that says that all is there."""
        workplace = self.workplace(job)
        made = (file.relative_to(workplace) for file in workplace.rglob("*") if file.is_file())
        for file in sorted(made, key=lambda file: (file == job.truth, file != job.world)):
            (self.path / file).parent.mkdir(exist_ok=True)
            _put_in_place(workplace / file, self.path / file)
        shutil.rmtree(workplace)


def _put_in_place(draft: Path, path: Path) -> None:
    """It is on the disk before it has its name, or a power cut could leave an empty file."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)


@contextmanager
def claimed(path: Path, recipe: dict[str, Any]) -> Iterator[Folder]:
    """A folder with nothing but a model's answers, or where this generation was interrupted."""
    if path.exists() and not path.is_dir():
        raise BadInput(f"{path} is a file, not a folder")
    is_new = not path.exists()
    path.mkdir(parents=True, exist_ok=True)
    with locked(path, f"another generation is writing to {path}"):
        shutil.rmtree(path / _UNFINISHED, ignore_errors=True)
        _check_or_note(path, recipe)
        try:
            yield Folder(path)
        finally:
            shutil.rmtree(path / _UNFINISHED, ignore_errors=True)
            if _contents(path) == [RECIPE]:
                (path / RECIPE).unlink()  # Nothing was made, so the next try is free to differ.
            if is_new and not any(path.iterdir()):
                path.rmdir()


def _contents(path: Path) -> list[str]:
    return [file.name for file in path.iterdir() if not (file.name == ANSWERS and file.is_dir())]


def _check_or_note(path: Path, recipe: dict[str, Any]) -> None:
    if (path / RECIPE).exists():
        try:
            before = dict(json.loads((path / RECIPE).read_bytes()))
        except (ValueError, TypeError):
            raise BadInput(f"{path / RECIPE} is not a generation's; choose a new folder") from None
        if differing := [key for key in recipe if before.get(key) != recipe[key]]:
            raise BadInput(
                f"{path} holds a generation that differs in its {', '.join(differing)}; "
                "choose a new folder"
            )
    elif _contents(path):
        raise BadInput(f"{path} is not empty; choose a new folder")
    else:
        Folder(path).put(Path(RECIPE), json.dumps(recipe, ensure_ascii=False, indent=1))
