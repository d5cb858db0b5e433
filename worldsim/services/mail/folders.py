"""Labels as the folders of a mail program, with the flags that only such a program has."""

import heapq
from operator import itemgetter
from typing import Any

from worldsim import Context, Person, Record, Refusal
from worldsim.actions.fields import Title
from worldsim.services.mail.access import delegable
from worldsim.services.mail.drafts import draft_source
from worldsim.services.mail.headers import default_message_id
from worldsim.services.mail.history import Filings, filings
from worldsim.services.mail.labels import known_label, label_id, label_name
from worldsim.services.mail.reading import newest_first
from worldsim.services.mail.records import (
    ARCHIVE,
    HIDDEN,
    IMPORTANT,
    SENT,
    STARRED,
    UNREAD,
    Draft,
    Label,
    Preview,
    copy_id,
    own_message,
    previewed,
    service,
    source_of,
)
from worldsim.services.mail.records import DRAFTS as DRAFTS

DELETED = "\\Deleted"
FLAG_LABELS = frozenset({UNREAD, STARRED, IMPORTANT})

Uids = tuple[tuple[str, int], ...]  # Each message's id, and its UID in the folder.


@service.collection("flags", visible_to=("owner",), quiet=True, incidental=True)
class Flags(Record, frozen=True, kw_only=True):
    message: str
    owner: Person
    flags: tuple[str, ...] = ()
    to_expunge: tuple[str, ...] = ()  # Each a `place`, so that it lapses when the mail leaves.


def place(label: str, uid: int) -> str:
    return f"{uid} in {label}"


def folders_of(labels: tuple[str, ...] | list[str]) -> frozenset[str]:
    """Trash and spam hide a message from its other folders."""
    return HIDDEN.intersection(labels) or frozenset(labels) - FLAG_LABELS


def _known_folder(ctx: Context, label: str) -> str:
    return label if label == DRAFTS else known_label(ctx, label, "label")


def _relay(ctx: Context, action: str, **args: Any) -> None:
    whose = {} if ctx.person == ctx.persona else {"mailbox": ctx.person}
    ctx.relay(action, **args, **whose)


@service.read(offer="unlisted")
@delegable
def open_folder(ctx: Context, label: str, search: str = "") -> dict[str, str]:
    """Count or number a folder's mail, without reading it. `search` is what was looked for."""
    return {"folder": _known_folder(ctx, label)}


@service.read(offer="unlisted")
@delegable
def list_filings(ctx: Context, after: int = 0) -> dict[str, Any]:
    """Each change of labels or flags after an event, oldest first. UIDs follow from this order."""
    found = list(heapq.merge(filings(ctx, after), _flags(ctx, after), key=itemgetter(0)))
    return {"items": [item for _, item in found], "last": found[-1][0] if found else after}


def _flags(ctx: Context, after: int) -> Filings:
    for seq, _, kept in ctx.writes_since(Flags, after):
        if kept is not None and kept.owner == ctx.person:
            yield seq, {"message": kept.message, "flags": kept.flags, "to_expunge": kept.to_expunge}


@service.read(offer="unlisted")
@delegable
def get_many(
    ctx: Context, ids: tuple[str, ...], bodies: bool = True, preview: Preview = None
) -> dict[str, Any]:
    """Read messages or drafts with their headers."""
    return {"items": [previewed(_source(ctx, id), preview if bodies else 0) for id in ids]}


def _source(ctx: Context, id: str) -> dict[str, Any]:
    if draft := ctx.find(Draft, id):
        return draft_source(ctx, draft)
    return source_of(ctx, *own_message(ctx, id, "ids"))


@service.read(offer="unlisted")
@delegable
def find_sent(
    ctx: Context, message_id: str, to: tuple[Person, ...], subject: str, body: str
) -> dict[str, str]:
    """The sent mail with this Message-ID, or, if there is none to go by, with these words."""
    for message, _ in newest_first(ctx, (SENT,), None):
        words = (message.to, message.subject, message.body.strip())
        if message_id and message.message_id:
            is_same = message_id == message.message_id
        else:
            is_same = words == (to, subject, body.strip())
        if is_same or message_id == default_message_id(message.id):
            return {"message": message.id}
    raise Refusal("invalid", "only mail that has been sent is in Sent; send it first")


