"""Reading conditions, event patterns and matchers. A misspelt field would never match."""

import re
from collections.abc import Iterator
from typing import Any

from worldsim.errors import unknown
from worldsim.kernel.events import AGENT, WORLD, plain
from worldsim.kernel.schema import Field, Shape
from worldsim.scenario import model
from worldsim.scenario.code import StoredFunction
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.conditions import Code, Condition, Exists, Group, Happened
from worldsim.scenario.matchers import (
    COMBINATIONS,
    IS,
    OPERATORS,
    ORDERINGS,
    Combined,
    Comparison,
    FieldMatcher,
    Matcher,
    comparable,
)
from worldsim.scenario.names import ANYONE
from worldsim.scenario.patterns import EventPattern
from worldsim.scenario.problems import Mistake, at
from worldsim.scenario.values import Constant, Moment
from worldsim.scenario.yaml_reader import Location

_MODIFIERS = {
    "did": ("with", "by", "between", "count"),
    "changed": ("where", "op", "by", "between", "count"),
    "never": ("with", "by", "between"),
    "unchanged": ("where", "op", "by", "between"),
    "exists": ("where", "at", "count"),
    "python": ("at",),
    "any": (),
    "all": (),
}
_PATTERN_MODIFIERS = ("with_", "where", "op", "by", "between")
_COUNT_SHAPE = {"count": Field("integer")}


def read_condition(reader: ValueReader, given: model.Condition, location: Location) -> Condition:
    key = _main_key(given, location, tuple(_MODIFIERS), (*_PATTERN_MODIFIERS, "at", "count"))
    if key in ("any", "all"):
        parts = getattr(given, key)
        if not parts:
            raise Mistake((*location, key), f"`{key}` lists no conditions")
        read = (read_condition(reader, part, (*location, key, n)) for n, part in enumerate(parts))
        return Group(key == "all", tuple(read))
    with at(*location, "at"):
        moment = None if given.at is None else reader.moment(given.at)
        if moment and (moment.known or 0) > reader.names.setting.frame.end:
            raise ValueError(f"{given.at} is after the end")
    if given.python is not None:
        with at(*location, "python"):
            return Code(_function(reader, given.python), moment)
    count = None
    if given.count is not None:
        count = _matcher(reader, given.count, (*location, "count"), _COUNT_SHAPE, "count")
    if given.exists is not None:
        with at(*location, "exists"):
            shape = reader.names.collection(given.exists).schema.fields
        fields = tuple(_fields(reader, given.where or {}, (*location, "where"), shape))
        return Exists(given.exists, fields, moment, count)
    return Happened(_pattern(reader, given, key, location), count)


def read_pattern(reader: ValueReader, given: model.Pattern, location: Location) -> EventPattern:
    key = _main_key(given, location, ("did", "changed"), _PATTERN_MODIFIERS)
    return _pattern(reader, given, key, location)


def _main_key(
    given: model.Pattern, location: Location, choices: tuple[str, ...], modifiers: tuple[str, ...]
) -> str:
    keys = given.given(*choices)
    if not keys:
        raise Mistake(location, f"this tests nothing; give it one of {', '.join(choices)}")
    if len(keys) > 1:
        message = f"`{keys[0]}` and `{keys[1]}` are two conditions; list them under `all`"
        raise Mistake((*location, keys[1]), message)
    allowed = _MODIFIERS[keys[0]]
    for modifier in given.given(*modifiers):
        if modifier not in allowed:
            instead = f"it takes {', '.join(allowed)}" if allowed else "put it in each part"
            message = f"`{modifier}` does not go with `{keys[0]}`; {instead}"
            raise Mistake((*location, modifier), message)
    return keys[0]


