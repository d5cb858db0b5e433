"""What a parameter can stand for, besides text, a number and a row of such things."""

from dataclasses import dataclass, field
from typing import Any


class Absent(Exception):
    """What a fragment needs is not there: a person in some role, a step, a free hour."""


@dataclass(frozen=True, slots=True)
class Span:
    """A time, which may last."""

    start: int
    end: int


@dataclass(eq=False, slots=True)
class Member:
    """A person or a company of the world. Its fields are a scenario's text, and so escaped."""

    key: str
    name: str
    email: str
    phone: str
    fields: dict[str, Any] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Happening:
    """A step of the world's timeline."""

    label: str
    time: int
    step: dict[str, Any] = field(default_factory=dict)

    def reference(self) -> str:
        """The engine keeps a record for each named step, so a step is named only on demand."""
        self.step["id"] = self.label
        return self.label
