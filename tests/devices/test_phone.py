"""The phone itself: gestures, the screen in the log, files and settings."""

import pytest
from helpers import step
from phones import IVOS, WITH_A_PHONE, Hand

TEXT = step("start", "ivo", "sms.send", to="me", text="The total is 4,310, not 4,200")


@pytest.fixture
def hand(live):
    return Hand(live(**WITH_A_PHONE, timeline=[TEXT]))


def test_a_text_is_read_and_answered_by_touch(hand):
    assert hand.tap("Messages", "Ivo Marek") == {"app": "messages", "page": "thread"}
    assert hand.texts("message_text") == ["The total is 4,310, not 4,200"]
    hand.tap("Text message")
    hand.do("type", text="Danke, übernommen")
    hand.tap("Send")
    assert (hand["sms.messages"][-1].to, hand["sms.messages"][-1].text) == (
        IVOS,
        "Danke, übernommen",
    )
    kinds = [event.kind for event in hand.fork.events(actor="agent")]
    assert kinds == ["phone.tap", "sms.mark_read", "phone.tap", "phone.type", "sms.send"]
    assert hand.fork.replay().identical
