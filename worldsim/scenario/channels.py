"""A chat channel is one place to a check, however the check or the call spelt it."""

from dataclasses import replace
from functools import partial
from typing import Any

from worldsim.kernel.events import StoredEvent, decode_record, plain
from worldsim.kernel.setting import Setting
from worldsim.kernel.state import State
from worldsim.scenario.matchers import Combined, FieldMatcher, Matcher, Spellings
from worldsim.scenario.scope import Scope

_CHANNELS, _POST = "chat.channels", "chat.post"
Json = dict[str, Any]


def _versions(service: str, state: State) -> list[Json]:
    """Each channel as it has ever been, latest first."""
    versions = state.versions_since(f"{service}.channels", 0)
    return [decode_record(version.record) for version in versions if version.record][::-1]


def _of_a_name(name: str, scope: Scope) -> list[str]:
    bare = name.removeprefix("#")
    return [bare, f"#{bare}"]


def _of_a_channel(service: str, id: str, scope: Scope) -> list[str]:
    """With its other names too, or renaming a channel would take it out of a ban."""
    versions = _versions(service, scope.state())
    names = {id, *(each["name"] for each in versions if each["id"] == id)}
    return [spelling for name in names for spelling in _of_a_name(name, scope)]


def _respelt(matcher: Matcher, spellings: Spellings) -> Matcher:
    if isinstance(matcher, Combined):
        return replace(matcher, parts=tuple(_respelt(part, spellings) for part in matcher.parts))
    return replace(matcher, spellings=spellings)


def however_spelt(
    target: str, fields: tuple[FieldMatcher, ...], setting: Setting
) -> tuple[FieldMatcher, ...]:
    """`target` is the action or the collection that the fields belong to."""
    as_defined = setting.as_defined(target)
    if not as_defined.startswith("chat."):
        return fields
    of_a_channel = partial(_of_a_channel, target.partition(".")[0])
    by_path: dict[str, Spellings] = {"channel": of_a_channel, "name": _of_a_name}
    by_path |= {"id": of_a_channel} if as_defined == _CHANNELS else {"place": _of_a_name}
    return tuple(
        field._replace(matcher=_respelt(field.matcher, by_path[field.path]))
        if field.path in by_path
        else field
        for field in fields
    )


def with_its_place(event: StoredEvent, args: Json, scope: Scope) -> Json:
    """A call's arguments, with the channel's id, and with all the ways to say where a post went."""
    service, as_defined = event.kind.partition(".")[0], scope.setting.as_defined(event.kind)
    if not as_defined.startswith("chat.") or "channel" not in args:
        return args
    before = State(scope.state().log.upto(event.seq - 1))
    made = {change.collection: plain(change.record) for change in event.changes if change.record}
    channels = [*_versions(service, before), *filter(None, [made.get(f"{service}.channels")])]
    answered = _message(service, before, args.get("thread"))
    if answered:
        args = args | {"thread": answered["thread"] or answered["id"]}
    caller = scope.setting.seen_by(service).acts_for(event.actor)
    channel = _meant(channels, args, answered, caller)
    if channel is None:
        return args
    if as_defined == _POST and channel["kind"] in ("direct", "group") and not args["to"]:
        others = [member for member in channel["members"] if member != caller]
        args = args | {"to": others or channel["members"]}
    return args | {"channel": channel["id"]}


def _message(service: str, state: State, id: Any) -> Json | None:
    version = state.last_living(f"{service}.messages", id) if isinstance(id, str) else None
    return decode_record(version.record) if version and version.record else None


def _meant(channels: list[Json], args: Json, answered: Json | None, caller: str) -> Json | None:
    """A refused call may hold anything."""
    given = args["channel"] or (answered and answered["channel"])
    if isinstance(given, str):
        by_id = (each for each in channels if each["id"] == given)
        by_name = (each for each in channels if each["name"] == given.removeprefix("#"))
        return next(by_id, None) or next(by_name, None)
    if not args.get("to") or not isinstance(args["to"], list):
        return None
    members = {caller, *map(str, args["to"])}
    conversations = (each for each in channels if each["kind"] in ("direct", "group"))
    return next((each for each in conversations if set(each["members"]) == members), None)
