"""The layout of a world file. docs/internals.md explains it."""

from worldsim.kernel.schema import SEARCH_COLUMNS

APPLICATION_ID = int.from_bytes(b"WSIM")
FORMAT_VERSION = 1
PAGE_BYTES = 8192

_TEXT_COLUMNS = ", ".join(f"f{number}" for number in range(SEARCH_COLUMNS))
_REFUSE = "BEGIN SELECT RAISE(FAIL, 'the log is append-only'); END"

TEXT_INDEX = f"""CREATE VIRTUAL TABLE texts USING fts5 (
    collection, {_TEXT_COLUMNS},
    content = '', columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
)"""
TABLES = (
    "CREATE TABLE blobs (hash TEXT PRIMARY KEY, content BLOB NOT NULL)",
    """CREATE TABLE branches (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        parent INTEGER REFERENCES branches,
        seq INTEGER NOT NULL,
        time INTEGER NOT NULL,
        is_run INTEGER NOT NULL,
        details TEXT NOT NULL REFERENCES blobs,
        checksum TEXT NOT NULL
    )""",
    """CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        time INTEGER NOT NULL,
        actor TEXT NOT NULL,
        kind TEXT NOT NULL,
        track INTEGER NOT NULL,
        hash BLOB NOT NULL,
        body BLOB NOT NULL
    )""",
    "CREATE INDEX events_by_track ON events (track) WHERE track > 0",
    f"CREATE TRIGGER events_are_never_updated BEFORE UPDATE ON events {_REFUSE}",
    f"CREATE TRIGGER events_are_never_deleted BEFORE DELETE ON events {_REFUSE}",
    # INSERT OR REPLACE deletes a row without firing the trigger above.
    f"""CREATE TRIGGER events_are_never_replaced BEFORE INSERT ON events
        WHEN EXISTS (SELECT 1 FROM events WHERE id = NEW.id) {_REFUSE}""",
    """CREATE TABLE versions (
        branch INTEGER NOT NULL,
        collection TEXT NOT NULL,
        key TEXT NOT NULL,
        version INTEGER NOT NULL,
        born INTEGER NOT NULL,
        PRIMARY KEY (branch, collection, key, version)
    ) WITHOUT ROWID""",
    """CREATE TABLE entries (
        branch INTEGER NOT NULL,
        term INTEGER NOT NULL,
        block INTEGER NOT NULL,
        sort INTEGER NOT NULL,
        born INTEGER NOT NULL,
        key TEXT NOT NULL,
        since INTEGER NOT NULL,
        until INTEGER,
        PRIMARY KEY (branch, term, block, sort, born)
    ) WITHOUT ROWID""",
    "CREATE INDEX closed_entries ON entries (branch, term, block, until) WHERE until IS NOT NULL",
    TEXT_INDEX,
    # Merging the index's segments less eagerly costs a search little, and saves each write much.
    "INSERT INTO texts (texts, rank) VALUES ('automerge', 16)",
    """CREATE TABLE unindexed (
        branch INTEGER PRIMARY KEY REFERENCES branches,
        version INTEGER NOT NULL
    )""",
    "CREATE TABLE asides (event INTEGER PRIMARY KEY, content TEXT NOT NULL REFERENCES blobs)",
    """CREATE TABLE verdicts (
        id INTEGER PRIMARY KEY,
        branch INTEGER NOT NULL REFERENCES branches,
        content TEXT NOT NULL REFERENCES blobs
    )""",
)
