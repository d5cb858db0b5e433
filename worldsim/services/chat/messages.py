"""Posting and changing messages."""

import re
from datetime import datetime
from typing import Annotated

from pydantic import Field

from worldsim import Context, Person, Refusal, Time
from worldsim.actions.fields import File, Title
from worldsim.kernel.times import SECOND, instant_of
from worldsim.services.chat.channels import (
    channel_named,
    conversation,
    require_member,
    require_open,
)
from worldsim.services.chat.people import EVERYBODY, MENTION, handles, known
from worldsim.services.chat.records import NAMED, Channel, Message, Reaction, ReadMark, service

MICROSECONDS = 1_000_000
Caption = Annotated[str, Field(max_length=40_000)]
Text = Annotated[Title, Field(max_length=40_000)]
Stamp = Annotated[int, Field(gt=-(2**53), lt=2**53)]
_EMOJI = re.compile(r"[^\s:]{1,100}(::skin-tone-[2-6])?")


def stamp_of(date: datetime) -> int:
    return instant_of(date) * MICROSECONDS // SECOND


def _free_stamp(ctx: Context, channel: Channel, date: datetime) -> int:
    low = stamp_of(date)
    high = low + MICROSECONDS - 1
    taken = ctx.scan(
        Message, "channel", channel.id, low=low, high=high, backwards=True, anyones=True
    )
    last = next(taken, None)
    return last.stamp + 1 if last else low


def _concerns_persona(ctx: Context, channel: Channel, text: str, root: Message | None) -> bool:
    if ctx.persona not in channel.readers:
        return False
    mentioned = {handle.lower() for handle in MENTION.findall(text)}
    if channel.kind not in NAMED or handles(ctx)[ctx.persona] in mentioned:
        return True
    if ctx.persona in channel.members and mentioned.intersection(EVERYBODY):
        return True
    thread = [root, *ctx.scan(Message, "thread", root.id, anyones=True)] if root else []
    return any(each.sender == ctx.persona or each.notifies for each in thread)


def _add(
    ctx: Context,
    id: str,
    channel: Channel,
    sender: str,
    text: str,
    date: datetime,
    root: Message | None,
    attachments: tuple[File, ...],
    also_in_channel: bool = False,
) -> Message:
    if not text.strip() and not attachments:
        raise Refusal("invalid", "give some text, or attachments", "text")
    message = Message(
        id=id,
        channel=channel.id,
        place=channel.label,
        sender=sender,
        text=text,
        date=date,
        stamp=_free_stamp(ctx, channel, date),
        thread=root.id if root else None,
        attachments=attachments,
        in_channel=root is None or also_in_channel,
        notifies=sender != ctx.persona and _concerns_persona(ctx, channel, text, root),
    )
    return ctx.create(message)


def root_of(ctx: Context, message: Message) -> Message:
    return ctx.get(Message, message.thread, "thread") if message.thread else message


def _check_destination(channel: str | None, to: tuple[str, ...], thread: str | None) -> None:
    if (channel is not None and to) or (channel is None and not to and thread is None):
        raise Refusal("invalid", "give a channel, people in `to`, or a thread", "to")


@service.write(marks=("discloses",))
def post(
    ctx: Context,
    text: Caption = "",
    channel: str | None = None,
    to: tuple[Person, ...] = (),
    thread: str | None = None,
    also_in_channel: bool = False,
    attachments: tuple[File, ...] = (),
) -> Message:
    """Write in a channel, directly `to` some people, or in the `thread` of a message's id.

    Mention someone by their handle, as in @dana.
    """
    _check_destination(channel, to, thread)
    place = conversation(ctx, ctx.person, to) if to else None
    place = place if channel is None else channel_named(ctx, channel)
    root = None if thread is None else root_of(ctx, ctx.get(Message, thread, "thread"))
    place = place or _channel_of(ctx, root)
    if root and root.channel != place.id:
        raise Refusal("not_found", f"that thread is not in {place.label}", "thread")
    require_member(ctx, require_open(place))
    id = ctx.new_id()
    return _add(ctx, id, place, ctx.person, text, ctx.now, root, attachments, also_in_channel)


def _channel_of(ctx: Context, message: Message | None) -> Channel:
    assert message is not None
    channel = ctx.find(Channel, message.channel, anyones=True)
    assert channel is not None
    return channel


