"""A mailbox's changes, numbered. It follows from the log, and is kept only to save time.

The numbers count this mailbox's changes alone, since a gap would betray someone else's.
"""

import sys
import threading
from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from worldsim.adapters.doors.door import Door
from worldsim.services.mail.records import ARCHIVE, BUILT_IN_LABELS, DRAFTS

FIRST_ID = 1  # That of a mailbox in which nothing has happened.

_IDS = {name: name.upper() for name in BUILT_IN_LABELS if name != ARCHIVE} | {DRAFTS: "DRAFT"}


class Entry(NamedTuple):
    id: int
    message: str
    thread: str
    before: list[str] | None  # Gmail's ids of its labels, or None if it was not there.
    after: list[str] | None


class Journal:
    def __init__(self) -> None:
        self.by_message: dict[str, Entry] = {}  # The newest of each.
        self.by_thread: dict[str, Entry] = {}
        self._entries: list[Entry] = []
        self._label_sets: dict[tuple[str, ...], list[str]] = {}  # Most mail shares a few.
        self._last_event = 0
        self._lock = threading.Lock()

    @property
    def newest(self) -> int:
        return FIRST_ID + len(self._entries)

    def since(self, id: int) -> list[Entry]:
        return self._entries[id - FIRST_ID :]

    def catch_up(self, list_changes: Callable[[int], dict[str, Any]]) -> None:
        with self._lock:
            found = list_changes(self._last_event)
            for change in found["items"]:
                self._add(change)
            self._last_event = found["last"]

    def _add(self, change: dict[str, Any]) -> None:
        message, thread = sys.intern(change["message"]), sys.intern(change["thread"])
        before = self.by_message[message].after if message in self.by_message else None
        labels = [id for name, id in _IDS.items() if name in change["labels"]]
        labels += map(own_label_id, sorted(change["keys"]))
        after = self._label_sets.setdefault(tuple(labels), labels) if change["labels"] else None
        if after != before:  # A label that is renamed keeps its id.
            entry = Entry(self.newest + 1, message, thread, before, after)
            self._entries.append(entry)
            self.by_message[message] = self.by_thread[thread] = entry


_journals: WeakKeyDictionary[Door, dict[str, Journal]] = WeakKeyDictionary()


def journal_of(door: Door, address: str) -> Journal:
    return _journals.setdefault(door, {}).setdefault(address, Journal())


def own_label_id(key: str) -> str:
    return f"Label_{key}"
