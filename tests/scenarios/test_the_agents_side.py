"""Waking, notices, scripts, tools and services."""

import pytest
from helpers import call, named, step

import worldsim


def mail(at, subject, sender="ivo", to="me", **keys):
    return step(at, sender, "mail.send", to=to, subject=subject) | keys


def invitation(**keys):
    event = {"title": "Sync", "start": "day 4 09:00", "attendees": ["me"]}
    return step("day 2", "ivo", "calendar.create_event", **event) | keys


@pytest.fixture
def wakes(play):
    def run(*timeline, **keys):
        seen = []

        def agent(turn):
            seen.append((f"{turn.now:%d %H:%M}", turn.messages, turn.notices))

        play(agent, timeline=list(timeline), **keys)
        return seen

    return run


def agent_calls(world):
    events = world.at("end").events
    return [event for event in events if event.actor == "agent" and event.kind != "clock.wait"]


def test_the_agent_wakes_on_a_word_a_heartbeat_and_a_waking_step_only(wakes):
    seen = wakes(
        {"at": "day 1 09:00", "tell": "Morning"},
        mail("day 1 10:00", "Quiet"),
        mail("day 1 11:00", "Urgent", wake=True),
        heartbeat="friday 07:30",
    )
    assert [(time, messages, len(notices)) for time, messages, notices in seen] == [
        ("02 09:00", ["Morning"], 0),
        ("02 11:00", [], 2),
        ("06 07:30", [], 0),
    ]


def test_the_agent_wakes_when_its_own_wait_ends(play):
    seen = []

    def agent(turn):
        turn.wait("90m")
        seen.append((f"{turn.now:%H:%M}", turn.reasons))

    play(agent, timeline=[{"at": "start", "tell": "Later"}])
    assert seen == [("09:30", ["timer"])]


def test_notices_leave_out_the_past_the_rows_and_other_peoples_mail(wakes):
    seen = wakes(
        mail("start - 1h", "Old", wake=True),
        mail("start", "Private", to="lena"),
        mail("start", "New", wake=True),
        records={"todo.tasks": [{"title": "Row"}]},
    )
    assert seen == [("02 08:00", [], ["New mail from Ivo Marek <ivo@harbour.example>: New"])]


def test_a_notice_is_not_a_read(play):
    _, world = play(lambda turn: None, timeline=[mail("start", "New", wake=True)])
    view = world.at("end")
    assert "unread" in view.call("mail.list")["items"][0]["labels"]
    assert not any(event.shown for event in view.events)


@pytest.mark.parametrize(("silent", "notices", "mails"), [(False, 2, 1), (True, 0, 0)])
def test_silent_withholds_the_notice_and_the_invitation(play, wakes, silent, notices, mails):
    a_step = invitation(silent=silent, wake=True)
    view = play(timeline=[a_step])[1].at("end")
    assert (len(view["calendar.events"]), len(view["mail.messages"])) == (1, mails)
    assert len(wakes(a_step)[0][2]) == notices


def test_a_scripts_steps_follow_each_other_unless_they_have_a_time(play):
    script = [
        call("todo.list_tasks"),
        named("mine", call("todo.create_task", title="x")),
        call("todo.complete_task", id="$mine"),
        {"at": "day 2 09:00", "ask": "Is {{mine.title}} right?"},
        {"at": "$answer + 1m", "say": "Thanks"},
    ]
    answer = {"id": "answer", "when": {"did": "assistant.ask"}, "after": "20m", "tell": "Yes"}
    result, world = play("solution", solution=script, timeline=[answer])
    assert result.refused == []
    assert [(f"{event.time:%d %H:%M:%S}", event.kind) for event in agent_calls(world)] == [
        ("02 08:00:00", "todo.list_tasks"),
        ("02 08:00:00", "todo.create_task"),
        ("02 08:00:01", "todo.complete_task"),
        ("03 09:00:00", "assistant.ask"),
        ("03 09:21:00", "assistant.say"),
    ]


def test_an_alternative_is_played_by_its_name(play):
    _, world = play("solution:b", solution=[{"say": "a"}], alternatives={"b": [{"say": "b"}]})
    assert [event.args for event in agent_calls(world)] == [{"text": "b"}]


def test_tools_allow_only_what_they_list_and_talk(live):
    fork = live(tools=["mail_list", "todo.*"])
    assert fork.call("mail.list")["items"] == []
    assert fork.call("todo.create_task", title="x")["title"] == "x"
    assert fork.call("assistant.say", text="Hello")["id"]
    with pytest.raises(worldsim.Refusal, match="not one of your tools"):
        fork.call("mail.send", to=["ivo@harbour.example"])


@pytest.mark.parametrize(
    "mention",
    [
        {"records": {"todo.tasks": []}},
        {"tools": ["todo.list_tasks"]},
        {"timeline": [{"at": "start", "tell": "x", "unless": {"exists": "todo.tasks"}}]},
        {"timeline": [{"when": {"changed": "todo.tasks"}, "tell": "x"}]},
        {"checks": [{"id": "x", "any": [{"never": "todo.delete_task"}]}]},
        {"alternatives": {"b": [call("todo.list_tasks")]}},
    ],
)
def test_by_default_the_services_are_those_that_the_file_mentions(play, mention):
    _, world = play(services=None, **mention)
    assert sorted(world.at("end").collections) == ["assistant.messages", "todo.tasks"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"services": ["mail"], "solution": [call("todo.list_tasks")]}, "needs 'todo' among"),
        ({"services": ["calender"]}, "did you mean 'calendar'"),
        ({"tools": ["mail.sned"]}, "did you mean 'mail.send'"),
        ({"solution": [{"at": "start - 1h", "say": "x"}]}, "before the start"),
        ({"solution": [{"at": "end", "say": "x"}, {"at": "day 2", "say": "x"}]}, "earlier step"),
        ({"solution": [{"say": "x", "ask": "y"}]}, "or `say`, or `ask`"),
        ({"records": {"todo.task": []}}, "did you mean 'todo.tasks'"),
        ({"records": {"todo.tasks": [{"title": "x", "don": True}]}}, "did you mean 'done'"),
        ({"records": {"todo.tasks": [{"id": 1, "title": "x"}] * 2}}, "duplicate id"),
        ({"people": {"me": {"name": "x", "email": "x@y.example"}}}, "cannot be a person's key"),
        ({"people": {"x": {"name": "x", "email": "noor@harbour.example"}}}, "already has this"),
    ],
)
def test_a_wrong_name_or_script_is_refused(refusal, keys, cause):
    assert cause in refusal(**keys)
