"""What every list and search action shares: pages, and the words of a query."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from worldsim.errors import Refusal
from worldsim.kernel.text import Term, TextQuery

DEFAULT_LIMIT = 20

_WORD = re.compile(r'(-?)(?:([a-zA-Z]+):(?=\S))?(?:["“]([^"”]*)["”]?|(\S+))')


def page(items: Iterable[Any], limit: int) -> dict[str, Any]:
    """The first `limit` items as `{items, next}`. The cursor `next` is the last one's id."""
    taken = list(islice(items, limit + 1))
    if len(taken) <= limit:
        return {"items": taken, "next": None}
    last = taken[limit - 1]
    return {"items": taken[:limit], "next": last["id"] if isinstance(last, dict) else last.id}


def bad_cursor() -> Refusal:
    return Refusal("invalid", "pass the `next` of the page before, unchanged", "cursor")


class Word(NamedTuple):
    """One part of a query, such as `lunch`, `"next week"` or `-from:dana`."""

    text: str
    operator: str | None
    negated: bool
    is_or: bool


def split_query(query: str, operators: Iterable[str] = ()) -> list[Word]:
    """A prefix that is not one of `operators`, as in `Re:lunch`, is ordinary text."""
    known = set(operators)
    words = []
    for match in _WORD.finditer(query):
        sign, operator, phrase, bare = match.groups()
        text = bare if phrase is None else phrase
        if operator and operator.lower() not in known:
            operator, text = None, f"{operator} {text}"
        if match[0] != "AND":
            words.append(Word(text, operator and operator.lower(), bool(sign), match[0] == "OR"))
    return words


def text_query(
    words: str | Iterable[Word], fields: Mapping[str, tuple[str, ...]] | None = None
) -> TextQuery:
    """All words must be found, except around `OR` and after `-`.

    `fields` says which fields an operator, such as `subject:`, looks in.
    """
    fields = fields or {}
    wanted: list[list[Term]] = []
    unwanted: list[Term] = []
    follows_or = False
    words = split_query(words, fields) if isinstance(words, str) else list(words)
    for word in words:
        term = Term(word.text, fields[word.operator] if word.operator else ())
        if word.is_or or not any(character.isalnum() for character in word.text):
            pass
        elif word.negated:
            unwanted.append(term)
        elif follows_or and wanted:
            wanted[-1].append(term)
        else:
            wanted.append([term])
        follows_or = word.is_or
    if words and not wanted and not unwanted:
        wanted.append([Term("")])  # Punctuation alone finds nothing, rather than everything.
    return TextQuery(wanted, unwanted)


def prefix_query(words: str) -> TextQuery:
    """As `text_query`, and a word also finds those that begin with it."""
    exact = text_query(words)
    prefixes = [[term._replace(words=f"{term.words}*") for term in group] for group in exact.wanted]
    return exact._replace(wanted=prefixes)
