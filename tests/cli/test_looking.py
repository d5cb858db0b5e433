"""The commands that read a world file, for programs and for people."""

import json
import subprocess
import sys
from datetime import datetime

import pytest
from helpers import named, scenario, step
from rich.cells import cell_len

import worldsim


def logged(cli, *words):
    done = cli("log", "run.db", *words, "--json")
    assert done.status == 0
    return [json.loads(line) for line in done.out.splitlines()]


def test_log_prints_one_event_a_line_with_offsets(cli, run_db):
    events = logged(cli)
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    for event in events:
        assert event.keys() >= {"seq", "time", "actor", "kind", "args", "result", "cause", "silent"}
        assert datetime.fromisoformat(event["time"]).utcoffset() is not None


def test_log_filters_by_position_kind_and_actor(cli, run_db):
    [moved] = logged(cli, "--from", "day 2 11:30", "--to", "day 2 11:30")
    assert (moved["kind"], moved["silent"]) == ("calendar.update_event", True)
    assert [event["seq"] for event in logged(cli, "--from", "event 3", "--to", "event 4")] == [3, 4]
    by_agent = logged(cli, "--kind", "mail", "--kind", "todo.list_tasks", "--actor", "agent")
    assert [event["kind"] for event in by_agent] == ["mail.send", "todo.list_tasks", "mail.list"]
    assert cli("log", run_db, "--kind", "mail.trash").out == "No events.\n"


def test_log_says_to_a_person_which_record_changed_and_how(cli, run_db):
    heading, line = cli("log", run_db, "--kind", "calendar.update_event").out.splitlines()
    assert heading == "Day 2, Tuesday 2026-03-03"
    assert '11:30:00  jonas     calendar.update_event silent  "Budget review" id=' in line
    assert line.endswith('start="day 3 10:00" end="day 3 11:00"')


@pytest.mark.parametrize(("at", "clock"), [("day 2 11:29", "14:00"), ("day 2 11:30", "10:00")])
def test_show_gives_the_review_as_it_was(cli, run_db, at, clock):
    words = ("show", run_db, "calendar.events", "--at", at)
    [review] = cli(*words, "--json").json
    assert review["start"] == f"2026-03-04T{clock}:00+01:00"
    assert f"day 3 {clock}" in cli(*words).out
    assert cli(*words, "--id", "$review", "--json").json == [review]


def test_show_without_a_collection_counts_the_records_of_each(cli, run_db):
    words = ("show", run_db, "--at", "day 1 09:00")
    counts = {row["collection"]: row["records"] for row in cli(*words, "--json").json}
    assert (counts["mail.messages"], counts["mail.drafts"]) == (2, 0)
    rows = [line.split() for line in cli(*words).out.splitlines()]
    assert ["mail.messages", "2"] in rows and ["mail.drafts", "0"] not in rows
    refused = cli(*words, "--id", "$review")
    assert (refused.status, "--id needs a collection" in refused.err) == (2, True)


def test_show_gives_one_record_with_its_lines(cli, run_db):
    invitation = cli("show", run_db, "mail.messages", "--json").json[0]
    out = cli("show", run_db, "mail.messages", "--id", invitation["id"]).out
    assert any(line.strip().startswith("When: ") for line in out.splitlines())


@pytest.fixture
def many_tasks():
    rows = [{"title": f"Task {number}."} for number in range(1, 1001)]
    worldsim.run(scenario(records={"todo.tasks": rows}), "idle", "many.db")
    return "many.db"


def test_show_reads_only_the_newest_records_for_a_person(cli, many_tasks, monkeypatch):
    assert len(cli("show", many_tasks, "todo.tasks", "--json").json) == 1000
    monkeypatch.delattr(worldsim.View, "__getitem__")
    out = cli("show", many_tasks, "todo.tasks").out
    assert [f"Task {number}." in out for number in (800, 801, 1000)] == [False, True, True]
    assert "the newest 200" in out


