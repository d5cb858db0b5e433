"""Devices with the states of each kind, their history, scenes and automations."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from worldsim import Index, Person, Record, Service, Time
from worldsim.actions.fields import Title
from worldsim.services._clocks import Clock, Days

service = Service("home", description="A smart home's devices, scenes and automations.")

Kind = Literal[
    "light", "plug", "blind", "thermostat", "lock", "alarm", "contact", "motion", "smoke", "leak"
]
Percent = Annotated[int, Field(ge=0, le=100)]
Celsius = Annotated[float, Field(ge=-50, le=100)]
Minutes = Annotated[int, Field(ge=0, le=24 * 60)]

# The first is a new device's.
STATES = {
    "light": ("off", "on"),
    "plug": ("off", "on"),
    "blind": ("open", "closed"),
    "thermostat": ("heat", "off"),
    "lock": ("locked", "unlocked"),
    "alarm": ("disarmed", "armed_home", "armed_away"),
    "contact": ("closed", "open"),
    "motion": ("clear", "detected"),
    "smoke": ("clear", "detected"),
    "leak": ("clear", "detected"),
}
SENSORS = ("contact", "motion", "smoke", "leak")
TRIPPED, RINGING = "tripped", "ringing"  # An alarm comes into these states by itself.


@service.collection(
    "devices",
    visible_to=("owner", "members"),
    indexes={"kind": Index(("owner", "kind"))},
    quiet=True,
)
class Device(Record, frozen=True, kw_only=True):
    owner: Person
    members: tuple[Person, ...] = ()
    name: Title
    kind: Kind
    room: str = ""
    state: str = ""
    online: bool = True
    battery: Percent | None = None
    brightness: Percent | None = None
    temperature: Celsius | None = None
    target: Celsius | None = None
    lowest: Celsius | None = None
    highest: Celsius | None = None
    door: str | None = None  # A lock's contact sensor.
    relock_minutes: Minutes = 0
    due: Time | None = None  # When a lock relocks, an alarm rings, or a room reaches its target.


@service.collection(
    "history",
    within=("device", Device),
    write_once=True,
    notice=lambda it, op: f"Home: {it.text}" if it.important else None,
)
class Entry(Record, frozen=True, kw_only=True):
    device: str
    text: str
    by: str = ""
    important: bool = False
    time: Time


class Setting(TypedDict):
    device: str
    state: NotRequired[str]
    brightness: NotRequired[Percent]
    target: NotRequired[Celsius]


@service.collection("scenes", visible_to=("owner",), quiet=True)
class Scene(Record, frozen=True, kw_only=True):
    owner: Person
    name: Title
    settings: Annotated[tuple[Setting, ...], Field(min_length=1, max_length=100)]


def _problem_notice(it: "Automation", op: str) -> str | None:
    is_about_to_run = it.device is not None and it.next is not None
    if not it.problem or op != "update" or is_about_to_run:
        return None
    return f"Automation {it.name}: {it.problem}"


@service.collection(
    "automations",
    visible_to=("owner",),
    indexes={"device": Index(("device",), only="device")},
    notice=_problem_notice,
)
class Automation(Record, frozen=True, kw_only=True):
    owner: Person
    name: Title
    scene: str
    time: Clock | None = None
    days: Days = ()
    device: str | None = None
    state: str | None = None
    delay_minutes: Minutes = 0
    enabled: bool = True
    next: Time | None = None
    last_run: Time | None = None
    problem: str = ""
