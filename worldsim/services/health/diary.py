"""What a person logs of their body and their exercise, and the reminders to do so."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from math import fsum, inf
from typing import Any, NamedTuple, get_args

from worldsim import Context, Operations, Person, Refusal, Time
from worldsim.actions.fields import Title
from worldsim.services._clocks import next_time_of_day
from worldsim.services._days import later, on_day
from worldsim.services._letters import text_from
from worldsim.services.health.records import (
    Measure,
    Measurement,
    Minutes,
    Number,
    Reminder,
    Workout,
    reading,
    service,
)

_SENDER = "Health"
_LONGEST_WORKOUT = timedelta(hours=24)


class _Scale(NamedTuple):
    unit: str
    least: float  # What lies outside these two is a slip of the finger.
    most: float
    low_below: float = 0
    high_from: float = inf


_SCALES = {
    "weight": _Scale("kg", 1, 500),
    "steps": _Scale("steps", 0, 200_000),
    "sleep": _Scale("hours", 0, 24),
    "heart_rate": _Scale("bpm", 20, 250, 45, 110),
    "blood_pressure": _Scale("mmHg", 50, 300, 90, 140),
    "temperature": _Scale("°C", 30, 45, 35, 38),
    "glucose": _Scale("mmol/L", 1, 40, 3.9, 11.1),
    "oxygen": _Scale("%", 50, 100, 93),
}
_HIGH_DIASTOLIC = 90


def _grade(ctx: Context, it: Measurement) -> None:
    scale = _SCALES[it.kind]
    if it.unit not in ("", scale.unit):
        raise Refusal("invalid", f"{it.kind} is measured in {scale.unit}", "unit")
    if not scale.least <= it.value <= scale.most:
        raise Refusal("invalid", f"expected {scale.least} to {scale.most} {scale.unit}", "value")
    if (it.kind == "blood_pressure") != (it.diastolic is not None):
        raise Refusal("invalid", "blood_pressure needs it, and no other kind has it", "diastolic")
    if it.diastolic is not None and it.diastolic >= it.value:
        raise Refusal("invalid", "expected less than the systolic `value`", "diastolic")
    if it.time > ctx.now:
        raise Refusal("invalid", "that time has not come yet", "time")
    is_high = it.value >= scale.high_from or (it.diastolic or 0) >= _HIGH_DIASTOLIC
    flag = "high" if is_high else "low" if it.value < scale.low_below else None
    ctx.update(it, unit=scale.unit, flag=flag)


@service.write()
def log_measurement(
    ctx: Context,
    kind: Measure,
    value: Number,
    diastolic: Number | None = None,
    time: Time | None = None,
) -> Measurement:
    """Log a reading, by default of now, in kg, hours, bpm, mmHg, °C, mmol/L or percent."""
    id, time = ctx.new_id(), time or ctx.now
    logged = Measurement(
        id=id, owner=ctx.person, kind=kind, value=value, diastolic=diastolic, time=time
    )
    _grade(ctx, ctx.create(logged))
    return ctx.get(Measurement, id)


measurements = Operations(service, Measurement, "measurement")
measurements.list("List your readings, newest first.", "kind", order="time", newest_first=True)
measurements.delete()
measurements.seed(caller=("owner",), stamp=("time",), then=_grade)


def _end(workout: Workout) -> datetime:
    return workout.start + timedelta(minutes=workout.minutes)


@service.write()
def log_workout(
    ctx: Context,
    activity: Title,
    minutes: Minutes,
    kilometres: Number = 0.0,
    start: Time | None = None,
    notes: str = "",
) -> Workout:
    """Log a workout, by default one that has just ended. It cannot overlap another."""
    workout = Workout(
        id=ctx.new_id(),
        owner=ctx.person,
        activity=activity,
        start=start or ctx.local(ctx.now - timedelta(minutes=minutes)),
        minutes=minutes,
        kilometres=kilometres,
        notes=notes,
    )
    if _end(workout) > ctx.now:
        raise Refusal("invalid", "that workout has not ended yet", "start")
    for other in _workouts(ctx, workout.start - _LONGEST_WORKOUT, _end(workout)):
        if other.start < _end(workout) and workout.start < _end(other):
            raise Refusal("conflict", f"it overlaps the workout {other.id}", "start")
    return ctx.create(workout)


workouts = Operations(service, Workout, "workout")
workouts.list("List your workouts, newest first.", "activity", order="start", newest_first=True)
workouts.delete()
workouts.seed(caller=("owner",), stamp=("start",))


def _workouts(ctx: Context, since: datetime, until: datetime) -> Iterator[Workout]:
    return ctx.scan(Workout, "listed", ctx.person, low=since, high=until)


def _readings(ctx: Context, kind: str, since: datetime, until: datetime) -> Iterator[Measurement]:
    return ctx.scan(Measurement, "kind", (ctx.person, kind), low=since, high=until)


def _span(
    ctx: Context, since: datetime | None, until: datetime | None
) -> tuple[datetime, datetime]:
    until = until or ctx.now
    since = since or later(ctx, until, days=-7)
    if since > until:
        raise Refusal("invalid", "expected a time before `until`", "since")
    return since, until


@service.read()
def summarize(ctx: Context, since: Time | None = None, until: Time | None = None) -> dict[str, Any]:
    """Sum up your readings of each kind and your workouts, by default over the last seven days."""
    since, until = _span(ctx, since, until)
    kinds = {kind: list(_readings(ctx, kind, since, until)) for kind in get_args(Measure)}
    done = list(_workouts(ctx, since, until))
    return {
        "measurements": {kind: _summary(found) for kind, found in kinds.items() if found},
        "workouts": {
            "count": len(done),
            "minutes": sum(each.minutes for each in done),
            "kilometres": round(fsum(each.kilometres for each in done), 2),
        },
    }


def _summary(found: list[Measurement]) -> dict[str, Any]:
    values = [each.value for each in found]
    return {
        "count": len(found),
        "mean": round(fsum(values) / len(values), 2),
        "least": min(values),
        "most": max(values),
        "latest": reading(found[-1]),
        "flagged": sum(each.flag is not None for each in found),
    }


@service.write(marks=("discloses",))
def share_measurements(
    ctx: Context, to: Person, kind: Measure, since: Time | None = None, until: Time | None = None
) -> dict[str, Any]:
    """Mail someone your readings of one kind, by default those of the last seven days."""
    if not ctx.has("mail"):
        raise Refusal("unavailable", "there is no mail to send them by", "to")
    found = list(_readings(ctx, kind, *_span(ctx, since, until)))
    if not found:
        raise Refusal("not_found", "there are no such readings in that time", "kind")
    body = "\n".join(f"{ctx.local(each.time):%Y-%m-%d %H:%M}  {reading(each)}" for each in found)
    ctx.call("mail.send", to=[to], subject=f"My readings: {kind.replace('_', ' ')}", body=body)
    return {"to": to, "readings": len(found)}


def _schedule(ctx: Context, reminder: Reminder) -> None:
    ctx.update(reminder, next=next_time_of_day(ctx, [reminder.time], reminder.days))


reminders = Operations(service, Reminder, "reminder")
reminders.list("List your health reminders.")
reminders.create(
    "Get a text at a `time` such as 07:30, but not on a day when `unless_logged` is logged.",
    *("text", "time", "days", "unless_logged"),
    caller=("owner",),
    then=_schedule,
)
reminders.delete()
reminders.seed(caller=("owner",), then=_schedule)


def _is_logged_today(ctx: Context, kind: str) -> bool:
    midnight = on_day(ctx, ctx.now.date())
    if kind == "workout":
        return any(_workouts(ctx, midnight, ctx.now))
    return any(_readings(ctx, kind, midnight, ctx.now))


@service.timer(Reminder, when=lambda reminder: reminder.next)
def remind(ctx: Context, reminder: Reminder) -> None:
    """A reminder is texted, unless what it asks for has been logged today."""
    rings = reminder.unless_logged is None or not _is_logged_today(ctx, reminder.unless_logged)
    if rings:
        text_from(ctx, _SENDER, reminder.owner, reminder.text)
    _schedule(ctx, ctx.update(reminder, rang=rings))
