"""Team chat."""

import pytest
from helpers import IVO, scenario, step

import worldsim

RECORDS = {
    "chat.channels": [
        {"name": "ops"},
        {"name": "yard", "members": ["ivo"]},
        {"name": "pay", "private": True, "members": ["ivo", "lena"]},
    ],
    "chat.messages": [
        {"id": "crane", "channel": "ops", "text": "Crane at noon", "date": "2026-03-01 09:00"},
        {"thread": "crane", "sender": "ivo", "text": "The blue crane?"},
        {"id": "tide", "channel": "ops", "sender": "lena", "text": "Low tide", "read": False},
        {"id": "secret", "channel": "pay", "sender": "ivo", "text": "Crane bonus"},
        {"to": "me", "sender": "lena", "text": "Crane lunch"},
        {"to": "ivo", "sender": "lena", "text": "Crane gossip"},
    ],
}


@pytest.fixture
def chat(live):
    return live(services=["chat"], records=RECORDS)


def texts(items):
    return [item["text"] for item in items]


def test_private_talk_is_hidden_from_everyone_else(chat, refused):
    listed = chat.call("chat.list_channels")["items"]
    assert {each["id"] for each in listed} == {"ops", "yard", "@lena+noor"}
    for action, args in [
        ("chat.history", {"channel": "pay"}),
        ("chat.history", {"channel": "@ivo+lena"}),
        ("chat.join", {"channel": "pay"}),
        ("chat.get_thread", {"id": "secret"}),
        ("chat.post", {"thread": "secret", "text": "Hi"}),
        ("chat.react", {"id": "secret", "emoji": "eyes"}),
    ]:
        assert refused(chat, action, **args).code == "not_found"


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("crane", {"Crane at noon", "The blue crane?", "Crane lunch"}),
        ("crane in:#ops -from:me", {"The blue crane?"}),
        ("in:@lena", {"Crane lunch"}),
        ("from:@lena from:ivo -crane", {"Low tide"}),
        ("before:today", {"Crane at noon"}),
        ("is:thread after:2026-03-01", {"The blue crane?"}),
        ("in:pay", set()),
    ],
)
def test_search(chat, every_page, query, expected):
    assert set(texts(every_page(chat, "chat.search", query=query))) == expected


def test_only_members_write_and_only_senders_change(chat, refused):
    assert refused(chat, "chat.post", channel="#yard", text="Hi").code == "forbidden"
    chat.call("chat.join", channel="#yard")
    assert chat.call("chat.post", channel="#yard", text="Hi")["channel"] == "yard"
    assert refused(chat, "chat.edit", id="tide", text="High tide").code == "forbidden"
    assert refused(chat, "chat.post", to="x@y.example", text="Hi").code == "not_found"
    assert refused(chat, "chat.create_channel", name="pay").code == "conflict"


def test_a_thread_outlives_its_first_message(chat, every_page):
    chat.call("chat.delete", id="crane")
    assert texts(every_page(chat, "chat.get_thread", limit=1, id="crane")) == [
        "",
        "The blue crane?",
    ]


def test_unread_counts_follow_the_read_mark(chat):
    assert chat.call("chat.get_channel", channel="ops")["unread"] == 1
    chat.call("chat.mark_read", channel="ops")
    assert chat.call("chat.get_channel", channel="ops")["unread"] == 0


def test_a_status_runs_out(chat):
    chat.call("chat.set_status", text="Lunch", until="day 1 09:00")
    assert chat.call("chat.list_people")["items"][0]["status"]["text"] == "Lunch"
    chat.advance("1h")
    assert chat.call("chat.list_people")["items"][0]["status"]["text"] == ""


def test_the_agent_is_told_only_of_what_concerns_the_persona():
    posts = [
        {"channel": "ops", "text": "Mail noor@harbour.example or @noora"},
        {"channel": "yard", "text": "@channel"},
        {"channel": "pay", "text": "@noor"},
        {"thread": "tide", "text": "How low?"},
        {"channel": "yard", "text": "Ask @Noor."},
        {"thread": "crane", "text": "Well?"},
        {"to": ["me", "lena"], "text": "Hi"},
    ]
    timeline = [step("day 1 09:00", "ivo", "chat.post", **args) for args in posts]
    timeline += [
        step("day 1 09:00", "lena", "chat.invite", channel="pay", people="me"),
        {"at": "day 1 10:00", "tell": "Any news?"},
    ]
    notices = []
    described = scenario(services=["chat"], records=RECORDS, timeline=timeline)
    worldsim.run(described, lambda turn: notices.extend(turn.notices), "chat.db")
    assert notices == [
        *(f"Chat message from {IVO} in {place}" for place in ("#yard", "#ops", "@ivo+lena+noor")),
        "Chat: added to #pay",
    ]
