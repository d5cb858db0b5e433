"""Sending, replying and forwarding, and the mail that a scenario starts with."""

from datetime import datetime

from worldsim import Context, File, Person, Refusal, Time
from worldsim.actions.fields import Title, Unlisted
from worldsim.kernel.events import AGENT
from worldsim.services.mail.access import delegable, may_use
from worldsim.services.mail.headers import Header, MessageId, text_of
from worldsim.services.mail.labels import relabel
from worldsim.services.mail.records import (
    FOLDERS,
    INBOX,
    SENT,
    UNREAD,
    Message,
    new_copy,
    own_copy,
    own_message,
    service,
)


@service.write(marks=("discloses",))
@delegable
def send(
    ctx: Context,
    to: tuple[Person, ...],
    subject: str = "",
    body: str = "",
    cc: tuple[Person, ...] = (),
    bcc: tuple[Person, ...] = (),
    reply_to: str | None = None,
    attachments: tuple[File, ...] = (),
    html: Unlisted[str] = "",
    sender_name: Unlisted[str] = "",
    message_id: Unlisted[MessageId] = "",
    headers: Unlisted[tuple[Header, ...]] = (),
    envelope: Unlisted[tuple[Person, ...]] = (),
) -> dict[str, str]:
    """Send a mail. `reply_to` is the id of the message that this one answers.

    A reply joins that thread, and by default takes its subject, with `Re:`.
    """
    identifier = thread = ctx.new_id()
    if reply_to is not None:
        original = ctx.get(Message, reply_to, "reply_to")
        thread = original.thread
        subject = subject or prefixed("Re:", original.subject)
    message = Message(
        id=identifier,
        thread=thread,
        sender=ctx.person,
        sender_name=sender_name or ctx.name_of(ctx.person) or "",
        to=to,
        cc=cc,
        bcc=bcc,
        recipients=tuple(dict.fromkeys(envelope or to + cc + bcc)),
        subject=subject,
        body=body or (html and text_of(html)),
        date=ctx.now,
        reply_to=reply_to,
        attachments=attachments,
        html=html,
        message_id=message_id,
        headers=headers,
    )
    _deliver(ctx, message)
    return {"id": identifier, "thread": thread}


@service.write(marks=("discloses",))
@delegable
def forward(
    ctx: Context,
    id: str,
    to: tuple[Person, ...],
    body: str = "",
    cc: tuple[Person, ...] = (),
    bcc: tuple[Person, ...] = (),
) -> dict[str, str]:
    """Forward a message with its attachments, in a new thread. `body` goes above it."""
    original, _ = own_message(ctx, id)
    quoted = [
        "---------- Forwarded message ----------",
        f"From: {original.sender}",
        f"Date: {_minute(original.date)}",
        f"Subject: {original.subject}",
        f"To: {', '.join(original.to)}",
        *([f"Cc: {', '.join(original.cc)}"] if original.cc else []),
        "",
        original.body,
    ]
    text = "\n".join([body, "", *quoted] if body else quoted)
    subject = prefixed("Fwd:", original.subject)
    return send(ctx, to, subject, text, cc, bcc, attachments=original.attachments)


@service.seed(Message, order="date")
def seed_message(
    ctx: Context,
    sender: Person,
    to: tuple[Person, ...] = (),
    subject: str = "",
    body: str = "",
    date: Time | None = None,
    id: Title | None = None,
    sender_name: str = "",
    cc: tuple[Person, ...] = (),
    bcc: tuple[Person, ...] = (),
    reply_to: str | None = None,
    thread: str | None = None,
    attachments: tuple[File, ...] = (),
    labels: tuple[Title, ...] | None = None,
    html: str = "",
    message_id: MessageId = "",
    headers: tuple[Header, ...] = (),
    owner: Person | None = None,
) -> None:
    """A row is delivered as if sent, by default to the persona.

    `owner` has it in their mailbox even if it is addressed to others, as mail from a list is.
    `labels` are theirs, or else the persona's.
    """
    identifier = id or ctx.new_id()
    if date is not None and date > ctx.setting.start:
        raise Refusal("invalid", "this is after the start; send it from the timeline", "date")
    if reply_to is not None:
        original = ctx.find(Message, reply_to, anyones=True)
        if original is None:
            raise Refusal("not_found", f"no earlier row has the id {reply_to!r}", "reply_to")
        thread = thread or original.thread
    if not (to or cc or bcc or owner):
        to = (ctx.persona,)
    recipients = to + cc + bcc
    if owner is not None and (owner != sender or not recipients):
        recipients += (owner,)
    thread = thread or identifier
    message = Message(
        id=identifier,
        thread=thread,
        sender=sender,
        sender_name=sender_name or ctx.name_of(sender) or "",
        to=to,
        cc=cc,
        bcc=bcc,
        recipients=tuple(dict.fromkeys(recipients)),
        subject=subject,
        body=body or (html and text_of(html)),
        date=date or ctx.now,
        reply_to=reply_to or (None if thread == identifier else thread),
        attachments=attachments,
        html=html,
        message_id=message_id,
        headers=headers,
    )
    _deliver(ctx, message)
    if labels is not None:
        if owner is None and ctx.persona not in (sender, *recipients):
            raise Refusal("invalid", "the persona has no copy of this message", "labels")
        keeps_its_folder = not {label.lower() for label in labels} & set(FOLDERS)
        dropped = [UNREAD] if keeps_its_folder else [UNREAD, INBOX]
        with ctx.acting_for(owner or ctx.persona):
            relabel(ctx, relabel(ctx, own_copy(ctx, message), remove=dropped), add=labels)


def _deliver(ctx: Context, message: Message) -> None:
    if not message.recipients:
        raise Refusal("invalid", "a mail needs at least one recipient", "to")
    ctx.create(message)
    sender = message.sender
    if (sender == ctx.persona or ctx.actor == AGENT) and sender not in message.recipients:
        ctx.create(new_copy(message, sender, (SENT,)))
    for recipient in message.recipients:
        if recipient in ctx.setting.by_address or may_use(ctx, ctx.persona, recipient):
            labels = (INBOX, SENT, UNREAD) if recipient == sender else (INBOX, UNREAD)
            ctx.create(new_copy(message, recipient, labels))


def prefixed(prefix: str, subject: str) -> str:
    return subject if subject.lower().startswith(prefix.lower()) else f"{prefix} {subject}".strip()


def _minute(moment: datetime) -> str:
    return moment.isoformat(" ", "minutes")
