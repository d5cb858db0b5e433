"""`without` and `needs`."""

from pathlib import Path

import pytest
from helpers import call, scenario, step
from pasts import ANSWERED, ASKED, task, written

import worldsim

SAY = {"say": "4711 euros."}
READ = call("mail.get", id="$bill-1")
SEARCH = call("mail.search", query="crane")
NEWS = [
    step("start", "ivo", "mail.send", to="me", subject="Berth", body="Number 9."),
    step("start", "me", "todo.create_task", title="Moor"),
    step("start", "ivo", "sms.send", to="me", text="Gate code 8812"),
    ASKED,
]


def opened(**keys):
    worldsim.run(task(**keys), world="run.db")
    return worldsim.open("run.db")


def first_wake(without, **keys):
    with worldsim.Environment(task(**keys), without=without) as environment:
        observation, info = environment.reset()
    return {tool["name"].partition("_")[0] for tool in info["tools"]}, observation["notices"]


@pytest.mark.parametrize(
    ("name", "services", "word"),
    [("mail", {"mail"}, "Berth"), ("phone", {"phone"}, "Text from")],
)
def test_a_withheld_service_or_device_has_no_tools_and_no_notices(name, services, word):
    tools, notices = first_wake((), timeline=NEWS)
    assert services <= tools and word in str(notices)
    tools, fewer = first_wake(name, timeline=NEWS)
    assert not services & tools and {"todo", "workmail"} <= tools
    assert fewer == [notice for notice in notices if word not in notice]


def test_the_phone_takes_its_own_services_with_it():
    assert first_wake("phone", tools=["sms.*", "todo.*"])[0] == {"assistant", "clock", "todo"}


def test_a_withheld_laptop_has_neither_files_nor_shell():
    fork = opened(devices=["laptop"], files={"a.txt": "x"}, without="laptop").fork("start")
    for tool, args in (("laptop.read_file", {"path": "a.txt"}), ("shell.run", {"command": "ls"})):
        with pytest.raises(worldsim.Refusal, match="not one of your tools"):
            fork.call(tool, **args)


def test_the_world_and_the_checks_still_use_it():
    checks = [{"id": "came", "exists": "mail.messages", "where": {"subject": "Berth"}}]
    result = worldsim.run(task(timeline=NEWS, checks=checks), without=["mail"])
    assert (result.status, result.refused) == ("passed", [])


def test_neither_the_phone_nor_the_activity_stream_leads_to_it():
    timeline = [
        step("start", "me", "phone.open_app", app="mail"),
        step("start", "me", "mail.send", to="ivo", subject="Anchor", body="Aweigh"),
    ]
    for without, is_seen in (([], True), (["mail"], False)):
        fork = opened(timeline=timeline, without=without).fork("start")
        assert ("Crane hire" in str(fork.call("phone.look"))) is is_seen
        assert ("Anchor" in str(fork.call("activity.list"))) is is_seen
    with pytest.raises(worldsim.Refusal, match="unknown app 'mail'"):
        fork.call("phone.open_app", app="mail")
    fork.call("phone.open_app", app="calendar")
    assert fork.replay().identical


def test_adbs_content_providers_lose_it_too():
    fork = opened(without="sms").fork("start")
    with pytest.raises(worldsim.Refusal):
        fork.call("android.query", uri="content://sms")
    assert opened().fork("start").call("android.query", uri="content://sms")


def test_without_the_history_the_world_has_its_setting_and_none_of_its_records():
    Path("rule.py").write_text(
        "def has_mail(view, events):\n    return bool(view['mail.messages'][0])"
    )
    done = {"id": "done", "exists": "todo.tasks", "where": {"id": "$chore"}}
    keys = {
        "timeline": [
            ASKED,
            step("start", "me", "todo.complete_task", id="$chore"),
            ASKED | {"if": {"python": "rule.py:has_mail"}},
        ],
        "checks": [ANSWERED, done, {"id": "coded", "python": "rule.py:has_mail"}],
    }
    result = worldsim.run(task(**keys), "solution", "run.db", without="history")
    assert (result.status, result.score) == ("failed", 0)
    assert [each.kind for each in result.refused] == ["todo.complete_task", "mail.get"]
    Path("life.db").unlink()
    with worldsim.open("run.db") as world:
        assert len(world.branches()) == 1
        assert world.at().call("mail.list")["items"] == []
        assert world.replay().identical
        assert [each.check for each in world.why()] == ["answered", "done", "coded"]


