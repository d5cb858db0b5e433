"""What a task's `task.py` defines. Reading it runs it."""

import ast
import inspect
import sys
import traceback
from collections.abc import Awaitable, Callable, Iterator
from datetime import datetime
from itertools import count, takewhile
from types import ModuleType
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from worldsim.adapters.clawmark import TASK_FILE
from worldsim.errors import BadInput, unknown
from worldsim.extras import require
from worldsim.kernel.store import blob_hash

FINAL = "final"
STAGE_RESULT = '{"notification": "...", "time": "2026-03-02T09:00:00+08:00"}'

# Checkers import these inside a `try`, so a missing one would silently cost points.
_LIBRARIES = ("docx", "openpyxl", "pptx")

Coroutine = Callable[[Any], Awaitable[Any]]


class User(BaseModel):
    email: str
    name: str | None = None


class _Mail(BaseModel):
    users: dict[str, User] = {}


class _Settings(BaseModel):
    email: _Mail = _Mail()


class Metadata(BaseModel):
    id: str = Field(min_length=1)
    name: str
    category: str
    environments: list[str]
    env_config: _Settings = _Settings()


class Checker(BaseModel):
    id: str = Field(min_length=1)
    checker: Coroutine
    weight: float = 1.0
    description: str | None = None

    @property
    def purpose(self) -> str:
        words = self.description or inspect.getdoc(self.checker) or ""
        return " ".join(words.partition("\n\n")[0].split())


class _Names(BaseModel):
    METADATA: Metadata
    PROMPT: str = Field(pattern=r"\S")
    RUBRIC: dict[str, list[Checker]]


class Definition:
    """Raises BadInput, which names the file as `where`."""

    def __init__(self, code: bytes, where: str) -> None:
        self.where = where
        try:
            self.tree = ast.parse(code, TASK_FILE)
        except SyntaxError as error:
            raise BadInput(f"{where}:{error.lineno or 1}: {error.msg}") from None
        if needed := [name for name in _LIBRARIES if name in _imports(self.tree)]:
            require("clawmark", *needed)
        defined = self._run(f"clawmark_task_{blob_hash(code)[:12]}")
        try:
            names = _Names.model_validate(defined)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            raise BadInput(*(f"{where}: {problem}" for problem in problems)) from None
        self.metadata, self.prompt, self.rubric = names.METADATA, names.PROMPT, names.RUBRIC
        numbered = takewhile(defined.__contains__, (f"stage{number}" for number in count()))
        self.stages: dict[str, Coroutine] = {name: defined[name] for name in numbered}
        if not self.stages:
            raise BadInput(f"{where}: there is no function stage0")
        for name in defined.keys() - self.stages.keys():
            if name.startswith("stage") and name.removeprefix("stage").isdecimal():
                raise BadInput(f"{where}: there is {name}, but no stage{len(self.stages)}")
        for key in self.rubric.keys() - {*self.stages, FINAL}:
            raise BadInput(f"{where}: RUBRIC: {unknown('stage', key, [*self.stages, FINAL])}")

    def time_of(self, stage: str) -> datetime:
        """A stage has to run at its time, so this is read from its text."""
        functions = (node for node in self.tree.body if getattr(node, "name", None) == stage)
        times = {
            value.value if isinstance(value, ast.Constant) else None
            for function in functions
            for node in ast.walk(function)
            if isinstance(node, ast.Return) and isinstance(node.value, ast.Dict)
            for key, value in zip(node.value.keys, node.value.values, strict=True)
            if isinstance(key, ast.Constant) and key.value == "time"
        }
        try:
            (text,) = times
            time = datetime.fromisoformat(str(text))
        except ValueError:
            time = None
        if time is None or time.tzinfo is None:
            problem = f"{stage} must return one literal time, as in {STAGE_RESULT}"
            raise BadInput(f"{self.where}: {problem}")
        return time

    def _run(self, name: str) -> dict[str, Any]:
        module = sys.modules[name] = ModuleType(name)  # Dataclasses look their module up there.
        try:
            exec(compile(self.tree, TASK_FILE, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise BadInput(f"{self.where}: loading it {blame(error)}") from error
        return vars(module)


def blame(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == TASK_FILE]
    place = f" on line {lines[-1]} of {TASK_FILE}" if lines else ""
    return f"raised {type(error).__name__}{place}: {error}".removesuffix(": ")


def _imports(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]
