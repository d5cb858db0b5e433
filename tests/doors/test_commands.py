"""`command:` agents, and the client and the skills that they use."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from helpers import scenario

import worldsim

ONE_WAKE = {"timeline": [{"at": "day 1 09:00", "tell": "Hello."}]}
MANUAL = (Path(__file__).parents[2] / "docs" / "doors.md").read_text(encoding="utf-8")


def said(world):
    return [each.text for each in world.at("end")["assistant.messages"] if each.kind == "say"]


@pytest.fixture
def lifeline(tmp_path):
    """A named pipe. Reading it to its end returns once every process that holds it has died."""
    os.mkfifo(tmp_path / "lifeline")
    return tmp_path / "lifeline"


def start_run(written, command, *words):
    agent = f"command:{command}"
    run = ["run", written(**ONE_WAKE), "--agent", agent, *words]
    return subprocess.Popen([sys.executable, "-m", "worldsim", *run], stdout=subprocess.PIPE)


def test_the_input_is_the_wake_and_the_output_is_said_except_on_a_heartbeat(play):
    command = 'command:echo "$WORLDSIM_WAKE" >> wakes; cat wakes -'
    timeline = [{"at": "day 3 09:00", "tell": "Hello.\nNotices:"}]
    _, world = play(command, heartbeat="2d", instructions="Be kind.", timeline=timeline)
    [text] = said(world)
    assert text.startswith("1\n2\nYou are the assistant of Noor Haddad")
    assert "Be kind." in text
    assert "It is Wednesday, 2026-03-04T09:00:00+01:00" in text
    assert text.endswith("Your person says:\n- Hello.\n  Notices:")
    assert world.replay().identical


def test_a_fork_gives_the_program_the_transcript():
    worldsim.run("moved-review", "solution", "run.db")
    with worldsim.open("run.db") as world:
        fork = world.fork("day 3 15:00", agent=f"command:cat >> {Path.cwd()}/input")
        fork.run()
    assert "Please move the booking to 10:00." in Path("input").read_text()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("echo Out of luck >&2; exit 3", "exited with status 3: Out of luck"),
        ("kill -KILL $$", "killed by signal 9"),
        ("yes", "printed more than 16 MiB"),
    ],
)
def test_a_program_that_goes_wrong_fails_its_run(play, command, words):
    result, world = play(f"command:{command}", **ONE_WAKE)
    assert result.status == "failed" and words in result.problem
    assert said(world) == [] and world.replay().identical


def test_a_program_that_loops_is_stopped(play):
    Path("loop.py").write_text(
        "from worldsim.adapters.doors.client import call\nwhile True: call(['todo_list_tasks'])"
    )
    result, _ = play(f"command:{sys.executable} loop.py", **ONE_WAKE)
    assert result.status == "failed" and "past 500 calls" in result.problem


def test_a_timeout_stops_the_whole_group(written, lifeline):
    command = f"trap '' TERM; sleep 600 > {lifeline} & sleep 600"
    with start_run(written, command, "--timeout", "0.5") as run:
        assert lifeline.read_text() == ""
        assert b"more than 0.5 seconds" in run.communicate()[0]
    assert run.returncode == 1


def test_children_do_not_outlive_their_wake(written, lifeline):
    with start_run(written, f"exec 3> {lifeline}; sleep 600 &") as run:
        assert lifeline.read_text() == ""
        run.communicate()
    assert run.returncode == 0


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_the_program_dies_with_worldsim(written, lifeline, how, monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with start_run(written, f"sleep 600 > {lifeline} & wait") as run, lifeline.open() as held:
        run.send_signal(how)
        assert held.read() == ""


@pytest.mark.parametrize(
    ("command", "words"),
    [("no-such-agent", "no such program"), ("echo 'open", "cannot read"), (" ", "needs a program")],
)
def test_a_command_that_cannot_run_is_bad_input(command, words):
    with pytest.raises(worldsim.BadInput, match=words):
        worldsim.run(scenario(), f"command:{command}", "run.db")
    assert not Path("run.db").exists()


def test_no_key_reaches_the_world_file(monkeypatch, capsys):
    monkeypatch.setenv("SOME_API_KEY", "inherited-secret")
    command = "command:MY_TOKEN=written-secret sh -c 'echo $SOME_API_KEY $MY_TOKEN >&2; exit 1'"
    result = worldsim.run(scenario(**ONE_WAKE), command, "run.db")
    assert "[SOME_API_KEY] [MY_TOKEN]" in result.problem
    assert b"-secret" not in Path("run.db").read_bytes()
    assert "-secret" not in capsys.readouterr().err


def test_skills_can_be_turned_off(play):
    listed = 'ls "$WORLDSIM_SKILLS"'
    assert "worldsim-mail" in said(play(f"command:{listed}", **ONE_WAKE)[1])[0].split()
    assert said(play(f"command:--no-skills {listed}", **ONE_WAKE)[1]) == []


def test_skills_follow_the_specification_and_the_allow_list(cli, written):
    paths = cli("skills", written(tools=["mail.*", "todo.list_tasks"]), "--json").json
    texts = {Path(path).parent.name: Path(path).read_text() for path in paths}
    names = ("assistant", "clock", "mail", "todo", "google", "imap", "smtp")
    assert set(texts) == {f"worldsim-{name}" for name in names}
    for folder, text in texts.items():
        header = yaml.safe_load(re.match(r"---\n(.*?)\n---\n", text, re.DOTALL)[1])
        assert set(header) == {"name", "description", "compatibility"}
        assert header["name"] == folder and re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", folder)
        assert 0 < len(header["description"]) <= 1024 and text.count("\n") < 500
    assert re.findall("## (.*)", texts["worldsim-todo"]) == ["todo_list_tasks"]
    assert "- `limit` (integer, default" in texts["worldsim-mail"]


def test_the_client(serve, cli, monkeypatch):
    assert cli("call", "mail_list").status == 2
    served = serve("moved-review")
    monkeypatch.setenv("WORLDSIM_URL", served.ready["url"])
    monkeypatch.setenv("WORLDSIM_TOKEN", served.ready["token"])
    assert cli("call").json == served.http.get("/tools").json()
    lines = re.findall(r"^worldsim (call .*)", MANUAL, re.MULTILINE)
    assert {cli(*shlex.split(line)).status for line in lines} == {0}

    body = "a=b \x9b\u202e 茶 😀"
    sent = cli("call", "mail_send", "to=jonas", "to=rooms", "subject=007", f"body={body}").json
    read = cli("call", "mail_get", f"id={sent['id']}")
    assert (read.json["subject"], read.json["body"], len(read.json["to"])) == ("007", body, 2)
    assert read.out.strip().isprintable()
    refused = cli("call", "mail_list", "--token", "wrong")
    assert (refused.status, refused.json["error"]["code"]) == (1, "unauthorized")
    assert "NAME=VALUE" in cli("call", "mail_list", "five").err


def test_the_client_loads_no_library(process):
    done = process("call", "mail_list", PYTHONPROFILEIMPORTTIME="1", WORLDSIM_URL="")
    assert "worldsim.adapters.doors.client" in done.err
    assert not re.search(r"\| +(typer|rich|pydantic|msgspec)\n", done.err)


def test_the_manuals_shell_agent(cli):
    [script] = re.findall(r"```sh\n(#!/bin/sh\n.*?)```", MANUAL, re.DOTALL)
    Path("agent.sh").write_text(script)
    [line] = re.findall(r"^worldsim (run .*agent\.sh.*)", MANUAL, re.MULTILINE)
    result = cli(*shlex.split(line), "--json").json
    assert (result["score"], result["problem"]) == (0.25, None)
