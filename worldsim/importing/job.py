"""What every reader is given, and how it says that a part of a file cannot be used."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from worldsim import limits
from worldsim.actions.collection import Collection
from worldsim.actions.context import Context
from worldsim.errors import Refusal, shorten
from worldsim.importing.options import Import
from worldsim.kernel.setting import parse_address
from worldsim.kernel.times import load_zone
from worldsim.scenario.yaml_reader import Location

Fields = dict[str, Any]

UNREADABLE = "unreadable"
SKIPPABLE = ("later", "cancelled", "tasks", UNREADABLE)
_MOST_FAULTS = 10


class Place(NamedTuple):
    file: str
    number: int = 0  # The line on which a record begins, or its place in a JSON list.
    is_line: bool = True

    def __str__(self) -> str:
        if not self.number:
            return self.file
        return f"{self.file}{':' if self.is_line else ', record '}{self.number}"


class Unusable(Exception):
    """The file cannot be read any further."""

    def __init__(self, place: Place | str, message: str) -> None:
        super().__init__(f"{place}: {message}")


@dataclass(slots=True)
class Row:
    place: Place
    fields: Fields
    collection: str | None = None  # Another of the same service, as `drafts` is for a mailbox.
    # What ties it to other rows, as a mail to its thread. A table's rows have none.
    links: list[str] = field(default_factory=list)
    entry: Location = ()  # Of `records`.


@dataclass
class Job:
    """One entry of `records`, being read."""

    options: Import
    collection: Collection
    context: Context  # Of a world that is still empty.
    faults: list[str] = field(default_factory=list)
    _unwanted: dict[str, list[str]] = field(default_factory=dict)

    @cached_property
    def owner(self) -> str:
        return self.context.setting.address(self.options.owner or self.context.persona)

    @cached_property
    def aliases(self) -> frozenset[str]:
        return frozenset(map(parse_address, self.options.aliases or ()))

    @cached_property
    def zone(self) -> ZoneInfo:
        return load_zone(self.options.timezone or self.context.setting.timezone)

    def address(self, address: str) -> str:
        return self.owner if address in self.aliases else address

    def addresses(self, addresses: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.address, addresses)))

    def meaning(self, name: str, word: str) -> Any:
        """What `values` says that a word stands for in a field, or else the word."""
        return self.options.values.get(name, {}).get(word, word)

    def text(self, name: str, content: bytes) -> str:
        """With each line ending in a line feed alone."""
        encoding = self.options.encoding or "UTF-8"
        advice = "save it as UTF-8, or give its `encoding`, such as cp1252 or utf-16"
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            raise Unusable(Place(name, line), f"this is not {encoding}; {advice}") from None
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise Unusable(Place(name, line), f"a zero byte is not {encoding} text; {advice}")
        return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")

    def is_skipped(self, place: Place) -> bool:
        return place.number in self.options.skip

    @contextmanager
    def record(self, place: Place) -> Iterator[None]:
        """A ValueError inside is a fault of this record, and the reading goes on after it."""
        try:
            yield
        except (ValueError, OverflowError, Refusal) as error:
            if UNREADABLE not in self.options.skip:
                self.faults.append(f"{place}: {error}")
        if len(self.faults) >= _MOST_FAULTS:
            raise Unusable(place.file, f"stopped after {_MOST_FAULTS} problems")

    def leave_out(self, word: str, place: Place, what: str) -> None:
        """A record that a world has no place for, which only the scenario can decide to skip."""
        if word not in self.options.skip:
            self._unwanted.setdefault(word, []).append(f"{place}: {what}")

    def report_left_out(self) -> None:
        for word, found in self._unwanted.items():
            more = f" (and {len(found) - 1:,} more)" if len(found) > 1 else ""
            self.faults.append(f"{found[0]}{more}; to leave out all such, write skip: {word}")

    def row(self, place: Place, fields: Fields) -> Row:
        """With the entry's defaults, if the collection takes it. Raises ValueError."""
        fields = self.options.with_ | fields
        for location, message in self.collection.seeder.arguments.problems(fields, self.context):
            name = str(location[0])
            missing = f"it has no {name}; `with` can give one to every row that lacks it"
            raise ValueError(f"{name}: {message}" if name in fields else missing)
        return Row(place, fields)


def check_count(name: str, count: int) -> None:
    if count > limits.IMPORTED_ROWS:
        raise Unusable(name, f"this has more than the limit of {limits.IMPORTED_ROWS:,} records")


def check_owner_appears(job: Job, name: str, commonest: str | None, what: str) -> None:
    """An export in which its owner never appears was made under another address."""
    # After a fault, the owner may be in just the records that could not be read.
    if commonest is not None and job.options.aliases is None and not job.faults:
        raise Unusable(
            name,
            f"no {what} here names {job.owner}. If {shorten(commonest)} is the same person, write "
            f"aliases: [{shorten(commonest)}]; to keep all addresses as they are, aliases: []",
        )
