"""Listing a mailbox, and reading messages, threads and attachments."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import Any

from worldsim import Context, Limit, Refusal, page, text_query
from worldsim.actions.files import file_answer
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.errors import unknown
from worldsim.services.mail.labels import known_label, label_name
from worldsim.services.mail.records import (
    ALL_MAIL,
    HIDDEN,
    INBOX,
    SENT,
    Copy,
    Message,
    copy_id,
    own_copy,
    present,
    service,
)


def newest_first(
    ctx: Context,
    labels: Sequence[str],
    cursor: str | None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> Iterator[tuple[Message, Copy]]:
    if SENT in labels and ctx.person != ctx.persona:
        # No index lists implied copies, so go through the messages themselves.
        messages = ctx.search(Message, text_query(""), after=cursor)
        pairs = ((message, own_copy(ctx, message)) for message in messages)
        return (pair for pair in pairs if not set(labels).isdisjoint(pair[1].labels))
    copies = ctx.scan(
        Copy,
        "label",
        *((ctx.person, label) for label in labels),
        low=since,
        # Bounding the date lets a look at the past skip all later mail.
        high=min(ctx.now, until or ctx.now),
        backwards=True,
        after=None if cursor is None else copy_id(cursor, ctx.person),
    )
    return ((ctx.get(Message, copy.message), copy) for copy in copies)


@service.read()
def list_(
    ctx: Context, limit: Limit = DEFAULT_LIMIT, label: str = INBOX, cursor: str | None = None
) -> dict[str, Any]:
    """List mail, newest first. `label` is inbox, sent, archive, unread, all, or any other label.

    Trash and spam are listed only under their own labels. A long body is cut and marked
    `truncated`; `mail_get` gives all of it.
    """
    labels = ALL_MAIL if label_name(label) == "all" else (known_label(ctx, label, "label"),)
    hidden = HIDDEN.difference(labels)
    found = newest_first(ctx, labels, cursor)
    shown = (present(ctx, each, copy) for each, copy in found if hidden.isdisjoint(copy.labels))
    return page(shown, limit)


@service.read()
def get(ctx: Context, id: str) -> dict[str, Any]:
    """Read one message in full."""
    message = ctx.get(Message, id)
    return present(ctx, message, own_copy(ctx, message), whole=True)


@service.read()
def get_thread(
    ctx: Context, id: str, limit: Limit = 50, cursor: str | None = None
) -> dict[str, Any]:
    """Read a thread in full, oldest first. `id` is the thread's, or any of its messages'."""
    member = ctx.find(Message, id)
    thread = id if member is None else member.thread
    first = ctx.find(Message, thread) if cursor is None else None
    replies = ctx.scan(Message, "replies", thread, after=None if cursor == thread else cursor)
    messages = chain([first] if first else [], replies)
    found = page((present(ctx, each, own_copy(ctx, each), whole=True) for each in messages), limit)
    if not found["items"] and cursor is None:
        raise Refusal("not_found", "there is no thread with this id", "id")
    return found


@service.read()
def get_attachment(ctx: Context, id: str, name: str) -> dict[str, Any]:
    """Read a message's attachment: as `text` if it is UTF-8 text, and otherwise as `base64`."""
    attachments = ctx.get(Message, id).attachments
    file = next((file for file in attachments if name in (file.name, file.blob)), None)
    if file is None:
        names = (file.name for file in attachments)
        raise Refusal("not_found", unknown("attachment", name, names), "name")
    return file_answer(ctx, file)