def test_a_reader_that_leaves_early_causes_no_complaint(many_tasks):
    words = [sys.executable, "-m", "worldsim", "log", many_tasks, "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as log:
        log.stdout.readline()
        log.stdout.close()
        assert log.stderr.read() == b""


def test_history_lists_each_version_and_who_wrote_it(cli, run_db):
    words = ("history", run_db, "calendar.events", "$review")
    created, moved = cli(*words, "--json").json
    assert created.keys() >= {"seq", "time", "actor", "kind", "record"}
    assert (moved["actor"], moved["time"]) == ("jonas", "2026-03-03T11:30:00+01:00")
    assert cli(*words[:3], moved["record"]["id"], "--json").json == [created, moved]
    assert "start  day 3 14:00 -> day 3 10:00" in cli(*words).out


def test_diff_compares_two_moments(cli, run_db):
    words = ("diff", run_db, "--from", "day 2 11:00", "--to", "day 2 12:00")
    [moved] = cli(*words, "--json").json
    assert moved.keys() == {"collection", "id", "before", "after"}
    assert (moved["before"]["start"][11:16], moved["after"]["start"][11:16]) == ("14:00", "10:00")
    assert "~ calendar.events  Budget review" in cli(*words).out


def test_diff_of_two_branches_shows_only_real_consequences(cli, run_db):
    words = ("diff", run_db, "--branch", "flawed", "--against", "good")
    changed = {difference["collection"] for difference in cli(*words, "--json").json}
    assert changed == {"assistant.messages", "mail.copies", "mail.messages"}
    assert "+ mail.messages  Room for Wednesday" in cli(*words).out
    assert cli(*words, "--to", "day 2 11:59", "--json").json == []


def test_sql_queries_any_moment(cli, run_db):
    words = ("sql", run_db, "select count(*) as mails from mail_messages", "--at", "day 1 09:00")
    assert cli(*words, "--json").json == [{"mails": 2}]
    assert cli(*words).out.split() == ["mails", "2", "1", "row"]


def test_sql_gives_valid_json_for_any_value(cli, run_db):
    done = cli("sql", run_db, "select 1e999 a, x'00ff' b, null a", "--json")
    assert done.json == [{"a": None, "b": "00ff", "a:1": None}]


def test_sql_lists_rows_that_are_too_wide_for_a_table(cli, run_db, terminal):
    terminal(80)
    out = cli("sql", run_db, "select * from mail_messages limit 2").out
    assert "row 2\n" in out
    assert "jonas@northwind.example" in out


def test_branches_lists_runs_and_forks(cli, run_db):
    cli("fork", run_db, "--at", "event 26", "--agent", "solution", "--name", "fixed")
    good, flawed, fixed = cli("branches", run_db, "--json").json
    assert (good["status"], flawed["score"], fixed["parent"]) == ("passed", 0.5, "flawed")
    assert "flawed, event 26" in cli("branches", run_db).out


def test_replay_and_verify_agree_with_the_run(cli, run_db):
    result = cli("check", run_db, "--json").json
    same = {"events": result["events"], "hash": result["hash"]}
    assert cli("replay", run_db, "--json").json == {"identical": True, "divergence": None, **same}
    assert cli("verify", run_db, "--deep", "--json").json == {
        "intact": True,
        "problems": [],
        **same,
    }
    assert cli("verify", run_db).out.startswith("intact  ")


def test_replay_of_a_day_lists_that_day(cli, run_db):
    events = logged(cli, "--from", "day 2", "--to", "day 3 - 1s")
    assert cli("replay", run_db, "--day", 2, "--json").json["events"] == len(events)
    out = cli("replay", run_db, "--day", 2).out
    assert out.startswith("Day 2, Tuesday")
    assert f"identical  {len(events)} events" in out


def test_export_writes_either_form(cli, run_db):
    done = cli("export", run_db, "good.db", "--branch", "good", "--json")
    [branch] = cli("branches", "good.db", "--json").json
    assert done.json == {"path": "good.db", "branch": "good", "events": branch["events"]}
    done = cli("export", run_db, "state.db", "--state", "--at", "event 3")
    assert done.out == "Wrote state.db: the state of branch flawed after 3 events.\n"


def test_services_and_schema_describe_what_there_is(cli):
    services = cli("services", "--json").json
    assert all(service.keys() >= {"name", "collections", "actions"} for service in services)
    assert {"mail", "calendar", "contacts", "todo"} <= {service["name"] for service in services}
    assert "mail.messages" in cli("services").out
    assert "todo.complete_task  write" in cli("services", "todo").out
    assert "timeline" in cli("schema").json["properties"]
    assert cli("--version").out == f"worldsim {worldsim.__version__}\n"


def test_services_says_which_actions_the_agent_cannot_call(cli):
    assert "bank.charge  write, spends, people only" in cli("services", "bank").out


def test_help_is_the_same_as_the_flag(cli):
    assert cli("help").out == cli("--help").out
    assert "Usage: worldsim why" in cli("help", "why").out
    assert "[[" not in cli("why").err


HOSTILE = "会议 \x1b[2J\x9b31m\x07\u202e\u2028 [bold]:smile: " + "long " * 60 + "x" * 200
LOOKS = [
    ["log"],
    ["show", "todo.tasks"],
    ["show", "mail.messages"],
    ["history", "todo.tasks", "$task"],
    ["diff", "--from", "event 1"],
    ["diff"],
    ["sql", "select title from todo_tasks"],
    ["branches"],
    ["check"],
    ["replay", "--day", "1"],
]


@pytest.fixture
def hostile():
    timeline = [
        named("task", step("start", "me", "todo.create_task", title=HOSTILE)),
        step("start", "me", "todo.create_task", title="Plain"),
        step("day 1 09:00", "ivo", "mail.send", to="me", subject=HOSTILE, body=f"a\n{HOSTILE}"),
        step("day 1 10:00", "me", "todo.update_task", id="$task", title=f"{HOSTILE}!"),
    ]
    checks = [{"id": "plain", "exists": "mail.messages", "where": {"subject": "Plain"}}]
    worldsim.run(scenario(timeline=timeline, checks=checks, heartbeat="1d"), "idle", "run.db")


@pytest.mark.parametrize("form", [[], ["--json"]], ids=["human", "json"])
def test_a_worlds_text_cannot_control_the_terminal(cli, hostile, form):
    outputs = [cli(name, "run.db", *words, *form).out for name, *words in LOOKS]
    assert all(outputs)
    assert set("".join(outputs)).isdisjoint("\x1b\x9b\x07\u202e\u2028")
    assert "会议" in outputs[0] and "[bold]:smile:" in outputs[0]


def test_json_keeps_such_text_exactly(cli, hostile):
    assert cli("show", "run.db", "todo.tasks", "--json").json[0]["title"] == f"{HOSTILE}!"


@pytest.mark.parametrize("width", [80, 120])
def test_no_line_is_wider_than_the_terminal(cli, hostile, terminal, width):
    terminal(width)
    for name, *words in LOOKS:
        lines = cli(name, "run.db", *words).out.splitlines()
        # A command is left whole, so that it can be copied.
        assert max(cell_len(line) for line in lines if "worldsim " not in line) <= width, name
