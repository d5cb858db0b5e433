"""The limits of docs/limits.md at their real size, with capped memory and processor time.

Those that would take longer than the caps allow are lowered, here or in their feature's tests.
"""

import base64
import io
import json
import re
import resource
import zipfile
from pathlib import Path

import pytest
from fuzzed import capped, linux_only
from helpers import scenario, step

import worldsim
from worldsim import BadInput, Refusal, limits
from worldsim.services.phone import navigation
from worldsim.services.phone.records import MAIN, Page
from worldsim.services.phone.screen.nodes import Node

pytestmark = linux_only

MIB = 2**20


def sparse(name, size):
    with Path(name).open("wb") as file:
        file.truncate(size)
    return name


def written(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def folder_of(count):
    """Links to one file are quicker to make than files."""
    Path("many").mkdir()
    first = Path(written("many/0.eml", ""))
    for number in range(1, count):
        Path(f"many/{number}.eml").hardlink_to(first)
    return "many"


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def alias_bomb():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    return "\n".join(["a0: &a0 x", *levels])


def includes_that_double():
    for number in range(30):
        written(f"{number}.yaml", f"include: [{number + 1}.yaml, {number + 1}.yaml]")
    written("30.yaml", "tags: [a]")
    return scenario(include="0.yaml")


def attaching(file):
    mail = step("start", "me", "mail.send", to="ivo", subject="", body="", attachments=[file])
    return scenario(timeline=[mail])


def importing(collection, **entry):
    return scenario(records={collection: [entry]})


def on_the_laptop(path, entry):
    return scenario(devices=["laptop"], files={path: entry})


def steps_in_a_circle():
    again = {"when": {"did": "todo.create_task", "by": "me"}, "times": 10**6}
    create = {"do": "todo.create_task", "with": {"title": "Again"}}
    return scenario(timeline=[{"at": "start"} | create, again | create])


SCENARIOS = {
    "a file's size": (lambda: sparse("big.yaml", 2**32), "limit of 16 MiB"),
    "an attachment": (lambda: attaching({"file": sparse("big", 2**32)}), "limit of 32 MiB"),
    "an import's size": (
        lambda: importing("mail.messages", file=sparse("big.mbox", 2**32)),
        "limit of 512 MiB",
    ),
    "an import's records": (
        lambda: importing("todo.tasks", file=written("a.csv", "title\n" + "Tea\n" * 5_000_000)),
        "limit of 200,000 records",
    ),
    "an import's files": (
        lambda: importing("mail.messages", folder=folder_of(50_001)),
        "limit of 50,000 files",
    ),
    "nesting": (lambda: written("deep.yaml", "[" * 41 + "a" + "]" * 41), "more than 40 deep"),
    "endless nesting": (lambda: written("deep.yaml", "[" * MIB), "nest"),
    "includes": (includes_that_double, "at most 100 parts"),
    "aliases": (lambda: written("bomb.yaml", alias_bomb()), "more than 1,000,000 values"),
    "events": (lambda: scenario(end="2199-01-01", heartbeat="1s"), "limit of 10,000,000"),
    "a chain of steps": (steps_in_a_circle, "more than 100 times"),
    "a path": (lambda: on_the_laptop("a/" * 500_000, "x"), "1,024 bytes"),
    "a name in a path": (lambda: on_the_laptop("a" * 256, "x"), "255"),
    "the names in a path": (lambda: on_the_laptop("a/" * 100 + "a", "x"), "at most 100 names"),
    "a folder's files": (
        lambda: on_the_laptop("all", {"folder": folder_of(50_001)}),
        "limit of 50,000 files",
    ),
    "a link": (lambda: on_the_laptop("a", {"link": "b" * 1_025}), "1,?024"),
    "a year": (lambda: scenario(end="2200-01-02"), "1900 to 2199"),
    "a background's days": (lambda: scenario(background={"days_before": 10**9}), "1,?100"),
}


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_past_a_limit_is_refused(name):
    make, words = SCENARIOS[name]
    given = make()

    def refuse():
        with pytest.raises(BadInput, match=words):
            worldsim.run(given, "idle")

    capped(refuse)


@pytest.mark.parametrize(
    ("flag", "words"),
    [("--days", "1,?100"), ("--noise", "to 5"), ("--tasks", "100,000"), ("--draft", "to 100,")],
)
def test_a_life_past_a_limit_is_refused(cli, flag, words):
    def refuse():
        done = cli("generate", "--out", "life", flag, 10**9)
        assert (done.status, bool(re.search(words, done.err))) == (2, True), done.err

    capped(refuse)


def word_file(xml):
    import docx

    plain, packed = io.BytesIO(), io.BytesIO()
    docx.Document().save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<w:body>", b"<w:body>" + xml))
    content = {"name": "a.docx", "base64": base64.b64encode(packed.getvalue()).decode()}
    return {"name": "A", "type": "doc", "content": content}


def cells(values, range="A1"):
    return {"id": "budget", "range": range, "values": values, "parse": True}


def letter(**more):
    return {"to": "ivo", "subject": "A", "body": ""} | more


CALLS = {
    "arguments": ("mail.send", lambda: letter(body="x" * 49 * MIB), "48 MiB"),
    "an attachment": (
        "mail.send",
        lambda: letter(attachments=[{"name": "a", "text": "x" * 33 * MIB}]),
        "32 MiB",
    ),
    "nesting": ("mail.send", lambda: letter(cc=nested(500)), "40"),
    "a page": ("mail.list", lambda: {"limit": 501}, "500"),
    "a page of files": ("drive.list_files", lambda: {"limit": 1_001}, "1,?000"),
    "a chat message": ("chat.post", lambda: {"channel": "ops", "text": "x" * 40_001}, "40,?000"),
    "a topic": ("chat.update_channel", lambda: {"channel": "ops", "topic": "x" * 251}, "250"),
    "a purpose": ("chat.update_channel", lambda: {"channel": "ops", "purpose": "x" * 251}, "250"),
    "a channel's name": ("chat.create_channel", lambda: {"name": "x" * 81}, "80"),
    "a query": ("mail.search", lambda: {"query": "a " * 501}, "1,?000"),
    "a drive query": ("drive.list_files", lambda: {"q": "(" * 30_001}, "30,000"),
    "typed text": ("phone.type", lambda: {"text": "x" * 20_001}, "20,?000"),
    "the clipboard": ("phone.set_clipboard", lambda: {"text": "x" * 20_001}, "20,?000"),
    "a command": ("shell.run", lambda: {"command": "会" * 40_001}, "120,?000"),
    "a doc": ("docs.create", lambda: {"title": "A", "text": "🙂" * 500_001}, "1,000,000"),
    "markdown": (
        "docs.create",
        lambda: {"title": "A", "text": "*a" * MIB, "markdown": True},
        "1,000,000",
    ),
    "an unpacked file": ("drive.create_file", lambda: word_file(b" " * 33 * MIB), "32 MiB"),
    "XML elements": ("drive.create_file", lambda: word_file(b"<w:p/>" * 10**6), "1,000,000"),
    "tabs": ("sheets.create", lambda: {"title": "A", "tabs": [*map(str, range(201))]}, "200"),
    "filled rows": ("sheets.write", lambda: cells([[1]] * 20_001), "20,000"),
    "cells": ("sheets.write", lambda: cells([[1] * 1_001] * 1_000), "1,000,000"),
    "characters": ("sheets.write", lambda: cells([["x" * 50_000]] * 401), "20,000,000"),
    "rows": ("sheets.add_tab", lambda: {"id": "budget", "title": "B", "rows": 10**9}, "100,?000"),
    "columns": (
        "sheets.add_tab",
        lambda: {"id": "budget", "title": "B", "columns": 16_385},
        "16,?384",
    ),
    "a cell": ("sheets.write", lambda: cells([["x" * 50_001]]), "50,?000"),
    "a formula": ("sheets.write", lambda: cells([["=1" + "+1" * 4_096]]), "8,192"),
    "free/busy": ("calendar.free_busy", lambda: {"start": "now", "end": "2199-01-01"}, "366"),
    "a year": ("todo.create_task", lambda: {"title": "A", "due": "9999-01-01"}, "1900 to 2199"),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_call_past_a_limit_is_refused(in_a_fork, name):
    action, make, words = CALLS[name]

    def refuse(fork):
        with pytest.raises(Refusal, match=words):
            fork.call(action, **make())

    in_a_fork(refuse)


def test_folders_in_the_drive_go_only_so_deep(in_a_fork):
    def refuse(fork):
        folder = {"id": None}
        for _ in range(100):
            folder = fork.call("drive.create_file", name="A", type="folder", parent=folder["id"])
        with pytest.raises(Refusal, match="at most 100 deep"):
            fork.call("drive.create_file", name="A", type="folder", parent=folder["id"])

    in_a_fork(refuse)


def test_an_array_formula_fills_only_so_many_cells(in_a_fork):
    def refuse(fork):
        fork.call("sheets.write", **cells([["=SEQUENCE(500, 21)"]]))
        assert fork.call("sheets.read", id="budget", range="A1:B2")["values"] == [["#REF!"]]

    in_a_fork(refuse)


def test_a_calculation_gets_only_so_much_processor_time(in_a_fork, monkeypatch):
    """It needs little memory, so only the limit on time can stop it."""
    slow = [[f"=SUM(SIN(SEQUENCE(1000, 500, {row})))"] for row in range(2_000)]

    def refuse(fork):
        fork.call("sheets.write", **cells(slow[:1]))
        monkeypatch.setattr(limits, "CALCULATION_SECONDS", 1)
        with pytest.raises(Refusal, match="too much memory or time"):
            fork.call("sheets.write", **cells(slow))
        assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime < 5  # Not the cap of 10.

    in_a_fork(refuse)


def test_a_call_changes_only_so_many_records(live, monkeypatch):
    fork = live(services=[], devices=["laptop"], files={"box/a": "", "box/b": "", "bag/a": ""})
    monkeypatch.setattr(limits, "CHANGES_PER_EVENT", 2)
    fork.call("laptop.delete_file", path="bag")
    with pytest.raises(Refusal, match="can change at most 2 records"):
        fork.call("laptop.delete_file", path="box")
    assert sorted(file.path for file in fork.at()["laptop.files"]) == ["box", "box/a", "box/b"]


def test_a_run_stops_when_the_agents_calls_reach_the_limit_of_events(monkeypatch):
    monkeypatch.setattr(limits, "EVENTS", 20)

    def agent(turn):
        for _ in range(30):
            turn.call("todo.list_tasks")

    with pytest.raises(BadInput, match="passed the limit of 20 events"):
        worldsim.run(scenario(timeline=[{"at": "start", "tell": "Begin."}]), agent)


def test_a_long_text_is_cut_on_the_phones_screen():
    text = "x" * 30_000
    assert len(Node(text=text).text) == len(Node(label=text).label) == 300
    assert len(Node(text=text, lines=None).text) == 20_000


def test_back_goes_through_only_the_newest_pages_and_ends_at_the_main_one(live):
    context = live(devices=["phone"])._seat.session.agent_context()
    for number in range(25):
        navigation.push(context, "notes", Page(str(number)))
    names = [page.name for page in navigation.pages_of(context, "notes")]
    assert names == [MAIN, *map(str, range(6, 25))]


def test_a_wake_brings_only_the_newest_notices():
    mail = {"every": "1s", "until": "start + 20m", "actor": "ivo", "do": "mail.send"}
    mail["with"] = letter(to="me", subject="Number {{occurrence}}")
    seen = []

    def wake():
        timeline = [mail, {"at": "day 2", "tell": "Any news?"}]
        worldsim.run(scenario(timeline=timeline), lambda turn: seen.extend(turn.notices))
        assert len(seen) == 1_001
        assert ("too many" in seen[0], "Number 1200" in seen[-1]) == (True, True)

    capped(wake)
