"""The IMAP door, through imaplib and IMAPClient."""

import base64
import imaplib
import smtplib
import socket
from contextlib import ExitStack
from datetime import date, datetime, timedelta, timezone
from email import message_from_bytes, policy
from email.message import EmailMessage
from importlib.resources import files
from types import SimpleNamespace

import pytest
from helpers import IVO, LENA, ME, step
from imapclient import IMAPClient
from shells import real_bash

import worldsim
from worldsim import limits
from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.listening import bind
from worldsim.adapters.vendors import imap as imap_door

PHOTO = bytes(range(256))
INNER = (
    "From: Ada <ada@far.example>\r\nSubject: Inner\r\n"
    "Content-Type: multipart/mixed; boundary=b\r\n\r\n"
    "--b\r\n\r\nfirst\r\n--b\r\nContent-Type: text/html\r\n\r\n<p>second</p>\r\n--b--\r\n"
)
MAIL = [
    {"id": "rota", "sender": "ivo", "subject": "Rota", "body": "Who works on Friday?"}
    | {"date": "2026-02-27 00:30", "labels": ["inbox"]},
    {"id": "menu", "sender": "lena", "sender_name": "Léna 李", "subject": "Café 菜单"}
    | {"body": "Crème brûlée 很好吃", "html": "<b>Crème</b>", "cc": ["ivo"], "to": ["me"]}
    | {"date": "2026-03-01 10:00"}
    | {"attachments": [{"name": "照片.png", "base64": base64.b64encode(PHOTO).decode()}]},
    {"id": "bill", "sender": "bills@power.example", "subject": 'Bill "March"\r\n* BYE'}
    | {"body": "Pay", "date": "2026-03-02 07:00", "headers": ["X-Account: 4711"]}
    | {"attachments": [{"name": "old.eml", "text": INNER}]},
]


def address_of(run):
    host, port = run.doors["imap"].split(":")
    return host, int(port)


@pytest.fixture
def run(served):
    return served(records={"mail.messages": MAIL})


@pytest.fixture
def connect(served):
    with ExitStack() as clients:

        def logged_in(run, user=ME, folder="INBOX"):
            client = imaplib.IMAP4(*address_of(run), timeout=60)
            clients.callback(client.shutdown)
            client.login(user, run.token)
            assert folder is None or client.select(folder)[0] == "OK"
            return client

        yield logged_in


@pytest.fixture
def imap(run, connect):
    return connect(run)


@pytest.fixture
def client(run):
    with IMAPClient(*address_of(run), ssl=False, timeout=60) as client:
        client.normalise_times = False
        client.plain_login(ME, run.token)
        client.select_folder("INBOX")
        yield client


def labels(run, id):
    return run.call("mail.get", id=id)["labels"]


def kinds(run):
    return [event.kind for event in run.events()]


def found(imap, *criteria):
    status, [numbers] = imap.search("UTF-8", *criteria)
    assert status == "OK"
    return [int(number) for number in numbers.split()]


def letter(**headers):
    message = EmailMessage(policy=policy.SMTP)
    for name, value in ({"From": ME, "To": IVO, "Subject": "Grüße"} | headers).items():
        message[name.replace("_", "-")] = value
    message.set_content("你好, Ivo")
    return message.as_bytes()


def test_only_the_token_opens_a_mailbox_and_only_ones_own_or_a_delegated_one(served, connect):
    records = {"mail.delegations": [{"mailbox": "ivo"}], "mail.messages": MAIL}
    run = served(records=records)
    with imaplib.IMAP4(*address_of(run)) as imap:
        with pytest.raises(imap.error, match="AUTHENTICATIONFAILED"):
            imap.login(ME, "wrong")
        with pytest.raises(imap.error, match="AUTHORIZATIONFAILED"):
            imap.login(LENA, run.token)
        imap.authenticate("PLAIN", lambda _: f"{IVO}\0{ME}\0{run.token}")
        assert imap.select("Sent") == ("OK", [b"1"])
        assert b"Subject: Rota" in imap.fetch("1", "(RFC822)")[1][0][1]
    ivos = connect(run, IVO)
    assert "菜单" in run.call("mail.list", mailbox=IVO)["items"][0]["subject"]
    ivos.fetch("1", "(RFC822)")
    assert run.call("mail.get", id="menu", mailbox=IVO)["labels"] == ["inbox"]
    assert labels(run, "menu") == ["inbox", "unread"]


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


