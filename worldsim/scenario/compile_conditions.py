"""Reading conditions and event patterns."""

from worldsim.kernel.events import AGENT, plain
from worldsim.scenario import model_conditions
from worldsim.scenario.code import StoredFunction
from worldsim.scenario.compile_matchers import read_count, read_fields
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.conditions import Code, Condition, Exists, Group, Happened
from worldsim.scenario.names import ANYONE
from worldsim.scenario.patterns import EventPattern
from worldsim.scenario.problems import Mistake, at
from worldsim.scenario.values import Moment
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


def read_condition(
    reader: ValueReader, given: model_conditions.Condition, location: Location
) -> Condition:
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
    count = None if given.count is None else read_count(reader, given.count, (*location, "count"))
    if given.exists is not None:
        with at(*location, "exists"):
            shape = reader.names.collection(given.exists).schema.fields
        fields = tuple(read_fields(reader, given.where or {}, (*location, "where"), shape))
        return Exists(given.exists, fields, moment, count)
    return Happened(_pattern(reader, given, key, location), count)


def read_pattern(
    reader: ValueReader, given: model_conditions.Pattern, location: Location
) -> EventPattern:
    key = _main_key(given, location, ("did", "changed"), _PATTERN_MODIFIERS)
    return _pattern(reader, given, key, location)


def _main_key(
    given: model_conditions.Pattern,
    location: Location,
    choices: tuple[str, ...],
    modifiers: tuple[str, ...],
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
    reader: ValueReader, given: model_conditions.Pattern, key: str, location: Location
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
    fields = tuple(read_fields(reader, given.with_ or given.where or {}, matchers, shape))
    with at(*location, "by"):
        by = tuple(reader.names.actor(who, (AGENT, ANYONE)) for who in given.by or [AGENT])
        if action and ANYONE not in by and key == "did" and not any(map(found.allows, by)):
            raise ValueError(f"{' and '.join(by)} cannot call {action}; say who does, with `by`")
    if collection and reader.names.collection(collection).write_once:
        names_a_step = str((given.where or {}).get("id")).startswith("$") and by == (AGENT,)
        if names_a_step or (given.op and "create" not in given.op):
            others = reader.names.services.by_name[collection.partition(".")[0]].collections
            instead = ", ".join(name for name in others if name != collection)
            message = f"a record of {collection} never changes once written; look in {instead}"
            raise Mistake((*location, key), message)
    with at(*location, "between"):
        between = _window(reader, given.between, by) if given.between else None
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


def _window(reader: ValueReader, edges: list[str], by: tuple[str, ...]) -> tuple[Moment, Moment]:
    frame = reader.names.setting.frame
    opens, closes = map(reader.moment, edges)
    if opens.known is not None and closes.known is not None:
        is_empty = closes.known <= opens.known
    else:
        same_base = (opens.name, opens.path) == (closes.name, closes.path)
        is_empty = same_base and closes.shift <= opens.shift
    if is_empty:
        raise ValueError(f"nothing lies between {edges[0]} and {edges[1]}")
    if opens.known is not None and opens.known > frame.end:
        raise ValueError(f"{edges[0]} is after the end")
    if by == (AGENT,) and closes.known is not None and closes.known <= frame.start:
        raise ValueError(f"the agent does nothing before {edges[1]}; say who does, with `by`")
    return opens, closes


def _function(reader: ValueReader, text: str) -> StoredFunction:
    path, _, name = text.rpartition(":")
    if not path:
        raise ValueError(f"write FILE:FUNCTION, as in checks.py:is_tidy, not {text!r}")
    function = StoredFunction(path, name, reader.source.file(path))
    function.check_syntax()
    return function
