"""`worldsim android`, through the stock adb program, with a simulated phone as the device."""

import json
import os
import shlex
from pathlib import Path

import pytest
from helpers import scenario, step
from phones import IVOS, WITH_A_PHONE

import worldsim
from worldsim.adapters.android.commands import COMMANDS, content

NASTY = "a:b\\c \"q\" 'it' $(reboot) `id`; *, body=x\nRow: 1 _id=2, body=日本\n"
OWN = {
    "contacts.contacts": [{"name": "Grandmother", "phone": "+4930123456"}],
    "sms.messages": [{"sender": "+4930123456", "text": "Private"}],
}
RECORDS = {
    "contacts.contacts": [
        {"name": "Ivo Marek", "phone": IVOS, "email": "ivo", "company": "NULL", "notes": NASTY}
    ],
    "sms.messages": [
        {"sender": "ivo", "text": NASTY, "date": "2026-02-20 16:00", "read": False},
        {"to": "ivo", "text": "NULL", "date": "2026-02-19 09:00"},
    ],
    "calls.log": [{"number": "ivo", "kind": "incoming", "seconds": 61, "date": "2026-02-18 10:00"}],
    "calendar.events": [
        {"id": "roof", "title": "Roofer: 10:00", "start": "day 2 10:00", "location": "Home"},
        {"title": "Birthday", "start": "day 3 00:00", "all_day": True},
        {"title": "Run", "start": "day 1 07:00", "recurrence": "daily", "skipped": ["day 2 07:00"]},
    ],
}
ODD_PATH = "/sdcard/Documents/it's $(a) *.txt"
SHOWN = {
    "contacts.contacts": ("name", "phone", "email", "company", "notes"),
    "sms.messages": ("text", "date"),
    "calls.log": ("number", "kind", "seconds", "date"),
    "calendar.events": ("title", "start", "end", "all_day", "location", "recurrence", "skipped"),
    "phone.files": ("path", "content"),
}


def contents(view):
    return {
        name: sorted(repr([getattr(record, field) for field in fields]) for record in view[name])
        for name, fields in SHOWN.items()
    }


@pytest.fixture(autouse=True)
def source():
    moved = step("day 1 12:00", "me", "calendar.update_event", id="roof", start="day 2 15:00")
    gone = step("day 1 12:00", "me", "phone.delete_file", path=ODD_PATH)
    keys = {"records": RECORDS, "files": {ODD_PATH: "tea"}, "timeline": [moved, gone]}
    worldsim.run(scenario(**WITH_A_PHONE, **keys), "idle", "source.db")


@pytest.fixture
def bridge(network, cli, monkeypatch):
    """The command runs here, and each adb that it starts runs in the network."""
    wrapper = Path("bin/adb").absolute()
    wrapper.parent.mkdir()
    environment = [
        f"{name}={value}"
        for name, value in network.environment.items()
        if name.startswith(("ADB", "HOME", "PATH"))
    ]
    wrapper.write_text(
        f'#!/bin/sh\nexec {shlex.join([*network.enter, "env", *environment])} adb "$@"'
    )
    wrapper.chmod(0o755)
    monkeypatch.setenv("PATH", f"{wrapper.parent}{os.pathsep}{os.environ['PATH']}")

    def run(verb, serial, *words, file="source.db"):
        return cli("android", verb, file, "--serial", serial, "--json", *words)

    return run


def counts(done):
    assert done.status == 0, done.err
    return {
        f"{kind} {name}": number
        for kind, tally in done.json["kinds"].items()
        for name, number in tally.items()
        if number
    }


def test_a_push_copies_every_kind_exactly_and_a_second_changes_nothing(phone, bridge):
    adb = phone()
    assert counts(bridge("push", adb.serial)) == {
        "contacts added": 1,
        "messages added": 2,
        "calls added": 1,
        "calendar added": 3,
        "files added": 1,
    }
    with worldsim.open("source.db") as world:
        assert contents(adb.world.at()) == contents(world.at("start"))
    assert [thread.unread for thread in adb["sms.threads"] if thread.number == IVOS] == [1]
    assert counts(bridge("push", adb.serial)) == {}
    pulled = bridge("pull", adb.serial)
    assert (counts(pulled), pulled.json["branch"]) == ({}, None)


def test_a_later_position_updates_and_deletes_only_when_told(phone, bridge):
    adb, some = (
        phone(files={"/sdcard/DCIM/own.txt": "mine"}),
        ("--only", "calendar", "--only", "files"),
    )
    bridge("push", adb.serial, *some)
    later = (*some, "--at", "day 1 13:00")
    assert counts(bridge("push", adb.serial, *later)) == {"calendar changed": 1, "files kept": 1}
    assert [event.start.hour for event in adb["calendar.events"] if event.location] == [15]
    assert adb.world.at().file(ODD_PATH) == b"tea"
    assert counts(bridge("pull", adb.serial)) == {}
    assert counts(bridge("push", adb.serial, *later, "--delete")) == {"files deleted": 1}
    assert [file.path for file in adb["phone.files"] if file.content] == ["DCIM/own.txt"]


