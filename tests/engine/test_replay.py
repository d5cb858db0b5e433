"""Look, replay and fork, when code has changed or cannot be trusted."""

import shutil
from pathlib import Path

import pytest
from engine.notes import install_notes, notes_scenario
from helpers import scenario, step

import worldsim
from worldsim import BadInput


@pytest.fixture
def notes():
    install_notes()
    worldsim.run(notes_scenario(), "idle", "notes.db")
    with worldsim.open("notes.db") as world:
        yield world


def test_replay_needs_nothing_but_the_file(process):
    Path("sources").mkdir()
    Path("sources/plan.txt").write_text("Q2 plan")
    attachments = [{"file": "sources/plan.txt"}]
    mail = step("start", "ivo", "mail.send", to="me", subject="Plan", body="")
    mail["with"]["attachments"] = attachments

    def agent(turn):
        [message] = turn.call("mail.list", limit=1)["items"]
        turn.call("mail.get_attachment", id=message["id"], name="plan.txt")

    result = worldsim.run(scenario(timeline=[mail], heartbeat="1d"), agent, "sources/run.db")
    assert (result.problem, result.refused) == (None, [])
    shutil.move("sources/run.db", "report.db")
    shutil.rmtree("sources")
    assert process("replay", "report.db", "--json").json == {
        "identical": True,
        "events": result.events,
        "hash": result.hash,
        "divergence": None,
    }


def test_replay_names_the_first_event_and_field_that_a_changed_action_alters(notes):
    install_notes(edit=str.upper)
    [_, second] = notes.events(kind="jottings.add")
    replay = notes.replay()
    found = replay.divergence
    assert (replay.identical, replay.events) == (False, second.seq - 1)
    assert (found.seq, found.kind, found.field) == (
        second.seq,
        "jottings.add",
        "changes[0].record.text",
    )
    assert (found.recorded, found.replayed, found.changed_services) == ("budget", "BUDGET", {})


def test_replay_says_when_the_service_has_a_new_version(notes, cli):
    install_notes(version=2, edit=str.upper)
    assert notes.replay().divergence.changed_services == {"jottings": {"recorded": 1, "current": 2}}
    done = cli("replay", "notes.db")
    assert done.status == 1
    assert "jottings has gone from version 1 to 2" in done.out
    assert "changes[0].record.text" in done.out


def test_a_new_version_that_behaves_alike_replays_identically(notes):
    install_notes(version=2)
    assert notes.replay().identical


def test_an_action_that_now_raises_is_a_divergence(notes):
    install_notes(edit=lambda text: 1 / 0)
    assert "ZeroDivisionError" in notes.replay().divergence.replayed


def test_one_day_is_replayed_from_the_recorded_state_before_it(notes):
    install_notes(edit=str.lower)
    assert [notes.replay(day).identical for day in (1, 2, 3)] == [False, True, True]


def test_a_fork_projects_history_again_after_a_service_changed_its_indexes(notes):
    install_notes(version=2, indexed_by="text")
    with pytest.raises(BadInput, match="changed its indexes"):
        notes.at().call("jottings.find", value="MILK")
    fork = notes.fork("day 1 12:00")
    fork.advance("2d")
    for text, topic in (("MILK", "home"), ("budget", "work")):
        assert [note["topic"] for note in fork.call("jottings.find", value=text)["items"]] == [
            topic
        ]
    assert fork.replay().identical
    assert notes.verify(deep=True).problems == []


def test_looking_needs_no_service_code(notes, process):
    assert len(process("show", "notes.db", "jottings.notes", "--json").json) == 2
    assert len(process("log", "notes.db", "--kind", "jottings", "--json").out.splitlines()) == 2
    assert process("verify", "notes.db", "--deep").status == 0
    assert "unknown service 'jottings'" in process("replay", "notes.db").err


@pytest.fixture
def with_stored_python():
    """A world whose Python leaves a mark whenever it is loaded."""
    Path("rules.py").write_text(
        "open('mark', 'w').close()\ndef is_early(view, events):\n    return view.now.day < 4\n"
    )
    chore = {"every": "1d", "do": "todo.create_task", "with": {"title": "Water the plants"}}
    story = scenario(
        timeline=[{"id": "chore", "if": {"python": "rules.py:is_early"}, **chore}],
        checks=[{"id": "early", "python": "rules.py:is_early", "at": "day 1 12:00"}],
    )
    assert worldsim.run(story, "idle", "run.db").passed
    Path("mark").unlink()
    Path("rules.py").unlink()


@pytest.mark.parametrize(
    "words",
    [
        ["log"],
        ["show", "todo.tasks"],
        ["history", "todo.tasks", "$chore"],
        ["diff"],
        ["sql", "select * from events"],
        ["branches"],
        ["replay"],
        ["replay", "--day", "3"],
        ["verify", "--deep"],
        ["export", "copy.db"],
        ["export", "state.db", "--state"],
    ],
    ids=" ".join,
)
def test_looking_runs_no_stored_python_and_changes_no_byte(with_stored_python, cli, words):
    before = Path("run.db").read_bytes()
    assert cli(words[0], "run.db", *words[1:]).status == 0
    assert not Path("mark").exists()
    assert Path("run.db").read_bytes() == before
    assert list(Path().glob("run.db-*")) == []


def test_check_and_fork_run_stored_python_only_with_trust(with_stored_python, cli):
    fork = ("fork", "run.db", "--at", "start", "--agent", "idle")
    assert cli("check", "run.db", "--json").json["status"] == "partial"
    refused = cli(*fork)
    assert (refused.status, "--trust" in refused.err) == (2, True)
    assert not Path("mark").exists()
    assert cli("check", "run.db", "--trust").status == 0
    assert cli(*fork, "--trust").status == 0
    assert Path("mark").exists()
