"""The laptop's home folder, as scenarios seed it, actions change it and checks read it."""

import base64
from pathlib import Path

import pytest
from helpers import call, scenario, step

import worldsim
from worldsim import BadInput, Refusal

PDF = b"%PDF-1.7\n\x00\xff\xfe binary"
SCRIPT = 'echo "$1 costs $$5 {{now}} ${HOME}"\n'


@pytest.fixture
def laptop(live):
    return lambda **files: live(devices=["laptop"], files=files)


def paths(view):
    return [entry.path for entry in view["laptop.files"]]


def test_every_form_of_file_is_seeded_and_replays_from_the_world_file_alone(play):
    Path("given/deep").mkdir(parents=True)
    Path("given/deep/a.pdf").write_bytes(PDF)
    Path("given/b.txt").write_text("copied")
    files = {
        "~/bin/price": {"text": SCRIPT, "mode": "0755", "modified": "2025-12-24 10:00"},
        "/home/user/发票 $1.pdf": {"file": "given/deep/a.pdf"},
        "latest": {"link": "/etc/passwd"},
        "Empty/": None,
        "Work": {"folder": "given"},
        "Work/b.txt": "replaced",
        "number": 42,
    }
    _, world = play(devices="laptop", files=files)
    view = world.at("start")
    assert view.file("bin/price") == SCRIPT.encode()
    assert view.file("发票 $1.pdf") == view.file("~/Work/deep/a.pdf") == PDF
    assert (view.file("Work/b.txt"), view.file("number")) == (b"replaced", b"42")
    assert [view.file(path) for path in ("latest", "Empty", "missing")] == [None] * 3
    script = view.get("laptop.files", "bin/price")
    assert (script.mode, script.modified.year) == ("755", 2025)
    assert view.get("laptop.files", "Empty").kind == "folder"
    Path("given").rename("gone")
    assert world.replay().identical


def test_the_order_of_files_does_not_reach_the_hash(play):
    files = {"b/c": "1", "a": "2", "b/": None}
    backwards = dict(reversed(files.items()))
    first, second = (play(devices="laptop", files=each)[0] for each in (files, backwards))
    assert first.hash == second.hash


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"devices": [], "files": {"a": "x"}}, "on the laptop; add it to `devices`"),
        ({"files": {"/sdcard/a": "x"}}, "on the phone; add it to `devices`"),
        ({"files": {"../a": "x"}}, "is outside /home/user"),
        ({"files": {"a": "x", "./a": "y"}}, "is the same path"),
        ({"files": {"a": "x", "a/b": "y"}}, "'a' is not a folder"),
        ({"files": {"a": None}}, "give one of text, file, folder, link"),
        ({"files": {"a/": "x"}}, "takes `folder`, not `text`"),
        ({"files": {"a": {"txt": "x"}}}, "did you mean 'text'"),
        ({"files": {"a": {"file": "nowhere.pdf"}}}, "no such file"),
        ({"files": {"a": {"folder": "nowhere"}}}, "is no folder"),
        ({"files": {"a": {"text": "x", "mode": "rwx"}}}, "three octal digits"),
        ({"files": {"x" * 300: "x"}}, "and a name 255"),
        ({"devices": ["tablet"]}, "'laptop' or 'phone'"),
        ({"devices": [], "programs": ["git"]}, "add it to `devices`"),
        ({"devices": [], "services": ["laptop"]}, r"write devices: \[laptop\]"),
        (
            {"devices": [], "services": None, "solution": [call("laptop.list_files")]},
            "needs 'laptop' among the scenario's `devices`",
        ),
        ({"timeline": [step("start", "ivo", "laptop.delete_file", path="a")]}, "ivo cannot call"),
    ],
)
def test_a_mistake_in_files_is_named(keys, message):
    with pytest.raises(BadInput, match=message):
        worldsim.run(scenario(**{"devices": ["laptop"]} | keys))


def test_bytes_reach_the_caller_and_stay_out_of_the_event(laptop):
    Path("a.pdf").write_bytes(PDF)
    fork = laptop(invoice={"file": "a.pdf"})
    read = fork.call("laptop.read_file", path="invoice")
    assert base64.b64decode(read["base64"]) == PDF
    assert fork.at().call("laptop.read_file", path="invoice") == read
    event = fork.at().events[-1]
    assert event.result == read | {"base64": None}
    assert [shown.id for shown in event.shown] == ["invoice"]


def test_a_folder_moves_and_goes_with_all_that_is_in_it(laptop):
    fork = laptop(**{"a/b/c.txt": "deep", "a/d.txt": "near"})
    fork.call("laptop.move_file", path="a", to="x/y")
    assert paths(fork.at()) == ["x", "x/y", "x/y/b", "x/y/b/c.txt", "x/y/d.txt"]
    assert fork.at().file("x/y/b/c.txt") == b"deep"
    listed = fork.call("laptop.list_files", path="x/y", limit=1)
    rest = fork.call("laptop.list_files", path="x/y", cursor=listed["next"])
    assert [each["path"] for each in listed["items"] + rest["items"]] == ["x/y/b", "x/y/d.txt"]
    fork.call("laptop.delete_file", path="x/y")
    assert paths(fork.at()) == ["x"]


@pytest.mark.parametrize(
    ("action", "args"),
    [
        ("write_file", {"path": "/etc/passwd", "text": ""}),
        ("write_file", {"path": "out/passwd", "text": ""}),
        ("write_file", {"path": "a", "text": ""}),
        ("write_file", {"path": "new"}),
        ("write_file", {"path": "new", "link": "x" * 5000}),
        ("write_file", {"path": "d/" * 100 + "new", "text": ""}),
        ("move_file", {"path": "a", "to": "d/" * 99 + "a"}),
        ("read_file", {"path": "out"}),
        ("move_file", {"path": "a", "to": "a/inner"}),
        ("move_file", {"path": "a", "to": "out"}),
        ("delete_file", {"path": "~"}),
        ("list_files", {"path": "a/b"}),
    ],
)
def test_a_refused_call_changes_no_file(laptop, action, args):
    fork = laptop(**{"a/b": "x", "out": {"link": "/etc"}})
    before = fork.at()["laptop.files"]
    with pytest.raises(Refusal):
        fork.call(f"laptop.{action}", **args)
    assert fork.at()["laptop.files"] == before


def test_a_check_reads_a_files_text_and_says_what_it_held(play):
    where = {"path": "total.txt", "content.text": {"contains": "4200"}}
    keys = {"devices": "laptop", "checks": [{"id": "t", "exists": "laptop.files", "where": where}]}

    def writing(text):
        solution = [call("laptop.write_file", path="total.txt", text=text)]
        return play("solution", solution=solution, **keys)[0]

    assert writing("It is 4200.").score == 1
    assert '`content.text` was "It is 24."' in writing("It is 24.").checks[0].detail
