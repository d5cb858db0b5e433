"""The main job needs nothing that only Linux and macOS have."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import scenario, step

HERE = Path(__file__).parent
SMOKE = runpy.run_path(str(HERE / "smoke.py"))


@pytest.fixture(autouse=True)
def without_posix(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(HERE / "without_posix"))
    monkeypatch.setenv("PATH", "")
    probe = subprocess.run([sys.executable, "-c", "import fcntl"], capture_output=True, text=True)
    assert "ModuleNotFoundError" in probe.stderr


def test_running_looking_replaying_forking_and_viewing():
    SMOKE["run_and_debug"]()
    SMOKE["view"]()


def test_writing_validating_and_generating():
    SMOKE["write_and_generate"]()


def test_formulas_are_calculated(process):
    sheet = step("day 1 09:00", "me", "sheets.create", title="Sums", rows=[["=6*7001"]], parse=True)
    Path("sums.json").write_text(json.dumps(scenario(timeline=[sheet], services=["sheets"])))
    assert process("run", "sums.json", "--agent", "idle").err == ""
    assert "42006" in process("log", "world.db", "--json").out


@pytest.mark.parametrize(
    "words",
    [
        ["eval", "moved-review", "--agent", "idle", "--out", "out"],
        ["run", "moved-review", "--agent", "command:true"],
        ["shrink", "moved-review", "--agent", "python:agent.py:sleeper"],
    ],
)
def test_what_cannot_work_says_so_and_writes_nothing(process, words):
    Path("agent.py").write_text("def sleeper(turn): pass")
    done = process(*words)
    assert (done.status, "needs Linux or macOS" in done.err) == (2, True), done.err
    assert {file.name for file in Path().iterdir()} <= {"agent.py", "__pycache__"}
