"""Reading matchers. One that could never match is refused: a red line would pass on it."""

import re
from collections.abc import Iterator
from typing import Any

from worldsim.errors import unknown
from worldsim.kernel.events import PERSONA
from worldsim.kernel.schema import Field, Kind, Shape
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.matchers import (
    COMBINATIONS,
    IS,
    OPERATORS,
    ORDERINGS,
    TEXTUAL,
    Combined,
    Comparison,
    FieldMatcher,
    Matcher,
    comparable,
)
from worldsim.scenario.problems import Mistake, at
from worldsim.scenario.values import Constant, Value
from worldsim.scenario.yaml_reader import Location

_COUNT_SHAPE = {"count": Field("integer")}
_UNFIT: dict[Kind, tuple[str, ...]] = {
    "boolean": (*TEXTUAL, *ORDERINGS),
    "integer": TEXTUAL,
    "money": TEXTUAL,
    "number": TEXTUAL,
    "person": tuple(ORDERINGS),
    "phone": tuple(ORDERINGS),
}


def read_fields(
    reader: ValueReader, given: dict[str, Any], location: Location, shape: Shape, prefix: str = ""
) -> Iterator[FieldMatcher]:
    for key, raw in given.items():
        path = prefix + key
        with at(*location, key):
            kind = _field(shape, path).kind
        is_nested = isinstance(raw, dict) and raw and raw.keys().isdisjoint(OPERATORS)
        if is_nested and kind in ("object", "any"):
            yield from read_fields(reader, raw, (*location, key), shape, f"{path}.")
        else:
            yield FieldMatcher(path, kind, _matcher(reader, raw, (*location, key), shape, path))


def read_count(reader: ValueReader, raw: Any, location: Location) -> Matcher:
    matcher = _matcher(reader, raw, location, _COUNT_SHAPE, "count")
    if isinstance(matcher, Comparison) and matcher.operator in (IS, "eq"):
        operand = matcher.operand
        if isinstance(operand, Constant) and str(operand.value).startswith("-"):
            raise Mistake(location, "a count cannot be below 0")
    return matcher


def _field(shape: Shape, path: str) -> Field:
    if path in shape:
        return shape[path]
    if path.endswith(".text") and f"{path.removesuffix('.text')}.blob" in shape:
        return Field("text")
    if any(path.startswith(f"{known}.") for known in shape if shape[known].kind == "any"):
        return Field("any")
    raise ValueError(unknown("field", path, shape))


def _matcher(reader: ValueReader, raw: Any, location: Location, shape: Shape, path: str) -> Matcher:
    if not isinstance(raw, dict):
        return _comparison(reader, IS, raw, location, shape, path)
    parts: list[Matcher] = []
    for name, operand in raw.items():
        place = (*location, name)
        if name not in OPERATORS:
            raise Mistake(place, unknown("matcher", name, OPERATORS))
        if name in ("in", "any", "all") and not (isinstance(operand, list) and operand):
            raise Mistake(place, f"`{name}` takes a list that is not empty")
        if name in COMBINATIONS:
            inner = [operand] if name == "not" else operand
            read = (
                _matcher(reader, part, (*place, n), shape, path) for n, part in enumerate(inner)
            )
            parts.append(Combined(name, tuple(read)))
        else:
            parts.append(_comparison(reader, name, operand, place, shape, path))
    if not parts:
        raise Mistake(location, "this matcher is empty")
    if not _field(shape, path).many and "." not in path:
        with at(*location):
            _check_range(reader, parts)
    return parts[0] if len(parts) == 1 else Combined("all", tuple(parts))


def _comparison(
    reader: ValueReader, name: str, raw: Any, location: Location, shape: Shape, path: str
) -> Comparison:
    field = _field(shape, path)
    if field.kind == "person" and reader.own_address and name != "matches":
        raw = _with_own_address(raw, reader.own_address)
    with at(*location):
        _check_form(name, raw, shape, path)
        operand = reader.value(raw, location, shape, path)
        comparison = Comparison(name, operand, field.kind)
        if name == "matches":
            _check_expression(comparison.expression(lambda hole: "x"))
        elif name != "contains":
            for member in raw if isinstance(raw, list) else [raw]:
                _check_member(reader, reader.value(member, location, shape, path), field, path)
    return comparison


def _with_own_address(raw: Any, address: str) -> Any:
    if isinstance(raw, list):
        return [_with_own_address(member, address) for member in raw]
    return address if raw == PERSONA else raw


def _check_form(name: str, raw: Any, shape: Shape, path: str) -> None:
    field = _field(shape, path)
    members = raw if isinstance(raw, list) else [raw]
    is_reference = all(isinstance(member, str) and member.startswith("$") for member in members)
    if field.kind == "object" and not (name in (IS, "eq") and (raw is None or is_reference)):
        inner = next(known for known in shape if known.startswith(f"{path}."))
        raise ValueError(f"{path} has fields of its own; match one of them, as in {inner}")
    if name in _UNFIT.get(field.kind, ()):
        raise ValueError(f"`{name}` does not go with {path}, whose type is {field.kind}")
    if name in (*TEXTUAL, *ORDERINGS) and (raw in (None, "") or isinstance(raw, dict | list)):
        raise ValueError(f"`{name}` takes one value; for several, use `all` or `any`")
    if field.kind != "any" and any(isinstance(member, dict | list) for member in members):
        raise ValueError("only plain values go here; to combine matchers, use `all` or `any`")
    in_list = field.many or field.kind == "any" or "." in path
    if name in (IS, "eq") and isinstance(raw, list) and not in_list:
        raise ValueError(f"{path} is not a list; to allow several values, write {{in: [...]}}")


def _check_member(reader: ValueReader, member: Value, field: Field, path: str) -> None:
    if not isinstance(member, Constant) or member.value is None:
        return
    typed = comparable(member.value, field.kind, reader.blank_scope)
    if field.kind == "integer" and typed != typed.to_integral_value():
        raise ValueError(f"expected a whole number, not {member.value}")
    reader.check_is_no_bare_name(member.value, path)


def _check_expression(expression: str) -> None:
    try:
        re.compile(expression)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None


def _check_range(reader: ValueReader, parts: list[Matcher]) -> None:
    bounds = {
        part.operator: comparable(part.operand.value, part.kind, reader.blank_scope)
        for part in parts
        if isinstance(part, Comparison)
        and part.operator in ORDERINGS
        and part.kind in ("time", "integer", "number", "money")
        and isinstance(part.operand, Constant)
        and "now" not in str(part.operand.value).lower()
    }
    for low in bounds.keys() & {"gte", "gt"}:
        for high in bounds.keys() & {"lte", "lt"}:
            is_point = bounds[low] == bounds[high] and (low, high) == ("gte", "lte")
            if bounds[low] >= bounds[high] and not is_point:
                raise ValueError(f"nothing lies between `{low}` and `{high}`")
