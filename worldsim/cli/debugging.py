"""The commands that find out why a run failed."""

from collections.abc import Callable

from worldsim.cli import why

COMMANDS: list[Callable[..., None]] = [why.why]
