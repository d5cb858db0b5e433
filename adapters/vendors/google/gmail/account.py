"""The profile, the history, and the address that a mailbox sends as."""

from typing import Any

from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.errors import GoogleError, unsupported
from worldsim.adapters.vendors.google.gmail import finding, presenting
from worldsim.adapters.vendors.google.gmail.mailbox import USER, Mailbox, api

_SEND_AS = f"{USER}/settings/sendAs"


@api.method("users.getProfile", "GET", f"{USER}/profile", action="mail.count")
def get_profile(call: Call) -> dict[str, Any]:
    mailbox = Mailbox(call)
    counts = mailbox.answer("count")
    return {
        "emailAddress": mailbox.address,
        "messagesTotal": counts["messages"],
        "threadsTotal": counts["threads"],
        "historyId": str(counts["mark"]),
    }


@api.method(
    "users.history.list",
    "GET",
    f"{USER}/history",
    query=("startHistoryId", "historyTypes", "labelId", "maxResults", "pageToken"),
    action="mail.list_arrivals",
)
def list_history(call: Call) -> dict[str, Any]:
    if set(call.texts("historyTypes")) != {"messageAdded"}:
        raise unsupported("any history but historyTypes=messageAdded", "historyTypes")
    mailbox, paging, label = Mailbox(call), finding.paging(call), call.text("labelId")
    found = mailbox.answer(
        "list_arrivals",
        after=paging["cursor"] or call.text("startHistoryId"),
        limit=paging["limit"],
        label=mailbox.label_name(label) if label else None,
    )
    history = [
        {
            "id": str(each["mark"]),
            "messages": [{"id": each["message"], "threadId": each["thread"]}],
            "messagesAdded": [
                {"message": presenting.brief(mailbox, each | {"id": each["message"]})}
            ],
        }
        for each in found["items"]
    ]
    shown = presenting.listing("history", history) | {"historyId": str(found["mark"])}
    return call.with_next(shown, found["next"])


def _send_as(call: Call) -> dict[str, Any]:
    profile = Mailbox(call).answer("get_profile")
    names = {"sendAsEmail": profile["address"], "displayName": profile["name"]}
    return names | {"replyToAddress": "", "signature": "", "isPrimary": True, "isDefault": True}


@api.method("users.settings.sendAs.list", "GET", _SEND_AS, action="mail.get_profile")
def list_send_as(call: Call) -> dict[str, Any]:
    return {"sendAs": [_send_as(call)]}


@api.method(
    "users.settings.sendAs.get", "GET", f"{_SEND_AS}/{{sendAsEmail}}", action="mail.get_profile"
)
def get_send_as(call: Call) -> dict[str, Any]:
    own = _send_as(call)
    if call.path["sendAsEmail"].lower() != own["sendAsEmail"]:
        raise GoogleError(404, "notFound", "This mailbox sends only as its own address")
    return own