def test_flags_are_labels_or_are_kept_for_the_next_connection(run, imap, client):
    client.add_flags([2, 3], [r"\Flagged", r"\Answered", "$Forwarded"])
    assert client.set_flags([3], [r"\Seen", "$Forwarded"]) == {3: (b"$Forwarded", rb"\Seen")}
    client.remove_flags([1], [r"\Seen"])
    assert [labels(run, id) for id in ("rota", "menu", "bill")] == [
        ["inbox", "unread"],
        ["inbox", "starred", "unread"],
        ["inbox"],
    ]
    imap.noop()
    assert rb"2 (UID 2 FLAGS ($Forwarded \Answered \Flagged))" in imap.response("FETCH")[1]


def test_folders_are_labels(run, client):
    assert client.find_special_folder(rb"\Junk") == "Spam"
    for name in ("Büro", "Büro/账单 & Co", "2026/March"):
        client.create_folder(name)
    client.move([3], "Büro/账单 & Co")
    client.rename_folder("Büro", "Work")
    assert labels(run, "bill") == ["archive", "unread", "work/账单 & co"]
    assert [name for _, _, name in client.list_folders("Work/", "%")] == ["Work/账单 & Co"]
    marks = {name: marks for marks, _, name in client.list_folders("", "%")}
    assert set(marks) == {"INBOX", "Drafts", "Sent", "Archive", "Spam", "Trash", "Work", "2026"}
    assert marks["2026"] == (rb"\HasChildren", rb"\Noselect")
    counts = client.folder_status("Work/账单 & Co", ["MESSAGES", "UNSEEN"])
    assert counts == {b"MESSAGES": 1, b"UNSEEN": 1}
    client.delete_folder("Work/账单 & Co")
    assert labels(run, "bill") == ["archive", "unread"]


def test_a_folder_that_cannot_be_made_or_found_says_why(run, imap):
    assert imap.create("R&D")[0] == "OK"
    assert imap.list('""', "R*")[1] == [rb'(\HasNoChildren) "/" "R&-D"']
    answers = [
        (imap.create("r&-d"), b"[ALREADYEXISTS]"),
        (imap.rename("R&D", "Sent"), b"[ALREADYEXISTS]"),
        (imap.delete("INBOX"), b"[CANNOT]"),
        (imap.delete("Nowhere"), b"[NONEXISTENT]"),
        (imap.copy("1", "Nowhere"), b"[TRYCREATE]"),
        (imap.copy("1", "Sent"), b"[CANNOT]"),
        (imap.select("Nowhere"), b"[NONEXISTENT]"),
    ]
    for (status, [text]), code in answers:
        assert (status, text.split()[0]) == ("NO", code)


@pytest.mark.parametrize(
    ("folder", "expected"),
    [("Trash", ["trash"]), ("Archive", ["archive"]), ("Kept", ["archive", "kept"])],
)
def test_copy_flag_and_expunge_moves_that_message_and_no_other(run, imap, folder, expected):
    imap.create("Kept")
    imap.copy("1", folder)
    imap.store("1", "+FLAGS", r"\Deleted")
    assert imap.expunge() == ("OK", [b"1"])
    assert labels(run, "rota") == expected
    assert imap.uid("SEARCH", "ALL")[1] == [b"2 3"]
    imap.select(folder)
    assert imap.fetch("1:*", "(FLAGS)")[1] == [rb"1 (FLAGS (\Seen))"]


def test_expunged_mail_goes_to_the_trash_and_from_there_for_good(run, client):
    client.delete_messages([1, 2, 3])
    client.uid_expunge([1, 2])
    assert kinds(run)[-1] == "mail.trash"
    assert client.search("DELETED") == [3]
    client.select_folder("Trash")
    client.delete_messages([1])
    client.close_folder()
    assert [each["id"] for each in run.call("mail.list", label="trash")["items"]] == ["menu"]
    with pytest.raises(worldsim.Refusal, match="no message"):
        labels(run, "rota")


