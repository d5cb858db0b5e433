"""Views, positions and exports."""

from datetime import UTC, datetime
from pathlib import Path

import pytest
from helpers import named, step
from sqlite_utils import Database

import worldsim
from worldsim import BadInput, Refusal


def test_one_moment_has_many_spellings(flawed):
    seq = flawed.at("day 2 11:30").seq
    moment = datetime(2026, 3, 3, 10, 30, tzinfo=UTC)
    spellings = [seq, f"event {seq}", "Day 2 11:00 + 30m", "2026-03-03 11:30", moment]
    assert {flawed.at(position).seq for position in spellings} == {seq}
    assert flawed.at("$review").events[-1].kind == "calendar.create_event"


def test_a_fork_at_a_time_starts_after_the_world_and_before_the_agent(flawed):
    assert flawed.fork("day 1 09:00").at().events[-1].kind == "assistant.tell"
    assert flawed.at("day 1 09:00").events[-1].actor == "agent"


def test_a_view_logs_nothing_and_cannot_write(flawed):
    view, before = flawed.at("day 2 12:00"), flawed.hash
    assert len(view.call("mail.list")["items"]) == 3
    with pytest.raises(Refusal, match="a view cannot"):
        view.call("todo.create_task", title="No")
    with pytest.raises(AttributeError, match="read-only"):
        view["todo.tasks"][0].title = "No"
    assert flawed.hash == before


def test_a_view_contains_the_names_of_its_collections(flawed):
    view = flawed.at()
    assert "mail.messages" in view
    assert list(view) == list(view.collections)


def test_a_view_stays_as_it_was_while_its_branch_goes_on(live):
    fork = live()
    view = fork.at()
    fork.call("todo.create_task", title="Later")
    assert (len(view["todo.tasks"]), len(fork.at()["todo.tasks"])) == (0, 1)


def test_the_newest_records_leave_out_deleted_ones(live):
    fork = live()
    ids = [fork.call("todo.create_task", title=title)["id"] for title in "ABCD"]
    fork.call("todo.delete_task", id=ids[2])
    fork.call("todo.complete_task", id=ids[0])
    assert [task.title for task in fork.at().newest("todo.tasks", 2)] == ["B", "D"]


def test_history_ends_with_a_deletion(play):
    timeline = [
        named("chore", step("start", "me", "todo.create_task", title="Sweep")),
        step("day 2 09:00", "me", "todo.delete_task", id="$chore"),
    ]
    _, world = play(timeline=timeline)
    created, deleted = world.history("todo.tasks", "$chore")
    assert (created.record.title, deleted.record) == ("Sweep", None)
    assert world.diff("start - 1s", "end") == []


def test_an_exported_fork_of_a_fork_is_a_whole_world_with_the_same_hash(flawed):
    patch = [step("day 3 09:00", "jonas", "mail.send", to="me", subject="Patched", body="")]
    patched = flawed.fork("day 2 08:00", patch=patch)
    patched.run()
    fork = patched.fork("day 2 11:30")
    result = fork.run("solution")
    fork.export("alone.db")
    with worldsim.open("alone.db") as alone:
        [branch] = alone.branches()
        assert (branch["hash"], branch["status"]) == (result.hash, "passed")
        assert alone.verify(deep=True).intact
        assert alone.replay().identical
        assert len(alone.at().call("mail.search", query="patched")["items"]) == 1
        assert alone.fork("day 2 12:00").run("solution").hash == result.hash


def test_an_export_up_to_a_position_can_be_run_on(flawed):
    flawed.export("morning.db", "day 2 11:30")
    with worldsim.open("morning.db") as morning:
        assert morning.at().seq == flawed.at("day 2 11:30").seq
        assert morning.fork().run("solution").passed


def test_an_exported_state_is_an_ordinary_database(flawed):
    view = flawed.at("day 2 11:29")
    flawed.export("state.db", "day 2 11:29", state=True)
    database = Database("state.db")
    assert {table.name: table.count for table in database.tables} == {
        "events": view.seq,
        **{name.replace(".", "_"): len(view[name]) for name in view.collections},
    }
    [review] = database["calendar_events"].rows
    assert review["start"] == "2026-03-04T14:00:00+01:00"
    assert database["todo_tasks"].columns_dict["done"] is int
    database.close()


@pytest.mark.parametrize("state", [False, True])
def test_an_export_never_replaces_a_file(flawed, state):
    Path("taken.db").write_text("mine")
    with pytest.raises(BadInput, match="already exists"):
        flawed.export("taken.db", state=state)
    assert Path("taken.db").read_text() == "mine"
