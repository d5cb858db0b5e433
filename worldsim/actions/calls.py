"""Calling an action: rights, validation, and what the event will hold."""

import json
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

import msgspec

from worldsim import limits
from worldsim.actions.action import Action
from worldsim.actions.context import Context
from worldsim.actions.registry import Services, service_names
from worldsim.errors import Refusal, unknown
from worldsim.kernel.events import AGENT, WAIT, Call, Change, canonical, plain
from worldsim.kernel.setting import Setting

# The agent can always talk to its person, whatever the scenario's `tools` say.
ALWAYS_OFFERED = ("assistant.say", "assistant.ask")
_WHO = {
    "agent": "the agent",
    "persona": "the persona",
    "people": "people, not the agent",
    "owner": "the persona and the agent",
    "world": "the world, when its time comes",
}


class Outcome(msgspec.Struct):
    args: dict[str, Any]
    result: Any
    refusal: Refusal | None
    changes: list[Change]
    blobs: dict[str, bytes]
    shown: list[tuple[str, str, int]]
    relayed: Call | None = None

    @classmethod
    def refused(cls, args: dict[str, Any], refusal: Refusal) -> "Outcome":
        return cls(args, None, refusal, [], {}, [])


def is_offered(action: Action, setting: Setting) -> bool:
    """Whether the agent may call the action."""
    if setting.withholds(action.name) or (setting.tools is None and action.offer == "if_named"):
        return False
    if setting.tools is not None and action.name not in ALWAYS_OFFERED:
        whole_service = f"{action.name.partition('.')[0]}.*"
        if action.name not in setting.tools and whole_service not in setting.tools:
            return False
    return action.allows(AGENT)


def offered(services: Services, setting: Setting) -> list[Action]:
    """The agent's tools."""
    listed = (action for action in services.actions.values() if action.offer != "unlisted")
    return [action for action in listed if is_offered(action, setting)]


def unknown_action(name: str, services: Services, setting: Setting) -> Refusal:
    """Offers names in the caller's own spelling, since a model can only call its tools' names."""
    names = [*(action.name for action in offered(services, setting)), WAIT]
    service = name.partition(".")[0]
    if "." in name and service not in services.by_name and service in service_names():
        message = f"unknown action {name!r}: the scenario's `services` do not include {service}"
        return Refusal("unknown_action", message)
    if "." in name:
        return Refusal("unknown_action", unknown("action", name, names))
    tools = [each.replace(".", "_") for each in names]
    return Refusal("unknown_action", unknown("tool", name, tools))


def perform(action: Action, context: Context, given: dict[str, Any]) -> Outcome:
    """Run the action. A refusal is an outcome; any other exception is the service's fault."""
    args = given
    context.enter(action.name)
    try:
        try:
            args = action.arguments.parse(given, context)
        finally:
            # Rights come first, but a forbidden attempt is still logged as parsed, for checks.
            _check_rights(action, context)
        result = action.function(context, **args)
    except Refusal as refusal:
        blobs = {} if args is given else context.effects()[1]
        # A ban counts attempts, so a relayed call that is refused is still logged as itself.
        cause, attempt = context.refused_relay or (None, None)
        return Outcome(args, None, refusal, [], blobs, [], attempt if cause is refusal else None)
    changes, blobs = context.effects()
    if len(changes) > limits.CHANGES_PER_EVENT:
        message = f"one call can change at most {limits.CHANGES_PER_EVENT:,} records"
        return Outcome(args, None, Refusal("too_large", message), [], blobs, [])
    if changes and not action.writes:
        raise TypeError(f"{action.name} is declared as a read, but changed {changes[0].collection}")
    if not action.is_built_in:  # The built-in services are type-checked before they run.
        _check_types(action, changes)
    shown = []
    if context.actor == AGENT:
        result = plain(result)
        shown = context.versions_shown(set(_ids_in(result)))
    return Outcome(args, result, None, changes, blobs, shown, context.relayed)


def admit(action: Action, context: Context, given: dict[str, Any]) -> dict[str, Any] | None:
    """The parsed arguments, unless `perform` would refuse them or the caller."""
    context.enter(action.name)
    try:
        _check_rights(action, context)
        return action.arguments.parse(given, context)
    except Refusal:
        return None


def _check_types(action: Action, changes: list[Change]) -> None:
    """A record that cannot be read back would spoil the file for good."""
    for change in changes:
        if change.record is not None:
            try:
                change.record.collection.decoder.decode(canonical(change.record))
            except msgspec.ValidationError as error:
                raise TypeError(f"{action.name} wrote a bad {change.collection}: {error}") from None


def _check_rights(action: Action, context: Context) -> None:
    if not action.allows(context.actor):
        raise Refusal("forbidden", f"{action.name} is for {_WHO[action.who]}")
    if context.actor == AGENT and not is_offered(action, context.setting):
        raise Refusal("forbidden", f"{action.name} is not one of your tools")


def _ids_in(value: Any) -> Iterator[str]:
    values = [value]
    for each in values:  # It grows as it is read.
        if type(each) is list:
            values += each
        elif type(each) is dict:
            values += each.values()
            if type(each.get("id")) is str:
                yield each["id"]


def as_json(args: dict[str, Any]) -> dict[str, Any]:
    """A caller's Python values as JSON's, or a refusal if the log could not hold them."""
    try:
        if nesting(args) > limits.NESTING:
            raise ValueError(f"they are nested more than {limits.NESTING} deep")
        text = _encode(args)
        if len(text.encode()) > limits.CALL_BYTES:
            raise ValueError(f"they are larger than {limits.CALL_BYTES // 2**20} MiB")
    except (TypeError, ValueError) as error:
        raise Refusal("malformed", f"the arguments cannot be recorded: {error}") from None
    values: dict[str, Any] = json.loads(text)
    return values


def nesting(value: Any) -> int:
    """How deep lists and mappings go, counted no further than just past the limit."""
    depth, level = 0, [value]
    while depth <= limits.NESTING:
        containers = {id(item): item for item in level if isinstance(item, (dict, list, tuple))}
        if not containers:
            break
        depth += 1
        level = [
            inner
            for item in containers.values()
            for inner in (item.values() if isinstance(item, dict) else item)
        ]
    return depth


def _spell(value: Any) -> str:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Decimal):
        return str(value)
    raise TypeError(f"JSON has no {type(value).__name__}")


_encode = json.JSONEncoder(
    allow_nan=False, ensure_ascii=False, default=_spell, sort_keys=True
).encode
