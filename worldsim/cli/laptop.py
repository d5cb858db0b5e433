"""shell."""

import sys
from typing import Annotated

from typer import Exit, Option

from worldsim import limits
from worldsim.cli.opening import opened
from worldsim.cli.options import At, Branch, Trust, WorldFile
from worldsim.errors import BadInput


def shell(
    file: WorldFile,
    at: At = None,
    command: Annotated[
        str | None, Option("--command", "-c", metavar="COMMAND", help="Run this, and leave.")
    ] = None,
    branch: Branch = None,
    trust: Trust = False,
) -> None:
    """Open the laptop as it was at any moment. Nothing that you do there is kept.

    Example: worldsim shell run.db --at 'day 2 11:30'
    """
    from worldsim.api.visiting import visit_laptop
    from worldsim.services.shell import check_command

    with opened(file, branch) as world:
        try:
            if command is None and not sys.stdin.isatty():
                command = sys.stdin.read(limits.COMMAND_BYTES + 1)
            check_command(command or "")
        except ValueError as error:
            raise BadInput(str(error)) from None
        status = visit_laptop(world, at, command, trust)
    raise Exit(status)
