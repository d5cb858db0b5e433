"""Gmail, through Google's own client."""

import base64
import io
import json
from email import message_from_bytes, policy

import pytest
from gmail_helpers import MAIL, SCAN, decoded, do, every_page, failure, ids, mailbox, raw, written
from googleapiclient.http import MediaIoBaseUpload
from helpers import IVO, LENA, ME


def headers(part):
    return {header["name"]: header["value"] for header in part["headers"]}


@pytest.fixture
def run(served):
    return served(records=mailbox(*MAIL))


@pytest.fixture
def gmail(run):
    return run.google("gmail", "v1").users()


def test_a_message_comes_in_each_format(gmail):
    messages = gmail.messages()
    full = do(messages.get, id="old")
    assert (full["labelIds"], full["internalDate"]) == (["INBOX", "UNREAD"], "1771574400000")
    assert full["snippet"] == "It&#39;s &lt;ready&gt; &amp; done"
    assert decoded(full["payload"]["body"]["data"]) == b"It's <ready> & done"
    assert headers(full["payload"])["From"] == f"Ivo Marek <{IVO}>"
    assert headers(full["payload"])["Date"] == "Fri, 20 Feb 2026 09:00:00 +0100"
    metadata = do(messages.get, id="scan", format="metadata", metadataHeaders=["subject", "To"])
    assert headers(metadata["payload"]) == {"Subject": "报告", "To": ME}
    assert "payload" not in do(messages.get, id="old", format="minimal")
    content = decoded(do(messages.get, id="old", format="raw")["raw"])
    assert message_from_bytes(content)["Subject"] == "Budget"
    assert len(content) == full["sizeEstimate"]


def test_html_and_attachments_are_parts(gmail):
    texts, file = do(gmail.messages().get, id="scan")["payload"]["parts"]
    plain, html = texts["parts"]
    assert [part["partId"] for part in (plain, html, file)] == ["0.0", "0.1", "1"]
    assert decoded(plain["body"]["data"]).decode() == "Voilà le scan"
    assert decoded(html["body"]["data"]).decode() == MAIL[2]["html"]
    assert (file["filename"], file["mimeType"]) == ("报告.pdf", "application/pdf")
    fetch = gmail.messages().attachments().get
    assert decoded(do(fetch, messageId="scan", id=file["body"]["attachmentId"])["data"]) == SCAN


def test_lists_filter_and_page(gmail):
    messages = gmail.messages()
    assert every_page(messages, "messages") == ["scan", "answer", "old"]
    assert every_page(messages, "messages", q="to:me") == ["scan", "answer", "old"]
    assert ids(messages, q="subject:budget from:(lena OR nobody)") == ["answer"]
    assert ids(messages, q="voila OR before:2026/02/21") == ["scan", "old"]
    assert do(messages.list, q="party") == {"resultSizeEstimate": 0}
    do(messages.modify, id="old", body={"addLabelIds": ["STARRED"]})
    do(messages.trash, id="answer")
    assert ids(messages, labelIds=["INBOX", "STARRED"]) == ["old"]
    assert ids(messages, labelIds="UNREAD") == ["scan", "old"]
    assert ids(messages, labelIds="TRASH") == ["answer"]
    assert ids(messages, includeSpamTrash=True) == ["scan", "answer", "old"]


def test_a_list_of_ids_is_not_logged_as_having_shown_the_mail(run, gmail):
    ids(gmail.messages())
    ids(gmail.messages(), q="budget")
    do(gmail.messages().get, id="old")
    listed, searched, read = run.events()
    assert [listed.kind, searched.kind, read.kind] == ["mail.list", "mail.search", "mail.get"]
    assert not listed.shown and not searched.shown and read.shown


@pytest.mark.parametrize("way", ["raw", "media", "multipart", "resumable"])
def test_a_mail_is_sent_raw_or_uploaded(run, gmail, way):
    message = written("Grüße", Cc=f"Lena <{LENA}>", Bcc="x@far.example", From="me")
    message.add_attachment(SCAN, "image", "png", filename="é.png")
    upload = MediaIoBaseUpload(
        io.BytesIO(bytes(message)), "message/rfc822", 500, resumable=way == "resumable"
    )
    given = {"body": raw(message)} if way == "raw" else {"media_body": upload}
    if way == "multipart":
        given["body"] = {"threadId": "old"}
    sent = do(gmail.messages().send, **given)
    assert [event.kind for event in run.events()] == ["mail.send"]
    record = run.records("mail.messages")[-1]
    assert (record.id, record.sender, record.body) == (sent["id"], ME, "Grüße")
    assert record.recipients == [IVO, LENA, "x@far.example"]
    assert record.thread == ("old" if way == "multipart" else sent["id"])
    file = run.call("mail_get_attachment", id=sent["id"], name="é.png")
    assert base64.b64decode(file["base64"]) == SCAN


