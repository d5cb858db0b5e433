"""Use an installed worldsim from an empty folder. `make wheel` runs this; it needs no pytest."""

import json
import os
import re
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distributions, metadata, version
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

PROGRAM = Path(sysconfig.get_path("scripts"), "worldsim")


def attempt(*words):
    return subprocess.run([PROGRAM, *words], capture_output=True, encoding="utf-8", timeout=600)


def succeed(*words):
    done = attempt(*words)
    assert done.returncode == 0, f"worldsim {' '.join(words)}\n{done.stdout}{done.stderr}"
    return done.stdout


def run_and_debug():
    assert succeed("--version") == f"worldsim {version('worldsim')}\n"
    succeed("demo")
    assert "Budget review" in succeed("show", "demo.db", "calendar.events", "--at", "day 2 11:29")
    succeed("log", "demo.db")
    succeed("sql", "demo.db", "select count(*) from mail_messages")
    succeed("verify", "demo.db")
    succeed("replay", "demo.db")
    succeed("fork", "demo.db", "--at", "day 2 11:30", "--agent", "solution")


def view():
    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen([PROGRAM, "view", "demo.db", "--json"], stdout=subprocess.PIPE) as server:
        try:
            url = json.loads(server.stdout.readline())["url"].rstrip("/")
            page = fetch(url).read().decode()
            parts = re.findall(r'(?:src|href)="([\w.]+\.(?:js|css))"', page)
            assert "main.js" in parts
            for part in parts:
                assert fetch(f"{url}/{part}").read()
            assert b"moved-review" in fetch(f"{url}/api/overview").read()
        finally:
            server.terminate()


def write_and_generate():
    succeed("new", "mine.yaml")
    succeed("validate", "mine.yaml")
    made = json.loads(succeed("generate", "--out", "life", "--days", "3", "--tasks", "1", "--json"))
    [task] = made["scenarios"]
    succeed("run", task, "--agent", "solution", "--without", "laptop", "--world", "task.db")


def play(name):
    """The solution passes, or the run is refused with the name of the extra that it needs."""
    done = attempt("run", name, "--agent", "solution", "--world", f"{name}.db")
    if done.returncode == 0:
        return "passed"
    wanted = re.search(r"pip install '\.\[(\w+)\]'", done.stderr)
    assert done.returncode == 2 and wanted, f"{name}\n{done.stdout}{done.stderr}"
    assert wanted[1] in metadata("worldsim").get_all("Provides-Extra")
    return f"needs the extra {wanted[1]}"


def play_the_library():
    names = [entry["name"] for entry in json.loads(succeed("list", "--json"))]
    with ThreadPoolExecutor(2) as threads:
        outcomes = dict(zip(names, threads.map(play, names), strict=True))
    assert outcomes["moved-review"] == "passed"
    assert outcomes["hotpot-statement"] == "needs the extra bashkit"
    for name, outcome in outcomes.items():
        print(f"{name}: {outcome}")


def print_size():
    """As `du` counts it, with bytecode, and without what a new environment holds already."""
    added = (each for each in distributions() if each.name not in ("pip", "setuptools"))
    files = {file.locate() for each in added for file in each.files}
    blocks = sum(path.stat().st_blocks for path in files | {file.parent for file in files})
    print(f"On Python {sys.version.split()[0]}, the install takes {blocks * 512 / 1e6:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["PATH"] = folder  # As on a machine without bubblewrap or any other program.
        run_and_debug()
        view()
        write_and_generate()
        play_the_library()
    print_size()
