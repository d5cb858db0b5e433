"""`claw_slack`, over `chat`."""

from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.services.boards import count_of
from worldsim.adapters.clawanything.services.teams import Channels, Messages
from worldsim.adapters.clawanything.serving import (
    Served,
    chosen,
    declined,
    page_of,
    paged,
    revise,
    rows_of,
    unchanged,
    unless_included,
    unnested,
    without,
)
from worldsim.adapters.dialects.filters import at_least, at_most, equal, member, where
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import FLAG, TEXT
from worldsim.adapters.dialects.tables import alike

_PARENT = "parent_message_id"
_PINS = "pinned_message_ids"

CHANNELS = Channels(
    "claw_slack",
    "chat.channels",
    "Channel",
    "channel_id",
    alike("name", "topic", "purpose", "archived"),
)
MESSAGES = Messages(
    "claw_slack_messages",
    "chat.messages",
    "Message",
    "message_id",
    alike("sender", "text") | {"timestamp": "date", _PARENT: "thread"},
    {"text": "-"},
    "SLKM-{:04d}",
    channels=CHANNELS,
)
served = Served(CHANNELS.name, CHANNELS, (MESSAGES,), people=MESSAGES.people)


@served.splits
def _workspace(content: Any) -> Fixtures:
    return unnested(content, CHANNELS, messages=MESSAGES)


def _counted(channel: Values, roots: list[Values]) -> Values:
    count = sum(root["channel_id"] == channel.get("channel_id") for root in roots)
    return channel | {"message_count": count}


def _roots(ctx: Context) -> list[Values]:
    return rows_of(ctx, MESSAGES, parent_message_id=None)


@served.on(
    "channels",
    "chat.list_channels",
    {"member": TEXT, "is_private": FLAG, "include_archived": (bool, False), **paged()},
)
def _list(ctx: Context, request: Values) -> Values:
    filters = [
        unless_included("include_archived", "archived"),
        member("member", "members"),
        where("is_private", lambda wanted, row: bool(row.get("is_private")) == wanted),
    ]
    roots = _roots(ctx)
    channels = [
        without(_counted(each, roots), _PINS, "created_at")
        | {"pinned_count": len(each.get(_PINS) or ())}
        for each in chosen(ctx, request, rows_of(ctx, CHANNELS), filters)
    ]
    return page_of("channels", channels, request)


@served.on("channels/get", "chat.get_channel", {"channel_id": str})
def _get(ctx: Context, request: Values) -> Values:
    channel = CHANNELS.get(ctx, request["channel_id"])
    ctx.relay("chat.get_channel", channel=channel.record.id)
    return _counted(channel.values, _roots(ctx))


@served.on("messages/list", "chat.history", {"channel_id": str, **paged()})
def _history(ctx: Context, request: Values) -> Values:
    ctx.relay("chat.history", channel=CHANNELS.get(ctx, request["channel_id"]).record.id)
    messages = rows_of(ctx, MESSAGES, channel_id=request["channel_id"])
    parents = [each.get(_PARENT) for each in messages]
    roots = [
        without(each, "channel_id") | {"reply_count": parents.count(each.get("message_id"))}
        for each in messages
        if each.get(_PARENT) is None
    ]
    return page_of("messages", roots, request)


@served.on("messages/thread", "chat.get_thread", {_PARENT: str})
def _thread(ctx: Context, request: Values) -> Values:
    root = MESSAGES.get(ctx, request[_PARENT])
    if root.values.get(_PARENT) is not None:
        raise declined("not a thread root")
    ctx.relay("chat.get_thread", id=root.record.id)
    place = request | {"channel_id": root.values["channel_id"]}
    replies = [without(each, "channel_id") for each in rows_of(ctx, MESSAGES, **place)]
    shown = without(root.values, "channel_id")
    return {"root": shown, "replies": replies, "reply_count": len(replies)}


@served.on(
    "messages/post",
    "chat.post",
    {"channel_id": str, "sender": str, "text": str, _PARENT: TEXT},
    "posted_messages",
)
def _post(ctx: Context, request: Values) -> Values:
    return {"status": "posted", "message": MESSAGES.post(ctx, request | {"reactions": {}})}


@served.on(
    "messages/search",
    "chat.search",
    {"query": str, "by_user": TEXT, "after": TEXT, "before": TEXT, **paged()},
)
def _search(ctx: Context, request: Values) -> Values:
    filters = [
        equal("by_user", "sender"),
        at_least("after", "timestamp"),
        at_most("before", "timestamp"),
    ]
    found = chosen(ctx, request, MESSAGES.matches(ctx, request["query"], "channel_name"), filters)
    return page_of("matches", [without(each, "reactions") for each in found], request)


_REACTION = {"message_id": str, "emoji": str, "user": str}


def _reactions(given: Any) -> Values:
    """Some fixtures list each emoji with a count, and name no one."""
    if not isinstance(given, list):
        return given or {}
    counted = (each for each in given if isinstance(each, dict) and "emoji" in each)
    return {x["emoji"]: x.get("users") or ["someone"] * count_of(x, "count") for x in counted}


def _react(ctx: Context, request: Values, is_on: bool) -> bool:
    """Whether that user had reacted so. In the catalogue, the reaction is the persona's."""
    row, emoji, user = MESSAGES.get(ctx, request["message_id"]), request["emoji"], request["user"]
    own = {"emoji": emoji.strip(":"), "person": ctx.person}
    if (own in row.record.reactions) != is_on:
        ctx.relay("chat.react" if is_on else "chat.unreact", id=row.record.id, emoji=emoji)
    before = _reactions(row.values.get("reactions"))
    users = [each for each in before.get(emoji, ()) if each != user] + [user] * is_on
    reactions = {name: who for name, who in (before | {emoji: users}).items() if who}
    revise(ctx, MESSAGES, row, reactions=reactions)
    return user in before.get(emoji, ())


@served.on("reactions/add", "chat.react", _REACTION, "reactions_added")
def _add_reaction(ctx: Context, request: Values) -> Values:
    _react(ctx, request, True)
    return {"status": "added"} | request


@served.on("reactions/remove", "chat.unreact", _REACTION, "reactions_removed")
def _remove_reaction(ctx: Context, request: Values) -> Values:
    if not _react(ctx, request, False):
        raise unchanged(status="noop")
    return {"status": "removed"} | request


_PIN = {"channel_id": str, "message_id": str}


def _pin(ctx: Context, request: Values, is_on: bool) -> Values:
    channel, id = CHANNELS.get(ctx, request["channel_id"]), request["message_id"]
    message = MESSAGES.within(ctx, request, id)
    reply = {"status": "pinned" if is_on else "unpinned"} | request
    pins = channel.values.get(_PINS) or []
    if is_on and message is None:
        raise declined(f"Message {id} not found in channel {request['channel_id']}", "not_found")
    if (id in pins) == is_on:
        raise unchanged(**reply) if is_on else unchanged(status="noop")
    if message is not None:
        ctx.relay("chat.pin", id=message.record.id, pinned=is_on)
    revise(ctx, CHANNELS, channel, pinned_message_ids=[x for x in pins if x != id] + [id] * is_on)
    return reply


served.on("pins/add", "chat.pin", _PIN, "pinned")(lambda ctx, request: _pin(ctx, request, True))
served.on("pins/remove", "chat.pin", _PIN, "unpinned")(
    lambda ctx, request: _pin(ctx, request, False)
)
