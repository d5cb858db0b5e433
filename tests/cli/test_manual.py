"""docs/commands.md and docs/python.md are complete, and their examples run."""

import dataclasses
import re
import shlex
from pathlib import Path

import pytest
import typer

import worldsim
from worldsim.cli.app import app

DOCS = Path(__file__).parents[2] / "docs"
# These are described with their own subject, whose tests run the examples.
PAGES = {
    **dict.fromkeys(["serve", "call", "skills"], "doors.md"),
    **dict.fromkeys(["eval", "compare"], "evaluation.md"),
    **dict.fromkeys(["generate", "audit"], "generating.md"),
    "why": "debugging.md",
    "view": "inspector.md",
    **dict.fromkeys(["bisect", "shrink"], "narrowing.md"),
    "shell": "laptop.md",
    "android": "adb.md",
    "screenshot": "phone.md",
}
COMMANDS = typer.main.get_command(app).commands


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def section(name, heading):
    [text] = re.findall(rf"^{heading}\n(.*?)(?=^##|\Z)", page(name), re.DOTALL | re.MULTILINE)
    return text


def code_blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_a_section_with_exactly_its_flags(name):
    flags = {flag for each in COMMANDS[name].params for flag in each.opts if flag[:2] == "--"}
    assert (
        set(re.findall(r"`(--[a-z-]+)", section(PAGES.get(name, "commands.md"), f"### {name}")))
        == flags
    )


def test_the_example_commands_succeed(cli):
    lines = "".join(code_blocks("commands.md", "sh")).splitlines()
    assert {line.split()[1] for line in lines} == set(COMMANDS) - set(PAGES)
    for line in lines:
        assert cli(*shlex.split(line)[1:]).status == 0, line


@pytest.mark.parametrize("name", ["Turn", "Result", "World", "View", "Event", "Fork"])
def test_each_public_member_is_described(name):
    kind = getattr(worldsim, name)
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else []
    members = {*vars(kind), *(field.name for field in fields)}
    described = set(re.findall(r"`(\w+)[`(]", section("python.md", f"## {name}")))
    assert {member for member in members if not member.startswith("_")} - described == set()


def test_the_python_examples_run_as_one_program():
    names = {}
    exec("\n".join(code_blocks("python.md", "python")), names)
    assert names["result"].score == 0.25
