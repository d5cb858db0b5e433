"""Sorting files as `folder,modifiedTime desc` says, and pages that outlast a file's deletion."""

import base64
import re
from collections.abc import Callable, Iterable
from functools import cmp_to_key

import msgspec

from worldsim import Refusal
from worldsim.actions.lists import bad_cursor
from worldsim.errors import shorten
from worldsim.kernel.projection import sort_of
from worldsim.services.drive.kinds import is_ordinary
from worldsim.services.drive.records import FOLDER, DriveFile

Place = list[int | str]


def stored_bytes(file: DriveFile) -> int:
    return file.content.size if file.content and is_ordinary(file.type) else 0


def _natural(name: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name.casefold())


_KEYS: dict[str, Callable[[DriveFile, str], int | str]] = {
    "createdTime": lambda file, person: sort_of(file.created),
    "folder": lambda file, person: int(file.type != FOLDER),
    "modifiedTime": lambda file, person: sort_of(file.modified),
    "name": lambda file, person: file.name.casefold(),
    "name_natural": lambda file, person: _natural(file.name),
    "quotaBytesUsed": lambda file, person: stored_bytes(file),
    "recency": lambda file, person: sort_of(file.modified),
    "starred": lambda file, person: int(person not in file.starred_by),
}


class Order:
    def __init__(self, text: str, person: str) -> None:
        self._person = person
        self._keys: list[str] = []
        self._signs: list[int] = []
        for part in text.split(","):
            match = re.fullmatch(r"\s*(\w+)(?:\s+(asc|desc))?\s*", part)
            if match is None or match[1] not in _KEYS:
                message = f"worldsim sorts by {', '.join(_KEYS)}, not by {shorten(part)!r}"
                raise Refusal("invalid", message, "order_by")
            self._keys.append(match[1])
            self._signs.append(-1 if match[2] == "desc" else 1)

    def page(
        self, files: Iterable[DriveFile], limit: int, cursor: str | None
    ) -> tuple[list[DriveFile], str | None]:
        key = cmp_to_key(self._compare)
        placed = sorted(((self._place(file), file) for file in files), key=lambda it: key(it[0]))
        if cursor is not None:
            try:
                last = msgspec.json.decode(base64.urlsafe_b64decode(cursor), type=Place)
                placed = [each for each in placed if self._compare(each[0], last) > 0]
            except (ValueError, TypeError, msgspec.DecodeError):
                raise bad_cursor() from None
        taken = [file for _, file in placed[:limit]]
        if len(placed) <= limit:
            return taken, None
        return taken, base64.urlsafe_b64encode(msgspec.json.encode(placed[limit - 1][0])).decode()

    def _place(self, file: DriveFile) -> Place:
        return [*(_KEYS[key](file, self._person) for key in self._keys), file.id]

    def _compare(self, one: Place, other: Place) -> int:
        for sign, left, right in zip([*self._signs, 1], one, other, strict=True):
            if left != right:
                return -sign if [left] < [right] else sign
        return 0
