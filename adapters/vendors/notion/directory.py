"""Notion names everything by a UUID. These are derived from records' ids and people's addresses."""

import re
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid5
from weakref import WeakKeyDictionary

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.notion.bodies import Json, invalid
from worldsim.errors import Refusal, shorten
from worldsim.kernel.setting import Profile

_GENERATED = re.compile(r"[0-9a-f]{20}")
_FILLER = "400080000000"  # Makes a generated id as long as a UUID, and of a valid version.
_UUID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_seeded: WeakKeyDictionary[Door, dict[str, str]] = WeakKeyDictionary()


def uuid_of(id: str) -> str:
    if _GENERATED.fullmatch(id):
        return str(UUID(f"{id[:12]}{_FILLER}{id[12:]}"))
    return str(UUID(id) if _UUID.fullmatch(id) else uuid5(NAMESPACE_URL, id))


def url_of(id: str) -> str:
    return f"https://www.notion.so/{uuid_of(id).replace('-', '')}"


def user_id(address: str) -> str:
    return uuid_of(f"mailto:{address}")


def read_uuid(text: Any) -> UUID:
    if not isinstance(text, str) or not _UUID.fullmatch(text):
        raise Refusal("invalid", f"{shorten(repr(text))} should be a valid uuid.")
    return UUID(text)


def _seeded_ids(door: Door) -> dict[str, str]:
    """Only a scenario's `records` choose their ids, so one look serves a whole run."""
    if door not in _seeded:
        ids = door.peek("wiki.list_ids", {})
        _seeded[door] = {uuid_of(id): id for id in ids if not _GENERATED.fullmatch(id)}
    return _seeded[door]


class Directory:
    """Without a door, it knows nobody, and only the ids that the wiki made itself."""

    def __init__(self, door: Door | None = None) -> None:
        people = door.plan.setting.people.values() if door else ()
        self._people = {user_id(person.email): person for person in people}
        self._door = door

    def record(self, text: Any) -> str:
        uuid = read_uuid(text)
        if uuid.hex[12:24] == _FILLER:
            return uuid.hex[:12] + uuid.hex[24:]
        seeded = _seeded_ids(self._door) if self._door else {}
        return seeded.get(str(uuid), str(uuid))

    def title(self, page: str) -> str:
        door = self._door
        if door is None or not (door.offers("wiki.get_page") or door.offers("wiki.search")):
            return "Untitled"
        return str(door.peek("wiki.get_page", {"id": page})["title"] or "Untitled")

    def person(self, text: Any) -> Profile:
        person = self._people.get(str(read_uuid(text)))
        if person is None:
            raise invalid(text, "is not the id of a user")
        return person

    def user(self, address: str) -> Json:
        person = self._people.get(user_id(address))
        return {
            "object": "user",
            "id": user_id(address),
            "type": "person",
            "name": person.name if person else address,
            "avatar_url": None,
            "person": {"email": address},
        }


NOBODY = Directory()
