"""chat.*, reactions.*, pins.* and search.*"""

from worldsim.adapters.vendors.slack.calls import Call, Json, Methods
from worldsim.adapters.vendors.slack.layout import words_of_attachments, words_of_blocks
from worldsim.adapters.vendors.slack.names import (
    SlackError,
    channel_id,
    read_ts,
    user_id,
    written_ts,
)
from worldsim.adapters.vendors.slack.objects import (
    channel_summary,
    item_object,
    linked_message,
    message_object,
    permalink,
    seconds,
)

methods = Methods()
_WORDING = "text markdown_text blocks attachments parse as_user link_names"
_DISPLAY = "mrkdwn unfurl_links unfurl_media icon_emoji icon_url"
_SEARCH_COUNT, _MOST_SEARCHED = 20, 100


def _text(call: Call) -> str:
    laid_out = words_of_blocks(call.args.get("blocks") or "[]")
    attached = words_of_attachments(call.args.get("attachments") or "[]")
    text = call.names.read_text(laid_out or call.args.get("text", ""))
    if (markdown := call.args.get("markdown_text", "")).strip():
        if text:
            raise SlackError("markdown_text_conflict")
        text = call.names.read_text(markdown)
    text = "\n".join(filter(None, (text, call.names.read_text(attached))))
    if not text.strip():
        raise SlackError("no_text")
    return text


def _posted(call: Call, message: Json) -> Json:
    return {
        "channel": channel_id(message["channel"]),
        "ts": written_ts(message["stamp"]),
        "message": message_object(call, message),
    }


def _direct_channel(call: Call, person: str) -> str:
    pair = {person, call.names.me}
    found = call.door.peek("chat.list_channels", {"kinds": "direct", "limit": 500})["items"]
    for channel in found:
        if set(channel["members"]) == pair:
            return str(channel["id"])
    raise SlackError("thread_not_found")


def _people_in(call: Call, channel: str) -> list[str]:
    """Whom a direct or group message is `to`, so that it is logged as the tool's would be."""
    if not channel.startswith("@"):
        return []
    members = call.door.peek("chat.get_channel", {"channel": channel})["members"]
    return [member for member in members if member != call.names.me] or list(members)


def destination(call: Call, given: str) -> Json:
    """Where `chat.post` is to write, for a channel's id or name, or a user's id or @handle."""
    by_handle = {f"@{handle}": address for address, handle in call.names.handles.items()}
    person = call.names.addresses.get(given) or by_handle.get(given)
    channel = None if person else call.names.channel_or_name(given)
    people = [person] if person else _people_in(call, channel or "")
    args: Json = {"channel": None if people else channel, "to": people}
    if call.args.get("thread_ts"):
        place = channel or _direct_channel(call, person or "")
        args["thread"] = call.message("thread_ts", "thread_not_found", place)
    return args


@methods.add(
    "chat.postMessage", "chat.post", "channel", f"{_WORDING} {_DISPLAY} thread_ts reply_broadcast"
)
def post(call: Call) -> Json:
    args = destination(call, call.args["channel"]) | {"text": _text(call)}
    return _posted(call, call.answer(**args, also_in_channel=call.flag("reply_broadcast")))


@methods.add(
    "chat.update", "chat.edit", "channel ts", _WORDING, {"forbidden id": "cant_update_message"}
)
def update(call: Call) -> Json:
    posted = _posted(call, call.answer(id=call.message("ts"), text=_text(call)))
    return posted | {"text": posted["message"]["text"]}


@methods.add(
    "chat.delete", "chat.delete", "channel ts", "as_user", {"forbidden id": "cant_delete_message"}
)
def delete(call: Call) -> Json:
    call.answer(id=call.message("ts"))
    return {"channel": call.args["channel"], "ts": call.args["ts"]}


@methods.add("chat.getPermalink", "chat.locate", "channel message_ts")
def get_permalink(call: Call) -> Json:
    stamp = read_ts(call.args["message_ts"], "message_not_found")
    thread_stamp = call.answer(channel=call.channel, stamp=stamp)["thread_stamp"]
    link = permalink(call, call.channel, stamp, thread_stamp)
    return {"channel": call.args["channel"], "permalink": link}


@methods.add("reactions.add", "chat.react", "channel timestamp name")
@methods.add("reactions.remove", "chat.unreact", "channel timestamp name")
def react(call: Call) -> Json:
    call.answer(id=call.message("timestamp"), emoji=call.args["name"])
    return {}


@methods.add("reactions.get", "chat.get_message", "channel timestamp", "full")
def get_reactions(call: Call) -> Json:
    return item_object(call, call.answer(id=call.message("timestamp")))


@methods.add("reactions.list", "chat.list_reactions", "", "user full cursor limit team_id")
def list_reactions(call: Call) -> Json:
    found = call.answer(person=call.user, **call.paging())
    return {"items": [item_object(call, each) for each in found["items"]]} | call.more(
        found["next"]
    )


@methods.add("pins.add", "chat.pin", "channel timestamp", "", {"conflict pinned": "already_pinned"})
@methods.add("pins.remove", "chat.pin", "channel timestamp", "", {"conflict pinned": "no_pin"})
def pin(call: Call) -> Json:
    call.answer(id=call.message("timestamp"), pinned=call.method.name == "pins.add")
    return {}


@methods.add("pins.list", "chat.list_pins", "channel")
def list_pins(call: Call) -> Json:
    items = [
        item_object(call, message)
        | {"created": seconds(message["pinned"]), "created_by": user_id(message["pinned_by"])}
        for message in call.answer(channel=call.channel)["items"]
    ]
    return {"items": items}


@methods.add(
    "search.messages", "chat.search", "query", "count page sort sort_dir highlight team_id"
)
def search(call: Call) -> Json:
    order, direction = call.args.get("sort", "score"), call.args.get("sort_dir", "desc")
    if order not in ("score", "timestamp") or direction not in ("asc", "desc"):
        raise SlackError("invalid_arguments", "sort by score or timestamp, asc or desc")
    if call.flag("highlight"):
        raise SlackError("invalid_arguments", "highlight is not supported")
    if not call.args["query"].strip():
        raise SlackError("no_query")
    count, page = min(call.count("count", _SEARCH_COUNT), _MOST_SEARCHED), call.count("page", 1)
    skip, query = (page - 1) * count, call.names.read_text(call.args["query"])
    found = call.answer(query=query, oldest_first=direction == "asc", skip=skip, limit=count)
    channels = {id: channel_summary(call, id) for id in {m["channel"] for m in found["items"]}}
    matches = [
        linked_message(call, message)
        | {
            "channel": channels[message["channel"]],
            "username": call.names.handles[message["sender"]],
        }
        for message in found["items"]
    ]
    total, pages = found["total"], -(-found["total"] // count)
    pagination = {"total_count": total, "page": page, "per_page": count, "page_count": pages}
    messages = {
        "total": total,
        "matches": matches,
        "paging": {"count": count, "total": total, "page": page, "pages": pages},
        "pagination": pagination | {"first": skip + 1, "last": skip + len(matches)},
    }
    return {"query": call.args["query"], "messages": messages}
