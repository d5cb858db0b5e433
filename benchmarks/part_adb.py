"""The phone over adb."""

from argparse import Namespace

from measuring import PYTHON, Target, measure, number, print_figures, print_table, print_targets

COMMANDS = {
    "tap": "`input tap`",
    "dump": "`uiautomator dump /dev/tty`",
    "screenshot": "`screencap -p`",
    "pipe": "`dumpsys window` into `grep`",
}


def run(options: Namespace, folder: str) -> None:
    figures = measure(PYTHON, "many_phones.py", folder)
    print_table(
        ["Command", "Over the wire, ms", "Its action from Python, ms"],
        [
            [title, number(figures[name]), number(figures[f"{name}_floor"])]
            for name, title in COMMANDS.items()
        ],
    )
    print_figures(
        [
            ("The first phone, with all that it imports, MB", figures["first"]),
            ("Each further phone, MB", figures["further"]),
        ]
    )
    name = f"{figures['phones']} phones in one process, all used and photographed: MB each"
    print_targets([Target(name, figures["each"], 20, True)])
