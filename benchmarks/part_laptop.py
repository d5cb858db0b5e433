"""The laptop's shell."""

from argparse import Namespace

from measuring import PYTHON, Target, measure, number, print_figures, print_table, print_targets
from shell_commands import COMMANDS


def run(options: Namespace, folder: str) -> None:
    figures = measure(PYTHON, "shell_commands.py", folder)
    times = {
        f"`{command}`": (figures[f"{name}_floor_ms"], figures[f"{name}_ms"])
        for name, command in COMMANDS.items()
    }
    print_table(
        ["Command, in a home of 10,000 files", "Bubblewrap and a scan, ms", "`shell.run`, ms"],
        [[command, *map(number, pair)] for command, pair in times.items()],
    )
    print_figures([("A run's first command, which fills the home folder, ms", figures["first_ms"])])
    print_targets(
        Target(f"{command}: times bubblewrap and a scan", ours / floor, 2, True)
        for command, (floor, ours) in times.items()
    )