def _pattern(
    reader: ValueReader, given: model.Pattern, key: str, location: Location
) -> EventPattern:
    action = collection = None
    defaults = {}
    with at(*location, key):
        if key in ("did", "never"):
            found = reader.names.action(getattr(given, key))
            action, shape = found.name, found.arguments.shape
            defaults = plain(dict(found.arguments.defaults))
        else:
            collection = getattr(given, key)
            shape = reader.names.collection(collection).schema.fields
    matchers = (*location, "with" if action else "where")
    fields = tuple(_fields(reader, given.with_ or given.where or {}, matchers, shape))
    with at(*location, "by"):
        by = tuple(reader.names.actor(who, (AGENT, WORLD, ANYONE)) for who in given.by or [AGENT])
        if action and ANYONE not in by and key == "did" and not any(map(found.allows, by)):
            raise ValueError(f"{' and '.join(by)} cannot call {action}; say who does, with `by`")
    with at(*location, "between"):
        between = _window(reader, given.between) if given.between else None
    return EventPattern(
        action=action,
        collection=collection,
        fields=fields,
        defaults=defaults,
        ops=tuple(given.op or ()),
        by=() if ANYONE in by else by,
        between=between,
        forbids=key in ("never", "unchanged"),
    )


def _window(reader: ValueReader, edges: list[str]) -> tuple[Moment, Moment]:
    opens, closes = map(reader.moment, edges)
    if opens.known is not None and closes.known is not None and closes.known <= opens.known:
        raise ValueError(f"nothing lies between {edges[0]} and {edges[1]}")
    if opens.known is not None and opens.known > reader.names.setting.frame.end:
        raise ValueError(f"{edges[0]} is after the end")
    return opens, closes


def _function(reader: ValueReader, text: str) -> StoredFunction:
    path, _, name = text.rpartition(":")
    if not path:
        raise ValueError(f"write FILE:FUNCTION, as in checks.py:is_tidy, not {text!r}")
    function = StoredFunction(path, name, reader.source.file(path))
    function.check_syntax()
    return function


def _field(shape: Shape, path: str) -> Field:
    if path in shape:
        return shape[path]
    if any(path.startswith(f"{known}.") for known in shape if shape[known].kind == "any"):
        return Field("any")
    raise ValueError(unknown("field", path, shape))


def _fields(
    reader: ValueReader, given: dict[str, Any], location: Location, shape: Shape, prefix: str = ""
) -> Iterator[FieldMatcher]:
    for key, raw in given.items():
        path = prefix + key
        with at(*location, key):
            kind = _field(shape, path).kind
        is_nested = isinstance(raw, dict) and raw and raw.keys().isdisjoint(OPERATORS)
        if is_nested and kind in ("object", "any"):
            yield from _fields(reader, raw, (*location, key), shape, f"{path}.")
        else:
            yield FieldMatcher(path, kind, _matcher(reader, raw, (*location, key), shape, path))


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
    return parts[0] if len(parts) == 1 else Combined("all", tuple(parts))


def _comparison(
    reader: ValueReader, name: str, raw: Any, location: Location, shape: Shape, path: str
) -> Comparison:
    field = _field(shape, path)
    operand = reader.value(raw, location, shape, path)
    is_textual = name in ("contains", "matches")
    with at(*location):
        if (is_textual or name in ORDERINGS) and (
            raw in (None, "") or isinstance(raw, dict | list)
        ):
            raise ValueError(f"`{name}` takes one value; for several, use `all` or `any`")
        in_list = field.many or field.kind == "any" or "." in path
        if name in (IS, "eq") and isinstance(raw, list) and not in_list:
            raise ValueError(f"{path} is not a list; to allow several values, write {{in: [...]}}")
        if isinstance(operand, Constant) and name == "matches":
            try:
                re.compile(str(operand.value))
            except re.error as error:
                raise ValueError(f"not a regular expression: {error}") from None
        elif isinstance(operand, Constant) and not is_textual:
            for member in operand.value if isinstance(raw, list) else [operand.value]:
                if member is not None:
                    comparable(member, field.kind, reader.blank_scope)
    return Comparison(name, operand, field.kind)
