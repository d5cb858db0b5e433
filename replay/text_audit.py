"""The text index, checked by building it again from the log and comparing every word's place."""

from collections.abc import Iterator
from typing import Any

from worldsim.errors import Damaged
from worldsim.kernel import branches
from worldsim.kernel.events import decode_envelope
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import first_version
from worldsim.kernel.projection import projection_of
from worldsim.kernel.schema import Catalog
from worldsim.kernel.store import Store
from worldsim.kernel.writer import write_texts

_INTERNAL_TABLES = {"texts_data": 2, "texts_idx": 3}


def audit_text_index(store: Store) -> None:
    """Raises Damaged."""
    rebuilt, copy = Store(None), Store(None)
    try:
        write_texts(rebuilt, _texts(store))
        rebuilt.commit()
        # SQLite checks a text index by writing a command to it, so a copy takes that.
        for table, columns in _INTERNAL_TABLES.items():
            copy.write(f"DELETE FROM {table}")
            rows = store.connection.execute(f"SELECT * FROM {table}")
            copy.write_many(f"INSERT INTO {table} VALUES ({', '.join('?' * columns)})", rows)
        copy.commit()
        copy.write("INSERT INTO texts (texts) VALUES ('integrity-check')")
        is_same = _checksum(copy) == _checksum(rebuilt)
    except Damaged as damage:
        raise Damaged("the text index is malformed") from damage
    finally:
        rebuilt.close()
        copy.close()
    if not is_same:
        raise Damaged("the text index does not match the records")


def _texts(store: Store) -> Iterator[list[Any]]:
    for branch in branches.every(store):
        catalog = store.json(branch.read_details(store).catalog, Catalog)
        searched = {name: projection_of(s) for name, s in catalog.items() if s.search}
        for event in map(decode_envelope, Log.of(store, branch).bodies(branch.seq)):
            for version, change in enumerate(event.changes, first_version(branch.id, event.seq)):
                if change.collection in searched and change.op != "delete":
                    projection = searched[change.collection]
                    yield projection.text(version, projection.read(change.record, with_text=True))


def _checksum(store: Store) -> int:
    store.write("CREATE VIRTUAL TABLE words USING fts5vocab (texts, instance)")
    with store.explained():
        return sum(map(hash, store.connection.execute("SELECT * FROM words")))
