"""Finding messages by their words, sender, channel and day."""

import operator
from collections.abc import Callable
from datetime import date, timedelta
from typing import Annotated, Any

from pydantic import Field

from worldsim import Context, Limit, Refusal, text_query
from worldsim.actions.fields import Query, Unlisted
from worldsim.actions.lists import DEFAULT_LIMIT, Word, bad_cursor, split_query
from worldsim.errors import shorten
from worldsim.services.chat.people import handles
from worldsim.services.chat.reading import message_page
from worldsim.services.chat.records import Channel, Message, service

Test = Callable[[Message], bool]

_DAYS = {"before": operator.lt, "after": operator.gt, "on": operator.eq}
_OPERATORS = ("in", "from", "with", "has", "is", "to", "during", "hasmy", *_DAYS)


def _person(ctx: Context, text: str) -> str | None:
    wanted = text.removeprefix("@").lower()
    if wanted == "me":
        return ctx.person
    people = handles(ctx).items()
    return next((address for address, handle in people if wanted in (address, handle)), None)


def _day(ctx: Context, text: str) -> date:
    days_ago = {"today": 0, "yesterday": 1}.get(text.lower())
    if days_ago is not None:
        return ctx.now.date() - timedelta(days=days_ago)
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Refusal("invalid", f"{shorten(text)!r} is not like 2026-03-02", "query") from None


def _channels(ctx: Context, word: Word) -> set[str]:
    person, channels = _person(ctx, word.text), ctx.everything(Channel)
    if word.operator == "with":
        private = (each for each in channels if each.kind in ("direct", "group"))
        return {each.id for each in private if person in each.members}
    if word.text.startswith("@") and person:
        direct = (each for each in channels if each.kind == "direct")
        return {each.id for each in direct if set(each.members) == {person, ctx.person}}
    return {each.id for each in channels if word.text.removeprefix("#") in (each.id, each.name)}


def _test(ctx: Context, word: Word) -> Test:
    if word.operator in ("in", "with"):
        ids = _channels(ctx, word)
        return lambda message: message.channel in ids
    if word.operator == "from":
        sender = _person(ctx, word.text)
        return lambda message: message.sender == sender
    if word.operator in _DAYS:
        compare, day = _DAYS[word.operator], _day(ctx, word.text)
        return lambda message: compare(message.date.date(), day)
    if word.operator == "has" and word.text.startswith(":"):
        emoji = word.text.strip(":")
        return lambda message: any(each["emoji"] == emoji for each in message.reactions)
    flags: dict[str, Test] = {
        "has:pin": lambda message: message.pinned is not None,
        "has:reaction": lambda message: bool(message.reactions),
        "has:file": lambda message: bool(message.attachments),
        "has:link": lambda message: "://" in message.text,
        "is:thread": lambda each: bool(each.thread or any(ctx.scan(Message, "thread", each.id))),
        "is:dm": lambda message: not message.place.startswith("#"),
        "to:me": lambda each: not each.place.startswith("#") and each.sender != ctx.person,
    }
    flag = f"{word.operator}:{word.text}"
    if flag not in flags:
        raise Refusal("invalid", f"{shorten(flag)} is not supported", "query")
    return flags[flag]


@service.read()
def search(
    ctx: Context,
    query: Query,
    oldest_first: bool = False,
    skip: Unlisted[Annotated[int, Field(ge=0)]] = 0,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Find messages by their words, newest first.

    Narrow it with in:#channel, in:@handle, from:@handle, before:, after: or on: a day, has:pin,
    has:reaction or is:thread.
    """
    words = split_query(query, _OPERATORS)
    found = list(ctx.search(Message, text_query(word for word in words if not word.operator)))
    alternatives: dict[str, list[Test]] = {}
    for word in filter(operator.attrgetter("operator"), words):
        test = _test(ctx, word)
        if word.operator in ("in", "from") and not word.negated:
            alternatives.setdefault(word.operator, []).append(test)
        else:
            found = [message for message in found if test(message) != word.negated]
    for tests in alternatives.values():
        found = [message for message in found if any(test(message) for test in tests)]
    found = [message for message in found if not message.deleted]
    found.sort(key=lambda message: message.stamp, reverse=not oldest_first)
    if cursor is not None:
        ids = [message.id for message in found]
        if cursor not in ids:
            raise bad_cursor()
        skip = ids.index(cursor) + 1
    return message_page(ctx, found[skip:], limit) | {"total": len(found)}
