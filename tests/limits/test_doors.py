"""The limits of the doors for real clients, with capped memory and processor time."""

import io
import json
import smtplib
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from fuzzed import linux_only
from helpers import IVO, ME
from starlette.datastructures import Headers, QueryParams

from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.listening import bind
from worldsim.adapters.vendors import caldav, google, http, imap, notion, smtp
from worldsim.adapters.vendors.imap.connection import Connection

pytestmark = linux_only

TOKEN = "token"


def ask(door, vendor, line, body=b"", kind="application/json"):
    method, _, address = line.partition(" ")
    path, _, query = address.partition("?")
    headers = {"authorization": f"Bearer {TOKEN}", "content-type": kind}
    headers["notion-version"] = "2025-09-03"
    content = body if isinstance(body, bytes) else json.dumps(body).encode()
    parts = (path, QueryParams(query), Headers(headers), content, "http://localhost/door", TOKEN)
    return vendor.answer(door, http.Request(method, *parts))


def entrance(fork):
    entry = SimpleNamespace(door=Door(fork._seat), token=TOKEN)
    return lambda: entry


PART = b"--b\r\nContent-Type: application/http\r\n\r\nGET /gmail/v1/users/me/labels\r\n\r\n"
MARCH = {"timeMin": "2026-03-02T00:00:00Z", "timeMax": "2026-03-03T00:00:00Z"}
PARAGRAPH = {"paragraph": {"rich_text": []}}
REQUESTS = {
    "ids": (
        (google, "POST /gmail/v1/users/me/messages/batchDelete", {"ids": [*map(str, range(1001))]}),
        "1000",
    ),
    "calendars": (
        (google, "POST /calendar/v3/freeBusy", MARCH | {"items": [{"id": IVO}] * 51}),
        "tooManyCalendarsRequested",
    ),
    "a batch": (
        (google, "POST /batch", PART * 10_000 + b"--b--", "multipart/mixed; boundary=b"),
        "100",
    ),
    "a page": ((notion, "POST /v1/search", {"page_size": 101}), "100"),
    "blocks": (
        (
            notion,
            "POST /v1/pages",
            {"parent": {"workspace": True}, "properties": {}, "children": [PARAGRAPH] * 101},
        ),
        "100",
    ),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_a_request_past_a_limit_is_refused(in_a_fork, name):
    request, words = REQUESTS[name]

    def refuse(fork):
        reply = ask(Door(fork._seat), *request)
        said = reply.body.decode().replace(",", "")
        assert (reply.status_code, words in said) == (400, True), said

    in_a_fork(refuse)


def test_gmail_gives_a_thread_whole_or_not_at_all(in_a_fork):
    def refuse(fork):
        first = fork.call("mail.send", to="ivo", subject="Tea", body="")
        reply = {"to": "ivo", "subject": "Re: Tea", "body": "", "reply_to": first["id"]}
        line = f"GET /gmail/v1/users/me/threads/{first['thread']}?format=minimal"
        for _ in range(499):
            fork.call("mail.send", **reply)
        door = Door(fork._seat)
        assert len(json.loads(ask(door, google, line).body)["messages"]) == 500
        door.answer("mail.send", reply)
        assert b"a thread of more than 500 messages" in ask(door, google, line).body

    in_a_fork(refuse)


def test_the_oldest_unfinished_upload_is_forgotten(in_a_fork):
    def forget(fork):
        door, path = Door(fork._seat), "/upload/drive/v3/files?uploadType=resumable"
        for _ in range(17):
            ask(door, google, f"POST {path}", {"name": "a.txt"})
        replies = [ask(door, google, f"PUT {path}&upload_id={id}", b"Tea") for id in (1, 2)]
        assert [reply.status_code for reply in replies] == [404, 200]

    in_a_fork(forget)


def test_a_caldav_report_expands_only_so_many_occurrences(in_a_fork):
    report = (
        b'<calendar-query xmlns:d="DAV:" xmlns="urn:ietf:params:xml:ns:caldav"><d:prop>'
        b'<calendar-data><expand start="20260301T000000Z" end="21900101T000000Z"/></calendar-data>'
        b'</d:prop><filter><comp-filter name="VCALENDAR"/></filter></calendar-query>'
    )

    def refuse(fork):
        fork.call("calendar.create_event", title="Walk", start="now", recurrence="daily")
        assert (
            ask(Door(fork._seat), caldav, "REPORT /calendars/primary/", report).status_code == 507
        )

    in_a_fork(refuse)


@pytest.mark.parametrize(
    ("header", "line", "count", "words"),
    [
        ("", "x" * 998 + "\r\n", 34_000, "552"),
        ("Subject: a\r\n", " =?utf-8?q?a?=\r\n", 50_000, "32,768"),
    ],
    ids=["size", "header"],
)
def test_a_mail_past_a_limit_is_refused(in_a_fork, header, line, count, words):
    def refuse(fork):
        head = f"From: {ME}\r\nTo: {IVO}\r\n" + (header or "\r\n")
        with (
            bind() as listener,
            smtp.serving(entrance(fork), listener) as address,
            smtplib.SMTP(address, local_hostname="localhost") as client,
        ):
            client.login(ME, TOKEN)
            with pytest.raises(smtplib.SMTPResponseException, match=words):
                client.sendmail(ME, [IVO], f"{head}{line * count}\r\nText\r\n")

    in_a_fork(refuse)


def test_an_endless_imap_line_ends_the_connection(in_a_fork):
    def refuse(fork):
        said = io.BytesIO()
        stream = io.BufferedRWPair(io.BytesIO(b"a " * 2**24), said)
        Connection(entrance(fork), stream).serve()
        assert said.getvalue().endswith(b"* BYE [TOOBIG] a line is longer than 1 MiB\r\n")

    in_a_fork(refuse)


def test_imap_takes_only_so_many_connections(live):
    """Not capped, since the C library reserves 64 MiB of addresses for each thread."""
    with bind() as listener, imap.serving(entrance(live()), listener), ExitStack() as clients:
        greetings = [
            clients.enter_context(socket.create_connection(listener.getsockname(), 60)).recv(5)
            for _ in range(33)
        ]
    assert greetings == [b"* OK "] * 32 + [b"* BYE"]
