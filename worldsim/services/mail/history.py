"""All that has happened in a mailbox, in order, for programs that keep up with it."""

import heapq
from collections.abc import Iterator
from datetime import datetime
from operator import itemgetter
from typing import Any

from worldsim import Context
from worldsim.services.mail.access import delegable
from worldsim.services.mail.drafts import draft_thread
from worldsim.services.mail.records import DRAFTS, SENT, Copy, Draft, Label, Message, service

Filings = Iterator[tuple[int, dict[str, Any]]]  # Each with the event that made it.


@service.read(offer="unlisted")
@delegable
def open_history(ctx: Context, start: int) -> dict[str, int]:
    """Ask what has changed since a place in the mailbox's history, without reading any mail."""
    return {"start": start}


@service.read(offer="unlisted")
@delegable
def list_changes(ctx: Context, after: int = 0) -> dict[str, Any]:
    """Each change of labels after an event. `keys` are those that one's own labels had then."""
    keys: dict[str, str] = {}
    items, last = [], after
    for seq, change in heapq.merge(_own_labels(ctx), filings(ctx, after), key=itemgetter(0)):
        if "key" in change:
            keys[change["name"]] = change["key"]
        else:
            own = [keys[name] for name in change["labels"] if name in keys]
            items.append(change | {"keys": own})
            last = seq
    return {"items": items, "last": last}


def filings(ctx: Context, after: int) -> Filings:
    """The labels that each message or draft has had since an event. One that is gone has none."""
    changes = [_copies(ctx, after), _drafts(ctx, after)]
    if ctx.person != ctx.persona:
        changes.insert(0, _implied_copies(ctx, after))
    return iter(heapq.merge(*changes, key=itemgetter(0)))


def _filing(id: str, thread: str, labels: tuple[str, ...], date: datetime) -> dict[str, Any]:
    return {"message": id, "thread": thread, "labels": labels, "date": date}


def _own_labels(ctx: Context) -> Filings:
    for seq, _, label in ctx.writes_since(Label, 0):
        if label is not None and label.owner == ctx.person:
            yield seq, {"name": label.name, "key": label.key}


def _implied_copies(ctx: Context, after: int) -> Filings:
    for seq, id, message in ctx.writes_since(Message, after):
        if message is not None and message.sender == ctx.person:
            yield seq, _filing(id, message.thread, (SENT,), message.date)


def _copies(ctx: Context, after: int) -> Filings:
    for seq, _, copy in ctx.writes_since(Copy, after):
        if copy is not None and copy.owner == ctx.person:
            yield seq, _filing(copy.message, copy.thread, copy.labels, copy.date)


def _drafts(ctx: Context, after: int) -> Filings:
    """A message never changes, so a draft that does leaves its folder and comes in anew."""
    for seq, id, draft in ctx.writes_since(Draft, after):
        before = ctx.as_of(Draft, id, seq - 1)  # A deletion does not say whose it was.
        if before is not None and before.owner == ctx.person:
            yield seq, _filing(id, draft_thread(ctx, before), (), ctx.now)
        if draft is not None and draft.owner == ctx.person:
            date = draft.date or ctx.local(ctx.setting.start)
            yield seq, _filing(id, draft_thread(ctx, draft), (DRAFTS,), date)
