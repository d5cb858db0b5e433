"""When `tools` name single actions, doors still work, and show no more than those would."""

import imaplib

import httpx
import pytest
from googleapiclient.errors import HttpError
from helpers import ME
from mailboxes import MAIL, address_of
from notion_client import APIResponseError, Client
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError


def test_slack(served):
    file = {"name": "rota.csv", "text": "Friday,Ivo"}
    records = {
        "chat.channels": [{"name": "ops"}],
        "chat.messages": [{"channel": "ops", "attachments": [file]}],
    }
    run = served(services=["chat"], records=records, tools=["chat.post", "chat.history"])
    slack = WebClient(run.token, run.doors["slack"])
    ops = slack.chat_postMessage(channel="#ops", text="Hi")["channel"]
    mine, older = slack.conversations_history(channel=ops)["messages"]
    assert mine["text"] == "Hi"
    bearer = {"Authorization": f"Bearer {run.token}"}
    assert httpx.get(older["files"][0]["url_private"], headers=bearer).status_code == 403
    with pytest.raises(SlackApiError, match="missing_scope"):
        slack.pins_list(channel=ops)


def test_notion(served):
    columns = [{"name": "Job", "type": "title"}]
    records = {"wiki.databases": [{"id": "jobs", "title": "Jobs", "columns": columns}]}
    run = served(services=["wiki"], records=records, tools=["wiki.search", "wiki.create_page"])
    notion = Client(auth=run.token, base_url=run.doors["notion"])
    [jobs] = notion.search()["results"]
    title = {"Job": {"title": [{"text": {"content": "Paint"}}]}}
    row = notion.pages.create(parent={"data_source_id": jobs["id"]}, properties=title)
    assert row["properties"]["Job"]["title"][0]["plain_text"] == "Paint"
    for read in (notion.pages.retrieve, notion.blocks.retrieve, notion.blocks.children.list):
        with pytest.raises(APIResponseError, match="not one of your tools"):
            read(row["id"])


def test_imap(served):
    run = served(records={"mail.messages": MAIL}, tools=["mail.open_folder", "mail.get"])
    with imaplib.IMAP4(*address_of(run), timeout=60) as imap:
        imap.login(ME, run.token)
        imap.select()
        assert imap.search(None, "UNSEEN")[1] == [b"2 3"]
        assert b"Friday" in imap.fetch("1", "(RFC822)")[1][0][1]
        assert imap.fetch("3", "(BODY[1])")[1][0][1] == b"Pay"
        refused = [imap.fetch("3", part) for part in ("(RFC822)", "(BODY[2])", "(BODY[TEXT])")]
        for _, [text] in (*refused, imap.search(None, "BODY Friday")):
            assert text.startswith(b"[NOPERM]")


def test_gmail(served):
    run = served(records={"mail.messages": MAIL}, tools=["mail.get"])
    messages = run.google("gmail", "v1").users().messages()
    photo = messages.get(userId="me", id="menu").execute()["payload"]["parts"][1]
    assert set(photo["body"]) == {"size", "attachmentId"}
    with pytest.raises(HttpError, match=r"mail\.get_attachment is not one of your tools"):
        messages.get(userId="me", id="menu", format="raw").execute()


def test_calendar(served):
    event = {"id": "talk", "title": "Pay talk", "start": "day 1 10:00", "end": "day 1 11:00"}
    run = served(records={"calendar.events": [event]}, tools=["calendar.delete_event"])
    events = run.google("calendar", "v3").events()
    talk = {"calendarId": "primary", "eventId": "talk"}
    with pytest.raises(HttpError, match="not one of your tools"):
        events.get(**talk).execute()
    cancelled = events.patch(**talk, body={"status": "cancelled"}).execute()
    assert cancelled == {"id": "talk", "status": "cancelled"}


def test_sheets(served):
    run = served(services=["sheets"], tools=["sheets.create", "sheets.write"])
    id = run.call("sheets.create", title="Pay")["id"]
    update = run.google("sheets", "v4").spreadsheets().values().update
    args = {
        "spreadsheetId": id,
        "range": "A1",
        "valueInputOption": "RAW",
        "body": {"values": [[1]]},
    }
    assert update(**args).execute()["updatedCells"] == 1
    with pytest.raises(HttpError, match=r"sheets\.read is not one of your tools"):
        update(**args, includeValuesInResponse=True).execute()
