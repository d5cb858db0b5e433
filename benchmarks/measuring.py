"""What the benchmark's parts share: running a script, and printing Markdown tables."""

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
PYTHON = (sys.executable,)
LOOPBACK_ONLY = ("unshare", "--map-root-user", "--net")
# ARE calls out when it is imported.
OFFLINE = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "HF_HUB_OFFLINE": "1"}

Figures = dict[str, float]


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


class Target(NamedTuple):
    name: str
    measured: float
    bound: float
    is_ceiling: bool = False

    def row(self) -> list[str]:
        is_met = self.measured <= self.bound if self.is_ceiling else self.measured >= self.bound
        bound = f"{'at most' if self.is_ceiling else 'at least'} {number(self.bound)}"
        return [self.name, bound, number(self.measured), "met" if is_met else "MISSED"]


def number(value: float | None) -> str:
    if value is None:
        return ""
    return f"{float(f'{value:.3g}'):,.0f}" if value >= 100 else f"{value:.3g}"


def print_table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for row in (headers, ["---"] * len(headers), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def print_figures(rows: Iterable[tuple[str, float]]) -> None:
    print_table(["Measure", "Value"], [[name, number(value)] for name, value in rows])


def print_targets(targets: Iterable[Target]) -> None:
    print_table(["Ratio", "Target", "Measured", ""], [target.row() for target in targets])
