"""Keep a world file of today's format: `PYTHONPATH=tests python tests/promises/keep_world.py`.

Run it once for each new format version. A kept file is never written again.
"""

import hashlib
import json
import lzma
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from helpers import scenario, step
from months import Month

import worldsim
from worldsim.actions.registry import load_service, service_names
from worldsim.kernel.format import FORMAT_VERSION

KEPT = Path(__file__).parent / "worlds"
SEEDS = 20


def contents(world):
    """Each branch's hash, and a digest of each collection that has records at its end."""
    found = {}
    for summary in world.branches():
        branch = world.branch(summary["name"])
        view = branch.at()
        records = {name: [each.to_json() for each in view[name]] for name in view.collections}
        digests = {name: digest(rows) for name, rows in records.items() if rows}
        found[summary["name"]] = {"hash": branch.hash, "records": digests}
    return found


def digest(rows):
    return hashlib.sha256(json.dumps(rows, sort_keys=True).encode()).hexdigest()[:12]


def filled_by(name, seed, path):
    month = Month(name, path, seed, rounds=1)
    views = month.root.at(), month.fork.at()
    filled = {each for each in month.service.collections if any(view[each] for view in views)}
    month.root.close()
    return filled


def add_service(name, path):
    missing = set(load_service(name).collections)
    for seed in range(SEEDS):
        if not missing:
            return
        if missing & filled_by(name, seed, Path(f"{name}-{seed}.db")):
            missing -= filled_by(name, seed, path)


def add_rare_records(path):
    """Those that random calls do not leave behind."""
    records = {
        "mail.messages": [{"id": "crane", "sender": "ivo", "subject": "The crane"}],
        "sheets.tabs": [{"spreadsheet": "Budget", "file": "budget", "title": "March"}],
        "mail.delegations": [{"mailbox": "ivo"}],
        "meetings.meetings": [
            {"id": "review", "topic": "Pier review", "start": "day 1 10:00", "invited": ["ivo"]}
        ],
    }
    timeline = [
        step("day 1 08:30", "me", "sheets.append", id="budget", values=[["12%"]], parse=True),
        step("day 1 09:00", "me", "mail.set_flags", label="inbox", uids=[["crane", 1]], add=["Up"]),
        step("day 1 10:00", "me", "meetings.start_meeting", id="review"),
        step("day 1 10:05", "ivo", "meetings.join_meeting", id="review", say="Piles first."),
    ]
    services = ["mail", "meetings", "sheets"]
    rare = scenario(end="day 1 10:10", services=services, records=records, timeline=timeline)
    assert not worldsim.run(rare, "idle", path, name="rare").refused


def add_runs(path):
    """Faults, answers, verdicts, a fork with a patch, and a run on a history."""
    worldsim.run("retirement-dinner", "solution", path, name="faults")
    worldsim.run("moved-review", "script:never-looks-again", path, name="failed")
    with worldsim.open(path) as world:
        patch = [{"at": "now + 1m", "tell": "Look again."}]
        world.fork("day 2 11:30", agent="solution", patch=patch, name="mended").run()
        world.export("past.db")
    sequel = {
        "name": "sequel",
        "history": "past.db",
        "end": "start + 1d",
        "mounts": {"club": "chat"},
    }
    worldsim.run(sequel, "idle", path, name="sequel")


def main():
    target = KEPT.resolve() / f"format-{FORMAT_VERSION}.db.xz"
    with TemporaryDirectory() as folder, chdir(folder):
        path = Path("kept.db")
        for name in service_names():
            add_service(name, path)
        add_rare_records(path)
        add_runs(path)
        with worldsim.open(path) as world:
            listed = json.dumps(contents(world), sort_keys=True)
        with lzma.open(target, "xb", preset=9) as packed:
            packed.write(path.read_bytes())
    target.with_suffix("").with_suffix(".json").write_text(listed + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
