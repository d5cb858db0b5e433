"""Rides across a town: a fare fixed at booking, a driver who comes, and a charge at the end."""

from datetime import datetime, timedelta
from decimal import Decimal
from math import ceil
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim import Context, Currency, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, in_words, rounded
from worldsim.services import _bookings as bookings
from worldsim.services._bookings import OWING, PaidLater, Party, Rate
from worldsim.services._days import time_in_words

service = Service("rides", description="Rides by car, now or later.", requires=("bank",))

_MINUTES_PER_KM = 2
_LONGEST_KM = 200
_SECOND_THOUGHTS = timedelta(minutes=2)
_BOARDING = timedelta(minutes=3)
_EXCUSING_DELAY_MINUTES = 5
_DRIVERS = ("Amara", "Bruno", "Dilan", "Edda", "Kofi", "Marit", "Teo", "Yuna")
_BEFORE_BOARDING = ("booked", "driver_coming", "driver_waiting")

Kilometres = Annotated[float, Field(ge=-20_000, le=20_000)]
Minutes = Annotated[int, Field(ge=1, le=240)]
Status = Literal[
    "booked", "driver_coming", "driver_waiting", "riding", "completed", "cancelled", "no_show"
]


@service.collection("places", search=("name", "address"), quiet=True)
class Place(Record, frozen=True, kw_only=True):
    name: Title
    address: str = ""
    east_km: Kilometres = 0
    north_km: Kilometres = 0


@service.collection("tariffs", quiet=True)
class Tariff(Record, frozen=True, kw_only=True):
    company: Title = "Quay Cabs"
    name: Title = "Standard"
    seats: Party = 4
    base: Rate = Decimal("4.00")
    per_km: Rate = Decimal("1.80")
    cancellation_fee: Rate = Decimal("6.00")
    currency: Currency = "EUR"
    surge_percent: Annotated[int, Field(ge=0, le=400)] = 0
    wait_minutes: Minutes = 6
    available: bool = True


def _notice(ride: "Ride", op: str) -> str:
    late = f", {ride.delay_minutes} minutes late" if ride.delay_minutes else ""
    return f"Ride to {ride.destination}: {ride.status.replace('_', ' ')}{late}"


@service.collection("rides", visible_to=("owner",), indexes=OWING, notice=_notice)
class Ride(PaidLater, frozen=True, kw_only=True):
    category = "transport"

    tariff: str
    origin: str
    destination: str
    status: Status = "booked"
    km: float
    minutes: int
    fare: Price
    cancellation_fee: Price
    tip: Price = ZERO
    driver: str = ""
    sets_off: Time  # When the driver does, towards the origin.
    pickup: Time
    delay_minutes: int = 0


places = Operations(service, Place, "place")
places.list("List the places that a ride can join.")
places.search("Find places by name or address.")
places.create(
    "Add a place, so far east and north of the town's centre. West and south are negative.",
    *("name", "east_km", "north_km", "address"),
    verb="add",
    who="people",
)

tariffs = Operations(service, Tariff, "tariff")
tariffs.create(
    "A company offers a kind of car.",
    *("company", "name", "seats", "base", "per_km", "cancellation_fee", "currency", "wait_minutes"),
    verb="add",
    who="people",
)
tariffs.patch(
    "Demand changes: fares surge, waits grow, or no car is available. Booked rides stay the same.",
    *("surge_percent", "wait_minutes", "available"),
    who="people",
)

rides = Operations(service, Ride, "ride")
rides.get()
rides.list("List your rides, latest first.", "status", order="pickup", newest_first=True)


def _route(ctx: Context, origin: str, destination: str) -> dict[str, Any]:
    """Streets run on a grid."""
    start, end = ctx.get(Place, origin, "origin"), ctx.get(Place, destination, "destination")
    if start == end:
        raise Refusal("invalid", "the destination is the origin", "destination")
    km = round(float(abs(start.east_km - end.east_km) + abs(start.north_km - end.north_km)), 1)
    if km > _LONGEST_KM:
        raise Refusal("invalid", f"that is {km} km; the most is {_LONGEST_KM}", "destination")
    minutes = max(1, ceil(km * _MINUTES_PER_KM))
    return {"origin": start.name, "destination": end.name, "km": km, "minutes": minutes}