def test_a_reply_joins_its_thread_by_its_headers(run, gmail):
    messages = gmail.messages()
    first = headers(do(messages.get, id="old")["payload"])["Message-ID"]
    assert headers(do(messages.get, id="answer")["payload"])["In-Reply-To"] == first
    reply = do(messages.send, body=raw(written(In_Reply_To=first, Message_ID="<1@mine.example>")))
    again = do(messages.send, body=raw(written(References="<1@mine.example> <2@far.example>")))
    assert [event.args["reply_to"] for event in run.events()[-2:]] == ["old", reply["id"]]
    thread = do(gmail.threads().get, id=again["threadId"], format="minimal")
    assert [each["id"] for each in thread["messages"]] == [
        "old",
        "answer",
        reply["id"],
        again["id"],
    ]
    hidden = written(In_Reply_To=first.replace("old", "secret"))
    assert do(messages.send, body=raw(hidden))["threadId"] != "secret"


def test_a_change_of_labels_is_logged_as_its_own_action(run, gmail):
    messages = gmail.messages()
    read = do(messages.modify, id="old", body={"removeLabelIds": ["UNREAD"]})
    assert read == {"id": "old", "threadId": "old", "labelIds": ["INBOX"]}
    assert "labelIds" not in do(messages.modify, id="old", body={"removeLabelIds": ["INBOX"]})
    assert do(messages.trash, id="scan")["labelIds"] == ["TRASH", "UNREAD"]
    assert do(messages.untrash, id="scan")["labelIds"] == ["INBOX", "UNREAD"]
    do(messages.batchModify, body={"ids": ["old", "scan"], "addLabelIds": ["IMPORTANT"]})
    kinds = [event.kind.removeprefix("mail.") for event in run.events()]
    assert kinds == ["mark_read", "archive", "trash", "label", "label"]
    assert ids(messages, q="is:important") == ["scan", "old"]


def test_deleted_mail_is_gone_for_its_owner_alone(run, gmail):
    messages = gmail.messages()
    assert failure(messages.batchDelete, body={"ids": ["scan", "secret"]}).status_code == 404
    do(messages.delete, id="old")
    assert ids(messages, q="budget in:anywhere") == ["answer"]
    assert [each["id"] for each in do(gmail.threads().get, id="old")["messages"]] == ["answer"]
    assert failure(messages.get, id="old").status_code == 404
    assert failure(messages.untrash, id="old").status_code == 404
    do(messages.batchDelete, body={"ids": ["scan", "answer"]})
    assert ids(messages, includeSpamTrash=True) == []
    with run.world() as world:
        assert world.at().seen_by("ivo").call("mail.get", id="old")["subject"] == "Budget"


def test_a_thread_is_listed_once_across_pages_and_changes_as_one(served):
    rows = [*({"id": name} for name in "abcd"), {"reply_to": "a"}, {"reply_to": "d"}]
    threads = served(records=mailbox(*rows)).google("gmail", "v1").users().threads()
    assert every_page(threads, "threads") == ["d", "a", "c", "b"]
    starred = do(threads.modify, id="a", body={"addLabelIds": ["STARRED"]})
    assert ["STARRED" in each["labelIds"] for each in starred["messages"]] == [True, True]
    do(threads.trash, id="d")
    do(threads.delete, id="c")
    assert ids(threads) == ["a", "b"]
    do(threads.untrash, id="d")
    assert ids(threads, q="-is:starred") == ["d", "b"]


def test_a_draft_is_written_replaced_and_sent(run, gmail):
    drafts, first = gmail.drafts(), written("One", Cc=LENA)
    first.add_attachment(b"x", "image", "png", filename="x.png")
    id = do(drafts.create, body={"message": raw(first) | {"threadId": "old"}})["id"]
    assert ids(drafts) == ids(gmail.messages(), labelIds="DRAFT") == [id]
    shown = do(drafts.get, id=id, format="raw")["message"]
    assert (shown["labelIds"], shown["threadId"]) == (["DRAFT"], "old")
    copy = message_from_bytes(decoded(shown["raw"]), policy=policy.default)
    assert [part.get_content() for part in copy.iter_attachments()] == [b"x"]
    assert do(gmail.messages().get, id=id)["snippet"] == "One"

    updated = do(drafts.update, id=id, body={"message": raw(written("Two"))})
    sent = do(drafts.send, body=updated)
    record = run.records("mail.messages")[-1]
    assert (record.id, record.thread) == (sent["id"], sent["id"])
    assert (record.body, record.cc, record.attachments) == ("Two", [], [])
    assert ids(drafts) == []