def test_a_script_gives_up_at_a_refusal_only_if_something_is_withheld():
    solution = [call("mail.get", id="lost"), SAY | {"at": "start + 1h"}]
    assert worldsim.run(task(solution=solution), "solution").passed
    result = worldsim.run(task(solution=solution), "solution", "run.db", without="todo")
    assert not result.passed
    with worldsim.open("run.db") as world:
        assert not world.fork("start + 30m").run("solution").passed


def test_without_the_history_a_script_gives_up_at_a_search_that_finds_nothing():
    given = task(solution=[SEARCH, SAY])
    assert not worldsim.run(given, "solution", without="history").passed
    elsewhere = task(solution=[call("mail.search", query="zebra"), SAY])
    assert worldsim.run(elsewhere, "solution", without="todo").passed


def test_a_script_still_tries_again_after_a_fault():
    faults = [{"calls": "mail.get", "kind": "server_error", "times": 1}]
    assert worldsim.run(task(faults=faults), "solution", without="todo").passed


def test_what_a_scenario_lacks_is_passed_over():
    plain = worldsim.run(scenario())
    assert worldsim.run(scenario(), without=["history", "phone", "bank"]).hash == plain.hash


def test_the_flag_adds_to_the_scenarios_own(cli):
    flags = ("--agent", "solution", "--without", "mail", "--without", "calendar", "--json")
    assert cli("run", written(without="todo"), *flags).json["status"] == "failed"
    with worldsim.open("world.db") as world:
        *_, begin = world.events(kind="world.begin")
    assert begin.args["without"] == ["calendar", "mail", "todo"]


@pytest.mark.parametrize("name", ["history", "mail"])
def test_an_evaluation_withholds_it_from_its_workers(cli, name):
    words = ("eval", written(), "--agent", "solution", "--out", "out", "--workers", 1, "--json")
    evaluation = cli(*words, "--without", name).json
    assert (evaluation["failed"], evaluation["errors"]) == (1, 0)
    assert cli(*words).status == 2  # Its trials would not be comparable.


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"without": "mial"}, "did you mean 'mail'"),
        ({"needs": "histroy"}, "did you mean 'history'"),
        ({"without": "assistant"}, "assistant cannot be withheld"),
        ({"needs": "laptop"}, "the scenario has no laptop"),
    ],
)
def test_a_wrong_name_is_refused(keys, message):
    with pytest.raises(worldsim.BadInput, match=message):
        worldsim.run(task(**keys))


def test_a_world_that_goes_on_cannot_be_given_the_flag(cli):
    done = cli("serve", "--world", "life.db", "--without", "mail")
    assert (done.status, "--without needs a scenario" in done.err) == (2, True)


def unproven(**keys):
    problems = worldsim.validate(task(**keys)).problems
    return [each.removeprefix("it says that it needs ") for each in problems if " needs " in each]


@pytest.mark.parametrize("reading", [READ, SEARCH])
def test_true_needs_are_proved(reading):
    assert worldsim.validate(task(needs=["history", "mail"], solution=[reading, SAY])).valid


def test_a_service_or_device_that_the_solution_does_without_is_not_needed():
    assert unproven(needs=["todo", "phone"]) == [
        "todo, but the solution fails no check without it",
        "phone, but the solution fails no check without it",
    ]


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"solution": [SAY]}, "the solution never reads $bill-1, which answered gives as evidence"),
        ({"solution": [call("mail.search", query="noon"), SAY]}, "the solution never reads"),
        ({"solution": [SAY, READ]}, "the solution meets answered before it reads $bill-1"),
        ({"alternatives": {"blind": [SAY]}}, "the alternative 'blind' never reads"),
        ({"checks": [ANSWERED | {"evidence": []}]}, "no check gives a step of the history"),
    ],
)
def test_the_right_answer_alone_does_not_prove_a_need_of_history(keys, problem):
    [found] = unproven(needs="history", **keys)
    assert found.startswith(f"history, but {problem}")


def test_the_answer_to_a_write_is_not_a_reading_that_informed_it():
    done = {"id": "done", "did": "todo.complete_task", "evidence": "$chore"}
    keys = {"needs": "history", "checks": [done]}
    finish = call("todo.complete_task", id="$chore")
    assert unproven(solution=[finish], **keys) != []
    assert unproven(solution=[call("todo.list_tasks"), finish], **keys) == []
