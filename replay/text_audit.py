"""The text index, checked by building it again from the log and comparing every word's place."""

from collections.abc import Iterator

from worldsim.errors import Damaged
from worldsim.kernel import branches, text_index
from worldsim.kernel.events import decode_envelope
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import first_version
from worldsim.kernel.projection import Row, projection_of
from worldsim.kernel.schema import Catalog
from worldsim.kernel.store import Store

_INTERNAL_TABLES = ("texts_data", "texts_idx")
_BATCH = 1024


def audit_text_index(store: Store) -> None:
    """Raises Damaged."""
    rebuilt, copy = Store(None), Store(None)
    try:
        for texts in _texts(store):
            text_index.write(rebuilt, texts)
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


def _texts(store: Store) -> Iterator[list[Row]]:
    for branch in branches.every(store):
        catalog = store.json(branch.read_details(store).catalog, Catalog)
        searched = {name: projection_of(s) for name, s in catalog.items() if s.search}
        for event in map(decode_envelope, Log.of(store, branch).bodies(branch.seq)):
            for version, change in enumerate(event.changes, first_version(branch.id, event.seq)):
                if change.collection in searched and change.op != "delete":
                    projection = searched[change.collection]
                    record = projection.read(change.record)
                    yield projection.text_rows([version], [record])


def _checksum(store: Store) -> int:
    store.write("CREATE VIRTUAL TABLE words USING fts5vocab (texts, instance)")
    with store.explained():
        return sum(map(hash, store.connection.execute("SELECT * FROM words")))
