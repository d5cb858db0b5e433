"""Writing a world's tasks, each of which has to prove itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from worldsim.adapters.shell.choosing import NoShell
from worldsim.api.validating import validate
from worldsim.errors import BadInput
from worldsim.generating.deriving import Draft
from worldsim.scenario.compile import withholding
from worldsim.scenario.source import Source

SET_ASIDE = "set-aside"


@dataclass(frozen=True)
class Task:
    draft: Draft
    world: Path
    hash: str  # Of the position that it starts from.
    pool: str

    @property
    def file(self) -> Path:
        return Path(self.pool, f"{self.world.stem}-{self.draft.name}.yaml")

    @property
    def text(self) -> str:
        history = {"world": f"../{self.world.as_posix()}", "hash": self.hash}
        name = {"name": self.file.stem}
        document = name | {"history": history} | self.draft.document | name
        return yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)

    def problems_in(self, folder: Path) -> list[str]:
        """Leaves no file behind."""
        _write(folder / self.file, self.text)
        try:
            problems = _problems_of(folder / self.file)
        except BadInput as error:
            problems = list(error.problems)
        (folder / self.file).unlink()
        return [problem.replace(f"{folder}/", "") for problem in problems]


def _problems_of(file: Path) -> list[str]:
    try:
        return validate(file, strict=True).problems
    except NoShell as lack:  # Most tasks have no use for the laptop, and can be proved without it.
        problems = validate(withholding(Source.from_file(file), "laptop"), strict=True).problems
        return [*lack.problems, *problems] if problems else []


def prove(tasks: list[Task], wanted: int, folder: Path) -> Iterator[dict[str, Any]]:
    """Writes each task, until there are enough that validate."""
    for task in tasks:
        if not wanted:
            return
        if problems := task.problems_in(folder):
            file = Path(SET_ASIDE, task.file.name)
            _write(folder / file, task.text + remark(problems))
            yield {"file": file.as_posix(), "kind": task.draft.kind, "problems": problems}
        else:
            wanted -= 1
            _write(folder / task.file, task.text)
            yield {"file": task.file.as_posix(), "kind": task.draft.kind}


def remark(problems: Sequence[str]) -> str:
    """For the end of a file, where it leaves the lines that it names in their places."""
    lines = "\n".join(["Set aside, because:", *problems]).splitlines()
    return "".join(f"# {line}\n" for line in lines)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
