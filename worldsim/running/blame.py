"""Saying where someone else's code went wrong."""

import sysconfig
import traceback
from pathlib import Path

_LIBRARY_FOLDERS = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(__file__).parents[1]),
    "<",
)
_TRACEBACK_CHARACTERS = 20_000


def place_of(error: BaseException) -> str:
    """The last frame that is in neither worldsim nor a library, or else the very last."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(_LIBRARY_FOLDERS)]
    return next((f"{frame.filename}:{frame.lineno}" for frame in reversed(own or frames)), "")


def traceback_of(error: BaseException) -> str:
    return "".join(traceback.format_exception(error))[-_TRACEBACK_CHARACTERS:]
