"""Labels and folders. They belong to one person's copy, so no one else sees them change."""

from collections.abc import Iterable
from itertools import chain
from typing import Any

from worldsim import Context, Limit, Refusal, page
from worldsim.actions.fields import Title
from worldsim.actions.lists import bad_cursor
from worldsim.services.mail.records import (
    ARCHIVE,
    BUILT_IN_LABELS,
    FOLDERS,
    INBOX,
    SENT,
    SPAM,
    TRASH,
    UNREAD,
    Copy,
    Label,
    Message,
    own_copy,
    service,
)

# Moving a message to one of these takes it out of the others.
_LEAVES = {
    INBOX: {ARCHIVE, TRASH, SPAM},
    ARCHIVE: {INBOX, TRASH, SPAM},
    TRASH: {INBOX, SENT, ARCHIVE, SPAM},
    SPAM: {INBOX, SENT, ARCHIVE, TRASH},
}


def label_name(text: str) -> str:
    return " ".join(text.lower().split())


def _label_id(owner: str, name: str) -> str:
    return f"{owner}:{name}"


def is_label(ctx: Context, name: str) -> bool:
    return name in BUILT_IN_LABELS or ctx.find(Label, _label_id(ctx.person, name)) is not None


def relabel(ctx: Context, copy: Copy, add: Iterable[str] = (), remove: Iterable[str] = ()) -> Copy:
    labels = set(copy.labels) - set(map(label_name, remove))
    for name in map(label_name, add):
        if not is_label(ctx, name):
            ctx.create(Label(id=_label_id(copy.owner, name), owner=copy.owner, name=name))
        labels = labels - _LEAVES.get(name, set()) | {name}
    if not labels & {TRASH, SPAM} and ctx.get(Message, copy.message).sender == copy.owner:
        labels.add(SENT)
    if labels.isdisjoint(FOLDERS):
        labels.add(ARCHIVE)
    return ctx.update(copy, labels=tuple(sorted(labels)))


@service.write()
def label(
    ctx: Context, id: str, add: tuple[Title, ...] = (), remove: tuple[Title, ...] = ()
) -> dict[str, Any]:
    """Add or remove labels, such as `starred`, `unread`, `spam`, `inbox` or one of your own."""
    if SENT in map(label_name, add + remove):
        raise Refusal("invalid", "the label 'sent' follows from who sent the message", "add")
    copy = relabel(ctx, own_copy(ctx, ctx.get(Message, id)), add, remove)
    return {"message": id, "labels": copy.labels}


@service.write()
def archive(ctx: Context, id: str) -> dict[str, Any]:
    """Move a message out of the inbox. Search still finds it."""
    return label(ctx, id, add=(ARCHIVE,))


@service.write()
def trash(ctx: Context, id: str) -> dict[str, Any]:
    """Move a message to the trash. Adding the label `inbox` brings it back."""
    return label(ctx, id, add=(TRASH,))


@service.write()
def mark_read(ctx: Context, id: str) -> dict[str, Any]:
    """Mark a message as read. Reading it with `mail.get` does not."""
    return label(ctx, id, remove=(UNREAD,))


@service.read()
def list_labels(ctx: Context, limit: Limit = 100, cursor: str | None = None) -> dict[str, Any]:
    """List the built-in labels, then your own."""
    own = (label.name for label in ctx.scan(Label, "owner", ctx.person))
    names = list(chain(BUILT_IN_LABELS, own))
    if cursor is not None and cursor not in names:
        raise bad_cursor()
    first = 0 if cursor is None else names.index(cursor) + 1
    return page(({"id": name} for name in names[first:]), limit)
