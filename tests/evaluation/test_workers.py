"""Stopping a worker process."""

from pathlib import Path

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


def test_a_worker_that_misses_the_signal_is_still_stopped(monkeypatch):
    Path("deaf.py").write_text(MISSES_THE_FIRST_SIGNAL)
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    worker = Worker("deaf")
    assert worker.ask("job", "key", Path.touch) == "at work"
    worker.stop()
    assert not worker.is_alive
