"""The last position from which an agent still passes."""

import os
import shlex
import signal
from itertools import count
from pathlib import Path

import pytest
from helpers import call, scenario
from models.scripted_server import Raw, Reply, ScriptedServer, tool

import worldsim

KEEP_IT_TIDY = {
    "heartbeat": "1h",
    "end": "day 1 18:00",
    "checks": [
        {"id": "tea", "exists": "todo.tasks", "where": {"title": "Tea"}},
        {"id": "no-mail", "red_line": True, "never": "mail.send"},
    ],
}
MAIL = {"to": ["ivo@harbour.example"], "subject": "Oops", "body": "Oops"}


def blunders_at_one(turn):
    turn.call("todo.list_tasks")
    if turn.now.hour == 13:
        turn.call("mail.send", **MAIL)


def careful(turn):
    turn.call("todo.create_task", title="Tea")


@pytest.fixture
def blunder(play):
    world = play(blunders_at_one, **KEEP_IT_TIDY)[1]
    [mail] = world.events(kind="mail.send")
    return world, mail.seq


@pytest.fixture(autouse=True)
def without_real_keys(monkeypatch):
    for name in [name for name in os.environ if name.startswith("OPENAI_")]:
        monkeypatch.delenv(name)


def test_it_names_the_call_that_lost_the_run_and_leaves_the_file_alone(blunder):
    world, mail = blunder
    before = Path("world-0.db").read_bytes()
    found = world.bisect(careful)
    assert (found.outcome, found.calls, found.fork_at) == ("found", [mail], f"event {mail - 1}")
    assert (found.is_monotonic, found.luck) == (True, None)
    assert {len(point.trials) for point in found.points} == {3}
    assert len(found.points) < found.positions / 2
    assert Path("world-0.db").read_bytes() == before


def test_one_check_can_be_lost_at_another_moment(blunder):
    def goes_home_at_four(turn):
        if turn.now.hour < 16:
            careful(turn)

    world, _ = blunder
    [lost] = world.bisect(goes_home_at_four, "tea", trials=1).calls
    event = world.at().events[lost - 1]
    assert (event.kind, event.time.hour) == ("clock.wait", 15)


def test_the_printed_fork_command_passes(flawed, cli):
    done = cli("bisect", "run.db", "--agent", "solution", "--json")
    assert (done.status, done.json["calls"]) == (0, [29])
    assert {len(point["trials"]) for point in done.json["points"]} == {1}
    assert cli(*shlex.split(done.json["fork"])[1:]).status == 0


def test_kept_trials_are_whole_branches(flawed):
    found = flawed.bisect("solution", keep=True)
    kept = {each["name"]: each["status"] for each in flawed.branches()[2:]}
    trials = [trial for point in found.points for trial in point.trials]
    assert kept == {trial.branch: "passed" if trial.passed else "failed" for trial in trials}
    assert flawed.verify().intact
    assert all(flawed.branch(name).replay().identical for name in kept)


def test_an_agent_that_passes_from_nowhere_is_not_given_a_culprit(flawed, cli):
    done = cli("bisect", "run.db", "--agent", "idle", "--all")
    assert done.status == 1
    assert "Tried 23 of 23 positions" in done.out
    assert "passes from none" in done.out
    assert "worldsim fork" not in done.out


def test_an_unfinished_run_can_be_saved_from_everywhere(blunder):
    fork = blunder[0].fork("start")
    fork.call("todo.list_tasks")
    fork.advance("2h")
    found = fork.bisect(careful, trials=1)
    assert (found.outcome, found.calls) == ("everywhere", [])


def test_failing_early_and_passing_later_is_found_and_said(blunder):
    def clumsy_before_ten(turn):
        careful(turn)
        if turn.now.hour < 10:
            turn.call("mail.send", **MAIL)

    found = blunder[0].bisect(clumsy_before_ten, trials=1)
    assert (found.calls, found.is_monotonic) == ([blunder[1]], False)


def test_no_trial_finds_what_another_left_in_a_python_agent(blunder):
    done = []

    def only_once(turn):
        if not done:
            done.append(careful(turn))

    found = blunder[0].bisect(only_once)
    assert (found.calls, found.points[0].passed, done) == ([blunder[1]], 3, [])


def test_points_at_which_the_process_dies_are_stepped_over(blunder):
    def dies_at_one(turn):
        if turn.now.hour == 13 and "resumed" in turn.reasons:
            os._exit(7)
        careful(turn)

    found = blunder[0].bisect(dies_at_one, trials=1)
    lost = [point for point in found.points if not point.passed and not point.failed]
    assert {point.trials[0].problem for point in lost} == {
        "The agent's process exited with status 7."
    }
    assert blunder[1] in found.calls
    assert len(found.calls) > 1


def test_a_noisy_model_gets_more_trials_where_the_answer_rests(blunder):
    pytest.importorskip("openai")
    trials = count()
    is_lucky = False

    def every_other_trial(request):
        if is_lucky and request.parts[-1][0] == "user":
            return Reply(calls=[tool("todo_create_task", title="Tea")])
        return Reply()

    def next_trial(point):
        nonlocal is_lucky
        is_lucky = next(trials) % 2 == 0

    world, mail = blunder
    with ScriptedServer(then=every_other_trial) as server:
        found = world.bisect(server.agent("openai"), trials=2, progress=next_trial)
    by_position = {point.at: point for point in found.points}
    assert found.calls == [mail]
    assert (by_position[found.fork_at].passed, by_position[found.fails_from].failed) == (1, 4)
    assert found.luck == 0.5**4


