"""32 clients on seven doors of one `serve`, and then an audit of its file. Prints one JSON object.

All clients call at once. Between rounds one of them waits, since a wake allows only 500 calls.

Usage: python crowd.py CALLS FOLDER
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

from crowd_clients import IVO, KINDS, ME, Client, Doors, Tools

import worldsim

CLIENTS = 32
VISITS_PER_ROUND = 7  # Each is at most two calls.
SCENARIO = {
    "name": "crowd",
    "timezone": "Europe/Berlin",
    "start": "2026-03-02 08:00",
    "end": "day 4 08:00",
    "persona": {"name": "Noor Haddad", "email": ME},
    "people": {"ivo": {"name": "Ivo Marek", "email": IVO}},
    "services": ["mail", "calendar", "chat", "todo"],
    "records": {"chat.channels": [{"name": "ops"}]},
    "timeline": [
        {"at": "start", "tell": "Begin."},
        {"every": "10m", "actor": "ivo", "do": "mail.send", "with": {"to": "me", "body": "Tide"}},
    ],
}

Texts = defaultdict[tuple[str, str], Counter[str]]  # By the collection and field they belong in.


class Sample(NamedTuple):
    calls: int
    seconds: float
    processor_seconds: float  # The server's, as is the memory.
    resident_mb: float

    def ms_per_call_since(self, earlier: "Sample") -> float:
        seconds = self.processor_seconds - earlier.processor_seconds
        return 1e3 * seconds / (self.calls - earlier.calls)


def usage(pid: int) -> tuple[float, float]:
    """Processor seconds and resident MB, from the fields that proc(5) numbers 14, 15 and 24."""
    fields = dict(enumerate(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split(), 3))
    seconds = (int(fields[14]) + int(fields[15])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[24]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def take_turn(client: Client, name: str) -> list[str]:
    texts = [f"berth-{name}-{visit}" for visit in range(VISITS_PER_ROUND)]
    for text in texts:
        client.visit(text)
    return texts


def crowd(doors: Doors, pid: int, calls: int) -> tuple[Texts, list[Sample]]:
    """Gives the texts whose writing was answered, and a sample after each round."""
    answered: Texts = defaultdict(Counter)
    samples: list[Sample] = []
    with ExitStack() as stack, ThreadPoolExecutor(CLIENTS) as threads:
        kinds = islice(cycle(KINDS), CLIENTS)
        clients = [stack.enter_context(closing(kind(doors))) for kind in kinds]
        clock = stack.enter_context(closing(Tools(doors)))
        began = time.perf_counter()
        while not samples or samples[-1].calls < calls:
            assert not clock.call("clock_wait", until="1m")["ended"]
            names = [f"{len(samples)}-{number}" for number in range(CLIENTS)]
            for client, texts in zip(clients, threads.map(take_turn, clients, names), strict=True):
                answered[client.lands_in].update(texts)
            made = sum(client.calls for client in clients)
            samples.append(Sample(made, time.perf_counter() - began, *usage(pid)))
            print(f"{made:,} calls, {samples[-1].resident_mb:.0f} MB", file=sys.stderr)
        while not clock.call("clock_wait")["ended"]:
            pass
    return answered, samples


def audit(path: Path, answered: Texts) -> dict[str, float]:
    lost = doubled = 0
    with worldsim.open(path) as world:
        for (collection, field), texts in answered.items():
            values = (record[field] for record in world.at()[collection])
            found = Counter(value for value in values if value.startswith("berth-"))
            lost += (texts - found).total()
            doubled += (found - texts).total()
        return {
            "writes": sum(texts.total() for texts in answered.values()),
            "lost": lost,
            "doubled": doubled,
            "logged": sum(event.kind != "clock.wait" for event in world.events(actor="agent")),
            "intact": world.verify(deep=True).intact,
            "replays": world.replay().identical,
            "file_mb": path.stat().st_size / 2**20,
        }


def measure(calls: int, folder: Path) -> dict[str, float]:
    scenario, world = folder / "crowd.json", folder / "crowd.db"
    scenario.write_text(json.dumps(SCENARIO), encoding="utf-8")
    command = [sys.executable, "-m", "worldsim", "serve", str(scenario), "--world", str(world)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        try:
            answered, samples = crowd(json.loads(server.stdout.readline()), server.pid, calls)
            server.communicate()
        finally:
            server.kill()
    tenth = max(1, len(samples) // 10)
    early, late, last = samples[tenth], samples[-1 - tenth], samples[-1]
    return audit(world, answered) | {
        "calls": last.calls,
        "per_second": last.calls / last.seconds,
        "early_ms": early.ms_per_call_since(samples[0]),  # The first round has the imports.
        "late_ms": last.ms_per_call_since(late),
        "early_mb": early.resident_mb,
        "late_mb": last.resident_mb,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Call one server through all its doors at once.")
    parser.add_argument("calls", type=int, help="how many calls to make, at least 500")
    parser.add_argument("folder", type=Path, help="where to write the world file")
    options = parser.parse_args()
    print(json.dumps(measure(options.calls, options.folder)))


if __name__ == "__main__":
    main()
