"""A world holds the files that it was made from."""

import shutil
from pathlib import Path

import yaml
from helpers import IVO, scenario, step

import worldsim

FILES = Path(__file__).parent / "files"
RECORDS = {
    "mail.messages": [{"file": "data/takeout.mbox"}, {"folder": "data/saved"}],
    "calendar.events": [{"file": "data/google.ics"}],
    "contacts.contacts": [{"file": "data/cards.vcf"}],
    "expenses.expenses": [{"file": "data/expenses.csv"}, {"file": "data/expenses.json"}],
    "drive.files": [{"folder": "data/papers"}],
}
COUNTS = {
    "mail.messages": 6,
    "calendar.events": 5,
    "contacts.contacts": 4,
    "expenses.expenses": 6,
    "drive.files": 2,
}
SAVED = f"From: {IVO}\nTo: noor@harbour.example\nDate: 2 Feb 2026 09:00 +0100\n\nSaved.\n"


def write_project(folder):
    shutil.copytree(FILES, folder / "data")
    for path, text in ("saved/one.eml", SAVED), ("papers/tides/march.txt", "High at six."):
        (folder / "data" / path).parent.mkdir(parents=True)
        (folder / "data" / path).write_text(text, encoding="utf-8")
    document = scenario(
        services=[name.partition(".")[0] for name in RECORDS],
        records=RECORDS,
        timeline=[step("day 2 09:00", "ivo", "mail.send", to=["me"], subject="Hi", body="Hello")],
    )
    (folder / "own.yaml").write_text(yaml.safe_dump(document), encoding="utf-8")
    return folder / "own.yaml"


def test_a_world_replays_and_forks_when_the_files_are_gone(process):
    result = worldsim.run(write_project(Path("project")), "idle", "own.db")
    shutil.rmtree("project")

    # In a process of its own, nothing can be remembered from the run.
    replayed = process("replay", "own.db", "--json")
    assert (replayed.status, replayed.json["identical"]) == (0, True)
    with worldsim.open("own.db") as world:
        fork = world.fork("start")
        view = fork.at()
        assert {name: len(view[name]) for name in COUNTS} == COUNTS
        assert view.read(view["mail.messages"][1].attachments[0]) == b"%PDF-1.4\n\xff\x00"
        assert view.read(view["drive.files"][1].content) == b"High at six."
        assert fork.run().hash == result.hash


def test_the_hash_does_not_depend_on_where_the_files_are():
    here = worldsim.run(write_project(Path("here")), "idle", "here.db")
    there = worldsim.run(write_project(Path("far/away")), "idle", "there.db")
    assert here.hash == there.hash
