"""Which mail is in which folder under which UID, as it follows from the log."""

import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from worldsim.adapters.doors.door import Door
from worldsim.services.mail.folders import DELETED, DRAFTS, folders_of, place
from worldsim.services.mail.records import IMPORTANT, STARRED, UNREAD

SEEN, DRAFT = "\\Seen", "\\Draft"
LABELS_OF_FLAGS = {"\\Flagged": STARRED, "$Important": IMPORTANT}
_FLAGS_OF_LABELS = {label: flag for flag, label in LABELS_OF_FLAGS.items()}


@dataclass(eq=False, slots=True)
class Mail:
    id: str
    date: datetime
    labels: Sequence[str] = ()
    uids: dict[str, int] = field(default_factory=dict)  # By folder.
    kept_flags: Sequence[str] = ()
    to_expunge: Sequence[str] = ()

    def flags(self, label: str, uid: int) -> frozenset[str]:
        names = {*self.labels, *self.kept_flags}
        flags = {flag for name, flag in _FLAGS_OF_LABELS.items() if name in names}
        flags.update(each for each in self.kept_flags if each not in (*_FLAGS_OF_LABELS, UNREAD))
        if UNREAD not in names:
            flags.add(SEEN)
        if label == DRAFTS:
            flags.add(DRAFT)
        if place(label, uid) in self.to_expunge:
            flags.add(DELETED)
        return frozenset(flags)


class Ledger:
    """A folder numbers mail as it comes in, and never uses a number twice."""

    def __init__(self) -> None:
        self.lock = threading.Lock()  # A connection holds it for the whole of a command.
        self.last_event = 0
        self.folders: defaultdict[str, dict[int, Mail]] = defaultdict(dict)
        self.last_uids: Counter[str] = Counter()
        self.mail: dict[str, Mail] = {}
        self._label_sets: dict[tuple[str, ...], tuple[str, ...]] = {}  # Most mail shares a few.

    def take(self, filings: dict[str, Any]) -> None:
        """`filings` is the answer of `mail.list_filings` after `last_event`."""
        for filing in filings["items"]:
            if "labels" in filing:
                self._file(filing["message"], filing["labels"], filing["date"])
            elif mail := self.mail.get(filing["message"]):
                mail.kept_flags, mail.to_expunge = filing["flags"], filing["to_expunge"]
        self.last_event = filings["last"]

    def _file(self, id: str, labels: list[str], date: str) -> None:
        id, moment = sys.intern(id), msgspec.convert(date, datetime)
        mail = self.mail.setdefault(id, Mail(id, moment))
        mail.labels, mail.date = self._label_sets.setdefault(tuple(labels), tuple(labels)), moment
        folders = folders_of(mail.labels)
        for label in mail.uids.keys() - folders:
            del self.folders[label][mail.uids.pop(label)]
        for label in folders - mail.uids.keys():
            self.last_uids[label] += 1
            mail.uids[label] = self.last_uids[label]
            self.folders[label][mail.uids[label]] = mail


_LEDGERS: WeakKeyDictionary[Door, dict[str, Ledger]] = WeakKeyDictionary()


def ledger_of(door: Door, address: str) -> Ledger:
    """It grows with the mailbox, so all connections share one, and a new one reads only news."""
    return _LEDGERS.setdefault(door, {}).setdefault(address, Ledger())
