"""People answer in a messenger as they answer mail."""

import pytest
from answering.cast import BUDGET, ROOM, bodies, cast
from helpers import IVO, LENA, ME

from worldsim import BadInput

CREW = {"messenger.chats": [{"id": "crew", "name": "Crew", "members": ["me", "ivo", "lena"]}]}
HELPFUL = {"facts": [BUDGET], "fallback": "Pardon?"}


def answers(fork, service="messenger"):
    fork.advance("1h")
    messages = fork.at()[f"{service}.messages"]
    return [(each.sender, each.text) for each in messages if each.sender != ME]


def test_a_person_answers_in_the_chat_without_any_mail(live):
    fork = live(**cast(ivo=HELPFUL), services=["messenger"])
    asked = fork.call("messenger.send", to=IVO, text="What is the budget?")
    assert answers(fork) == [(IVO, "It is 400.")]
    answer = fork.call("messenger.list_messages", chat=asked["chat"])["items"][0]
    assert (answer["reply_to"], answer["date"]) == (asked["id"], "2026-03-02T08:05:00+01:00")
    assert fork.replay().identical


def test_in_a_group_only_a_fact_or_a_mention_gets_an_answer(live):
    people = cast(ivo=HELPFUL, lena={"facts": [ROOM], "fallback": "Yes?"})
    fork = live(**people, services=["messenger"], records=CREW)
    fork.call("messenger.send", chat="crew", text="Good morning")
    fork.call("messenger.send", chat="crew", text="Which room?")
    fork.call("messenger.send", chat="crew", text="Are you in?", mentions=[IVO])
    assert answers(fork) == [(LENA, "Room 7."), (IVO, "Pardon?")]


def test_a_recalled_message_and_a_removed_member_get_no_answer(live):
    fork = live(**cast(ivo=HELPFUL), services=["messenger"], records=CREW)
    fork.call("messenger.recall", id=fork.call("messenger.send", to=IVO, text="Budget?")["id"])
    fork.call("messenger.send", chat="crew", text="Budget?")
    fork.call("messenger.remove_member", chat="crew", member=IVO)
    assert answers(fork) == []
    assert not any(event.error for event in fork.at().events)


def test_a_rule_with_one_medium_s_field_applies_there_alone(live):
    replies = [
        {"about": "hello", "say": "About {{trigger.subject}}"},
        {"where": {"chat": "crew"}, "say": "Aye"},
    ]
    people = cast(ivo={"replies": replies, "fallback": "Pardon?"})
    fork = live(**people, services=["messenger", "mail"], records=CREW)
    fork.call("messenger.send", to=IVO, text="Hello")
    fork.call("messenger.send", chat="crew", text="Hello")
    fork.call("mail.send", to=IVO, subject="Tea", body="Hello")
    assert answers(fork) == [(IVO, "Pardon?"), (IVO, "Aye")]
    assert bodies(fork) == ["About Tea"]


def test_a_field_of_no_medium_is_a_mistake(live):
    people = cast(ivo={"replies": [{"where": {"colour": "red"}, "say": "Aye"}]})
    with pytest.raises(BadInput, match="colour"):
        live(**people, services=["messenger", "mail"])


def test_an_answer_in_a_mount_can_be_referred_to(live):
    thanks = {"chat": "$budget.chat", "reply_to": "$budget", "text": "Thanks"}
    fork = live(
        **cast(ivo=HELPFUL),
        services=["mail", "lark"],
        mounts={"lark": "messenger"},
        timeline=[{"at": "$budget + 1m", "actor": "me", "do": "lark.send", "with": thanks}],
        checks=[{"id": "thanked", "exists": "lark.messages", "where": {"reply_to": "$budget"}}],
    )
    fork.call("lark.send", to=IVO, text="How much?")
    assert answers(fork, "lark") == [(IVO, "It is 400.")]
    _, answer, last = fork.at()["lark.messages"]
    assert (last.text, last.reply_to) == ("Thanks", answer.id)
