"""What is said when a task fails, crashes, or is named wrongly."""

import shutil
import subprocess
import sys

import pytest

import worldsim
from worldsim.api.scenarios import scenarios_in
from worldsim.api.visiting import visit_laptop
from worldsim.errors import BadInput


def explained(task, agent, folder):
    worldsim.run(task, agent, folder / "run.db")
    with worldsim.open(folder / "run.db") as world:
        return {each.check: each for each in world.why()}


def test_an_idle_agent_never_looked_in_the_checks_own_stage(flour, tmp_path):
    found = explained(flour, "idle", tmp_path)
    assert {each.cause for each in found.values()} == {"never-looked"}
    assert "no call in stage0, which began at day 1 09:00" in found["S0_ordered"].summary
    assert "no call in stage1, which began at day 2 10:30" in found["S1_newest"].summary


def test_why_tells_what_was_changed_and_refused_and_forks_where_it_can_be_mended(flour, tmp_path):
    def drafting(text):
        def agent(turn):
            if "Order the flour." in turn.messages[0]:
                turn.call("laptop.write_file", path="output/draft.txt", text=text)
                with pytest.raises(worldsim.Refusal):
                    turn.call("mail.get", id="none")

        return agent

    found = explained(flour, drafting("30 kilos"), tmp_path)
    draft = found["S0_drafted"]
    assert draft.summary.startswith("Not met: The draft names 40 kilos. In stage0")
    assert 'made 2 calls and changed "output/draft.txt" in laptop.files' in draft.summary
    assert "One refused was mail.get" in draft.summary
    assert found["S1_newest"].cause == "unknown"
    with worldsim.open(tmp_path / "run.db") as world:
        assert world.fork(draft.fork_at, trust=True).run(drafting("40 kilos")).checks[0].passed


def test_why_tells_of_the_agents_crash(flour, tmp_path):
    found = explained(flour, lambda turn: 1 / 0, tmp_path)
    assert all("ZeroDivisionError" in each.summary for each in found.values())


@pytest.mark.parametrize("words", [[], ["S1_newest"], ["--json"]])
def test_why_tells_of_a_stages_crash(flour, edit, tmp_path, words):
    edit("    await ctx.fs.delete_file", "    1 / 0\n    await ctx.fs.delete_file")
    worldsim.run(flour, world=tmp_path / "run.db")
    command = [sys.executable, "-m", "worldsim", "why", tmp_path / "run.db", *words]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "stage1 raised ZeroDivisionError" in " ".join((done.stdout + done.stderr).split())


@pytest.mark.parametrize(
    ("returned", "problem"),
    [
        ("None", "stage1 returned None; it must return {"),
        ("dict(notification=7)", "stage1 returned {'notification': 7}; it must"),
        ("dict(notification='Go.', time='soon')", "stage1 gave the time soon, which is not when"),
    ],
)
def test_a_stage_that_returns_something_else(flour, edit, returned, problem):
    edit("    await ctx.fs.delete_file", f"    return {returned}\n    await ctx.fs.delete_file")
    result = worldsim.run(flour)
    assert result.status == "error" and problem in result.problem


def test_its_task_py_stands_for_a_task(flour):
    assert worldsim.run(flour / "task.py").hash == worldsim.run(flour).hash


@pytest.mark.parametrize("lost", ["assets", "task.py"])
def test_half_a_task_says_what_it_lacks(flour, tmp_path, lost):
    shutil.move(flour / lost, tmp_path)
    with pytest.raises(BadInput, match=f"task1: a task needs both .* lacks {lost}"):
        worldsim.run(flour)


def test_a_folder_of_tasks_cannot_be_run_as_one(tasks):
    with pytest.raises(BadInput, match=r"holds tasks; name one, such as .*task1, or use `eval`"):
        worldsim.run(tasks)


def test_the_checkout_stands_for_its_tasks(tasks):
    assert scenarios_in(str(tasks.parent)) == scenarios_in(str(tasks))


def test_checking_without_trust_leaves_the_runs_verdict(flour, tmp_path):
    before = explained(flour, "idle", tmp_path)
    with worldsim.open(tmp_path / "run.db") as world:
        assert world.check().status == "partial"
        assert world.why() == list(before.values())
        assert world.branches()[0]["score"] == 2 / 5


def test_a_crashed_stage_is_still_an_error_when_checked_again(flour, edit, tmp_path):
    edit("    await ctx.fs.delete_file", "    1 / 0\n    await ctx.fs.delete_file")
    ran = worldsim.run(flour, world=tmp_path / "run.db")
    with worldsim.open(tmp_path / "run.db") as world:
        again = world.check(trust=True)
    assert (again.status, again.problem) == ("error", ran.problem)


def test_only_later_stages_are_told_as_changes_behind_its_back(flour, tmp_path):
    worldsim.run(flour, world=tmp_path / "run.db")
    with worldsim.open(tmp_path / "run.db") as world:
        told = [any(each.kind == "unseen" for each in world.narrate(day)) for day in (1, 2)]
    assert told == [False, True]


def test_the_shell_asks_for_trust_in_its_own_words(flour, tmp_path):
    worldsim.run(flour, world=tmp_path / "run.db")
    refused = pytest.raises(BadInput, match=r"run\.db: .* open the shell with --trust")
    with worldsim.open(tmp_path / "run.db") as world, refused:
        visit_laptop(world, None, "ls", trust=False)
