"""Matchers compare typed facts: a time as an instant, a person as an address."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from functools import cache
from typing import Any, NamedTuple

from worldsim.errors import shorten
from worldsim.kernel.schema import Kind
from worldsim.scenario.scope import Scope, Unresolved
from worldsim.scenario.values import Constant, ListOf, Reference, Template, Value

IS = "is"  # A plain value: equal, or a member of a list.
ORDERINGS = {"gte": operator.ge, "lte": operator.le, "gt": operator.gt, "lt": operator.lt}
TEXTUAL = ("contains", "matches")
COMBINATIONS = ("not", "any", "all")
OPERATORS = ("eq", "in", *TEXTUAL, *ORDERINGS, *COMBINATIONS)

_WORDING = {
    IS: "",
    "eq": "exactly ",
    "in": "one of ",
    "contains": "containing ",
    "matches": "matching ",
    "gte": "at least ",
    "lte": "at most ",
    "gt": "over ",
    "lt": "under ",
}
_TIME_WORDING = {"gte": "from ", "lte": "up to ", "gt": "after ", "lt": "before "}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

Spellings = Callable[[str, Scope], list[str]]


class Test(NamedTuple):
    """A matcher with its references resolved."""

    holds: Callable[[Any], bool]
    wording: str


@dataclass(frozen=True, slots=True)
class Comparison:
    operator: str
    operand: Value
    kind: Kind
    spellings: Spellings | None = None  # The ways to write a value, of which any may match.

    def bind(self, scope: Scope) -> Test:
        test, spellings = self._bind_as_written(scope), self.spellings
        if spellings is None:
            return test
        known = cache(lambda text: any(map(test.holds, spellings(text, scope))))
        return Test(lambda v: known(v) if isinstance(v, str) else test.holds(v), test.wording)

    def _bind_as_written(self, scope: Scope) -> Test:
        try:
            operand = self.operand.resolve(scope)
        except Unresolved as reason:
            return Test(lambda value: False, f"unknown ({reason})")
        words = (_WORDING | _TIME_WORDING if self.kind == "time" else _WORDING)[self.operator]
        if self.operator in TEXTUAL:
            return Test(self._text_test(operand, scope), words + show(operand, "text", scope))
        return Test(self._value_test(operand, scope), words + show(operand, self.kind, scope))

    def expression(self, fill: Callable[[Value], Any]) -> str:
        """The operand as a regular expression, in which what a reference brings is plain text."""

        def filled(hole: Value) -> str:
            return f"(?:{re.escape(_joined(fill(hole)))})"

        operand = self.operand
        if isinstance(operand, Constant):
            return _normal(operand.value)
        if isinstance(operand, Template):
            pieces = (filled(hole) + tail for hole, tail in operand.holes)
            return _normal(operand.head + "".join(pieces))
        return filled(operand)

    def _text_test(self, operand: Any, scope: Scope) -> Callable[[Any], bool]:
        if self.operator == "matches":
            pattern = self.expression(lambda hole: hole.resolve(scope))
            return lambda value: any(re.search(pattern, _normal(v)) for v in _members(value))
        part = _joined(operand)
        if self.kind == "person" and part in scope.setting.people:
            part = scope.setting.address(part)
        part = _folded(part)
        return lambda value: any(part in _folded(v) for v in _members(value))

    def _value_test(self, operand: Any, scope: Scope) -> Callable[[Any], bool]:
        def typed(value: Any) -> list[Any]:
            return [_lenient(member, self.kind, scope) for member in _members(value)]

        wanted = typed(operand)
        if self.operator in ORDERINGS:
            compare = ORDERINGS[self.operator]
            return lambda value: any(_ordered(compare, v, w) for v in typed(value) for w in wanted)
        if operand is None:
            return _is_empty
        if self.operator == "in" and isinstance(operand, list) and None in operand:
            return lambda value: _is_empty(value) or any(v in wanted for v in typed(value))
        if self.operator == "in" or (self.operator == IS and not isinstance(operand, list)):
            return lambda value: any(member in wanted for member in typed(value))
        return lambda value: _same_members(typed(value), wanted)


@dataclass(frozen=True, slots=True)
class Combined:
    operator: str
    parts: tuple["Matcher", ...]

    def bind(self, scope: Scope) -> Test:
        tests = [part.bind(scope) for part in self.parts]
        wordings = [
            f"({test.wording})" if _has_several_parts(part) else test.wording
            for part, test in zip(self.parts, tests, strict=True)
        ]
        if self.operator == "not":
            return Test(lambda value: not tests[0].holds(value), f"not {wordings[0]}")
        combine, word = (any, " or ") if self.operator == "any" else (all, " and ")
        return Test(lambda value: combine(test.holds(value) for test in tests), word.join(wordings))


Matcher = Comparison | Combined


def _has_several_parts(matcher: Matcher) -> bool:
    return isinstance(matcher, Combined) and len(matcher.parts) > 1


def references_in(part: Matcher | Value) -> Iterator[Reference]:
    if isinstance(part, Reference):
        yield part
    elif isinstance(part, Comparison):
        yield from references_in(part.operand)
    elif isinstance(part, Template):
        for hole, _ in part.holes:
            yield from references_in(hole)
    elif isinstance(part, Combined | ListOf):
        for inner in part.parts if isinstance(part, Combined) else part.items:
            yield from references_in(inner)


class FieldMatcher(NamedTuple):
    path: str
    kind: Kind
    matcher: Matcher


def value_at(values: Any, path: str, scope: Scope) -> Any:
    """Follow a dotted path. Passing through a list gives a list, and a file has a `text`."""
    for part in path.split("."):
        if isinstance(values, list):
            values = [found for item in values for found in _members(value_at(item, part, scope))]
        elif part == "text" and isinstance(values, dict) and isinstance(values.get("blob"), str):
            content = scope.state().log.store.find_blob(values["blob"])
            values = None if content is None else content.decode("utf-8-sig", errors="replace")
        else:
            values = values.get(part) if isinstance(values, dict) else None
    return values


def comparable(value: Any, kind: Kind, scope: Scope) -> Any:
    """The value in the form that its kind is compared in. Raises ValueError."""
    if isinstance(value, (dict, list)):
        return value
    if kind == "time":
        return scope.frame.parse(str(value), scope.now)
    if kind == "person":
        return scope.setting.address(str(value))
    if kind == "phone":
        return scope.setting.sender(str(value))
    if kind in ("integer", "number", "money"):
        return _number(value)
    if kind == "boolean":
        if str(value).lower() not in _BOOLEANS:
            raise ValueError(f"expected true or false, not {value!r}")
        return _BOOLEANS[str(value).lower()]
    return _normal(value)


def show(value: Any, kind: Kind, scope: Scope) -> str:
    """A value as a check's detail words it."""
    if _is_empty(value):
        return "empty"
    if isinstance(value, list):
        members = ", ".join(show(member, kind, scope) for member in value)
        return members if len(value) == 1 else f"[{members}]"
    typed = _lenient(value, kind, scope)
    if kind == "time" and isinstance(value, str) and isinstance(typed, int):
        return scope.frame.describe(typed)
    if isinstance(typed, bool):
        return str(typed).lower()
    if isinstance(typed, dict) and "name" in typed:
        return show(typed["name"], "text", scope)
    return f'"{shorten(str(typed))}"' if kind == "text" else shorten(str(typed))


