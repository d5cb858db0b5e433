"""The messenger's app, worked by touch."""

import pytest
from chains import rows
from helpers import IVO, LENA, ME, step
from phones import WITH_A_PHONE, Hand


@pytest.fixture
def hand(live):
    later = [
        step("day 1 09:00", "ivo", "messenger.send", chat="crew", text="Noor?", mentions=["me"]),
        step("day 1 09:01", "lena", "messenger.send", chat="crew", text="Chatter"),
    ]
    hand = Hand(live(**WITH_A_PHONE, **rows("messenger"), timeline=later))
    yield hand
    assert hand.fork.replay().identical


def deeds(hand):
    return [event.kind.removeprefix("messenger.") for event in hand.deeds]


def test_a_chat_is_read_answered_and_the_answer_recalled(hand):
    hand.tap("Messenger")
    assert hand.texts("name") == ["Ivo Marek", "Crew"]
    hand.tap("Crew")
    assert hand.texts("sender") == ["Lena Fischer"]
    hand.fill(text="See you there")
    hand.tap("Send")
    hand.do("long_press", text="See you there")
    hand.tap("Recall")
    assert "You recalled a message" in hand.texts()
    assert deeds(hand) == ["mark_read", "send", "recall"]


def test_a_chat_and_a_group_are_started_and_the_group_left(hand):
    hand.tap("Messenger", "New chat")
    hand.fill(to=LENA, text="Lunch?")
    assert hand.tap("Send")["page"] == "chat"
    assert hand.texts("message_text") == ["Lunch?"]
    hand.tap("Navigate up", "New chat")
    hand.fill(to=f"{IVO}, {LENA}", text="Noon")
    assert hand.tap("Send")["toast"] == "Enter one address, or name the group"
    hand.fill(name="Picnic")
    hand.tap("Send", "Send", "Chat options", "Leave group")
    assert deeds(hand) == ["send", "create_group", "send", "remove_member"]
    assert ME not in list(hand["messenger.chats"])[-1].members
    hand.fill(query="keys")
    assert hand.texts("name") == ["Ivo Marek"]


def test_the_shade_shows_only_the_mention_of_a_muted_chat(hand):
    hand.tap("Messenger", "Crew", "Chat options", "Mute")
    hand.key("home")
    hand.fork.advance("2h")
    hand.swipe(540, 10, 540, 1500)
    assert "Lena Fischer: Chatter" not in hand.texts()
    assert hand.tap("Ivo Marek: Noor?")["page"] == "chat"
