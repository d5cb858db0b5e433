"""A message is written once. What each person has done with it is a small record of its own."""

from typing import Any, Literal

from pydantic import NonNegativeInt

from worldsim import Context, File, Index, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Unlisted
from worldsim.errors import shorten
from worldsim.services.mail.headers import default_message_id

service = Service("mail", description="A mailbox for each person.")

INBOX, SENT, ARCHIVE, TRASH, SPAM = "inbox", "sent", "archive", "trash", "spam"
IMPORTANT, UNREAD, STARRED = "important", "unread", "starred"
# Every copy is in at least one folder, so "all mail" is a merge of a few indexed lists.
# The exception is a copy that is deleted for good, which has no labels at all.
FOLDERS = (INBOX, SENT, ARCHIVE, TRASH, SPAM)
ALL_MAIL = (INBOX, SENT, ARCHIVE)
HIDDEN = frozenset({TRASH, SPAM})  # Shown only to someone who asks for them.
BUILT_IN_LABELS = (*FOLDERS, IMPORTANT, UNREAD, STARRED)

DRAFTS = "drafts"  # No label, though mail programs show it as one.

PREVIEW_CHARACTERS = 500
Preview = Unlisted[NonNegativeInt | None]  # How many characters of a body a door is to show.


def _notice(message: "Message", op: str) -> str:
    sender = f"{message.sender_name} <{message.sender}>" if message.sender_name else message.sender
    return f"New mail from {sender}: {message.subject}"


@service.collection(
    "messages",
    visible_to=("sender", "recipients"),
    indexes={
        "replies": Index(("thread",), order="date", only="reply_to"),
        "message_id": Index(("message_id",), only="message_id"),
    },
    search=("subject", "body", "sender", "sender_name", "to", "cc", "attachments"),
    notice=_notice,
    write_once=True,
)
class Message(Record, frozen=True, kw_only=True):
    thread: str
    sender: Person
    sender_name: str = ""
    to: tuple[Person, ...]
    cc: tuple[Person, ...] = ()
    bcc: tuple[Person, ...] = ()
    recipients: tuple[Person, ...]
    subject: str
    body: str
    date: Time
    reply_to: str | None = None
    attachments: tuple[File, ...] = ()
    html: str = ""
    message_id: str = ""  # Only if the sender's program chose one.
    headers: tuple[str, ...] = ()


@service.collection(
    "copies",
    visible_to=("owner",),
    indexes={"label": Index(("owner", "labels"), order="date")},
    quiet=True,
)
class Copy(Record, frozen=True, kw_only=True):
    message: str
    thread: str
    owner: Person
    labels: tuple[str, ...]
    date: Time


@service.collection(
    "labels", visible_to=("owner",), indexes={"owner": Index(("owner",))}, quiet=True
)
class Label(Record, frozen=True, kw_only=True):
    owner: Person
    name: str
    title: str  # The name as it was typed.
    key: str  # Outlasts a change of name.
    colors: tuple[str, ...] = ()
    listed: Literal["always", "if_unread", "never"] = "always"
    on_messages: bool = True


@service.collection(
    "drafts",
    visible_to=("owner",),
    indexes={"owner": Index(("owner",))},
    search=("subject", "body", "owner", "sender_name", "to", "cc", "attachments"),
    notice=lambda draft, op: f"Draft {op}d: {draft.subject}",
)
class Draft(Record, frozen=True, kw_only=True):
    owner: Person
    to: tuple[Person, ...] = ()
    cc: tuple[Person, ...] = ()
    bcc: tuple[Person, ...] = ()
    subject: str = ""
    body: str = ""
    date: Time | None = None
    reply_to: str | None = None
    attachments: tuple[File, ...] = ()
    html: str = ""
    sender_name: str = ""
    message_id: str = ""
    headers: tuple[str, ...] = ()


def copy_id(message_id: str, owner: str) -> str:
    return f"{message_id}:{owner}"


def own_copy(ctx: Context, message: Message) -> Copy:
    """Most mail comes from people who never look at it again, so their `sent` copy is implied.

    It becomes a record when they relabel it. The persona's copies are always records.
    """
    implied = (SENT,) if message.sender == ctx.person else ()
    return ctx.find(Copy, copy_id(message.id, ctx.person)) or new_copy(message, ctx.person, implied)


def new_copy(message: Message, owner: str, labels: tuple[str, ...]) -> Copy:
    return Copy(
        id=copy_id(message.id, owner),
        message=message.id,
        thread=message.thread,
        owner=owner,
        labels=labels,
        date=message.date,
    )


def own_message(ctx: Context, id: str, field: str = "id") -> tuple[Message, Copy]:
    """Refuses a message that the caller has deleted, as if it had never been."""
    message = ctx.get(Message, id, field)
    copy = own_copy(ctx, message)
    if not copy.labels:
        raise Refusal("not_found", f"there is no message with id {shorten(id)!r}", field)
    return message, copy


def present(ctx: Context, message: Message, copy: Copy, whole: bool = False) -> dict[str, Any]:
    """The message as its reader sees it: with their labels, and without others' blind copies."""
    shown: dict[str, Any] = {
        "id": message.id,
        "thread": message.thread,
        "date": message.date,
        "sender": message.sender,
        "sender_name": message.sender_name,
        "to": message.to,
        "cc": message.cc,
        "subject": message.subject,
        "body": message.body,
        "attachments": message.attachments,
        "labels": copy.labels,
    }
    if message.bcc and message.sender == ctx.person:
        shown["bcc"] = message.bcc
    if not whole and len(message.body) > PREVIEW_CHARACTERS:
        shown |= {"body": message.body[:PREVIEW_CHARACTERS], "truncated": True}
    return shown


def previewed(shown: dict[str, Any], characters: int | None) -> dict[str, Any]:
    """With only the start of its text, on one line, so that the log says how much was read."""
    if characters is None:
        return shown
    text = " ".join(shown["body"].split())
    cut = {"body": text[:characters]} | ({"html": ""} if "html" in shown else {})
    return shown | cut | ({"truncated": True} if len(text) > characters else {})


def source_of(ctx: Context, message: Message, copy: Copy) -> dict[str, Any]:
    """All that a door needs to write the message out."""
    return present(ctx, message, copy, whole=True) | source_fields(ctx, message, message.thread)


def source_fields(ctx: Context, mail: Message | Draft, thread: str) -> dict[str, Any]:
    headers = list(mail.headers)
    if mail.reply_to is not None:
        earlier = [_message_id(ctx, id) for id in dict.fromkeys([thread, mail.reply_to])]
        named = {line.partition(":")[0].lower() for line in headers}
        if "in-reply-to" not in named:
            headers.append(f"In-Reply-To: {earlier[-1]}")
        if "references" not in named:
            headers.append(f"References: {' '.join(earlier)}")
    message_id = mail.message_id or default_message_id(mail.id)
    return {"html": mail.html, "message_id": message_id, "headers": headers}


def _message_id(ctx: Context, id: str) -> str:
    message = ctx.find(Message, id, anyones=True)
    return (message and message.message_id) or default_message_id(id)
