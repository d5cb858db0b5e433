"""What a logged-in connection knows: its mailbox, and what it was told of the selected folder."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.imap.ledger import Mail, ledger_of
from worldsim.adapters.vendors.imap.syntax import Bad, No, chosen, listed
from worldsim.kernel.events import AGENT
from worldsim.services.mail.folders import DRAFTS


@dataclass(eq=False)
class Row:
    """A message as the client knows it. It keeps its number until the client hears otherwise."""

    label: str
    number: int
    uid: int
    mail: Mail
    told: frozenset[str] = frozenset()

    @property
    def flags(self) -> frozenset[str]:
        return self.mail.flags(self.label, self.uid)

    @property
    def is_here(self) -> bool:
        return self.mail.uids.get(self.label) == self.uid

    @property
    def exists(self) -> bool:
        """In this folder or, as the same text, in another."""
        return self.is_here or bool(self.mail.labels and self.label != DRAFTS)

    def tell_flags(self) -> bytes:
        self.told = self.flags
        return b"FLAGS " + flag_list(self.told)


def flag_list(flags: Iterable[str]) -> bytes:
    return listed(flag.encode() for flag in sorted(flags))


@dataclass
class Selected:
    label: str
    is_read_only: bool
    rows: list[Row]
    last_uid: int = 0


class Session:
    def __init__(self, door: Door, address: str) -> None:
        self.door, self.address = door, address
        self.mailbox = None if address == door.plan.setting.acts_for(AGENT) else address
        self.ledger = ledger_of(door, address)
        self.selected: Selected | None = None
        self.untagged: list[bytes] = []

    def call(self, action: str, /, **args: Any) -> Any:
        return self.door.answer(action, args | {"mailbox": self.mailbox})

    def peek(self, action: str, /, **args: Any) -> Any:
        return self.door.peek(action, args | {"mailbox": self.mailbox})

    def catch_up(self) -> None:
        # A write in the run's last second closes the door, and has happened all the same.
        if not self.door.closed.is_set():
            self.ledger.take(self.peek("mail.list_filings", after=self.ledger.last_event))

    def validity(self, label: str) -> int:
        setting = self.door.plan.setting
        key = f"{setting.seed}/{setting.start.isoformat()}/{self.address}/{label}"
        return zlib.crc32(key.encode()) // 2 or 1

    @property
    def folder(self) -> Selected:
        if self.selected is None:
            raise Bad("select a folder first")
        return self.selected

    def check_writable(self) -> None:
        if self.folder.is_read_only:
            raise No("CANNOT", "the folder was opened with EXAMINE, which changes nothing")

    def rows(self, numbers: str, by_uid: bool) -> list[Row]:
        rows = self.folder.rows
        among = [row.uid for row in rows] if by_uid else range(1, len(rows) + 1)
        return [rows[index] for index in chosen(numbers, among)]

    def numbered(self, numbers: str, by_uid: bool) -> list[Row]:
        """As `rows`, but a number past the end is a mistake, as a UID that has gone is not."""
        rows = self.rows(numbers, by_uid)
        if not rows and not by_uid and "*" not in numbers:
            raise Bad(f"there is no such message; the folder has {len(self.folder.rows)}")
        return rows

    def report_departures(self) -> None:
        folder = self.folder
        gone = [row for row in folder.rows if not row.is_here]
        if gone:
            self.untagged += [b"%d EXPUNGE" % row.number for row in reversed(gone)]
            folder.rows = [row for row in folder.rows if row.is_here]
            for number, row in enumerate(folder.rows, 1):
                row.number = number

    def report_flags(self) -> None:
        """Only when asked for news: scripts would take these lines for their next FETCH's."""
        changed = (row for row in self.folder.rows if row.flags != row.told)
        self.untagged += [
            b"%d FETCH (UID %d %s)" % (row.number, row.uid, row.tell_flags()) for row in changed
        ]

    def report_arrivals(self) -> None:
        if self.admit_arrivals():
            self.untagged.append(b"%d EXISTS" % len(self.folder.rows))

    def admit_arrivals(self) -> bool:
        folder, known = self.folder, len(self.folder.rows)
        present, last_uid = self.ledger.folders[folder.label], self.ledger.last_uids[folder.label]
        for uid in range(folder.last_uid + 1, last_uid + 1):
            if mail := present.get(uid):
                flags = mail.flags(folder.label, uid)
                folder.rows.append(Row(folder.label, len(folder.rows) + 1, uid, mail, flags))
        folder.last_uid = last_uid
        return len(folder.rows) > known
