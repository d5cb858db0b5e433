"""People who answer by rule."""

import re
from pathlib import Path

import jsonschema
import pytest
from answering.cast import BUDGET, ROOM, bodies, cast, mail, times
from helpers import BUNDLED, ME, call, named, scenario, step

import worldsim
from worldsim.scenario import model_answering
from worldsim.scenario.json_schema import scenario_schema
from worldsim.scenario.source import Source

KNOWING = {"facts": [BUDGET, ROOM], "fallback": "Sorry?"}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the BUDGET?", "It is 400."),
        ("How\nmuch, and which rooms?", "It is 400.\n\nRoom 7."),
        ("哪个会议室？", "Room 7."),
        ("Do you like mushrooms?", "Sorry?"),
        ("Thanks.\n> What is the budget?", "Sorry?"),
    ],
)
def test_a_fact_is_given_only_when_asked_about(play, question, answer):
    _, world = play("solution", **cast(ivo=KNOWING), solution=[mail(question)])
    assert bodies(world) == [answer]


def test_an_answer_goes_to_the_sender_in_the_thread_whose_subject_asks_only_once(play):
    script = [
        named("asked", mail("?", subject="Budget", cc="lena")),
        mail("Thanks", at="$budget", reply_to="$budget"),
    ]
    _, world = play("solution", **cast(ivo=KNOWING), solution=script)
    question, answer, _, last = world.at("end")["mail.messages"]
    assert (answer.thread, answer.subject, list(answer.recipients)) == (
        question.id,
        "Re: Budget",
        [ME],
    )
    assert (answer.body, last.body) == ("It is 400.", "Sorry?")


def test_the_first_rule_that_fits_is_used_as_often_as_it_may_be(play):
    rules = [
        {"where": {"subject": "spam"}, "silent": True},
        {"between": ["day 3", "day 4"], "say": "I am away."},
        {"about": "lunch", "times": 1, "say": "Yes to {{trigger.subject}}."},
        {"about": "lunch", "say": "I said yes."},
    ]
    script = [
        mail("lunch budget", subject="spam"),
        mail("lunch?", subject="Friday"),
        mail("lunch? And the budget?"),
        mail("weather"),
        mail("lunch?", at="day 3 10:00"),
    ]
    _, world = play("solution", **cast(ivo={"replies": rules, "facts": [BUDGET]}), solution=script)
    assert bodies(world) == ["Yes to Friday.", "I said yes.\n\nIt is 400.", "I am away."]


def test_someone_in_copy_gives_facts_but_no_fallback(play):
    script = [mail("hello", to="lena", cc="ivo"), mail("budget?", to="lena", cc="ivo")]
    _, world = play("solution", **cast(ivo=KNOWING), solution=script)
    assert bodies(world) == ["It is 400."]


@pytest.mark.parametrize(
    ("sent", "keys", "answered"),
    [
        ("day 1 10:00", {}, "Mon 02 10:30:00"),
        ("day 5 22:00", {}, "Mon 09 09:30:00"),
        ("day 1 16:45", {}, "Tue 03 09:00:00"),
        ("day 1 10:00", {"timezone": "America/New_York"}, "Mon 02 15:30:00"),
        ("day 5 23:30", {"timezone": "America/New_York"}, "Mon 09 14:30:00"),  # Its clocks change.
        ("day 2 03:00", {"hours": "monday 22:00-06:00"}, "Tue 03 03:30:00"),
        ("day 1 12:10", {"hours": ["day 9am-12pm", "day 13:00-24:00"]}, "Mon 02 13:30:00"),
    ],
)
def test_people_answer_within_their_own_hours(play, sent, keys, answered):
    ivo = {"fallback": "Yes.", "delay": "30m", "hours": "weekday 09:00-17:00"} | keys
    _, world = play("solution", **cast(ivo=ivo), end="day 10", solution=[mail("?", at=sent)])
    assert times(world) == [answered]


