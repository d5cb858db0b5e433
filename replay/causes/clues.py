"""The values that a check asks for, as things that a text or a record can give away."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import Any

from worldsim.kernel.events import canonical
from worldsim.replay.causes.likeness import is_a_code
from worldsim.scenario.disguises import leaves
from worldsim.scenario.matchers import (
    IS,
    TEXTUAL,
    Combined,
    Comparison,
    FieldMatcher,
    Matcher,
    comparable,
    value_at,
)
from worldsim.scenario.rules import WEEKDAYS
from worldsim.scenario.scope import Scope, Unresolved
from worldsim.scenario.values import Constant

# When something was written says nothing of what it is about.
_STAMPS = ("date", "time", "created", "modified")
_IDS = ("id", "thread", "reply_to", "message")
_SHORTEST_QUOTATION = 3


class Clue:
    def __init__(self, field: FieldMatcher, comparison: Comparison, scope: Scope) -> None:
        self.path = field.path
        self._comparison = comparison
        self._scope = scope
        self._test = comparison.bind(scope)
        self.wording = f"`{field.path}` {self._test.wording}"
        self.is_id = field.path in _IDS
        # An address or a currency turns up in many records, and says little about any of them.
        self.is_distinctive = comparison.kind not in ("person", "phone") and not wants_a_code(
            comparison
        )
        self.has_a_number = any(map(str.isdigit, self._test.wording)) and not self.is_id

    def is_met_by(self, values: dict[str, Any]) -> bool:
        return self._test.holds(value_at(values, self.path, self._scope))

    def is_in(self, value: Any) -> bool:
        """Whether someone who read this record, answer or text could have had it from there."""
        if self._comparison.operator in TEXTUAL:
            return self._test.holds(list(_texts(value, as_prose=True)))
        if self._spellings:
            text = canonical(value).decode().casefold()
            return any(spelling in text for spelling in self._spellings)
        return self._test.holds(list(_texts(value, as_prose=False)))

    def is_named_in(self, texts: list[str]) -> bool:
        """Whether the texts call the wanted person by their first name."""
        profiles = map(self._scope.setting.by_address.get, self._spellings)
        names = [name for profile in profiles if profile for name in profile.name.split()[:1]]
        return any(name in text for name in names for text in texts)

    @cached_property
    def _spellings(self) -> list[str]:
        """As JSON has them. None for a time, a number or a phone, which are compared by value."""
        kind = self._comparison.kind
        try:
            operand = self._comparison.operand.resolve(self._scope)
            members = operand if isinstance(operand, list) else [operand]
            wanted = [comparable(member, kind, self._scope) for member in members if member]
        except (Unresolved, ValueError):
            return []
        texts = (each for each in wanted if isinstance(each, str) and kind != "phone")
        long_enough = (text for text in texts if len(text) >= _SHORTEST_QUOTATION)
        return [canonical(text).decode()[1:-1].casefold() for text in long_enough]


def wants_a_code(matcher: Matcher) -> bool:
    if not isinstance(matcher, Comparison) or matcher.operator != IS or matcher.kind != "text":
        return False
    return isinstance(matcher.operand, Constant) and is_a_code(str(matcher.operand.value))


def clues_of(fields: tuple[FieldMatcher, ...], scope: Scope) -> list[Clue]:
    return [Clue(field, each, scope) for field in fields for each in _wanted(field.matcher)]


def _wanted(matcher: Matcher) -> Iterator[Comparison]:
    """Ranges, negations and flags name no value that one could read somewhere."""
    if isinstance(matcher, Combined):
        for part in matcher.parts if matcher.operator != "not" else ():
            yield from _wanted(part)
    elif matcher.operator in (IS, "eq", "in", *TEXTUAL) and matcher.kind != "boolean":
        yield matcher


def _texts(value: Any, as_prose: bool) -> Iterator[str]:
    """As prose, a time is spelled as people say it, and ids, which can hold any digits, go."""
    for path, text in leaves(value):
        name = path.rpartition(".")[2]
        if name in _STAMPS or (as_prose and name in (*_IDS, "blob", "next", "series")):
            continue
        moment = _moment(text) if as_prose else None
        if moment is None:
            yield text
        else:
            yield f"{WEEKDAYS[moment.weekday()].capitalize()} {moment:%Y-%m-%d %H:%M}"


def _moment(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment if moment.tzinfo else None
