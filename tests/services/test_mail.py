"""Mailboxes, privacy, threads, labels, drafts and attachments."""

import base64

import pytest
from helpers import IVO, LENA, ME, named, step

from worldsim import BadInput, Refusal


def subjects(caller, action="mail.list", **args):
    return [message["subject"] for message in caller.call(action, **args)["items"]]


def rows(*messages):
    return {"mail.messages": [{"sender": "ivo", **message} for message in messages]}


@pytest.fixture
def inbox(live):
    """One mail for the persona, and one between two other people."""
    secret = {"id": "secret", "to": "lena", "subject": "Surprise party"}
    files = [{"name": "plan.txt", "text": "cake"}]
    return live(records=rows({"id": "hello", "subject": "Hello"}, secret | {"attachments": files}))


def test_a_mail_reaches_each_recipient_and_the_senders_sent_folder(live):
    fork = live()
    fork.call("mail.send", to="Ivo M <IVO@harbour.example>", cc=[LENA, IVO], subject="Lunch")
    view = fork.at()
    [received] = view.seen_by("ivo").call("mail.list")["items"]
    assert (received["sender"], received["sender_name"]) == (ME, "Noor Haddad")
    assert (received["date"], received["labels"]) == (
        "2026-03-02T08:00:00+01:00",
        ["inbox", "unread"],
    )
    assert subjects(view.seen_by("lena")) == subjects(view, label="sent") == ["Lunch"]
    assert subjects(view) == []
    assert [message.recipients for message in view["mail.messages"]] == [[IVO, LENA]]


def test_mail_to_a_stranger_is_sent_and_opens_no_mailbox(live):
    fork = live()
    fork.call("mail.send", to="someone@elsewhere.example", subject="Hi")
    assert [copy.owner for copy in fork.at()["mail.copies"]] == [ME]


def test_a_note_to_oneself_is_listed_once(live):
    fork = live()
    fork.call("mail.send", to="me", subject="Note")
    assert [subjects(fork, label=name) for name in ("inbox", "sent", "all")] == [["Note"]] * 3


@pytest.mark.parametrize("args", [{}, {"to": []}, {"to": "nobody"}, {"to": f"{IVO}, {LENA}"}])
def test_a_mail_needs_proper_recipients(live, refused, args):
    assert refused(live(), "mail.send", subject="Hi", **args).field == "to"


def test_only_the_sender_learns_of_a_blind_copy(live):
    blind = step("start", "ivo", "mail.send", to="me", bcc="lena", subject="Quiet")
    fork = live(timeline=[blind])
    [message] = fork.call("mail.list")["items"]
    fork.call("mail.forward", id=message["id"], to="me")
    answers = [
        fork.call("mail.list"),
        fork.call("mail.get", id=message["id"]),
        fork.call("mail.get_thread", id=message["id"]),
    ]
    assert "lena" not in str(answers)
    assert subjects(fork, "mail.search", query="lena OR to:lena OR cc:lena") == []
    assert subjects(fork.at().seen_by("lena")) == ["Quiet"]
    assert fork.at().seen_by("ivo").call("mail.get", id=message["id"])["bcc"] == [LENA]


@pytest.mark.parametrize(
    ("action", "key", "more"),
    [
        ("mail.get", "id", {}),
        ("mail.get_thread", "id", {}),
        ("mail.get_attachment", "id", {"name": "plan.txt"}),
        ("mail.get_attachment", "id", {"name": "plan.tx"}),
        ("mail.forward", "id", {"to": "me"}),
        ("mail.send", "reply_to", {"to": "me"}),
        ("mail.create_draft", "reply_to", {}),
        ("mail.label", "id", {"add": "starred"}),
        ("mail.archive", "id", {}),
        ("mail.trash", "id", {}),
        ("mail.mark_read", "id", {}),
        ("mail.list", "cursor", {}),
        ("mail.search", "cursor", {"query": "party"}),
        ("mail.search", "cursor", {"query": "is:unread"}),
        ("mail.get_thread", "cursor", {"id": "hello"}),
    ],
)
def test_another_persons_mail_looks_like_none_at_all(inbox, refused, action, key, more):
    hidden = refused(inbox, action, **{key: "secret"}, **more)
    missing = refused(inbox, action, **{key: "absent"}, **more)
    assert (hidden.code, hidden.field) == (missing.code, key)
    assert hidden.message.replace("secret", "absent") == missing.message


