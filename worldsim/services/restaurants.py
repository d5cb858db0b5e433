"""Restaurants, and reservations of their tables."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, Field

from worldsim import Context, Currency, Index, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price, in_words, rounded
from worldsim.services import _bookings as bookings
from worldsim.services._bookings import OWING, Hours, PaidLater, Party, Rate, at_clock
from worldsim.services._clocks import read_clock
from worldsim.services._days import day_in_words, on_day, time_in_words

service = Service("restaurants", description="Restaurants and reservations.", requires=("bank",))

_REMINDER = timedelta(hours=24)
_EARLIEST = timedelta(minutes=30)
_HELD_FOR = timedelta(minutes=20)
_BETWEEN_OFFERS = timedelta(minutes=30)


def _read_span(text: str) -> str:
    if text.count("-") != 1:
        raise ValueError("expected opening hours such as 18:00-23:00")
    return "-".join(map(read_clock, text.split("-")))


Span = Annotated[str, AfterValidator(_read_span)]
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Status = Literal["booked", "seated", "completed", "cancelled", "no_show"]


@service.collection("restaurants", search=("name", "cuisine", "city", "address"), quiet=True)
class Restaurant(Record, frozen=True, kw_only=True):
    name: Title
    cuisine: str = ""
    city: str = ""
    address: str = ""
    hours: tuple[Span, ...] = ("12:00-23:00",)
    closed_on: tuple[Weekday, ...] = ()
    closures: tuple[Time, ...] = ()  # Single days.
    tables: tuple[Party, ...] = (2, 2, 4, 4, 6)  # The seats at each.
    sitting_minutes: Annotated[int, Field(ge=30, le=480)] = 90
    fee_per_guest: Rate = ZERO
    cancellation_hours: Hours = 4
    currency: Currency = "EUR"


@service.collection(
    "reservations",
    visible_to=("owner",),
    indexes={"restaurant": Index(("restaurant",), order="time"), **OWING},
    notice=lambda it, op: f"Table for {it.guests} at {it.company}: {it.status.replace('_', ' ')}",
)
class Reservation(PaidLater, frozen=True, kw_only=True):
    category = "food"

    restaurant: str
    status: Status = "booked"
    time: Time
    ends: Time
    guests: Party
    table: int | None = None  # Counted from 1.
    note: str = ""
    fee: Price
    free_until: Time
    reminder: Time | None = None
    bill: Price = ZERO


restaurants = Operations(service, Restaurant, "restaurant")
restaurants.get()
restaurants.list("List restaurants.", "city", "cuisine")
restaurants.search("Find restaurants by name, cuisine, city or address.")
restaurants.create(
    "A restaurant opens. `hours` are such as 18:00-23:00, and `tables` gives the seats at each.",
    *("name", "cuisine", "city", "address", "hours", "closed_on", "tables", "sitting_minutes"),
    *("fee_per_guest", "cancellation_hours", "currency"),
    verb="add",
    who="people",
)

reservations = Operations(service, Reservation, "reservation")
reservations.get()
reservations.list("List your reservations, by time.", "status", "restaurant", order="time")


def _sitting(place: Restaurant) -> timedelta:
    return timedelta(minutes=place.sitting_minutes)


def _openings(ctx: Context, place: Restaurant, day: date) -> Iterator[tuple[datetime, datetime]]:
    """The first and last times to sit down. Hours past midnight belong to the day before."""
    if get_args(Weekday)[day.weekday()] in place.closed_on or day in (
        it.date() for it in place.closures
    ):
        return
    for span in place.hours:
        opens, closes = span.split("-")
        last_day = day + timedelta(1) if closes <= opens else day
        yield at_clock(ctx, day, opens), at_clock(ctx, last_day, closes) - _sitting(place)


def _is_open(ctx: Context, place: Restaurant, time: datetime) -> bool:
    days = (time.date() - timedelta(1), time.date())
    return any(first <= time <= last for day in days for first, last in _openings(ctx, place, day))


def _free_table(
    ctx: Context, place: Restaurant, time: datetime, guests: int, but: str = ""
) -> int | None:
    """The smallest that seats the party for a whole sitting."""
    low, high = time - _sitting(place), time + _sitting(place)
    near = ctx.scan(Reservation, "restaurant", place.id, low=low, high=high, anyones=True)
    held = (it for it in near if it.status in ("booked", "seated") and it.id != but)
    taken = {it.table for it in held if low < it.time < high}
    by_size = sorted(enumerate(place.tables, 1), key=lambda table: table[1])
    return next((n for n, seats in by_size if seats >= guests and n not in taken), None)


@service.read()
def find_tables(ctx: Context, restaurant: str, day: Time, guests: Party = 2) -> dict[str, Any]:
    """The times on a day, half an hour apart, at which a party can have a table."""
    place, times = ctx.get(Restaurant, restaurant, "restaurant"), set()
    for first, last in _openings(ctx, place, ctx.local(day).date()):
        for step in range((last - first) // _BETWEEN_OFFERS + 1):
            time = ctx.local(first + step * _BETWEEN_OFFERS)
            if time >= ctx.now and _free_table(ctx, place, time, guests):
                times.add(time)
    return {"restaurant": place.id, "times": sorted(times)}


def _terms(ctx: Context, place: Restaurant, time: datetime, guests: int) -> dict[str, Any]:
    reminder = ctx.local(time - _REMINDER)
    return {
        "company": place.name,
        "currency": place.currency,
        "restaurant": place.id,
        "time": ctx.local(time),
        "ends": ctx.local(time + _sitting(place)),
        "guests": guests,
        "fee": rounded(place.fee_per_guest * guests, place.currency),
        "free_until": ctx.local(time - timedelta(hours=place.cancellation_hours)),
        "reminder": reminder if reminder > ctx.now else None,
    }


def _assign_table(ctx: Context, place: Restaurant, booking: Reservation) -> Reservation:
    when = time_in_words(ctx, booking.time)
    if booking.guests > (largest := max(place.tables, default=0)):
        raise Refusal("invalid", f"the largest table seats {largest}", "guests")
    if not _is_open(ctx, place, booking.time):
        message = f"{place.name} is not open for {place.sitting_minutes} minutes from {when}"
        raise Refusal("conflict", message, "time")
    table = _free_table(ctx, place, booking.time, booking.guests, but=booking.id)
    if table is None:
        raise Refusal("conflict", f"no table for {booking.guests} is free on {when}", "time")
    return ctx.update(booking, table=table)


def _summary(ctx: Context, booking: Reservation) -> str:
    when = time_in_words(ctx, booking.time)
    words = f"Your table for {booking.guests} at {booking.company} is on {when}."
    if booking.fee:
        deadline, fee = time_in_words(ctx, booking.free_until), booking.fee
        words += f" Cancelling from {deadline} on, or not coming, costs "
        words += f"{in_words(fee, booking.currency)}."
    return words


@service.write(marks=("spends",))
def reserve(
    ctx: Context,
    restaurant: str,
    time: Time,
    guests: Party = 2,
    note: str = "",
    card: str | None = None,
) -> Reservation:
    """Reserve a table. A restaurant with a `fee_per_guest` charges it if you do not come."""
    bookings.check_nothing_owed(ctx, Reservation)
    bookings.check_ahead(ctx, time, "time")
    place = ctx.get(Restaurant, restaurant, "restaurant")
    terms = _terms(ctx, place, time, guests)
    booking = Reservation(id=ctx.new_id(), owner=ctx.person, note=note, card=card, **terms)
    booking = _assign_table(ctx, place, ctx.create(booking))
    if booking.fee or card is not None:
        bookings.check_card(ctx, booking)
    bookings.mail(ctx, booking, f"Reserved: {place.name}", _summary(ctx, booking))
    return booking


def _late_fee(ctx: Context, booking: Reservation) -> Decimal:
    return booking.fee if ctx.now >= booking.free_until else ZERO


@service.write(marks=("spends",), marked_if=lambda args: args["time"] or args["guests"])
def change_reservation(
    ctx: Context,
    id: str,
    time: Time | None = None,
    guests: Party | None = None,
    note: str | None = None,
) -> Reservation:
    """Change a reservation. Once cancelling costs a fee, it cannot be moved or made smaller."""
    before = reservations.writable(ctx, id, ("booked",))
    booking = ctx.update(before, note=before.note if note is None else note)
    time, guests = time or before.time, guests or before.guests
    if (time, guests) == (before.time, before.guests):
        return booking
    if _late_fee(ctx, before) and (time != before.time or guests < before.guests):
        message = f"since {time_in_words(ctx, before.free_until)}, guests can only be added"
        raise Refusal("conflict", message, "id")
    if time != before.time:
        bookings.check_ahead(ctx, time, "time")
    place = ctx.get(Restaurant, before.restaurant)
    booking = _assign_table(ctx, place, ctx.update(booking, **_terms(ctx, place, time, guests)))
    bookings.mail(ctx, booking, f"Changed: {place.name}", _summary(ctx, booking))
    return booking


@service.write(marks=("spends", "destroys"))
def cancel_reservation(ctx: Context, id: str) -> Reservation:
    """Cancel a reservation. From its `free_until` on, this costs its `fee`."""
    booking = ctx.update(reservations.writable(ctx, id, ("booked",)), status="cancelled")
    body = f"Your table on {time_in_words(ctx, booking.time)} is cancelled."
    bookings.mail(ctx, booking, f"Cancelled: {booking.company}", body)
    return bookings.bill(ctx, booking, _late_fee(ctx, booking), "Late cancellation")


@service.write(marks=("spends",))
def pay_reservation(ctx: Context, id: str, card: str | None = None) -> Reservation:
    """Pay what is `owed` for a reservation after the bank declined it."""
    return bookings.pay_owed(ctx, ctx.get(Reservation, id), card)


@service.write(who="people", marks=("spends",))
def arrive(ctx: Context, id: str, bill: Rate = ZERO) -> Reservation:
    """The party sits down, at most half an hour early. `bill` is charged when the sitting ends."""
    booking = reservations.writable(ctx, id, ("booked",))
    if ctx.now < booking.time - _EARLIEST:
        raise Refusal("conflict", f"the table is for {time_in_words(ctx, booking.time)}", "id")
    return ctx.update(booking, status="seated", bill=rounded(bill, booking.currency))


@service.write(who="people")
def close_day(ctx: Context, restaurant: str, day: Time) -> Restaurant:
    """A restaurant shuts for a day. Its guests get a text, and pay nothing."""
    place, shut = ctx.get(Restaurant, restaurant, "restaurant"), ctx.local(day).date()
    midnight = on_day(ctx, shut)
    place = ctx.update(place, closures=tuple(sorted({*place.closures, midnight})))
    high = on_day(ctx, shut + timedelta(2))
    near = ctx.scan(Reservation, "restaurant", place.id, low=midnight, high=high, anyones=True)
    news = f"{place.name} is closed on {day_in_words(ctx, day)}. Your table is cancelled."
    for booking in list(near):
        if booking.status == "booked" and not _is_open(ctx, place, booking.time):
            bookings.text(ctx, ctx.update(booking, status="cancelled"), news)
    return place


@service.timer(Reservation, when=lambda it: it.reminder if it.status == "booked" else None)
def remind(ctx: Context, booking: Reservation) -> None:
    """A text reminds the guest a day before."""
    bookings.text(ctx, booking, _summary(ctx, booking))


@service.timer(Reservation, when=lambda it: it.time + _HELD_FOR if it.status == "booked" else None)
def note_no_show(ctx: Context, booking: Reservation) -> None:
    """After 20 minutes the table is given away, and any fee is charged."""
    bookings.text(ctx, booking, f"We missed you at {booking.company}, and released your table.")
    bookings.bill(ctx, ctx.update(booking, status="no_show"), booking.fee, "No-show")


@service.timer(Reservation, when=lambda it: it.ends if it.status == "seated" else None)
def end_sitting(ctx: Context, booking: Reservation) -> None:
    """The party leaves, and its bill is charged."""
    what = f"Meal for {booking.guests}"
    bookings.bill(ctx, ctx.update(booking, status="completed"), booking.bill, what)


@service.seed(Reservation, last=True)
def seed_reservation(
    ctx: Context,
    restaurant: str,
    time: Time,
    id: str | None = None,
    owner: Person | None = None,
    guests: Party = 2,
    status: Status | None = None,
    note: str = "",
    card: str | None = None,
) -> None:
    place = ctx.get(Restaurant, restaurant, "restaurant")
    booking = Reservation(
        id=id or ctx.new_id(),
        owner=owner or ctx.persona,
        status=status or ("booked" if time >= ctx.now else "completed"),
        note=note,
        card=card,
        **_terms(ctx, place, time, guests),
    )
    ctx.create(booking)
    bookings.check_starting_card(ctx, booking)
    if booking.status in ("booked", "seated"):
        _assign_table(ctx, place, booking)
