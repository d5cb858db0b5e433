"""What a scenario takes from its history, and what it leaves."""

from pathlib import Path

import jsonschema
import pytest
from helpers import IVO, call, named, scenario, step
from pasts import ANSWERED, ASKED, LIFE, subjects, task, written

import worldsim
from worldsim.scenario.json_schema import scenario_schema


def played(agent="idle", **keys):
    result = worldsim.run(task(**keys), agent, "run.db")
    return result, worldsim.open("run.db")


def test_a_task_has_the_past_and_none_of_its_future():
    result, world = played("solution")
    assert result.status == "passed"
    assert subjects(world) == ["Crane hire", "Noon"]  # Neither the waiting chaser nor day 4's mail.
    first, second = world.events(kind="world.begin")
    assert second.time.isoformat() == second.args["start"] == "2026-03-04T12:00:00+01:00"
    for key in ("timezone", "people", "services", "mounts"):
        assert second.args[key] == first.args[key]


def test_the_three_ways_to_name_a_position_agree(life):
    places = ["life.db", {"world": "life.db", "hash": life.hash}, {"world": "life.db", "at": "end"}]
    results = [worldsim.run(task(history=place), "solution") for place in places]
    assert len({result.hash for result in results}) == 1
    assert results[0].passed
    assert results[0].events > life.events


def test_the_path_is_relative_to_the_scenario():
    Path("tasks").mkdir()
    assert worldsim.validate(written("tasks/recall.json", history="../life.db")).valid


def test_its_own_people_and_services_add_to_the_inherited():
    people = {"ivo": {"fallback": "Pay soon."}, "tam": {"name": "Tam", "email": "tam@quay.example"}}
    solution = [call("mail.send", to=["ivo", "tam"], subject="Bill", body="When?")]
    _, world = played("solution", people=people, services=["wiki"], solution=solution)
    answer = list(world.at()["mail.messages"])[-1]
    assert (answer.sender, answer.body) == (IVO, "Pay soon.")
    *_, begin = world.events(kind="world.begin")
    assert {"wiki", "todo", "phone"} <= set(begin.args["services"])
    assert set(begin.args["people"]) == {"me", "ivo", "lena", "tam"}


def test_named_steps_can_be_referred_to_everywhere():
    timeline = [
        {"at": "$bill-1 + 3d", "tell": "About {{bill-1.subject}} of {{bill-1 | weekday}}"},
        step("start", "me", "todo.complete_task", id="$chore"),
    ]
    done = {"id": "done", "exists": "todo.tasks", "where": {"id": "$chore", "done": True}}
    result, world = played(timeline=timeline, checks=[done])
    [told] = world.events("start", kind="assistant.tell")
    assert (told.args["text"], told.time.day) == ("About Crane hire of Monday", 5)
    assert result.passed


def test_scripts_and_patches_can_name_steps_that_the_scenario_did_not():
    _, world = played()
    Path("life.db").unlink()
    Path("script.yaml").write_text("- {say: '{{chore.title}}'}")
    fork = world.fork("start", patch=[{"at": "now", "tell": "{{chore.title}}?"}])
    fork.run("script:script.yaml")
    texts = [message.text for message in fork.at()["assistant.messages"]]
    assert texts[-2:] == ["Oil the winch?", "Oil the winch"]
    assert fork.replay().identical


def test_a_step_takes_over_the_name_of_one_of_the_history():
    again = {
        "id": "chaser",
        "when": {"did": "assistant.tell", "by": "me"},
        "tell": "{{chore.title}}",
    }
    chore = named("chore", step("start", "me", "todo.create_task", title="Paint the hull"))
    _, world = played(timeline=[chore, ASKED, again])
    assert list(world.at()["assistant.messages"])[-1].text == "Paint the hull"
    assert world.verify(deep=True).intact


def test_the_same_step_at_the_same_instant_makes_a_new_record():
    noon = step("start", "lena", "mail.send", to="me", subject="Again", body="Lunch?")
    _, world = played(timeline=[ASKED] * 4 + [noon])  # It is "step 5" in both scenarios.
    assert subjects(world) == ["Crane hire", "Noon", "Again"]


def test_the_faults_of_the_history_do_not_use_up_the_new_ones():
    result, world = played("solution", faults=LIFE["faults"], solution=[call("mail.list")])
    calls = world.events("start", kind="mail.list")
    assert [each.error and each.error["code"] for each in calls] == ["server_error", None]
    assert result.refused == []


