"""Listing a mailbox, and reading messages, threads and attachments."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import chain, islice, takewhile
from typing import Any, Literal

from worldsim import Context, Limit, Refusal, page, text_query
from worldsim.actions.fields import Unlisted
from worldsim.actions.files import file_answer
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.errors import unknown
from worldsim.services.mail.access import delegable
from worldsim.services.mail.headers import id_within
from worldsim.services.mail.labels import known_label, label_name
from worldsim.services.mail.records import (
    ALL_MAIL,
    ARCHIVE,
    FOLDERS,
    HIDDEN,
    INBOX,
    SENT,
    Copy,
    Draft,
    Message,
    Preview,
    copy_id,
    own_copy,
    own_message,
    present,
    previewed,
    service,
    source_of,
)

SNIPPET_CHARACTERS = 200

# What a list gives: whole messages, only their ids, or threads.
Form = Literal["messages", "ids", "threads"]
Matches = Callable[[str | None], Iterator[tuple[Message, Copy]]]  # Those after a cursor.


def newest_copies(
    ctx: Context,
    labels: Sequence[str],
    cursor: str | None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> Iterator[Copy]:
    if SENT in labels and ctx.person != ctx.persona:
        # No index lists implied copies, so go through the messages themselves.
        messages = ctx.search(Message, text_query(""), after=cursor)
        copies = (own_copy(ctx, message) for message in messages)
        return (copy for copy in copies if not set(labels).isdisjoint(copy.labels))
    return ctx.scan(
        Copy,
        "label",
        *((ctx.person, label) for label in labels),
        low=since,
        # Bounding the date lets a look at the past skip all later mail.
        high=min(ctx.now, until or ctx.now),
        backwards=True,
        after=None if cursor is None else copy_id(cursor, ctx.person),
        anyones=True,  # The key names the owner already.
    )


def newest_first(
    ctx: Context,
    labels: Sequence[str],
    cursor: str | None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> Iterator[tuple[Message, Copy]]:
    return _with_messages(ctx, newest_copies(ctx, labels, cursor, since, until))


def _with_messages(ctx: Context, copies: Iterator[Copy]) -> Iterator[tuple[Message, Copy]]:
    return ((ctx.get(Message, copy.message), copy) for copy in copies)


def listed(
    ctx: Context, matches: Matches, limit: int, cursor: str | None, form: Form
) -> dict[str, Any]:
    if form == "ids":
        return page_of_ids((copy for _, copy in matches(cursor)), limit)
    if form == "threads":
        return page(_threads(matches, cursor), limit)
    return page((present(ctx, *pair) for pair in matches(cursor)), limit)


def page_of_ids(copies: Iterator[Copy], limit: int) -> dict[str, Any]:
    """`threads` leaves out a message that is the first of its thread, and so has the same id.

    A flat list costs the log little, and does not say that the caller has read the mail.
    """
    taken = list(islice(copies, limit))
    return {
        "messages": [copy.message for copy in taken],
        "threads": {copy.message: copy.thread for copy in taken if copy.thread != copy.message},
        "next": taken[-1].message if next(copies, None) else None,
    }


def _threads(matches: Matches, cursor: str | None) -> Iterator[dict[str, Any]]:
    """Each thread once, at its newest match, which may have been on an earlier page."""
    seen: set[str] = set()
    first = next(matches(cursor), None) if cursor else None
    if first is not None:
        earlier = takewhile(lambda pair: pair != first, matches(None))
        seen.update(message.thread for message, _ in earlier)
    for message, _ in matches(cursor):
        if message.thread not in seen:
            seen.add(message.thread)
            shown = {"id": message.id, "thread": message.thread, "body": message.body}
            yield previewed(shown, SNIPPET_CHARACTERS)


@service.read()
@delegable
def list_(
    ctx: Context,
    limit: Limit = DEFAULT_LIMIT,
    label: str = INBOX,
    cursor: str | None = None,
    form: Unlisted[Form] = "messages",
) -> dict[str, Any]:
    """List mail, newest first. `label` is inbox, sent, archive, unread, all, or any other label.

    Trash and spam are listed only under their own labels. A long body is cut and marked
    `truncated`; `mail_get` gives all of it.
    """
    labels = ALL_MAIL if label_name(label) == "all" else (known_label(ctx, label, "label"),)
    hidden = HIDDEN.difference(labels)

    def copies(after: str | None) -> Iterator[Copy]:
        found = newest_copies(ctx, labels, after)
        if labels[0] in FOLDERS:
            return found  # Trash and spam are in no other folder.
        return (copy for copy in found if hidden.isdisjoint(copy.labels))

    if form == "ids" and labels in ((INBOX,), (ARCHIVE,)):
        after = None if cursor is None else copy_id(cursor, ctx.person)
        newest = ctx.newest_as_created(Copy, "label", (ctx.person, labels[0]), limit + 1, after)
        return page_of_ids(iter(newest), limit)
    if form == "ids":
        return page_of_ids(copies(cursor), limit)
    return listed(ctx, lambda after: _with_messages(ctx, copies(after)), limit, cursor, form)


@service.read()
@delegable
def get(ctx: Context, id: str, source: Unlisted[bool] = False) -> dict[str, Any]:
    """Read one message in full."""
    return _in_full(ctx, *own_message(ctx, id), source)


def _in_full(ctx: Context, message: Message, copy: Copy, source: bool) -> dict[str, Any]:
    return source_of(ctx, message, copy) if source else present(ctx, message, copy, whole=True)


def oldest_first(
    ctx: Context, thread: str, cursor: str | None = None
) -> Iterator[tuple[Message, Copy]]:
    first = ctx.find(Message, thread) if cursor is None else None
    replies = ctx.scan(Message, "replies", thread, after=None if cursor == thread else cursor)
    pairs = ((each, own_copy(ctx, each)) for each in chain([first] if first else [], replies))
    return ((message, copy) for message, copy in pairs if copy.labels)


@service.read()
@delegable
def get_thread(
    ctx: Context,
    id: str,
    limit: Limit = 50,
    cursor: str | None = None,
    source: Unlisted[bool] = False,
    preview: Preview = None,
) -> dict[str, Any]:
    """Read a thread in full, oldest first. `id` is the thread's, or any of its messages'."""
    member = ctx.find(Message, id)
    thread = id if member is None else member.thread
    messages = oldest_first(ctx, thread, cursor)
    found = page((previewed(_in_full(ctx, *pair, source), preview) for pair in messages), limit)
    if not found["items"] and cursor is None:
        raise Refusal("not_found", "there is no thread with this id", "id")
    return found


@service.read()
@delegable
def get_attachment(ctx: Context, id: str, name: str) -> dict[str, Any]:
    """Read a message's attachment: as `text` if it is UTF-8 text, and otherwise as `base64`."""
    attachments = (ctx.find(Draft, id) or own_message(ctx, id)[0]).attachments
    file = next((file for file in attachments if name in (file.name, file.blob)), None)
    if file is None:
        names = (file.name for file in attachments)
        raise Refusal("not_found", unknown("attachment", name, names), "name")
    return file_answer(ctx, file)


@service.read(offer="unlisted")
@delegable
def identify(ctx: Context, message_ids: tuple[str, ...]) -> dict[str, str | None]:
    """The first message in the mailbox that has one of these Message-ID headers."""
    for message_id in message_ids:
        id = id_within(message_id)
        named = [ctx.find(Message, id)] if id else []
        for message in chain(named, ctx.scan(Message, "message_id", message_id)):
            if message is not None and own_copy(ctx, message).labels:
                return {"message": message.id}
    return {"message": None}