def test_a_pull_turns_differences_into_events_and_leaves_the_owners_data_out(phone, bridge):
    adb = phone(records=OWN)
    bridge("push", adb.serial, "--at", "day 1 09:00")
    device = adb.world
    [ivo] = [each for each in adb["contacts.contacts"] if each.name == "Ivo Marek"]
    events = {event.title: event.id for event in adb["calendar.events"]}
    device.call("contacts.update_contact", id=ivo.id, company="Roofs: & Co")
    device.call("android.insert", uri="content://sms/sent", values={"address": IVOS, "body": NASTY})
    device.call("calendar.create_event", title="Pay", start="day 4 09:00")
    device.call("calendar.update_event", id=events["Roofer: 10:00"], start="day 2 11:00")
    device.call("calendar.delete_event", id=events["Birthday"])
    device.call("phone.write_file", path=ODD_PATH, text="rum")

    assert counts(bridge("pull", adb.serial, "--name", "kept"))["calendar kept"] == 1
    assert counts(bridge("pull", adb.serial, "--name", "all", "--delete"))["calendar deleted"] == 1
    with worldsim.open("source.db", "all") as world:
        calls = [event for event in world.events(actor="agent") if event.kind != "clock.wait"]
        assert [event.kind for event in calls] == [
            "contacts.update_contact",
            "sms.send",
            "calendar.update_event",
            "calendar.delete_event",
            "calendar.create_event",
            "phone.write_file",
        ]
        assert calls[0].time.isoformat() == "2026-03-02T09:00:00+01:00"
        assert (calls[0].args["company"], calls[1].args["text"]) == ("Roofs: & Co", NASTY)
        ours, theirs = contents(world.at()), contents(device.at())
        assert all(ours[name] == theirs[name] for name in ("calendar.events", "phone.files"))
        assert "Private" not in json.dumps(ours) and "Grandmother" not in json.dumps(ours)
        assert "Birthday" in json.dumps(contents(world.branch("kept").at()))
        assert world.replay().identical
        last = f"event {world.at().seq}"
    assert counts(bridge("push", adb.serial, "--branch", "all", "--at", last, "--delete")) == {}


def test_a_push_overwrites_neither_the_owners_file_nor_an_edit(phone, bridge):
    adb = phone(files={ODD_PATH: "the owner's"})
    done = bridge("push", adb.serial, "--only", "files", "--only", "calendar", "--delete")
    assert (done.status, "another file of that name" in done.err) == (1, True)
    assert adb.world.at().file(ODD_PATH) == b"the owner's"
    [roofer] = [event for event in adb["calendar.events"] if event.location]
    adb.world.call("calendar.update_event", id=roofer.id, title="Edited")
    done = bridge("push", adb.serial, "--only", "calendar", "--at", "day 1 13:00")
    assert (done.status, "pull first" in done.err) == (1, True)
    assert adb.world.at().get("calendar.events", roofer.id).title == "Edited"


def test_an_older_android_gets_its_text_without_escapes(phone, bridge, monkeypatch):
    monkeypatch.setattr(content, "_binding", lambda text: tuple(text.split(":", 2)[::2]))
    adb = phone()
    assert counts(bridge("push", adb.serial, "--only", "messages")) == {"messages added": 2}
    assert NASTY in [text.text for text in adb["sms.messages"]]


def test_a_row_that_the_device_drops_or_half_takes_is_reported(phone, bridge, monkeypatch):
    def drops_texts(call):
        if call.words[:3] != ["insert", "--uri", "content://sms"]:
            content.content(call)

    monkeypatch.setitem(COMMANDS, "content", drops_texts)
    adb = phone(records={"contacts.contacts": [{"name": "The same address", "email": "ivo"}]})
    done = bridge("push", adb.serial, "--only", "messages", "--only", "contacts")
    assert (done.status, done.json["kinds"]["messages"]["added"]) == (1, 0)
    assert (done.err.count("does not have it"), "has this address" in done.err) == (2, True)
    assert [contact.name for contact in adb["contacts.contacts"]] == ["The same address"]


def test_people_get_a_table_and_the_command_that_grades_the_branch(phone, bridge, cli):
    adb = phone()
    words = ("source.db", "--serial", adb.serial, "--only", "calls")
    assert cli("android", "push", *words).out.split()[-5:] == ["calls", "1", "0", "0", "0"]
    adb.shell(f"am start -a android.intent.action.CALL -d tel:{IVOS}")
    hint = cli("android", "pull", *words).out.rpartition("grade it: ")[2]
    graded = cli(*shlex.split(hint)[1:], "--json").json
    assert graded["status"] == "passed"
    with worldsim.open("source.db", graded["branch"]) as world:
        assert [event.args["to"] for event in world.events(kind="calls.dial")] == [IVOS]


def test_a_provider_that_is_missing_stops_only_its_own_kind(phone, bridge):
    done = bridge("push", phone(services=[]).serial, "--only", "contacts", "--only", "calls")
    assert (done.status, done.json["kinds"]["calls"]["added"]) == (1, 1)
    assert "Could not find provider" in done.err


def test_bad_input_is_refused_before_anything_is_written(phone, bridge):
    adb = phone()
    worldsim.run(scenario(), "idle", "bare.db")
    worldsim.run(scenario(**WITH_A_PHONE, seed=2), "idle", "other.db")
    for done, words in [
        (bridge("push", ""), "--serial is empty"),
        (bridge("push", "no-such-serial"), "not found"),
        (bridge("push", adb.serial, "--only", "sms"), "--only"),
        (bridge("push", adb.serial, file="bare.db"), "no phone"),
        (bridge("pull", adb.serial), "nothing has been pushed"),
    ]:
        assert (done.status, words in done.err) == (2, True), done.err
    assert adb.world.diff() == []
    bridge("push", adb.serial, "--only", "calls")
    assert "not pushed from" in bridge("pull", adb.serial, file="other.db").err
    adb.shell("echo '{' > /data/local/tmp/worldsim-bridge.json")
    assert "is damaged" in bridge("push", adb.serial).err


def test_without_adb_the_line_that_installs_it_is_given(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    done = cli("android", "push", "source.db", "--serial", "any")
    assert (done.status, "apt-get install adb" in done.err) == (2, True)
