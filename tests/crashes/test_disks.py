"""A disk that is full, and a file or a folder that cannot be written."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from crashes.victims import Client, Eval, Generate, Run, ScriptedRun, Serve
from shells import needs_bubblewrap

import worldsim

pytestmark = needs_bubblewrap

# Without its capabilities, even root has to heed a file's mode.
CONFINED = ["bwrap", "--dev-bind", "/", "/", "--cap-drop", "ALL", "--die-with-parent"]
THEN_COPY = '"$@"; status=$?; cp -R small/. roomy; exit $status'


def start(words, *prefix, **options):
    command = [*CONFINED, *prefix, sys.executable, "-m", "worldsim", *words]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        list(map(str, command)), stdout=pipe, stderr=pipe, encoding="utf-8", **options
    )


def on_a_small_disk(words, kib):
    """The folder `small` has so much room, and what is left there is copied to `roomy`."""
    for name in ("small", "roomy"):
        Path(name).mkdir()
    mount = ("--size", kib * 1024, "--tmpfs", Path("small").absolute())
    environment = os.environ | {"RECEIPTS": "roomy/receipts"}
    return start(words, *mount, "sh", "-c", THEN_COPY, "sh", env=environment)


def ending(process):
    err = process.communicate(timeout=120)[1]
    assert "Traceback" not in err
    return process.returncode, err


def check_goes_on(victim):
    victim.check(Path("roomy"))
    Path("whole").mkdir()
    assert victim.finish(Path("roomy")) == victim.finish(Path("whole"))


@pytest.mark.parametrize(("kind", "kib"), [(Run, 1500), (Eval, 700), (Generate, 100)])
def test_a_full_disk_stops_a_command_which_goes_on_once_there_is_room(cli, kind, kib):
    victim = kind(cli)
    status, err = ending(on_a_small_disk(victim.words(Path("small")), kib))
    assert status == 2
    assert "because the disk is full" in err
    assert kind is not Run or Path("roomy/receipts").read_text()
    check_goes_on(victim)


def test_a_served_call_that_does_not_fit_is_refused_and_the_earlier_ones_are_kept(cli):
    process = on_a_small_disk(Serve(cli).words(Path("small")), 1500)
    client = Client(json.loads(process.stdout.readline()))
    sent = []
    with closing(client.connection):
        client.call("clock_wait")
        while "id" in (answer := client.call("mail_send", to="ivo", subject="Hi", body="Hi")):
            sent.append(answer["id"])
    assert answer["error"]["code"] == "stopped"
    status, err = ending(process)
    assert status == 2
    assert "small/run.db cannot grow, because the disk is full" in err
    assert "keep small/run.db-wal with it" in err
    with worldsim.open("roomy/run.db") as world:
        kept = [event.result["id"] for event in world.events(kind="mail.send", actor="agent")]
        assert kept == sent != []
        assert world.verify(deep=True).intact


def test_a_script_that_fills_the_disk_gives_all_the_room_back(cli):
    status, err = ending(on_a_small_disk(ScriptedRun(cli).words(Path("small")), 1500))
    assert status == 2
    assert err.endswith("small/run.db cannot grow, because the disk is full\n")
    assert list(Path("roomy").iterdir()) == []


@pytest.fixture
def shelf():
    Path("shelf").mkdir()
    worldsim.run("moved-review", "solution", "shelf/run.db")
    yield Path("shelf").absolute()
    Path("shelf").chmod(0o755)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("locked", "complaint"),
    [
        ("shelf/run.db", "shelf/run.db is read-only; copy it"),
        ("shelf", "shelf/run.db is in a read-only folder; copy it"),
    ],
)
def test_what_is_read_only_can_be_read_but_not_added_to(shelf, locked, complaint):
    Path(locked).chmod(0o555)
    before = contents(shelf)
    reading = start(["verify", "shelf/run.db", "--deep"])
    writing = start(["fork", "shelf/run.db", "--at", "start", "--agent", "idle"])
    assert ending(reading)[0] == 0
    status, err = ending(writing)
    assert status == 2
    assert complaint in err
    assert contents(shelf) == before


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        ("serve moved-review --world shelf/new.db", "shelf/new.db cannot be made in a read-only"),
        ("eval moved-review --agent idle --out shelf/new", "shelf/new: read-only file system"),
        ("generate --out shelf/new", "shelf/new: read-only file system"),
    ],
)
def test_nothing_new_is_made_on_a_read_only_disk(shelf, words, complaint):
    status, err = ending(start(words.split(), "--ro-bind", shelf, shelf))
    assert status == 2
    assert complaint in err


def test_what_a_kill_left_can_be_read_on_a_read_only_disk(shelf):
    with worldsim.open("shelf/run.db") as world:
        fork = world.fork("start", name="cut-short")
        fork.call("assistant.say", text="Still here")
        left = shutil.copytree(shelf, shelf.with_name("left"))
    words = ["show", "left/run.db", "assistant.messages", "--branch", "cut-short"]
    assert "Still here" in start(words, "--ro-bind", left, left).communicate(timeout=120)[0]
