"""Mail search: words go to the text index, and operators filter what it finds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from worldsim import Context, Limit, Refusal, page, text_query
from worldsim.actions.fields import Query
from worldsim.actions.lists import DEFAULT_LIMIT, Word, split_query
from worldsim.errors import unknown
from worldsim.services.mail.access import delegable
from worldsim.services.mail.labels import known_label, label_name
from worldsim.services.mail.reading import newest_first
from worldsim.services.mail.records import (
    ALL_MAIL,
    FOLDERS,
    HIDDEN,
    STARRED,
    UNREAD,
    Copy,
    Message,
    own_copy,
    present,
    service,
)

_TEXT_OPERATORS = {
    "from": ("sender", "sender_name"),
    "to": ("to", "cc"),
    "cc": ("cc",),
    "subject": ("subject",),
    "filename": ("attachments",),
}
_FILTER_OPERATORS = ("in", "label", "is", "has", "after", "before")
_STATES = {"unread": (UNREAD, True), "read": (UNREAD, False), "starred": (STARRED, True)}
_OR = Word("OR", None, negated=False, is_or=True)
_AGE = re.compile(r"(newer|older)_than:(\d{1,5})([hdwmy])\)*", re.IGNORECASE)
_HOURS = {"h": 1, "d": 24, "w": 7 * 24, "m": 30 * 24, "y": 365 * 24}
# OR already binds tightest, so `(from:a OR from:b)` means the same without its brackets.
_BRACKET_BEFORE_OPERATOR = re.compile(r"(?<!\S)\(+(?=-?\w+:)")


@dataclass
class _Filters:
    """All must hold, so a second filter of a kind narrows the first."""

    required: set[str] = field(default_factory=set)
    excluded: set[str] = field(default_factory=set)
    anywhere: bool = False
    has_attachment: set[bool] = field(default_factory=set)
    after: datetime | None = None
    before: datetime | None = None

    def add(self, ctx: Context, word: Word) -> None:
        """Raises ValueError."""
        text, wanted = label_name(word.text), not word.negated
        if "(" not in text:
            text = text.rstrip(")")
        if word.operator in ("after", "before"):
            moment = ctx.time(re.sub(r"^(\d{4})/(\d\d?)/", r"\1-\2-", text))
            if (word.operator == "after") == wanted:
                self.after = max(moment, self.after or moment)
            else:
                self.before = min(moment, self.before or moment)
        elif word.operator == "has":
            if text != "attachment":
                raise ValueError(unknown("filter", f"has:{text}", ["has:attachment"]))
            self.has_attachment.add(wanted)
        elif word.operator == "is":
            if text not in _STATES:
                raise ValueError(unknown("filter", f"is:{text}", (f"is:{s}" for s in _STATES)))
            label, present_when_true = _STATES[text]
            (self.required if present_when_true == wanted else self.excluded).add(label)
        elif text == "anywhere":
            self.anywhere = True
        elif text != "all":
            (self.required if wanted else self.excluded).add(known_label(ctx, text, "query"))

    def accepts(self, message: Message, copy: Copy) -> bool:
        return (
            bool(copy.labels)
            and self.required.issubset(copy.labels)
            and self.excluded.isdisjoint(copy.labels)
            and (self.anywhere or (HIDDEN - self.required).isdisjoint(copy.labels))
            and self.has_attachment <= {bool(message.attachments)}
            and (self.after is None or message.date >= self.after)
            and (self.before is None or message.date < self.before)
        )

    @property
    def labels_to_scan(self) -> Sequence[str]:
        return sorted(self.required)[:1] or (FOLDERS if self.anywhere else ALL_MAIL)


@service.read()
@delegable
def search(
    ctx: Context, query: Query, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """Search all mail but trash and spam, newest first. Every word must be found, whole.

    Also: "a phrase", prefix*, -word, a OR b, from:, to:, cc:, subject:, filename:, label:,
    in:anywhere, is:unread, is:read, is:starred, has:attachment, after:2026-03-01, before:,
    newer_than:7d, older_than:.
    """
    words, filters = _read_query(ctx, query)
    found: Iterator[tuple[Message, Copy]]
    if words:
        messages = ctx.search(Message, text_query(words, _TEXT_OPERATORS), after=cursor)
        found = ((message, own_copy(ctx, message)) for message in messages)
    else:
        found = newest_first(ctx, filters.labels_to_scan, cursor, filters.after, filters.before)
    return page((present(ctx, *pair) for pair in found if filters.accepts(*pair)), limit)


def _read_query(ctx: Context, query: str) -> tuple[list[Word], _Filters]:
    query = _BRACKET_BEFORE_OPERATOR.sub("", query)
    parts = list(map(_age_as_date, split_query(query, [*_TEXT_OPERATORS, *_FILTER_OPERATORS])))
    words: list[Word] = []
    filters = _Filters()
    for place, word in enumerate(parts):
        if word.operator not in _FILTER_OPERATORS:
            words += _with_address(ctx, word)
            continue
        if any(neighbour.is_or for neighbour in parts[max(place - 1, 0) : place + 2]):
            message = f"OR cannot join {word.operator}: filters; search twice"
            raise Refusal("invalid", message, "query")
        try:
            filters.add(ctx, word)
        except ValueError as error:
            raise Refusal("invalid", str(error), "query") from None
    return words, filters


def _age_as_date(word: Word) -> Word:
    age = None if word.operator else _AGE.fullmatch(word.text)
    if age is None:
        return word
    hours = int(age[2]) * _HOURS[age[3].lower()]
    operator = "after" if age[1].lower() == "newer" else "before"
    return word._replace(text=f"now - {hours}h", operator=operator)


def _with_address(ctx: Context, word: Word) -> list[Word]:
    """Let `from:me`, or any other person's key, find that person's address too."""
    profile = ctx.setting.people.get(word.text.lower().strip("()"))
    if profile is None or word.operator not in ("from", "to", "cc"):
        return [word]
    address = word._replace(text=profile.email)
    return [address] if profile.email == ctx.persona else [word, _OR, address]
