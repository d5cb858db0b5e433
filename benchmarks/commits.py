"""One committed mail at a time, in turns with the floor. Prints one JSON object.

Usage: python commits.py FOLDER
"""

import argparse
import hashlib
import json
import sqlite3
import statistics
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import floor
import msgspec
import workload

import scenarios
import worldsim

MAILS = 10_000
TURNS = 20
CALLS_IN_A_ROW = 100


class Floor:
    """As floor.py, with a commit after each mail."""

    def __init__(self, path: Path) -> None:
        floor.simulate(MAILS, path)
        self.database = sqlite3.connect(path)
        self.database.execute("PRAGMA synchronous = NORMAL")
        self._position, self._digest = MAILS, bytes(32)

    def send(self, subject: str, body: str) -> None:
        self._position = position = self._position + 1
        event = floor.Event(position, position, "mail.sent", workload.PERSONA, "a", subject, body)
        data = msgspec.json.encode(event)
        self._digest = hashlib.sha256(self._digest + data).digest()
        row = (position, position, data, self._digest)
        self.database.execute("INSERT INTO events VALUES (?, ?, ?, ?)", row)
        self.database.execute(
            "INSERT INTO search (rowid, subject, body) VALUES (?, ?, ?)", (position, subject, body)
        )
        self.database.commit()


def seconds_each(send: Callable[[str, str], object]) -> float:
    """A mean, so that the occasional checkpoint and index merge count."""
    mails = list(workload.mails(CALLS_IN_A_ROW))
    started = time.perf_counter()
    for mail in mails:
        send(mail.subject, mail.body)
    return (time.perf_counter() - started) / len(mails)


def measure(folder: Path) -> dict[str, float]:
    bare = Floor(folder / "commits.sqlite")
    worldsim.run(scenarios.repeating(MAILS), "idle", folder / "commits.db")
    with closing(bare.database), worldsim.open(folder / "commits.db") as world:
        fork = world.fork("end - 1h")

        def send(subject: str, body: str) -> None:
            fork.call("mail.send", to=["sender0"], subject=subject, body=body)

        turns = [(seconds_each(bare.send), seconds_each(send)) for _ in range(TURNS)]
    floors, ours = zip(*turns, strict=True)
    return {"floor_ms": statistics.median(floors) * 1e3, "send_ms": statistics.median(ours) * 1e3}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a committed mail.send.")
    parser.add_argument("folder", type=Path, help="where to write the files")
    print(json.dumps(measure(parser.parse_args().folder)))


if __name__ == "__main__":
    main()