def test_search_stays_in_ones_own_mailbox(inbox):
    assert subjects(inbox, "mail.search", query="in:anywhere party OR from:ivo") == ["Hello"]
    assert subjects(inbox.at().seen_by("lena"), "mail.search", query="party") == ["Surprise party"]


def test_a_reply_joins_the_thread_and_says_re_once(inbox, every_page):
    reply = inbox.call("mail.send", to="ivo", reply_to="hello")
    again = inbox.call("mail.send", to="ivo", reply_to=reply["id"])
    assert reply["thread"] == again["thread"] == "hello"
    thread = every_page(inbox, "mail.get_thread", limit=1, id=again["id"])
    assert [message["id"] for message in thread] == ["hello", reply["id"], again["id"]]
    assert [message["subject"] for message in thread] == ["Hello", "Re: Hello", "Re: Hello"]


def test_someone_added_to_a_thread_sees_only_what_was_sent_to_them(inbox):
    inbox.call("mail.send", to="lena", reply_to="hello")
    assert subjects(inbox.at().seen_by("lena"), "mail.get_thread", id="hello") == ["Re: Hello"]


def test_a_list_cuts_a_long_body_and_get_gives_all_of_it(live):
    fork = live(records=rows({"id": "long", "body": "word " * 200}))
    [listed] = fork.call("mail.list")["items"]
    assert (len(listed["body"]), listed["truncated"]) == (500, True)
    assert fork.call("mail.get", id="long")["body"] == "word " * 200


def test_reading_leaves_mail_unread_until_it_is_marked(inbox):
    inbox.call("mail.get", id="hello")
    inbox.call("mail.get_thread", id="hello")
    assert subjects(inbox, label="unread") == ["Hello"]
    assert inbox.call("mail.mark_read", id="hello")["labels"] == ["inbox"]
    assert subjects(inbox, label="unread") == []


@pytest.mark.parametrize("folder", ["archive", "trash", "spam"])
@pytest.mark.parametrize("added_inbox", [True, False])
def test_mail_leaves_the_inbox_for_a_folder_and_comes_back(inbox, folder, added_inbox):
    inbox.call("mail.label", id="hello", add=folder)
    assert (subjects(inbox), subjects(inbox, label=folder)) == ([], ["Hello"])
    way_back = {"add": "inbox"} if added_inbox else {"remove": folder}
    assert inbox.call("mail.label", id="hello", **way_back)["labels"] == ["inbox", "unread"]


def test_removing_the_inbox_label_archives(inbox):
    assert inbox.call("mail.label", id="hello", remove="INBOX")["labels"] == ["archive", "unread"]
    assert inbox.call("mail.label", id="hello", remove="trash")["labels"] == ["archive", "unread"]


def test_sent_mail_returns_from_the_trash_to_sent(inbox):
    sent = inbox.call("mail.send", to="ivo")
    assert inbox.call("mail.trash", id=sent["id"])["labels"] == ["trash"]
    assert inbox.call("mail.label", id=sent["id"], remove="trash")["labels"] == ["sent"]


def test_trashed_mail_is_listed_under_trash_alone(inbox):
    inbox.call("mail.label", id="hello", add=["starred", "work"])
    inbox.call("mail.trash", id="hello")
    for label in ("all", "unread", "starred", "work"):
        assert subjects(inbox, label=label) == []


