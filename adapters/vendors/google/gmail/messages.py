"""users.messages"""

from typing import Annotated, Any

import msgspec

from worldsim.adapters.vendors import mime
from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.gmail import finding, presenting
from worldsim.adapters.vendors.google.gmail.mailbox import DRAFT, USER, Mailbox, api
from worldsim.errors import Refusal
from worldsim.services.mail.reading import SNIPPET_CHARACTERS
from worldsim.services.mail.search import asks_for_drafts

_MESSAGES = f"{USER}/messages"
_MESSAGE = f"{_MESSAGES}/{{id}}"

Ids = Annotated[list[str], msgspec.Meta(min_length=1, max_length=1000)]


class _Batch(msgspec.Struct, forbid_unknown_fields=True):
    ids: Ids


class _BatchChanges(finding.Changes, kw_only=True):
    ids: Ids


@api.method("users.messages.list", "GET", _MESSAGES, query=finding.LIST_QUERY, action="mail.list")
def list_messages(call: Call) -> dict[str, Any]:
    mailbox, query, labels = Mailbox(call), call.text("q"), call.texts("labelIds")
    if labels == [DRAFT] or (not labels and asks_for_drafts(query)):
        found = finding.find_drafts(call, mailbox)
    else:
        found = finding.find(call, mailbox, "ids")
    return finding.as_page(call, "messages", finding.stubs(found), found["next"])


@api.method(
    "users.messages.get", "GET", _MESSAGE, query=("format", "metadataHeaders"), action="mail.get"
)
def get(call: Call) -> dict[str, Any]:
    mailbox, id, format = Mailbox(call), call.path["id"], call.choice("format", *presenting.FORMATS)
    if format in presenting.WITHOUT_BODY:
        mailbox.answer("get_many", ids=[id], preview=SNIPPET_CHARACTERS)
        [source] = mailbox.peek("get_many", ids=[id])["items"]  # Its size needs all of it.
    else:
        action = "get_draft" if _is_draft(mailbox, id) else "get"
        source = mailbox.answer(action, id=id, source=True)
    return presenting.message(call, mailbox, source, format)


def _is_draft(mailbox: Mailbox, id: str) -> bool:
    try:
        mailbox.peek("get_draft", id=id)
    except Refusal:
        return False
    return True


@api.method("users.messages.send", "POST", f"{_MESSAGES}/send", action="mail.send", uploads=True)
def send(call: Call) -> dict[str, Any]:
    mailbox = Mailbox(call)
    return as_sent(mailbox.answer("send", **presenting.written(call, mailbox, call.body)))


def as_sent(sent: dict[str, str]) -> dict[str, Any]:
    return {"id": sent["id"], "threadId": sent["thread"], "labelIds": ["SENT"]}


@api.method("users.messages.modify", "POST", f"{_MESSAGE}/modify", action="mail.label")
def modify(call: Call) -> dict[str, Any]:
    return _modified(call, call.read(finding.Changes))


@api.method("users.messages.trash", "POST", f"{_MESSAGE}/trash", action="mail.trash")
def trash(call: Call) -> dict[str, Any]:
    return _modified(call, finding.Changes(add_label_ids=["TRASH"]))


@api.method("users.messages.untrash", "POST", f"{_MESSAGE}/untrash", action="mail.label")
def untrash(call: Call) -> dict[str, Any]:
    return _modified(call, finding.Changes(remove_label_ids=["TRASH"]))


def _modified(call: Call, changes: finding.Changes) -> dict[str, Any]:
    mailbox, id = Mailbox(call), call.path["id"]
    changed = finding.modify(mailbox, [id], changes)
    return presenting.brief(mailbox, changed | {"id": id})


@api.method("users.messages.batchModify", "POST", f"{_MESSAGES}/batchModify", action="mail.label")
def batch_modify(call: Call) -> None:
    changes = call.read(_BatchChanges)
    finding.modify(Mailbox(call), changes.ids, changes)


@api.method("users.messages.delete", "DELETE", _MESSAGE, action="mail.delete")
def delete(call: Call) -> None:
    mailbox, id = Mailbox(call), call.path["id"]
    mailbox.answer("delete_draft" if _is_draft(mailbox, id) else "delete", id=id)


@api.method("users.messages.batchDelete", "POST", f"{_MESSAGES}/batchDelete", action="mail.delete")
def batch_delete(call: Call) -> None:
    finding.change(Mailbox(call), "delete", call.read(_Batch).ids)


@api.method(
    "users.messages.attachments.get",
    "GET",
    f"{_MESSAGES}/{{messageId}}/attachments/{{id}}",
    action="mail.get_attachment",
)
def get_attachment(call: Call) -> dict[str, Any]:
    file = Mailbox(call).answer("get_attachment", id=call.path["messageId"], name=call.path["id"])
    return {"size": file["size"], "data": presenting.encoded(mime.content_of(file))}
