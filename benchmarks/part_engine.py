"""The engine, beside its floor and its peers."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from measuring import (
    LOOPBACK_ONLY,
    PYTHON,
    Figures,
    Target,
    measure,
    medians,
    number,
    print_table,
    print_targets,
)

SIZES = (10_000, 100_000, 1_000_000)
PEER_SIZE = 10_000
LARGEST_WRITTEN_OUT = 100_000


class Size(NamedTuple):
    count: int
    floor: Figures
    ours: Figures
    archived: Figures
    written_out: Figures | None

    def rate(self, figures: Figures, key: str = "seconds") -> float:
        return self.count / figures[key]


def measure_size(count: int, folder: str) -> Size:
    floors, ours = [], []
    # In turns, so that a slow spell of the machine falls on both.
    for _ in range(7 if count <= PEER_SIZE else 3):
        floors.append(measure(PYTHON, "floor.py", count, folder))
        ours.append(measure(PYTHON, "contender.py", "simulate", count, folder))
    look = measure(PYTHON, "contender.py", "look", count, folder)
    archived = measure(PYTHON, "contender.py", "archived", count, folder)
    written_out = None
    if count <= LARGEST_WRITTEN_OUT:
        written_out = measure(PYTHON, "contender.py", "written-out", count, folder)
    return Size(count, medians(floors), medians(ours) | look, archived, written_out)


def run(options: Namespace, folder: str) -> None:
    peer = [*LOOPBACK_ONLY, options.peers]
    are = measure(peer, "peer_are.py", PEER_SIZE, folder)
    eventsourcing = measure(peer, "peer_eventsourcing.py", PEER_SIZE, folder)
    sizes = [measure_size(count, folder) for count in SIZES if count <= options.largest]
    print_report(sizes, are, eventsourcing)


def print_report(sizes: Sequence[Size], are: Figures, eventsourcing: Figures) -> None:
    are_rate = sizes[0].count / are["simulate_seconds"]
    replay_rate = eventsourcing["events"] / eventsourcing["replay_seconds"]
    rows: list[tuple[str, float | None, Callable[[Size], float | None]]] = [
        ("The floor, mails/s", None, lambda s: s.rate(s.floor)),
        ("Simulate and store, mails/s", are_rate, lambda s: s.rate(s.ours)),
        ("The same, per second of processor time", None, lambda s: s.rate(s.ours, "cpu_seconds")),
        (
            "With a step written out for each mail",
            None,
            lambda s: s.written_out and s.rate(s.written_out),
        ),
        ("With a `when` step that archives 98%", None, lambda s: s.rate(s.archived)),
        ("Peak memory, MB", None, lambda s: s.ours["peak_mb"]),
        (
            "Peak memory with steps written out, MB",
            None,
            lambda s: s.written_out and s.written_out["peak_mb"],
        ),
        ("File, MB", None, lambda s: s.ours["file_mb"]),
        ("Newest ten, full inbox, ms", are["newest_ten_ms"], lambda s: s.ours["newest_ten_ms"]),
        (
            "Newest ten, mostly archived, ms",
            are["newest_ten_archived_ms"],
            lambda s: s.archived["newest_ten_ms"],
        ),
        ("The same, on the first pass, ms", None, lambda s: s.archived["first_newest_ten_ms"]),
        ("Fork, ms", are["fork_ms"], lambda s: s.ours["fork_ms"]),
        ("Fork, KB", are["fork_bytes"] / 1e3, lambda s: s.ours["fork_bytes"] / 1e3),
        ("A process's first fork, ms", None, lambda s: s.ours["first_fork_ms"]),
        ("Search with one hit, ms", are["search_ms"], lambda s: s.ours["search_ms"]),
        ("`verify`, events/s", None, lambda s: s.rate(s.ours, "verify_seconds")),
    ]
    print_table(
        ["Measure", f"ARE, {sizes[0].count:,}", *(f"{size.count:,}" for size in sizes)],
        [
            [name, number(peer), *(number(read(size)) for size in sizes)]
            for name, peer, read in rows
        ],
    )
    print(f"`eventsourcing` replays {number(replay_rate)} events/s.\n")
    print_targets(_targets(sizes, are, are_rate, replay_rate))


def _targets(
    sizes: Sequence[Size], are: Figures, are_rate: float, replay_rate: float
) -> Iterator[Target]:
    small, large = sizes[0], sizes[-1]
    for size in sizes:
        share = size.rate(size.ours) / size.rate(size.floor)
        yield Target(f"Simulate: share of the floor at {size.count:,}", share, 1 / 3)
    yield Target("Simulate: times ARE's rate", small.rate(small.ours) / are_rate, 100)
    for less, more in pairwise(sizes):
        for name, key, bound in (("Time", "seconds", 12), ("Memory", "peak_mb", 2)):
            growth = more.ours[key] / less.ours[key]
            yield Target(f"{name}: {more.count:,} over {less.count:,}", growth, bound, True)
    for inbox, peer, first, last in (
        ("full inbox", are["newest_ten_ms"], small.ours, large.ours),
        ("mostly archived", are["newest_ten_archived_ms"], small.archived, large.archived),
    ):
        name = f"Newest ten, {inbox}"
        yield Target(f"{name}: times faster than ARE", peer / first["newest_ten_ms"], 1000)
        slowdown = last["newest_ten_ms"] / first["newest_ten_ms"]
        yield Target(f"{name}: {large.count:,} over {small.count:,}", slowdown, 3, True)
    slowest_fork = max(size.ours["fork_ms"] for size in sizes)
    yield Target("Fork: times faster than ARE, worst size", are["fork_ms"] / slowest_fork, 100)
    yield Target("Fork: KB, worst size", max(s.ours["fork_bytes"] for s in sizes) / 1e3, 50, True)
    yield Target("Search: times faster than ARE", are["search_ms"] / small.ours["search_ms"], 20)
    slowest_verify = min(size.rate(size.ours, "verify_seconds") for size in sizes)
    yield Target("`verify`: times `eventsourcing`, worst size", slowest_verify / replay_rate, 2)
