"""`record` turns a run into a scenario."""

from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from helpers import FLAWED_AGENT, IVO, LENA, call, scenario, step

import worldsim

TIMELINE = [
    step("day 1 08:30", "ivo", "mail.send", to="me", subject="Keys", body="Where are they?"),
    {"at": "day 1 09:00", "tell": "Answer Ivo."},
]


def recorded(agent, given=None, **options):
    worldsim.run(given or scenario(timeline=TIMELINE), agent, "run.db")
    with worldsim.open("run.db") as world:
        recording = world.record(**options)
    return recording, yaml.safe_load(Path(recording.path).read_text(encoding="utf-8"))


def answers(turn):
    [mail] = turn.call("mail.list")["items"]
    with suppress(worldsim.Refusal):
        turn.call("todo.complete_task", id="none")
    turn.call("mail.send", to=IVO, reply_to=mail["id"], body="Locker 12. It cost $5 {{net}}.")
    task = turn.call("todo.create_task", title="Fetch the spare", due="2026-03-03T10:00")
    turn.call("todo.complete_task", id=task["id"])
    turn.call("assistant.say", text="Done.")


def test_a_run_becomes_a_solution_in_the_scenario_s_own_words():
    recording, written = recorded(answers)
    body = "Locker 12. It cost $$5 {{{{net}}."
    assert written["timeline"][0] == {"id": "mail-send"} | TIMELINE[0]
    assert written["solution"] == [
        {"at": "day 1 09:00", "do": "mail.list"},
        call("mail.send", to=["ivo"], body=body, reply_to="$mail-send"),
        {"id": "todo-create-task"}
        | call("todo.create_task", title="Fetch the spare", due="day 2 10:00"),
        call("todo.complete_task", id="$todo-create-task"),
        {"say": "Done.", "optional": True},
    ]
    assert (recording.path, recording.refused) == ("harbour-recorded.yaml", 1)
    assert worldsim.validate(recording.path, strict=True).problems == []


def test_the_proposed_checks_pass_the_same_agent_and_fail_one_that_does_more():
    def overdoes_it(turn):
        answers(turn)
        turn.call("contacts.create_contact", name="Ivo")

    recording, _ = recorded(answers)
    assert worldsim.run(recording.path, answers).passed
    checks = worldsim.run(recording.path, overdoes_it).checks
    assert [check.id for check in checks if not check.passed] == ["nothing-else"]


def test_the_scenario_s_checks_stay_unless_the_run_fails_them():
    recording, _ = recorded(FLAWED_AGENT, "moved-review")
    assert (recording.dropped, recording.kept[:2]) == (["rebooked"], ["booked", "ticked-off"])
    assert worldsim.validate(recording.path).valid


def test_a_run_that_changed_nothing_says_that_idling_passes():
    recording, written = recorded("idle")
    assert (written["idle"], written["solution"]) == ("passes", [])
    assert worldsim.validate(recording.path, strict=True).valid


def test_the_agent_s_files_are_written_beside_the_scenario():
    def attaches(turn):
        turn.call("mail.send", to=LENA, attachments=[{"name": "../list.txt", "text": "keys"}])

    recording, _ = recorded(attaches)
    [file] = map(Path, recording.files)
    assert (file.parent.name, file.read_text()) == ("harbour-recorded-files", "keys")
    assert worldsim.validate(recording.path, strict=True).valid


def test_an_id_with_no_name_is_kept_by_keeping_the_exact_times():
    nag = step(None, "ivo", "mail.send", to="me", subject="Well?")
    nag |= {"when": {"did": "todo.create_task"}, "after": "1h", "wake": True}

    def agent(turn):
        if turn.messages:
            with suppress(worldsim.Refusal):
                turn.call("todo.complete_task", id="none")
            turn.call("todo.create_task", title="First")
        else:
            turn.call("mail.archive", id=turn.call("mail.list")["items"][0]["id"])

    recording, written = recorded(agent, scenario(timeline=[TIMELINE[1], nag]))
    assert written["solution"][0]["at"] == "day 1 09:00:01"
    assert worldsim.validate(recording.path, strict=True).valid


def test_a_fork_is_recorded_with_its_patch():
    worldsim.run(scenario(), "idle", "run.db")
    with worldsim.open("run.db") as world:
        result = world.fork("start", agent=answers, patch=TIMELINE).run()
        path = world.branch(result.branch).record().path
    assert worldsim.validate(path, strict=True).valid


def test_a_run_on_a_history_is_recorded_with_that_history():
    worldsim.run(scenario(timeline=TIMELINE[:1], end="day 1 08:45"), "idle", "past.db")
    sequel = {"name": "next", "history": "past.db", "end": "day 2", "timeline": TIMELINE[1:]}
    recording, written = recorded(answers, sequel)
    assert written["history"]["world"] == "run.db"
    assert worldsim.validate(recording.path, strict=True).valid


def test_stored_code_is_only_run_with_trust():
    Path("rule.py").write_text("def holds(view, events):\n    return True\n")
    given = scenario(timeline=TIMELINE, checks=[{"id": "rule", "python": "rule.py:holds"}])
    with pytest.raises(worldsim.BadInput, match="--trust"):
        recorded(answers, given)
    assert not Path("harbour-recorded.yaml").exists()
    assert recorded(answers, given, trust=True)[0].kept == ["rule"]


def test_the_command_never_overwrites_a_file(cli):
    worldsim.run("ask-first", "solution", "run.db")
    assert "Wrote mine.yaml" in cli("record", "run.db", "--out", "mine.yaml").out
    assert cli("validate", "mine.yaml", "--strict").status == 0
    Path("mine.yaml").write_text("edited")
    done = cli("record", "run.db", "--out", "mine.yaml")
    assert (done.status, "already exists" in done.err) == (2, True)
    assert Path("mine.yaml").read_text() == "edited"
    assert cli("record", "run.db", "--json").json["path"] == "ask-first-recorded.yaml"