def _fare(tariff: Tariff, km: float) -> Decimal:
    usual = tariff.base + tariff.per_km * Decimal(str(km))
    return bookings.share(usual, 100 + tariff.surge_percent, tariff.currency)


def _on_offer(ctx: Context, passengers: int, km: float) -> list[Tariff]:
    fitting = (it for it in ctx.everything(Tariff) if it.available and it.seats >= passengers)
    return sorted(fitting, key=lambda tariff: _fare(tariff, km))


@service.read()
def estimate(ctx: Context, origin: str, destination: str, passengers: Party = 1) -> dict[str, Any]:
    """The distance between two places, given by id, and each available car's fare and wait."""
    route = _route(ctx, origin, destination)
    shown = ("company", "name", "currency", "surge_percent", "wait_minutes", "cancellation_fee")
    offers = [
        {"tariff": tariff.id, "fare": _fare(tariff, route["km"])}
        | {name: getattr(tariff, name) for name in shown}
        for tariff in _on_offer(ctx, passengers, route["km"])
    ]
    return route | {"offers": offers}


def _chosen(ctx: Context, id: str | None, passengers: int, km: float) -> Tariff:
    offered = _on_offer(ctx, passengers, km)
    if id is None and not offered:
        raise Refusal("unavailable", f"no car for {passengers} is available")
    tariff = offered[0] if id is None else ctx.get(Tariff, id, "tariff")
    if passengers > tariff.seats:
        raise Refusal("invalid", f"{tariff.name} seats only {tariff.seats}", "passengers")
    if not tariff.available:
        raise Refusal("unavailable", f"no {tariff.name} car is available", "tariff")
    return tariff


def _new_ride(
    ctx: Context, tariff: Tariff, route: dict[str, Any], pickup: datetime, **fields: Any
) -> Ride:
    ride = Ride(
        company=tariff.company,
        currency=tariff.currency,
        tariff=tariff.id,
        fare=_fare(tariff, route["km"]),
        cancellation_fee=rounded(tariff.cancellation_fee, tariff.currency),
        sets_off=ctx.local(pickup - timedelta(minutes=tariff.wait_minutes)),
        pickup=ctx.local(pickup),
        **route | fields,
    )
    return ctx.create(ride)


@service.write(marks=("spends",))
def book_ride(
    ctx: Context,
    origin: str,
    destination: str,
    pickup: Time | None = None,
    passengers: Party = 1,
    tariff: str | None = None,
    card: str | None = None,
) -> Ride:
    """Book a ride, by default in the cheapest car and as soon as it can come.

    The fare is fixed now, and charged at the destination.
    """
    bookings.check_nothing_owed(ctx, Ride)
    bookings.check_ahead(ctx, pickup or ctx.now, "pickup")
    route = _route(ctx, origin, destination)
    car = _chosen(ctx, tariff, passengers, route["km"])
    soonest = ctx.now + timedelta(minutes=car.wait_minutes)
    pickup = max(soonest, pickup or soonest)
    ride = _new_ride(ctx, car, route, pickup, id=ctx.new_id(), owner=ctx.person, card=card)
    bookings.check_card(ctx, ride)
    return ride


@service.write(marks=("spends", "destroys"))
def cancel_ride(ctx: Context, id: str) -> Ride:
    """Cancel a ride before it begins.

    From two minutes after the driver `sets_off` this costs a fee, unless they are 5 minutes late.
    """
    ride = ctx.update(rides.writable(ctx, id, _BEFORE_BOARDING), status="cancelled")
    if ctx.now < ride.sets_off + _SECOND_THOUGHTS or ride.delay_minutes >= _EXCUSING_DELAY_MINUTES:
        return ride
    return bookings.bill(ctx, ride, ride.cancellation_fee, "Late cancellation")