def _lenient(value: Any, kind: Kind, scope: Scope) -> Any:
    """A refused call may hold anything."""
    try:
        return comparable(value, kind, scope)
    except ValueError:
        return value


def _number(value: Any) -> Decimal:
    try:
        number = Decimal(str(value))
    except InvalidOperation:
        number = Decimal("NaN")
    if not number.is_finite():
        raise ValueError(f"expected a number, not {value!r}")
    return number


def _ordered(compare: Callable[[Any, Any], bool], value: Any, bound: Any) -> bool:
    """Text that spells numbers, as money does, is ordered as numbers."""
    try:
        return compare(_number(value), _number(bound))
    except ValueError:
        return isinstance(value, str) and isinstance(bound, str) and compare(value, bound)


def _normal(value: Any) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return unicodedata.normalize("NFC", text)


def _folded(value: Any) -> str:
    """A wrapped line or a no-break space, which models often write, is the same wording."""
    return re.sub(r"\s+", " ", _normal(value).casefold())


def _joined(value: Any) -> str:
    return ", ".join(map(_normal, _members(value)))


def _is_empty(value: Any) -> bool:
    return value is None or value in ("", [])


def _members(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        yield from value
    elif value is not None:
        yield value


def _same_members(left: list[Any], right: list[Any]) -> bool:
    """The same items in another order are the same answer."""
    return len(left) == len(right) and all(left.count(item) == right.count(item) for item in left)
