"""Reading and writing RFC 5322, with the standard library as the other party."""

import base64
from contextlib import suppress
from email import message_from_bytes, policy
from email.message import EmailMessage

import pytest
from helpers import IVO, ME
from hypothesis import example, given, settings
from hypothesis import strategies as st

from worldsim import Refusal
from worldsim.adapters.vendors import mime

SOURCE = {
    "date": "2026-03-02T08:00:00+01:00",
    "message_id": "<1@harbour.example>",
    "sender": IVO,
    "sender_name": "Marek, Ivo",
    "to": [ME],
    "subject": "Room",
    "body": "Hello",
    "html": "<p>Héllo</p>",
    "headers": ["Reply-To: Zoë <zoe@far.example>"],
    "attachments": [{"name": "a.pdf", "type": "application/pdf"}],
}
TEXT = st.text(st.characters(codec="utf-8"))


def rendered(**fields):
    return mime.render(SOURCE | fields, lambda file: b"\0\xff\r\n")


@settings(deadline=None)
@given(TEXT, TEXT)
@example("Hi\r\nBcc: spy@far.example", "--\n.\nFrom here")
@example("=?utf-8?q?x?=", "x" * 2000)
@example(" padded  " + "word " * 300, "")
def test_any_subject_and_text_stay_text(subject, body):
    raw = rendered(subject=subject, body=body)
    assert max(map(len, raw.split(b"\r\n"))) <= 998
    assert message_from_bytes(raw).keys() == message_from_bytes(rendered()).keys()
    found = mime.parse(raw).arguments
    assert found.get("subject", "") == subject
    assert found.get("body", "") == body.replace("\r\n", "\n").removesuffix("\n")


@pytest.mark.parametrize("name", ['a"b\\c; d.txt', "a\r\nX-Spy: 1", "报告" * 40, "=?utf-8?q?x?=,"])
def test_a_name_adds_no_header_and_no_address(name):
    raw = rendered(sender_name=name, attachments=[{"name": name, "type": f"text/plain\n{name}"}])
    message = message_from_bytes(raw, policy=policy.default)
    assert [each.addr_spec for each in message["From"].addresses] == [IVO]
    assert not any("X-Spy" in part for part in message.walk())
    [file] = message.iter_attachments()
    assert file.get_content() == b"\0\xff\r\n"
    assert message["Reply-To"] == "Zoë <zoe@far.example>"


def test_an_attached_message_and_an_old_character_set_are_kept():
    inner, outer = EmailMessage(), EmailMessage()
    inner["Subject"], outer["To"] = "Earlier", ME
    inner.set_content("Old words")
    outer.set_content("会议", charset="gb2312", cte="base64")
    outer.add_attachment(inner)
    found = mime.parse(bytes(outer)).arguments
    [file] = found["attachments"]
    assert (found["body"], file["name"]) == ("会议", "attachment.eml")
    raw = mime.render(SOURCE | {"attachments": [file]}, lambda _: base64.b64decode(file["base64"]))
    [part] = message_from_bytes(raw, policy=policy.default).iter_attachments()
    assert part.get_content().get_content() == "Old words\r\n"


@pytest.mark.parametrize(
    "raw",
    [
        b"",
        b"Only text",
        b"To: ivo\n\nHi",
        b"To: a@far.example; b@far.example\n\nHi",
        b"Content-Type: multipart/mixed\n\nHi",
        b"Content-Type: multipart/mixed; boundary=x\n\n--x\n\nNever closed",
        b"Content-Transfer-Encoding: base64\n\n!!!a",
        b"Content-Transfer-Encoding: rot13\n\nHi",
        b"Content-Type: text/plain; charset=klingon\n\nHi",
        b"Content-Type: text/plain; charset=utf-8\n\n\xff",
        b"Subject: " + b"a " * 20_000 + b"\n\nHi",
        b"Content-Type: message/rfc822\n\n" * 2000,
    ],
    ids=lambda raw: repr(raw[:45]),
)
def test_a_malformed_message_is_refused(raw):
    with pytest.raises(Refusal, match="malformed"):
        mime.parse(raw)


@settings(deadline=None)
@given(st.integers(0, 900), st.integers(0, 20), st.binary(max_size=8))
def test_a_damaged_message_is_read_or_refused(place, length, junk):
    raw = rendered()
    with suppress(Refusal):
        assert "to" in mime.parse(raw[:place] + junk + raw[place + length :]).arguments


def test_an_encoded_word_that_holds_no_text_is_written_as_it_came():
    assert b"X-Note: =?utf-7?q?+2AA-?=\r\n" in rendered(headers=["X-Note: =?utf-7?q?+2AA-?="])
