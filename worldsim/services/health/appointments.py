"""Clinics' slots, and the appointments that take them."""

from datetime import datetime, timedelta
from decimal import Decimal
from typing import Any

from worldsim import Context, Limit, Operations, Refusal, Time, page
from worldsim.actions.money import in_words
from worldsim.services._days import time_in_words
from worldsim.services._letters import mail_from, text_from
from worldsim.services.health.paying import pay
from worldsim.services.health.records import Appointment, Slot, service

_NOTICE = timedelta(hours=24)
_REMINDER = timedelta(hours=48)
_LONGEST = timedelta(hours=24)
_TERMS = ("clinic", "clinician", "start", "minutes", "fee", "late_fee", "currency")

slots = Operations(service, Slot, "slot")
slots.create(
    "A clinic offers a time for an appointment.", *_TERMS, "specialty", verb="offer", who="people"
)
slots.seed()


@service.read()
def list_slots(
    ctx: Context,
    specialty: str | None = None,
    since: Time | None = None,
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List the free times at clinics, soonest first."""
    free = ctx.scan(Slot, "status", "free", low=max(since or ctx.now, ctx.now), after=cursor)
    if specialty is not None:
        free = (slot for slot in free if slot.specialty.casefold() == specialty.casefold())
    return page(free, limit)


def _end(it: Appointment) -> datetime:
    return it.start + timedelta(minutes=it.minutes)


def _set_reminder(ctx: Context, it: Appointment) -> Appointment:
    moment = ctx.local(it.start - _REMINDER)
    return ctx.update(it, reminder=moment if moment > ctx.now else None)


def _write(ctx: Context, it: Appointment, subject: str, more: str = "") -> None:
    whom = f" with {it.clinician}" if it.clinician else ""
    body = f"Your appointment{whom}: {time_in_words(ctx, it.start)}. {more}"
    mail_from(ctx, it.clinic, it.owner, subject, body.strip())


def _take(ctx: Context, id: str) -> dict[str, Any]:
    """The appointment's fields that come from its slot."""
    slot = ctx.get(Slot, id, "slot")
    if slot.status != "free" or slot.start <= ctx.now:
        raise Refusal("conflict", "that slot is no longer free", "slot")
    ctx.update(slot, status="taken")
    return {"slot": id} | {name: getattr(slot, name) for name in _TERMS}


def _release(ctx: Context, it: Appointment, status: str = "free") -> None:
    if it.slot is not None and (slot := ctx.find(Slot, it.slot)):
        ctx.update(slot, status=status)


def _confirm(ctx: Context, it: Appointment, subject: str) -> Appointment:
    key = (it.owner, "booked")
    for other in ctx.scan(Appointment, "status", key, low=it.start - _LONGEST, high=_end(it)):
        if other.id != it.id and other.start < _end(it) and it.start < _end(other):
            raise Refusal("conflict", f"you are at {other.clinic} then", "slot")
    terms = f"Cancelling in the last 24 hours costs {in_words(it.late_fee, it.currency)}."
    _write(ctx, it, subject, terms if it.late_fee else "")
    return _set_reminder(ctx, it)


def _bill(ctx: Context, it: Appointment, amount: Decimal, what: str) -> None:
    """What the bank declines is still owed."""
    if not amount:
        return
    words = in_words(amount, it.currency)
    try:
        pay(ctx, it.clinic, amount, it.currency, what)
    except Refusal:
        ctx.update(it, unpaid=amount)
        _write(ctx, it, f"Unpaid: {what}", f"Your bank declined {words}, which you still owe.")
    else:
        _write(ctx, it, f"Receipt: {what}", f"You paid {words}.")


@service.write(marks=("spends",))
def book_appointment(ctx: Context, slot: str, reason: str = "") -> Appointment:
    """Take a free slot. Its `fee` is charged after the visit."""
    booked = Appointment(id=ctx.new_id(), owner=ctx.person, reason=reason, **_take(ctx, slot))
    return _confirm(ctx, ctx.create(booked), "Appointment booked")


@service.write(marks=("spends",))
def move_appointment(ctx: Context, id: str, slot: str) -> Appointment:
    """Change to another slot at the same clinic, at least 24 hours before the appointment."""
    before = appointments.writable(ctx, id, ("booked",))
    if before.start - ctx.now < _NOTICE:
        raise Refusal("conflict", "in its last 24 hours, it can only be cancelled", "id")
    moved = ctx.update(before, **_take(ctx, slot))
    if moved.clinic != before.clinic:
        raise Refusal("invalid", f"that slot is not at {before.clinic}", "slot")
    _release(ctx, before)
    return _confirm(ctx, moved, "Appointment moved")


def _cancelled(ctx: Context, before: Appointment, it: Appointment) -> None:
    if it.start <= ctx.now:
        raise Refusal("conflict", "this appointment has begun", "id")
    _release(ctx, it)
    _write(ctx, it, "Appointment cancelled")
    if it.start - ctx.now < _NOTICE:
        _bill(ctx, it, it.late_fee, "late cancellation")


def _missed(ctx: Context, before: Appointment, it: Appointment) -> None:
    if ctx.now < it.start:
        raise Refusal("conflict", "this appointment has not begun", "id")
    _bill(ctx, it, it.late_fee, "missed appointment")


appointments = Operations(service, Appointment, "appointment")
appointments.list("List your appointments, earliest first.", "status", order="start")
appointments.move(
    "Cancel an appointment. In its last 24 hours, this costs its `late_fee`.",
    "cancel",
    source=("booked",),
    to="cancelled",
    then=_cancelled,
    marks=("spends",),
)
appointments.move(
    "Stay away from an appointment that has begun, which costs its `late_fee`.",
    "miss",
    source=("booked",),
    to="missed",
    then=_missed,
    who="people",
    marks=("spends",),
)


def _seeded(ctx: Context, it: Appointment) -> None:
    if it.status == "booked" and _end(it) <= ctx.now:
        ctx.update(it, status="attended")
    _set_reminder(ctx, it)


appointments.seed(caller=("owner",), then=_seeded)


@service.write(who="people")
def call_off_appointment(ctx: Context, id: str, reason: str = "") -> Appointment:
    """The clinic cancels anyone's appointment at no cost, and mails and texts them."""
    it = appointments.anyones(ctx, id, ("booked",))
    _release(ctx, it, "withdrawn")
    _write(ctx, it, "We must cancel your appointment", reason)
    text = f"We must cancel your appointment on {time_in_words(ctx, it.start)}. {reason}"
    text_from(ctx, it.clinic, it.owner, text.strip())
    return ctx.update(it, status="cancelled")


@service.timer(Appointment, when=lambda it: it.reminder if it.status == "booked" else None)
def remind_of_appointment(ctx: Context, it: Appointment) -> None:
    """Two days before, while cancelling is still free, the clinic texts a reminder."""
    text = f"Reminder: your appointment at {it.clinic} is on {time_in_words(ctx, it.start)}."
    text_from(ctx, it.clinic, it.owner, text)
    ctx.update(it, reminder=None)


@service.timer(Appointment, when=lambda it: _end(it) if it.status == "booked" else None)
def attend(ctx: Context, it: Appointment) -> None:
    """At its end, an appointment counts as attended, and its fee is charged."""
    _bill(ctx, ctx.update(it, status="attended"), it.fee, "appointment")