def test_mail_that_comes_back_has_a_new_uid_and_is_not_deleted(run, imap, client):
    client.delete_messages([1])
    client.move([1], "Archive")
    assert kinds(run)[-1] == "mail.archive"
    imap.select("Archive")
    assert imap.copy("1", "INBOX")[1][0].split(b"]")[0].endswith(b" 1 4")
    assert client.select_folder("INBOX")[b"UIDNEXT"] == 5
    assert client.search("UNDELETED") == [2, 3, 4]


def test_noop_tells_of_new_mail_and_of_mail_that_has_left(served, connect):
    arrival = step("day 1 09:00", "ivo", "mail.send", to="me", subject="Later")
    run = served(records={"mail.messages": MAIL}, timeline=[arrival])
    imap = connect(run)
    imap.response("EXISTS")
    run.call("mail.archive", id="menu")
    run.call("clock_wait", until="day 1 10:00")
    imap.noop()
    assert (imap.response("EXPUNGE")[1], imap.response("EXISTS")[1]) == ([b"2"], [b"3"])
    assert imap.fetch("3", "(UID)")[1] == [b"3 (UID 4)"]


def test_uids_survive_a_fork(served, connect):
    def seen_at(address, token):
        with IMAPClient(*address, ssl=False, timeout=60) as client:
            client.login(ME, token)
            return client.select_folder("INBOX")[b"UIDVALIDITY"], client.search()

    run = served(records={"mail.messages": MAIL})
    run.call("mail.archive", id="rota")
    run.call("mail.label", id="rota", add=["inbox"])
    validity, uids = seen_at(address_of(run), run.token)
    run.finish()
    in_the_fork = []

    def agent(turn):
        if not in_the_fork:
            door = Door(turn._seat)
            door.answer("mail.send", {"to": [ME]})
            entry = SimpleNamespace(door=door, token="token")
            with bind() as listener, imap_door.serving(lambda: entry, listener):
                in_the_fork.append(seen_at(listener.getsockname(), "token"))

    with run.world() as world:
        wake = {"timeline": [{"at": "day 1 13:00", "tell": "Look again."}]}
        world.fork("day 1 12:00", agent=agent, patch=wake).run()
    assert uids == [2, 3, 4]
    assert in_the_fork == [(validity, [2, 3, 4, 5])]


def test_a_draft_is_appended_changed_and_discarded(run, client):
    client.select_folder("Drafts")
    rota_id = run.call("mail.get", id="rota", source=True)["message_id"]
    answer = client.append("Drafts", letter(In_Reply_To=rota_id), [r"\Draft", r"\Flagged"])
    assert answer.split(b"]")[0].endswith(b" 1")
    [draft] = run.call("mail.list_drafts")["items"]
    assert (draft["subject"], draft["body"], draft["reply_to"]) == ("Grüße", "你好, Ivo", "rota")
    run.call("mail.update_draft", id=draft["id"], body="Second thoughts")
    assert client.search("DRAFT FLAGGED") == [2]
    assert client.fetch([2], "BODY[TEXT]")[2][b"BODY[TEXT]"] == b"Second thoughts"
    client.delete_messages([2])
    client.expunge()
    assert kinds(run)[-1] == "mail.delete_draft"
    assert run.call("mail.list_drafts")["items"] == []


@pytest.mark.parametrize("headers", [{}, {"Message_ID": "<one@harbour.example>"}])
def test_appending_to_sent_makes_no_second_message_and_forges_none(run, imap, headers):
    raw = letter(**headers)
    assert imap.append("Sent", None, None, raw)[0] == "NO"
    with smtplib.SMTP(run.doors["smtp"], local_hostname="client.example") as smtp:
        smtp.login(ME, run.token)
        smtp.sendmail(ME, [IVO], raw)
    assert imap.append("Sent", r"\Seen", imaplib.Time2Internaldate(0), raw)[0] == "OK"
    assert imap.append("INBOX", None, None, raw)[0] == "NO"
    assert imap.select("Sent") == ("OK", [b"1"])
    assert len(run.records("mail.messages")) == len(MAIL) + 1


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


