"""Gmail's list of messages."""

from argparse import Namespace

from measuring import PYTHON, Target, measure, print_figures, print_targets


def run(options: Namespace, folder: str) -> None:
    times = measure(PYTHON, "gmail_lists.py", folder)
    empty, ten, hundred = times["empty_ms"], times["large_10_ms"], times["large_100_ms"]
    print_figures(
        [
            ("An empty Starlette route, ms", empty),
            ("A page of 10 from 1,000 mails, ms", times["small_10_ms"]),
            ("A page of 10 from 10,000 mails, ms", ten),
            ("A page of 100 from 1,000 mails, ms", times["small_100_ms"]),
            ("A page of 100 from 10,000 mails, ms", hundred),
        ]
    )
    print_targets(
        [
            Target("A page of 10 from 10,000 mails: times the empty route", ten / empty, 3, True),
            Target("A page of 100, the default: times the empty route", hundred / empty, 3, True),
            Target("10,000 mails: times 1,000", hundred / times["small_100_ms"], 1.2, True),
        ]
    )
