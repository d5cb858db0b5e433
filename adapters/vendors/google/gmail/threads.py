"""users.threads"""

from typing import Any

from worldsim import limits
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.gmail import finding, presenting
from worldsim.adapters.vendors.google.gmail.mailbox import USER, Mailbox, api, whole_thread

_THREADS = f"{USER}/threads"
_THREAD = f"{_THREADS}/{{id}}"


@api.method("users.threads.list", "GET", _THREADS, query=finding.LIST_QUERY, action="mail.list")
def list_threads(call: Call) -> dict[str, Any]:
    mailbox = Mailbox(call)
    found = finding.find(call, mailbox, "threads")
    items = [
        {"id": each["thread"], "snippet": presenting.snippet(each["body"])}
        | mailbox.history_id(each["thread"], of_thread=True)
        for each in found["items"]
    ]
    return finding.as_page(call, "threads", items, found["next"])


@api.method(
    "users.threads.get",
    "GET",
    _THREAD,
    query=("format", "metadataHeaders"),
    action="mail.get_thread",
)
def get(call: Call) -> dict[str, Any]:
    mailbox, format = Mailbox(call), call.choice("format", "full", "metadata", "minimal")
    found = presenting.read(mailbox, "get_thread", call.path["id"], format, limit=limits.PAGE_ITEMS)
    sources = whole_thread(found)
    messages = [presenting.message(call, mailbox, source, format) for source in sources]
    id = sources[0]["thread"]
    return {"id": id, "messages": messages} | mailbox.history_id(id, of_thread=True)


@api.method("users.threads.modify", "POST", f"{_THREAD}/modify", action="mail.label")
def modify(call: Call) -> dict[str, Any]:
    return _modified(call, call.read(finding.Changes))


@api.method("users.threads.trash", "POST", f"{_THREAD}/trash", action="mail.trash")
def trash(call: Call) -> dict[str, Any]:
    return _modified(call, finding.Changes(add_label_ids=["TRASH"]))


@api.method("users.threads.untrash", "POST", f"{_THREAD}/untrash", action="mail.label")
def untrash(call: Call) -> dict[str, Any]:
    return _modified(call, finding.Changes(remove_label_ids=["TRASH"]))


@api.method("users.threads.delete", "DELETE", _THREAD, action="mail.delete")
def delete(call: Call) -> None:
    mailbox = Mailbox(call)
    finding.change(mailbox, "delete", [each["id"] for each in mailbox.thread(call.path["id"])])


def _modified(call: Call, changes: finding.Changes) -> dict[str, Any]:
    mailbox, id = Mailbox(call), call.path["id"]
    changed = finding.modify(mailbox, [each["id"] for each in mailbox.thread(id)], changes)
    messages = [presenting.brief(mailbox, each) for each in mailbox.thread(id)]
    return {"id": changed["thread"], "messages": messages}