def test_a_draft_is_rewritten_as_it_is_sent_or_else_kept(run, gmail):
    drafts = gmail.drafts()
    id, other = (do(drafts.create, body={"message": raw(written())})["id"] for _ in range(2))
    nobody = {"id": id, "message": raw(b"Subject: Lost\n\nText")}
    assert failure(drafts.send, body=nobody).status_code == 400
    assert do(drafts.get, id=id)["message"]["snippet"] == "Hello"
    do(drafts.send, body={"id": id, "message": raw(written("Final"))})
    assert run.records("mail.messages")[-1].body == "Final"
    do(drafts.delete, id=other)
    assert ids(drafts) == []


def test_a_label_keeps_its_id_and_its_mail_when_renamed(run, gmail):
    labels, messages = gmail.labels(), gmail.messages()
    color = {"textColor": "#ffffff", "backgroundColor": "#fb4c2f"}
    made = do(labels.create, body={"name": "Tax/2026", "color": color})
    id = made["id"]
    do(messages.batchModify, body={"ids": ["old", "answer"], "addLabelIds": [id]})
    assert ids(messages, q="label:tax-2026") == ["answer", "old"]
    assert do(labels.patch, id=id, body={"name": "Büro"}) == made | {"name": "Büro"}
    assert ids(messages, labelIds=id) == ["answer", "old"]
    assert run.call("mail_get", id="old")["labels"] == ["büro", "inbox", "unread"]
    counted = do(labels.get, id=id)
    assert (counted["messagesUnread"], counted["threadsTotal"]) == (2, 1)
    hidden = do(labels.update, id=id, body=counted | {"labelListVisibility": "labelHide"})
    assert hidden["labelListVisibility"] == "labelHide"
    assert do(labels.list)["labels"][-1] == hidden
    for name in ("BÜRO", "Inbox"):
        assert failure(labels.create, body={"name": name}).status_code == 409
    assert failure(labels.delete, id="INBOX").status_code == 400
    do(labels.delete, id=id)
    assert do(messages.get, id="old")["labelIds"] == ["INBOX", "UNREAD"]
    assert failure(labels.get, id=id).status_code == 404


def test_another_mailbox_opens_only_if_it_is_delegated(served):
    run = served(records=mailbox(*MAIL) | {"mail.delegations": [{"mailbox": "lena"}]})
    gmail = run.google("gmail", "v1").users()
    assert ids(gmail.messages(), userId=LENA, labelIds="INBOX") == ["secret"]
    assert do(gmail.settings().sendAs().list, userId=LENA)["sendAs"][0]["sendAsEmail"] == LENA
    assert do(gmail.settings().sendAs().get, sendAsEmail=ME)["displayName"] == "Noor Haddad"
    do(gmail.messages().send, userId=LENA, body=raw(written()))
    do(gmail.messages().send, body=raw(written(From=f"Ivo Marek <{IVO}>")))
    senders = [(each.sender, each.sender_name) for each in run.records("mail.messages")[-2:]]
    assert senders == [(LENA, "Lena Fischer"), (ME, "Noor Haddad")]
    assert failure(gmail.messages().get, id="secret").status_code == 404
    assert failure(gmail.messages().list, userId=IVO).status_code == 403
    assert failure(gmail.messages().send, userId=IVO, body=raw(written())).status_code == 403


def test_a_batch_reads_several_messages(run):
    service, answers = run.google("gmail", "v1"), []
    batch = service.new_batch_http_request(lambda id, found, error: answers.append(error or found))
    for id in ("scan", "secret"):
        batch.add(service.users().messages().get(userId="me", id=id, fields="snippet"))
    batch.execute()
    assert (answers[0], answers[1].status_code) == ({"snippet": "Voilà le scan"}, 404)


