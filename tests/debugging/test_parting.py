"""The first call at which two branches part."""

from pathlib import Path

from helpers import FLAWED_AGENT, call, scenario, step

import worldsim
from worldsim.kernel.events import NOTE


def event(world, seq):
    return world.at().events[seq - 1]


def test_two_runs_part_at_their_first_different_call(flawed):
    parting = flawed.parting("good")
    assert (parting.kind, parting.calls_alike) == ("call", 4)
    assert event(flawed, parting.before).kind == "mail.list"
    assert event(flawed.branch("good"), parting.after).kind == "calendar.list_events"


def test_a_fork_parts_from_its_parent_where_it_acts_and_not_where_it_began(flawed):
    fork = flawed.fork("start", agent="solution", instructions="Be careful.")
    fork.run()
    parting = flawed.parting(fork)
    assert event(flawed, parting.before).kind == "mail.list"
    assert parting.after == parting.before + 1  # It has logged its new instructions.
    assert flawed.parting(fork, "day 2 11:59") is None


def test_new_instructions_and_a_models_notes_are_no_parting(flawed):
    fork = flawed.fork("start", agent=FLAWED_AGENT, instructions="Be careful.")
    fork._seat.session.note({"summary": "Thinking."})
    fork.run()
    assert list(fork.events(kind=NOTE))
    assert flawed.parting(fork) is None


def test_two_trials_part_where_one_meets_a_fault(cli):
    faulty = scenario(
        faults=[{"calls": "mail.list", "kind": "server_error", "rate": 0.3}],
        solution=[{"at": f"day 1 {hour}:00"} | call("mail.list") for hour in range(10, 20)],
    )
    worldsim.evaluate([faulty], "solution", trials=2, out="out")
    [file] = Path("out").rglob("*.db")
    with worldsim.open(file) as world:
        first, second = world.branch("trial-1"), world.branch("trial-2")
        parting = first.parting(second)
        errors = {
            bool(event(first, parting.before).error),
            bool(event(second, parting.after).error),
        }
    assert (parting.kind, errors) == ("answer", {True, False})
    shown = cli("diff", file, "--branch", first.name, "--against", second.name).out
    assert "the same call gets a different answer" in shown
    assert "server_error" in shown


def test_the_same_call_later_is_told_apart_even_across_files(play):
    mail = step("day 1 10:30", "ivo", "mail.send", to=["me"], subject="Hello", body="Hi")
    early, late = (
        play("solution", timeline=[mail], solution=[{"at": at} | call("todo.list_tasks")])[1]
        for at in ("day 1 10:00", "day 1 11:00")
    )
    for parting in (early.parting(late), late.parting(early)):
        assert (parting.kind, parting.time.hour) == ("time", 10)


def test_a_patched_world_differs_before_any_call(flawed, cli):
    patch = [step("day 2 11:45", "jonas", "mail.send", to=["me"], subject="Moved", body="To 10")]
    fork = flawed.fork("day 2", agent=FLAWED_AGENT, patch=patch, name="told")
    fork.run()
    parting = flawed.parting(fork)
    assert (parting.kind, parting.before) == ("world", None)
    assert event(fork, parting.after).args["subject"] == "Moved"
    assert "flawed has no such step then" in cli("diff", "run.db", "--against", "told").out


def test_an_agent_that_does_nothing_has_no_call_to_match(flawed):
    idle = flawed.fork("start")
    assert flawed.parting(idle).kind == "unfinished"
    idle.run()
    parting = flawed.parting(idle)
    assert (parting.kind, parting.after, parting.calls_alike) == ("call", None, 0)


def test_diff_starts_with_the_parting_and_keeps_its_json(flawed, cli):
    words = ("diff", "run.db", "--against", "good")
    assert cli(*words).out.startswith("They part at day 2 12:00, after 4 calls alike")
    assert {key for row in cli(*words, "--json").json for key in row} == {
        *("collection", "id", "before", "after")
    }
    assert cli(*words, "--parting", "--json").json == flawed.parting("good").to_json()
    assert cli("diff", "run.db", "--against", "flawed", "--parting", "--json").json is None
    assert cli("diff", "run.db", "--parting").status == 2


def test_an_argument_that_the_line_cuts_off_is_shown(flawed, cli):
    for name in ("ten", "eleven"):
        fork = flawed.fork("day 2 12:00", name=name)
        fork.call("mail.send", to=["rooms"], subject="Room", body=f"{'Well. ' * 20}At {name}\x1b.")
    shown = cli("diff", "run.db", "--branch", "ten", "--against", "eleven", "--parting").out
    assert "args.body" in shown
    assert "eleven\\x1b." in shown
