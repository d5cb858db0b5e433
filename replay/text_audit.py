"""The text index, checked by building it again from the log and comparing every word's place."""

from collections.abc import Iterator

from worldsim.errors import Damaged
from worldsim.kernel import branches, text_index
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import first_version, last_version
from worldsim.kernel.projection import Row
from worldsim.kernel.schema import Catalog
from worldsim.kernel.store import Store

_INTERNAL_TABLES = ("texts_data", "texts_idx")
_BATCH = 1024


def audit_text_index(store: Store) -> None:
    """Raises Damaged."""
    rebuilt, copy = Store(None), Store(None)
    try:
        for row in _indexed_rows(store):
            text_index.write(rebuilt, [row])
        rebuilt.commit()
        # SQLite checks a text index by writing a command to it, so a copy takes that.
        for table in _INTERNAL_TABLES:
            copy.write(f"DELETE FROM {table}")
            cursor = store.connection.execute(f"SELECT * FROM {table}")
            while rows := cursor.fetchmany(_BATCH):
                copy.insert(table, rows)
        copy.commit()
        copy.rows("PRAGMA writable_schema = RESET")  # Makes the index forget that it was empty.
        copy.write("INSERT INTO texts (texts) VALUES ('integrity-check')")
        is_same = _checksum(copy) == _checksum(rebuilt)
    except Damaged as damage:
        raise Damaged("the text index is malformed") from damage
    finally:
        rebuilt.close()
        copy.close()
    if not is_same:
        raise Damaged("the text index does not match the records")


def _indexed_rows(store: Store) -> Iterator[Row]:
    for branch in branches.every(store):
        catalog = store.json(branch.read_details(store).catalog, Catalog)
        low = first_version(branch.id, branch.seq + 1)
        high = last_version(branch.id, Log.of(store, branch).seq)
        if (waiting := text_index.first_unindexed(store, branch.id)) is not None:
            high = min(high, waiting - 1)
        yield from text_index.rows_between(store, catalog, low, high)


def _checksum(store: Store) -> int:
    store.write("CREATE VIRTUAL TABLE words USING fts5vocab (texts, instance)")
    with store.explained():
        return sum(map(hash, store.connection.execute("SELECT * FROM words")))
