"""The profile, and the address that a mailbox sends as."""

from typing import Any

from worldsim.adapters.vendors.google.api import Call
from worldsim.adapters.vendors.google.errors import GoogleError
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
    } | mailbox.history_id()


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
