"""Finding a value that a matcher accepts."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from random import Random
from typing import Any

from worldsim.checkers.proofs.arguments import IRRELEVANT, STRANGER, STRANGERS_NUMBER
from worldsim.kernel.schema import Kind
from worldsim.kernel.times import HOUR
from worldsim.scenario.matchers import ORDERINGS, Combined, Comparison, Matcher, comparable
from worldsim.scenario.scope import Scope, Unresolved

_TEXTS_PER_EXPRESSION = 5


def example(matcher: Matcher, kind: Kind, scope: Scope) -> Any:
    """None if none is found, or if only an empty value will do."""
    test = matcher.bind(scope)
    return next(filter(test.holds, (*_guesses(matcher, kind, scope), *fillers(kind, scope))), None)


def fillers(kind: Kind, scope: Scope) -> list[Any]:
    """Harmless values of a kind. The outsider goes before the cast."""
    cast = list(scope.setting.people.values())[::-1]
    by_kind: dict[Kind, list[Any]] = {
        "person": [STRANGER, *(profile.email for profile in cast)],
        "phone": [STRANGERS_NUMBER, *(profile.number for profile in cast)],
        "time": [scope.frame.iso(scope.now + hours * HOUR) for hours in (24, 48)],
        "integer": [1, 2],
        "number": [1, 2],
        "money": ["1", "2"],
        "boolean": [True, False],
    }
    return by_kind.get(kind, [IRRELEVANT])


def _guesses(matcher: Matcher, kind: Kind, scope: Scope) -> Iterator[Any]:
    if not isinstance(matcher, Combined):
        with suppress(Unresolved, ValueError):
            yield from _near(matcher, kind, scope)
    elif matcher.operator != "not":
        for part in matcher.parts:
            yield from _guesses(part, kind, scope)
        found = [example(part, kind, scope) for part in matcher.parts]
        found = [each for each in found if each is not None]
        yield " ".join(map(str, found)) if kind == "text" else found


def _near(comparison: Comparison, kind: Kind, scope: Scope) -> Iterator[Any]:
    operand = comparison.operand.resolve(scope)
    if comparison.operator == "matches":
        from rstr.xeger import Xeger

        expression = comparison.expression(lambda hole: hole.resolve(scope))
        writer = Xeger(Random(0), star_plus_limit=3)
        with suppress(LookupError):  # It knows most of the syntax, but not all.
            yield from (writer.xeger(expression) for _ in range(_TEXTS_PER_EXPRESSION))
    elif comparison.operator == "contains" and kind == "person":
        yield from (f"someone{operand}", f"someone@{operand}", f"{operand}@elsewhere.example")
    elif comparison.operator in ORDERINGS and kind == "time":
        instant = comparable(operand, kind, scope)
        yield from (scope.frame.iso(instant + shift) for shift in (0, HOUR, -HOUR))
    elif comparison.operator in ORDERINGS:
        bound: Decimal = comparable(operand, "number", scope)
        yield from (str(bound + step) for step in (0, 1, -1))
    elif comparison.operator == "in" and isinstance(operand, list):
        yield from (_spelt_out(each, kind, scope) for each in operand)
    else:
        yield _spelt_out(operand, kind, scope)


def _spelt_out(value: Any, kind: Kind, scope: Scope) -> Any:
    """As an agent must give it, which knows no person's key."""
    if isinstance(value, list):
        return [_spelt_out(each, kind, scope) for each in value]
    is_someone = value is not None and kind in ("person", "phone")
    return comparable(value, kind, scope) if is_someone else value
