"""Copies of a whole world file, in which work leaves the original as it is."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from worldsim.kernel.store import Store


def copy_file(store: Store, path: Path) -> None:
    with store.explained(), closing(sqlite3.connect(path)) as copy:
        store.connection.backup(copy)


@contextmanager
def scratch_copy(store: Store) -> Iterator[Path]:
    """It is deleted afterwards."""
    with TemporaryDirectory(prefix="worldsim-") as folder:
        path = Path(folder, "scratch.db")
        copy_file(store, path)
        yield path
