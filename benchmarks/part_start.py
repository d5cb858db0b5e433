"""Starting the command, with the whole catalogue and with only the services that a run needs."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from argparse import Namespace
from collections import defaultdict
from pathlib import Path

from measuring import (
    HERE,
    LOOPBACK_ONLY,
    PYTHON,
    Target,
    measure,
    number,
    print_figures,
    print_table,
    print_targets,
)

ROUNDS = 21
OUTER_FOLDERS = ("adapters", "checkers", "replay", "scenarios")
NEEDED = ("assistant", "calendar", "mail", "todo")
COMMANDS = {
    "`--help`": ["--help"],
    "A run with three services": ["run", "moved-review", "--agent", "solution", "--world", "w.db"],
    "`show`": ["show", "kept.db", "calendar.events"],
}


def copy_of_the_package(folder: Path, is_whole: bool) -> Path:
    package = folder / "worldsim"
    shutil.copytree(HERE.parent / "worldsim", package)
    for name in OUTER_FOLDERS:
        shutil.copytree(HERE.parent / name, package / name)
    for service in () if is_whole else (package / "services").iterdir():
        if service.stem not in NEEDED and not service.name.startswith("_"):
            shutil.rmtree(service) if service.is_dir() else service.unlink()
    return folder


def milliseconds(folder: Path, words: list[str]) -> float:
    (folder / "w.db").unlink(missing_ok=True)
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-m", "worldsim", *words],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder), "PYTHONDONTWRITEBYTECODE": ""},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return (time.perf_counter() - started) * 1e3


def run(options: Namespace, folder: str) -> None:
    whole = copy_of_the_package(Path(folder, "whole"), is_whole=True)
    bare = copy_of_the_package(Path(folder, "bare"), is_whole=False)
    times: defaultdict[tuple[str, Path], list[float]] = defaultdict(list)
    for copy in (bare, whole):
        milliseconds(copy, ["run", "moved-review", "--agent", "solution", "--world", "kept.db"])
    for _ in range(ROUNDS):
        for name, words in COMMANDS.items():
            for copy in (bare, whole):
                times[name, copy].append(milliseconds(copy, words))
    median = {key: statistics.median(each) for key, each in times.items()}
    print_table(
        ["Command", "With four services, ms", "With all, ms"],
        [[name, number(median[name, bare]), number(median[name, whole])] for name in COMMANDS],
    )
    are = measure([*LOOPBACK_ONLY, options.peers], "peer_import.py", folder)["import_ms"]
    commits = measure(PYTHON, "commits.py", folder)
    print_figures(
        [
            ("Importing ARE, ms", are),
            ("The floor's committed write, ms", commits["floor_ms"]),
            ("A committed `mail.send`, ms", commits["send_ms"]),
        ]
    )
    growth = {name: median[name, whole] / median[name, bare] for name in COMMANDS}
    send = commits["send_ms"] / commits["floor_ms"]
    print_targets(
        [
            *(Target(f"{name}: all over four", growth[name], 1.1, True) for name in COMMANDS),
            *(
                Target(f"{name}: share of ARE's import", median[name, whole] / are, 1 / 3, True)
                for name in ("`--help`", "`show`")
            ),
            Target("A committed `mail.send`: times the floor", send, 3, True),
        ]
    )
