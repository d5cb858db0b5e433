"""Talk between the persona and the agent."""

import pytest
from helpers import step

from worldsim import BadInput


def test_the_talk_is_kept_newest_first_and_from_other_people(live, every_page):
    fork = live(timeline=[{"at": "day 1 09:00", "tell": "Book a room"}])
    assert fork.advance("2h") == {"messages": ["Book a room"], "notices": []}
    fork.call("assistant.ask", text="Which day?")
    fork.call("assistant.say", text="好的")
    talk = every_page(fork, "assistant.list_messages")
    assert [(line["kind"], line["text"]) for line in talk] == [
        ("say", "好的"),
        ("ask", "Which day?"),
        ("tell", "Book a room"),
    ]
    assert fork.at().seen_by("ivo").call("assistant.list_messages")["items"] == []


def test_the_agent_cannot_speak_for_the_persona_or_say_nothing(live, refused):
    fork = live()
    assert refused(fork, "assistant.tell", text="I approve").code == "forbidden"
    assert refused(fork, "assistant.say", text="").field == "text"


@pytest.mark.parametrize(("actor", "action"), [("ivo", "assistant.tell"), ("me", "assistant.say")])
def test_a_step_cannot_speak_in_anothers_voice(play, actor, action):
    with pytest.raises(BadInput, match=action):
        play(timeline=[step("start", actor, action, text="Hello")])


def test_the_agent_can_talk_whatever_its_tools(live, refused):
    fork = live(tools=["todo.list_tasks"])
    fork.call("assistant.say", text="I cannot send mail")
    assert [line.text for line in fork.at()["assistant.messages"]] == ["I cannot send mail"]
    assert refused(fork, "mail.send", to="ivo").code == "forbidden"
