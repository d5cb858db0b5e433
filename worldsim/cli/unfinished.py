"""Saying that a branch has not ended, and how to go on with it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import worldsim
from worldsim.cli.output import command, say, write
from worldsim.errors import BadInput

if TYPE_CHECKING:
    from worldsim.api.worlds import World


def print_if_unfinished(file: Path, world: "World", agent: str = "AGENT") -> None:
    from worldsim.cli.wording import Wording

    if world._positions(world._log()).is_finished:
        return
    reached = Wording(world).time(world.at().now)
    write((f"Branch {world.name} stands at {reached}, and has not ended.", "yellow"))
    fork = command("fork", file, "--branch", world.name, "--at", "now", "--agent", agent)
    say(("Go on with: ", "dim"), fork)


@contextmanager
def resumable(file: Path, branch: str | None, agent: str) -> Iterator[None]:
    """After Ctrl-C, say where the run stands. It may have come before there was a branch."""
    try:
        yield
    except KeyboardInterrupt:
        with suppress(BadInput), worldsim.open(file, branch) as world, redirect_stdout(sys.stderr):
            print_if_unfinished(file, world, agent)
        raise
