"""Evaluations: how they scale with workers, and what many trials add to a long history.

Usage: python trials.py FOLDER [--trials N] [--history N] [--working-trials N]
"""

import argparse
import json
import shutil
import time
from datetime import timedelta
from pathlib import Path
from typing import Any

import workload

import scenarios
import worldsim

WORKING_HISTORY = 5_000


def with_history(mails: int, days: int) -> dict[str, Any]:
    """The benchmark's mail as the past, and a solution that reads and answers every morning."""
    scenario = scenarios.repeating(mails)
    # The steps' times count from the start, so they move back by as much as it moves on.
    for step in scenario["timeline"]:
        for key in ("from", "until"):
            step[key] += f" - {workload.DAYS}d"
    solution: list[dict[str, Any]] = []
    for day in range(1, days + 1):
        reply = {"to": ["sender0"], "subject": f"Day {day}", "body": "All is in hand."}
        solution += [
            {"at": f"day {day} 09:00", "do": "mail.list", "with": {"limit": 50}},
            {"do": "mail.search", "with": {"query": workload.needle(mails)}},
            {"do": "mail.send", "with": reply},
        ]
    return scenario | {
        "start": workload.START + timedelta(days=workload.DAYS),
        "end": f"start + {days}d",
        "checks": [{"id": "answered", "did": "mail.send", "count": days}],
        "solution": solution,
    }


def timed(scenario: dict[str, Any], out: Path, trials: int, workers: int) -> tuple[float, set[str]]:
    """From nothing to the report: the past, the workers' start and the idle run are included."""
    shutil.rmtree(out, ignore_errors=True)
    started = time.perf_counter()
    evaluation = worldsim.evaluate(scenario, "solution", out, trials=trials, workers=workers)
    seconds = time.perf_counter() - started
    assert evaluation.passed == trials and evaluation.idle_score == 0
    return seconds, {run.result.hash for run in evaluation.runs}


def scaling(folder: Path, trials: int) -> dict[str, float]:
    """Each trial is a month of 90 calls."""
    scenario = with_history(WORKING_HISTORY, days=30)
    worldsim.run(with_history(workload.SENDER_COUNT, days=1))  # Imports, and builds the validators.
    one, hashes = timed(scenario, folder / "one-worker", trials, workers=1)
    two, same_hashes = timed(scenario, folder / "two-workers", trials, workers=2)
    assert hashes == same_hashes
    return {
        "one_worker_per_second": trials / one,
        "two_workers_per_second": trials / two,
        "speedup": one / two,
    }


def sharing(folder: Path, trials: int, history: int) -> dict[str, float]:
    """Each trial is a day of three calls."""
    scenario = with_history(history, days=1)
    alone = folder / "history.db"
    alone.unlink(missing_ok=True)
    assert worldsim.run(scenario, "idle", alone).events >= history
    seconds, _ = timed(scenario, folder / "many-trials", trials, workers=2)
    [shared] = (folder / "many-trials").glob("*.db")
    return {
        "trials": trials,
        "history_events": history,
        "history_mb": alone.stat().st_size / 1e6,
        "with_trials_mb": shared.stat().st_size / 1e6,
        "kb_per_trial": (shared.stat().st_size - alone.stat().st_size) / trials / 1e3,
        "seconds": seconds,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure evaluations.")
    parser.add_argument("folder", type=Path, help="where to write them")
    parser.add_argument("--trials", type=int, default=1_000, help="trials on the long history")
    parser.add_argument("--history", type=int, default=100_000, help="mails, a multiple of 50")
    parser.add_argument("--working-trials", type=int, default=100, help="trials for each scaling")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    figures = scaling(arguments.folder, arguments.working_trials)
    print(json.dumps(figures | sharing(arguments.folder, arguments.trials, arguments.history)))


if __name__ == "__main__":
    main()
