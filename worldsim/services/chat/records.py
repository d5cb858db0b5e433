"""What chat holds."""

from typing import Literal

from typing_extensions import TypedDict

from worldsim import Index, Person, Record, Service, Time
from worldsim.actions.fields import File

service = Service("chat", description="Team chat, with channels, direct messages and threads.")

NAMED = ("public", "private")


def _channel_notice(channel: "Channel", op: str) -> str | None:
    if channel.kind != "private" or op == "update":
        return None
    return f"Chat: {'added to' if op == 'create' else 'no longer in'} #{channel.name}"


@service.collection("channels", visible_to=("readers",), notice=_channel_notice)
class Channel(Record, frozen=True, kw_only=True):
    kind: Literal["public", "private", "direct", "group"]
    name: str  # For direct and group messages, their members' handles.
    members: tuple[Person, ...]
    readers: tuple[Person, ...]  # Everyone if it is public, and otherwise its members.
    creator: Person
    created: Time
    topic: str = ""
    purpose: str = ""
    archived: bool = False

    @property
    def label(self) -> str:
        return f"#{self.name}" if self.kind in NAMED else self.name


class Reaction(TypedDict):
    emoji: str
    person: Person


def _message_notice(message: "Message", op: str) -> str | None:
    is_news = op == "create" and message.notifies
    return f"Chat message from {message.sender} in {message.place}" if is_news else None


@service.collection(
    "messages",
    within=("channel", Channel),
    indexes={
        "all": Index(("in_channel",), "stamp"),
        "channel": Index(("channel",), "stamp"),
        "shown": Index(("channel", "in_channel"), "stamp"),
        "thread": Index(("thread",), "stamp", only="thread"),
        "pinned": Index(("channel",), "pinned", only="pinned"),
        "with_files": Index(("in_channel",), "stamp", only="attachments"),
    },
    search=("text",),
    notice=_message_notice,
)
class Message(Record, frozen=True, kw_only=True):
    channel: str
    place: str  # What the channel was called then.
    sender: Person
    text: str
    date: Time
    stamp: int  # The date in microseconds, raised until it is unique in the channel.
    thread: str | None = None  # The message that it replies to.
    attachments: tuple[File, ...] = ()
    in_channel: bool = True
    notifies: bool = False  # Whether it concerns the persona.
    reactions: tuple[Reaction, ...] = ()
    pinned: Time | None = None
    pinned_by: Person | None = None
    edited: Time | None = None
    deleted: bool = False  # Only one with replies stays, without its text.


@service.collection("read_marks", visible_to=("owner",), quiet=True, incidental=True)
class ReadMark(Record, frozen=True, kw_only=True):
    owner: Person
    channel: str
    stamp: int


@service.collection("statuses", quiet=True)
class Status(Record, frozen=True, kw_only=True):
    """Its id is the person's address."""

    text: str = ""
    emoji: str = ""
    until: Time | None = None
    away: bool = False