def test_faults_come_as_response_codes_and_change_nothing(served, connect):
    faults = [
        {"calls": "mail.get", "kind": "server_error", "times": 1},
        {"calls": "mail.trash", "kind": "rate_limited", "times": 1},
    ]
    run = served(records={"mail.messages": MAIL}, faults=faults)
    imap = connect(run)
    status, [text] = imap.fetch("2", "(RFC822)")
    assert (status, text.split()[0]) == ("NO", b"[UNAVAILABLE]")
    imap.store("2", "+FLAGS", r"\Deleted")
    for status, [text] in (imap.uid("MOVE", "2", "Trash"), imap._simple_command("EXPUNGE")):
        assert (status, text.split()[0]) == ("NO", b"[LIMIT]")
    assert labels(run, "menu") == ["inbox", "unread"]


def test_malformed_commands_are_refused_unlogged_and_the_connection_goes_on(run, imap):
    commands = [
        b"IDLE",
        b"UID SORT (DATE) UTF-8 ALL",
        b"FETCH",
        b"FETCH 0 FLAGS",
        b"FETCH 9 FLAGS",
        b"FETCH 1:x FLAGS",
        b"FETCH 1 ()",
        b"FETCH 1 (FLAGS",
        b"FETCH 1 BODY[MIME]",
        b'FETCH 1 BODY[HEADER.FIELDS ("To)]',
        b"FETCH 1 X-GM-LABELS",
        b"FETCH 1 FLAGS (CHANGEDSINCE 1)",
        b"SEARCH",
        b"SEARCH ()",
        b"SEARCH OR ALL",
        b"SEARCH SINCE 31-Feb-2026",
        b"SEARCH SUBJECT \xff",
        b'SEARCH SUBJECT "open',
        b"SEARCH " + b"NOT " * 5000 + b"ALL",
        b"SEARCH " + b"(" * 5000,
        b"STORE 1 +FLAGS (\\Recent)",
        b"STORE 1 LABELS (x)",
        b"STATUS INBOX (SIZE)",
        b"SELECT INBOX (CONDSTORE)",
        b"APPEND Drafts yesterday {1+}\r\nx",
        b"{5+}\r\na\r\nb\n",
    ]
    for command in commands:
        imap.send(b"t " + command + b"\r\n")
        assert imap.readline().startswith(b"t BAD "), command[:40]
    imap.send(b"t APPEND Drafts {%d}\r\n" % (limits.CALL_BYTES + 1))
    assert imap.readline().startswith(b"t NO [TOOBIG]")
    assert imap.append("Drafts", None, None, b"no headers")[1][0].startswith(b"[PARSE]")
    assert imap.append("Drafts", None, None, letter(From=IVO))[1][0].startswith(b"[NOPERM]")
    assert kinds(run) == ["mail.open_folder"]
    assert found(imap, "ALL") == [1, 2, 3]


def test_a_login_ends_with_its_door_and_the_server_stops_with_clients_connected(served):
    first, second = served(), served(records={"mail.messages": MAIL})
    entries = [first]
    with bind() as listener, ExitStack() as clients:

        def connected():
            client = imaplib.IMAP4(*listener.getsockname(), timeout=60)
            clients.callback(client.shutdown)
            return client

        with imap_door.serving(lambda: entries[-1], listener):
            old = connected()
            old.login(ME, first.token)
            entries.append(None)
            with socket.create_connection(listener.getsockname()) as knock:
                assert knock.recv(100).startswith(b"* BYE [UNAVAILABLE]")
            entries.append(second)
            with pytest.raises(old.abort, match="EXPIRED"):
                old.select()
            new = connected()
            new.login(ME, second.token)
            assert new.select() == ("OK", [b"3"])
        assert new.readline() == b""


@real_bash
def test_the_skill_works_in_one_command_after_another_on_the_laptop(served, shell):
    skill = files(imap_door).joinpath("skill.md").read_text(encoding="utf-8")
    script = skill.split("```")[1].removeprefix("python").replace("YOUR PERSON'S ADDRESS", ME)
    run = served(records={"mail.messages": MAIL}, devices=["laptop"], files={"read.py": script})
    first = run.call("shell_run", command="python3 read.py")
    run.call("mail.mark_read", id="menu")
    second = run.call("shell_run", command="python3 read.py")
    assert (first["stderr"], second["stderr"]) == ("", "")
    assert "Café 菜单 Crème brûlée 很好吃" in first["stdout"]
    assert "Café" not in second["stdout"]
    assert "Pay" in second["stdout"]
