"""Parcels on their way to a person, from the sender's shelf to the door or a pickup point."""

from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim import Context, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.service import given
from worldsim.services._days import day_in_words, later, on_day, time_in_words
from worldsim.services._letters import text_from

service = Service("parcels", description="Parcels on their way to you, and their tracking.")

Status = Literal[
    "announced",
    "in_transit",
    "out_for_delivery",
    "at_pickup_point",
    "delivered",
    "sent_back",
    "lost",
    "cancelled",
]
TransitDays = Annotated[int, Field(ge=1, le=365)]

_CARRIER = "Tern Post"
_PICKUP_POINT = "Post office"
_DELIVERY_HOUR = 14
_ROUND = timedelta(hours=6)
_SUNDAY = 6
_MOST_ATTEMPTS = 2
_HELD_DAYS = 7
_MOST_DAYS_PUT_OFF = 14
_ON_ITS_WAY = ("announced", "in_transit", "out_for_delivery")


def _notice(parcel: "Parcel", op: str) -> str:
    return f"Parcel from {parcel.sender}: {parcel.latest}"


@service.collection(
    "parcels", visible_to=("owner",), search=("sender", "contents", "number"), notice=_notice
)
class Parcel(Record, frozen=True, kw_only=True):
    owner: Person
    sender: Title
    contents: str = ""
    carrier: str
    number: str
    address: str = "Home"
    pickup_point: str | None = None
    needs_signature: bool = False
    status: Status = "announced"
    latest: str = ""
    ships: Time
    expected: Time
    attempts: int = 0
    held_until: Time | None = None
    delivered: Time | None = None
    shop: str | None = None
    order: str | None = None


@service.collection("scans", within=("parcel", Parcel), write_once=True, quiet=True)
class Scan(Record, frozen=True, kw_only=True):
    parcel: str
    date: Time
    text: str


def _delivery_on(ctx: Context, day: date) -> datetime:
    return on_day(ctx, day + timedelta(day.weekday() == _SUNDAY), _DELIVERY_HOUR)


def _delivery_after(ctx: Context, moment: datetime, days: int) -> datetime:
    return _delivery_on(ctx, ctx.local(moment).date() + timedelta(days))


def _note(ctx: Context, parcel: Parcel, text: str, **fields: Any) -> Parcel:
    """Every change is a line of the tracking, and the shop that sent the parcel hears of it."""
    ctx.create(Scan(id=ctx.new_id(), parcel=parcel.id, date=ctx.now, text=text))
    parcel = ctx.update(parcel, latest=text, **fields)
    if parcel.shop is not None:
        with ctx.acting_for(parcel.owner):
            ctx.call(f"{parcel.shop}.follow_parcel", id=parcel.order)
    return parcel


def _note_and_text(ctx: Context, parcel: Parcel, text: str, **fields: Any) -> Parcel:
    words = f"Parcel {parcel.number} from {parcel.sender}: {text}."
    text_from(ctx, parcel.carrier, parcel.owner, words)
    return _note(ctx, parcel, text, **fields)


def _off_the_van(parcel: Parcel) -> Status:
    return "announced" if parcel.status == "announced" else "in_transit"


def _new(ctx: Context, ships: datetime, days: int, **fields: Any) -> Parcel:
    number = f"{ctx.random.randrange(10**12):012}"
    usual: dict[str, Any] = {"id": ctx.new_id(), "owner": ctx.persona, "number": number}
    usual |= {"ships": ships, "expected": _delivery_after(ctx, ships, days)}
    return ctx.create(Parcel(**usual | given(**fields)))


# Whoever waits for it

parcels = Operations(service, Parcel, "parcel")
parcels.get()
parcels.list(
    "List the parcels for you, latest `expected` first.",
    *("status", "sender"),
    order="expected",
    newest_first=True,
)
parcels.search("Find parcels by their sender, contents or tracking number.")

scans = Operations(service, Scan, "scan")
scans.list("List a parcel's tracking, newest first.", order="date", newest_first=True)
scans.seed(stamp=("date",))


