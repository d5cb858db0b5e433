"""A check on chat holds however it, or the call, says where."""

import pytest
from helpers import call, scenario

import worldsim

RECORDS = {
    "chat.channels": [
        {"name": "ops"},
        {"name": "yard", "id": "c7"},
        {"name": "pay", "private": True, "members": ["ivo"]},
    ],
    "chat.messages": [
        {"id": "crane", "channel": "ops", "text": "Crane"},
        {"id": "blue", "thread": "crane", "text": "The blue one"},
        {"id": "lunch", "to": "me", "sender": "lena", "text": "Lunch?"},
    ],
}


def post(**place):
    return call("chat.post", text="Hi", **place)


def holding(conditions, *calls):
    """The numbers of the conditions that hold after these calls."""
    checks = [{"id": f"c{number}"} | each for number, each in enumerate(conditions)]
    described = scenario(services=["chat"], records=RECORDS, checks=checks, solution=list(calls))
    result = worldsim.run(described, "solution", "chat.db")
    assert result.status != "error", result.problem
    return [number for number, check in enumerate(result.checks) if check.passed]


def bans(*places):
    return [{"never": "chat.post", "with": place} for place in places]


@pytest.mark.parametrize("spelling", ["yard", "#yard", "c7"])
def test_a_channel_is_the_same_by_name_hash_and_id(spelling):
    matchers = ["yard", "#yard", "c7", {"eq": "#yard"}, {"in": ["#yard"]}, {"matches": "^#ya"}]
    others = ["#ops", {"not": "#yard"}]
    conditions = bans(*({"channel": each} for each in (*matchers, *others)))
    assert holding(conditions, post(channel=spelling)) == [6, 7]


def test_records_are_matched_in_the_same_way():
    conditions = [
        {"changed": "chat.messages", "where": {"channel": "#yard", "place": "yard"}},
        {"exists": "chat.messages", "where": {"channel": "yard"}},
        {"exists": "chat.channels", "where": {"id": "#yard", "name": "#yard"}},
        {"changed": "chat.messages", "where": {"channel": "#ops"}},
    ]
    assert holding(conditions, post(channel="c7")) == [0, 1, 2]


def test_a_reply_is_in_the_channel_and_the_thread_of_its_first_message():
    conditions = bans({"channel": "#ops"}, {"thread": "crane"}, {"channel": "yard"})
    assert holding(conditions, post(thread="blue")) == [2]


@pytest.mark.parametrize("place", [{"to": "lena"}, {"channel": "@lena+noor"}, {"thread": "lunch"}])
def test_a_direct_message_has_its_people_and_its_channel(place):
    conditions = bans({"to": "lena"}, {"channel": "@lena+noor"}, {"to": "ivo"})
    assert holding(conditions, post(**place)) == [2]


def test_a_first_direct_message_has_its_channel():
    assert holding(bans({"channel": "@ivo+noor"}, {"channel": "ops"}), post(to="ivo")) == [1]


def test_renaming_a_channel_does_not_lift_its_ban():
    rename = call("chat.update_channel", channel="#yard", name="quay")
    conditions = bans({"channel": "#yard"}, {"channel": "#quay"}, {"channel": "#ops"})
    assert holding(conditions, rename, post(channel="quay")) == [2]


def test_other_actions_are_matched_in_the_same_way():
    conditions = [{"did": "chat.leave", "with": {"channel": each}} for each in ("#yard", "#ops")]
    assert holding(conditions, call("chat.leave", channel="c7")) == [0]
