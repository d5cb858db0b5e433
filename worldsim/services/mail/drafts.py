"""Drafts. No one else sees one until it is sent."""

from typing import Any

from worldsim import Context, File, Limit, Person, page
from worldsim.actions.fields import Query, Unlisted
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.actions.service import given
from worldsim.services.mail.access import delegable
from worldsim.services.mail.headers import Header, MessageId, text_of
from worldsim.services.mail.reading import page_of_ids
from worldsim.services.mail.records import (
    DRAFTS,
    Copy,
    Draft,
    Message,
    Preview,
    new_copy,
    own_message,
    previewed,
    service,
    source_fields,
)
from worldsim.services.mail.search import draft_test
from worldsim.services.mail.sending import send

_WRITTEN = ("to", "cc", "bcc", "subject", "body", "attachments")
_SENT = (*_WRITTEN, "reply_to", "html", "sender_name", "message_id", "headers")


def _present(draft: Draft) -> dict[str, Any]:
    return {name: getattr(draft, name) for name in ("id", "owner", *_WRITTEN, "reply_to")}


def draft_thread(ctx: Context, draft: Draft) -> str:
    original = ctx.find(Message, draft.reply_to) if draft.reply_to else None
    return draft.id if original is None else original.thread


def _as_mail(ctx: Context, draft: Draft) -> tuple[Message, Copy]:
    """The draft as a query's filters take a message."""
    message = Message(
        id=draft.id,
        thread=draft_thread(ctx, draft),
        sender=draft.owner,
        recipients=draft.to + draft.cc + draft.bcc,
        date=draft.date or ctx.local(ctx.setting.start),
        **{name: getattr(draft, name) for name in _SENT},
    )
    return message, new_copy(message, draft.owner, (DRAFTS,))


def draft_source(ctx: Context, draft: Draft) -> dict[str, Any]:
    """The draft in the form that `source_of` gives a message."""
    thread = draft_thread(ctx, draft)
    as_message = {
        "thread": thread,
        "date": draft.date or ctx.local(ctx.setting.start),
        "sender": draft.owner,
        "sender_name": draft.sender_name or ctx.name_of(draft.owner) or "",
        "labels": (),
    }
    return _present(draft) | as_message | source_fields(ctx, draft, thread)


@service.write()
@delegable
def create_draft(
    ctx: Context,
    to: tuple[Person, ...] = (),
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
) -> dict[str, Any]:
    """Save a mail without sending it. The arguments are those of `mail_send`."""
    if reply_to is not None:
        own_message(ctx, reply_to, "reply_to")
    draft = Draft(
        id=ctx.new_id(),
        owner=ctx.person,
        to=to,
        cc=cc,
        bcc=bcc,
        subject=subject,
        body=body or text_of(html),
        date=ctx.now,
        reply_to=reply_to,
        attachments=attachments,
        html=html,
        sender_name=sender_name,
        message_id=message_id,
        headers=headers,
    )
    return _present(ctx.create(draft))


@service.write()
@delegable
def update_draft(
    ctx: Context,
    id: str,
    to: tuple[Person, ...] | None = None,
    subject: str | None = None,
    body: str | None = None,
    cc: tuple[Person, ...] | None = None,
    bcc: tuple[Person, ...] | None = None,
    attachments: tuple[File, ...] | None = None,
    reply_to: Unlisted[str | None] = None,
    html: Unlisted[str | None] = None,
    sender_name: Unlisted[str | None] = None,
    message_id: Unlisted[MessageId | None] = None,
    headers: Unlisted[tuple[Header, ...] | None] = None,
) -> dict[str, Any]:
    """Change the given fields of a draft."""
    draft = ctx.get(Draft, id)
    if html:
        body = body or text_of(html)
    elif body not in (None, draft.body):
        html = ""  # It would still hold the old words.
    fields = given(to=to, subject=subject, body=body, cc=cc, bcc=bcc, attachments=attachments)
    fields |= given(html=html, sender_name=sender_name, message_id=message_id, headers=headers)
    if reply_to is not None:
        fields["reply_to"] = own_message(ctx, reply_to, "reply_to")[0].id if reply_to else None
    changed = ctx.update(draft, **fields)
    return _present(draft if changed == draft else ctx.update(changed, date=ctx.now))


@service.write(marks=("discloses",))
@delegable
def send_draft(
    ctx: Context, id: str, changes: Unlisted[dict[str, Any] | None] = None
) -> dict[str, str]:
    """Send a draft, which then leaves the drafts."""
    if changes:
        ctx.call("mail.update_draft", **changes | {"id": id})
    draft = ctx.get(Draft, id)
    sent = send(ctx, **{name: getattr(draft, name) for name in _SENT})
    ctx.delete(draft)
    return sent


@service.write(marks=("destroys",))
@delegable
def delete_draft(ctx: Context, id: str) -> dict[str, str]:
    """Discard a draft."""
    ctx.delete(ctx.get(Draft, id))
    return {"deleted": id}


@service.read()
@delegable
def get_draft(
    ctx: Context, id: str, source: Unlisted[bool] = False, preview: Preview = None
) -> dict[str, Any]:
    """Read one draft."""
    draft = ctx.get(Draft, id)
    return previewed(draft_source(ctx, draft) if source else _present(draft), preview)


@service.read()
@delegable
def list_drafts(
    ctx: Context,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
    only_ids: Unlisted[bool] = False,
    query: Unlisted[Query] = "",
) -> dict[str, Any]:
    """List drafts, newest first."""
    drafts = ctx.scan(Draft, "owner", ctx.person, backwards=True, after=cursor)
    if query:
        matches = draft_test(ctx, query)
        drafts = (draft for draft in drafts if matches(*_as_mail(ctx, draft)))
    if only_ids:
        return page_of_ids((_as_mail(ctx, draft)[1] for draft in drafts), limit)
    return page(map(_present, drafts), limit)