@service.seed(Message, order="date")
def seed_message(
    ctx: Context,
    text: Caption = "",
    sender: Person | None = None,
    channel: str | None = None,
    to: tuple[Person, ...] = (),
    thread: str | None = None,
    date: Time | None = None,
    attachments: tuple[File, ...] = (),
    read: bool = True,
    id: str | None = None,
) -> None:
    _check_destination(channel, to, thread)
    [author] = known(ctx, [sender or ctx.persona], "sender")
    root = None if thread is None else ctx.find(Message, thread, anyones=True)
    if thread is not None and (root is None or root.thread):
        raise Refusal("not_found", f"no earlier message starts a thread {thread!r}", "thread")
    if root:
        place = _channel_of(ctx, root)
    elif channel is None:
        place = conversation(ctx, author, to)
    else:
        place = ctx.find(Channel, channel, anyones=True) or channel_named(ctx, channel)
    message = _add(ctx, id or ctx.new_id(), place, author, text, date or ctx.now, root, attachments)
    if read and message.in_channel and ctx.persona in place.members:
        _mark(ctx, ctx.persona, place.id, message.stamp)


def _changeable(ctx: Context, id: str) -> Message:
    message = ctx.get(Message, id)
    if message.deleted:
        raise Refusal("not_found", "that message has been deleted", "id")
    require_open(_channel_of(ctx, message))
    return message


def _own(ctx: Context, id: str) -> Message:
    message = _changeable(ctx, id)
    if message.sender != ctx.person:
        raise Refusal("forbidden", "only its sender can change a message", "id")
    return message


@service.write(marks=("discloses",))
def edit(ctx: Context, id: str, text: Text) -> Message:
    """Reword a message of yours."""
    return ctx.update(_own(ctx, id), text=text, edited=ctx.now)


@service.write(marks=("destroys",))
def delete(ctx: Context, id: str) -> dict[str, str]:
    """Delete a message of yours. Its replies stay."""
    message = _own(ctx, id)
    if any(ctx.scan(Message, "thread", id)):
        emptied = ctx.update(message, text="", attachments=(), reactions=())
        ctx.update(emptied, deleted=True, pinned=None, pinned_by=None)
    else:
        ctx.delete(message)
    return {"deleted": id}


def _reaction(ctx: Context, emoji: str) -> Reaction:
    if not _EMOJI.fullmatch(emoji.strip(":")):
        raise Refusal("invalid", "expected an emoji's name, such as thumbsup", "emoji")
    return {"emoji": emoji.strip(":"), "person": ctx.person}


@service.write()
def react(ctx: Context, id: str, emoji: str) -> Message:
    """React to a message with an emoji's name, such as thumbsup."""
    message, reaction = _changeable(ctx, id), _reaction(ctx, emoji)
    if reaction in message.reactions:
        raise Refusal("conflict", "you have reacted with that already", "emoji")
    return ctx.update(message, reactions=(*message.reactions, reaction))


@service.write()
def unreact(ctx: Context, id: str, emoji: str) -> Message:
    """Take a reaction back."""
    message, reaction = _changeable(ctx, id), _reaction(ctx, emoji)
    if reaction not in message.reactions:
        raise Refusal("not_found", "you have not reacted with that", "emoji")
    return ctx.update(message, reactions=tuple(r for r in message.reactions if r != reaction))


@service.write()
def pin(ctx: Context, id: str, pinned: bool = True) -> Message:
    """Pin a message in its channel, or unpin it."""
    message = _changeable(ctx, id)
    require_member(ctx, _channel_of(ctx, message))
    if pinned == (message.pinned is not None):
        raise Refusal("conflict", f"it is {'already' if pinned else 'not'} pinned", "pinned")
    if pinned:
        return ctx.update(message, pinned=ctx.now, pinned_by=ctx.person)
    return ctx.update(message, pinned=None, pinned_by=None)


def _mark(ctx: Context, person: str, channel: str, stamp: int) -> ReadMark:
    id = f"{person} {channel}"
    if mark := ctx.find(ReadMark, id, anyones=True):
        return ctx.update(mark, stamp=stamp)
    return ctx.create(ReadMark(id=id, owner=person, channel=channel, stamp=stamp))


@service.write()
def mark_read(ctx: Context, channel: str, stamp: Stamp | None = None) -> ReadMark:
    """Mark a channel as read: all of it, or up to a message's `stamp`."""
    place = require_member(ctx, channel_named(ctx, channel))
    if stamp is None:
        newest = next(ctx.scan(Message, "channel", place.id, backwards=True), None)
        stamp = newest.stamp if newest else 0
    return _mark(ctx, ctx.person, place.id, stamp)


@service.seed(ReadMark)
def seed_mark(ctx: Context) -> None:
    raise Refusal("invalid", "give `read` in the rows of chat.messages")
