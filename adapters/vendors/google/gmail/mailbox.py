"""The mailbox that a request names, with Gmail's ids for its labels."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from worldsim import limits
from worldsim.actions.calls import is_offered
from worldsim.adapters.vendors.google.api import Api, Call
from worldsim.adapters.vendors.google.errors import GoogleError, invalid, unsupported
from worldsim.adapters.vendors.google.gmail.journal import Journal, journal_of, own_label_id
from worldsim.errors import shorten

api = Api("gmail", "Gmail v1", "mail")

USER = "gmail/v1/users/{userId}"
DRAFT = "DRAFT"
SYSTEM_LABELS = ("INBOX", "SENT", "TRASH", "SPAM", "IMPORTANT", "UNREAD", "STARRED")

_CHANGES = "mail.list_changes"


def label_id(label: dict[str, Any]) -> str:
    return own_label_id(label["key"])


class Mailbox:
    def __init__(self, call: Call) -> None:
        self.door = call.door
        user = call.path["userId"].lower()
        if user != "me" and "@" not in user:
            raise invalid("userId must be me, or an email address", "userId")
        # None for the persona's own, so that the call is logged as a tool's would be.
        self.other = None if user in ("me", self.door.persona["email"]) else user
        self._whose = {"mailbox": self.other} if self.other else {}

    @property
    def address(self) -> str:
        return self.other or self.door.persona["email"]

    def answer(self, action: str, /, **args: Any) -> Any:
        return self.door.answer(f"mail.{action}", args | self._whose)

    def peek(self, action: str, /, **args: Any) -> Any:
        return self.door.peek(f"mail.{action}", args | self._whose)

    @cached_property
    def own_labels(self) -> dict[str, dict[str, Any]]:
        return {label_id(label): label for label in self.peek("describe_labels")["items"]}

    def label_name(self, id: str) -> str:
        if id in SYSTEM_LABELS:
            return id.lower()
        if id not in self.own_labels:
            raise GoogleError(400, "invalidArgument", f"Invalid label: {shorten(id)}")
        name: str = self.own_labels[id]["name"]
        return name

    def label_ids(self, names: Iterable[str]) -> list[str]:
        """Gmail has no label for the archive: that is mail with no other folder."""
        wanted = set(names) - {"archive"}
        ids = [id for id in SYSTEM_LABELS if id.lower() in wanted]
        if len(ids) < len(wanted):
            ids += [id for id, label in self.own_labels.items() if label["name"] in wanted]
        return ids

    def thread(self, id: str) -> list[dict[str, Any]]:
        return whole_thread(self.peek("get_thread", id=id, limit=limits.PAGE_ITEMS))

    @cached_property
    def journal(self) -> Journal:
        journal = journal_of(self.door, self.address)
        journal.catch_up(lambda after: self.peek("list_changes", after=after))
        return journal

    def history_id(self, id: str | None = None, *, of_thread: bool = False) -> dict[str, str]:
        """The field for a message, a thread or the mailbox, if `tools` allow a history."""
        if not is_offered(self.door.plan.services.actions[_CHANGES], self.door.plan.setting):
            return {}
        journal = self.journal
        entries = journal.by_thread if of_thread else journal.by_message
        return {"historyId": str(entries[id].id if id in entries else journal.newest)}


def whole_thread(found: dict[str, Any]) -> list[dict[str, Any]]:
    if found["next"] is not None:
        raise unsupported(f"a thread of more than {limits.PAGE_ITEMS} messages")
    messages: list[dict[str, Any]] = found["items"]
    return messages
