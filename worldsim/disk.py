"""Writing so that neither a crash nor a second command leaves a file half made."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from worldsim.errors import BadInput


def put_in_place(draft: Path, path: Path) -> None:
    """It is on the disk before it has its name, or a power cut could leave an empty file."""
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)


@contextmanager
def claimed_folder(folder: Path, scratch: str, work: str) -> Iterator[Path]:
    """Keep any other such `work` out of the folder. Gives an empty scratch folder inside it."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder, f"another {work} is running in {folder}"):
        shutil.rmtree(folder / scratch, ignore_errors=True)
        (folder / scratch).mkdir()
        try:
            yield folder / scratch
        finally:
            shutil.rmtree(folder / scratch, ignore_errors=True)


@contextmanager
def _locked(folder: Path, complaint: str) -> Iterator[None]:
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
