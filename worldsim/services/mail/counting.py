"""What a mail program asks to keep up with a mailbox: its totals, and what has arrived."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import groupby, islice
from typing import Annotated, Any

from pydantic import Field

from worldsim import Context, Limit
from worldsim.services.mail.access import delegable
from worldsim.services.mail.drafts import draft_thread
from worldsim.services.mail.labels import known_label
from worldsim.services.mail.reading import newest_copies
from worldsim.services.mail.records import ALL_MAIL, FOLDERS, HIDDEN, UNREAD, Copy, Draft, service

# A mark names a moment in a mailbox: a second, and how many mails had arrived within it.
_EPOCH = datetime(1900, 1, 1, tzinfo=UTC)
_MARKS_PER_SECOND = 100_000
Mark = Annotated[int, Field(ge=0, le=10**15)]


@service.read(offer="unlisted")
@delegable
def count(ctx: Context, label: str = "all") -> dict[str, Any]:
    """How many messages and threads have a label, or are `drafts`, and the mailbox's `mark`."""
    unread = []
    if label == "drafts":
        threads = [draft_thread(ctx, draft) for draft in ctx.scan(Draft, "owner", ctx.person)]
    else:
        labels = ALL_MAIL if label == "all" else (known_label(ctx, label, "label"),)
        hidden, found = HIDDEN.difference(labels), newest_copies(ctx, labels, None)
        copies = [copy for copy in found if hidden.isdisjoint(copy.labels)]
        threads = [copy.thread for copy in copies]
        unread = [copy.thread for copy in copies if UNREAD in copy.labels]
    return {
        "messages": len(threads),
        "threads": len(set(threads)),
        "unread_messages": len(unread),
        "unread_threads": len(set(unread)),
        "mark": _present_mark(ctx),
    }


@service.read(offer="unlisted")
@delegable
def list_arrivals(
    ctx: Context, after: Mark, limit: Limit = 100, label: str | None = None
) -> dict[str, Any]:
    """The ids and labels of the mail that has come or been sent since a `mark`, oldest first."""
    wanted = {known_label(ctx, label, "label")} if label else set()
    found = (
        {"mark": mark, "message": copy.message, "thread": copy.thread, "labels": copy.labels}
        for mark, copy in _marked(ctx, after // _MARKS_PER_SECOND)
        if mark > after and wanted.issubset(copy.labels)
    )
    items = list(islice(found, limit + 1))
    following = items[limit - 1]["mark"] if len(items) > limit else None
    return {"items": items[:limit], "next": following, "mark": _present_mark(ctx)}


def _second(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(seconds=1)


def _marked(ctx: Context, first_second: int) -> Iterator[tuple[int, Copy]]:
    folders = ((ctx.person, folder) for folder in FOLDERS)
    copies = ctx.scan(Copy, "label", *folders, low=_EPOCH + timedelta(seconds=first_second))
    for second, together in groupby(copies, lambda copy: _second(copy.date)):
        yield from enumerate(together, second * _MARKS_PER_SECOND + 1)


def _present_mark(ctx: Context) -> int:
    second = _second(ctx.now)
    return second * _MARKS_PER_SECOND + sum(1 for _ in _marked(ctx, second))