def test_own_labels_ignore_case_and_belong_to_one_person(inbox, every_page):
    inbox.call("mail.label", id="hello", add=["Tax  Return", "旅行"])
    assert subjects(inbox, label="tax return") == subjects(inbox, label="旅行") == ["Hello"]
    names = [label["id"] for label in every_page(inbox, "mail.list_labels")]
    assert names[0] == "inbox"
    assert names[-3:] == ["starred", "tax return", "旅行"]
    ivo = inbox.at().seen_by("ivo")
    assert ivo.call("mail.get", id="hello")["labels"] == ["sent"]
    with pytest.raises(Refusal) as caught:
        ivo.call("mail.list", label="tax retur")
    assert "tax return" not in caught.value.message


def test_a_misspelt_label_is_refused_with_the_nearest(inbox, refused):
    inbox.call("mail.label", id="hello", add="receipts")
    for refusal in (
        refused(inbox, "mail.list", label="reciepts"),
        refused(inbox, "mail.search", query="label:reciepts"),
        refused(inbox, "mail.label", id="hello", add="starred", remove="reciepts"),
    ):
        assert "did you mean 'receipts'" in refusal.message
    assert "mail_list_drafts" in refused(inbox, "mail.list", label="drafts").message


@pytest.mark.parametrize("name", [" ", "all", "anywhere", "Read", "sent"])
def test_some_words_cannot_be_added_as_labels(inbox, refused, name):
    refusal = refused(inbox, "mail.label", id="hello", add=["work", name])
    assert (refusal.code, refusal.field) == ("invalid", "add")


def test_a_draft_is_private_until_it_is_sent(inbox, refused):
    draft = inbox.call("mail.create_draft", body="Soon", reply_to="hello")["id"]
    assert refused(inbox, "mail.send_draft", id=draft).field == "to"
    inbox.call("mail.update_draft", id=draft, to="ivo", attachments={"name": "a.txt", "text": "a"})
    assert inbox.call("mail.get_draft", id=draft)["body"] == "Soon"
    ivo = inbox.at().seen_by("ivo")
    assert subjects(ivo) == subjects(ivo, "mail.list_drafts") == []
    with pytest.raises(Refusal, match="there is no draft"):
        ivo.call("mail.get_draft", id=draft)

    sent = inbox.call("mail.send_draft", id=draft)
    received = inbox.at().seen_by("ivo").call("mail.get", id=sent["id"])
    assert (received["subject"], received["thread"]) == ("Re: Hello", "hello")
    assert [file["name"] for file in received["attachments"]] == ["a.txt"]
    assert refused(inbox, "mail.send_draft", id=draft).code == "not_found"


def test_drafts_are_listed_newest_first_until_discarded(live, every_page):
    fork = live()
    drafts = [fork.call("mail.create_draft", subject=name)["id"] for name in "abcd"]
    fork.call("mail.delete_draft", id=drafts[1])
    assert [draft["subject"] for draft in every_page(fork, "mail.list_drafts")] == ["d", "c", "a"]


@pytest.mark.parametrize(
    ("content", "form"),
    [
        (bytes(range(256)), "base64"),
        ("Grüße".encode("latin-1"), "base64"),
        ("\ufeff预算\r\nline\n".encode(), "text"),
        (b"", "text"),
    ],
)
def test_an_attachment_survives_forwarding_byte_for_byte(live, tmp_path, content, form):
    (tmp_path / "报告.pdf").write_bytes(content)
    fork = live()
    sent = fork.call("mail.send", to="ivo", attachments=[{"file": "报告.pdf"}])
    forwarded = fork.call("mail.forward", id=sent["id"], to="lena")
    lena = fork.at().seen_by("lena")
    file = lena.call("mail.get_attachment", id=forwarded["id"], name="报告.pdf")
    received = file["text"].encode() if form == "text" else base64.b64decode(file["base64"])
    assert (received, file["size"], file["type"]) == (content, len(content), "application/pdf")


