"""Keeping a second command out of a folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from worldsim.errors import BadInput


@contextmanager
def locked(folder: Path, complaint: str) -> Iterator[None]:
    """The lock ends with its process, even by `kill -9`. Windows cannot lock a folder."""
    if find_spec("fcntl") is None:
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BadInput(complaint) from None
        yield
    finally:
        os.close(handle)
