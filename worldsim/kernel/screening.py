"""What SQLite itself would carry out for a file from a stranger, and is therefore refused."""

import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

from worldsim.errors import BadInput, Damaged, shorten
from worldsim.kernel import format

DEFINITIONS = "SELECT CAST(sql AS TEXT) FROM sqlite_master WHERE sql IS NOT NULL"
_JOURNAL_MAGIC = bytes.fromhex("d9d505f920a163d7")
# ANALYZE adds these, the second only in some builds of SQLite.
_STATISTICS = (
    "CREATE TABLE sqlite_stat1(tbl,idx,stat)",
    "CREATE TABLE sqlite_stat4(tbl,idx,neq,nlt,ndlt,sample)",
)


def check_definitions(path: Path, definitions: Iterable[str]) -> None:
    """A view, a trigger, an index or a computed column is SQL that a read or a write would run."""
    for definition in definitions:
        if _unspaced(definition) not in _our_definitions():
            raise Damaged(
                f"{path} is damaged: it holds `{shorten(definition, 60)}`, "
                "which worldsim did not write"
            )


@cache
def _our_definitions() -> frozenset[tuple[bytes, ...]]:
    with closing(sqlite3.connect(":memory:")) as empty:  # The text index adds tables of its own.
        empty.executescript(";".join(format.TABLES))
        ours = [definition for (definition,) in empty.execute(DEFINITIONS)]
    return frozenset(map(_unspaced, [*ours, *_STATISTICS]))


def _unspaced(definition: str) -> tuple[bytes, ...]:
    return tuple(definition.encode().split())


def check_journal(path: Path) -> None:
    """A journal that ends with this mark names another file, which SQLite would then delete."""
    journal, ending = Path(f"{os.path.realpath(path)}-journal"), b""
    with suppress(OSError), journal.open("rb") as file:
        file.seek(-len(_JOURNAL_MAGIC), os.SEEK_END)
        ending = file.read()
    if ending == _JOURNAL_MAGIC:
        raise BadInput(f"{journal} is a journal that worldsim did not write; move it away")
