"""One world file: opening it, transactions, blobs, and SQLite's errors in plain words."""

import logging
import os
import sqlite3
import time
import weakref
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from itertools import chain, repeat
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from worldsim.errors import BadInput, Damaged
from worldsim.kernel import events, format, screening

Value = TypeVar("Value")

_BUSY_SECONDS = 30
_PAUSE_SECONDS = 0.002
_CACHE_KIB = 6_000
_CACHED_EVENTS = 256
_CHECKPOINT_PAGES = 500
_ROWS_PER_STATEMENT = 64
_CAUSES = {
    sqlite3.SQLITE_NOTADB: "is not a world file",
    sqlite3.SQLITE_READONLY: "is read-only; copy it, or export it, to add to it",
    sqlite3.SQLITE_READONLY_DIRECTORY: "is in a read-only folder; copy it elsewhere to add to it",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check its folder and permissions",
    sqlite3.SQLITE_FULL: "cannot grow, because the disk is full",
    sqlite3.SQLITE_IOERR: "cannot be read or written; check the disk",
    sqlite3.SQLITE_IOERR_SHMSIZE: "cannot grow, because the disk is full",
    sqlite3.SQLITE_BUSY: "is locked by another program; try again when it has finished",
}


def blob_hash(content: bytes) -> str:
    return sha256(content).hexdigest()