@service.write()
def redirect_parcel(
    ctx: Context, id: str, address: Title | None = None, pickup_point: Title | None = None
) -> Parcel:
    """Send a parcel to another `address` or to a `pickup_point`. On the van, it loses a day."""
    parcel = parcels.writable(ctx, id, _ON_ITS_WAY)
    if (address is None) == (pickup_point is None):
        raise Refusal("invalid", "give either an address or a pickup point", "address")
    if address is not None and parcel.needs_signature:
        message = "a parcel that needs a signature can be redirected only to a pickup point"
        raise Refusal("conflict", message, "address")
    is_on_van = parcel.status == "out_for_delivery"
    return _note(
        ctx,
        parcel,
        f"Redirected to {address or pickup_point}",
        address=address or parcel.address,
        pickup_point=pickup_point,
        status=_off_the_van(parcel),
        expected=_delivery_after(ctx, ctx.now, 1) if is_on_van else parcel.expected,
    )


@service.write()
def postpone_parcel(ctx: Context, id: str, day: Time) -> Parcel:
    """Have a parcel come on a later day: not a Sunday, and at most 14 days after it is expected."""
    parcel, wanted = parcels.writable(ctx, id, _ON_ITS_WAY), ctx.local(day).date()
    if not 0 < (wanted - parcel.expected.date()).days <= _MOST_DAYS_PUT_OFF:
        after = day_in_words(ctx, parcel.expected)
        raise Refusal(
            "invalid", f"choose one of the {_MOST_DAYS_PUT_OFF} days after {after}", "day"
        )
    if wanted.weekday() == _SUNDAY:
        raise Refusal("invalid", "nothing is delivered on a Sunday", "day")
    text, expected = f"Postponed to {day_in_words(ctx, day)}", _delivery_on(ctx, wanted)
    return _note(ctx, parcel, text, status=_off_the_van(parcel), expected=expected)


@service.write(who="people")
def collect_parcel(ctx: Context, id: str) -> Parcel:
    """Fetch a parcel of yours from its pickup point, in person."""
    parcel = parcels.writable(ctx, id, ("at_pickup_point",))
    return _note(ctx, parcel, "Collected", status="delivered", delivered=ctx.now, held_until=None)


# Senders and carriers


@service.write(who="people")
def send_parcel(
    ctx: Context,
    sender: Title,
    contents: str = "",
    to: Person | None = None,
    address: Title = "Home",
    carrier: Title = _CARRIER,
    needs_signature: bool = False,
    ships: Time | None = None,
    days: TransitDays = 2,
) -> Parcel:
    """A parcel sets out for `to`, by default the persona, now or at `ships`. It takes `days`."""
    if ships is not None and ships < ctx.now:
        raise Refusal("invalid", "a parcel cannot ship in the past", "ships")
    details = {"sender": sender, "contents": contents, "address": address, "carrier": carrier}
    parcel = _new(ctx, ships or ctx.now, days, owner=to, needs_signature=needs_signature, **details)
    return _note(ctx, parcel, f"Announced for {day_in_words(ctx, parcel.expected)}")


@service.write(who="people")
def cancel_parcel(ctx: Context, id: str) -> Parcel:
    """The sender withdraws a parcel that has not shipped."""
    return _note(ctx, parcels.anyones(ctx, id, ("announced",)), "Cancelled", status="cancelled")


@service.write(who="people")
def delay_parcel(ctx: Context, id: str, days: TransitDays = 1) -> Parcel:
    """The carrier delays a parcel by some days, and texts whoever waits for it."""
    parcel = parcels.anyones(ctx, id, _ON_ITS_WAY)
    expected = _delivery_after(ctx, parcel.expected, days)
    text = f"Delayed until {day_in_words(ctx, expected)}"
    return _note_and_text(ctx, parcel, text, status=_off_the_van(parcel), expected=expected)


