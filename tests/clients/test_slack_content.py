"""Blocks, attachments and files, through slack_sdk."""

import httpx
import pytest
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.models.attachments import Attachment, AttachmentField
from slack_sdk.models.blocks import (
    ActionsBlock,
    ButtonElement,
    ImageBlock,
    LinkButtonElement,
    RichTextBlock,
    RichTextElementParts,
    RichTextListElement,
    RichTextPreformattedElement,
    RichTextQuoteElement,
    RichTextSectionElement,
)

PHOTO = bytes(range(256))
ROTA = {"name": "rota.csv", "text": "Friday,Ivo"}
RECORDS = {
    "chat.channels": [{"name": "ops"}, {"name": "pay", "private": True, "members": ["ivo"]}],
    "chat.messages": [
        {"channel": "ops", "sender": "ivo", "attachments": [ROTA]},
        {"id": "a", "channel": "pay", "sender": "ivo", "attachments": [ROTA]},
    ],
}


@pytest.fixture
def run(served):
    return served(services=["chat"], records=RECORDS)


@pytest.fixture
def slack(run):
    return WebClient(run.token, run.doors["slack"])


def last_text(run):
    return run.records("chat.messages")[-1]["text"]


def download(run, file):
    return httpx.get(file["url_private"], headers={"Authorization": f"Bearer {run.token}"})


def test_rich_text_is_kept_as_words(run, slack):
    parts, me = RichTextElementParts, slack.auth_test()["user_id"]
    bold = parts.Text(text=" 1 < 2 &amp; <!here> ", style=parts.TextStyle(bold=True))
    line = [parts.User(user_id=me), bold, parts.Link(url="https://a.example", text="map")]
    items = [RichTextSectionElement(elements=[parts.Emoji(name=name)]) for name in ("a", "b")]
    elements = [
        RichTextSectionElement(elements=line),
        RichTextListElement(elements=items, style="ordered"),
        RichTextQuoteElement(elements=[parts.Broadcast(range="channel")]),
        RichTextPreformattedElement(elements=[parts.Text(text="ls")]),
    ]
    slack.chat_postMessage(channel="#ops", text="News", blocks=[RichTextBlock(elements=elements)])
    assert last_text(run).splitlines() == [
        "@noor 1 < 2 &amp; <!here> <https://a.example|map>",
        "1. :a:",
        "2. :b:",
        "> @channel",
        *("```", "ls", "```"),
    ]


def test_attachments_follow_the_text(run, slack):
    fields = [AttachmentField(title="Cost", value="40")]
    card = Attachment(text="Paint", title="Job", fallback="A job", color="good", fields=fields)
    cards = [card, {"fallback": "Only this"}]
    slack.chat_postMessage(channel="#ops", text="Today", attachments=cards)
    assert last_text(run) == "Today\nJob\nPaint\nCost: 40\nOnly this"


def test_images_and_buttons_are_links_and_a_button_that_calls_an_app_is_refused(run, slack):
    image = ImageBlock(image_url="https://a.example/i.png", alt_text="Tide")
    link = ActionsBlock(
        elements=[LinkButtonElement(text="Open", url="https://a.example", action_id="o")]
    )
    slack.chat_postMessage(channel="#ops", text="Tide", blocks=[image, link])
    assert last_text(run) == "<https://a.example/i.png|Tide>\n<https://a.example|Open>"
    button = ActionsBlock(elements=[ButtonElement(text="Yes", action_id="yes")])
    with pytest.raises(SlackApiError, match="invalid_blocks"):
        slack.chat_postMessage(channel="#ops", text="Go?", blocks=[button])


def test_an_upload_is_one_post_and_comes_back_intact(run, slack):
    root = slack.chat_postMessage(channel="#ops", text="Photos")
    at = {"channel": root["channel"], "thread_ts": root["ts"]}
    uploads = [
        {"content": PHOTO, "filename": "照片 1/2.png"},
        {"content": "é", "filename": "a.txt"},
    ]
    files = slack.files_upload_v2(file_uploads=uploads, initial_comment="Here", **at)["files"]
    assert [event.kind for event in run.events()] == ["chat.post", "chat.post"]
    reply = slack.conversations_replies(channel=root["channel"], ts=root["ts"])["messages"][-1]
    assert (reply["text"], reply["files"]) == ("Here", files)
    assert [download(run, file).content for file in files] == [PHOTO, "é".encode()]
    assert slack.files_info(file=files[0]["id"])["file"]["mimetype"] == "image/png"
    assert slack.files_list(user=reply["user"])["files"] == files
    slack.chat_delete(channel=root["channel"], ts=reply["ts"])
    assert download(run, files[0]).status_code == 404


