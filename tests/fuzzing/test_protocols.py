"""IMAP, CalDAV and adb answer whatever they are sent, in their own form."""

import asyncio
import io
import re
import socket
import struct
from contextlib import suppress
from functools import partial
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from fuzzed import altered, phrases, words
from helpers import ME
from hypothesis import given
from hypothesis import strategies as st
from starlette.datastructures import Headers, QueryParams

from worldsim.adapters.android import daemon, wire
from worldsim.adapters.android.handset import Handset
from worldsim.adapters.android.shell import Shell
from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.listening import bind
from worldsim.adapters.vendors import caldav, http
from worldsim.adapters.vendors.imap.connection import Connection

TOKEN = "token"


@pytest.fixture
def door(fork):
    door = Door(fork._seat)
    yield door
    door.conclude()


IMAP = (
    "UID FETCH SEARCH STORE COPY LIST STATUS INBOX 1 1:* 2,4294967296 ( ) [ ] <0.5> {3} {1+} NOT "
    r"OR ALL SINCE 31-Feb-2026 1-Jan-0000 LARGER HEADER BODY[ 1.2.MIME BODYSTRUCTURE \Seen % & &-"
)
IMAP_COMMANDS = [
    "UID FETCH 1:* (FLAGS ENVELOPE BODYSTRUCTURE BODY.PEEK[HEADER.FIELDS (To)]<0.9>)",
    "FETCH 2,3 (BODY[2.1.MIME] BODY[2.TEXT]<1.20> RFC822.SIZE INTERNALDATE)",
    'SEARCH CHARSET UTF-8 OR (SINCE 1-Mar-2026 LARGER 10) NOT HEADER To "noor" UID 1:9',
    r"STORE 1 +FLAGS.SILENT (\Seen $Work)",
    'LIST (SPECIAL-USE) "" "%/*"',
    "STATUS INBOX (MESSAGES UIDNEXT)",
    "CREATE Caf&AOk-/Bills",
    "RENAME Caf&AOk-/Bills Old",
    "UID COPY 1 Archive",
    'APPEND Drafts (\\Draft) "02-Mar-2026 07:00:00 +0100" {23+}\r\nTo: a@b.example\r\n\r\nText',
    "AUTHENTICATE PLAIN AGEAYg==",
]


def test_imap_answers_any_command(door):
    entry = SimpleNamespace(door=door, token=TOKEN)

    @given(altered(IMAP_COMMANDS, IMAP) | phrases(IMAP, [" "]))
    def holds(command):
        sent = f"a LOGIN {ME} {TOKEN}\r\nb SELECT INBOX\r\nc {command}\r\n".encode()
        said = io.BytesIO()
        stream = io.BufferedRWPair(io.BytesIO(sent), said)
        with suppress(EOFError):
            Connection(lambda: entry, stream).serve()
        is_unfinished = re.search(r"\{\d+\+?\}\r*(\n|$)", command)
        assert re.search(rb"\nc (OK|NO|BAD) ", said.getvalue()) or is_unfinished

    holds()


SPACES = 'xmlns:d="DAV:" xmlns="urn:ietf:params:xml:ns:caldav"'
WINDOW = 'start="20260301T000000Z" end="20260401T000000Z"'
DAV_BODIES = {
    "PROPFIND": [f"<d:propfind {SPACES}><d:prop><d:displayname/></d:prop></d:propfind>"],
    "PROPPATCH": [
        f"<d:propertyupdate {SPACES}><d:set><d:prop><d:displayname>Work</d:displayname>"
        "</d:prop></d:set></d:propertyupdate>"
    ],
    "REPORT": [
        f"<calendar-query {SPACES}><d:prop><calendar-data><expand {WINDOW}/></calendar-data>"
        '</d:prop><filter><comp-filter name="VCALENDAR"><comp-filter name="VEVENT">'
        f'<time-range {WINDOW}/><prop-filter name="SUMMARY"><text-match>Rev</text-match>'
        "</prop-filter></comp-filter></comp-filter></filter></calendar-query>",
        f"<calendar-multiget {SPACES}><d:prop><calendar-data/></d:prop>"
        "<d:href>review.ics</d:href></calendar-multiget>",
        f"<free-busy-query {SPACES}><time-range {WINDOW}/></free-busy-query>",
    ],
}
DAV = '< > / = &amp; &#0; &x; <!DOCTYPE␣a> <a/> xmlns="}" 0001 9999 // [ % <is-not-defined/>'
STAMP = words(
    "20260304T120000 20260304T130000Z 20260304 20260329T023000 00010101T000000 00010101 99991231 "
    "99991231T235959Z 21991231T235959 19000101 20260304T120000Z/PT1H 20260304,20260305"
)
RULE = phrases(
    "FREQ=DAILY FREQ=YEARLY FREQ=MONTHLY FREQ=WEEKLY FREQ=SECONDLY COUNT=0 COUNT=999999999 "
    "INTERVAL=0 INTERVAL=999999999 UNTIL=99991231 UNTIL=00010101T000000Z BYMONTH=2 BYMONTHDAY=30 "
    "BYDAY=53MO BYDAY=MO BYSETPOS=366 BYHOUR=25 WKST=X",
    [";"],
)
PARAMETER = st.just("") | words(";VALUE=DATE ;VALUE=PERIOD ;TZID=Asia/Tokyo ;TZID=../x ;CN=a,b")
LENGTH = words("PT1H -PT1H P0D P999999999D P99999W -P99999W 20260304T110000Z")


