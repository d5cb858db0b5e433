"""Writing one branch, or one moment's state, to a new file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from worldsim.disk import put_in_place
from worldsim.errors import BadInput
from worldsim.kernel import branches
from worldsim.kernel.branches import Branch
from worldsim.kernel.copying import Progress, copy_line
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.kernel.store import Store
from worldsim.views.events import Events
from worldsim.views.view import Layout


def export_branch(log: Log, branch: Branch, path: Path, progress: Progress | None) -> None:
    """A world file with this branch alone, and the history that it starts from. Its hash stays."""
    source = log.store
    if log.seq <= log.history:  # These events are another scenario's.
        log, branch = log.as_it_was(log.seq), branches.numbered(source, log.segments[0].branch)
    with new_file(path) as draft, closing(Store(draft, create=True)) as target:
        copy_line(log, target, branch, progress=progress)
        verdict = branches.last_verdict(source, branch)
        if verdict.get("hash") == log.hash.hex():
            branches.add_verdict(target, branches.find(target, None), verdict)


def export_state(log: Log, layout: Layout, path: Path) -> None:
    """An ordinary SQLite database: a table for each collection, and one of the events."""
    from worldsim.views.tables import Tables

    with new_file(path) as draft, closing(sqlite3.connect(draft)) as connection:
        events = Events(log, layout.frame, layout.catalog)
        tables = Tables(connection, layout.catalog, State(log), events)
        tables.fill(tables.columns)


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """The file appears whole or not at all, and never in place of another."""
    if path.exists():
        raise BadInput(f"{path} already exists; choose another name")
    try:
        with TemporaryDirectory(prefix=".worldsim-", dir=path.parent) as folder:
            draft = Path(folder, path.name)
            yield draft
            put_in_place(draft, path)
    except OSError as error:
        raise BadInput(f"{path}: {(error.strerror or 'cannot be written').lower()}") from None
