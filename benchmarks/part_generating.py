"""Generating a life, beside the engine alone."""

from argparse import Namespace

from measuring import PYTHON, Target, measure, medians, number, print_table, print_targets

ROUNDS = 3
MAILS = 20_000
ROWS = {
    "Events": "events",
    "Words": "words",
    "Active services": "services",
    "Generating, s": "seconds",
    "The engine alone on the same steps, s": "engine_seconds",
    "Peak memory, MB": "peak_mb",
    "File, MB": "file_mb",
}


def run(options: Namespace, folder: str) -> None:
    shorts, mails = [], []
    for _ in range(ROUNDS):
        shorts.append(measure(PYTHON, "lives.py", 90, folder))
        mails.append(measure(PYTHON, "contender.py", "written-out", MAILS, folder))
    short, long = medians(shorts), measure(PYTHON, "lives.py", 900, folder)
    print_table(
        ["Measure", "90 days", "900 days"],
        [[title, number(short[key]), number(long[key])] for title, key in ROWS.items()],
    )
    rate, mail_rate = short["events"] / short["seconds"], MAILS / medians(mails)["seconds"]
    alone = short["engine_seconds"] / short["seconds"]
    print_targets(
        [
            Target("Events a second, over the engine's on the same steps", alone, 0.25),
            Target("The same, over its rate on written-out mails", rate / mail_rate, 0.25),
            Target("900 days over 90", long["seconds"] / short["seconds"], 12, True),
        ]
    )