def line(names, values):
    return st.builds("{}{}:{}".format, st.sampled_from(names.split()), PARAMETER, values)


ICAL_LINE = st.one_of(
    line("DTEND EXDATE RDATE RECURRENCE-ID DTSTAMP", STAMP),
    line("RRULE", RULE),
    line("DURATION", LENGTH),
    line(
        "SUMMARY ATTENDEE ORGANIZER STATUS SEQUENCE BEGIN END", words("mailto:a@b.example VEVENT")
    ),
    line("TRIGGER", LENGTH).map("BEGIN:VALARM\r\nACTION:DISPLAY\r\n{}\r\nEND:VALARM".format),
)


def ask_caldav(door, method, path, body):
    headers = Headers({"authorization": f"Bearer {TOKEN}", "depth": "1"})
    base = "http://localhost/caldav"
    request = http.Request(method, path, QueryParams(), headers, body.encode(), base, TOKEN)
    reply = caldav.answer(door, request)
    assert reply.status_code < 500 or reply.status_code == 507
    if "xml" in reply.headers.get("content-type", ""):
        ElementTree.fromstring(reply.body)
    return reply


@pytest.mark.parametrize("method", DAV_BODIES)
def test_caldav_answers_any_xml(door, method):
    id = door.answer("calendar.create_calendar", {"name": "Club"})["id"]
    path = f"/calendars/{id if method == 'PROPPATCH' else 'primary'}/"
    assert ask_caldav(door, method, path, DAV_BODIES[method][0]).status_code == 207

    @given(altered(DAV_BODIES[method], DAV))
    def holds(body):
        ask_caldav(door, method, path, body)

    holds()


def test_an_event_that_caldav_takes_can_be_read_back(door):
    @given(line("DTSTART", STAMP), st.lists(ICAL_LINE, max_size=3))
    def holds(start, lines):
        event = ["BEGIN:VEVENT", "UID:lunch", start, *lines, "END:VEVENT"]
        body = "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *event, "END:VCALENDAR", ""])
        path = "/calendars/primary/lunch.ics"
        if ask_caldav(door, "PUT", path, body).status_code < 300:
            assert b"UID:lunch" in ask_caldav(door, "GET", path, "").body
            ask_caldav(door, "REPORT", "/calendars/primary/", DAV_BODIES["REPORT"][0])
            assert ask_caldav(door, "DELETE", path, "").status_code == 204

    holds()


def packet(command, first, second, payload):
    magic = int.from_bytes(command, "little") ^ 0xFFFFFFFF
    return struct.pack("<4s5I", command, first, second, len(payload), 0, magic) + payload


def framed(head, content):
    return head + struct.pack("<I", len(content)) + content


PATHS = phrases("/sdcard /sdcard/a / .. , 33188 41471 99999999999", [""]).map(str.encode)
HEADS = [b"SEND", b"RECV", b"LIST", b"STAT", b"DATA", b"DONE", b"QUIT", b"\0", b"\4", b"\5"]
PAYLOADS = st.lists(st.builds(framed, st.sampled_from(HEADS), PATHS) | st.binary(max_size=9))
SERVICES = [b"sync:", b"shell:", b"shell,v2:", b"shell,v2,pty:", b"shell,v2:cat", b"exec:id"]
COMMANDS = st.sampled_from([b"WRTE"] * 5 + [b"OKAY", b"CLSE", b"OPEN", b"CNXN", b"AUTH"])
PACKETS = st.builds(packet, COMMANDS, st.just(1), st.sampled_from([1, 0]), PAYLOADS.map(b"".join))


def test_adb_takes_any_packets_and_ends_with_the_connection(door):
    find_service = partial(daemon._find_service, Handset(door))

    async def converse(accepted, packets):
        _, writer = await asyncio.open_connection(sock=accepted)
        reader = asyncio.StreamReader()
        serving = asyncio.create_task(wire.Connection(reader, writer, "", find_service).serve())
        for each in packets:
            reader.feed_data(each)
            for _ in range(5):  # Its services get to act between packets.
                await asyncio.sleep(0)
        reader.feed_eof()
        await serving

    @given(st.sampled_from(SERVICES), st.lists(PACKETS, max_size=4))
    def holds(service, packets):
        opening = [packet(b"CNXN", 1, 4096, b""), packet(b"OPEN", 1, 0, service)]
        with socket.create_connection(listener.getsockname()) as client:
            asyncio.run(converse(listener.accept()[0], opening + packets))
            assert client.recv(4) == b"CNXN"

    with bind() as listener:
        holds()


SHELL = (
    "echo cat ls cd mkdir rm mv input␣text getprop settings␣get exit export a=b $a ${ } $( ) ` "
    "$(( )) | || && ; > >> < << 2>&1 /sdcard /sdcard/a /sdcard/* .. [ ] ~ # if then fi $'\\xff'"
)


def test_the_phones_shell_gives_any_line_a_status(door):
    async def ignore(output):
        assert isinstance(output, bytes)

    @given(phrases(SHELL, [" ", " ", ""]))
    def holds(text):
        assert 0 <= asyncio.run(Shell(Handset(door), ignore, ignore, None).run(text)) < 256

    holds()
