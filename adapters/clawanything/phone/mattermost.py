"""The phone's team chat. Its fixture lists messages, which name their channels."""

from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.services.teams import Channels, Messages
from worldsim.adapters.clawanything.serving import Served, paged, rows_in
from worldsim.adapters.dialects.filters import all_words, equal
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT

CHANNELS = Channels(
    "channels_gui", "chat.channels", "Channel", "channel_id", {"name": "name"}, mount="mattermost"
)
MESSAGES = Messages(
    "mattermost_gui",
    "chat.messages",
    "Message",
    "message_id",
    {"author": "sender", "text": "text", "created_at": "date", "root_id": "thread"},
    {"text": "-"},
    "MMSG-{}",
    mount="mattermost",
    channels=CHANNELS,
)
served = Served(MESSAGES.name, MESSAGES, (CHANNELS,), people=MESSAGES.people)


@served.splits
def _messages_in(content: Any) -> Fixtures:
    messages = [{"channel_id": row.get("channel_name")} | row for row in rows_in(content)]
    names = {row["channel_id"]: row.get("channel_name") or row["channel_id"] for row in messages}
    channels = [{"channel_id": id, "name": name} for id, name in names.items()]
    return {CHANNELS.name: channels, MESSAGES.name: messages}


served.lists("list_channels", "chat.list_channels", "channels", paged(), table=CHANNELS)
served.lists(
    "get_channel_messages list_messages search_messages",
    "chat.history",
    "messages",
    {"channel_id": TEXT, "query": TEXT, **paged(50)},
    filters=[equal("channel_id"), all_words("query", "text")],
)


@served.on("send_message", "chat.post", {"channel_id": str, "text": str, "root_id": TEXT})
def _send(ctx: Context, request: Values) -> Values:
    return {"status": "sent", "message": MESSAGES.post(ctx, request)}
