"""Agents, workers and coordinators that die."""

import os
import signal
from pathlib import Path

import pytest

import worldsim
from worldsim.api.evaluation.evaluating import evaluate

HANG_WITH_A_CHILD = """
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
Path("draft").write_text(f"{os.getppid()} {os.getpid()} {child.pid}")
Path("draft").rename("pids")
time.sleep(600)
"""


def on_cue(number, code):
    return f"if cue() == {number}:" + code.replace("\n", "\n    ") + "\n"


def test_each_way_to_fail_fails_one_trial_and_keeps_its_calls(cli, chores, agent):
    misbehaving = """
    number = cue()
    if number == 1:
        raise KeyError("milk")
    while number == 2:
        try:
            turn.call("todo.list_tasks")
        except Exception:
            pass
    if number == 3:
        os._exit(7)
    if number in (4, 5, 6):
        os.kill(os.getpid(), signal.SIGKILL)
    """
    evaluation = evaluate(chores(), agent(misbehaving), "out", trials=5, workers=1)
    results = [run.result for run in evaluation.runs]
    assert [(result.status, result.score) for result in results] == [("failed", 0.25)] * 4 + [
        ("passed", 1)
    ]
    for result, words in zip(
        results, ["KeyError", "past 500", "status 7", "signal 9"], strict=False
    ):
        assert words in result.problem
        assert cli("replay", result.world, "--branch", result.branch).status == 0


def test_a_hung_agent_is_stopped_with_its_programs(cli, chores, agent, until, is_gone):
    deaf = "\nsignal.signal(signal.SIGINT, signal.SIG_IGN)" + HANG_WITH_A_CHILD
    evaluation = evaluate(chores(), agent(on_cue(1, deaf)), "out", trials=2, workers=1, limit=2)
    hung, other = (run.result for run in evaluation.runs)
    assert (hung.status, hung.score, other.status) == ("failed", 0.25, "passed")
    assert "limit of 2 real seconds" in hung.problem
    assert cli("replay", hung.world, "--branch", hung.branch).status == 0
    until(lambda: all(map(is_gone, Path("pids").read_text().split())))


def test_a_checker_that_dies_is_an_error_and_not_the_agents_failure(chores, agent):
    Path("check.py").write_text("import os\ndef check(view, events):\n    os._exit(1)\n")
    scenario = chores(checks=[{"id": "dies", "python": "check.py:check"}])
    [run] = evaluate(scenario, agent(), "out").runs
    assert (run.result.status, run.effort.calls) == ("error", 2)
    assert "its checks exited with status 1" in run.result.problem


def test_no_state_passes_from_trial_to_trial(chores, agent):
    Path("memory.py").write_text("seen = []")
    remembering = """
    import memory
    assert not memory.seen and "SEEN" not in os.environ and not hasattr(agent, "seen")
    memory.seen.append(1)
    os.environ["SEEN"] = agent.seen = "yes"
    print("chatter")
    """
    assert evaluate(chores(), agent(remembering), "out", trials=3, workers=1).passed == 3


@pytest.mark.parametrize("victim", [0, 1], ids=["worker", "trial"])
def test_a_process_killed_from_outside_costs_only_a_second_run(
    victim, chores, agent, started, until, is_gone
):
    name = agent(on_cue(2, HANG_WITH_A_CHILD))
    running = started(chores(), "--agent", name, "--trials", 3, "--workers", 1, "--out", "out")
    until(Path("pids").exists)
    pids = Path("pids").read_text().split()
    os.kill(int(pids[victim]), signal.SIGKILL)
    assert running.wait(60) == 0
    assert Path("cues").read_text() == "xxxx"
    until(lambda: all(map(is_gone, pids)))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill-9"])
def test_a_stopped_evaluation_leaves_no_process_and_repeats_no_trial(
    how, chores, agent, started, until, is_gone
):
    name = agent(on_cue(3, HANG_WITH_A_CHILD))
    running = started(chores(), "--agent", name, "--trials", 4, "--workers", 1, "--out", "out")
    until(Path("pids").exists)
    with worldsim.open("out/chores.db") as world:
        until(lambda: len(world.branches()) == 4)
    running.send_signal(how)
    assert running.wait(60) == (130 if how == signal.SIGINT else -how)
    until(lambda: all(map(is_gone, Path("pids").read_text().split())))
    assert evaluate(chores(), name, "out", trials=4).passed == 4
    assert Path("cues").read_text() == "x" * 5
