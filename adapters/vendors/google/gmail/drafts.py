"""users.drafts. A draft's message has the draft's own id."""

from typing import Any

from worldsim.adapters.vendors.google.api import Call, only
from worldsim.adapters.vendors.google.errors import invalid
from worldsim.adapters.vendors.google.gmail import finding, presenting
from worldsim.adapters.vendors.google.gmail.mailbox import USER, Mailbox, api
from worldsim.adapters.vendors.google.gmail.messages import as_sent

_DRAFTS = f"{USER}/drafts"
_DRAFT = f"{_DRAFTS}/{{id}}"
# A new message takes the place of all that a draft had.
_CLEARED = {
    **dict.fromkeys(("cc", "bcc", "attachments", "headers"), ()),
    **dict.fromkeys(("subject", "body", "html", "reply_to", "sender_name", "message_id"), ""),
}


def _written(call: Call, mailbox: Mailbox) -> dict[str, Any]:
    given = only(call.body, ("id", "message")).get("message", {})
    return presenting.written(call, mailbox, given)


def _brief(mailbox: Mailbox, id: str) -> dict[str, Any]:
    source = mailbox.peek("get_draft", id=id, source=True)
    return {"id": id, "message": presenting.brief(mailbox, source)}


@api.method(
    "users.drafts.list",
    "GET",
    _DRAFTS,
    query=("maxResults", "pageToken", "q", "includeSpamTrash"),  # No draft is in the trash.
    action="mail.list_drafts",
)
def list_drafts(call: Call) -> dict[str, Any]:
    found = finding.find_drafts(call, Mailbox(call))
    items = [{"id": stub["id"], "message": stub} for stub in finding.stubs(found)]
    return finding.as_page(call, "drafts", items, found["next"])


@api.method("users.drafts.get", "GET", _DRAFT, query=("format",), action="mail.get_draft")
def get(call: Call) -> dict[str, Any]:
    mailbox, format = Mailbox(call), call.choice("format", *presenting.FORMATS)
    source = presenting.read(mailbox, "get_draft", call.path["id"], format)
    return {"id": source["id"], "message": presenting.message(call, mailbox, source, format)}


@api.method("users.drafts.create", "POST", _DRAFTS, action="mail.create_draft", uploads=True)
def create(call: Call) -> dict[str, Any]:
    mailbox = Mailbox(call)
    return _brief(mailbox, mailbox.answer("create_draft", **_written(call, mailbox))["id"])


@api.method("users.drafts.update", "PUT", _DRAFT, action="mail.update_draft", uploads=True)
def update(call: Call) -> dict[str, Any]:
    mailbox, id = Mailbox(call), call.path["id"]
    mailbox.answer("update_draft", id=id, **_CLEARED | _written(call, mailbox))
    return _brief(mailbox, id)


@api.method("users.drafts.send", "POST", f"{_DRAFTS}/send", action="mail.send_draft", uploads=True)
def send(call: Call) -> dict[str, Any]:
    mailbox, draft = Mailbox(call), only(call.body, ("id", "message"))
    if "id" not in draft:
        raise invalid("Give the id of the draft to send")
    given = draft.get("message", {})
    # Clients often give back a draft as they got it, which changes nothing.
    is_rewritten = call.media or not isinstance(given, dict) or "raw" in given
    changes = _CLEARED | _written(call, mailbox) if is_rewritten else None
    return as_sent(mailbox.answer("send_draft", id=draft["id"], changes=changes))


@api.method("users.drafts.delete", "DELETE", _DRAFT, action="mail.delete_draft")
def delete(call: Call) -> None:
    Mailbox(call).answer("delete_draft", id=call.path["id"])
