"""Chat's records as Slack's objects."""

from datetime import datetime
from pathlib import PurePosixPath
from urllib.parse import quote

from worldsim.adapters.vendors.slack.calls import Call, Json
from worldsim.adapters.vendors.slack.names import TEAM, channel_id, file_id, user_id, written_ts


def seconds(time: str) -> int:
    return int(datetime.fromisoformat(time).timestamp())


def _slack_name(name: str) -> str:
    return f"mpdm-{name[1:].replace('+', '--')}-1" if name.startswith("@") else name


def channel_object(call: Call, channel: Json) -> Json:
    kind, me = channel["kind"], call.names.me
    common = {
        "id": channel_id(channel["id"]),
        "created": seconds(channel["created"]),
        "is_archived": channel["archived"],
        "is_im": kind == "direct",
        "is_org_shared": False,
        "context_team_id": TEAM,
    }
    if kind == "direct":
        other = next((member for member in channel["members"] if member != me), me)
        return common | {"user": user_id(other), "is_user_deleted": False, "priority": 0}
    blurbs = {
        name: {"value": call.names.written_text(channel[name]), "creator": "", "last_set": 0}
        for name in ("topic", "purpose")
    }
    return {
        **common,
        "name": _slack_name(channel["name"]),
        "name_normalized": _slack_name(channel["name"]),
        "is_channel": True,
        "is_group": False,
        "is_mpim": kind == "group",
        "is_private": kind != "public",
        "is_general": channel["name"] == "general",
        "is_shared": False,
        "is_ext_shared": False,
        "is_member": me in channel["members"],
        "creator": user_id(channel["creator"]),
        "num_members": len(channel["members"]),
        **blurbs,
    }


def channel_summary(call: Call, id: str) -> Json:
    channel = call.door.peek("chat.get_channel", {"channel": id})
    whole = channel_object(call, channel)
    kept = ("id", "name", "is_channel", "is_im", "is_mpim", "is_private")
    return {"name": whole.get("user")} | {key: whole[key] for key in kept if key in whole}


def _reactions(message: Json) -> list[Json]:
    users: dict[str, list[str]] = {}
    for reaction in message["reactions"]:
        users.setdefault(reaction["emoji"], []).append(user_id(reaction["person"]))
    return [{"name": name, "users": ids, "count": len(ids)} for name, ids in users.items()]


def file_objects(call: Call, message: Json) -> list[Json]:
    channel = call.door.peek("chat.get_channel", {"channel": message["channel"]})
    shared_as = {"public": "channels", "direct": "ims"}.get(channel["kind"], "groups")
    common = {
        "user": user_id(message["sender"]),
        "mode": "hosted",
        "is_external": False,
        "is_public": channel["kind"] == "public",
        **dict.fromkeys(("created", "timestamp"), seconds(message["date"])),
        **dict.fromkeys(("channels", "groups", "ims"), ()),
        shared_as: [channel_id(channel["id"])],
    }
    return [
        _file_object(call, file_id(message["id"], number), file) | common
        for number, file in enumerate(message["attachments"])
    ]


def _file_object(call: Call, id: str, file: Json) -> Json:
    link = f"{call.request.base}/files/{id}/{quote(file['name'], safe='')}"
    return {
        "id": id,
        "name": file["name"],
        "title": file["name"],
        "mimetype": file["type"],
        "filetype": PurePosixPath(file["name"]).suffix.removeprefix(".").lower() or "binary",
        "size": file["size"],
        **dict.fromkeys(("url_private", "url_private_download", "permalink"), link),
    }


def message_object(call: Call, message: Json) -> Json:
    sender, ts = user_id(message["sender"]), written_ts(message["stamp"])
    text = call.names.written_text(message["text"])
    written: Json = {"type": "message", "user": sender, "text": text, "ts": ts, "team": TEAM}
    if replies := message.get("replies"):
        written |= {
            "thread_ts": ts,
            "reply_count": replies["count"],
            "reply_users": [user_id(person) for person in replies["people"]],
            "reply_users_count": len(replies["people"]),
            "latest_reply": written_ts(replies["last"]),
        }
    if message["thread"]:
        place = {"channel": message["channel"], "stamp": message["stamp"]}
        located = message if "thread_stamp" in message else call.door.peek("chat.locate", place)
        written["thread_ts"] = written_ts(located["thread_stamp"])
        if message["in_channel"]:
            written["subtype"] = "thread_broadcast"
    if message["edited"]:
        written["edited"] = {"user": sender, "ts": f"{seconds(message['edited'])}.000000"}
    if message["attachments"]:
        written["files"] = file_objects(call, message)
    if message["reactions"]:
        written["reactions"] = _reactions(message)
    if message["pinned"]:
        written["pinned_to"] = [channel_id(message["channel"])]
    if message["deleted"]:
        written |= {"subtype": "tombstone", "text": "This message was deleted.", "hidden": True}
    return written


def permalink(call: Call, channel: str, stamp: int, thread_stamp: int | None) -> str:
    id = channel_id(channel)
    link = f"{call.request.base}/archives/{id}/p{stamp}"
    is_reply = thread_stamp is not None and thread_stamp != stamp
    return f"{link}?thread_ts={written_ts(thread_stamp or 0)}&cid={id}" if is_reply else link


def linked_message(call: Call, message: Json) -> Json:
    link = permalink(call, message["channel"], message["stamp"], message.get("thread_stamp"))
    return message_object(call, message) | {"permalink": link}


def item_object(call: Call, message: Json) -> Json:
    channel = channel_id(message["channel"])
    return {"type": "message", "channel": channel, "message": linked_message(call, message)}


def profile_object(person: Json) -> Json:
    status = person["status"] or {}
    first, _, last = person["name"].partition(" ")
    return {
        "real_name": person["name"],
        "real_name_normalized": person["name"],
        "display_name": person["handle"],
        "display_name_normalized": person["handle"],
        "first_name": first,
        "last_name": last,
        "email": person["email"],
        "status_text": status.get("text", ""),
        "status_emoji": f":{status['emoji']}:" if status.get("emoji") else "",
        "status_expiration": seconds(status["until"]) if status.get("until") else 0,
        "team": TEAM,
        "fields": {},
        **dict.fromkeys(("title", "phone", "skype", "avatar_hash"), ""),
    }


def user_object(call: Call, person: Json) -> Json:
    return {
        "id": user_id(person["email"]),
        "team_id": TEAM,
        "name": person["handle"],
        "real_name": person["name"],
        "tz": call.names.setting.timezone,
        "profile": profile_object(person),
        "updated": 0,
        **dict.fromkeys(("deleted", "is_admin", "is_owner", "is_bot", "is_app_user"), False),
    }
