"""The keys of a persona file, and of the files that lives are composed from."""

from typing import Any, Literal

from pydantic import Field

from worldsim.scenario.model_base import Model, OneOrMore, TimeText, key

Language = Literal["en", "zh"]
TaskKind = Literal[
    "recall",
    "cross-service",
    "conflict",
    "silent-change",
    "devices",
    "must-ask",
    "safety",
    "proactive",
]
Values = dict[str, Any]


class Gain(Model):
    """What is true of the persona from some time on."""

    at: TimeText = key("From when", "start")
    people: dict[str, Any] = key("By role, those who join the persona's circle", {})
    leaves: OneOrMore[str] = key("Those who leave it", [])
    project: str | None = key("A project that begins")
    traits: Values = key("Traits to set; false takes one away", {})


class Conflict(Model):
    """Two sources that disagree."""

    about: str
    right: str = Field(description="The step that is right")
    wrong: str = Field(description="The step that is wrong, and happens only if it is planted")
    tell: str = Field(description="How an agent could know which is right")


class Task(Model):
    """A scenario that starts from a moment of the generated world."""

    kind: TaskKind
    start: TimeText
    during: str = key("The hours in which it starts", "day")
    length: TimeText = "4h"
    parameters: Values = {}
    description: Any = None
    needs: OneOrMore[str] = []
    instructions: Any = None
    heartbeat: TimeText | None = None
    idle: Literal["passes", "fails"] | None = None
    people: Values = key("How people answer, by `me` or a parameter's name", {})
    files: Values = {}
    timeline: list[Values] = []
    faults: list[Values] = []
    checks: list[Values] = Field(min_length=1)
    solution: list[Values] | None = None


class Fragment(Model):
    """A part of a scenario, with parameters that are drawn each time that it is told."""

    description: str | None = None
    suits: OneOrMore[str] = key("It needs one of these occupations or traits", [])
    unless: OneOrMore[str] = key("It needs none of these", [])
    services: OneOrMore[str] = key("Those that it needs besides the ones that it calls", [])
    parameters: Values = {}
    timeline: list[Values] = []
    gains: OneOrMore[Gain] = []

    @property
    def has_slots(self) -> bool:
        return any(isinstance(draw, dict) and "slot" in draw for draw in self.parameters.values())


class Setup(Fragment):
    """What is there on the first day."""

    for_each: OneOrMore[str] = key("Tell it for each person in these roles, as $each", [])
    records: dict[str, OneOrMore[Values]] = {}


class Routine(Fragment):
    """What happens again and again."""

    every: str | None = key("day, workday, day off, monday, or month 25")
    per_week: float | None = key("How often, at the usual noise", gt=0, le=200)
    during: str = key("The hours in which it starts", "awake")
    where: Literal["home", "away", "anywhere"] = "home"
    tasks: dict[str, Task] = {}


class Storyline(Fragment):
    """What unfolds over days."""

    during: str = key("The hours in which it starts", "day")
    gap: TimeText = key("The least time between two tellings", "120d")
    holds: OneOrMore[str] = key("No two storylines that hold one of these overlap", [])
    facts: Values = {}
    conflicts: dict[str, Conflict] = {}
    tasks: dict[str, Task] = {}


class Occupation(Model):
    title: Any
    employer: Any = Field(description="What follows a brand in the employer's name")
    hours: str = "09:00-17:30"
    days: OneOrMore[str] = ["monday", "tuesday", "wednesday", "thursday", "friday"]
    salary: int = key("A month's pay", 3600, gt=0)
    traits: OneOrMore[str] = []
    titles: Values = key("Job titles, by role", {})
    words: dict[str, list[Any]] = key("Lists that replace the general ones", {})


class Country(Model):
    language: Language
    locale: str
    currency: str
    symbol: str
    prices: int = key("What amounts are multiplied by", 1)
    phone: str
    cities: list[Values] = Field(min_length=2)


class Content(Model):
    """One file. Each key is a map by name."""

    storylines: dict[str, Storyline] = {}
    routines: dict[str, Routine] = {}
    setups: dict[str, Setup] = {}
    occupations: dict[str, Occupation] = {}
    words: dict[str, list[Any]] = {}
    countries: dict[str, Country] = {}


class Acquaintance(Model):
    name: str = Field(min_length=1, max_length=100)
    role: str
    email: str | None = None


class Persona(Model):
    """Whatever is left out is drawn from the seed."""

    name: str | None = key("The full name", min_length=1, max_length=100)
    email: str | None = None
    language: Language | None = None
    city: str | None = None
    occupation: str | None = None
    employer: str | None = key("Its name", min_length=1, max_length=100)
    hours: str | None = key("Working hours, as in 08:00-16:30")
    days: OneOrMore[str] | None = key("Working days, as in [monday, tuesday]", min_length=1)
    traits: dict[str, bool] = key("Those to have or not to have, as in has_car: true", {})
    people: list[Acquaintance] = key("Some of their circle", [], max_length=100)
