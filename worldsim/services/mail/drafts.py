"""Drafts. No one else sees one until it is sent."""

from typing import Any

from worldsim import Context, File, Limit, Person, page
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.actions.service import given
from worldsim.services.mail.records import Draft, Message, service
from worldsim.services.mail.sending import send


@service.write()
def create_draft(
    ctx: Context,
    to: tuple[Person, ...] = (),
    subject: str = "",
    body: str = "",
    cc: tuple[Person, ...] = (),
    bcc: tuple[Person, ...] = (),
    reply_to: str | None = None,
    attachments: tuple[File, ...] = (),
) -> Draft:
    """Save a mail without sending it. The arguments are those of `mail_send`."""
    if reply_to is not None:
        ctx.get(Message, reply_to, "reply_to")
    draft = Draft(
        id=ctx.new_id(),
        owner=ctx.person,
        to=to,
        cc=cc,
        bcc=bcc,
        subject=subject,
        body=body,
        reply_to=reply_to,
        attachments=attachments,
    )
    return ctx.create(draft)


@service.write()
def update_draft(
    ctx: Context,
    id: str,
    to: tuple[Person, ...] | None = None,
    subject: str | None = None,
    body: str | None = None,
    cc: tuple[Person, ...] | None = None,
    bcc: tuple[Person, ...] | None = None,
    attachments: tuple[File, ...] | None = None,
) -> Draft:
    """Change the given fields of a draft."""
    fields = given(to=to, subject=subject, body=body, cc=cc, bcc=bcc, attachments=attachments)
    return ctx.update(ctx.get(Draft, id), **fields)


@service.write()
def send_draft(ctx: Context, id: str) -> dict[str, str]:
    """Send a draft, which then leaves the drafts."""
    draft = ctx.get(Draft, id)
    sent = send(
        ctx,
        draft.to,
        draft.subject,
        draft.body,
        draft.cc,
        draft.bcc,
        draft.reply_to,
        draft.attachments,
    )
    ctx.delete(draft)
    return sent


@service.write()
def delete_draft(ctx: Context, id: str) -> dict[str, str]:
    """Discard a draft."""
    ctx.delete(ctx.get(Draft, id))
    return {"deleted": id}


@service.read()
def get_draft(ctx: Context, id: str) -> Draft:
    """Read one draft."""
    return ctx.get(Draft, id)


@service.read()
def list_drafts(
    ctx: Context, limit: Limit = DEFAULT_LIMIT, cursor: str | None = None
) -> dict[str, Any]:
    """List drafts, newest first."""
    return page(ctx.scan(Draft, "owner", ctx.person, backwards=True, after=cursor), limit)
