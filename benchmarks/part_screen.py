"""The phone's screen."""

from argparse import Namespace

from measuring import PYTHON, Target, measure, number, print_figures, print_table, print_targets


def run(options: Namespace, folder: str) -> None:
    figures = measure(PYTHON, "screens.py", folder)
    screens = [name.removesuffix("_ratio") for name in figures if name.endswith("_ratio")]
    print_table(
        ["Screen", "Screenshot, ms", "Pillow's encoding, ms", "Ratio"],
        [
            [name, *(number(figures[name + end]) for end in ("", "_floor", "_ratio"))]
            for name in screens
        ],
    )
    print_figures(
        [(f"A swipe with `look`, among {figures['mails']:,} mails, ms", figures["swipe"])]
    )
    worst = max(figures[f"{name}_ratio"] for name in screens)
    print_targets([Target("The slowest screenshot: times Pillow's encoding", worst, 1.5, True)])
