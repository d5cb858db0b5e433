"""Stopping a worker process."""

import os
import signal
import subprocess
import sys
from multiprocessing.connection import Pipe
from pathlib import Path
from unittest.mock import Mock

import pytest

from worldsim.adapters.workers.forking import call_apart
from worldsim.adapters.workers.processes import Worker

MISSES_THE_FIRST_SIGNAL = """
import time
from worldsim.adapters.workers.processes import serve

def work(job, cargo, employer):
    try:
        employer.send("at work")
        time.sleep(600)
    except SystemExit:
        time.sleep(600)

serve(work)
"""
INTERRUPTED_AS_IT_FORKS = """
import os, signal
from multiprocessing.connection import Pipe
from worldsim.adapters.workers.forking import Died, call_apart

os.register_at_fork(after_in_child=lambda: signal.raise_signal(signal.SIGINT))
ours, theirs = Pipe()
try:
    print(call_apart(lambda: "went on", 60, ours))
except Died:
    print("stopped")
"""


def test_a_worker_that_misses_the_signal_is_still_stopped(monkeypatch):
    Path("deaf.py").write_text(MISSES_THE_FIRST_SIGNAL)
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    worker = Worker("deaf")
    assert worker.ask("job", "key", Path.touch) == "at work"
    worker.stop()
    assert not worker.is_alive


def test_a_trial_that_is_interrupted_as_it_forks_stops_quietly():
    command = [sys.executable, "-c", INTERRUPTED_AS_IT_FORKS]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("stopped\n", "")


def test_a_trial_leaves_the_callers_signals_as_they_were(monkeypatch):
    ours, theirs = Pipe()
    before = signal.pthread_sigmask(signal.SIG_SETMASK, [signal.SIGTERM])
    try:
        with ours, theirs:
            assert call_apart(lambda: "done", 60, ours) == "done"
            monkeypatch.setattr(os, "fork", Mock(side_effect=BlockingIOError))
            with pytest.raises(BlockingIOError):
                call_apart(lambda: "done", 60, ours)
    finally:
        after = signal.pthread_sigmask(signal.SIG_SETMASK, before)
    assert after == {signal.SIGTERM}
