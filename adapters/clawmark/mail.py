"""`ctx.email`: each of the task's users has a mailbox."""

from datetime import datetime
from email.utils import format_datetime, getaddresses
from typing import Any

from worldsim.adapters.clawmark.definition import User
from worldsim.adapters.clawmark.link import Link
from worldsim.errors import unknown


class Mail:
    def __init__(self, link: Link, users: dict[str, User]) -> None:
        self._link = link
        self._users = users

    async def send_email(
        self,
        from_user: str,
        to: str,
        subject: str,
        body: str,
        content_type: str = "plain",
        sender_name: str | None = None,
    ) -> bool:
        calls, user = self._link.calls, self._user(from_user)
        calls.write(
            "mail.send",
            calls.plan.names.actor(user.email),
            to=[address for _, address in getaddresses([to])],
            subject=subject,
            sender_name=sender_name or user.name or user.email,
            **{"html" if content_type == "html" else "body": body},
        )
        return True

    async def get_emails(self, user: str, folder: str = "INBOX") -> list[dict[str, str]]:
        link, mailbox = self._link, self._user(user).email
        listed = list(link.every("mail.list", label=folder.lower(), mailbox=mailbox))
        messages = (link.calls.read("mail.get", id=each["id"], mailbox=mailbox) for each in listed)
        return [_headers_and_body(message) for message in messages][::-1]

    def _user(self, alias: str) -> User:
        if alias not in self._users:
            raise ValueError(unknown("user", alias, self._users))
        return self._users[alias]


def _headers_and_body(message: dict[str, Any]) -> dict[str, str]:
    name, sender = message.get("sender_name"), message["sender"]
    return {
        "subject": message["subject"],
        "from": f"{name} <{sender}>" if name else sender,
        "to": ", ".join(message["to"]),
        "cc": ", ".join(message["cc"]),
        "date": format_datetime(datetime.fromisoformat(message["date"])),
        "body": message["body"],
    }
