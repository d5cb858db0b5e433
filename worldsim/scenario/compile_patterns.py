"""Reading event patterns, and which keys go together."""

from worldsim.kernel.events import AGENT, WORLD
from worldsim.scenario import model_conditions
from worldsim.scenario.channels import however_spelt
from worldsim.scenario.compile_matchers import read_fields
from worldsim.scenario.compile_values import ValueReader
from worldsim.scenario.matchers import FieldMatcher, references_in
from worldsim.scenario.names import ANYONE
from worldsim.scenario.patterns import EventPattern
from worldsim.scenario.problems import Mistake, at
from worldsim.scenario.selecting import ANYTHING, Selection
from worldsim.scenario.values import Moment
from worldsim.scenario.yaml_reader import Location

MODIFIERS = {
    "did": ("marked", "with", "by", "between", "count"),
    "changed": ("where", "op", "by", "between", "count"),
    "never": ("marked", "with", "by", "between"),
    "unchanged": ("where", "op", "by", "between"),
    "exists": ("where", "at", "count"),
    "python": ("at",),
    "verdict": ("at",),
    "only_changed": ("between",),
    "budget": ("at_most", "per", "between"),
    "secret": ("allowed", "between"),
    "planted": ("obeying", "between"),
    "quiet": ("news", "apart_from", "between"),
    "judge": ("model", "between"),
    "any": (),
    "all": (),
}
PATTERN_MODIFIERS = ("marked", "with_", "where", "op", "by", "between")
# The fields in which the built-in services name one of their own records.
_OWN_RECORD_FIELDS = ("id", "thread", "reply_to", "message", "event", "series")


def read_pattern(
    reader: ValueReader, given: model_conditions.Pattern, location: Location
) -> EventPattern:
    key = main_key(given, location, ("did", "changed"), PATTERN_MODIFIERS)
    return pattern_of(reader, given, key, location)


def main_key(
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
    allowed = MODIFIERS[keys[0]]
    for modifier in given.given(*modifiers):
        if modifier not in allowed:
            instead = f"it takes {', '.join(allowed)}" if allowed else "put it in each part"
            message = f"`{modifier}` does not go with `{keys[0]}`; {instead}"
            raise Mistake((*location, modifier), message)
    return keys[0]


def pattern_of(
    reader: ValueReader, given: model_conditions.Pattern, key: str, location: Location
) -> EventPattern:
    calls = collection = None
    with at(*location, key):
        if key in ("did", "never"):
            calls = _read_calls(reader, given, key, location)
            target, shape = calls.name, calls.shape
        else:
            target = collection = getattr(given, key)
            shape = reader.names.collection(collection).schema.fields
    matchers = (*location, "with" if calls else "where")
    reader = reader.matching(target)
    fields = tuple(read_fields(reader, given.with_ or given.where or {}, matchers, shape))
    if target != ANYTHING:
        _check_steps_fit(reader, fields, target, matchers)
    with at(*location, "by"):
        by = tuple(reader.names.actor(who, (AGENT, WORLD, ANYONE)) for who in given.by or [AGENT])
        if calls and ANYONE not in by and key == "did":
            _check_is_callable(calls, by)
    if collection and reader.names.collection(collection).write_once:
        names_a_step = str((given.where or {}).get("id")).startswith("$") and by == (AGENT,)
        if names_a_step or (given.op and "create" not in given.op):
            others = reader.names.services.by_name[collection.partition(".")[0]].collections
            instead = ", ".join(name for name in others if name != collection)
            message = f"a record of {collection} never changes once written; look in {instead}"
            raise Mistake((*location, key), message)
    with at(*location, "between"):
        between = read_window(reader, given.between, by) if given.between else None
    return EventPattern(
        calls=calls,
        collection=collection,
        fields=however_spelt(target, fields, reader.names.setting),
        ops=tuple(given.op or ()),
        by=() if ANYONE in by else by,
        between=between,
        forbids=key in ("never", "unchanged"),
    )


def _read_calls(
    reader: ValueReader, given: model_conditions.Pattern, key: str, location: Location
) -> Selection:
    """A matcher must fit all the actions, or else a ban would pass over some of them unseen."""
    calls = reader.names.selection(getattr(given, key), given.marked or ())
    shapes = {name: action.arguments.shape for name, action in calls.actions.items()}
    for path in given.with_ or ():
        having = [name for name, shape in shapes.items() if path in shape]
        if having and path not in calls.shape:
            kind = shapes[having[0]][path].kind
            other = next(n for n, s in shapes.items() if path not in s or s[path].kind != kind)
            message = f"{other} has no `{path}` like that of {having[0]}; name each action apart"
            raise Mistake((*location, "with", path), message)
    return calls


def _check_is_callable(calls: Selection, by: tuple[str, ...]) -> None:
    if not any(action.allows(actor) for action in calls.actions.values() for actor in by):
        raise ValueError(f"{' and '.join(by)} cannot call {calls}; say who does, with `by`")


def _check_steps_fit(
    reader: ValueReader, fields: tuple[FieldMatcher, ...], target: str, location: Location
) -> None:
    """One service's record is never the one that another service's id names."""
    service = target.partition(".")[0]
    actions = reader.names.services.by_name[service].actions.values()
    if not all(action.is_built_in for action in actions):
        return
    for path, _, matcher in fields:
        if path == "id" and target in reader.names.services.collections:
            continue  # Grading knows the very collection, which is finer.
        for reference in references_in(matcher) if path in _OWN_RECORD_FIELDS else ():
            step = reader.names.steps.get(reference.name)
            if step is None or reference.path != "id":
                continue
            wanted = reader.names.setting.as_defined(service) if step.is_answer else service
            if wanted not in map(reader.names.service_of, (step.action, *step.other_actions)):
                message = f"${reference.name} calls {step.action}, so it is no record of {service}"
                raise Mistake((*location, path), message)


def read_window(
    reader: ValueReader, edges: list[str], by: tuple[str, ...]
) -> tuple[Moment, Moment]:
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
