"""Logins, news, faults and bad commands over IMAP."""

import gc
import imaplib
import socket
from contextlib import ExitStack
from importlib.resources import files
from types import SimpleNamespace

import pytest
from helpers import IVO, LENA, ME, step
from imapclient import IMAPClient
from mailboxes import MAIL, address_of, found, kinds, labels, letter
from shells import real_bash

from worldsim import limits
from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.listening import bind
from worldsim.adapters.vendors import imap as imap_door
from worldsim.adapters.vendors.imap.ledger import Mail
from worldsim.kernel.store import Store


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


def test_more_connections_keep_no_more_of_the_mailbox_in_memory(run, connect):
    def mails_in_memory():
        gc.collect()
        return sum(type(each) is Mail for each in gc.get_objects())

    connect(run)
    with_one = mails_in_memory()
    connect(run)
    assert 0 < mails_in_memory() <= with_one


def test_news_of_a_mailbox_is_the_end_of_its_history_and_reads_no_old_drafts(served, monkeypatch):
    run = served(records={"mail.drafts": [{"id": f"d{n}", "subject": "Rota"} for n in range(80)]})
    old = run.door.peek("mail.list_filings", {})
    run.call("mail.update_draft", id="d3", subject="New rota")
    run.call("mail.delete_draft", id="d5")
    whole = run.door.peek("mail.list_filings", {})["items"]
    read, changes_of = set(), Store.changes_of
    monkeypatch.setattr(Store, "changes_of", lambda *args: read.add(args[1]) or changes_of(*args))
    news = run.door.peek("mail.list_filings", {"after": old["last"]})["items"]
    assert news == whole[80:]
    filed = [(each["message"], each["labels"]) for each in news]
    assert filed == [("d3", []), ("d3", ["drafts"]), ("d5", [])]
    assert len(read) < 10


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


def test_idle_is_not_offered_and_says_what_to_do_instead(imap):
    assert "IDLE" not in imap.capabilities
    imap.send(b"t IDLE\r\n")
    answer = imap.readline()
    assert answer.startswith(b"t NO [CANNOT]")
    assert b"clock_wait" in answer