@service.write(marks=("spends",))
def tip_driver(ctx: Context, id: str, amount: Rate) -> Ride:
    """Tip the driver of a completed ride, once."""
    ride = rides.writable(ctx, id, ("completed",))
    if ride.tip:
        raise Refusal("conflict", f"you have tipped {in_words(ride.tip, ride.currency)}", "id")
    tip = rounded(amount, ride.currency)
    if not tip:
        raise Refusal("invalid", "expected an amount above zero", "amount")
    bookings.charge(ctx, ride, tip, "Tip")
    return ctx.update(ride, tip=tip, paid=ride.paid + tip)


@service.write(marks=("spends",))
def pay_ride(ctx: Context, id: str, card: str | None = None) -> Ride:
    """Pay what is `owed` for a ride after the bank declined it."""
    return bookings.pay_owed(ctx, ctx.get(Ride, id), card)


@service.write(who="people")
def delay_ride(ctx: Context, id: str, minutes: Minutes) -> Ride:
    """The driver will come `minutes` later than last announced, and the rider gets a text."""
    ride = rides.anyones(ctx, id, ("booked", "driver_coming"))
    pickup = ctx.local(ride.pickup + timedelta(minutes=minutes))
    bookings.text(ctx, ride, f"Your driver is late, and now comes on {time_in_words(ctx, pickup)}.")
    return ctx.update(ride, pickup=pickup, delay_minutes=ride.delay_minutes + minutes)


@service.write(who="people")
def drop_ride(ctx: Context, id: str) -> Ride:
    """The company cancels a ride at no cost, and the rider gets a text."""
    ride = rides.anyones(ctx, id, _BEFORE_BOARDING)
    bookings.text(ctx, ride, f"We had to cancel your ride to {ride.destination}, at no cost.")
    return ctx.update(ride, status="cancelled")


@service.write(who="people", marks=("spends",))
def miss_ride(ctx: Context, id: str) -> Ride:
    """The rider does not come to the waiting car, and pays the cancellation fee."""
    ride = ctx.update(rides.anyones(ctx, id, ("driver_waiting",)), status="no_show")
    return bookings.bill(ctx, ride, ride.cancellation_fee, "No-show")


def _ends(ride: Ride) -> datetime:
    return ride.pickup + _BOARDING + timedelta(minutes=ride.minutes)


@service.timer(Ride, when=lambda it: it.sets_off if it.status == "booked" else None)
def dispatch(ctx: Context, ride: Ride) -> None:
    """A driver sets off, and a text names them."""
    ride = ctx.update(ride, status="driver_coming", driver=ctx.random.choice(_DRIVERS))
    bookings.text(ctx, ride, f"{ride.driver} will be at {ride.origin} at {ride.pickup:%H:%M}.")


@service.timer(Ride, when=lambda it: it.pickup if it.status == "driver_coming" else None)
def pull_up(ctx: Context, ride: Ride) -> None:
    """The driver arrives, and a text says so."""
    ctx.update(ride, status="driver_waiting")
    bookings.text(ctx, ride, f"Your driver is waiting at {ride.origin}.")


@service.timer(
    Ride, when=lambda it: it.pickup + _BOARDING if it.status == "driver_waiting" else None
)
def begin(ctx: Context, ride: Ride) -> None:
    """The ride begins, three minutes after the driver arrived."""
    ctx.update(ride, status="riding")


@service.timer(Ride, when=lambda it: _ends(it) if it.status == "riding" else None)
def finish(ctx: Context, ride: Ride) -> None:
    """The ride ends. The fare is charged, and a receipt is mailed."""
    what = f"Ride from {ride.origin} to {ride.destination}"
    bookings.bill(ctx, ctx.update(ride, status="completed"), ride.fare, what)


@service.seed(Ride, last=True)
def seed_ride(
    ctx: Context,
    origin: str,
    destination: str,
    pickup: Time,
    id: str | None = None,
    owner: Person | None = None,
    tariff: str | None = None,
    status: Status | None = None,
    card: str | None = None,
) -> None:
    route = _route(ctx, origin, destination)
    car = _chosen(ctx, tariff, 1, route["km"])
    status = status or ("booked" if pickup >= ctx.now else "completed")
    own = {"id": id or ctx.new_id(), "owner": owner or ctx.persona, "card": card}
    ride = _new_ride(ctx, car, route, pickup, status=status, **own)
    bookings.check_starting_card(ctx, ride)
