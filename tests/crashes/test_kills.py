"""SIGKILL at random moments. `make crashes` runs the long form.

The seed fixes each moment as a share of the command's work; the machine's speed does the rest.
"""

import os
import random
import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from crashes.victims import Eval, Generate, Run, ScriptedRun, Serve

VICTIMS = [Run, ScriptedRun, Serve, Eval, Generate]
KILLS = int(os.environ.get("WORLDSIM_KILLS", len(VICTIMS)))
SEED = os.environ.get("WORLDSIM_KILLS_SEED", "0")
KILLS_IN_A_ROW = 3  # So that what resumes is killed too.


def footprint(folder):
    with suppress(FileNotFoundError):
        return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


def first_write(folder, before, has_ended):
    """Waits for it, and gives its time."""
    while footprint(folder) == before and not has_ended():
        time.sleep(0.002)
    return time.time()


def rehearse(victim, folder):
    """The outcome without a kill, and the seconds from the first write to the last."""
    ended = threading.Event()
    with ThreadPoolExecutor() as threads:
        began = threads.submit(first_write, folder, {}, ended.is_set)
        try:
            outcome = victim.finish(folder)
        finally:
            ended.set()
    return outcome, max(0, max(footprint(folder).values()) / 1e9 - began.result())


def kill_at_work(victim, folder, seconds, kill):
    """Counts from its first write, since imports take most of its life. False if it ended first."""
    before = footprint(folder)
    process = victim.start(folder)
    try:
        first_write(folder, before, lambda: process.poll() is not None)
        time.sleep(seconds)
    finally:
        if process.poll() is None:
            kill(process.pid, signal.SIGKILL)
        victim.reap(process)
    assert process.returncode in (0, 1, -signal.SIGKILL)
    return process.returncode == -signal.SIGKILL


def check_a_copy(victim, folder):
    """Opening a file tidies it, and what resumes has to meet it as the kill left it."""
    victim.check(shutil.copytree(folder, Path("copies", folder.name)))
    shutil.rmtree("copies")


def new_folder(name):
    Path(name).mkdir()
    return Path(name).absolute()


@pytest.mark.parametrize("kind", VICTIMS)
def test_a_killed_command_keeps_its_answers_and_resumes_to_the_same_hash(kind, cli):
    victim, chance = kind(cli), random.Random(f"{SEED} {kind.__name__}")
    uninterrupted, span = rehearse(victim, new_folder("whole"))
    kills_left, rounds = KILLS // len(VICTIMS), count()
    while kills_left:
        folder = new_folder(f"round-{next(rounds)}")
        for in_a_row in range(min(kills_left, KILLS_IN_A_ROW)):
            # Early moments are favoured: that is when files and branches are made.
            seconds = span * chance.random() ** 2
            was_killed = kill_at_work(victim, folder, seconds, chance.choice([os.kill, os.killpg]))
            check_a_copy(victim, folder)
            if not was_killed:
                span = span if in_a_row else seconds
                break
            kills_left -= 1
        assert victim.finish(folder) == uninterrupted
        shutil.rmtree(folder)
