"""`replay --day`, and `--step`."""

import io
import os
import pty
import signal
import subprocess
import sys

import pytest
from helpers import call, named, step

import worldsim

TICKER = {
    "every": "10m",
    "actor": "ivo",
    "do": "mail.send",
    "with": {"to": ["me"], "subject": "Tick", "body": "Tock"},
}


def test_a_day_folds_its_routine_and_tells_the_silent_change(flawed):
    passages = flawed.narrate(2)
    assert [each.kind for each in passages[:4]] == ["routine", "unseen", "wake", "call"]
    told = [seq for passage in passages for seq in passage.events]
    assert told == [event.seq for event in flawed.events("day 2", "day 3 - 1s")]
    [change] = passages[1].changes
    assert (change.before["start"][11:16], change.after["start"][11:16]) == ("14:00", "10:00")
    assert (change.read, change.seen) == (7, None)
    assert flawed.branch("good").narrate(2)[1].changes[0].seen == 28


def test_the_next_day_begins_with_what_is_still_out_of_date(flawed):
    assert flawed.narrate(3)[0].kind == "outdated"
    assert flawed.branch("good").narrate(3)[0].kind == "routine"


def test_the_day_is_told_in_sentences(flawed, cli):
    out = cli("replay", "run.db", "--day", 2).out
    assert "Until 08:00: at 3 heartbeats the agent does nothing." in out
    assert 'silently: Jonas Weber calls calendar.update_event on "Budget review"' in out
    assert "last read it at day 1 09:00 (event 7), and never reads it again." in out
    assert 'It sees "Invitation: Budget review"' in out


def test_an_announced_change_is_behind_its_back_only_if_it_had_read_the_record(play):
    timeline = [
        named("task", step("start", "me", "todo.create_task", title="Tea")),
        step("day 2 10:00", "me", "todo.complete_task", id="$task"),
    ]
    for solution, kind in (([call("todo.list_tasks")], "unseen"), ([], "world")):
        world = play("solution", timeline=timeline, solution=solution)[1]
        assert [each.kind for each in world.narrate(2)] == [kind]


def test_polling_that_finds_only_routine_is_folded_and_news_is_not(play):
    news = step("day 2 12:05", "lena", "mail.send", to=["me"], subject="Fire", body="Now")
    world = play(
        lambda turn: turn.call("mail.list"), heartbeat="1h", end="day 3", timeline=[TICKER, news]
    )[1]
    passages = world.narrate(2)
    assert sum(len(each.events) for each in passages) > 200
    assert [each.time.hour for each in passages if each.kind == "wake"] == [13]
    assert len(passages) < 10


def test_a_crowd_of_unnamed_steps_is_folded_around_a_named_one_and_an_odd_one(play):
    crowd = [step("day 2 09:00", "me", "todo.create_task", title=f"T{n}") for n in range(20)]
    crowd[10] = named("special", crowd[10])
    crowd.append(step("day 2 09:00", "lena", "mail.send", to=["me"], subject="Odd", body="One"))
    passages = play(timeline=crowd)[1].narrate(2)
    assert [each.kind for each in passages] == ["routine", "world", "routine", "world"]


def test_the_notice_of_last_nights_mail_is_not_folded(play):
    mail = step("day 1 23:00", "lena", "mail.send", to=["me"], subject="Fire", body="Now")
    world = play(heartbeat="day 07:00", timeline=[mail])[1]
    assert [world.narrate(day)[0].kind for day in (2, 3)] == ["wake", "routine"]


@pytest.fixture
def stepping(cli, monkeypatch):
    def run(*commands, file="run.db", day=2):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in commands)))
        return cli("replay", file, "--day", day, "--step")

    return run


def test_the_worlds_text_cannot_steer_the_terminal(play, cli, stepping):
    text = "A\x1b[2J\u202eB"
    timeline = [
        named("task", step("start", "me", "todo.create_task", title=text)),
        step("day 1 10:00", "me", "todo.complete_task", id="$task") | {"silent": True},
        {"at": "day 1 11:00", "tell": text},
    ]
    play("solution", timeline=timeline, solution=[call("todo.list_tasks"), {"say": text}])
    looks = ("next 4", "event", "go day 1 12:00", "knew", "knew todo.tasks", "show todo.tasks")
    for done in (
        cli("replay", "world-0.db", "--day", 1),
        stepping(*looks, file="world-0.db", day=1),
    ):
        assert (done.status, done.err) == (0, "")
        assert "A\\x1b[2J\\u202eB" in done.out
        assert {"\x1b", "\u202e"}.isdisjoint(done.out)


