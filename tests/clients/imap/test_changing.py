"""Flags, folders and drafts over IMAP."""

import imaplib
import smtplib

import pytest
from helpers import IVO, ME
from mailboxes import MAIL, kinds, labels, letter

import worldsim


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