@service.write(offer="unlisted")
@delegable
def set_flags(
    ctx: Context,
    label: str,
    uids: Uids,
    add: tuple[str, ...] = (),
    remove: tuple[str, ...] = (),
) -> dict[str, int]:
    """Flag messages of a folder, given by id with their UIDs. Some flags are labels."""
    _known_folder(ctx, label)
    if label != DRAFTS and uids:
        _change_labels(
            ctx, [id for id, _ in uids], FLAG_LABELS & set(add), FLAG_LABELS & set(remove)
        )
    elsewhere = {DELETED} if label == DRAFTS else {DELETED, *FLAG_LABELS}
    for id, uid in uids:
        if ctx.find(Draft, id) is None:
            own_message(ctx, id, "uids")
        stored = ctx.find(Flags, copy_id(id, ctx.person))
        old = stored or Flags(id=copy_id(id, ctx.person), message=id, owner=ctx.person)
        flags = set(old.flags).difference(remove) | (set(add) - elsewhere)
        places = set(old.to_expunge) - {place(label, uid) for flag in remove if flag == DELETED}
        places |= {place(label, uid) for flag in add if flag == DELETED}
        if stored is None and (flags or places):
            stored = ctx.create(old)
        if stored is not None:
            ctx.update(stored, flags=tuple(sorted(flags)), to_expunge=tuple(sorted(places)))
    return {"messages": len(uids)}


def _change_labels(
    ctx: Context, ids: list[str], add: frozenset[str], remove: frozenset[str]
) -> None:
    if not add and remove == {UNREAD}:
        _relay(ctx, "mail.mark_read", id=ids[0], also=ids[1:])
    elif add or remove:
        _relay(ctx, "mail.label", id=ids[0], also=ids[1:], add=sorted(add), remove=sorted(remove))


@service.write(offer="unlisted")
@delegable
def expunge(ctx: Context, label: str, uids: Uids) -> dict[str, int]:
    """Take messages out of a folder. Those in no other go to the trash, and from there for good."""
    set_flags(ctx, label, uids, remove=(DELETED,))
    ids = [id for id, _ in uids]
    if label == DRAFTS:
        for id in ids:
            _relay(ctx, "mail.delete_draft", id=id)
    elif label in HIDDEN and ids:
        _relay(ctx, "mail.delete", id=ids[0], also=ids[1:])
    else:
        is_filed = {id: folders_of(own_message(ctx, id)[1].labels) != {label} for id in ids}
        filed = [id for id in ids if is_filed[id]]
        if filed and label not in (SENT, ARCHIVE):  # These two keep all that is not elsewhere.
            _relay(ctx, "mail.label", id=filed[0], also=filed[1:], remove=[label])
        if unfiled := [id for id in ids if not is_filed[id]]:
            _relay(ctx, "mail.trash", id=unfiled[0], also=unfiled[1:])
    return {"messages": len(ids)}


@service.write(offer="unlisted")
@delegable
def rename_folder(ctx: Context, name: str, new_name: Title) -> dict[str, str]:
    """Rename a label and those under it, such as `name/2026`."""
    labels = ctx.scan(Label, "owner", ctx.person)
    under = [each for each in labels if each.name.startswith(f"{label_name(name)}/")]
    for each in under:
        rest = each.title.split("/", name.count("/") + 1)[-1]
        _relay(ctx, "mail.update_label", name=each.name, new_name=f"{new_name}/{rest}")
    if not under or ctx.find(Label, label_id(ctx.person, label_name(name))):
        _relay(ctx, "mail.update_label", name=name, new_name=new_name)
    return {"renamed": new_name}
