"""worldsim's side of the benchmark. Each task prints one JSON object, and checks its answers.

Usage: python contender.py TASK COUNT FOLDER
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

import workload
from floor import peak_mb

import scenarios
import worldsim

PAST = workload.START + timedelta(days=workload.PAST_DAYS)
REPEATS = 101
FORK_DEPTH = 3
FORKS = 21


def simulate(build: Callable[[int], dict[str, Any]], count: int, path: Path) -> dict[str, float]:
    """From the scenario's values to a closed file, so checking the scenario is included."""
    worldsim.run(build(workload.SENDER_COUNT))  # Imports, and builds the validators.
    scenario = build(count)
    path.unlink(missing_ok=True)
    started, cpu_started = time.perf_counter(), time.process_time()
    result = worldsim.run(scenario, "idle", path)
    seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_started
    assert result.passed and not result.refused and result.events >= count
    return {
        "seconds": seconds,
        "cpu_seconds": cpu_seconds,
        "peak_mb": peak_mb(),
        "file_mb": path.stat().st_size / 1e6,
    }


def median_ms(task: Callable[[], object], repeats: int = REPEATS) -> float:
    durations = []
    for _ in range(repeats):
        started = time.perf_counter()
        task()
        durations.append(time.perf_counter() - started)
    return statistics.median(durations) * 1e3


def newest_ten(path: Path, count: int, archived: bool) -> dict[str, float]:
    """The first pass may have to wait for the disk. The second has only the system's cache."""
    with worldsim.open(path) as world:
        items = world.at(PAST).call("mail.list", limit=10)["items"]
    expected = workload.newest_ten(count, archived=archived)
    assert [item["body"] for item in items] == [mail.body for mail in expected]
    return {"first_newest_ten_ms": look_back_ms(path), "newest_ten_ms": look_back_ms(path)}


def look_back_ms(path: Path) -> float:
    """Each look is at another hour, so that none finds its events already decoded."""
    moments = (PAST - timedelta(hours=7 * number) for number in range(REPEATS))
    with worldsim.open(path) as world:
        return median_ms(lambda: world.at(next(moments)).call("mail.list", limit=10))


def search_ms(world: worldsim.World, count: int) -> float:
    needle = workload.needle(count)
    view = world.at()
    (hit,) = view.call("mail.search", query=needle)["items"]
    assert needle in hit["body"]
    return median_ms(lambda: view.call("mail.search", query=needle))


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in path.parent.glob(f"{path.name}*"))


def forks(path: Path) -> dict[str, float]:
    """The worst of three depths. Each parent has written a mail and lived an hour of its own."""
    with worldsim.open(path) as world:
        first_ms = median_ms(lambda: world.fork(PAST), repeats=1)
        parent: worldsim.World = world
        moment = PAST
        slowest = largest = 0.0
        for _ in range(FORK_DEPTH):
            before = size_of(path)
            slowest = max(slowest, median_ms(partial(parent.fork, moment), FORKS))
            largest = max(largest, (size_of(path) - before) / FORKS)
            parent = fork = parent.fork(moment)
            fork.call("mail.send", to=["sender0"], subject="Thanks", body="Noted.")
            fork.advance("1h")
            assert len(fork.call("mail.list", limit=10)["items"]) == 10
            moment = fork.now
    return {"fork_ms": slowest, "fork_bytes": largest, "first_fork_ms": first_ms}


def look(count: int, path: Path) -> dict[str, float]:
    figures = newest_ten(path, count, archived=False)
    with worldsim.open(path) as world:
        figures["search_ms"] = search_ms(world, count)
        repeats = 3 if count < 1_000_000 else 1
        figures["verify_seconds"] = median_ms(partial(verify, world), repeats) / 1e3
    return figures | forks(path)


def verify(world: worldsim.World) -> None:
    assert world.verify().intact


def look_at_archived(count: int, path: Path) -> dict[str, float]:
    figures = simulate(scenarios.mostly_archived, count, path)
    return figures | newest_ten(path, count, archived=True)


TASKS: dict[str, Callable[[int, Path], dict[str, float]]] = {
    "simulate": partial(simulate, scenarios.repeating),
    "written-out": partial(simulate, scenarios.written_out),
    "look": look,
    "archived": look_at_archived,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure worldsim. `look` follows `simulate`.")
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("count", type=int, help="number of mails, a multiple of 50")
    parser.add_argument("folder", type=Path, help="where to write world.db")
    arguments = parser.parse_args()
    print(json.dumps(TASKS[arguments.task](arguments.count, arguments.folder / "world.db")))


if __name__ == "__main__":
    main()
