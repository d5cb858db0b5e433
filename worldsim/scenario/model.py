"""The keys of a scenario. Files and Python build the same model, and it gives the JSON Schema."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator, Field

from worldsim import limits
from worldsim.scenario.model_answering import Fault, Profile
from worldsim.scenario.model_base import Model, OneOrMore, TimeText, key
from worldsim.scenario.model_conditions import Check, Condition, Pattern
from worldsim.scenario.model_files import TextOrEntry
from worldsim.scenario.model_script import ScriptStep as ScriptStep
from worldsim.scenario.source import plain_document, spelled


class Step(Model):
    """Something that the world does: an action, or the persona's word to the agent."""

    id: str | None = key("A name, by which $name refers to this step")
    at: TimeText | None = key("When it happens, as in 'day 2 09:00'")
    every: TimeText | None = key("15m, day 07:30, weekday 07:30, monday 09:00 or month 6 06:00")
    from_: TimeText | None = key("Where `every` begins; by default the start", alias="from")
    until: TimeText | None = key("Where `every` ends, inclusive; by default the end")
    when: Pattern | None = key("The events that set it off")
    after: TimeText | None = key("The delay after `when`, as in 45m")
    times: int | None = key("How often `when` can fire; by default once", ge=1, le=limits.EVENTS)
    if_: Condition | None = key("Skip the step unless this holds when it is due", alias="if")
    unless: Condition | None = key("Skip the step if this holds when it is due")
    actor: str | None = key("Who does it: me (the default) or a person's key")
    do: str | None = key("The action, as in mail.send")
    with_: dict[str, Any] | None = key("The action's arguments", alias="with")
    tell: str | None = key("What the persona says to the agent, which wakes it")
    play: str | None = key("The part of the task's code that acts, and then tells the agent")
    wake: bool = key("Wake the agent", False)
    silent: bool = key("Give no notice, and send no announcement", False)


class DeclaredTool(Model):
    """A tool with the name, schema and replies that it has in another benchmark."""

    name: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    description: str = ""
    parameters: dict[str, Any] = key("Its JSON Schema", {})
    route: str = Field(description="What answers it in the format's dialect, as in /gmail/send")


class Task(Model):
    """A task of another benchmark, whose code plays steps and gives verdicts."""

    format: str = Field(description="The benchmark, as in clawmark")
    folder: str = Field(description="The task's files, which are stored with the scenario")
    tools: list[DeclaredTool] | None = key("Its own tools, which make up the service `dialect`")
    skipped: str | None = key("Why it cannot be played")


class Mount(Model):
    """A service once more, with records, actions and tools under a name of its own."""

    service: str = Field(description="The service to mount, as in mail")
    address: str | None = key("The persona's address there; by default the usual one")
    description: str = key("What it is for, which the agent's tools then say", "")


def _as_mount(value: Any) -> Any:
    return {"service": value} if isinstance(value, str) else value


NameOrMount = Annotated[Mount, BeforeValidator(_as_mount, json_schema_input_type=Mount | str)]


class History(Model):
    """A position of another world, from which the scenario goes on."""

    world: Annotated[str, BeforeValidator(spelled)] = Field(
        description="The world file, relative to the scenario"
    )
    hash: str | None = key("The position's hash, on any branch", pattern=r"^[0-9a-fA-F]{64}$")
    at: TimeText | None = key("A position of its last run; by default the end")


def _as_history(value: Any) -> Any:
    return {"world": value} if isinstance(value, (str, PathLike)) else value


FileOrHistory = Annotated[
    History, BeforeValidator(_as_history, json_schema_input_type=History | str)
]


class Include(Model):
    """A part of a scenario, in a file of its own."""

    file: Annotated[str, BeforeValidator(spelled)]
    with_: dict[str, Any] = key("Values for its parameters", {}, alias="with")


class Background(Model):
    """Generated life around the scenario."""

    seed: int | None = key("By default, the scenario's", ge=0)
    noise: float = key("How much everyday traffic", 1, ge=0, le=limits.NOISE)
    occupation: str | None = key("By default, one drawn from the seed")
    language: Literal["en", "zh"] | None = key("By default, that of the persona's name")
    city: str | None = key("It gives the currency, and where trips start")
    services: OneOrMore[str] = key("More services to bring to life than the scenario's own", [])
    storylines: bool = key("Whether storylines unfold too, besides routines", False)
    days_before: int = key("Days of it before the start", 0, ge=0, le=limits.GENERATED_DAYS)


class Surrounded(Model):
    """What is read of a scenario once the rest is known."""

    background: Background


class Scenario(Model):
    """A stretch of one person's life, and what their assistant should make of it."""

    format: Literal[1] = 1
    name: str = Field(min_length=1)
    description: str | None = None
    tags: OneOrMore[str] = key("Labels that `worldsim list` shows beside those of the checks", [])
    seed: int = key("Keys every id and random choice", 0, ge=-(2**63), lt=2**63)
    parameters: dict[str, Any] = key("Values for $name and {{name}}, with their defaults", {})
    include: OneOrMore[str | Include] = key("Files with shared parts, which come first", [])
    background: bool | Background = key("Generated life around the scenario", False)
    history: FileOrHistory | None = key("A world to start from, whose setting it inherits")
    timezone: str = Field(description="An IANA zone, as in Europe/Berlin")
    start: TimeText = Field(description="A date and time, as in 2026-03-02 08:00")
    end: TimeText = Field(description="As in 'day 3 18:00' or 'start + 90d'")
    persona: Profile = Field(description="The person whom the agent assists, known as `me`")
    people: dict[str, Profile] = key("Everyone else, by key", {})
    instructions: str | None = key("The agent's standing orders")
    heartbeat: TimeText | None = key("When the agent wakes unprompted, written as `every` is")
    services: OneOrMore[str] | None = key("By default, those that the scenario mentions")
    mounts: dict[str, NameOrMount] = key("Services under further names, as in workmail: mail", {})
    tools: OneOrMore[str] | None = key("The only actions that the agent may call; mail.* is all")
    devices: OneOrMore[Literal["laptop", "phone"]] = key("The persona's devices", [])
    programs: OneOrMore[str] = key("The programs that the laptop must have", [])
    files: dict[str, TextOrEntry] = key("By path; those under /sdcard are the phone's", {})
    records: dict[str, OneOrMore[dict[str, Any]]] = key("Starting rows, or files of them", {})
    task: Task | None = key("Another benchmark's task, for `play` and `verdict`")
    timeline: list[Step] = []
    faults: list[Fault] = key("How services let the agent down", [])
    checks: list[Check] = []
    solution: list[ScriptStep] | None = key("A script that passes every check")
    alternatives: dict[str, list[ScriptStep]] = key("More solutions, by name", {})
    without: OneOrMore[str] = key("Withheld from the agent: history, services or devices", [])
    needs: OneOrMore[str] = key("What no solution passes without, as `validate` proves", [])
    idle: Literal["passes", "fails"] = key("Whether doing nothing is right", "fails")

    def save(self, path: str | PathLike[str]) -> None:
        """Write the scenario as a YAML file."""
        text = yaml.dump(
            plain_document(self), Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True
        )
        Path(path).write_text(text, encoding="utf-8")


class Sequel(Model):
    """What is read of a scenario first, since the rest depends on it."""

    history: FileOrHistory


class Script(Model):
    solution: list[ScriptStep]


class Patch(Model):
    timeline: list[Step]
