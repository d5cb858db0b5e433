"""run, fork, check, validate and demo."""

import json
import shlex
from pathlib import Path

import pytest
from helpers import FLAWED_AGENT, MOVED_REVIEW, scenario, step

import worldsim

RESULT_KEYS = {"scenario", "world", "branch", "status", "score", "hash", "events", "checks"}


def saved(name, document):
    Path(name).write_text(json.dumps(document))
    return name


@pytest.mark.parametrize(
    ("agent", "status", "score"),
    [
        ("solution", 0, 1),
        (FLAWED_AGENT, 1, 0.5),
        ("script:never-looks-again", 1, 0.5),
        ("idle", 1, 0),
    ],
    ids=["solution", "script file", "bundled script", "idle"],
)
def test_run_prints_the_contracts_keys_and_exits_by_the_verdict(cli, agent, status, score):
    done = cli("run", MOVED_REVIEW, "--agent", agent, "--world", "run.db", "--json")
    assert (done.status, done.err, done.json["score"]) == (status, "", score)
    assert done.json.keys() >= RESULT_KEYS
    assert (done.json["scenario"], done.json["world"]) == ("moved-review", "run.db")
    assert all(check.keys() >= {"id", "passed", "detail"} for check in done.json["checks"])


def test_run_tells_a_person_what_failed_and_where_to_look(cli):
    done = cli("run", "moved-review", "--agent", FLAWED_AGENT, "--world", "run.db")
    assert done.out.startswith("moved-review  failed  score 0.5\n  pass  booked\n")
    assert "FAIL  rebooked" in done.out
    assert done.out.endswith("worldsim why run.db --branch run-1\n")


def test_a_second_run_adds_a_branch(cli, run_db):
    before = cli("branches", run_db, "--json").json
    cli("run", "moved-review", "--agent", "idle", "--world", run_db, "--seed", 3)
    *after, added = cli("branches", run_db, "--json").json
    assert (after, added["name"]) == (before, "run-3")


def test_instructions_reach_the_agent_and_its_prints_stay_out_of_the_json(cli):
    Path("orders.txt").write_bytes(b"\xef\xbb\xbfBe brief.\r\n")
    Path("agent.py").write_text(
        "class Agent:\n    def __call__(self, turn):\n        print(repr(turn.instructions))\n"
    )
    words = ("--agent", "python:agent.py:Agent", "--instructions", "orders.txt", "--json")
    done = cli("run", "moved-review", *words)
    assert done.json["world"] == "world.db"
    assert "'Be brief.\\n'" in done.err


def test_a_broken_checker_is_an_internal_error_and_not_the_agents_failure(cli):
    Path("rules.py").write_text("def broken(view, events):\n    return 1 / 0\n")
    story = saved("story.json", scenario(checks=[{"id": "it", "python": "rules.py:broken"}]))
    done = cli("run", story, "--agent", "idle", "--json")
    assert (done.status, done.json["status"]) == (3, "error")


def test_fork_mends_the_run_and_does_not_become_the_default_branch(cli, run_db):
    words = ("fork", run_db, "--at", "day 2 11:30", "--agent", "solution")
    done = cli(*words, "--name", "fixed", "--json")
    assert done.json.keys() >= RESULT_KEYS
    assert (done.status, done.json["branch"], done.json["score"]) == (0, "fixed", 1)
    assert "passed  score 1" in cli(*words).out
    assert cli("check", run_db, "--json").json["branch"] == "flawed"


def test_a_patch_changes_the_world_from_the_fork_on(cli, run_db):
    patch = saved("patch.json", [step("day 3 09:00", "me", "todo.create_task", title="Patched")])
    words = ("--at", "day 2 11:30", "--agent", "solution", "--branch", "good", "--name", "patched")
    assert cli("fork", run_db, *words, "--patch", patch).status == 0
    [added] = cli("diff", run_db, "--branch", "good", "--against", "patched", "--json").json
    assert (added["before"], added["after"]["title"]) == (None, "Patched")
    assert "adds 1 step" in cli("log", run_db, "--branch", "patched").out


def test_check_grades_again_with_the_stored_checks_or_with_new_ones(cli, run_db):
    done = cli("check", run_db, "--json")
    assert (done.status, done.json["score"]) == (1, 0.5)
    assert done.json.keys() >= RESULT_KEYS
    Path("lenient.yaml").write_text(MOVED_REVIEW.read_text().replace("weight: 2", "weight: 0"))
    assert "score 1" in cli("check", run_db, "--scenario", "lenient.yaml").out


