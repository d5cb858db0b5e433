"""The floor: the least that an engine built from these parts has to do for each mail.

One SimPy timeout, one msgspec encoding, one link of a SHA-256 chain, one SQLite row and one entry
in a text index. There is no validation, no mailbox and no way to look at the past.

Usage: python floor.py COUNT FOLDER
"""

import argparse
import hashlib
import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import msgspec
import simpy
import workload

BATCH_SIZE = 5_000

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    time INTEGER NOT NULL,
    data BLOB NOT NULL,
    hash BLOB NOT NULL
);
CREATE VIRTUAL TABLE search USING fts5(subject, body, content = '');
"""


class Event(msgspec.Struct):
    position: int
    time: int
    type: str
    sender: str
    to: str
    subject: str
    body: str


def deliver(
    clock: simpy.Environment, database: sqlite3.Connection, count: int
) -> Iterator[simpy.Event]:
    """The one SimPy process: wait for each mail, then encode, hash and store it."""
    encoder = msgspec.json.Encoder()
    digest = bytes(32)
    events: list[tuple[int, int, bytes, bytes]] = []
    texts: list[tuple[int, str, str]] = []

    for position, (time_us, sender, subject, body) in enumerate(workload.mails(count), start=1):
        yield clock.timeout(time_us - clock.now)
        event = Event(
            position, time_us, "mail.received", sender.address, workload.PERSONA, subject, body
        )
        data = encoder.encode(event)
        digest = hashlib.sha256(digest + data).digest()
        events.append((position, time_us, data, digest))
        texts.append((position, subject, body))

        if len(events) == BATCH_SIZE or position == count:
            database.executemany("INSERT INTO events VALUES (?, ?, ?, ?)", events)
            database.executemany(
                "INSERT INTO search (rowid, subject, body) VALUES (?, ?, ?)", texts
            )
            database.commit()
            events.clear()
            texts.clear()


def simulate(count: int, path: Path) -> float:
    """Return the seconds from opening the file to having closed it."""
    started = time.perf_counter()
    # Closing moves the write-ahead log into the file, which is part of the cost of storing.
    with closing(sqlite3.connect(path)) as database:
        database.executescript(SCHEMA)
        clock = simpy.Environment(initial_time=workload.START_US)
        clock.process(deliver(clock, database, count))
        clock.run()
    return time.perf_counter() - started


def check(count: int, path: Path) -> None:
    """Make sure that every mail was stored and that the index answers."""
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT count(*) FROM events").fetchone() == (count,)
        hits = database.execute("SELECT rowid FROM search(?)", [workload.needle(count)])
        assert len(hits.fetchall()) == 1


def peak_mb() -> float:
    """Return this process's peak resident memory, in millions of bytes (Linux only)."""
    # Not getrusage: its figure starts at the size of the process that launched this one.
    status = Path("/proc/self/status").read_text()
    kibibytes = int(status.partition("VmHWM:")[2].split()[0])
    return kibibytes * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the bare loop.")
    parser.add_argument("count", type=int, help="number of mails, a multiple of 50")
    parser.add_argument("folder", type=Path, help="where to write floor.sqlite")
    arguments = parser.parse_args()

    arguments.folder.mkdir(parents=True, exist_ok=True)
    path = arguments.folder / "floor.sqlite"
    path.unlink(missing_ok=True)

    figures = {
        "seconds": simulate(arguments.count, path),
        "events": arguments.count,
        "peak_mb": peak_mb(),
        "file_mb": path.stat().st_size / 1e6,
    }
    check(arguments.count, path)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
