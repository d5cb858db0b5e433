"""The inspector in Chromium, on a small world and on a large one."""

from argparse import Namespace

from measuring import PYTHON, Target, measure, number, print_table, print_targets
from part_engine import LOOPBACK_ONLY

SMALL = 10_000
MEASURES = {
    "start": "From the command to its address",
    "open": "From the address to a painted page",
    "scrub": "A scrub, just after opening",
    "zoom": "A step of zooming",
}


def run(options: Namespace, folder: str) -> None:
    sizes = SMALL, options.largest
    figures = measure([*LOOPBACK_ONLY, *PYTHON], "scrubbing.py", *sizes, folder)
    times = {name: [figures[f"{name} {size}"] for size in sizes] for name in MEASURES}
    ratios = {name: large / small for name, (small, large) in times.items()}
    print_table(
        ["Measure, ms", *(f"{size:,}" for size in sizes), "Ratio"],
        [[title, *map(number, [*times[name], ratios[name]])] for name, title in MEASURES.items()],
    )
    print_targets(
        Target(f"{title}, at {sizes[1]:,} over {SMALL:,}", ratios[name], 3, True)
        for name, title in (("open", "Opening"), ("scrub", "Scrubbing"))
    )
