"""A client for each door. It writes a text that no other call has, and reads it back if it can.

Each request is one call in the log. They use the standard library, so that the server, and not
its clients, sets the pace.
"""

import base64
import imaplib
import json
import smtplib
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

ME = "noor@harbour.example"
IVO = "ivo@harbour.example"
_EVENT = """\
BEGIN:VCALENDAR
VERSION:2.0
PRODID:crowd
BEGIN:VEVENT
UID:{text}
SUMMARY:{text}
DTSTART:20260401T090000Z
DTEND:20260401T100000Z
END:VEVENT
END:VCALENDAR
""".replace("\n", "\r\n")

Doors = dict[str, str]


def _mail(text: str) -> bytes:
    return f"From: {ME}\r\nTo: {IVO}\r\nSubject: {text}\r\n\r\nIs the berth free?\r\n".encode()


class Client:
    key: str  # Its door, in the line that `serve` prints.
    lands_in: tuple[str, str]  # The collection and the field that get its texts.

    def __init__(self, doors: Doors) -> None:
        self.calls = 0

    def visit(self, text: str) -> None:
        raise NotImplementedError

    def close(self) -> None:
        raise NotImplementedError


class _OverHttp(Client):
    def __init__(self, doors: Doors) -> None:
        super().__init__(doors)
        address = urlsplit(doors[self.key])
        self._base = address.path
        self._connection = HTTPConnection(address.netloc)
        self._headers = {
            "Authorization": f"Bearer {doors['token']}",
            "Accept": "application/json, text/event-stream",
        }

    def request(self, method: str, path: str, body: str | None, content_type: str) -> bytes:
        headers = self._headers | {"Content-Type": content_type}
        self._connection.request(method, self._base + path, body, headers)
        response = self._connection.getresponse()
        content = response.read()
        assert response.status in (200, 201), content
        self.calls += 1
        return content

    def ask(self, path: str, body: dict[str, Any] | None = None) -> Any:
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        return json.loads(self.request(method, path, text, "application/json"))

    def close(self) -> None:
        self._connection.close()


class Tools(_OverHttp):
    key, lands_in = "url", ("todo.tasks", "title")

    def call(self, tool: str, **args: Any) -> Any:
        return self.ask(f"/tools/{tool}", args)

    def visit(self, text: str) -> None:
        task = self.call("todo_create_task", title=text)
        assert self.call("todo_get_task", id=task["id"])["title"] == text


class Mcp(Tools):
    key = "mcp"

    def call(self, tool: str, **args: Any) -> Any:
        params = {"name": tool, "arguments": args}
        request = {"jsonrpc": "2.0", "id": self.calls, "method": "tools/call", "params": params}
        return self.ask("", request)["result"]["structuredContent"]


class Gmail(_OverHttp):
    key, lands_in = "google", ("mail.messages", "subject")

    def visit(self, text: str) -> None:
        messages = "/gmail/v1/users/me/messages"
        sent = self.ask(f"{messages}/send", {"raw": base64.urlsafe_b64encode(_mail(text)).decode()})
        headers = self.ask(f"{messages}/{sent['id']}")["payload"]["headers"]
        assert {"name": "Subject", "value": text} in headers


class Slack(_OverHttp):
    key, lands_in = "slack", ("chat.messages", "text")

    def visit(self, text: str) -> None:
        posted = self.ask("chat.postMessage", {"channel": "#ops", "text": text})
        only = f"channel={posted['channel']}&latest={posted['ts']}&inclusive=true&limit=1"
        assert self.ask(f"conversations.history?{only}")["messages"][0]["text"] == text


class CalDav(_OverHttp):
    key, lands_in = "caldav", ("calendar.events", "title")

    def visit(self, text: str) -> None:
        path = f"calendars/primary/{text}.ics"
        self.request("PUT", path, _EVENT.format(text=text), "text/calendar")
        assert f"SUMMARY:{text}".encode() in self.request("GET", path, None, "text/calendar")


class Smtp(Client):
    key, lands_in = "smtp", ("mail.messages", "subject")

    def __init__(self, doors: Doors) -> None:
        super().__init__(doors)
        self._smtp = smtplib.SMTP(doors[self.key], local_hostname="localhost")
        self._smtp.login(ME, doors["token"])

    def visit(self, text: str) -> None:
        self._smtp.sendmail(ME, [IVO], _mail(text))
        self.calls += 1

    def close(self) -> None:
        self._smtp.quit()


class Imap(Client):
    key, lands_in = "imap", ("mail.drafts", "subject")

    def __init__(self, doors: Doors) -> None:
        super().__init__(doors)
        host, port = doors[self.key].split(":")
        self._imap = imaplib.IMAP4(host, int(port))
        self._imap.login(ME, doors["token"])

    def visit(self, text: str) -> None:
        assert self._imap.append("Drafts", "", "", _mail(text))[0] == "OK"
        assert self._imap.status("INBOX", "(MESSAGES)")[0] == "OK"
        self.calls += 2

    def close(self) -> None:
        self._imap.logout()


KINDS: list[type[Client]] = [Tools, Mcp, Gmail, Slack, Smtp, Imap, CalDav]
