"""users.history"""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.errors import GoogleError, invalid
from worldsim.adapters.vendors.google.gmail import finding
from worldsim.adapters.vendors.google.gmail.journal import FIRST_ID, Entry
from worldsim.adapters.vendors.google.gmail.mailbox import DRAFT, USER, Mailbox, api
from worldsim.adapters.vendors.google.gmail.presenting import listing

_FIELDS = {
    "messageAdded": "messagesAdded",
    "messageDeleted": "messagesDeleted",
    "labelAdded": "labelsAdded",
    "labelRemoved": "labelsRemoved",
}
_LARGEST_ID = 10**10


@api.method(
    "users.history.list",
    "GET",
    f"{USER}/history",
    query=("startHistoryId", "historyTypes", "labelId", "maxResults", "pageToken"),
    action="mail.open_history",
)
def list_history(call: Call) -> dict[str, Any]:
    mailbox, paging, label = Mailbox(call), finding.paging(call), call.text("labelId")
    types = set(call.texts("historyTypes") or _FIELDS)
    if not types.issubset(_FIELDS):
        raise invalid(f"historyTypes must be among {', '.join(_FIELDS)}", "historyTypes")
    if label not in ("", DRAFT):
        mailbox.label_name(label)
    start = paging["cursor"] or call.number("startHistoryId", 0, _LARGEST_ID, FIRST_ID)
    mailbox.answer("open_history", start=start)
    newest = mailbox.journal.newest
    if start > newest:
        raise GoogleError(404, "notFound", "This mailbox has never had that startHistoryId")
    records = _records(mailbox.journal.since(start), types, label)
    history = list(islice(records, paging["limit"]))
    following = int(history[-1]["id"]) if next(records, None) else None
    return call.with_next(listing("history", history) | {"historyId": str(newest)}, following)


def _records(entries: list[Entry], types: set[str], label: str) -> Iterator[dict[str, Any]]:
    for entry in entries:
        if label and label not in (entry.before or []) + (entry.after or []):
            continue
        stub = {"id": entry.message, "threadId": entry.thread}
        labels = entry.before if entry.after is None else entry.after
        message = {"message": stub | listing("labelIds", labels or [])}
        changes = {
            _FIELDS[type]: [message | more] for type, more in _changes(entry) if type in types
        }
        if changes:
            yield {"id": str(entry.id), "messages": [stub]} | changes


def _changes(entry: Entry) -> Iterator[tuple[str, dict[str, Any]]]:
    if entry.before is None:
        yield "messageAdded", {}
    elif entry.after is None:
        yield "messageDeleted", {}
    else:
        if added := [id for id in entry.after if id not in entry.before]:
            yield "labelAdded", {"labelIds": added}
        if removed := [id for id in entry.before if id not in entry.after]:
            yield "labelRemoved", {"labelIds": removed}
