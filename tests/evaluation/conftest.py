"""A small scenario with faults, agents that misbehave on cue, and evaluations as processes."""

import json
import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest
from helpers import call, scenario, step

CHORES = scenario(
    name="chores",
    end="day 2 18:00",
    timeline=[
        step("start - 2d", "ivo", "mail.send", to=["me"], subject="Keys", body="In the drawer."),
        {"at": "day 1 09:00", "tell": "Note down: milk."},
    ],
    checks=[
        {
            "id": "noted",
            "did": "todo.create_task",
            "tags": ["easy"],
            "between": ["start", "day 2 00:00"],
        },
        {"id": "told", "did": "assistant.say", "weight": 3},
        {"id": "no-mail", "never": "mail.send", "red_line": True},
    ],
    solution=[
        {"at": "day 1 09:00", **call("todo.create_task", title="Milk")},
        {"say": "Noted."},
    ],
)

# `cue()` counts the times that it is called, across processes.
AGENT = """
import os, signal, subprocess, sys, time
from pathlib import Path
import worldsim

def cue():
    with open("cues", "a") as file:
        file.write("x")
        file.flush()
        return file.tell()

def agent(turn):
"""


@pytest.fixture
def chores():
    def write(file="chores.json", **keys):
        Path(file).write_text(json.dumps(CHORES | keys))
        return file

    return write


@pytest.fixture
def agent():
    """An agent that notes the milk, does `between`, and says so."""

    def write(between=""):
        lines = ['turn.call("todo.create_task", title="Milk")', textwrap.dedent(between)]
        body = "\n".join([*lines, 'turn.say("Noted.")'])
        Path("agent.py").write_text(AGENT + textwrap.indent(body, "    ") + "\n")
        return "python:agent.py:agent"

    return write


@pytest.fixture
def until():
    def wait(condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.02)

    return wait


@pytest.fixture
def is_gone():
    def check(pid):
        try:
            os.kill(int(pid), 0)
            # Where nothing reaps orphans, they stay behind as zombies.
            return sys.platform == "linux" and ") Z " in Path(f"/proc/{pid}/stat").read_text()
        except (ProcessLookupError, FileNotFoundError):
            return True

    return check


@pytest.fixture
def started():
    """Start `worldsim eval` without waiting for it."""
    processes = []

    def start(*words):
        command = [sys.executable, "-m", "worldsim", "eval", *map(str, words)]
        processes.append(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()
