"""An agent with the files that make it up: what a resume compares, and what travels to a node."""

import ast
import inspect
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from worldsim import limits
from worldsim.adapters.agents import (
    Agent,
    Player,
    expanded,
    find_script,
    is_scripted,
    kind_of,
    load_agent,
    public_name,
)
from worldsim.adapters.doors.command_line import CommandLine
from worldsim.errors import BadInput
from worldsim.kernel.events import canonical
from worldsim.kernel.store import blob_hash
from worldsim.running.scripted import play_script
from worldsim.scenario.compile_script import load_script
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source, read_limited


@dataclass(frozen=True)
class Bundle:
    name: str  # What is shown and stored.
    given: str = field(repr=False)  # AGENT, without the folder of its file. It can hold a key.
    folder: Path | None = None  # Where `files` are; None once they have to travel.
    files: dict[str, bytes] = field(default_factory=dict)
    script: Source | None = None

    @property
    def kind(self) -> str:
        return kind_of(self.name)

    @property
    def is_scripted(self) -> bool:
        return is_scripted(self.name)

    def fingerprints(self) -> dict[str, str]:
        contents = dict(self.files)
        if self.script is not None:
            contents |= self.script.files
            contents[self.name.partition(":")[2]] = canonical(self.script.document)
        if self.kind == "command":  # Its name leaves out the arguments.
            contents["its command"] = os.fsencode(self.given)
        return {name: blob_hash(content) for name, content in contents.items()}

    def check_unchanged(self) -> None:
        """Each trial loads the agent anew, so an edit would mix two agents' results."""
        for name, content in self.files.items():
            if self.folder and read_limited(self.folder / name, limits.FILE_BYTES) != content:
                raise BadInput(f"{self.folder / name} has changed while the evaluation runs")

    def unpacked(self, folder: Path) -> "Bundle":
        """Write the files to `folder`, and work there."""
        folder.mkdir()
        for name, content in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            (folder / name).chmod(0o700)
        os.chdir(folder)
        return replace(self, folder=folder)

    def load(self, plan: Plan, timeout: float | None = None) -> Player:
        if self.script is not None:
            return Player(self.name, partial(play_script, load_script(self.script, plan.names)))
        if self.kind == "python" and self.folder is not None:
            target = self.name.partition(":")[2]
            return load_agent(f"python:{self.folder / target}", plan, timeout)
        return load_agent(self.given, plan, timeout)


def bundle(agent: Agent, include: Iterable[Path]) -> Bundle:
    name = agent if isinstance(agent, str) else _name_of(agent)
    kind, _, target = name.partition(":")
    folder, paths = Path.cwd(), list(include)
    if kind == "script" and target:
        name, script = f"script:{Path(target).name}", Source.from_file(find_script(target))
        return Bundle(name, name, folder, dict(_read(paths, folder)), script)
    if kind == "python" and ":" in target:
        file, _, function = target.rpartition(":")
        path = expanded(file).resolve()
        if not path.is_file():
            raise BadInput(f"{file}: no such Python file")
        name, folder = f"python:{path.name}:{function}", path.parent
        paths += _with_neighbours(path)
    elif kind == "command":
        programs = map(Path, CommandLine(target).programs)
        paths += [program for program in programs if _is_own_program(program, folder)]
    return Bundle(public_name(name), name, folder, dict(_read(paths, folder)))


def _is_own_program(word: Path, folder: Path) -> bool:
    with suppress(OSError):
        is_small = word.is_file() and word.stat().st_size <= limits.FILE_BYTES
        return is_small and word.resolve().is_relative_to(folder)
    return False


def _name_of(function: object) -> str:
    if inspect.isfunction(function) or inspect.isclass(function):
        with suppress(TypeError, OSError):
            file = Path(inspect.getfile(inspect.unwrap(function)))
            if file.is_file() and function.__qualname__.isidentifier():
                return f"python:{file}:{function.__name__}"
    raise BadInput(
        "each trial loads the agent in a new process, so it must be a function or a class "
        "at the top level of a file, or a name such as python:FILE:NAME"
    )


def _read(paths: list[Path], folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in paths:
        place = Path(os.path.abspath(path))  # noqa: PTH100 (a link counts where it stands)
        if not place.is_relative_to(folder):
            raise BadInput(f"{path}: an agent's files must be inside {folder}")
        inside = (file for file in place.rglob("*") if "__pycache__" not in file.parts)
        for file in sorted(filter(Path.is_file, inside)) if place.is_dir() else [place]:
            yield file.relative_to(folder).as_posix(), read_limited(file, limits.FILE_BYTES)


def _with_neighbours(path: Path) -> list[Path]:
    """The file, and the modules and packages beside it that it imports, directly or not."""
    found = [path]
    for file in found:
        for name in _imported_by(file):
            modules = [path.parent / f"{name}.py", *sorted((path.parent / name).rglob("*.py"))]
            found += [module for module in modules if module.is_file() and module not in found]
    return found


def _imported_by(file: Path) -> Iterator[str]:
    try:
        tree = ast.parse(read_limited(file, limits.FILE_BYTES))
    except SyntaxError:
        return  # Loading the agent will say where.
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    yield from sorted({name.partition(".")[0] for name in names} - {"worldsim"})
