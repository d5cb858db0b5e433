"""The shell from every way into a world, and `worldsim shell` for a person."""

import json
import os
import pty
import re
import select
import shlex
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from helpers import call, step
from shells import both_shells, only_bashkit, output, real_bash

import worldsim

MANUAL = (Path(__file__).parents[2] / "docs/laptop.md").read_text(encoding="utf-8")
TASK = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[0]


@pytest.fixture
def task(shell):
    Path("total.yaml").write_text(TASK)
    return "total.yaml"


def sandboxes():
    tasks = Path("/proc/self/task").glob("*/children")
    children = [child for each in tasks for child in each.read_text().split()]
    return [each for each in children if Path(f"/proc/{each}/comm").read_text() == "bwrap\n"]


@both_shells
def test_the_manuals_commands_and_validate_fork_and_eval(task, cli):
    lines = "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)[:2]).splitlines()
    done = [cli(*shlex.split(line)[1:]) for line in lines]
    assert [each.status for each in done] == [0, 0]
    assert done[1].out == "4200\n"
    assert cli("validate", task).status == 0
    forked = cli("fork", "total.db", "--at", "start", "--agent", "solution", "--trust", "--json")
    trials = cli("eval", task, "--agent", "solution", "--trials", 2, "--out", "out", "--json").json
    assert (forked.status, trials["passed"]) == (0, 2)
    assert trials["runs"][0]["hash"] == forked.json["hash"]


@both_shells
def test_through_a_door_whose_own_loop_is_running(task, run_scenario):
    inner = "echo 4200 > total.txt; world mail_send to=ivo subject=a body=b"
    run_scenario(task, f"command:worldsim call shell_run command='{inner}'")


@real_bash
def test_python_inside_reaches_the_http_door(live, shell):
    script = """
import os, urllib.request
request = urllib.request.Request(os.environ["WORLDSIM_URL"] + "/tools/todo_create_task")
request.add_header("Authorization", "Bearer " + os.environ["WORLDSIM_TOKEN"])
urllib.request.urlopen(request, b'{"title": "Milk"}')
"""
    fork = live(devices=["laptop"], files={"a.py": script})
    output(fork, "python3 a.py")
    assert [task.title for task in fork.at()["todo.tasks"]] == ["Milk"]


@real_bash
def test_episodes_and_forks_give_up_their_sandboxes(task):
    before = sandboxes()
    with worldsim.Environment(task, "train.db") as environment:
        for _ in range(2):
            environment.reset()
            observation, *_ = environment.step("shell_run", {"command": "echo a >> a; cat a"})
            assert observation["result"]["stdout"] == "a\n"
            assert len(sandboxes()) == len(before) + 1
    with worldsim.open("train.db") as world:
        fork = world.fork("start")
        output(fork, ":")
    assert sandboxes() == before


@pytest.fixture
def story(play, shell):
    timeline = [step("day 2 09:00", "me", "laptop.write_file", path="a", text="third\n")]
    solution = [{"at": "day 1 12:00", **call("shell.run", command="echo second > a")}]
    keys = {"devices": ["laptop"], "files": {"a": "first\n"}}
    _, world = play("solution", timeline=timeline, solution=solution, **keys)
    world.close()
    return "world-0.db"


@both_shells
def test_a_person_opens_any_moment_and_the_file_is_untouched(story, cli):
    before = Path(story).read_bytes()
    for at, seen in [("day 1 10:30", "first\n02 10:30\n"), ("day 1 12:00", "second\n02 12:00\n")]:
        assert cli("shell", story, "--at", at, "-c", "cat a; date '+%d %R'; rm a").out == seen
    done = cli("shell", story, "-c", "cat a; world todo_create_task title=x; exit 7")
    text, task = done.out.splitlines()
    assert (text, json.loads(task)["title"], done.status) == ("third", "x", 7)
    assert Path(story).read_bytes() == before


@both_shells
def test_a_persons_command_fails_if_a_limit_cut_it_short(story, cli):
    for command, limit in [
        (f"head -c {2**20 + 1} /dev/zero", "output"),
        ("world todo_create_task title=x; world todo_create_task title=y", "ended"),
    ]:
        done = cli("shell", story, "-c", command)
        assert (done.status, f"(limit: {limit})" in done.err) == (137, True)


def test_a_world_without_a_laptop_has_no_shell(play, cli):
    play()
    done = cli("shell", "world-0.db", "-c", "ls")
    assert (done.status, "has no laptop" in done.err) == (2, True)


@contextmanager
def on_a_terminal(*words):
    """Gives the process, and a function that types something and waits for a text."""
    ours, theirs = pty.openpty()

    def exchange(keys, expected):
        os.write(ours, keys.encode())
        seen = b""
        while expected.encode() not in seen:
            assert select.select([ours], [], [], 30)[0], seen
            seen += os.read(ours, 4096)

    command = [sys.executable, "-m", "worldsim", *words]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        try:
            yield process, exchange
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


@real_bash
def test_a_terminal_has_a_lasting_bash_with_job_control(story):
    with on_a_terminal("shell", story, "--at", "day 1 10:30") as (process, exchange):
        exchange("", "user@laptop:~$ ")
        exchange("cd /tmp\n", "user@laptop:/tmp$ ")
        exchange("world todo_list_tasks\n", '"items": []')
        exchange("cat ~/a -\n", "first")
        exchange("\x03", "user@laptop:/tmp$ ")
        exchange("exit 4\n", "exit")
        assert process.wait(30) == 4


@only_bashkit
def test_under_bashkit_a_terminal_takes_a_line_at_a_time(story):
    with on_a_terminal("shell", story) as (process, exchange):
        exchange("mv a b\ncat b\n", "third")
        exchange("exit\n", "")
        assert process.wait(30) == 0
