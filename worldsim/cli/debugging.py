"""The commands that find out why a run failed."""

from collections.abc import Callable

from worldsim.cli import bisecting, shrinking, viewing, why

COMMANDS: list[Callable[..., None]] = [why.why, viewing.view, bisecting.bisect, shrinking.shrink]
