"""How one field of a benchmark's row is written in a record, and back."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

_NAMELESS_DOMAIN = "people.invalid"
_LONGEST_NAME = 64


def _same(value: Any) -> Any:
    return value


@dataclass(frozen=True)
class Column:
    """Neither way has to be exact: a row's own spelling is kept until the record changes."""

    field: str
    read: Callable[[Any], Any] = _same
    show: Callable[[Any], Any] = _same


def address_of(person: str) -> str:
    """Benchmarks give a bare name where the catalogue needs an address."""
    if found := re.search(r"[^\s@<>,;:\"]+@[^\s@<>,;:\"]+", person):
        return found[0].lower()
    name = re.sub(r"\W+", ".", person).strip(".").lower()[:_LONGEST_NAME]
    return f"{name or 'nobody'}@{_NAMELESS_DOMAIN}"


def addresses_of(people: str | list[str]) -> list[str]:
    """From a list, or from one text with commas."""
    listed = re.split("[,;，；、]", people) if isinstance(people, str) else people
    return list(dict.fromkeys(address_of(person) for person in listed if person.strip()))


def person(field: str) -> Column:
    return Column(field, address_of)


def people(field: str) -> Column:
    return Column(field, addresses_of)


def day(field: str) -> Column:
    """A time that is shown as its date."""
    return Column(field, show=lambda time: time[:10])


def amount(field: str) -> Column:
    """Exact money that is shown as a number."""
    return Column(field, str, float)
