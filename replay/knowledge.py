"""What the agent had been shown, and when."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from worldsim.kernel.events import DIALECT, StoredEvent

Key = tuple[str, str]  # A collection and an id.


class Sighting(NamedTuple):
    seq: int  # The agent's call.
    version: int  # The event that wrote what it was shown.
    is_whole: bool  # False if a list cut the record short, or the answer only named it.


class Knowledge:
    """Built from the agent's events, in the log's order."""

    def __init__(self, events: Iterable[StoredEvent] = ()) -> None:
        self._sightings: defaultdict[Key, list[Sighting]] = defaultdict(list)
        for event in events:
            self.add(event)

    def add(self, event: StoredEvent) -> None:
        # A dialect's reply has a shape of its own, and the event's has the usual one.
        answer = event.result if event.asked.kind.startswith(f"{DIALECT}.") else event.asked.result
        partial = set(_partly_shown(answer)) if event.shown else set()
        for collection, id, version in event.shown:
            self._sightings[collection, id].append(Sighting(event.seq, version, id not in partial))

    def records(self) -> list[Key]:
        return list(self._sightings)

    def sightings(self, key: Key, upto: int) -> list[Sighting]:
        return [each for each in self._sightings.get(key, ()) if each.seq <= upto]

    def last(self, key: Key, upto: int) -> Sighting | None:
        newest_first = reversed(self._sightings.get(key, ()))
        return next((each for each in newest_first if each.seq <= upto), None)

    def has_whole(self, key: Key, version: int, upto: int) -> bool:
        """Whether some call had shown all of that version, and not just a preview."""
        return any(each.is_whole and each.version == version for each in self.sightings(key, upto))


def items_in(result: Any) -> Iterator[dict[str, Any]]:
    """The records in an answer: the answer itself, or the items of a list."""
    if isinstance(result, dict):
        items = result.get("items")
        for item in items if isinstance(items, list) else [result]:
            if isinstance(item, dict) and isinstance(item.get("id"), str):
                yield item


def _partly_shown(result: Any) -> Iterator[str]:
    return (item["id"] for item in items_in(result) if item.get("truncated") or len(item) == 1)
