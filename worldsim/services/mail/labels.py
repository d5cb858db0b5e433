"""Labels and folders. They belong to one person's copy, so no one else sees them change."""

from collections.abc import Iterable
from typing import Any

from worldsim import Context, Limit, Refusal, page
from worldsim.actions.fields import Title, Unlisted
from worldsim.actions.lists import bad_cursor
from worldsim.errors import unknown
from worldsim.services.mail.access import delegable
from worldsim.services.mail.records import (
    ARCHIVE,
    BUILT_IN_LABELS,
    FOLDERS,
    HIDDEN,
    INBOX,
    SENT,
    SPAM,
    TRASH,
    UNREAD,
    Copy,
    Label,
    Message,
    own_message,
    service,
)

MoreIds = Unlisted[tuple[str, ...]]  # Other messages that the same call changes.

# Moving a message to one of these takes it out of the others.
_LEAVES = {
    INBOX: {ARCHIVE, TRASH, SPAM},
    ARCHIVE: {INBOX, TRASH, SPAM},
    TRASH: {INBOX, SENT, ARCHIVE, SPAM},
    SPAM: {INBOX, SENT, ARCHIVE, TRASH},
}
# Labels of these names would be mistaken for what the words mean in a list or a search.
_RESERVED = {
    "": "a label needs a name",
    "all": "'all' stands for all mail, and cannot name a label",
    "anywhere": "'anywhere' stands for every folder, and cannot name a label",
    "draft": "drafts have no label",
    "drafts": "drafts have no label",
    "read": "'read' is not a label; remove the label 'unread'",
}


def label_name(text: str) -> str:
    return " ".join(text.lower().split())


def label_id(owner: str, name: str) -> str:
    return f"{owner}:{name}"


def new_label(ctx: Context, owner: str, text: str, field: str) -> Label:
    name = label_name(text)
    if name in _RESERVED:
        raise Refusal("invalid", _RESERVED[name], field)
    if name in BUILT_IN_LABELS:
        raise Refusal("conflict", f"the label {name!r} is built in", field)
    title = " ".join(text.split())
    return Label(id=label_id(owner, name), owner=owner, name=name, title=title, key=ctx.new_id())


def _is_label(ctx: Context, name: str) -> bool:
    return name in BUILT_IN_LABELS or ctx.find(Label, label_id(ctx.person, name)) is not None


def _label_names(ctx: Context) -> list[str]:
    return [*BUILT_IN_LABELS, *(own.name for own in ctx.scan(Label, "owner", ctx.person))]


def known_label(ctx: Context, text: str, field: str) -> str:
    """The label's name. A misspelt one is refused, or it would look like an empty folder."""
    name = label_name(text)
    if _is_label(ctx, name):
        return name
    if name in ("draft", "drafts"):
        raise Refusal("not_found", "drafts have no label; use mail_list_drafts", field)
    raise Refusal("not_found", unknown("label", text, _label_names(ctx)), field)


def relabel(ctx: Context, copy: Copy, add: Iterable[str] = (), remove: Iterable[str] = ()) -> Copy:
    removed = set(map(label_name, remove))
    labels = set(copy.labels) - removed
    for text in add:
        name = label_name(text)
        if not _is_label(ctx, name):
            ctx.create(new_label(ctx, copy.owner, text, "add"))
        labels = labels - _LEAVES.get(name, set()) | {name}
    if labels.isdisjoint(HIDDEN) and ctx.get(Message, copy.message).sender == copy.owner:
        labels.add(SENT)
    if labels.isdisjoint(FOLDERS):
        labels.add(ARCHIVE if INBOX in removed else INBOX)
    return _set_labels(ctx, copy, labels)


def _set_labels(ctx: Context, copy: Copy, labels: Iterable[str]) -> Copy:
    if ctx.find(Copy, copy.id) is None:
        ctx.create(copy)
    return ctx.update(copy, labels=tuple(sorted(labels)))


@service.write()
@delegable
def label(
    ctx: Context,
    id: str,
    add: tuple[Title, ...] = (),
    remove: tuple[Title, ...] = (),
    also: MoreIds = (),
) -> dict[str, Any]:
    """Add or remove labels, such as `starred`, `unread`, `spam`, `inbox` or one of your own.

    Adding a new label creates it. Mail taken out of archive, trash or spam returns to the inbox.
    """
    copies = _copies(ctx, id, also)
    for field, names in (("add", add), ("remove", remove)):
        if SENT in map(label_name, names):
            raise Refusal("invalid", "the label 'sent' follows from who sent the message", field)
    removed = [known_label(ctx, name, "remove") for name in remove]
    copies = [relabel(ctx, copy, add, removed) for copy in copies]
    return {"message": id, "thread": copies[0].thread, "labels": copies[0].labels}


def _copies(ctx: Context, id: str, also: Iterable[str]) -> list[Copy]:
    return [own_message(ctx, each)[1] for each in dict.fromkeys([id, *also])]


@service.write()
@delegable
def archive(
    ctx: Context, id: str, also: MoreIds = (), only_inbox: Unlisted[bool] = False
) -> dict[str, Any]:
    """Move a message out of the inbox. Search still finds it."""
    if only_inbox:  # Trash and spam stay where they are.
        return label(ctx, id, remove=(INBOX,), also=also)
    return label(ctx, id, add=(ARCHIVE,), also=also)


@service.write()
@delegable
def trash(ctx: Context, id: str, also: MoreIds = ()) -> dict[str, Any]:
    """Move a message to the trash. Adding the label `inbox` brings it back."""
    return label(ctx, id, add=(TRASH,), also=also)


@service.write()
@delegable
def mark_read(ctx: Context, id: str, also: MoreIds = ()) -> dict[str, Any]:
    """Mark a message as read. Reading it with `mail_get` does not."""
    return label(ctx, id, remove=(UNREAD,), also=also)


@service.write(offer="unlisted", marks=("destroys",))
@delegable
def delete(ctx: Context, id: str, also: MoreIds = ()) -> dict[str, str]:
    """Delete a message for good. Other people keep their copies."""
    for copy in _copies(ctx, id, also):
        _set_labels(ctx, copy, ())
    return {"deleted": id}


@service.read()
@delegable
def list_labels(ctx: Context, limit: Limit = 100, cursor: str | None = None) -> dict[str, Any]:
    """List the built-in labels, then your own."""
    names = _label_names(ctx)
    if cursor is not None and cursor not in names:
        raise bad_cursor()
    first = 0 if cursor is None else names.index(cursor) + 1
    return page(({"id": name} for name in names[first:]), limit)