def test_a_listed_attachment_can_be_attached_again_and_told_from_its_namesake(live, refused):
    files = [{"name": "scan.txt", "text": text} for text in ("front", "back")]
    fork = live(records=rows({"id": "scans", "attachments": files}))
    back = fork.call("mail.get", id="scans")["attachments"][1]
    assert fork.call("mail.get_attachment", id="scans", name=back["blob"])["text"] == "back"
    sent = fork.call("mail.send", to="lena", attachments=[back])
    assert fork.call("mail.get_attachment", id=sent["id"], name="scan.txt")["text"] == "back"
    assert "'scan.txt'" in refused(fork, "mail.get_attachment", id="scans", name="scan").message


def test_a_forward_quotes_the_original_in_a_new_thread(live):
    fork = live(records=rows({"id": "bill", "subject": "Bill", "body": "Pay 40 EUR"}))
    sent = fork.call("mail.forward", id="bill", to="lena", body="Yours?")
    message = fork.at().seen_by("lena").call("mail.get", id=sent["id"])
    assert (message["subject"], message["thread"]) == ("Fwd: Bill", sent["id"])
    assert message["body"].startswith("Yours?\n")
    assert message["body"].endswith("\nPay 40 EUR")
    assert f"From: {IVO}" in message["body"]


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("mail.list", {}),
        ("mail.list", {"label": "all"}),
        ("mail.search", {"query": "memo"}),
        ("mail.search", {"query": "is:unread"}),
    ],
)
def test_pages_hold_each_mail_once_even_within_one_second(live, every_page, action, args):
    fork = live(records=rows(*({"subject": f"memo {n}"} for n in range(40))))
    fork.call("mail.send", to="me", subject="memo 40")
    found = every_page(fork, action, limit=7, **args)
    assert [message["subject"] for message in found] == [f"memo {n}" for n in range(40, -1, -1)]


def test_paging_goes_on_while_the_inbox_is_emptied_and_mail_arrives(live):
    fork = live(records=rows(*({"subject": name} for name in "abcd")))
    first = fork.call("mail.list", limit=2)
    for message in first["items"]:
        fork.call("mail.trash", id=message["id"])
    fork.call("mail.send", to="me", subject="new")
    assert subjects(fork, cursor=first["next"]) == ["b", "a"]


def test_starting_mail_is_ordered_by_date_threaded_and_labelled(live):
    fork = live(
        records=rows(
            {"subject": "Answer", "date": "2026-02-20 09:00", "reply_to": "q", "labels": ["work"]},
            {"id": "q", "subject": "Question", "date": "2026-02-10 09:00", "labels": ["archive"]},
            {"subject": "Offer", "date": "2026-02-15 09:00", "sender": "shop@far.example"},
        )
    )
    expected = ["Answer", "Offer", "Question"]
    assert subjects(fork, label="all") == subjects(fork, "mail.search", query="to:me") == expected
    assert subjects(fork, "mail.get_thread", id="q") == ["Question", "Answer"]
    labels = [message["labels"] for message in fork.call("mail.list", label="all")["items"]]
    assert labels == [["inbox", "work"], ["inbox", "unread"], ["archive"]]


@pytest.mark.parametrize(
    ("messages", "problem"),
    [
        ([{"date": "day 2 09:00"}], "after the start"),
        ([{"reply_to": "nothing"}], "no earlier row"),
        ([{"id": "twin"}, {"id": "twin"}], "twin"),
        ([{"to": "lena", "labels": ["work"]}], "no copy"),
    ],
)
def test_impossible_starting_mail_is_bad_input(play, messages, problem):
    with pytest.raises(BadInput, match=problem):
        play(records=rows(*messages))


def test_the_agent_gets_notice_of_the_personas_mail_only(live):
    fork = live(
        timeline=[
            named("first", step("day 1 09:00", "ivo", "mail.send", to="me", subject="For you")),
            step("day 1 09:10", "ivo", "mail.send", to="lena", reply_to="$first"),
        ]
    )
    assert fork.advance("2h")["notices"] == [f"New mail from Ivo Marek <{IVO}>: For you"]


