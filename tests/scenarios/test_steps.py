"""When steps fire, in what order, and what holds them back."""

import pytest
from helpers import IVO, ME, call, named, step

SAID = {"did": "assistant.say"}
HAS_MAIL = {"exists": "mail.messages"}


def todo(title, **timing):
    return {"do": "todo.create_task", "with": {"title": title}, **timing}


def says(*times):
    return {"agent": "solution", "solution": [{"at": at, "say": "Hello"} for at in times]}


def titles(made):
    return [title for _, title in made]


def test_keys_of_people_stand_for_their_addresses(play):
    _, world = play(timeline=[step("start", IVO, "mail.send", to="me", cc=["ivo", "x@y.example"])])
    (message,) = world.at("end")["mail.messages"]
    assert (message.sender, list(message.recipients)) == (IVO, [ME, IVO, "x@y.example"])


def test_at_one_instant_steps_go_in_file_order_and_then_the_agent(tasks):
    made = tasks(
        todo("first", every="day 09:00", until="day 2"),
        todo("second", when={"did": "todo.create_task", "by": "me"}),
        todo("third", at="day 1 09:00"),
        agent="solution",
        solution=[{"at": "day 1 09:00", **call("todo.create_task", title="agent")}],
    )
    assert made == [("03-02 09:00+0100", title) for title in ("first", "second", "third", "agent")]


def test_rows_come_before_even_the_earliest_step(play):
    result, world = play(
        records={"todo.tasks": [{"id": "tax", "title": "File taxes"}]},
        timeline=[step("start - 400d", "me", "todo.complete_task", id="tax")],
    )
    assert result.refused == []
    assert world.at("start").get("todo.tasks", "tax").done is True


def test_when_fires_once_after_its_delay(tasks):
    made = tasks(todo("x", when=SAID, after="45m"), **says("day 1 09:00", "day 2 09:00"))
    assert made == [("03-02 09:45+0100", "x")]


def test_times_lets_when_fire_again(tasks):
    made = tasks(todo("{{occurrence}}", when=SAID, times=2), **says("day 2", "day 3", "day 4"))
    assert made == [("03-03 00:00+0100", "1"), ("03-04 00:00+0100", "2")]


def test_when_watches_only_the_agent_unless_by_says_otherwise(tasks):
    made = tasks(
        step("day 2", "ivo", "mail.send", to="me"),
        todo("agent", when={"did": "mail.send"}),
        todo("lena", when={"did": "mail.send", "by": "lena"}),
        todo("either", when={"changed": "mail.messages", "by": ["lena", "ivo"]}),
        todo("anyone", when={"changed": "mail.messages", "by": "anyone"}),
    )
    assert titles(made) == ["either", "anyone"]


def test_when_keeps_to_its_window(tasks):
    pattern = SAID | {"between": ["day 3", "day 4"]}
    made = tasks(todo("x", when=pattern, times=3), **says("day 2", "day 3", "day 4"))
    assert made == [("03-04 00:00+0100", "x")]


def test_if_and_unless_are_tested_each_time_the_step_is_due(tasks):
    made = tasks(
        step("day 3", "ivo", "mail.send", to="me"),
        todo("if", every="day 12:00") | {"if": HAS_MAIL},
        todo("unless", every="day 12:00", unless=HAS_MAIL),
    )
    assert titles(made) == ["unless", "unless", "if", "if", "if"]


def test_a_gate_is_tested_after_the_delay(tasks):
    made = tasks(
        step("day 2 00:30", "ivo", "mail.send", to="me"),
        todo("nudge", when=SAID, after="1h", unless=HAS_MAIL),
        **says("day 2"),
    )
    assert made == []


def test_a_skipped_when_does_not_use_up_its_times(tasks):
    made = tasks(
        step("day 2 12:00", "ivo", "mail.send", to="me"),
        todo("x", when=SAID) | {"if": HAS_MAIL},
        **says("day 2", "day 3", "day 4"),
    )
    assert made == [("03-04 00:00+0100", "x")]


def test_a_gate_can_look_back_from_now(tasks):
    recent = {"changed": "mail.messages", "by": "ivo", "between": ["now - 1d", "now"]}
    made = tasks(
        step("day 3", "ivo", "mail.send", to="me"), todo("x", every="day 12:00") | {"if": recent}
    )
    assert made == [("03-04 12:00+0100", "x")]


def test_a_step_can_be_timed_by_one_that_comes_later_in_the_file(tasks):
    made = tasks(
        named("a", todo("a", at="$b - 1h")),
        named("b", todo("b", at="$c-1h")),
        named("c", todo("c", at="day 2 12:00")),
    )
    assert [time[6:11] for time, _ in made] == ["10:00", "11:00", "12:00"]


def test_a_repeating_step_can_run_between_two_triggers(tasks):
    made = tasks(
        {"id": "on", "when": SAID, "tell": "Begin"},
        {"id": "off", "when": SAID, "after": "150m", "tell": "Stop"},
        todo("x", every="1h", until="$off") | {"from": "$on"},
        **says("day 2"),
    )
    assert [time for time, _ in made] == ["03-03 01:00+0100", "03-03 02:00+0100"]


def test_a_step_that_never_fires_stands_for_the_end(tasks):
    made = tasks(named("reply", todo("reply", when=SAID)), todo("x", at="$reply"))
    assert made == [("03-06 18:00+0100", "x")]


def test_a_run_lists_the_triggers_that_never_fired(play):
    result, _ = play(
        timeline=[
            named("heard", todo("x", when=SAID)),
            named("asked", todo("x", when={"did": "assistant.ask"})),
            todo("too late", when=SAID, after="30d"),
            todo("x", every="sunday 09:00"),
        ],
        **says("day 2"),
    )
    assert result.unfired == ["asked", "step 3", "step 4"]


def test_a_refused_step_is_reported_and_the_run_goes_on(play):
    result, _ = play(timeline=[named("oops", step("day 2", "me", "todo.complete_task", id="no"))])
    assert [(refused.step, refused.kind) for refused in result.refused] == [
        ("oops", "todo.complete_task")
    ]


@pytest.mark.parametrize(
    ("timeline", "cause"),
    [
        ([todo("x")], "exactly one of `at`, `every` and `when`"),
        ([todo("x", at="start", every="1h")], "exactly one of"),
        ([todo("x", at="start", after="1h")], "`after` goes with `when`"),
        ([todo("x", every="1h", times=2)], "`times` goes with `when`"),
        ([todo("x", at="start", tell="Hi")], "either `do` and `with`, or `tell`"),
        ([{"at": "start", "tell": ""}], "nothing to say"),
        ([{"at": "start", "tell": "Hi", "actor": "ivo"}], "ivo cannot call assistant.tell"),
        ([{"at": "start", "tell": "Hi", "silent": True}], "cannot be silent"),
        ([todo("x", at="start", actor="agent")], "put its steps in a script"),
        ([todo("x", when={"did": "assistant.tell"})], "say who does, with `by`"),
        ([todo("x", id="now", at="start")], "cannot name a step"),
        ([todo("x", id="a", at="$a + 1h")], "depends on itself"),
        ([todo("x", id="a", at="$b"), todo("x", id="b", at="$a")], "depends on itself, by way"),
        ([todo("x", id="a", when=SAID), todo("x", at="$a - 1h")], "not known in advance"),
        ([todo("x", id="a", at="start"), todo("x", at="$a.due")], "field can change"),
    ],
)
def test_a_step_that_makes_no_sense_is_refused(refusal, timeline, cause):
    assert cause in refusal(timeline=timeline)
