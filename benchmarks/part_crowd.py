"""Many clients on mixed doors of one server."""

from argparse import Namespace

from measuring import PYTHON, Target, measure, print_figures, print_targets

CALLS = 100_000


def run(options: Namespace, folder: str) -> None:
    found = measure(PYTHON, "crowd.py", min(CALLS, options.largest), folder)
    print_figures(
        [
            ("Calls answered", found["calls"]),
            ("Writes among them", found["writes"]),
            ("Calls/s", found["per_second"]),
            ("The server's processor time for a call in the first tenth, ms", found["early_ms"]),
            ("The same in the last tenth, ms", found["late_ms"]),
            ("The server's memory after a tenth, MB", found["early_mb"]),
            ("The server's memory at the end, MB", found["late_mb"]),
            ("File, MB", found["file_mb"]),
        ]
    )
    print_targets(
        [
            Target("Writes lost", found["lost"], 0, True),
            Target("Writes doubled", found["doubled"], 0, True),
            Target("Calls logged, less or more", abs(found["logged"] - found["calls"]), 0, True),
            Target("Verifies, and replays identically", found["intact"] and found["replays"], 1),
            Target(
                "Memory for ten times the calls", found["late_mb"] / found["early_mb"], 1.2, True
            ),
        ]
    )
