"""A conversation's parts, in no provider's format."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

import msgspec

from worldsim.actions.calls import as_json
from worldsim.adapters.images import Image, without_image
from worldsim.errors import Refusal, shorten

Tool = dict[str, Any]  # `name`, `description` and `parameters`


@dataclass(frozen=True)
class Call:
    id: str
    name: str
    arguments: str  # As the model wrote them, so perhaps not JSON.

    def parse(self) -> dict[str, Any]:
        """Raises Refusal."""
        try:
            return as_json(msgspec.json.decode(self.arguments, type=dict[str, Any]))
        except (msgspec.DecodeError, RecursionError) as error:
            written = shorten(self.arguments, 200)
            message = f"the arguments must be one JSON object ({error}); you wrote: {written}"
            raise Refusal("malformed", message) from None

    # A provider rejects a whole conversation for one malformed call in it, even its own.

    @property
    def valid_name(self) -> str:
        return re.sub(r"[^A-Za-z0-9_-]", "_", self.name)[:64] or "unnamed"

    @property
    def valid_arguments(self) -> str:
        try:
            self.parse()
        except Refusal:
            return "{}"
        return self.arguments


@dataclass(frozen=True)
class Answer:
    """What one call gave."""

    text: str
    is_error: bool = False
    image: Image | None = None

    @classmethod
    def of(cls, result: Any) -> "Answer":
        result, image = without_image(result)
        return cls(compact(result), image=image)

    @classmethod
    def refused(cls, **error: Any) -> "Answer":
        stated = {key: value for key, value in error.items() if value is not None}
        return cls(compact({"error": stated}), is_error=True)


@dataclass(frozen=True)
class Prompt:
    """A user's message. `said` repeats the persona's words in it, which outlive the rest."""

    text: str
    time: str = ""
    said: tuple[str, ...] = ()
    images: tuple[Image, ...] = ()


@dataclass(frozen=True)
class Reply:
    """An assistant's message, with the answers to its calls, from which it is never parted."""

    text: str
    calls: list[Call]
    answers: list[Answer] = field(default_factory=list)
    author: str | None = None
    # Thinking, signatures and ids, which only the model that wrote them gets back.
    private: dict[str, Any] = field(default_factory=dict)

    def private_to(self, reader: str | None) -> dict[str, Any]:
        return self.private if reader == self.author else {}


Message = Prompt | Reply


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