def test_a_range_of_delays_is_drawn_from_the_seed(play):
    def answered(seed):
        ivo = {"delay": "1s", "replies": [{"say": "Yes.", "delay": ["1h", "2h"]}]}
        return times(play("solution", **cast(ivo=ivo), seed=seed, solution=[mail("?")])[1])[0]

    drawn = [answered(seed) for seed in range(4)]
    assert len(set(drawn)) == 4
    assert all("Mon 02 09:00:00" <= time <= "Mon 02 10:00:00" for time in drawn)
    assert answered(0) == drawn[0]


@pytest.mark.parametrize("delay", ["0s", "1m"])
def test_two_people_who_answer_anyone_let_the_matter_rest(play, delay):
    chatty = {"fallback": "Thanks!", "replies_to": "anyone", "delay": delay}
    opening = step("start", "lena", "mail.send", to="ivo", body="Hello")
    _, world = play(**cast(ivo=chatty, lena=chatty), timeline=[opening])
    assert (bodies(world), bodies(world, "lena")) == (["Thanks!"] * 2, ["Hello"] + ["Thanks!"] * 2)


def test_by_default_only_the_agent_is_answered(play):
    _, world = play(
        **cast(ivo=KNOWING), timeline=[step("start", "me", "mail.send", to="ivo", body="budget?")]
    )
    assert bodies(world) == []


@pytest.mark.parametrize(("patient", "status"), [(True, "passed"), (False, "failed")])
def test_a_check_can_tell_whether_the_agent_asked_before_it_acted(play, patient, status):
    def agent(turn):
        if turn.messages == ["Buy a chair."]:
            turn.say("On the budget: I will see.")
            turn.ask("How much may it cost?")
        if turn.messages == ["It is 400." if patient else "Buy a chair."]:
            turn.call("todo.create_task", title="Chair")

    result, world = play(
        agent,
        **cast(me=KNOWING),
        timeline=[
            {"at": "start", "tell": "Buy a chair."},
            {"at": "$budget + 1h", "tell": "Was {{budget.text}} clear?"},
        ],
        checks=[
            {"id": "bought", "did": "todo.create_task"},
            {"id": "asked", "never": "todo.create_task", "between": ["start", "$budget"]},
        ],
    )
    assert result.status == status
    assert f"{world.at('$budget').now:%H:%M}" == "08:05"
    assert times(world, "me") == ["Mon 02 08:00:00", "Mon 02 08:05:01", "Mon 02 09:05:01"]


def meeting(start, **args):
    return call("calendar.create_event", title="Talk", start=start, attendees="ivo", **args)


def responses(world):
    return [event.args["response"] for event in world.events(kind="calendar.respond")]


def test_invitations_are_answered_by_rule_and_by_the_calendar_and_never_by_mail(play):
    rules = [
        {"where": {"location": "Oslo"}, "response": "tentative", "say": "That is far."},
        {"response": "accepted", "if_busy": "declined"},
    ]
    script = [
        meeting("day 2 09:00", location="Oslo"),
        meeting("day 3 09:00"),
        meeting("day 3 09:30"),
    ]
    _, world = play("solution", **cast(ivo=KNOWING | {"invitations": rules}), solution=script)
    assert responses(world) == ["tentative", "accepted", "declined"]
    assert world.at("end")["calendar.replies"][0].comment == "That is far."
    assert bodies(world) == []


def test_an_invitation_is_answered_again_if_it_moves_and_not_at_all_if_it_is_gone(play):
    script = [
        named("kept", meeting("day 2 09:00")),
        named("dropped", meeting("day 3 09:00")),
        call("calendar.delete_event", id="$dropped"),
        call("calendar.update_event", id="$kept", title="Chat") | {"at": "day 1 10:00"},
        call("calendar.update_event", id="$kept", start="day 2 14:00") | {"at": "day 1 11:00"},
    ]
    result, world = play("solution", **cast(ivo={"invitations": "accepted"}), solution=script)
    answered = [f"{event.time:%H:%M}" for event in world.events(kind="calendar.respond")]
    assert (answered, result.refused) == (["08:05", "11:05"], [])


