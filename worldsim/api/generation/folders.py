"""The folder that a generation writes to. A file is there whole, or not at all."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from worldsim.api.generation.growing import Job
from worldsim.disk import claimed_folder, put_in_place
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
        draft.write_text(text, encoding="utf-8")
        (self.path / file).parent.mkdir(exist_ok=True)
        put_in_place(draft, self.path / file)

    def take_in(self, job: Job) -> None:
        """A world goes before its tasks, and its truth last: that says that all is there."""
        workplace = self.workplace(job)
        made = (file.relative_to(workplace) for file in workplace.rglob("*") if file.is_file())
        for file in sorted(made, key=lambda file: (file == job.truth, file != job.world)):
            (self.path / file).parent.mkdir(exist_ok=True)
            put_in_place(workplace / file, self.path / file)
        shutil.rmtree(workplace)


@contextmanager
def claimed(path: Path, recipe: dict[str, Any]) -> Iterator[Folder]:
    """A folder with nothing but a model's answers, or where this generation was interrupted."""
    is_new = not path.exists()
    with claimed_folder(path, _UNFINISHED, "generation") as scratch:
        _check_or_note(path, recipe)
        try:
            yield Folder(path)
        finally:
            if _contents(path) == [RECIPE]:
                (path / RECIPE).unlink()  # Nothing was made, so the next try is free to differ.
            if is_new and list(path.iterdir()) == [scratch]:
                shutil.rmtree(path)


def _contents(path: Path) -> list[str]:
    files = (file for file in path.iterdir() if file.name != _UNFINISHED)
    return [file.name for file in files if not (file.name == ANSWERS and file.is_dir())]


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
