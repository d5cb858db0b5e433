"""Run the floor, the peers and worldsim side by side, and print the tables of the manual.

Every contender runs in a process of its own. Linux only: the peers need a network namespace.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from report import Figures, Size, print_report

HERE = Path(__file__).parent
SIZES = (10_000, 100_000, 1_000_000)
PEER_SIZE = 10_000
LARGEST_WRITTEN_OUT = 100_000
# ARE calls out when it is imported.
LOOPBACK_ONLY = ("unshare", "--map-root-user", "--net")
OFFLINE = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "HF_HUB_OFFLINE": "1"}


def measure(launcher: Sequence[str], script: str, *arguments: object) -> Figures:
    print(f"{script} {' '.join(map(str, arguments[:-1]))}", file=sys.stderr)
    done = subprocess.run(
        [*launcher, str(HERE / script), *map(str, arguments)],
        env=os.environ | OFFLINE,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    figures: Figures = json.loads(done.stdout.splitlines()[-1])
    return figures


def medians(runs: Sequence[Figures]) -> Figures:
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def measure_size(count: int, folder: str) -> Size:
    python = [sys.executable]
    floors, ours = [], []
    # In turns, so that a slow spell of the machine falls on both.
    for _ in range(7 if count <= PEER_SIZE else 3):
        floors.append(measure(python, "floor.py", count, folder))
        ours.append(measure(python, "contender.py", "simulate", count, folder))
    look = measure(python, "contender.py", "look", count, folder)
    archived = measure(python, "contender.py", "archived", count, folder)
    written_out = None
    if count <= LARGEST_WRITTEN_OUT:
        written_out = measure(python, "contender.py", "written-out", count, folder)
    return Size(count, medians(floors), medians(ours) | look, archived, written_out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", required=True, help="the Python that has the peers installed")
    parser.add_argument("--largest", type=int, default=SIZES[-1], help="leave out larger sizes")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="worldsim-bench-") as folder:
        peer = [*LOOPBACK_ONLY, arguments.peers]
        are = measure(peer, "peer_are.py", PEER_SIZE, folder)
        eventsourcing = measure(peer, "peer_eventsourcing.py", PEER_SIZE, folder)
        sizes = [measure_size(count, folder) for count in SIZES if count <= arguments.largest]
    print_report(sizes, are, eventsourcing)


if __name__ == "__main__":
    main()
