"""Time `shell.run` in a home of 10,000 files, in turn with bare bubblewrap and one stat scan."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import worldsim

FOLDERS, FILES_IN_EACH, FILE_BYTES = 100, 100, 4096
# In a row, so that work which is left for after the answer counts against the next command.
ROUNDS, IN_A_ROW = 8, 7
COMMANDS = {
    "nothing": "true",
    "edit": "cat 07/07.txt >> 08/08.txt",
    "list": "echo >> 09/09.txt; ls -l 09",
    "search": "grep -rl needle .",
}


def fill(home: Path) -> None:
    for folder in range(FOLDERS):
        (home / f"{folder:02}").mkdir()
        for file in range(FILES_IN_EACH):
            text = f"{folder} {file} ".ljust(FILE_BYTES, "x")
            (home / f"{folder:02}/{file:02}.txt").write_text(text)


def scan(folder: str | Path) -> None:
    with os.scandir(folder) as entries:
        for entry in entries:
            entry.stat(follow_symlinks=False)
            if entry.is_dir(follow_symlinks=False):
                scan(entry.path)


def floor(home: Path, command: str) -> None:
    system = ("/usr", "/bin", "/lib", "/lib64")
    shown = [word for path in system for word in ("--ro-bind-try", path, path)]
    sandbox = ["bwrap", "--unshare-all", *shown, "--bind", str(home), "/home", "--chdir", "/home"]
    done = subprocess.run([*sandbox, "/bin/bash", "-c", command], capture_output=True)
    assert not done.stderr, done.stderr
    scan(home)


def ours(fork: worldsim.Fork, command: str) -> None:
    answer = fork.call("shell.run", command=command)
    assert (answer["stderr"], answer["shell"]) == ("", "bubblewrap"), answer


def milliseconds(act: Callable[[], object]) -> float:
    began = time.perf_counter()
    act()
    return (time.perf_counter() - began) * 1000


def measure(home: Path, world: Path) -> dict[str, float]:
    scenario = {
        "name": "laptop",
        "timezone": "Europe/Berlin",
        "start": "2026-03-02 08:00",
        "end": "day 2 08:00",
        "persona": {"name": "Noor Haddad", "email": "noor@harbour.example"},
        "devices": ["laptop"],
        "files": {folder.name: {"folder": str(folder)} for folder in sorted(home.iterdir())},
    }
    worldsim.run(scenario, "idle", world)
    with worldsim.open(world) as opened:
        fork = opened.fork("start")
        figures = {"first_ms": milliseconds(partial(ours, fork, "true"))}
        for name, command in COMMANDS.items():
            acts = {"floor_ms": partial(floor, home, command), "ms": partial(ours, fork, command)}
            times: dict[str, list[float]] = {side: [] for side in acts}
            for side in [*acts] * ROUNDS:
                times[side] += [milliseconds(acts[side]) for _ in range(IN_A_ROW)][1:]
            figures |= {f"{name}_{side}": statistics.median(times[side]) for side in acts}
    return figures


def main() -> None:
    os.environ["WORLDSIM_SHELL"] = "bubblewrap"
    # In memory, as the sandbox's own home folder is.
    with TemporaryDirectory(dir="/dev/shm") as home:
        fill(Path(home))
        print(json.dumps(measure(Path(home), Path(sys.argv[1], "laptop.db"))))


if __name__ == "__main__":
    main()
