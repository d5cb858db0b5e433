"""The mistakes that worldsim reports, and the wording that they share."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any, NamedTuple

_MOST_CHOICES_LISTED = 12


class BadInput(ValueError):
    """A file, name or position cannot be used. Each problem says where, and why."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class Damaged(BadInput):
    """A world file does not hold what was written to it."""


class Response(NamedTuple):
    """How another benchmark's tool words a refusal."""

    status: int
    body: Any

    @property
    def is_error(self) -> bool:
        return self.status >= 400


class Refusal(Exception):
    """An action declined a call and changed nothing.

    `code` and `field` are stable, and part of the log's hash. `message` is free to improve.
    """

    def __init__(self, code: str, message: str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code = code
        self.message = message
        self.field = field
        self.retry_after: float | None = None  # Simulated seconds, when the code is rate_limited.
        self.response: Response | None = None  # What the agent gets instead, in a dialect.

    def answer_or_raise(self) -> Any:
        """Some dialects give a refusal as an ordinary reply."""
        if self.response is None or self.response.is_error:
            raise self
        return self.response.body

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


class AgentFailed(Exception):
    """The agent ran out of time, turns or tokens, or its program died. Its run has failed."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class HarnessFault(Exception):
    """Something that the run relies on gave way, such as a model's provider. It is an error."""


def unknown(what: str, name: object, choices: Iterable[str]) -> str:
    """Say that `name` is not a known `what`, and offer the nearest valid name."""
    text = str(name)
    by_folded = {choice.casefold(): choice for choice in sorted(choices)}
    statement = f"unknown {what} {shorten(text)!r}"
    nearest = get_close_matches(text[:100].casefold(), by_folded, n=1)
    if nearest:
        return f"{statement}; did you mean {by_folded[nearest[0]]!r}?"
    if not by_folded:
        return f"{statement}; there are none"
    listed = list(by_folded.values())
    more = ", ..." if len(listed) > _MOST_CHOICES_LISTED else ""
    return f"{statement}; choose from {', '.join(listed[:_MOST_CHOICES_LISTED])}{more}"


def shorten(text: str, width: int = 80) -> str:
    """Fit text on one line of a message."""
    line = " ".join(text.split())
    return line if len(line) <= width else line[: width - 1] + "…"
