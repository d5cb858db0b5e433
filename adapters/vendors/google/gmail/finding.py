"""What the methods of messages and of threads share: lists, and changes of labels."""

from typing import Any

import msgspec

from worldsim import limits
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.errors import GoogleError, invalid
from worldsim.adapters.vendors.google.gmail.mailbox import Mailbox
from worldsim.adapters.vendors.google.gmail.presenting import listing
from worldsim.errors import Refusal
from worldsim.services.mail.records import INBOX, SPAM, TRASH, UNREAD

LIST_QUERY = ("q", "labelIds", "includeSpamTrash", "maxResults", "pageToken")

_PAGE = 100
_CATEGORIES = {
    "CATEGORY_PERSONAL": "category:primary",
    "CATEGORY_SOCIAL": "category:social",
    "CATEGORY_PROMOTIONS": "category:promotions",
    "CATEGORY_UPDATES": "category:updates",
    "CATEGORY_FORUMS": "category:forums",
}


class Changes(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    add_label_ids: list[str] | None = None
    remove_label_ids: list[str] | None = None


def paging(call: Call) -> dict[str, Any]:
    return {"limit": call.number("maxResults", _PAGE, limits.PAGE_ITEMS), "cursor": call.cursor}


def find(call: Call, mailbox: Mailbox, form: str) -> Any:
    ids = call.texts("labelIds")
    labels = [mailbox.label_name(id) for id in ids if id not in _CATEGORIES]
    categories = [_CATEGORIES[id] for id in ids if id in _CATEGORIES]
    query = " ".join([*categories, call.text("q")]).strip()
    if call.flag("includeSpamTrash"):
        labels.append("anywhere")
    if not query and len(labels) < 2 and labels != ["anywhere"]:
        return mailbox.answer("list", label=next(iter(labels), "all"), form=form, **paging(call))
    return _search(mailbox, "search", query=query, labels=labels, form=form, **paging(call))


def find_drafts(call: Call, mailbox: Mailbox) -> Any:
    return _search(mailbox, "list_drafts", query=call.text("q"), only_ids=True, **paging(call))


def _search(mailbox: Mailbox, action: str, /, **args: Any) -> Any:
    try:
        return mailbox.answer(action, **args)
    except Refusal as refusal:
        if refusal.field != "query":
            raise
        raise invalid(f"Invalid query: {refusal.message}", "q") from None


def stubs(found: dict[str, Any]) -> list[dict[str, str]]:
    threads = found["threads"]
    return [{"id": id, "threadId": threads.get(id, id)} for id in found["messages"]]


def as_page(call: Call, name: str, items: list[Any], cursor: str | None) -> dict[str, Any]:
    estimate = {"resultSizeEstimate": len(items) + (cursor is not None)}
    return call.with_next(listing(name, items), cursor) | estimate


def modify(mailbox: Mailbox, ids: list[str], changes: Changes) -> Any:
    add = tuple(map(mailbox.label_name, changes.add_label_ids or ()))
    remove = tuple(map(mailbox.label_name, changes.remove_label_ids or ()))
    if not add and not remove:
        raise GoogleError(400, "invalidArgument", "Give addLabelIds or removeLabelIds")
    if not set(add).isdisjoint(remove):
        raise GoogleError(400, "invalidArgument", "A label cannot be both added and removed")
    answers = [change(mailbox, action, ids, **args) for action, args in _steps(add, remove)]
    return answers[-1]


def _steps(add: tuple[str, ...], remove: tuple[str, ...]) -> list[tuple[str, dict[str, Any]]]:
    """What Gmail does by labels has actions of its own, which checks and faults may name."""
    steps: list[tuple[str, dict[str, Any]]] = []
    covered = set()
    if UNREAD in remove:
        steps.append(("mark_read", {}))
        covered.add(UNREAD)
    if TRASH in add:
        steps.append(("trash", {}))
        covered.add(INBOX)
    elif INBOX in remove and SPAM not in add:
        steps.append(("archive", {"only_inbox": True}))
        covered.add(INBOX)
    rest = {
        "add": [name for name in add if name != TRASH],
        "remove": [name for name in remove if name not in covered],
    }
    # It goes first, since only it can be refused for the labels that it names.
    return [("label", rest), *steps] if any(rest.values()) else steps


def change(mailbox: Mailbox, action: str, ids: list[str], **args: Any) -> Any:
    return mailbox.answer(action, id=ids[0], also=ids[1:], **args)
