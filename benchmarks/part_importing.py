"""Starting a world from a mailbox."""

from argparse import Namespace

from measuring import PYTHON, measure, print_figures


def run(options: Namespace, folder: str) -> None:
    figures = measure(PYTHON, "mailboxes.py", folder)
    ours, split, decoded = figures["worldsim_s"], figures["split_s"], figures["library_s"]
    print_figures(
        [
            ("An mbox of 10,000 mails, MB", figures["megabytes"]),
            ("The floor: `mailbox` splits it into parts, s", split),
            ("`email` also decodes its headers and texts, s", decoded),
            ("worldsim makes a world of it, s", ours),
            ("Times the floor", ours / split),
            ("Times `email`", ours / decoded),
        ]
    )
