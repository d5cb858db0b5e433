"""What programs may rely on, one promise to a line of surface.txt. A line is never taken out.

After adding to the product, run: WORLDSIM_PIN=1 pytest tests/promises/test_surface.py
"""

import dataclasses
import inspect
import json
import os
import re
from pathlib import Path

import typer

import worldsim
from worldsim.actions.registry import Services, service_names
from worldsim.cli.app import app
from worldsim.scenario.json_schema import scenario_schema

PINNED = Path(__file__).parent / "surface.txt"
MANUAL = (Path(__file__).parents[2] / "docs").glob("*.md")
# A member is public if the manual names it.
DESCRIBED = {
    word for page in MANUAL for word in re.findall(r"(?:`|ctx\.)(\w+)[`(]", page.read_text("utf-8"))
} - {"enter"}  # The manual means a key of the phone, not the engine's `Context.enter`.
# Each runs in turn, in one folder.
JSON_COMMANDS = [
    "run moved-review --agent script:never-looks-again --world run.db",
    "why run.db",
    "fork run.db --at start --agent solution --name mended",
    "check run.db",
    "log run.db",
    "history run.db calendar.events $review",
    "diff run.db --from start --to end",
    "diff run.db --against mended --parting",
    "branches run.db",
    "replay run.db",
    "verify run.db",
    "audit run.db",
    "export run.db copy.db",
    "record run.db --branch mended --out recorded.yaml",
    "bisect run.db --agent solution",
    "shrink moved-review --agent script:never-looks-again",
    "validate moved-review",
    "list",
    "services todo",
    "eval moved-review --agent idle --workers 1 --out results",
    "eval moved-review --agent solution --workers 1 --out better",
    "compare results better",
    "generate --days 1 --services mail --out generated",
]
# What these hold is a world's own data.
OPAQUE = {"args", "result", "record", "before", "after", "causes", "fields", "signatures"}
PLAIN_DATA = ("Check", "Scenario", "Step")  # Their keys are pinned as the scenario's.


def parameters(name, function):
    """A parameter's place counts unless it is given only by keyword."""
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        position = "" if each.kind is each.KEYWORD_ONLY else f" at {place}"
        optional = "" if each.default is each.empty else ", optional"
        yield f"python {name}({each.name}{position}{optional})"


def python_names():
    for name in worldsim.__all__:
        value = getattr(worldsim, name)
        yield f"python {name}"
        if inspect.isfunction(value):
            yield from parameters(name, value)
        elif inspect.isclass(value) and name not in PLAIN_DATA:
            if dataclasses.is_dataclass(value):
                yield from (f"python {name}.{field.name}" for field in dataclasses.fields(value))
            ours = (base for base in value.__mro__ if base.__module__.startswith("worldsim"))
            for key, member in (item for base in ours for item in vars(base).items()):
                if not key.startswith("_") and key in DESCRIBED:
                    yield f"python {name}.{key}"
                    if inspect.isfunction(member):
                        yield from parameters(f"{name}.{key}", member)


def commands(group, prefix="command"):
    for name, command in group.commands.items():
        yield f"{prefix} {name}"
        flags = (flag for each in command.params for flag in each.opts if flag.startswith("-"))
        yield from (f"{prefix} {name} {flag}" for flag in flags)
        if hasattr(command, "commands"):
            yield from commands(command, f"{prefix} {name}")


def json_keys(value, path):
    if isinstance(value, list):
        for item in value:
            yield from json_keys(item, path)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield f"{path}.{key}"
            if key not in OPAQUE:
                yield from json_keys(item, f"{path}.{key}")


def answers(cli):
    for line in JSON_COMMANDS:
        words = line.split()
        done = cli(*words, "--json")
        assert done.status in (0, 1), (line, done.err)
        is_lines = words[0] == "log"
        value = [json.loads(each) for each in done.out.splitlines()] if is_lines else done.json
        yield from json_keys(value, f"json {words[0]} ")


def scenario_keys():
    schema = scenario_schema()
    for name, part in {"Scenario": schema, **schema["$defs"]}.items():
        yield from (f"scenario {name}.{key}" for key in part.get("properties", ()))


def catalogue():
    services = Services(service_names())
    for name, collection in services.collections.items():
        yield from (f"field {name}.{field}" for field in collection.schema.fields)
    for name, action in services.actions.items():
        if action.who != "world":
            yield f"action {name}"
            yield from (f"action {name}({key})" for key in action.arguments.shape if "." not in key)


def test_nothing_public_is_gone_and_all_that_is_new_is_pinned(cli):
    command_line = commands(typer.main.get_command(app))
    today = {*python_names(), *command_line, *answers(cli), *scenario_keys(), *catalogue()}
    pinned = set(PINNED.read_text(encoding="utf-8").splitlines())
    if os.environ.get("WORLDSIM_PIN"):
        pinned |= today
        PINNED.write_text("".join(f"{line}\n" for line in sorted(pinned)), encoding="utf-8")
    assert sorted(pinned - today) == [], "programs rely on these"
    assert sorted(today - pinned) == [], "pin these, as this file's first lines say"
