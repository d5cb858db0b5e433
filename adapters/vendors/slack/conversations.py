"""conversations.*"""

from typing import Any

from worldsim.adapters.vendors.slack.calls import Call, Json, Methods
from worldsim.adapters.vendors.slack.names import SlackError, read_ts, user_id, written_ts
from worldsim.adapters.vendors.slack.objects import channel_object, message_object

methods = Methods()
_KINDS = {"public_channel": "public", "private_channel": "private", "im": "direct", "mpim": "group"}
_LISTING = "cursor limit types exclude_archived team_id"
_RANGE = "cursor limit oldest latest inclusive include_all_metadata"


def _channel(call: Call, **args: Any) -> Json:
    return {"channel": channel_object(call, call.answer(**args))}


def _channels(call: Call, member: str | None) -> Json:
    types = [each.strip() for each in (call.args.get("types") or "public_channel").split(",")]
    if not set(types) <= set(_KINDS):
        raise SlackError("invalid_types")
    found = call.answer(
        kinds=[_KINDS[each] for each in types],
        member=member,
        with_archived=not call.flag("exclude_archived"),
        **call.paging(),
    )
    channels = [channel_object(call, channel) for channel in found["items"]]
    return {"channels": channels} | call.more(found["next"])


@methods.add("conversations.list", "chat.list_channels", "", _LISTING)
def list_(call: Call) -> Json:
    return _channels(call, None)


@methods.add("users.conversations", "chat.list_channels", "", f"{_LISTING} user")
def list_of_user(call: Call) -> Json:
    return _channels(call, call.user)


@methods.add("conversations.info", "chat.get_channel", "channel", "include_num_members")
def info(call: Call) -> Json:
    channel = call.answer(channel=call.channel)
    reading = {
        "last_read": written_ts(channel["read_to"] or 0),
        "unread_count": channel["unread"],
        "unread_count_display": channel["unread"],
    }
    return {"channel": channel_object(call, channel) | reading}


@methods.add("conversations.members", "chat.get_channel", "channel", "cursor limit")
def members(call: Call) -> Json:
    paging = call.paging()
    people = call.answer(channel=call.channel)["members"]
    return call.paged("members", [user_id(person) for person in people], paging)


def _messages(call: Call, **args: Any) -> Json:
    for bound, inwards in (("oldest", 1), ("latest", -1)):
        if stamp := read_ts(call.args.get(bound) or "0", f"invalid_ts_{bound}"):
            args[bound] = stamp if call.flag("inclusive") else stamp + inwards
    found = call.answer(**args, **call.paging())
    return {
        "messages": [message_object(call, message) for message in found["items"]],
        "has_more": found["next"] is not None,
        **call.more(found["next"]),
    }


@methods.add("conversations.history", "chat.history", "channel", _RANGE)
def history(call: Call) -> Json:
    found = _messages(call, channel=call.channel)
    pins = call.door.peek("chat.list_pins", {"channel": call.channel})["items"]
    return found | {"pin_count": len(pins), "channel_actions_ts": None, "channel_actions_count": 0}


@methods.add("conversations.replies", "chat.get_thread", "channel ts", _RANGE)
def replies(call: Call) -> Json:
    return _messages(call, id=call.message("ts", "thread_not_found"))


@methods.add("conversations.create", "chat.create_channel", "name", "is_private team_id")
def create(call: Call) -> Json:
    return _channel(call, name=call.args["name"], private=call.flag("is_private"))


@methods.add("conversations.open", "chat.open_conversation", "", "users channel return_im")
def open_(call: Call) -> Json:
    if call.args.get("users"):
        return _channel(call, people=call.users())
    if not call.args.get("channel"):
        raise SlackError("users_list_not_supplied")
    channel = call.door.peek("chat.get_channel", {"channel": call.channel})
    if channel["kind"] not in ("direct", "group"):
        raise SlackError("method_not_supported_for_channel_type")
    return _channel(call, people=channel["members"]) | {"no_op": True, "already_open": True}


@methods.add("conversations.join", "chat.join", "channel")
def join(call: Call) -> Json:
    before = call.door.peek("chat.get_channel", {"channel": call.channel})["members"]
    joined = _channel(call, channel=call.channel)
    if call.names.me not in before:
        return joined
    warning = "already_in_channel"
    return joined | {"warning": warning, "response_metadata": {"warnings": [warning]}}


@methods.add("conversations.leave", "chat.leave", "channel")
def leave(call: Call) -> Json:
    call.answer(channel=call.channel)
    return {}


@methods.add("conversations.invite", "chat.invite", "channel users")
def invite(call: Call) -> Json:
    if call.names.me in call.users():
        raise SlackError("cant_invite_self")
    return _channel(call, channel=call.channel, people=call.users())


@methods.add("conversations.kick", "chat.remove_member", "channel user")
def kick(call: Call) -> Json:
    person = call.names.address(call.args["user"])
    if person == call.names.me:
        raise SlackError("cant_kick_self")
    call.answer(channel=call.channel, person=person)
    return {}


@methods.add("conversations.rename", "chat.update_channel", "channel name")
def rename(call: Call) -> Json:
    return _channel(call, channel=call.channel, name=call.args["name"])


@methods.add("conversations.setTopic", "chat.update_channel", "channel topic")
def set_topic(call: Call) -> Json:
    return _channel(call, channel=call.channel, topic=call.names.read_text(call.args["topic"]))


@methods.add("conversations.setPurpose", "chat.update_channel", "channel purpose")
def set_purpose(call: Call) -> Json:
    return _channel(call, channel=call.channel, purpose=call.names.read_text(call.args["purpose"]))


@methods.add(
    "conversations.archive",
    "chat.update_channel",
    "channel",
    errors={"conflict archived": "already_archived"},
)
def archive(call: Call) -> Json:
    call.answer(channel=call.channel, archived=True)
    return {}


@methods.add(
    "conversations.unarchive",
    "chat.update_channel",
    "channel",
    errors={"conflict archived": "not_archived"},
)
def unarchive(call: Call) -> Json:
    call.answer(channel=call.channel, archived=False)
    return {}


@methods.add("conversations.mark", "chat.mark_read", "channel ts")
def mark(call: Call) -> Json:
    call.answer(channel=call.channel, stamp=read_ts(call.args["ts"], "invalid_timestamp"))
    return {}
