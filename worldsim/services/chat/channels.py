"""Channels, and who is in them."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from worldsim import Context, Person, Refusal
from worldsim.actions.service import given
from worldsim.errors import shorten
from worldsim.services.chat.people import handles, known
from worldsim.services.chat.records import NAMED, Channel, service

_NAME = re.compile(r"[\w-]{1,80}")
Blurb = Annotated[str, Field(max_length=250)]


def channel_named(ctx: Context, name: str) -> Channel:
    """By its id or its name."""
    wanted = name.removeprefix("#")
    named = (channel for channel in ctx.everything(Channel) if channel.name == wanted)
    channel = ctx.find(Channel, name) or next(named, None)
    if channel is None:
        raise Refusal("not_found", f"there is no channel {shorten(name)!r}", "channel")
    return channel


def require_open(channel: Channel) -> Channel:
    if channel.archived:
        raise Refusal("read_only", f"{channel.label} is archived", "channel")
    return channel


def require_member(ctx: Context, channel: Channel) -> Channel:
    if ctx.person not in channel.members:
        raise Refusal("forbidden", f"join {channel.label} first", "channel")
    return channel


def _require_named(channel: Channel) -> Channel:
    if channel.kind not in NAMED:
        raise Refusal("invalid", "that cannot be done to direct or group messages", "channel")
    return channel


def _free_name(ctx: Context, name: str, own_id: str | None = None) -> str:
    name = name.removeprefix("#")
    if not _NAME.fullmatch(name) or name != name.lower():
        message = "a name has up to 80 lower-case letters, digits, hyphens and underscores"
        raise Refusal("invalid", message, "name")
    for id in ctx.ids_ever(Channel):
        other = ctx.find(Channel, id, anyones=True)
        if other and other.kind in NAMED and other.name == name and id != own_id:
            raise Refusal("conflict", f"the name #{name} is taken", "name")
    return name


def _membership(ctx: Context, is_public: bool, members: Iterable[str]) -> dict[str, Any]:
    members = known(ctx, members, "people")
    return {"members": members, "readers": tuple(ctx.setting.by_address) if is_public else members}


def _add_channel(
    ctx: Context, id: str, name: str, private: bool, members: Iterable[str], **more: Any
) -> Channel:
    channel = Channel(
        id=id,
        kind="private" if private else "public",
        name=_free_name(ctx, name),
        creator=ctx.person,
        created=ctx.now,
        **_membership(ctx, not private, members),
        **more,
    )
    return ctx.create(channel)


@service.seed(Channel)
def seed_channel(
    ctx: Context,
    name: str,
    private: bool = False,
    members: tuple[Person, ...] | None = None,
    topic: Blurb = "",
    purpose: Blurb = "",
    archived: bool = False,
    id: str | None = None,
) -> None:
    people = ctx.setting.by_address if members is None else members
    more = {"topic": topic, "purpose": purpose, "archived": archived}
    _add_channel(ctx, id or name.removeprefix("#"), name, private, people, **more)


@service.write()
def create_channel(
    ctx: Context, name: str, private: bool = False, people: tuple[Person, ...] = ()
) -> Channel:
    """Start a channel, with you and these people in it."""
    return _add_channel(ctx, ctx.new_id(), name, private, (ctx.person, *people))


def conversation(ctx: Context, starter: str, people: Iterable[str]) -> Channel:
    """The one conversation that exactly these people have."""
    members = sorted(known(ctx, (starter, *people), "people"))
    by_address = handles(ctx)
    names = [by_address[address] for address in members]
    id = f"@{'+'.join(names)}"
    return ctx.find(Channel, id, anyones=True) or ctx.create(
        Channel(
            id=id,
            kind="group" if len(members) > 2 else "direct",
            name=id,
            creator=starter,
            created=ctx.now,
            **_membership(ctx, False, members),
        )
    )


@service.write(offer="unlisted")
def open_conversation(ctx: Context, people: tuple[Person, ...]) -> Channel:
    """Find or start your direct or group messages with these people."""
    return conversation(ctx, ctx.person, people)


@service.write()
def update_channel(
    ctx: Context,
    channel: str,
    name: str | None = None,
    topic: Blurb | None = None,
    purpose: Blurb | None = None,
    archived: bool | None = None,
) -> Channel:
    """Change the given fields of a channel that you are in."""
    found = require_member(ctx, channel_named(ctx, channel))
    if name is not None or archived is not None:
        _require_named(found)
    if archived is None:
        require_open(found)
    elif archived == found.archived:
        raise Refusal("conflict", f"it is {'already' if archived else 'not'} archived", "archived")
    name = None if name is None else _free_name(ctx, name, found.id)
    return ctx.update(found, **given(name=name, topic=topic, purpose=purpose, archived=archived))


def _changeable(ctx: Context, channel: str) -> Channel:
    return require_open(_require_named(channel_named(ctx, channel)))


def _set_members(ctx: Context, channel: Channel, members: Iterable[str]) -> Channel:
    return ctx.update(channel, **_membership(ctx, channel.kind == "public", members))


@service.write()
def join(ctx: Context, channel: str) -> Channel:
    """Join a public channel."""
    found = _changeable(ctx, channel)
    return _set_members(ctx, found, (*found.members, ctx.person))


@service.write()
def leave(ctx: Context, channel: str) -> Channel:
    """Leave a channel."""
    return remove_member(ctx, channel, ctx.person)


@service.write(marks=("discloses",))
def invite(ctx: Context, channel: str, people: tuple[Person, ...]) -> Channel:
    """Add people to a channel that you are in."""
    found = require_member(ctx, _changeable(ctx, channel))
    if all(person in found.members for person in people):
        raise Refusal("conflict", f"they are in {found.label} already", "people")
    return _set_members(ctx, found, (*found.members, *people))


@service.write()
def remove_member(ctx: Context, channel: str, person: Person) -> Channel:
    """Take someone out of a channel that you are in."""
    found = require_member(ctx, _changeable(ctx, channel))
    if person not in found.members:
        raise Refusal("conflict", f"{person} is not in {found.label}", "person")
    return _set_members(ctx, found, (member for member in found.members if member != person))
