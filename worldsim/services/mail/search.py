"""Mail search: words go to the text index, and operators filter what it finds."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from worldsim import Context, Limit, text_query
from worldsim.actions.fields import Query, Unlisted
from worldsim.actions.lists import DEFAULT_LIMIT, Word
from worldsim.services.mail.access import delegable
from worldsim.services.mail.filters import (
    FILTERS,
    LABELS,
    SINCE,
    UNTIL,
    Test,
    filter_of,
    label_in,
    moment_in,
    names_drafts,
)
from worldsim.services.mail.queries import Group, Part, read_query, wanted_words
from worldsim.services.mail.reading import Form, listed, newest_first
from worldsim.services.mail.records import (
    ALL_MAIL,
    FOLDERS,
    HIDDEN,
    Copy,
    Draft,
    Message,
    own_copy,
    service,
)

Searched = type[Message] | type[Draft]

_TEXT_OPERATORS = {
    "from": ("sender", "sender_name"),
    "to": ("to", "cc"),
    "cc": ("cc",),
    "subject": ("subject",),
    "filename": ("attachments",),
}
_OPERATORS = {Message: _TEXT_OPERATORS, Draft: _TEXT_OPERATORS | {"from": ("owner", "sender_name")}}
_OR = Word("OR", None, negated=False, is_or=True)


@service.read()
@delegable
def search(
    ctx: Context,
    query: Query,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
    labels: Unlisted[tuple[str, ...]] = (),
    form: Unlisted[Form] = "messages",
) -> dict[str, Any]:
    """Search all mail but trash and spam, newest first. Every word must be found, whole.

    Also: "a phrase", prefix*, -word, a OR b, from:, to:, cc:, subject:, filename:, label:,
    in:anywhere, is:unread, is:read, is:starred, has:attachment, after:2026-03-01, before:,
    newer_than:7d, older_than:.
    """
    parts = read_query(query, [*_TEXT_OPERATORS, *FILTERS])
    parts += [Word(label, "label", False, False) for label in labels]
    words = [word for part in parts for word in _for_the_index(ctx, part)]
    tests = [_test(ctx, Message, part) for part in parts if not _for_the_index(ctx, part)]
    named = {label_in(ctx, word) for word in wanted_words(parts) if word.operator in LABELS}
    hidden = frozenset() if "anywhere" in named else HIDDEN - named

    def matches(after: str | None) -> Iterator[tuple[Message, Copy]]:
        found: Iterator[tuple[Message, Copy]]
        if words:
            messages = ctx.search(Message, text_query(words, _TEXT_OPERATORS), after=after)
            found = ((message, own_copy(ctx, message)) for message in messages)
        else:
            found = _candidates(ctx, parts, ALL_MAIL if hidden == HIDDEN else FOLDERS, after)
        kept = (pair for pair in found if pair[1].labels and hidden.isdisjoint(pair[1].labels))
        return (pair for pair in kept if all(test(*pair) for test in tests))

    return listed(ctx, matches, limit, cursor, form)


def asks_for_drafts(query: str) -> bool:
    """Whether `in:drafts`, or the like, is one of the parts that must all hold."""
    return any(map(names_drafts, read_query(query, LABELS)))


def draft_test(ctx: Context, query: str) -> Test:
    parts = read_query(query, [*_TEXT_OPERATORS, *FILTERS])
    return _group_test(ctx, Draft, Group([part for part in parts if not names_drafts(part)]))


def _candidates(
    ctx: Context, parts: list[Part], folders: tuple[str, ...], cursor: str | None
) -> Iterator[tuple[Message, Copy]]:
    """Only one label's mail, between two dates, if the query needs those."""
    needed = [part for part in parts if isinstance(part, Word) and not part.negated]
    labels = {label_in(ctx, word) for word in needed if word.operator in LABELS}
    since = max((moment_in(ctx, word) for word in needed if word.operator in SINCE), default=None)
    until = min((moment_in(ctx, word) for word in needed if word.operator in UNTIL), default=None)
    # The last is seldom the inbox, and so is likely to be the shortest list.
    label = sorted(labels - {"read", "all", "anywhere"})[-1:]
    return newest_first(ctx, label or folders, cursor, since, until)


def _for_the_index(ctx: Context, part: Part) -> list[Word]:
    """The part as words for `text_query`, or none if it takes more than that."""
    if isinstance(part, Word):
        return [] if part.operator in FILTERS else _with_address(ctx, part)
    words = [each for each in part.parts if isinstance(each, Word) and not each.negated]
    if part.negated or words != part.parts or any(word.operator in FILTERS for word in words):
        return []
    words = [word for word in words if any(map(str.isalnum, word.text))]
    return [each for word in words for each in (_OR, *_with_address(ctx, word))][1:]


def _test(ctx: Context, kind: Searched, part: Part) -> Test:
    holds = _group_test(ctx, kind, part) if isinstance(part, Group) else _word_test(ctx, kind, part)
    return (lambda message, copy: not holds(message, copy)) if part.negated else holds


def _group_test(ctx: Context, kind: Searched, group: Group) -> Test:
    tests = [_test(ctx, kind, part) for part in group.parts]
    combine = any if group.is_choice else all
    return lambda message, copy: combine(test(message, copy) for test in tests)


def _word_test(ctx: Context, kind: Searched, word: Word) -> Test:
    if word.operator in FILTERS:
        return filter_of(ctx, word)
    query = text_query(_with_address(ctx, word._replace(negated=False)), _OPERATORS[kind])
    hits = cache(lambda: {found.id for found in ctx.search(kind, query)})
    return lambda message, _: message.id in hits()


def _with_address(ctx: Context, word: Word) -> list[Word]:
    """Let `from:me`, or any other person's key, find that person's address too."""
    profile = ctx.setting.people.get(word.text.lower())
    if profile is None or word.operator not in ("from", "to", "cc"):
        return [word]
    if profile.email == ctx.persona:
        return [word._replace(text=ctx.person if word.text.lower() == "me" else ctx.persona)]
    return [word, _OR, word._replace(text=profile.email)]
