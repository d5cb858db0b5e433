"""What the log says about one failure."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

Cause = Literal[
    "stale-read",
    "never-looked",
    "saw-but-did-not-act",
    "wrong-value",
    "too-late",
    "unrecovered-fault",
    "loop",
    "forbidden-action",
    "unknown",
]


@dataclass
class Diagnosis:
    cause: Cause
    sentences: list[str]
    decisive: int | None = None
    others: list[int] = field(default_factory=list)  # The other events that show it.

    def decided_by(self, seq: int) -> "Diagnosis":
        """The event that was decisive stays among the others."""
        return Diagnosis(self.cause, self.sentences, seq, [*self.others, self.decisive or seq])

    def adding(self, sentence: str, *events: int) -> "Diagnosis":
        return Diagnosis(
            self.cause, [*self.sentences, sentence], self.decisive, [*self.others, *events]
        )


def first_of(found: Iterable[Diagnosis]) -> Diagnosis:
    """The earliest that has a cause."""
    return min(found, key=lambda each: (each.cause == "unknown", each.decisive or 0))


@dataclass(frozen=True)
class Explanation:
    check: str
    cause: Cause
    summary: str
    events: list[int]
    decisive: int | None
    fork_at: str | None  # The position just before the decisive event.

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))
