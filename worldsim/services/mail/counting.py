"""A mailbox's totals."""

from typing import Any

from worldsim import Context
from worldsim.services.mail.access import delegable
from worldsim.services.mail.drafts import draft_thread
from worldsim.services.mail.labels import known_label
from worldsim.services.mail.reading import newest_copies
from worldsim.services.mail.records import ALL_MAIL, HIDDEN, UNREAD, Draft, service


@service.read(offer="unlisted")
@delegable
def count(ctx: Context, label: str = "all") -> dict[str, Any]:
    """How many messages and threads have a label, or are `drafts`."""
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
    }