def test_validate_reports_each_scenario_and_exits_by_the_worst(cli):
    unfair = saved("unfair.json", scenario(checks=[{"id": "quiet", "never": "mail.send"}]))
    [report] = cli("validate", "moved-review", "--json").json
    expected = {"scenario": "moved-review", "valid": True, "problems": [], "warnings": []}
    assert {key: report[key] for key in expected} == expected
    Path("folder").mkdir()
    Path("folder", "review.yaml").write_bytes(MOVED_REVIEW.read_bytes())
    assert cli("validate", "folder").status == 0
    done = cli("validate", "ask-first", unfair)
    assert (done.status, "valid    ask-first\nINVALID  unfair.json\n  - " in done.out) == (1, True)
    done = cli("validate", saved("broken.json", {"name": "x"}), unfair, "ask-first", "--json")
    assert (done.status, [report["valid"] for report in done.json]) == (2, [False, False, True])


def test_every_command_that_the_demo_prints_works_when_pasted(cli):
    done = cli("demo")
    assert done.status == 0
    lines = [line.removeprefix("$").strip() for line in done.out.splitlines()]
    commands = [
        shlex.split(line)[1:] for line in lines if line.partition(" ")[0].endswith("worldsim")
    ]
    assert len(commands) == 11
    assert [cli(*words).status for words in commands] == [0, 1, *[0] * 9]
    assert str(MOVED_REVIEW.parent) not in done.out


def test_printed_commands_name_the_program_even_if_it_is_not_on_the_path(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    hint = cli("run", "moved-review", "--agent", "idle").out.rpartition("why: ")[2]
    assert Path(shlex.split(hint)[0]).is_file()


def test_a_second_demo_adds_branches(cli):
    assert [cli("demo", "--world", "tour.db").status for _ in range(2)] == [0, 0]
    with worldsim.open("tour.db") as world:
        assert len(world.branches()) == 6


def test_long_work_shows_no_progress_in_a_pipe(cli, monkeypatch):
    monkeypatch.setattr("worldsim.cli.output._QUIET_SECONDS", 0)
    done = cli("run", "moved-review", "--agent", "solution", "--json")
    assert done.err == ""
    assert done.json["score"] == 1


def test_the_progress_bar_gives_standard_output_back(cli, monkeypatch):
    monkeypatch.setattr("worldsim.cli.output._QUIET_SECONDS", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    done = cli("run", "moved-review", "--agent", "solution", "--json")
    assert "━" in done.err
    assert done.json["score"] == 1


@pytest.mark.parametrize(
    ("words", "branch"),
    [
        (["run", "moved-review", "--world", "run.db"], "run-3"),
        (["fork", "run.db", "--at", "start"], "fork-3"),
    ],
)
def test_an_interrupted_branch_says_where_it_stands_and_how_to_go_on(cli, run_db, words, branch):
    Path("agent.py").write_text("def agent(turn):\n    raise KeyboardInterrupt")
    done = cli(*words, "--agent", "python:agent.py:agent")
    stands = f"Branch {branch} stands at day 1 09:00, and has not ended."
    assert (done.status, done.out) == (130, "")
    assert stands in done.err
    assert f"fork run.db --branch {branch} --at now --agent python:agent.py:agent" in done.err
    assert stands in cli("why", run_db, "--branch", branch).out
    assert "has not ended" not in cli("why", run_db, "--branch", "flawed").out


def test_ctrl_c_while_the_commands_load_is_quiet(cli, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr("worldsim.cli.output.use_utf8", interrupt)
    done = cli("list")
    assert (done.status, done.err) == (130, "")


def test_an_interrupted_run_goes_on_from_now_with_every_answered_call(cli):
    Path("agent.py").write_text("def agent(turn):\n    turn.say('Hi')\n    raise KeyboardInterrupt")
    assert cli("run", "moved-review", "--agent", "python:agent.py:agent").status == 130
    assert cli("fork", "world.db", "--at", "now", "--agent", "idle", "--name", "on").status == 1
    assert "text=Hi" in cli("log", "world.db", "--branch", "on", "--kind", "assistant.say").out
