"""Sorting files as `folder,modifiedTime desc` says, and pages that outlast a file's deletion."""

import base64
import re
from collections.abc import Callable, Iterable
from functools import cmp_to_key
from types import GenericAlias
from typing import Annotated

import msgspec

from worldsim import Refusal
from worldsim.actions.lists import bad_cursor
from worldsim.errors import shorten
from worldsim.kernel.projection import sort_of
from worldsim.services.drive.kinds import is_ordinary
from worldsim.services.drive.records import FOLDER, DriveFile

Place = list[int | str]
Source = Callable[[int | None], Iterable[DriveFile]]  # Those changed at or before a time, if given.
_Whole = Annotated[int, msgspec.Meta(gt=-(2**62), lt=2**62)]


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
        self, newest_first: Source, limit: int, cursor: str | None
    ) -> tuple[list[DriveFile], str | None]:
        last = None if cursor is None else self._read_cursor(cursor)
        follows_index = self._keys[0] in ("modifiedTime", "recency") and self._signs[0] < 0
        placed: list[tuple[Place, DriveFile]] = []
        for file in newest_first(int(last[0]) if last and follows_index else None):
            place = self._place(file)
            if follows_index and len(placed) > limit and place[0] != placed[-1][0][0]:
                break
            if last is None or self._compare(place, last) > 0:
                placed.append((place, file))
        key = cmp_to_key(self._compare)
        placed.sort(key=lambda it: key(it[0]))
        taken = [file for _, file in placed[:limit]]
        if len(placed) <= limit:
            return taken, None
        return taken, base64.urlsafe_b64encode(msgspec.json.encode(placed[limit - 1][0])).decode()

    def _read_cursor(self, cursor: str) -> Place:
        parts = [str if key.startswith("name") else _Whole for key in self._keys]
        try:
            decoded = base64.urlsafe_b64decode(cursor)
            return list(msgspec.json.decode(decoded, type=GenericAlias(tuple, (*parts, str))))
        except (ValueError, msgspec.DecodeError):
            raise bad_cursor() from None

    def _place(self, file: DriveFile) -> Place:
        return [*(_KEYS[key](file, self._person) for key in self._keys), file.id]

    def _compare(self, one: Place, other: Place) -> int:
        for sign, left, right in zip([*self._signs, 1], one, other, strict=True):
            if left != right:
                return -sign if [left] < [right] else sign
        return 0