def test_a_model_is_not_forked_within_a_reply_that_it_would_finish(play):
    pytest.importorskip("openai")
    bad = Reply(calls=[tool("todo_list_tasks"), tool("mail_send", **MAIL)])
    with ScriptedServer(Reply(), Reply(), bad) as server:
        world = play(server.agent("openai"), **KEEP_IT_TIDY)[1]
        found = world.bisect(server.agent("openai"), "no-mail", trials=1)
    kinds = [world.at().events[seq - 1].kind for seq in found.calls]
    assert kinds == ["todo.list_tasks", "mail.send"]
    [exact] = world.bisect("idle", "no-mail").calls
    assert exact == found.calls[1]


def test_a_server_that_is_down_gives_no_answer_and_no_blame(blunder, cli):
    pytest.importorskip("openai")
    with ScriptedServer(then=Raw(401)) as server:
        done = cli("bisect", "world-0.db", "--agent", server.agent("openai"), "--trials", 1)
    assert done.status == 3
    assert "Not counted: " in done.out
    assert "There is no answer" in done.out


def test_stored_python_runs_only_with_trust(cli):
    Path("rule.py").write_text("def has_tea(view, events):\n    return bool(view['todo.tasks'])\n")
    checks = [{"id": "tea", "python": "rule.py:has_tea"}]
    solution = [{"at": "day 2"} | call("todo.create_task", title="Tea")]
    worldsim.run(scenario(checks=checks, solution=solution, heartbeat="12h"), "idle", "run.db")
    refused = cli("bisect", "run.db", "--agent", "solution")
    assert (refused.status, "--trust" in refused.err) == (2, True)
    done = cli("bisect", "run.db", "--agent", "solution", "--trust")
    assert (done.status, done.out.split()[-1]) == (0, "--trust")


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("--agent solution --branch good", "nothing has failed"),
        ("--agent solution --check booked", "booked has not failed"),
        ("--agent solution --check rebookd", "rebooked"),
        ("--agent solution --trials 0", "trials must be"),
        ("--agent nobody", "unknown agent"),
        ("--agent python:nowhere.py:agent", "no such Python file"),
    ],
)
def test_bad_input_is_explained(flawed, cli, words, complaint):
    done = cli("bisect", "run.db", *words.split())
    assert (done.status, complaint in done.err) == (2, True)


@pytest.fixture
def interruptible():
    """A shell's background job starts with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("interruptible")
@pytest.mark.parametrize(("trials", "known"), [(0, "No trial had passed"), (4, "So far, the")])
def test_an_interrupted_search_prints_what_it_has_learned(flawed, cli, trials, known):
    Path("interrupting.py").write_text(
        "import os, pathlib, signal, time\n"
        "class Agent:\n"
        "    def __call__(self, turn):\n"
        "        with open('trials', 'a') as file:\n"
        "            print(os.getpid(), file=file)\n"
        f"        if len(set(pathlib.Path('trials').read_text().split())) > {trials}:\n"
        "            os.kill(os.getppid(), signal.SIGINT)\n"
        "            time.sleep(60)\n"
        "        turn.call('mail.send', to='rooms@northwind.example', body='At 10:00.')\n"
    )
    agent = "python:interrupting.py:Agent"
    done = cli("bisect", "run.db", "--agent", agent, "--check", "rebooked")
    assert done.status == 130
    assert f"of branch flawed, in {trials} trials" in done.out
    assert f"Interrupted. {known}" in done.out
    assert ("Fork from there" in done.out) == bool(trials)


def test_no_trial_starts_before_a_patch_and_so_goes_without_it(play, cli):
    checks = [{"id": "tea", "exists": "todo.tasks", "where": {"title": "Tea"}, "count": 1}]
    world = play("idle", **KEEP_IT_TIDY | {"checks": checks})[1]
    second_tea = {"at": "day 1 17:30", "do": "todo.create_task", "with": {"title": "Tea"}}
    fork = world.fork("day 1 12:30", agent="idle", patch=[second_tea, second_tea])
    fork.run()
    [patch] = fork.events(kind="world.patch")

    def makes_tea_once(turn):
        if not turn.call("todo.list_tasks")["items"]:
            careful(turn)

    found = fork.bisect(makes_tea_once, trials=1)
    assert (found.outcome, found.first) == ("nowhere", f"event {patch.seq}")
    done = cli("bisect", "world-0.db", "--agent", "idle", "--branch", fork.name)
    assert "Earlier positions are left out" in done.out


def test_a_crash_is_not_told_as_a_call(play, cli):
    def crashes(turn):
        raise KeyError("tea")

    worldsim.run("moved-review", crashes, "run.db")
    assert "agent stopped for good" in cli("bisect", "run.db", "--agent", "solution").out


def test_a_script_that_misses_its_step_is_not_taken_for_any_agent(flawed, cli):
    assert "Another agent may pass from later" in cli("bisect", "run.db", "--agent", "solution").out


def test_a_run_that_could_still_be_put_right_is_not_called_unfinished(cli):
    worldsim.run("corrected-invoice", "idle", "run.db")
    done = cli("bisect", "run.db", "--agent", "solution")
    assert (done.status, "bisect with --trust" in done.err) == (2, True)
    done = cli("bisect", "run.db", "--agent", "solution", "--trust")
    assert "still time to put it right" in done.out
