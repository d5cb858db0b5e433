"""Keeping up with a Gmail mailbox, and what the log says of it."""

import pytest
from gmail_helpers import MAIL, do, every_page, failure, ids, mailbox, raw, written
from helpers import LENA, ME, step

KINDS = ("messagesAdded", "messagesDeleted", "labelsAdded", "labelsRemoved")


@pytest.fixture
def run(served):
    return served(records=mailbox(*MAIL))


@pytest.fixture
def gmail(run):
    return run.google("gmail", "v1").users()


def changes(gmail, start, **args):
    return [
        (kind, change["message"]["id"], *change.get("labelIds", ()))
        for record in do(gmail.history().list, startHistoryId=start, **args).get("history", [])
        for kind in KINDS
        for change in record.get(kind, [])
    ]


def test_history_gives_each_new_mail_once(served):
    arrivals = [step("day 1 09:00", "ivo", "mail.send", to="me", subject=s) for s in "abc"]
    run = served(records=mailbox(*MAIL), timeline=arrivals)
    gmail = run.google("gmail", "v1").users()
    profile = do(gmail.getProfile)
    assert [profile[name] for name in ("emailAddress", "messagesTotal", "threadsTotal")] == [
        ME,
        3,
        2,
    ]
    do(gmail.messages().send, body=raw(written()))
    run.call("clock_wait", until="day 1 09:00")
    start = profile["historyId"]
    new = [("messagesAdded", message.id) for message in run.records("mail.messages")[-4:]]
    assert changes(gmail, start) == new
    pages = every_page(gmail.history(), "history", labelId="INBOX", startHistoryId=start)
    assert len(set(pages)) == len(pages) == 3
    assert changes(gmail, do(gmail.history().list, startHistoryId=start)["historyId"]) == []


def test_history_has_labels_deletions_and_drafts(run, gmail):
    messages, start = gmail.messages(), do(gmail.getProfile)["historyId"]
    label = do(gmail.labels().create, body={"name": "Tax"})["id"]
    run.call("mail_label", id="old", add=["tax"], remove=["unread"])
    do(gmail.labels().patch, id=label, body={"name": "Money"})
    do(gmail.labels().delete, id=label)
    do(messages.delete, id="scan")
    draft = do(gmail.drafts().create, body={"message": raw(written())})["id"]
    sent = do(gmail.drafts().send, body={"id": draft})["id"]
    assert changes(gmail, start) == [
        ("labelsAdded", "old", label),
        ("labelsRemoved", "old", "UNREAD"),
        ("labelsRemoved", "old", label),
        ("messagesDeleted", "scan"),
        ("messagesAdded", draft),
        ("messagesAdded", sent),
        ("messagesDeleted", draft),
    ]
    assert changes(gmail, start, historyTypes="labelAdded") == [("labelsAdded", "old", label)]
    assert changes(gmail, start, labelId="INBOX", historyTypes="messageDeleted") == [
        ("messagesDeleted", "scan")
    ]


def test_a_message_and_its_thread_have_the_id_of_their_last_change(gmail):
    messages, threads = gmail.messages(), gmail.threads()
    start = do(messages.get, id=ids(messages)[0])["historyId"]
    assert changes(gmail, start) == []
    do(messages.modify, id="answer", body={"addLabelIds": ["STARRED"]})
    [record] = do(gmail.history().list, startHistoryId=start)["history"]
    assert do(messages.get, id="answer", format="minimal")["historyId"] == record["id"]
    assert do(threads.get, id="old")["historyId"] == record["id"]
    assert [each["historyId"] for each in do(threads.list)["threads"]] == [start, record["id"]]


def test_history_ids_betray_nothing_of_other_mailboxes(served):
    aside = step("day 1 09:00", "ivo", "mail.send", to="lena", subject="Party")
    run = served(records={"mail.delegations": [{"mailbox": "lena"}]}, timeline=[aside])
    gmail = run.google("gmail", "v1").users()
    start = do(gmail.getProfile)["historyId"]
    run.call("clock_wait", until="day 1 09:00")
    assert do(gmail.history().list, startHistoryId=start) == {"historyId": start}
    assert len(changes(gmail, start, userId=LENA)) == 1
    assert (
        failure(gmail.history().list, userId="x@far.example", startHistoryId=1).status_code == 403
    )


def test_drafts_are_searched_as_mail_is(gmail):
    drafts, messages = gmail.drafts(), gmail.messages()
    with_file = written("The café is booked", To=LENA, Subject="Lunch")
    with_file.add_attachment(b"x", "image", "png", filename="map.png")
    lunch, room = (
        do(drafts.create, body={"message": raw(m)})["id"] for m in (with_file, written())
    )
    for query in ("cafe", "to:lena", "has:attachment", "filename:map", "-subject:room", "caf*"):
        assert ids(drafts, q=query) == [lunch], query
    assert ids(drafts, q="from:me newer_than:1d (lunch OR hello)") == [room, lunch]
    assert ids(messages, q="in:drafts hello") == ids(messages, labelIds="DRAFT", q="room") == [room]
    do(drafts.update, id=room, body={"message": raw(written("Goodbye"))})
    assert (ids(drafts, q="hello"), ids(drafts, q="goodbye")) == ([], [room])


def test_a_snippet_is_not_logged_as_the_whole_mail(served):
    run = served(records=mailbox({"id": "long", "body": "word " * 60 + "ending"}))
    gmail = run.google("gmail", "v1").users()
    sizes = set()
    for format in ("minimal", "metadata"):
        sizes.add(do(gmail.messages().get, id="long", format=format)["sizeEstimate"])
        do(gmail.threads().get, id="long", format=format)
    do(gmail.threads().list)
    assert sizes == {do(gmail.messages().get, id="long")["sizeEstimate"]}
    events = run.events()
    assert ["ending" in str(event.result) for event in events] == [False] * 5 + [True]
    answers = [event.result.get("items", [event.result])[0] for event in events]
    assert ["truncated" in answer for answer in answers] == [True] * 5 + [False]


def test_one_modify_is_logged_as_each_thing_that_it_does(served):
    done = ("archive", "mark_read", "label")
    checks = [{"id": name, "did": f"mail.{name}", "with": {"id": "old"}} for name in done]
    run = served(records=mailbox(*MAIL), checks=checks)
    messages = run.google("gmail", "v1").users().messages()
    body = {"addLabelIds": ["STARRED"], "removeLabelIds": ["INBOX", "UNREAD"]}
    assert do(messages.modify, id="old", body=body)["labelIds"] == ["STARRED"]
    spam = {"addLabelIds": ["SPAM"], "removeLabelIds": ["INBOX"]}
    assert do(messages.modify, id="scan", body=spam)["labelIds"] == ["SPAM", "UNREAD"]
    assert [event.kind for event in run.events() if event.args["id"] == "scan"] == ["mail.label"]
    assert run.finish().score == 1


def test_archiving_a_thread_leaves_its_trash_alone(gmail):
    do(gmail.messages().trash, id="answer")
    thread = do(gmail.threads().modify, id="old", body={"removeLabelIds": ["INBOX"]})
    assert [each["labelIds"] for each in thread["messages"]] == [["UNREAD"], ["TRASH", "UNREAD"]]
