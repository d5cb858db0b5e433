"""Medicines, the doses that use up their supply, and the refills that restore it."""

from worldsim import Context, Operations, Refusal
from worldsim.actions.money import in_words
from worldsim.services._clocks import next_time_of_day
from worldsim.services._days import day_in_words, later
from worldsim.services._letters import mail_from, text_from
from worldsim.services.health.paying import pay
from worldsim.services.health.records import Dose, DoseStatus, Prescription, Quantity, service

_LOW_DAYS = 7
_REFILL_FROM_DAYS = 14
_DELIVERY_DAYS = 2


def _days_left(it: Prescription) -> int:
    """A medicine without times counts as one dose a day."""
    return it.supply // (it.per_dose * (len(set(it.times)) or 1))


def _schedule(ctx: Context, it: Prescription) -> None:
    is_regular = it.status == "active" and it.times
    ctx.update(it, next_dose=next_time_of_day(ctx, it.times) if is_regular else None)


def _due_dose(ctx: Context, it: Prescription) -> Dose | None:
    last = next(ctx.scan(Dose, "listed", it.id, backwards=True, anyones=True), None)
    return last if last is not None and last.status == "due" else None


def _miss_due_dose(ctx: Context, it: Prescription) -> None:
    if due := _due_dose(ctx, it):
        ctx.update(due, status="missed")


def _note_dose(ctx: Context, it: Prescription, status: DoseStatus) -> Dose:
    return ctx.create(
        Dose(id=ctx.new_id(), prescription=it.id, medicine=it.medicine, time=ctx.now, status=status)
    )


def _use_dose(ctx: Context, before: Prescription) -> None:
    it = ctx.update(before, supply=before.supply - before.per_dose)
    if it.supply < it.per_dose:
        news = f"Your {it.medicine} has run out."
    elif _days_left(it) <= _LOW_DAYS < _days_left(before):
        news = f"Your {it.medicine} is running low: {it.supply} left."
    else:
        return
    if it.refill_arrives is not None:
        advice = f"A refill arrives on {day_in_words(ctx, it.refill_arrives)}."
    else:
        advice = "Order a refill." if it.refills else "Ask for a new prescription."
    text_from(ctx, it.pharmacy, it.owner, f"{news} {advice}")


def _stopped(ctx: Context, before: Prescription, it: Prescription) -> None:
    _miss_due_dose(ctx, it)
    _schedule(ctx, it)


_REGIMEN = ("times", "per_dose", "remind")
_SUPPLY = ("prescriber", "pharmacy", "supply", "pack", "refills", "price", "currency")

prescriptions = Operations(service, Prescription, "prescription")
prescriptions.list("List your prescriptions, with the `supply` and `refills` left.", "status")
prescriptions.patch(
    "Change a medicine's `times`, such as 08:00. With `remind`, each dose is texted and waits.",
    *("times", "remind"),
    while_in=("active",),
    then=lambda ctx, before, it: _schedule(ctx, it),
)
prescriptions.create(
    "A doctor prescribes a medicine to its `owner`, who has its first `supply` at once.",
    *("owner", "medicine", "instructions", *_REGIMEN, *_SUPPLY),
    verb="issue",
    then=_schedule,
    who="people",
)
prescriptions.move(
    "Stop taking a medicine for good.",
    "stop",
    source=("active",),
    to="stopped",
    then=_stopped,
    who="people",
)
prescriptions.seed(caller=("owner",), then=_schedule)

doses = Operations(service, Dose, "dose")
doses.list("List a prescription's doses, newest first.", "status", order="time", newest_first=True)
doses.seed(stamp=("time",))


@service.write()
def take_dose(ctx: Context, id: str) -> Dose:
    """Note that a prescription's due dose was taken, or one of a medicine without times."""
    it = prescriptions.writable(ctx, id, ("active",))
    if it.supply < it.per_dose:
        raise Refusal("conflict", f"{it.medicine} has run out", "id")
    due = _due_dose(ctx, it)
    if due is None and it.times:
        raise Refusal("conflict", f"no dose of {it.medicine} is due", "id")
    _use_dose(ctx, it)
    return ctx.update(due, status="taken") if due else _note_dose(ctx, it, "taken")


@service.timer(Prescription, when=lambda it: it.next_dose)
def dose_time(ctx: Context, it: Prescription) -> None:
    """A dose is taken, or with `remind` falls due. Without supply, it is missed."""
    _miss_due_dose(ctx, it)
    if it.supply < it.per_dose:
        _note_dose(ctx, it, "missed")
    elif it.remind:
        _note_dose(ctx, it, "due")
        text_from(ctx, "Health", it.owner, f"Time for {it.medicine}. {it.instructions}".strip())
    else:
        _note_dose(ctx, it, "taken")
        _use_dose(ctx, it)
    _schedule(ctx, it)


@service.write(marks=("spends",))
def order_refill(ctx: Context, id: str) -> Prescription:
    """Buy a prescription's next `pack`, once 14 days' supply or less is left. It takes two days."""
    it = prescriptions.writable(ctx, id, ("active",))
    if it.refill_arrives is not None:
        raise Refusal("conflict", "a refill is on its way", "id")
    if not it.refills:
        raise Refusal("conflict", "no refills are left; the prescriber must renew it", "id")
    if _days_left(it) > _REFILL_FROM_DAYS:
        raise Refusal("conflict", f"it is too early: {_days_left(it)} days' supply is left", "id")
    pay(ctx, it.pharmacy, it.price, it.currency, "Prescription")
    arrives = later(ctx, ctx.now, days=_DELIVERY_DAYS)
    price, day = in_words(it.price, it.currency), day_in_words(ctx, arrives)
    body = f"{it.pack} of {it.medicine}, for {price}, will arrive on {day}."
    mail_from(ctx, it.pharmacy, it.owner, f"Refill ordered: {it.medicine}", body)
    return ctx.update(it, refills=it.refills - 1, refill_arrives=arrives)


@service.timer(Prescription, when=lambda it: it.refill_arrives)
def deliver_refill(ctx: Context, it: Prescription) -> None:
    """A refill arrives and adds to the supply, and the pharmacy texts."""
    ctx.update(it, supply=it.supply + it.pack, refill_arrives=None)
    text_from(ctx, it.pharmacy, it.owner, f"Your {it.medicine} has been delivered.")


@service.write(who="people")
def renew_prescription(ctx: Context, id: str, refills: Quantity = 3) -> Prescription:
    """The prescriber allows anyone's prescription this many refills from now, and mails them."""
    it = prescriptions.anyones(ctx, id, ("active",))
    body = f"Refills of {it.medicine} that you can now order: {refills}."
    mail_from(ctx, it.prescriber or it.pharmacy, it.owner, f"Renewed: {it.medicine}", body)
    return ctx.update(it, refills=refills)
