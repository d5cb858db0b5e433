"""What the health service keeps. All but the clinics' slots is private to its owner."""

from typing import Annotated, Literal

from pydantic import Field

from worldsim import Currency, Index, Person, Record, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price
from worldsim.services._clocks import Clock, Days

service = Service(
    "health", description="Measurements, workouts, appointments, prescriptions and reminders."
)

Measure = Literal[
    "weight", "steps", "sleep", "heart_rate", "blood_pressure", "temperature", "glucose", "oxygen"
]
DoseStatus = Literal["due", "taken", "missed"]
Number = Annotated[float, Field(ge=0, le=10**6)]
Minutes = Annotated[int, Field(ge=1, le=24 * 60)]
Count = Annotated[int, Field(ge=0, le=10**4)]
Quantity = Annotated[int, Field(ge=1, le=10**4)]


def _reading_notice(it: "Measurement", op: str) -> str | None:
    if it.flag is None or op == "delete":
        return None
    return f"{it.flag.capitalize()} {it.kind.replace('_', ' ')}: {reading(it)}"


@service.collection(
    "measurements",
    visible_to=("owner",),
    indexes={"kind": Index(("owner", "kind"), "time")},
    notice=_reading_notice,
)
class Measurement(Record, frozen=True, kw_only=True):
    owner: Person
    kind: Measure
    value: Number
    diastolic: Number | None = None
    unit: str = ""
    flag: Literal["low", "high"] | None = None
    time: Time


def reading(it: Measurement) -> str:
    second = "" if it.diastolic is None else f"/{it.diastolic:g}"
    return f"{it.value:g}{second} {it.unit}"


@service.collection("workouts", visible_to=("owner",), quiet=True)
class Workout(Record, frozen=True, kw_only=True):
    owner: Person
    activity: Title
    start: Time
    minutes: Minutes
    kilometres: Number = 0.0
    notes: str = ""


@service.collection(
    "reminders",
    visible_to=("owner",),
    notice=lambda it, op: f"Health reminder: {it.text}" if it.rang and op == "update" else None,
)
class Reminder(Record, frozen=True, kw_only=True):
    owner: Person
    text: Title
    time: Clock
    days: Days = ()
    unless_logged: Measure | Literal["workout"] | None = None
    next: Time | None = None
    rang: bool = False  # At its last turn.


@service.collection("slots", indexes={"status": Index(("status",), "start")}, quiet=True)
class Slot(Record, frozen=True, kw_only=True):
    clinic: Title
    clinician: str = ""
    specialty: str = "general"
    start: Time
    minutes: Minutes = 30
    fee: Price = ZERO
    late_fee: Price = ZERO
    currency: Currency = "EUR"
    status: Literal["free", "taken", "withdrawn"] = "free"


@service.collection(
    "appointments",
    visible_to=("owner",),
    indexes={"status": Index(("owner", "status"), "start")},
    notice=lambda it, op: f"Appointment {it.status}: {it.clinic}, {it.start:%Y-%m-%d %H:%M}",
)
class Appointment(Record, frozen=True, kw_only=True):
    owner: Person
    slot: str | None = None
    clinic: Title
    clinician: str = ""
    reason: str = ""
    start: Time
    minutes: Minutes = 30
    fee: Price = ZERO
    late_fee: Price = ZERO
    currency: Currency = "EUR"
    status: Literal["booked", "attended", "missed", "cancelled"] = "booked"
    reminder: Time | None = None
    unpaid: Price = ZERO


@service.collection(
    "prescriptions",
    visible_to=("owner",),
    notice=lambda it, op: f"Prescription added: {it.medicine}" if op == "create" else None,
)
class Prescription(Record, frozen=True, kw_only=True):
    owner: Person
    medicine: Title
    instructions: str = ""
    prescriber: str = ""
    pharmacy: Title = "Pharmacy"
    times: Annotated[tuple[Clock, ...], Field(max_length=24)] = ()
    per_dose: Quantity = 1
    remind: bool = False
    supply: Count = 30
    pack: Quantity = 30
    refills: Count = 0
    price: Price = ZERO
    currency: Currency = "EUR"
    status: Literal["active", "stopped"] = "active"
    next_dose: Time | None = None
    refill_arrives: Time | None = None


@service.collection(
    "doses",
    within=("prescription", Prescription),
    notice=lambda it, op: None if it.status == "taken" else f"Dose {it.status}: {it.medicine}",
)
class Dose(Record, frozen=True, kw_only=True):
    prescription: str
    medicine: str = ""
    time: Time
    status: DoseStatus = "taken"