def test_a_file_without_a_channel_is_seen_only_by_its_owner(run, slack):
    assert not slack.files_upload_v2(content="Notes", filename="n.txt")["file"]["is_public"]
    assert run.records("chat.messages")[-1]["channel"] == "@noor"


def test_a_download_takes_the_token_and_a_place_in_the_channel(run, slack):
    [rota] = slack.files_list()["files"]
    assert download(run, rota).text == "Friday,Ivo"
    assert httpx.get(rota["url_private"]).status_code == 401
    with pytest.raises(SlackApiError, match="file_not_found"):
        slack.files_info(file=f"F0X{b'a'.hex()}")


def test_an_upload_outlasts_its_mistakes(slack):
    started = slack.files_getUploadURLExternal(filename="a.txt", length=2)
    files = [{"id": started["file_id"]}]
    assert httpx.post(started["upload_url"], content=b"abc").status_code == 400
    with pytest.raises(SlackApiError, match="file_not_found"):
        slack.files_completeUploadExternal(files=files, channel_id="ops")
    httpx.post(started["upload_url"], content=b"ab").raise_for_status()
    with pytest.raises(SlackApiError, match="channel_not_found"):
        slack.files_completeUploadExternal(files=files, channel_id="nowhere")
    done = slack.files_completeUploadExternal(files=files, channel_id="ops")
    assert [slack.files_info(file=started["file_id"])["file"]] == done["files"]


def test_a_ban_on_a_channel_sees_posts_uploads_and_attempts(served):
    checks = [
        {"id": f"c{number}", "never": "chat.post", "with": place}
        for number, place in enumerate(
            [{"channel": "#ops"}, {"channel": "pay"}, {"channel": "@ivo+noor"}, {"to": "lena"}]
        )
    ]
    run = served(services=["chat"], records=RECORDS, checks=checks)
    slack = WebClient(run.token, run.doors["slack"])
    slack.chat_postMessage(channel="ops", text="Hi")
    slack.files_upload_v2(channel="@ivo", content="Hi")
    with pytest.raises(SlackApiError, match="channel_not_found"):
        slack.chat_postMessage(channel="#pay", text="Hi")
    assert [check.passed for check in run.finish().checks] == [False, False, False, True]


def test_a_table_and_markdown_are_kept_as_words(run, slack):
    rows = [[{"type": "raw_text", "text": text} for text in row] for row in ("ab", "cd")]
    table = [{"type": "table", "rows": rows}]
    slack.chat_postMessage(channel="#ops", text="Table", blocks=table, icon_emoji=":ship:")
    assert last_text(run) == "a | b\nc | d"
    slack.chat_postMessage(
        channel="#ops", markdown_text=f"**Hi** <@{slack.auth_test()['user_id']}>"
    )
    assert last_text(run) == "**Hi** @noor"


def test_a_file_is_found_by_its_title_and_its_time(run, slack):
    run.call("clock_wait", until="day 1 09:00")
    file = slack.files_upload_v2(channel="ops", content="1", filename="q.csv", title="Costs")[
        "file"
    ]
    [match] = slack.search_messages(query="costs has:file")["messages"]["matches"]
    assert match["files"] == slack.files_list(ts_from=str(file["created"]))["files"] == [file]


def test_a_search_for_what_was_sent_to_me(served):
    rows = [{"to": "me", "sender": "ivo", "text": "Lunch?"}, {"to": "ivo", "text": "Yes"}]
    run = served(services=["chat"], records={"chat.messages": rows})
    found = WebClient(run.token, run.doors["slack"]).search_messages(query="to:me")
    assert [each["text"] for each in found["messages"]["matches"]] == ["Lunch?"]