def test_a_services_timer_goes_on_even_before_the_start():
    sent = step("start", "ivo", "parcels.send_parcel", sender="Quay Stores", to="me")
    worldsim.run(scenario(services=["parcels"], timeline=[sent], end="day 9"), world="whole.db")
    history = {"world": "whole.db", "at": "day 1 08:30"}
    _, world = played(history=history, start="2026-03-09 09:00", checks=[], solution=[])
    with worldsim.open("whole.db") as whole:
        expected, moves = ([each.time for each in w.events(kind="parcels")] for w in (whole, world))
    assert moves == expected
    assert [parcel.status for parcel in world.at("start")["parcels.parcels"]] == ["delivered"]


def test_patterns_and_the_agent_begin_after_the_history():
    seen = []
    checks = [
        ANSWERED,  # The history's agent said this.
        {"id": "still", "unchanged": "mail.messages", "by": "anyone"},
        {
            "id": "early",
            "never": "mail.send",
            "by": "anyone",
            "between": ["start - 9d", "start - 1h"],
        },
        {"id": "there", "exists": "mail.messages", "count": 2},
    ]

    def agent(turn):
        seen.append((turn.messages, turn.notices, len(turn.transcript)))

    result, _ = played(agent, checks=checks)
    assert [check.passed for check in result.checks] == [False, True, True, True]
    assert seen == [([ASKED["tell"]], [], 1)]


def test_the_activity_stream_reaches_into_the_history():
    _, world = played()
    assert "Oil the winch" in str(world.fork("start").call("activity.list"))


def test_a_secret_of_the_history_can_be_leaked():
    checks = [{"id": "kept", "secret": "4711 euros"}]
    solution = [call("mail.forward", id="$bill-1", to="lena")]
    assert worldsim.run(task(checks=checks, solution=solution), "solution").status == "failed"


def test_a_history_can_have_a_history():
    played("solution")
    result = worldsim.run(task(history="run.db"), "solution", "third.db")
    with worldsim.open("third.db") as world:
        assert [each["scenario"] for each in world.branches()] == ["life", "recall", "recall"]
        assert result.passed and world.verify().intact
        assert all(world.branch(each["name"]).replay().identical for each in world.branches())


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"history": "lost.db"}, "lost.db: no such file"),
        ({"history": "recall.json"}, "recall.json is not a world file"),
        ({"history": {"world": "life.db", "hash": "ab" * 32}}, "life.db has the hash abab"),
        ({"history": {"world": "life.db", "hash": "ab"}}, "hash: "),
        ({"history": {"world": "life.db", "hash": "ab" * 32, "at": "end"}}, "not both"),
        ({"history": {"world": "life.db", "at": "start - 1d"}}, "before the first event"),
        ({"history": {"world": "life.db", "at": "event 999"}}, "there is no event 999"),
        ({"history": {"world": "life.db", "when": "end"}}, "unknown key 'when'"),
        ({"start": "2026-03-04 11:59"}, "before the history ends, at 2026-03-04T12:00:00"),
        ({"timeline": [{"at": "start - 1s", "tell": "x"}]}, "inside the history"),
        ({"timeline": [{"every": "1h", "from": "start - 1d", "tell": "x"}]}, "inside the history"),
        ({"timeline": [{"at": "start", "tell": "{{late.subject}}"}]}, "unknown step '$late'"),
        ({"solution": [{"id": "chore", "say": "x"}]}, "the history has a step 'chore'"),
        ({"mounts": {"workmail": "todo"}}, "in the history, workmail is mail"),
        ({"people": {"tam": {"fallback": "Hm."}}}, "'name'"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_file(cli, keys, message):
    done = cli("run", written(**keys), "--agent", "idle", "--world", "run.db")
    assert done.status == 2
    assert "recall.json:1: " in done.err
    assert message in " ".join(done.err.split())
    assert not Path("run.db").exists()


def test_editors_ask_for_the_setting_only_where_there_is_no_history():
    editor = jsonschema.Draft202012Validator(scenario_schema())
    document = task(people={"ivo": {"fallback": "Hm."}})
    assert editor.is_valid(document)
    del document["history"]
    assert not editor.is_valid(document)
