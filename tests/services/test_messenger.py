"""Chats: who has which message, what is unread, and what can be taken back."""

import pytest
from chains import ids, rows
from helpers import IVO, LENA, ME, named, step


@pytest.fixture
def chats(live):
    return lambda *timeline: live(**rows("messenger"), timeline=list(timeline))


def says(at, actor, text, **place):
    return step(at, actor, "messenger.send", text=text, **place)


def texts(fork, chat):
    return [each["text"] for each in fork.call("messenger.list_messages", chat=chat)["items"]]


def notices(fork, duration):
    return fork.advance(duration)["notices"]


def test_two_people_have_one_private_chat(chats):
    fork = chats(says("day 1 09:00", "lena", "Yes", to="me"))
    assert fork.call("messenger.send", to=IVO, text="Hello")["chat"] == "with-ivo"
    new = fork.call("messenger.send", to=LENA, text="Lunch?")["chat"]
    fork.advance("2h")
    assert texts(fork, new) == ["Yes", "Lunch?"]
    listed = fork.call("messenger.list_chats")["items"]
    summary = [(each["name"], each["unread"]) for each in listed]
    assert summary == [("Lena Fischer", 1), ("Ivo Marek", 0), ("Crew", 1)]


@pytest.mark.parametrize(
    ("args", "code", "field"),
    [
        ({"chat": "crew", "text": " "}, "invalid", "text"),
        ({"chat": "crew", "to": IVO}, "invalid", "chat"),
        ({"chat": "surprise"}, "not_found", "chat"),
        ({"to": IVO, "mentions": [LENA]}, "invalid", "mentions"),
        ({"to": LENA, "reply_to": "tide"}, "invalid", "reply_to"),
    ],
)
def test_a_bad_message_is_refused(chats, refused, args, code, field):
    refusal = refused(chats(), "messenger.send", **{"text": "Hello"} | args)
    assert (refusal.code, refusal.field) == (code, field)


def test_a_message_is_recalled_by_its_sender_for_two_minutes(chats, refused):
    fork = chats()
    assert refused(fork, "messenger.recall", id="keys").code == "forbidden"
    first, second = (fork.call("messenger.send", to=IVO, text=it) for it in ("Oops", "Ahoy"))
    fork.advance("day 1 08:02:01")
    assert fork.call("messenger.recall", id=first["id"])["recalled"]
    fork.advance("1s")
    assert refused(fork, "messenger.recall", id=second["id"]).code == "conflict"
    assert texts(fork, "with-ivo")[:2] == ["Ahoy", ""]
    assert ids(fork.call("messenger.search_messages", query="oops")) == []
    assert fork.at().get("messenger.threads", f"{IVO} with-ivo").unread == 1


def test_recalling_what_was_read_leaves_the_rest_unread(chats):
    fork = chats(
        named("slip", says("day 1 09:00", "ivo", "I quit", to="me")),
        step("day 1 09:00:10", "me", "messenger.mark_read", chat="with-ivo"),
        says("day 1 09:00:20", "ivo", "Wrong chat", to="me"),
        step("day 1 09:01", "ivo", "messenger.recall", id="$slip"),
    )
    told = notices(fork, "2h")
    assert told == ["Message from Ivo Marek"] * 2 + ["Ivo Marek recalled a message"]
    assert fork.call("messenger.get_chat", chat="with-ivo")["unread"] == 1


def test_members_see_who_has_caught_up(chats):
    fork = chats(step("day 1 09:00", "ivo", "messenger.mark_read", chat="crew"))
    assert texts(fork, "crew") and ids(fork.call("messenger.list_chats", unread=True)) == ["crew"]
    fork.call("messenger.send", chat="crew", text="Noted")
    assert fork.call("messenger.get_chat", chat="crew")["seen_by"] == []
    fork.advance("2h")
    chat = fork.call("messenger.get_chat", chat="crew")
    assert (chat["unread"], chat["seen_by"]) == (0, [IVO])


def test_a_muted_chat_gives_notice_only_of_a_mention(chats):
    fork = chats(
        says("day 1 09:00", "ivo", "Anyone?", chat="crew"),
        says("day 1 09:05", "lena", "Noor?", chat="crew", mentions=["me"]),
    )
    fork.call("messenger.mute", chat="crew")
    assert notices(fork, "2h") == ["Message from Lena Fischer in Crew"]
    assert fork.call("messenger.get_chat", chat="crew")["unread"] == 3


def test_a_member_has_only_the_messages_of_their_time(chats, refused):
    fork = chats(
        step("day 1 09:00", "ivo", "messenger.add_members", chat="surprise", members=["me"]),
        says("day 1 09:01", "lena", "Welcome", chat="surprise"),
        says("day 1 11:00", "lena", "Welcome back", chat="surprise"),
    )
    fork.advance("2h")
    assert texts(fork, "surprise") == ["Welcome"]
    assert refused(fork, "messenger.remove_member", chat="surprise", member=IVO).code == "forbidden"
    fork.call("messenger.remove_member", chat="surprise")
    fork.advance("2h")
    assert refused(fork, "messenger.list_messages", chat="surprise").code == "not_found"
    assert len(ids(fork.call("messenger.search_messages", query="welcome"))) == 1


def test_a_group_has_a_limit_and_always_an_admin(chats, refused):
    fork = chats()
    crowd = [f"guest{number}@harbour.example" for number in range(498)]
    assert refused(fork, "messenger.add_members", chat="crew", members=crowd).code == "conflict"
    assert refused(fork, "messenger.add_members", chat="with-ivo", members=LENA).code == "conflict"
    fork.call("messenger.remove_member", chat="crew", member=IVO)
    fork.call("messenger.remove_member", chat="crew")
    crew = fork.at().get("messenger.chats", "crew")
    assert (list(crew.members), crew.admin) == ([LENA], LENA)


def test_two_mounts_keep_their_own_chats_and_strangers_names(live):
    stranger = {"sender": "wei@lantern.example", "sender_name": "王伟", "text": "明天开会吗"}
    fork = live(
        services=["lark", "wren"],
        mounts={"lark": "messenger", "wren": {"service": "messenger", "address": "n@wren.example"}},
        records={"lark.messages": [stranger]},
        timeline=[step("day 1 09:00", "ivo", "wren.send", to="me", text="Hello")],
    )
    assert notices(fork, "2h") == ["wren: Message from Ivo Marek"]
    [found] = fork.call("lark.search_messages", query="开会")["items"]
    assert (found["sender_name"], found["recipients"]) == ("王伟", [ME])
    [chat] = fork.call("wren.list_chats")["items"]
    assert chat["members"] == [IVO, "n@wren.example"]
