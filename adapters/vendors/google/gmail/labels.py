"""users.labels"""

from typing import Annotated, Any, Literal

import msgspec

from worldsim import limits
from worldsim.adapters.vendors.google.api import Call, read_as
from worldsim.adapters.vendors.google.errors import GoogleError, invalid
from worldsim.adapters.vendors.google.gmail.mailbox import (
    DRAFT,
    SYSTEM_LABELS,
    USER,
    Mailbox,
    api,
    label_id,
)
from worldsim.errors import shorten

_LABELS = f"{USER}/labels"
_LABEL = f"{_LABELS}/{{id}}"
_SYSTEM = (*SYSTEM_LABELS, DRAFT)
_LISTED = {"labelShow": "always", "labelShowIfUnread": "if_unread", "labelHide": "never"}
_TOTALS = {
    "messagesTotal": "messages",
    "messagesUnread": "unread_messages",
    "threadsTotal": "threads",
    "threadsUnread": "unread_threads",
}
_OUTPUT_ONLY = ("id", "type", *_TOTALS)
_DEFAULTS = {"colors": (), "listed": "always", "on_messages": True}

Hex = Annotated[str, msgspec.Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]


class _Color(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    text_color: Hex
    background_color: Hex


class _Label(msgspec.Struct, forbid_unknown_fields=True, rename="camel"):
    name: str | None = None
    color: _Color | None = None
    label_list_visibility: Literal["labelShow", "labelShowIfUnread", "labelHide"] | None = None
    message_list_visibility: Literal["show", "hide"] | None = None


def _given(call: Call) -> tuple[str | None, dict[str, Any]]:
    """The name, and the arguments that say how the label looks."""
    label = read_as({k: v for k, v in call.body.items() if k not in _OUTPUT_ONLY}, _Label)
    looks: dict[str, Any] = {}
    if label.color:
        looks["colors"] = [label.color.text_color, label.color.background_color]
    if label.label_list_visibility:
        looks["listed"] = _LISTED[label.label_list_visibility]
    if label.message_list_visibility:
        looks["on_messages"] = label.message_list_visibility == "show"
    return label.name, looks


def _system(id: str) -> dict[str, Any]:
    return {"id": id, "name": id, "type": "system"}


def _own(label: dict[str, Any]) -> dict[str, Any]:
    shown = {
        "id": label_id(label),
        "name": label["title"],
        "type": "user",
        "labelListVisibility": next(key for key in _LISTED if _LISTED[key] == label["listed"]),
        "messageListVisibility": "show" if label["on_messages"] else "hide",
    }
    color = dict(zip(("textColor", "backgroundColor"), label["colors"], strict=False))
    return shown | ({"color": color} if color else {})


def _named(mailbox: Mailbox, id: str) -> dict[str, Any]:
    if id in _SYSTEM:
        raise invalid(f"The system label {id} cannot be changed or deleted")
    if id not in mailbox.own_labels:
        raise GoogleError(404, "notFound", f"There is no label with id {shorten(id)!r}")
    return mailbox.own_labels[id]


@api.method("users.labels.list", "GET", _LABELS, action="mail.list_labels")
def list_labels(call: Call) -> dict[str, Any]:
    mailbox = Mailbox(call)
    mailbox.answer("list_labels", limit=limits.PAGE_ITEMS)
    return {"labels": [*map(_system, _SYSTEM), *map(_own, mailbox.own_labels.values())]}


@api.method("users.labels.get", "GET", _LABEL, action="mail.count")
def get(call: Call) -> dict[str, Any]:
    mailbox, id = Mailbox(call), call.path["id"]
    shown = _system(id) if id in _SYSTEM else _own(_named(mailbox, id))
    counts = mailbox.answer("count", label="drafts" if id == DRAFT else mailbox.label_name(id))
    return shown | {theirs: counts[ours] for theirs, ours in _TOTALS.items()}


@api.method("users.labels.create", "POST", _LABELS, action="mail.create_label")
def create(call: Call) -> dict[str, Any]:
    name, looks = _given(call)
    return _own(Mailbox(call).answer("create_label", name=name or "", **looks))


@api.method("users.labels.patch", "PATCH", _LABEL, action="mail.update_label")
def patch(call: Call) -> dict[str, Any]:
    return _changed(call, {})


@api.method("users.labels.update", "PUT", _LABEL, action="mail.update_label")
def update(call: Call) -> dict[str, Any]:
    return _changed(call, _DEFAULTS)


def _changed(call: Call, unless_given: dict[str, Any]) -> dict[str, Any]:
    mailbox, (new_name, looks) = Mailbox(call), _given(call)
    name = _named(mailbox, call.path["id"])["name"]
    return _own(
        mailbox.answer("update_label", name=name, new_name=new_name, **unless_given | looks)
    )


@api.method("users.labels.delete", "DELETE", _LABEL, action="mail.delete_label")
def delete(call: Call) -> None:
    mailbox = Mailbox(call)
    mailbox.answer("delete_label", name=_named(mailbox, call.path["id"])["name"])
