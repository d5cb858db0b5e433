"""Fixtures shared by the tests. Everything goes through real world files."""

import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from helpers import scenario
from hypothesis import HealthCheck, settings

import worldsim
from worldsim.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "thorough", settings.get_profile("seeded"), derandomize=False, max_examples=5_000
)
settings.load_profile("seeded")
# A run in the background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def play(tmp_path):
    """Run `helpers.scenario(**keys)` into a new file. Returns the result and the open world."""
    worlds = []

    def run(agent="idle", **keys):
        path = tmp_path / f"world-{len(worlds)}.db"
        result = worldsim.run(scenario(**keys), agent, path)
        worlds.append(worldsim.open(path))
        return result, worlds[-1]

    yield run
    for world in worlds:
        world.close()


@pytest.fixture
def live(play):
    """A fork at the scenario's start, on which the test acts as the agent."""
    return lambda **keys: play(**keys)[1].fork("start")


@pytest.fixture
def shell(request, monkeypatch):
    """The laptop's shell that a mark from `shells` names."""
    monkeypatch.setenv("WORLDSIM_SHELL", request.param)
    return request.param


@pytest.fixture
def open_folder():
    """Unlike `tmp_path`, any user can reach it. Under root, a sandbox runs as `nobody`."""
    with TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name).resolve()


@dataclass
class Finished:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Run the command line in this process."""

    def run(*words):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(word) for word in words])
        return Finished(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def process():
    """Run the command line in a process of its own, with more environment variables."""

    def run(*words, **environment):
        done = subprocess.run(
            [sys.executable, "-m", "worldsim", *map(str, words)],
            capture_output=True,
            encoding="utf-8",
            env=os.environ | environment,
            timeout=120,
        )
        return Finished(done.returncode, done.stdout, done.stderr)

    return run
