"""Chats, their messages, and each member's own side of a chat."""

from typing import Literal

from worldsim import File, Index, Person, Record, Service, Time

service = Service("messenger", description="Private and group chats, as on a phone.")


@service.collection(
    "chats", visible_to=("members",), indexes={"member": Index(("members", "kind"))}, quiet=True
)
class Chat(Record, frozen=True, kw_only=True):
    kind: Literal["private", "group"]
    name: str = ""
    members: tuple[Person, ...]
    admin: Person | None = None


def _notice(message: "Message", op: str) -> str | None:
    """It keeps the words for whoever looks, as they may be recalled by then."""
    if not message.alerts:
        return None
    place = f" in {message.group}" if message.group else ""
    if message.recalled:
        return f"{message.sender_name} recalled a message{place}"
    return f"Message from {message.sender_name}{place}"


@service.collection(
    "messages",
    visible_to=("sender", "recipients"),
    indexes={"chat": Index(("chat",), "date")},
    search=("text", "sender_name", "files"),
    notice=_notice,
)
class Message(Record, frozen=True, kw_only=True):
    chat: str
    group: str = ""  # The group's name at the time. A private chat has none.
    sender: Person
    sender_name: str
    recipients: tuple[Person, ...]
    text: str
    files: tuple[File, ...] = ()
    mentions: tuple[Person, ...] = ()
    reply_to: str | None = None
    date: Time
    recalled: bool = False
    alerts: bool = False  # Whether the persona is told of it.


@service.collection(
    "threads",
    visible_to=("owner",),
    indexes={"newest": Index(("owner",), "date")},
    quiet=True,
    incidental=True,
)
class Thread(Record, frozen=True, kw_only=True):
    """One member's side of a chat."""

    owner: Person
    chat: str
    date: Time
    last: str | None = None  # The id of the newest message that they have.
    unread: int = 0


@service.collection("mutes", visible_to=("owner",), quiet=True)
class Mute(Record, frozen=True, kw_only=True):
    owner: Person
    chat: str


def side_id(person: str, chat: str) -> str:
    """The id of a person's `Thread` or `Mute` of a chat."""
    return f"{person} {chat}"