class Store:
    """A connection that only reads until something is written through it."""

    _SCRATCH = ""  # SQLite's name for a temporary file.

    def __init__(self, path: Path | None, *, create: bool = False) -> None:
        """Open the file at `path`; with None, a scratch file that vanishes when closed."""
        self.path = path
        self._writable = False
        self._behind: Future[None] | None = None
        self._recent_changes: dict[int, list[events.RawChange]] = {}
        self.first_versions: dict[int, Any] = {}  # Decoded records, by number.
        with self.explained():
            self._connection = _connect(path, create, self._SCRATCH)
        self._close = weakref.finalize(self, _close, self._connection, path)
        try:
            self._check_format(may_create=create or path is None)
        except BaseException:
            self._close.detach()
            self.connection.close()
            raise

    @property
    def connection(self) -> sqlite3.Connection:
        """The connection, once `commit_behind` has done with it."""
        if self._behind is not None:
            wait([self._behind])
            self._behind = None
        return self._connection

    def close(self) -> None:
        self.rollback()
        self._close()

    def discard(self) -> None:
        """Close the file and delete it, unless another program has it open."""
        self.rollback()
        try:
            self.connection.execute("PRAGMA busy_timeout = 0")
            self.connection.execute("PRAGMA query_only = OFF")
            self.connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            self.connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            self.close()
            return
        self._close.detach()
        self.connection.close()
        for suffix in ("", "-wal", "-shm") if self.path else ():
            Path(f"{self.path}{suffix}").unlink(missing_ok=True)

    def _check_format(self, may_create: bool) -> None:
        if may_create and self._is_empty():
            self.rows(f"PRAGMA page_size = {format.PAGE_BYTES}")
            self.begin()
            if self._is_empty():  # Another process may have got there first.
                for statement in format.TABLES:
                    self.write(statement)
                self.write(f"PRAGMA application_id = {format.APPLICATION_ID}")
                self.write(f"PRAGMA user_version = {format.FORMAT_VERSION}")
            self.commit()
        if self.value("PRAGMA application_id") != format.APPLICATION_ID:
            if self._is_empty():  # As a kill in a run's first instant leaves it.
                raise BadInput(f"{self.path} is empty; run a scenario into it")
            raise BadInput(f"{self.path} is not a world file")
        version = self.value("PRAGMA user_version")
        if version > format.FORMAT_VERSION:
            raise BadInput(
                f"{self.path} has format {version}, which is newer than this worldsim reads "
                f"(format {format.FORMAT_VERSION}); upgrade worldsim"
            )
        if self.path is not None:
            definitions = [definition for (definition,) in self.rows(screening.DEFINITIONS)]
            screening.check_definitions(self.path, definitions)

    def _is_empty(self) -> bool:
        return not self.value("SELECT count(*) FROM sqlite_master")

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from error
        except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged bytes.
            raise Damaged(f"{self.path} is damaged: its tables cannot be read") from error

    def _explain(self, error: sqlite3.DatabaseError) -> Exception:
        if isinstance(error, sqlite3.ProgrammingError):
            return BadInput(f"{self.path} is closed") if not self._close.alive else error
        if isinstance(error, sqlite3.IntegrityError):
            return BadInput(f"{self.path}: another writer has added to this branch")
        code = getattr(error, "sqlite_errorcode", 0)
        if cause := _CAUSES.get(code) or _CAUSES.get(code & 0xFF):
            return BadInput(f"{self.path} {cause}")
        return Damaged(f"{self.path} is damaged: {error}")

    def rows(self, query: str, parameters: Sequence[Any] = ()) -> list[Any]:
        try:
            return self.connection.execute(query, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from error

    def value(self, query: str, parameters: Sequence[Any] = ()) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(query, parameters)
        return rows[0][0] if rows else None

    @contextmanager
    def reading(self) -> Iterator[None]:
        """One snapshot for many queries, each of which would otherwise lock the file afresh."""
        if self.connection.in_transaction:
            yield
            return
        self.rows("BEGIN")
        try:
            yield
        finally:
            with suppress(sqlite3.Error):
                self.connection.rollback()

    def begin(self) -> None:
        if not self._writable:
            self.rows("PRAGMA query_only = OFF")
            self.rows("PRAGMA synchronous = NORMAL")
            if self.path is not None:
                self._start_write_ahead_log()
                self.rows(f"PRAGMA wal_autocheckpoint = {_CHECKPOINT_PAGES}")
            self._writable = True
        if not self.connection.in_transaction:
            self.rows("BEGIN IMMEDIATE")

    def _start_write_ahead_log(self) -> None:
        """For this lock SQLite does not wait its turn, since two could wait for each other."""
        deadline = time.monotonic() + _BUSY_SECONDS
        with self.explained():
            while True:
                try:
                    self.connection.execute("PRAGMA journal_mode = WAL").fetchall()
                    return
                except sqlite3.OperationalError as error:
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                        raise
                time.sleep(_PAUSE_SECONDS)

    def write(self, statement: str, parameters: Sequence[Any] = ()) -> None:
        self.begin()
        self.rows(statement, parameters)

    def write_many(self, statement: str, rows: Iterable[Sequence[Any]]) -> None:
        self.begin()
        try:
            self.connection.executemany(statement, rows)
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from error

    def insert(self, into: str, rows: Sequence[Sequence[Any]], shared: Sequence[Any] = ()) -> None:
        """Insert rows, each after the `shared` values. Many to a statement halves their cost."""
        if not rows:
            return
        width = len(rows[0])
        if len(rows) == 1:  # As for most single calls, which are committed one by one.
            self.write(_insert(into, len(shared), width, 1), (*shared, *rows[0]))
            return
        in_full_statements = len(rows) - len(rows) % _ROWS_PER_STATEMENT
        for part, size in (
            (rows[:in_full_statements], _ROWS_PER_STATEMENT),
            (rows[in_full_statements:], 1),
        ):
            if part:
                values = [chain.from_iterable(part)] * (size * width)
                parameters = zip(*map(repeat, shared), *values, strict=False)
                self.write_many(_insert(into, len(shared), width, size), parameters)

    def commit(self) -> None:
        try:
            self.connection.commit()
        except sqlite3.DatabaseError as error:
            raise self._explain(error) from error

    def commit_behind(self, writes: Sequence[tuple[str, Sequence[Any]]]) -> Future[None]:
        """Make some last writes and commit, on another thread, or else roll back.

        SQLite works without Python's lock, but takes it again after each statement, so this
        pays only for a few long statements.
        """
        connection = self.connection

        def finish() -> None:
            with self.explained(), connection:
                for statement, parameters in writes:
                    connection.execute(statement, parameters)

        worker = ThreadPoolExecutor(max_workers=1)
        self._behind = future = worker.submit(finish)
        worker.shutdown(wait=False)
        return future

    def _forget(self) -> None:
        """What was rolled back leaves its numbers to other events."""
        self._recent_changes.clear()
        self.first_versions.clear()

    def rollback(self) -> None:
        self._forget()
        with suppress(sqlite3.Error):
            self.connection.rollback()

    def put_blob(self, content: bytes) -> str:
        name = blob_hash(content)
        self.write("INSERT OR IGNORE INTO blobs VALUES (?, ?)", (name, content))
        return name

    def find_blob(self, name: str) -> bytes | None:
        content = self.value("SELECT CAST(content AS BLOB) FROM blobs WHERE hash = ?", (name,))
        if content is not None and blob_hash(content) != name:
            raise Damaged(f"{self.path} is damaged: blob {name[:12]} does not match its hash")
        return None if content is None else bytes(content)

    def blob(self, name: str) -> bytes:
        content = self.find_blob(name)
        if content is None:
            raise Damaged(f"{self.path} is damaged: blob {name[:12]} is missing")
        return content

    def put_json(self, value: Any) -> str:
        return self.put_blob(msgspec.json.encode(value))

    def json(self, name: str, kind: type[Value]) -> Value:
        value: Value = events.decode(msgspec.json.Decoder(kind), self.blob(name))
        return value

    def changes_of(self, event_number: int) -> list[events.RawChange]:
        """Records live in the event that wrote them, and those of one event are read together."""
        changes = self._recent_changes.get(event_number)
        if changes is None:
            if len(self._recent_changes) >= _CACHED_EVENTS:
                self._recent_changes.clear()
            body = self.value("SELECT body FROM events WHERE id = ?", (event_number,))
            changes = self._recent_changes[event_number] = events.decode_envelope(body).changes
        return changes


@cache
def _insert(into: str, shared: int, width: int, rows: int) -> str:
    first = [f"?{number + 1}" for number in range(shared)]
    row = f"({', '.join(first + ['?'] * width)})"
    # OR FAIL spares SQLite a journal for each statement: a failure rolls back the transaction.
    return f"INSERT OR FAIL INTO {into} VALUES {', '.join([row] * rows)}"


def _connect(path: Path | None, create: bool, scratch: str) -> sqlite3.Connection:
    if path is not None and path.is_dir():
        raise BadInput(f"{path} is a folder, not a world file")
    if path is not None and not create and not path.exists():
        raise BadInput(f"{path}: no such file")
    if path is not None and not path.exists() and _is_read_only(path.parent):
        raise BadInput(f"{path} cannot be made in a read-only folder")
    if path is not None:
        screening.check_journal(path)
    mode = "rwc" if create else "rw"
    address = scratch if path is None else f"{path.absolute().as_uri()}?mode={mode}"
    connection = sqlite3.connect(
        address, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA query_only = ON")
    connection.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    return connection


def _is_read_only(folder: Path) -> bool:
    return folder.is_dir() and not os.access(folder, os.W_OK)


def _close(connection: sqlite3.Connection, path: Path | None) -> None:
    """Leave one plain file, which can be copied, or read where nothing can be written."""
    try:
        connection.rollback()
        if connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            connection.execute("PRAGMA busy_timeout = 0")
            connection.execute("PRAGMA query_only = OFF")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        # With another connection still open this fails, and the last to close does it instead.
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_FULL:
            message = "warning: the disk is too full to make %s one file; keep %s-wal with it"
            logging.getLogger("worldsim").warning(message, path, path)
    connection.close()
