"""However its trials are played, an evaluation comes to the same hashes and figures."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pasts
import pytest

import worldsim
from worldsim.api.evaluation.evaluating import evaluate

TRIALS = 12
AGENT = """
import manners

def agent(turn):
    turn.call("todo.create_task", title="Milk")
    turn.say(manners.ANSWER)
"""
MANNERS = """
from pathlib import Path

ANSWER = Path(__file__).with_name("answer.txt").read_text()
"""
# The agent's files are deleted before the first trial, so no worker can read them from this disk.
ON_RAY = """
import json, shutil, subprocess, sys
import ray
from worldsim.api.evaluation.evaluating import evaluate

subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
cluster = ray.init(
    "local", num_cpus=2, include_dashboard=False, object_store_memory=100 * 2**20,
    _node_ip_address="127.0.0.1", _temp_dir=sys.argv[2],
)
evaluation = evaluate(
    "chores.json", "python:bot/agent.py:agent", "on-ray", trials=int(sys.argv[1]),
    include=["bot/answer.txt"], ray=cluster.address_info["address"],
    progress=lambda *_: shutil.rmtree("bot", ignore_errors=True),
)
json.dump(evaluation.to_json(), open("python.json", "w"))
address = cluster.address_info["address"]
command = "eval recall.json --agent solution --out solved --json --ray".split()
with open("solved.json", "w") as output:
    subprocess.run([sys.executable, "-m", "worldsim", *command, address], stdout=output)
command = "eval moved-review --agent script:never-looks-again --out script --json --ray".split()
with open("script.json", "w") as output:
    subprocess.run([sys.executable, "-m", "worldsim", *command, address], stdout=output)
"""


def comparable(report):
    """Without the folder's name and real durations."""
    for run in report["runs"]:
        del run["seconds"]
    return json.loads(json.dumps(report).replace(f'"{report["out"]}', '"'))


@pytest.fixture
def alone(chores):
    """With one worker and no interruption. Faults make the trials differ."""
    chores(faults=[{"calls": "todo", "kind": "server_error", "rate": 0.5}])
    Path("bot").mkdir()
    for name, text in {"agent.py": AGENT, "manners.py": MANNERS, "answer.txt": "Noted."}.items():
        Path("bot", name).write_text(text)
    evaluation = evaluate(
        "chores.json", "python:bot/agent.py:agent", "alone", trials=TRIALS, workers=1
    )
    assert 0 < evaluation.passed < TRIALS
    return comparable(evaluation.to_json())


def test_killed_and_resumed_or_in_this_process_it_is_the_same(alone, cli, started, until):
    words = ["chores.json", "--agent", "python:bot/agent.py:agent", "--out", "killed"]
    running = started(*words, "--trials", 5000, "--workers", 2)
    until(Path("killed/chores.db").exists)
    with worldsim.open("killed/chores.db", "base") as world:
        until(lambda: len(world.branches()) > 4)
    running.kill()
    running.wait()
    assert comparable(cli("eval", *words, "--trials", TRIALS, "--json").json) == alone
    assert cli("verify", "killed/chores.db", "--deep").status == 0

    here = worldsim.run("chores.json", "python:bot/agent.py:agent")
    assert (here.hash, here.score) == (alone["runs"][0]["hash"], alone["runs"][0]["score"])


def can_run_ray():
    isolate = ["unshare", "-rn", "ip", "link", "set", "lo", "up"]
    return find_spec("ray") and shutil.which("unshare") and not subprocess.run(isolate).returncode


def test_on_ray_it_is_the_same(alone):
    if os.environ.get("CI") != "true" and not can_run_ray():
        pytest.skip("needs Ray, and `unshare` for a network of its own")
    worldsim.run(pasts.LIFE, "solution", "life.db")
    recall = pasts.written()
    with tempfile.TemporaryDirectory(dir="/tmp") as short:  # A socket's path has 107 bytes.
        done = subprocess.run(
            ["unshare", "-rn", sys.executable, "-c", ON_RAY, str(TRIALS), short],
            env=os.environ | {"RAY_USAGE_STATS_ENABLED": "0"},
            capture_output=True,
            text=True,
            timeout=240,
        )
    assert done.returncode == 0, done.stderr
    assert comparable(json.loads(Path("python.json").read_text())) == alone
    [run] = json.loads(Path("script.json").read_text())["runs"]
    assert run["hash"] == worldsim.run("moved-review", "script:never-looks-again").hash
    [run] = json.loads(Path("solved.json").read_text())["runs"]
    assert run["hash"] == worldsim.run(recall, "solution").hash
