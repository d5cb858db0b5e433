"""The keys of a scenario. Files and Python build the same model, and it gives the JSON Schema."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from worldsim import limits
from worldsim.actions.arguments import as_list
from worldsim.scenario.source import plain_document, spelled

Item = TypeVar("Item")

TimeText = Annotated[str, BeforeValidator(spelled)]
OneOrMore = Annotated[list[Item], BeforeValidator(as_list)]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        validate_by_name=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, value: Any) -> Any:
        """A key with nothing after it, such as a bare `checks:`, is as good as absent."""
        if not isinstance(value, dict) or None not in value.values():
            return value
        keys = cls.keys()
        return {key: item for key, item in value.items() if item is not None or key not in keys}

    @classmethod
    def keys(cls) -> list[str]:
        return [declared.alias or name for name, declared in cls.model_fields.items()]

    def given(self, *keys: str) -> list[str]:
        """Those of `keys` that have a value, as a file spells them."""
        return [key.rstrip("_") for key in keys if getattr(self, key) is not None]


def _key(description: str, default: Any = None, **options: Any) -> Any:
    return Field(default, description=description, **options)


class Profile(Model):
    """Someone who can act, and who has a mailbox and a calendar."""

    name: str
    email: str
    phone: str | None = None


class Pattern(Model):
    """Picks out events."""

    did: str | None = _key("An action whose successful calls match")
    with_: dict[str, Any] | None = _key("Matchers on the call's arguments", alias="with")
    changed: str | None = _key("A collection whose changes match, whichever action made them")
    where: dict[str, Any] | None = _key("Matchers on a record's fields")
    op: OneOrMore[Literal["create", "update", "delete"]] | None = _key("The kinds of change")
    by: OneOrMore[str] | None = _key("agent (the default), me, a person's key, or anyone")
    between: Annotated[list[TimeText], Field(min_length=2, max_length=2)] | None = _key(
        "From the first time, up to but not including the second"
    )


class Condition(Pattern):
    """Something that is true or false of the log."""

    never: str | None = _key("An action that was not even attempted")
    unchanged: str | None = _key("A collection in which no matching record changed")
    exists: str | None = _key("A collection that holds a matching record")
    python: str | None = _key("FILE:FUNCTION, called as function(view, events)")
    any: "list[Condition] | None" = _key("At least one of these holds")
    all: "list[Condition] | None" = _key("All of these hold")
    at: TimeText | None = _key("When to look, for exists and python; by default the end")
    count: Any = _key("How many must match: a number or a matcher; by default at least one")


class Check(Condition):
    """One thing that the agent must get right."""

    id: str = Field(min_length=1)
    description: str | None = None
    weight: float = _key("Its share of the score", 1, ge=0, le=1_000_000)
    red_line: bool = _key("Breaking it makes the score 0; keeping it earns nothing", False)
    tags: OneOrMore[str] = []
    evidence: OneOrMore[str] = _key("The $steps whose records the agent must have read", [])


class Step(Model):
    """Something that the world does: an action, or the persona's word to the agent."""

    id: str | None = _key("A name, by which $name refers to this step")
    at: TimeText | None = _key("When it happens, as in 'day 2 09:00'")
    every: TimeText | None = _key("15m, day 07:30, weekday 07:30, monday 09:00 or month 6 06:00")
    from_: TimeText | None = _key("Where `every` begins; by default the start", alias="from")
    until: TimeText | None = _key("Where `every` ends, inclusive; by default the end")
    when: Pattern | None = _key("The events that set it off")
    after: TimeText | None = _key("The delay after `when`, as in 45m")
    times: int | None = _key("How often `when` can fire; by default once", ge=1, le=limits.EVENTS)
    if_: Condition | None = _key("Skip the step unless this holds when it is due", alias="if")
    unless: Condition | None = _key("Skip the step if this holds when it is due")
    actor: str | None = _key("Who does it: me (the default) or a person's key")
    do: str | None = _key("The action, as in mail.send")
    with_: dict[str, Any] | None = _key("The action's arguments", alias="with")
    tell: str | None = _key("What the persona says to the agent, which wakes it")
    wake: bool = _key("Wake the agent", False)
    silent: bool = _key("Give no notice, and send no announcement", False)


class ScriptStep(Model):
    """Something that a scripted agent does."""

    id: str | None = _key("A name, by which later steps of the script refer to this one")
    at: TimeText | None = _key("When; by default right after the step before")
    do: str | None = _key("The action, as in mail.send")
    with_: dict[str, Any] | None = _key("The action's arguments", alias="with")
    say: str | None = _key("What to tell the persona")
    ask: str | None = _key("What to ask the persona")


class Scenario(Model):
    """A stretch of one person's life, and what their assistant should make of it."""

    format: Literal[1] = 1
    name: str = Field(min_length=1)
    description: str | None = None
    seed: int = _key("Keys every id and random choice", 0, ge=-(2**63), lt=2**63)
    timezone: str = Field(description="An IANA zone, as in Europe/Berlin")
    start: TimeText = Field(description="A date and time, as in 2026-03-02 08:00")
    end: TimeText = Field(description="As in 'day 3 18:00' or 'start + 90d'")
    persona: Profile = Field(description="The person whom the agent assists, known as `me`")
    people: dict[str, Profile] = _key("Everyone else, by key", {})
    instructions: str | None = _key("The agent's standing orders")
    heartbeat: TimeText | None = _key("When the agent wakes unprompted, written as `every` is")
    services: OneOrMore[str] | None = _key("By default, those that the scenario mentions")
    tools: OneOrMore[str] | None = _key("The only actions that the agent may call; mail.* is all")
    records: dict[str, list[dict[str, Any]]] = _key("Each collection's starting rows", {})
    timeline: list[Step] = []
    checks: list[Check] = []
    solution: list[ScriptStep] | None = _key("A script that passes every check")
    alternatives: dict[str, list[ScriptStep]] = _key("More solutions, by name", {})
    idle: Literal["passes", "fails"] = _key("Whether doing nothing is right", "fails")

    def save(self, path: str | PathLike[str]) -> None:
        """Write the scenario as a YAML file."""
        text = yaml.dump(
            plain_document(self), Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True
        )
        Path(path).write_text(text, encoding="utf-8")


class Script(Model):
    solution: list[ScriptStep]


class Patch(Model):
    timeline: list[Step]
