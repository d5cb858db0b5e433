"""Which rows a list gives. An empty or missing argument filters nothing out."""

from collections.abc import Callable
from typing import Any

from worldsim import Context
from worldsim.adapters.dialects.remainders import Values

# Given a request, a test of a row.
Filter = Callable[[Context, Values], Callable[[Values], bool]]


def where(argument: str, holds: Callable[[Any, Values], bool]) -> Filter:
    """`holds` is given the argument's value and a row."""

    def bind(ctx: Context, request: Values) -> Callable[[Values], bool]:
        wanted = request.get(argument)
        return lambda row: wanted in (None, "", []) or holds(wanted, row)

    return bind


def equal(argument: str, field: str | None = None) -> Filter:
    return where(argument, lambda wanted, row: row.get(field or argument) == wanted)


def equal_or_all(argument: str) -> Filter:
    return lambda ctx, request: lambda row: request[argument] in ("all", row.get(argument))


def member(argument: str, field: str) -> Filter:
    return where(argument, lambda wanted, row: wanted in (row.get(field) or ()))


def substring(argument: str, field: str | None = None) -> Filter:
    return where(argument, lambda wanted, row: wanted in text_of(row, field or argument))


def at_least(argument: str, field: str) -> Filter:
    """Compared as text, as ISO dates can be."""
    return where(argument, lambda wanted, row: text_of(row, field) >= wanted)


def at_most(argument: str, field: str) -> Filter:
    return where(argument, lambda wanted, row: text_of(row, field) <= wanted)


def all_words(argument: str, *fields: str) -> Filter:
    """Each word is somewhere in the fields, in either case."""

    def holds(query: str, row: Values) -> bool:
        text = text_of(row, *fields).lower()
        return all(word in text for word in query.lower().split())

    return where(argument, holds)


def text_of(row: Values, *fields: str) -> str:
    """The fields, and the members of those that are lists, joined by spaces."""
    values = (row.get(field) for field in fields)
    texts = (" ".join(map(str, each)) if isinstance(each, list) else each for each in values)
    return " ".join("" if text is None else str(text) for text in texts)
