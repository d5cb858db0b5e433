"""The operators of a mail query that the text index cannot answer, such as `is:unread`."""

import re
from collections.abc import Callable
from datetime import UTC, datetime

from worldsim import Context, Refusal
from worldsim.actions.lists import Word
from worldsim.errors import shorten, unknown
from worldsim.services.mail.headers import default_message_id
from worldsim.services.mail.labels import known_label, label_name
from worldsim.services.mail.queries import Part
from worldsim.services.mail.records import (
    BUILT_IN_LABELS,
    FOLDERS,
    IMPORTANT,
    SENT,
    STARRED,
    UNREAD,
    Copy,
    Label,
    Message,
)

Test = Callable[[Message, Copy], bool]

LABELS = ("in", "label", "is")
SINCE = ("after", "newer", "newer_than")
UNTIL = ("before", "older", "older_than")
_SIZES = ("larger", "size", "smaller")
_HEADERS = ("bcc", "deliveredto", "rfc822msgid", "list")
FILTERS = (*LABELS, *SINCE, *UNTIL, *_SIZES, "has", "category", *_HEADERS)

_STATES = (UNREAD, "read", STARRED, IMPORTANT, SENT)
_DRAFTS = ("draft", "drafts")
_EMPTY = ("chat", "chats", "snoozed", "muted")  # Gmail has these, and no mail here is in them.
_CATEGORIES = ("primary", "social", "promotions", "updates", "forums", "reservations", "purchases")
_HOURS = {"h": 1, "d": 24, "w": 7 * 24, "m": 30 * 24, "y": 365 * 24}
_BYTES = {"": 1, "k": 2**10, "m": 2**20}
_HAS: dict[str, Test] = {
    "attachment": lambda message, _: bool(message.attachments),
    "userlabels": lambda _, copy: not set(copy.labels).issubset(BUILT_IN_LABELS),
    "nouserlabels": lambda _, copy: set(copy.labels).issubset(BUILT_IN_LABELS),
}


def _invalid(message: str) -> Refusal:
    return Refusal("invalid", message, "query")


def names_drafts(part: Part) -> bool:
    if not isinstance(part, Word) or part.negated:
        return False
    return part.operator in LABELS and label_name(part.text) in _DRAFTS


def label_in(ctx: Context, word: Word) -> str:
    """The label that one of `LABELS` asks for, or `read`, `all` or `anywhere`."""
    text = label_name(word.text)
    if text in _DRAFTS and word.negated:
        return text  # No search finds a draft, so there is none to leave out.
    if word.operator == "is" and text not in (*FOLDERS, *_EMPTY, *_DRAFTS):
        if text not in _STATES:
            raise _invalid(unknown("filter", f"is:{text}", (f"is:{each}" for each in _STATES)))
        return text
    if text in ("all", "anywhere"):
        return text
    try:
        return known_label(ctx, text, "query")
    except Refusal:
        # Gmail writes a hyphen for each space or slash in a label's name.
        for own in ctx.scan(Label, "owner", ctx.person):
            if re.sub("[ /]", "-", own.name) == text:
                return own.name
        if text in _EMPTY or (word.negated and word.operator == "label"):
            return text  # Programs leave out a label of theirs before they first make it.
        raise


def moment_in(ctx: Context, word: Word) -> datetime:
    text = word.text.lower()
    if word.operator in ("newer_than", "older_than"):
        age = re.fullmatch(r"([0-9]{1,5})([hdwmy])", text)
        if age is None:
            raise _invalid(f"{shorten(text)!r} is not an age, such as 12h, 7d, 2w, 1m or 1y")
        text = f"now - {int(age[1]) * _HOURS[age[2]]}h"
    elif re.fullmatch(r"[0-9]{9,10}", text):
        return datetime.fromtimestamp(int(text), UTC)
    text = re.sub(r"^(\d\d?)/(\d\d?)/(\d{4})$", r"\3/\1/\2", text)
    try:
        return ctx.time(re.sub(r"^(\d{4})/(\d\d?)/", r"\1-\2-", text))
    except ValueError as error:
        raise _invalid(str(error)) from None


def filter_of(ctx: Context, word: Word) -> Test:
    """What the word asks for, whether or not it is negated."""
    operator, text = word.operator, word.text.lower()
    if operator in LABELS:
        label = label_in(ctx, word)
        if label == "read":
            return lambda _, copy: UNREAD not in copy.labels
        return lambda _, copy: label in ("all", "anywhere", *copy.labels)
    if operator in SINCE or operator in UNTIL:
        moment = moment_in(ctx, word)
        return lambda message, _: (message.date >= moment) == (operator in SINCE)
    if operator in _SIZES:
        size = re.fullmatch(r"([0-9]{1,12})([km]?)b?", text)
        if size is None:
            raise _invalid(f"{shorten(text)!r} is not a size, such as 500k or 10M")
        bound, sign = int(size[1]) * _BYTES[size[2]], -1 if operator == "smaller" else 1
        return lambda message, _: sign * (_size(message) - bound) > 0
    if operator == "has":
        if text not in _HAS:
            raise _invalid(unknown("filter", f"has:{text}", (f"has:{each}" for each in _HAS)))
        return _HAS[text]
    if operator == "category":
        if text not in _CATEGORIES:
            raise _invalid(unknown("category", text, _CATEGORIES))
        return lambda message, _: text == "primary"  # Nothing sorts mail into the others.
    return _header_filter(ctx, word)


def _header_filter(ctx: Context, word: Word) -> Test:
    text = word.text.lower()
    if word.operator == "bcc":
        address = ctx.persona if text == "me" else text
        return lambda message, copy: (
            message.sender == copy.owner and any(address in each for each in message.bcc)
        )
    if word.operator == "deliveredto":
        return lambda message, copy: (
            copy.owner in message.recipients and (text == "me" or text in copy.owner)
        )
    if word.operator == "list":
        return lambda message, _: any(
            line.startswith("list-id:") and text in line.removeprefix("list-id:")
            for line in map(str.lower, message.headers)
        )
    wanted = f"<{word.text.strip('<>')}>"
    return lambda message, _: wanted == (message.message_id or default_message_id(message.id))


def _size(message: Message) -> int:
    words = message.subject + message.body + message.html
    return len(words.encode()) + sum(file.size for file in message.attachments)