@service.write(who="people")
def miss_delivery(ctx: Context, id: str) -> Parcel:
    """The courier finds no one in. After the second time, the parcel goes to a pickup point."""
    parcel = parcels.anyones(ctx, id, ("in_transit", "out_for_delivery"))
    if parcel.pickup_point is not None:
        raise Refusal("conflict", f"this parcel is going to {parcel.pickup_point}", "id")
    attempts = parcel.attempts + 1
    expected = _delivery_after(ctx, max(ctx.now, parcel.expected), 1)
    point = _PICKUP_POINT if attempts >= _MOST_ATTEMPTS else None
    plan = f"It goes to {point}" if point else "We will try again"
    text = f"No one was in. {plan} on {day_in_words(ctx, expected)}"
    changes = {"attempts": attempts, "expected": expected, "pickup_point": point}
    return _note_and_text(ctx, parcel, text, status="in_transit", **changes)


@service.write(who="people")
def lose_parcel(ctx: Context, id: str) -> Parcel:
    """The carrier gives a parcel up as lost."""
    parcel = parcels.anyones(ctx, id, ("in_transit", "out_for_delivery", "at_pickup_point"))
    return _note_and_text(ctx, parcel, "Lost", status="lost", held_until=None)


def _next_move(parcel: Parcel) -> datetime | None:
    return {
        "announced": parcel.ships,
        "in_transit": parcel.expected - _ROUND,
        "out_for_delivery": parcel.expected,
        "at_pickup_point": parcel.held_until,
    }.get(parcel.status)


@service.timer(Parcel, when=_next_move)
def move_on(ctx: Context, parcel: Parcel) -> None:
    """A parcel ships, goes on the van, arrives, or goes back after a week at a pickup point."""
    if parcel.status == "announced":
        _note(ctx, parcel, "Shipped", status="in_transit")
    elif parcel.status == "in_transit":
        _note_and_text(ctx, parcel, "Out for delivery", status="out_for_delivery")
    elif parcel.status == "at_pickup_point":
        _note_and_text(ctx, parcel, "Not collected, and sent back", status="sent_back")
    elif parcel.pickup_point is not None:
        until = later(ctx, ctx.now, days=_HELD_DAYS)
        text = f"Ready at {parcel.pickup_point} until {time_in_words(ctx, until)}"
        _note_and_text(ctx, parcel, text, status="at_pickup_point", held_until=until)
    else:
        text = f"Delivered to {parcel.address}"
        _note_and_text(ctx, parcel, text, status="delivered", delivered=ctx.now)


@service.seed(Parcel)
def seed_parcel(
    ctx: Context,
    sender: Title,
    id: str | None = None,
    owner: Person | None = None,
    contents: str = "",
    carrier: Title = _CARRIER,
    number: str | None = None,
    address: Title = "Home",
    pickup_point: Title | None = None,
    needs_signature: bool = False,
    ships: Time | None = None,
    days: TransitDays = 2,
    expected: Time | None = None,
) -> None:
    """It starts as far along its way as its times say."""
    ships = ships or (min(ctx.now, later(ctx, expected, days=-days)) if expected else ctx.now)
    if expected is not None and expected - _ROUND <= ships:
        raise Refusal("invalid", "expected a time more than six hours after `ships`", "expected")
    parcel = _new(
        ctx,
        ships,
        days,
        id=id,
        owner=owner,
        sender=sender,
        contents=contents,
        carrier=carrier,
        number=number,
        address=address,
        pickup_point=pickup_point,
        needs_signature=needs_signature,
        expected=expected,
    )
    ctx.update(parcel, **_progress(ctx, parcel))


def _progress(ctx: Context, parcel: Parcel) -> dict[str, Any]:
    if ctx.now < parcel.ships:
        return {"status": "announced", "latest": "Announced"}
    if ctx.now < parcel.expected - _ROUND:
        return {"status": "in_transit", "latest": "Shipped"}
    if ctx.now < parcel.expected:
        return {"status": "out_for_delivery", "latest": "Out for delivery"}
    if parcel.pickup_point is None:
        return {"status": "delivered", "latest": "Delivered", "delivered": parcel.expected}
    until = later(ctx, parcel.expected, days=_HELD_DAYS)
    return {"status": "at_pickup_point", "latest": "Ready to collect", "held_until": until}
