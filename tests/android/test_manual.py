"""docs/adb.md: its example runs, and it has the bridge's flags."""

import json
import re
import shlex
from pathlib import Path

import pytest
import typer
from helpers import scenario
from phones import WITH_A_PHONE

import worldsim
from worldsim.cli.android import app

PAGE = (Path(__file__).parents[2] / "docs" / "adb.md").read_text(encoding="utf-8")


def test_the_example_runs_as_an_agent(network):
    Path("agent.sh").write_text("set -e\n" + re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)[0])
    words = ["run", "corrected-invoice", "--agent", "command:sh agent.sh", "--world", "run.db"]
    network.python("-m", "worldsim", *words)
    _, said, _ = network.python("-m", "worldsim", "show", "run.db", "assistant.messages", "--json")
    text = json.loads(said)[-1]["text"]
    assert "</hierarchy>" in text
    assert re.search(r"Row: \d address=\+491715550142, body=My mistake", text)


@pytest.mark.parametrize("name", ["push", "pull"])
def test_each_command_has_a_section_with_exactly_its_flags(name):
    options = typer.main.get_command(app).commands[name].params
    [section] = re.findall(rf"### android {name}\n(.*?)\n##", PAGE, re.DOTALL)
    flags = {flag for option in options for flag in option.opts if flag.startswith("--")}
    assert set(re.findall(r"`(--[a-z-]+)", section)) == flags


def test_the_bridges_example_keeps_what_was_done_on_the_device(network, phone):
    adb = phone()
    worldsim.run(scenario(**WITH_A_PHONE), "idle", "run.db")
    example = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)[1]
    lines = example.replace("emulator-5554", adb.serial).splitlines()
    push, pull, fork = (shlex.split(line) for line in lines if not line.startswith("#"))
    assert network.python("-m", *push)[0] == 0
    adb.world.call("calendar.create_event", title="Pay", start="day 2 09:00")
    assert shlex.join(fork[1:]) in network.python("-m", *pull)[1]
    assert network.python("-m", *fork, "--name", "graded")[2] == ""
    with worldsim.open("run.db", "graded") as world:
        assert [event.title for event in world.at("end")["calendar.events"]] == ["Pay"]
