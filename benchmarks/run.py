"""Run worldsim beside its floors and peers, and print the tables of the manual.

Every contender runs in a process of its own. Linux only: the peers need a network namespace.
"""

import argparse
from tempfile import TemporaryDirectory

import part_adb
import part_agents
import part_crowd
import part_engine
import part_generating
import part_gmail
import part_importing
import part_inspector
import part_laptop
import part_screen
import part_start

PARTS = {
    "engine": part_engine.run,
    "start": part_start.run,
    "agents": part_agents.run,
    "gmail": part_gmail.run,
    "crowd": part_crowd.run,
    "importing": part_importing.run,
    "generating": part_generating.run,
    "laptop": part_laptop.run,
    "screen": part_screen.run,
    "adb": part_adb.run,
    "inspector": part_inspector.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", required=True, help="the Python that has the peers installed")
    parser.add_argument("--largest", type=int, default=1_000_000, help="leave out larger sizes")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run")
    options = parser.parse_args()
    for part in options.only:
        print(f"## {part.capitalize()}\n", flush=True)
        with TemporaryDirectory(prefix="worldsim-bench-") as folder:
            PARTS[part](options, folder)


if __name__ == "__main__":
    main()
