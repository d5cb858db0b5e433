"""Fetching and searching over IMAP."""

import base64
from datetime import date, datetime, timedelta, timezone
from email import message_from_bytes, policy

from helpers import IVO, LENA, ME
from mailboxes import INNER, PHOTO, found, kinds, labels


def test_fetching_gives_the_message_intact_and_logs_the_read_and_the_change(run, imap):
    _, [(start, raw), _] = imap.fetch("2", "(RFC822)")
    message = message_from_bytes(raw, policy=policy.default)
    assert start.startswith(rb"2 (FLAGS (\Seen) RFC822 {")
    assert (message["Subject"], message["From"]) == ("Café 菜单", f"Léna 李 <{LENA}>")
    assert message.get_body(("plain",)).get_content() == "Crème brûlée 很好吃"
    [photo] = message.iter_attachments()
    assert (photo.get_filename(), photo.get_content()) == ("照片.png", PHOTO)
    assert kinds(run) == ["mail.open_folder", "mail.get", "mail.mark_read"]
    assert labels(run, "menu") == ["inbox"]


def test_peeking_and_examining_leave_mail_unread(run, imap):
    imap.fetch("2", "(BODY.PEEK[] RFC822.HEADER)")
    imap.select("INBOX", readonly=True)
    imap.fetch("2", "(RFC822)")
    assert imap.store("2", "+FLAGS", r"\Seen")[0] == "NO"
    assert imap.copy("2", "Trash")[0] == "NO"
    assert imap.close()[0] == "OK"
    assert labels(run, "menu") == ["inbox", "unread"]


def test_numbers_and_flags_are_not_logged_as_reading_the_mail(run, imap):
    imap.status("INBOX", "(MESSAGES UNSEEN)")
    found(imap, "BODY Friday")
    imap.fetch("1:*", "FAST")
    imap.noop()
    assert [event.shown for event in run.events() if event.shown] == []
    imap.fetch("1:2", "(ENVELOPE)")
    event = run.events()[-1]
    assert {id for kind, id, _ in event.shown if kind == "mail.messages"} == {"rota", "menu"}
    assert "Friday" not in str(event.result)


def test_envelope_and_structure_agree_with_the_sections(client):
    asked = ["ENVELOPE", "BODYSTRUCTURE", "INTERNALDATE", "RFC822.SIZE", "BODY.PEEK[]"]
    sections = ["BODY.PEEK[1.1]", "BODY.PEEK[2]", "BODY.PEEK[2.MIME]", "BODY.PEEK[3]"]
    menu = client.fetch([2], [*asked, *sections, "BODY.PEEK[]<5.10>"])[2]
    envelope, (alternative, photo) = menu[b"ENVELOPE"], menu[b"BODYSTRUCTURE"][0]
    sent = datetime(2026, 3, 1, 10, tzinfo=timezone(timedelta(hours=1)))
    assert envelope.date == menu[b"INTERNALDATE"] == sent
    assert [str(each) for each in (*envelope.to, *envelope.cc)] == [ME, IVO]
    assert envelope.subject.startswith(b"=?utf-8?")
    assert menu[b"RFC822.SIZE"] == len(menu[b"BODY[]"])
    assert menu[b"BODY[]<5>"] == menu[b"BODY[]"][5:15]
    assert base64.b64decode(menu[b"BODY[1.1]"]).decode() == "Crème brûlée 很好吃"
    assert alternative[0][0][6] == len(menu[b"BODY[1.1]"])
    assert base64.b64decode(menu[b"BODY[2]"]) == PHOTO
    assert (*photo[:2], photo[6]) == (b"image", b"png", len(menu[b"BODY[2]"]))
    assert photo[8] == (b"attachment", (b"filename*", b"utf-8''%E7%85%A7%E7%89%87.png"))
    assert menu[b"BODY[2.MIME]"].startswith(b"Content-Type: image/png")
    assert menu[b"BODY[3]"] is None


def test_an_attached_message_has_parts_of_its_own(client):
    sections = ["2", "2.1", "2.2", "2.HEADER.FIELDS (SUBJECT)", "HEADER.FIELDS (X-ACCOUNT)"]
    bill = client.fetch([3], ["BODY", *(f"BODY.PEEK[{each}]" for each in sections)])[3]
    assert [bill[f"BODY[{each}]".encode()] for each in sections] == [
        INNER.encode(),
        b"first",
        b"<p>second</p>",
        b"Subject: Inner\r\n\r\n",
        b"X-Account: 4711\r\n\r\n",
    ]
    attached = bill[b"BODY"][0][1]
    assert attached[7][1:3] == (b"Inner", ((b"Ada", None, b"ada", b"far.example"),))


def test_search_goes_by_decoded_text_and_simulated_local_days(imap, client):
    expected = {
        "ALL": [1, 2, 3],
        "UNSEEN": [2, 3],
        '(FROM "ivo@" SUBJECT "ROT")': [1],
        "ON 27-Feb-2026": [1],
        "SINCE 1-Mar-2026 SENTBEFORE 02-mar-2026": [2],
        "OR OR CC ivo BODY pay KEYWORD none": [2, 3],
        "NOT NOT (2:* NOT UID 3)": [2],
        'HEADER X-Account ""': [3],
        "TEXT power.example": [3],
        "SMALLER 500": [1],
        "RECENT": [],
    }
    assert {criteria: found(imap, criteria) for criteria in expected} == expected
    imap.literal = "很好".encode()
    assert found(imap, "BODY") == [2]
    assert client.search(["SUBJECT", "CAFÉ", "SINCE", date(2026, 3, 1)], "UTF-8") == [2]
    assert b"BADCHARSET" in imap.search("KOI8-R", "ALL")[1][0]


def test_a_thousand_messages_are_fetched_and_marked_in_two_calls(served, connect):
    rows = [{"sender": "ivo", "subject": f"Note {number}"} for number in range(1000)]
    run = served(records={"mail.messages": rows})
    imap = connect(run)
    parts = imap.fetch("1:*", "(RFC822)")[1][::2]
    assert [message_from_bytes(raw)["Subject"] for _, raw in parts] == [
        row["subject"] for row in rows
    ]
    assert kinds(run) == ["mail.open_folder", "mail.get_many", "mail.mark_read"]
    assert found(imap, "UNSEEN") == []
