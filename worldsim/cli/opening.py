"""Opening a world file for a command."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import worldsim
from worldsim.cli.output import working
from worldsim.errors import BadInput, Damaged

if TYPE_CHECKING:
    from worldsim.api.worlds import World


@contextmanager
def opened(file: Path, branch: str | None = None) -> Iterator["World"]:
    """Reads do not check hashes, so an altered byte can break any code that meets it.

    An exception only counts as worldsim's own fault if the file is intact.
    """
    with worldsim.open(file, branch) as world:
        try:
            yield world
        except (BadInput, OSError):
            raise
        except Exception:
            with working("Checking the file") as progress:
                problems = world.verify(progress=progress).problems
            if problems:
                raise Damaged(f"{file} is damaged: {problems[0]}") from None
            raise
