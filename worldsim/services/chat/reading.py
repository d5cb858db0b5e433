"""Listing channels and their messages."""

from collections.abc import Iterable
from itertools import chain, dropwhile, islice
from typing import Any, Literal

import msgspec

from worldsim import Context, Limit, Person, Refusal, page
from worldsim.actions.files import file_answer
from worldsim.actions.lists import DEFAULT_LIMIT, bad_cursor
from worldsim.errors import unknown
from worldsim.services.chat.channels import channel_named
from worldsim.services.chat.messages import Stamp, root_of
from worldsim.services.chat.people import handles
from worldsim.services.chat.records import Channel, Message, ReadMark, service

_UNREAD_COUNTED = 100


def _channel_shown(ctx: Context, channel: Channel) -> dict[str, Any]:
    shown = msgspec.structs.asdict(channel)
    del shown["readers"]
    if ctx.person not in channel.members:
        return shown | {"read_to": None, "unread": 0}
    mark = ctx.find(ReadMark, f"{ctx.person} {channel.id}")
    later = ctx.scan(Message, "shown", (channel.id, True), low=mark.stamp + 1 if mark else None)
    unread = islice((each for each in later if each.sender != ctx.person), _UNREAD_COUNTED)
    return shown | {"read_to": mark.stamp if mark else None, "unread": len(list(unread))}


def message_shown(ctx: Context, message: Message) -> dict[str, Any]:
    shown = msgspec.structs.asdict(message)
    replies = [] if message.thread else list(ctx.scan(Message, "thread", message.id))
    if replies:
        repliers = list(dict.fromkeys(reply.sender for reply in replies))
        shown["replies"] = {"count": len(replies), "people": repliers, "last": replies[-1].stamp}
    elif message.thread:
        shown["thread_stamp"] = root_of(ctx, message).stamp
    return shown


def message_page(ctx: Context, messages: Iterable[Message], limit: int) -> dict[str, Any]:
    found = page(messages, limit)
    return found | {"items": [message_shown(ctx, message) for message in found["items"]]}


@service.read()
def list_channels(
    ctx: Context,
    kinds: tuple[Literal["public", "private", "direct", "group"], ...] = (),
    member: Person | None = None,
    with_archived: bool = False,
    limit: Limit = 100,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List channels and direct messages, oldest first, with your unread counts up to 100."""
    channels: Iterable[Channel] = ctx.everything(Channel)
    if cursor is not None:
        channels = dropwhile(lambda channel: channel.id != cursor, channels)
        if next(channels, None) is None:
            raise bad_cursor()
    wanted = (
        channel
        for channel in channels
        if (not kinds or channel.kind in kinds)
        and (member is None or member in channel.members)
        and (with_archived or not channel.archived)
    )
    found = page(wanted, limit)
    return found | {"items": [_channel_shown(ctx, channel) for channel in found["items"]]}


@service.read(offer="unlisted")
def get_channel(ctx: Context, channel: str) -> dict[str, Any]:
    """Read one channel's details."""
    return _channel_shown(ctx, channel_named(ctx, channel))


@service.read()
def history(
    ctx: Context,
    channel: str,
    oldest: Stamp | None = None,
    latest: Stamp | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Read a channel, newest first, without its threads' replies. The bounds are `stamp`s."""
    key = (channel_named(ctx, channel).id, True)
    found = ctx.scan(Message, "shown", key, low=oldest, high=latest, backwards=True, after=cursor)
    return message_page(ctx, found, limit)


@service.read()
def get_thread(
    ctx: Context,
    id: str,
    oldest: Stamp | None = None,
    latest: Stamp | None = None,
    limit: Limit = 100,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Read a message's thread, from the message that starts it."""
    root = root_of(ctx, ctx.get(Message, id))
    replies = ctx.scan(Message, "thread", root.id, low=oldest, high=latest, after=cursor)
    return message_page(ctx, chain([root] if cursor is None else [], replies), limit)


@service.read(offer="unlisted")
def get_message(ctx: Context, id: str) -> dict[str, Any]:
    """Read one message."""
    return message_shown(ctx, ctx.get(Message, id))


@service.read()
def get_attachment(ctx: Context, id: str, name: str) -> dict[str, Any]:
    """Read a message's attachment: as `text` if it is UTF-8 text, and otherwise as `base64`."""
    message = ctx.get(Message, id)
    for file in message.attachments:
        if name in (file.name, file.blob):
            ctx.saw(message)
            return file_answer(ctx, file)
    names = (file.name for file in message.attachments)
    raise Refusal("not_found", unknown("attachment", name, names), "name")


@service.read(offer="unlisted")
def list_attachments(
    ctx: Context,
    channel: str | None = None,
    sender: Person | None = None,
    oldest: Stamp | None = None,
    latest: Stamp | None = None,
) -> dict[str, Any]:
    """List the messages that have attachments, newest first, without their text."""
    place = None if channel is None else channel_named(ctx, channel).id
    fields = ("channel", "sender", "date", "attachments")
    found = ctx.scan(Message, "with_files", True, False, low=oldest, high=latest, backwards=True)
    items = [
        {"message": message.id} | {field: getattr(message, field) for field in fields}
        for message in found
        if place in (None, message.channel) and sender in (None, message.sender)
    ]
    return {"items": items}


@service.read()
def list_pins(ctx: Context, channel: str) -> dict[str, Any]:
    """List a channel's pinned messages, last pinned first."""
    pinned = ctx.scan(Message, "pinned", channel_named(ctx, channel).id, backwards=True)
    return {"items": [message_shown(ctx, message) for message in pinned]}


@service.read(offer="unlisted")
def list_reactions(
    ctx: Context, person: Person, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """List the messages that someone has reacted to, newest first."""
    messages = ctx.scan(Message, "all", True, False, backwards=True, after=cursor)
    reacted = (each for each in messages if any(r["person"] == person for r in each.reactions))
    return message_page(ctx, reacted, limit)


@service.read(offer="unlisted")
def locate(ctx: Context, channel: str, stamp: Stamp) -> dict[str, Any]:
    """Find where a message is by its stamp, without reading it."""
    place = channel_named(ctx, channel).id
    for message in ctx.scan(Message, "channel", place, low=stamp, high=stamp):
        return {"message": message.id, "thread_stamp": root_of(ctx, message).stamp}
    raise Refusal("not_found", "no message there has this stamp", "stamp")


@service.read(offer="unlisted")
def list_names(ctx: Context) -> dict[str, Any]:
    """List what each person and channel is called."""
    channels = [[channel.id, channel.name] for channel in ctx.everything(Channel)]
    return {"handles": handles(ctx), "channels": channels}