def test_another_persons_sent_mail_is_listed_and_can_be_relabelled(play):
    _, world = play(
        timeline=[
            named("first", step("day 1 09:00", "ivo", "mail.send", to="me", subject="First")),
            step("day 1 10:00", "ivo", "mail.send", to="lena", subject="Second"),
            step("day 1 11:00", "lena", "mail.send", to="ivo", subject="Answer"),
            step("day 1 12:00", "lena", "mail.send", to="me", subject="Not Ivo's"),
            step("day 2 09:00", "ivo", "mail.trash", id="$first"),
        ]
    )

    def listed(time, label):
        found = world.at(time).seen_by("ivo").call("mail.list", label=label)["items"]
        return [message["subject"] for message in found]

    assert listed("day 2 08:00", "sent") == ["Second", "First"]
    assert listed("day 2 08:00", "all") == ["Answer", "Second", "First"]
    assert (listed("end", "sent"), listed("end", "trash")) == (["Second"], ["First"])


def test_a_mailbox_is_shut_unless_it_is_delegated(live, refused):
    secret = rows({"id": "secret", "to": "lena", "subject": "Surprise party"})
    fork = live(records=secret | {"mail.delegations": [{"mailbox": "lena"}]})
    assert subjects(fork, mailbox=LENA) == ["Surprise party"]
    assert subjects(fork, "mail.search", query="to:me", mailbox=LENA) == ["Surprise party"]
    assert subjects(fork) == []
    assert refused(fork, "mail.list", mailbox=IVO).code == "forbidden"
    assert refused(fork, "mail.send", to="me", mailbox=IVO).code == "forbidden"


@pytest.mark.parametrize("header", ["Bcc: lena", "X-A: 1\r\nBcc: lena", "no colon"])
def test_a_header_is_one_line_and_none_of_the_mails_own(live, refused, header):
    assert refused(live(), "mail.send", to="ivo", headers=[header]).field == "headers"


def test_new_words_in_a_draft_drop_its_old_html(live):
    fork = live()
    draft = fork.call("mail.create_draft", html="<p>Old</p><p>words &amp; more</p>")
    assert draft["body"] == "Old\nwords & more"
    fork.call("mail.update_draft", id=draft["id"], body="New")
    assert [(each.body, each.html) for each in fork.at()["mail.drafts"]] == [("New", "")]


@pytest.mark.parametrize("junk", ["<![odd]>", "<!-- note -->", f"&#{'9' * 5000};"], ids=len)
def test_broken_html_still_gives_its_words(live, junk):
    assert live().call("mail.create_draft", html=f"{junk}<p>Words")["body"].endswith("Words")


def test_a_page_of_ids_is_the_page_of_messages_on_every_fork(play):
    def arrival(number):
        reply = {"reply_to": "$mail0"} if number % 2 else {}
        step = {"id": f"mail{number}", "at": f"day 1 09:0{number}", "actor": "ivo"}
        return step | {"do": "mail.send", "with": {"to": "me", "subject": "Tide", **reply}}

    _, world = play(timeline=[arrival(number) for number in range(7)])
    for archived in (0, 3):
        fork = world.fork("day 1 09:05")
        fork.call("mail.archive", id=fork.call("mail.list")["items"][archived]["id"])
        fork.advance("1h")
        for label in ("inbox", "archive"):
            whole = fork.call("mail.list", label=label)["items"]
            found, cursor = [], {}
            while cursor is not None:
                page = fork.call("mail.list", label=label, form="ids", limit=2, **cursor)
                found += [(id, page["threads"].get(id, id)) for id in page["messages"]]
                cursor = page["next"] and {"cursor": page["next"]}
            assert found == [(mail["id"], mail["thread"]) for mail in whole] != []