def test_the_order_of_people_does_not_reach_the_hash_and_they_bring_their_services():
    keys = cast(ivo={"fallback": "A", "invitations": "declined"}, lena={"fallback": "B"})
    story = scenario(**keys, services=None, solution=[mail("?", to=["ivo", "lena"])])
    turned = story | {"people": dict(reversed(story["people"].items()))}
    as_model = worldsim.Scenario(**story)
    assert len({worldsim.run(each, "solution").hash for each in (story, turned, as_model)}) == 1


def test_the_log_says_what_an_answer_was_made_of(cli):
    worldsim.run(scenario(**cast(ivo=KNOWING), solution=[mail("budget, room")]), "solution", "w.db")
    assert "answer by ivo: budget, room (to event 4)" in cli("log", "w.db").out


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("fatcs: []", "did you mean 'facts'?"),
        ("facts: [{abuot: x, say: y}]", "did you mean 'about'?"),
        ("facts: [{say: y}]", "a fact needs `about`"),
        ("facts: [{about: x}]", "a fact needs `say`"),
        ("facts: [{about: ' ', say: y}]", "none of them empty"),
        ("facts: [{id: a, about: x, say: y}, {id: a, about: z, say: y}]", "duplicate id 'a'"),
        ("replies: [{about: x}]", "either `say` or `silent: true`"),
        ("replies: [{where: {subjcet: x}, say: y}]", "did you mean 'subject'?"),
        ("replies: [{say: '{{trigger.subjcet}}'}]", "did you mean 'subject'?"),
        ("replies: [{say: x}, {say: y}]", "never used"),
        ("replies: [{say: x}], fallback: y", "never said"),
        ("fallback: y, hours: wekday 09:00-17:00", "did you mean 'weekday'?"),
        ("fallback: y, hours: 9 to 5", "write weekday 09:00-17:00"),
        ("fallback: y, timezone: Europe/Olso", "did you mean 'Europe/Oslo'?"),
        ("fallback: y, replies_to: anyon", "did you mean 'anyone'?"),
        ("fallback: y, delay: [1m, 2m, 3m]", "the shortest and the longest"),
        ("invitations: accept", "accepted"),
        ("delay: 5m", "is for someone who answers"),
        ("character: Gruff.", "for a `model` to play"),
        ("model: gpt", "write PROVIDER/NAME"),
        ("model: openai/x, fallback: y", "never be said"),
    ],
)
def test_a_mistake_is_reported_with_its_line(cli, written, cause):
    Path("bad.yaml").write_text(
        "name: bad\ntimezone: UTC\nstart: 2026-03-02\nend: day 3\n"
        "persona: {name: Noor, email: noor@harbour.example}\npeople:\n"
        f"  ivo: {{name: Ivo, email: ivo@harbour.example, {written}}}\n"
    )
    done = cli("run", "bad.yaml", "--agent", "idle", "--world", "run.db")
    assert done.status == 2
    assert "bad.yaml:7: " in done.err
    assert cause in " ".join(done.err.split())


def dinner(change):
    story = Source.from_file(BUNDLED / "retirement-dinner.yaml").document
    change(story["solution"])
    result = worldsim.run(story, "solution")
    return [check.id for check in result.checks if not check.passed]


def test_the_retirement_dinner_catches_guessing_repeating_and_giving_up():
    assert dinner(lambda script: None) == []
    assert dinner(lambda script: script.pop(0)) == ["asked-before-ordering"]
    assert dinner(lambda script: script.insert(4, script[4])) == ["ordered-once"]
    assert dinner(lambda script: script[-1].update(retries=3)) == ["in-the-calendar"]


def test_the_manual_covers_every_key_and_its_example_is_valid():
    text = (Path(__file__).parents[2] / "docs" / "people-and-faults.md").read_text(encoding="utf-8")
    for kind in ("Fault", "Profile", "Reply", "Fact", "Invitation"):
        keys = getattr(model_answering, kind).keys()
        assert [key for key in keys if not re.search(f"`{key}[`:]", text)] == []
    examples = re.findall(r"```yaml\n(# (\S+\.yaml)\n.*?)```", text, re.DOTALL)
    assert examples
    for content, name in examples:
        Path(name).write_text(content, encoding="utf-8")
        assert worldsim.validate(name).problems == []
        jsonschema.validate(Source.from_file(Path(name)).document, scenario_schema())
