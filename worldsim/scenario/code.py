"""A scenario's own Python. Loading a scenario only parses it; running it is a separate choice."""

import ast
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any

from worldsim.errors import unknown
from worldsim.kernel.store import blob_hash


class CodeFailed(Exception):
    """A condition is at fault: its Python raised or gave no verdict, or it can never match."""


def _takes_two(parameters: ast.arguments) -> bool:
    most = len(parameters.posonlyargs) + len(parameters.args)
    return most - len(parameters.defaults) <= 2 and (most >= 2 or parameters.vararg is not None)


@dataclass(frozen=True)
class StoredFunction:
    path: str
    name: str
    source: bytes

    def __str__(self) -> str:
        return f"{self.path}:{self.name}"

    def check_syntax(self) -> None:
        """Raises ValueError."""
        try:
            tree = ast.parse(self.source, self.path)
        except SyntaxError as error:
            raise ValueError(f"{self.path}:{error.lineno}: {error.msg}") from None
        functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
        if self.name not in functions:
            raise ValueError(f"{self.path}: {unknown('function', self.name, functions)}")
        function = functions[self.name]
        if not function.decorator_list and not _takes_two(function.args):
            raise ValueError(f"{self.path}:{function.lineno}: {self.name} must take (view, events)")

    @cached_property
    def _function(self) -> Callable[..., Any]:
        module = ModuleType(f"worldsim_scenario_{blob_hash(self.source)[:12]}")
        sys.modules[module.__name__] = module  # Dataclasses look their module up here.
        exec(compile(self.source, self.path, "exec"), module.__dict__)
        function: Callable[..., Any] = getattr(module, self.name)
        return function

    def __call__(self, view: object, events: object) -> tuple[bool, str]:
        try:
            verdict = self._function(view, events)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == self.path]
            place = f" on line {lines[-1]}" if lines else ""
            raise CodeFailed(f"{self} raised {error!r}{place}") from error
        match verdict:
            case bool():
                return verdict, ""
            case (bool() as holds, detail):
                return holds, "" if detail is None else str(detail)
        raise CodeFailed(f"{self} returned {verdict!r}, not a bool or (bool, detail)")
