"""The `eventsourcing` library on the shared workload: one mailbox aggregate, kept in SQLite.

Usage: python peer_eventsourcing.py COUNT FOLDER
"""

import argparse
import json
import statistics
import time
from pathlib import Path
from uuid import UUID

import workload
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

# The same as the floor's, so that the library does not pay for a commit per mail.
BATCH_SIZE = 5_000
REPLAYS = 3


class Mailbox(Aggregate):
    def __init__(self, owner: str) -> None:
        self.owner = owner
        self.mails: list[tuple[int, str, str, str]] = []

    @event("MailReceived")
    def receive(self, time_us: int, sender: str, subject: str, body: str) -> None:
        self.mails.append((time_us, sender, subject, body))


def open_application(path: Path) -> Application:
    """Open the file with the library's defaults: JSON, and no cache or snapshots."""
    settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": str(path)}
    return Application(env=settings)


def store(count: int, path: Path) -> tuple[UUID, float]:
    """Store an event per mail; return the mailbox's id and the seconds taken, closing included."""
    started = time.perf_counter()
    application = open_application(path)
    mailbox = Mailbox(workload.PERSONA)
    for position, mail in enumerate(workload.mails(count), start=1):
        mailbox.receive(mail.time_us, mail.sender.address, mail.subject, mail.body)
        if position % BATCH_SIZE == 0 or position == count:
            application.save(mailbox)
    application.close()
    return mailbox.id, time.perf_counter() - started


def replay(count: int, path: Path, mailbox_id: UUID) -> float:
    """Return the seconds a fresh application, once open, takes to rebuild the mailbox."""
    application = open_application(path)
    started = time.perf_counter()
    mailbox: Mailbox = application.repository.get(mailbox_id)
    seconds = time.perf_counter() - started
    application.close()

    assert mailbox.mails == [
        (mail.time_us, mail.sender.address, mail.subject, mail.body)
        for mail in workload.mails(count)
    ]
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the eventsourcing library.")
    parser.add_argument("count", type=int, help="number of mails, a multiple of 50")
    parser.add_argument("folder", type=Path, help="where to write eventsourcing.sqlite")
    arguments = parser.parse_args()

    arguments.folder.mkdir(parents=True, exist_ok=True)
    path = arguments.folder / "eventsourcing.sqlite"
    path.unlink(missing_ok=True)

    mailbox_id, store_seconds = store(arguments.count, path)
    replays = [replay(arguments.count, path, mailbox_id) for _ in range(REPLAYS)]
    figures = {
        "store_seconds": store_seconds,
        "replay_seconds": statistics.median(replays),
        "events": arguments.count,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