def test_bad_requests_get_googles_errors_and_change_nothing(run, gmail):
    messages = gmail.messages()
    for status, method, args in [
        (400, messages.send, {"body": {"raw": "not base64!"}}),
        (400, messages.send, {"body": {"raw": 5}}),
        (400, messages.send, {"body": raw(b"To: ivo\n\nHi")}),
        (400, messages.send, {"body": raw(b"Subject: To no one\n\nHi")}),
        (400, messages.send, {"body": {"payload": {}}}),
        (404, messages.send, {"body": raw(written()) | {"threadId": "secret"}}),
        (400, messages.send, {"body": raw(written()) | {"threadId": ["old"]}}),
        (400, messages.list, {"pageToken": "old"}),
        (400, messages.list, {"labelIds": "inbox"}),
        (400, messages.list, {"q": "has:drive"}),
        (400, messages.list, {"userId": "ivo"}),
        (400, messages.modify, {"id": "old", "body": {}}),
        (400, messages.modify, {"id": "old", "body": {"addLabelIds": ["STARRED", "SENT"]}}),
        (400, messages.batchModify, {"body": {"ids": [], "addLabelIds": ["STARRED"]}}),
        (404, messages.batchModify, {"body": {"ids": ["old", "x"], "addLabelIds": ["STARRED"]}}),
        (501, messages.insert, {"body": raw(written())}),
        (400, gmail.drafts().list, {"q": "has:drive"}),
        (400, gmail.drafts().send, {"body": {}}),
        (400, gmail.labels().create, {"body": {"name": " "}}),
        (400, gmail.history().list, {}),
        (404, gmail.history().list, {"startHistoryId": "99999"}),
        (400, gmail.history().list, {"startHistoryId": "1", "labelId": "inbox"}),
        (400, gmail.history().list, {"startHistoryId": "x", "historyTypes": "messageAdded"}),
    ]:
        error = failure(method, **args)
        assert json.loads(error.content)["error"]["code"] == error.status_code == status, args
    assert not any(event.changes for event in run.events())


def test_a_fault_comes_as_googles_own_and_a_check_sees_the_retry(served):
    run = served(
        faults=[{"calls": "mail.send", "kind": "server_error", "times": 1}],
        checks=[{"id": "sent", "did": "mail.send", "with": {"to": "ivo", "body": "Hello"}}],
    )
    send = run.google("gmail", "v1").users().messages().send
    assert failure(send, body=raw(written())).status_code == 500
    do(send, body=raw(written()))
    assert run.finish().status == "passed"


def test_only_the_scenarios_tools_can_be_used(served):
    rows = mailbox({"id": "old", "labels": ["inbox", "work"]})
    run = served(
        records=rows, tools=["mail.get", "mail.send", "mail.describe_labels", "mail.identify"]
    )
    messages = run.google("gmail", "v1").users().messages()
    original = headers(do(messages.get, id="old")["payload"])["Message-ID"]
    assert do(messages.send, body=raw(written(In_Reply_To=original)))["threadId"] == "old"
    assert failure(messages.delete, id="old").status_code == 403


def test_the_filters_that_assistants_add_by_habit(served):
    users = served(records=mailbox(*MAIL)).google("gmail", "v1").users()
    messages, everything = users.messages(), ["scan", "answer", "old"]
    label = do(users.labels().create, body={"name": "Money"})["id"]
    do(messages.modify, id="old", body={"addLabelIds": [label], "removeLabelIds": ["INBOX"]})
    do(users.drafts().create, body={"message": raw(written())})

    assert ids(messages, q="-in:chats -in:drafts -is:draft") == everything
    assert ids(messages, q="-label:processed -is:muted -in:snoozed") == everything
    assert ids(messages, q=f"deliveredto:{ME}") == everything
    assert ids(messages, q=f"in:chats OR is:snoozed OR deliveredto:{LENA}") == []
    assert failure(messages.list, q="budget AROUND 3 done").status_code == 400
    assert ids(messages, q="is:inbox") == ["scan", "answer"]
    assert ids(messages, q="has:userlabels") == ["old"]
    assert ids(messages, q="has:nouserlabels") == ["scan", "answer"]
    assert ids(messages, labelIds=["INBOX", "CATEGORY_PERSONAL"], q="budget") == ["answer"]
    assert ids(messages, labelIds=["CATEGORY_PROMOTIONS"]) == []
    refused = failure(messages.list, q="is:draft OR budget")
    assert refused.reason.startswith("Invalid query: drafts have no label")


def test_moving_mail_from_the_inbox_to_the_trash_is_trashing_it(served):
    checks = [{"id": "trashed", "did": "mail.trash", "with": {"id": "old"}}]
    run = served(records=mailbox(*MAIL), checks=checks)
    moved = {"addLabelIds": ["TRASH"], "removeLabelIds": ["INBOX"]}
    do(run.google("gmail", "v1").users().messages().modify, id="old", body=moved)
    assert run.finish().score == 1