def test_a_crash_a_refusal_and_an_empty_day_are_told(play, cli):
    play(lambda turn: turn.call("mail.get", id="nope"), timeline=[{"at": "start", "tell": "Go"}])
    out = cli("replay", "world-0.db", "--day", 1).out
    assert "That fails: id:" in out
    assert "It stops for good. The agent raised Refusal" in out
    assert "Nothing happens." in cli("replay", "world-0.db", "--day", 2).out


def test_each_look_is_as_of_the_event_at_which_it_pauses(flawed, stepping):
    looks = ("show calendar.events $review", "history calendar.events $review", "knew")
    query = "sql select count(*) || ' events' from events"
    out = stepping("go event 25", *looks, query, "", *looks).out
    before, after = out.split("(event 25) \n")
    assert "day 3 10:00" not in before
    assert "25 events" in before
    assert "None of it is out of date." in before
    assert "start  day 3 14:00 -> day 3 10:00" in after
    assert "Out of date:" in after


def test_a_fork_is_played_and_the_walk_goes_on(flawed, stepping):
    done = stepping("call", "back", "fork solution", "continue", "fork solution")
    assert done.status == 0
    assert done.out.count("moved-review  passed") == 1
    assert done.out.splitlines()[-1].startswith("identical")
    assert flawed.branches()[-1]["forked_at"]["seq"] == 27


def test_mistakes_are_answered_and_lose_nothing(flawed, stepping):
    mistakes = ("dance", "next x", "go day 1", "go", "show 'a", "show nope", "history x", "sql")
    mistakes += ("sql delete from events", "knew nope", "fork", "fork nobody", "back 0")
    done = stepping(*mistakes, "")
    assert (done.status, done.err.count("error: ")) == (0, len(mistakes))
    assert "(event 20)" in done.out
    assert len(flawed.branches()) == 2


def test_a_step_past_the_last_event_ends_the_walk(flawed, stepping):
    out = stepping("next 99", "event", "", "help").out
    assert "(event 34) event" in out
    assert "help" not in out.partition("(event 34) event")[2]


def test_ctrl_c_at_a_terminal_ends_with_the_verdict():
    worldsim.run("moved-review", "idle", "run.db")
    keyboard, terminal = pty.openpty()
    words = [sys.executable, "-m", "worldsim", "replay", "run.db", "--step"]
    with subprocess.Popen(
        words, stdin=terminal, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as walk:
        seen = b""
        while b"(event 1) " not in seen:
            seen += (more := os.read(walk.stdout.fileno(), 1000))
            assert more
        walk.send_signal(signal.SIGINT)
        os.write(keyboard, b"\n")  # A signal just before the read begins does not interrupt it.
        out, err = walk.communicate(timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert (walk.returncode, err) == (0, b"")
    assert b"identical" in out


def test_a_preview_is_not_told_as_the_whole_mail(play, cli, stepping):
    def reads_the_rest_later(turn):
        [mail] = turn.call("mail.list")["items"]
        if turn.now.hour == 12:
            turn.call("mail.get", id=mail["id"])

    letter = {"to": ["me"], "subject": "Lease", "body": "A clause. " * 500}
    timeline = [{"at": "start", "actor": "ivo", "do": "mail.send", "with": letter}]
    play(reads_the_rest_later, timeline=timeline, heartbeat="1h", end="day 1 14:00")
    told = cli("replay", "world-0.db", "--day", "1").out
    assert 'It sees part of "Lease".' in told
    assert 'It sees "Lease".' in told.partition("It calls mail.get")[2]
    for time, is_partial in (("11:00", True), ("13:30", False)):
        knew = stepping(f"go day 1 {time}", "knew", file="world-0.db", day=1).out
        assert ('Seen only in part: "Lease"' in knew) == is_partial


def test_a_file_that_a_command_reads_is_named(cli):
    worldsim.run("corrected-invoice", "solution", "run.db")
    assert 'It sees "Downloads/scan-0224.pdf"' in cli("replay", "run.db", "--day", "1").out


def test_what_set_a_step_off_is_told_apart_from_its_record(play, cli):
    task = named("task", step("day 1 09:00", "me", "todo.create_task", title="Pack"))
    when = {"did": "todo.create_task", "by": "me"}
    tick = {"id": "tick", "when": when, "do": "todo.complete_task", "with": {"id": "$task"}}
    play("idle", timeline=[task, tick])
    told = cli("replay", "world-0.db", "--day", "1").out
    assert '(set off by event 2) calls todo.complete_task on "Pack".' in told
