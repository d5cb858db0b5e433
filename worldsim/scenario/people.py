"""People who answer, as planned. Each way of answering is a `when` step with a `Responder`."""

import re
import unicodedata
from dataclasses import dataclass

from worldsim.scenario.delays import Delay
from worldsim.scenario.hours import Hours
from worldsim.scenario.patterns import EventPattern
from worldsim.scenario.values import Value

MAIL = "mail.messages"
MESSENGER = "messenger.messages"
QUESTIONS = "assistant.messages"
INVITATIONS = "calendar.events"

ANSWER_PREFIX = "answer by "  # Begins the `step` of such an event. No step's name has a space.

_LETTER = r"[^\W\u0e00-\u0eff\u2e80-\ud7ff]"  # Of a script that sets its words apart by spaces.


@dataclass(frozen=True, slots=True)
class Saying:
    """A rule, a fact or a fallback."""

    label: str  # Its progress is kept under this, as a step's is.
    title: str  # What the log calls it.
    pattern: EventPattern
    delay: Delay
    about: re.Pattern[str] | None = None
    times: int | None = None
    words: Value | None = None
    response: str | None = None
    if_busy: str | None = None


@dataclass(frozen=True, slots=True)
class Responder:
    collection: str  # The records that it answers.
    kind: str  # MAIL, MESSENGER, QUESTIONS or INVITATIONS, of which that may be a mount.
    hours: Hours
    delay: Delay
    rules: tuple[Saying, ...]
    facts: tuple[Saying, ...] = ()
    fallback: Saying | None = None
    model: str | None = None
    character: str = ""
    rounds: int | None = None  # If set, it answers statements too, and only so often.

    @property
    def repertoire(self) -> list[Saying]:
        return list(filter(None, (*self.rules, *self.facts, self.fallback)))

    def sayings(self, labels: tuple[str, ...]) -> list[Saying]:
        return [saying for saying in self.repertoire if saying.label in labels]


def folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def topic_of(phrases: list[str]) -> re.Pattern[str]:
    """Finds, in folded text, a phrase that begins a word: `cost` in `costs`, not in `accost`."""
    choices = (
        (f"(?<!{_LETTER})" if re.match(_LETTER, phrase) else "") + re.escape(phrase)
        for phrase in map(folded, phrases)
    )
    return re.compile("|".join(choices))
