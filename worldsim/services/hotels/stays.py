"""A stay, from its booking to its bill."""

from datetime import date
from typing import Any

from worldsim import Context, Operations, Person, Refusal, Time
from worldsim.actions.money import ZERO, in_words, rounded, spelt
from worldsim.services import _bookings as bookings
from worldsim.services._bookings import Party, Rate
from worldsim.services._days import day_in_words, time_in_words
from worldsim.services.hotels.records import Hotel, Nights, Room, Status, Stay, service
from worldsim.services.hotels.rooms import first_night, rooms_left, terms_of

stays = Operations(service, Stay, "stay")
stays.get()
stays.list("List your stays, by arrival.", "status", order="arrives")


def _new_stay(ctx: Context, id: str, room: str, first: date, nights: int, **fields: Any) -> Stay:
    found = ctx.get(Room, room, "room")
    hotel = ctx.get(Hotel, found.hotel)
    terms = terms_of(ctx, hotel, first, nights)
    terms["rate"] = rounded(found.rate, hotel.currency)
    stay = Stay(id=id, company=hotel.name, currency=hotel.currency, room=room, **terms | fields)
    return ctx.create(stay)


def _check_room(ctx: Context, stay: Stay) -> None:
    room = ctx.get(Room, stay.room)
    if stay.guests > room.sleeps:
        raise Refusal("invalid", f"this room sleeps only {room.sleeps}", "guests")
    if not rooms_left(ctx, room, stay.arrives.date(), stay.nights, but=stay.id):
        raise Refusal("conflict", f"no {room.name} is free on all of these nights", "arrives")


def _confirm(ctx: Context, stay: Stay, subject: str) -> None:
    is_free = ctx.now < stay.free_until
    until = f"after {time_in_words(ctx, stay.free_until)} " if is_free else ""
    body = (
        f"Check-in: {time_in_words(ctx, stay.arrives)}\n"
        f"Check-out: {time_in_words(ctx, stay.leaves)}\n"
        f"To pay at check-out: {in_words(stay.rate * stay.nights, stay.currency)}\n"
        f"Cancelling {until}costs the first night."
    )
    bookings.mail(ctx, stay, f"{subject}: {stay.company}", body)


@service.write(marks=("spends",))
def book_stay(
    ctx: Context,
    room: str,
    arrives: Time,
    nights: Nights = 1,
    guests: Party = 1,
    card: str | None = None,
) -> Stay:
    """Book a room from the day of `arrives`. It is charged at check-out."""
    bookings.check_nothing_owed(ctx, Stay)
    first = first_night(ctx, arrives)
    stay = _new_stay(
        ctx, ctx.new_id(), room, first, nights, owner=ctx.person, guests=guests, card=card
    )
    _check_room(ctx, stay)
    bookings.check_card(ctx, stay)
    _confirm(ctx, stay, "Booked")
    return stay


@service.write(marks=("spends",))
def change_stay(
    ctx: Context,
    id: str,
    arrives: Time | None = None,
    nights: Nights | None = None,
    guests: Party | None = None,
) -> Stay:
    """Change a stay, at its rate. After `free_until` it can be made longer, but not moved."""
    before = stays.writable(ctx, id, ("booked", "checked_in"))
    first = before.arrives.date()
    is_moved = arrives is not None and ctx.local(arrives).date() != first
    nights = nights or before.nights
    is_fixed = ctx.now >= before.free_until or before.status == "checked_in"
    if is_fixed and (is_moved or nights < before.nights):
        message = f"since {time_in_words(ctx, before.free_until)}, nights can only be added"
        raise Refusal("conflict", message, "arrives" if is_moved else "nights")
    if arrives is not None and is_moved:
        first = first_night(ctx, arrives)
    hotel = ctx.get(Hotel, ctx.get(Room, before.room).hotel)
    stay = ctx.update(before, guests=guests or before.guests, **terms_of(ctx, hotel, first, nights))
    if stay != before:
        _check_room(ctx, stay)
        _confirm(ctx, stay, "Changed")
    return stay


@service.write(marks=("spends", "destroys"))
def cancel_stay(ctx: Context, id: str) -> Stay:
    """Cancel a stay. From its `free_until` on, this costs the first night."""
    stay = ctx.update(stays.writable(ctx, id, ("booked",)), status="cancelled")
    fee = stay.rate if ctx.now >= stay.free_until else ZERO
    body = f"Your stay is cancelled. Fee: {in_words(fee, stay.currency)}"
    bookings.mail(ctx, stay, f"Cancelled: {stay.company}", body)
    return bookings.bill(ctx, stay, fee, "Late cancellation")


@service.write(marks=("spends",))
def pay_stay(ctx: Context, id: str, card: str | None = None) -> Stay:
    """Pay what is `owed` for a stay after the bank declined it."""
    return bookings.pay_owed(ctx, ctx.get(Stay, id), card)


@service.write(who="people")
def check_in(ctx: Context, id: str) -> Stay:
    """The guest turns up, from the hotel's check-in time until 06:00 the next morning."""
    stay = stays.writable(ctx, id, ("booked",))
    if ctx.now < stay.arrives:
        raise Refusal("conflict", f"check-in is from {time_in_words(ctx, stay.arrives)}", "id")
    return ctx.update(stay, status="checked_in")


@service.write(who="people", marks=("spends",))
def add_extra(ctx: Context, id: str, amount: Rate) -> Stay:
    """The hotel puts something on a guest's bill, such as a breakfast."""
    stay = stays.anyones(ctx, id, ("checked_in",))
    return ctx.update(stay, extras=spelt(stay.extras + rounded(amount, stay.currency)))


@service.write(who="people")
def overbook_stay(ctx: Context, id: str) -> Stay:
    """The hotel cancels a stay at no cost, with a text and a mail."""
    stay = stays.anyones(ctx, id, ("booked",))
    news = f"{stay.company} is overbooked on {day_in_words(ctx, stay.arrives)}."
    news += " Your stay is cancelled, at no cost."
    bookings.text(ctx, stay, news)
    bookings.mail(ctx, stay, f"Cancelled: {stay.company}", news)
    return ctx.update(stay, status="cancelled")


@service.write(marks=("spends",))
def check_out(ctx: Context, id: str) -> Stay:
    """Leave before the check-out time. Every booked night is charged, with the extras."""
    return _settle(ctx, stays.writable(ctx, id, ("checked_in",)))


def _settle(ctx: Context, stay: Stay) -> Stay:
    what = f"{stay.nights} x {in_words(stay.rate, stay.currency)}"
    if stay.extras:
        what += f", and {in_words(stay.extras, stay.currency)} of extras"
    amount = stay.rate * stay.nights + stay.extras
    return bookings.bill(ctx, ctx.update(stay, status="completed"), amount, f"Stay ({what})")


@service.timer(Stay, when=lambda it: it.reminder if it.status == "booked" else None)
def remind(ctx: Context, stay: Stay) -> None:
    """A mail warns a day before free cancellation ends."""
    body = f"You can cancel at no cost until {time_in_words(ctx, stay.free_until)}."
    bookings.mail(ctx, stay, f"Free cancellation ends soon: {stay.company}", body)


@service.timer(Stay, when=lambda it: it.held_until if it.status == "booked" else None)
def note_no_show(ctx: Context, stay: Stay) -> None:
    """Nobody came: the first night is charged, and the others are released."""
    bookings.bill(ctx, ctx.update(stay, status="no_show"), stay.rate, "No-show")


@service.timer(Stay, when=lambda it: it.leaves if it.status == "checked_in" else None)
def end_stay(ctx: Context, stay: Stay) -> None:
    """At the check-out time, the nights and the extras are charged."""
    _settle(ctx, stay)


@service.seed(Stay, last=True)
def seed_stay(
    ctx: Context,
    room: str,
    arrives: Time,
    id: str | None = None,
    owner: Person | None = None,
    nights: Nights = 1,
    guests: Party = 1,
    status: Status | None = None,
    card: str | None = None,
) -> None:
    first, whose = ctx.local(arrives).date(), owner or ctx.persona
    stay = _new_stay(
        ctx, id or ctx.new_id(), room, first, nights, owner=whose, guests=guests, card=card
    )
    if status is None and stay.arrives < ctx.now:
        status = "completed" if stay.leaves <= ctx.now else "checked_in"
    stay = ctx.update(stay, status=status or "booked")
    bookings.check_starting_card(ctx, stay)
    if stay.status in ("booked", "checked_in"):
        _check_room(ctx, stay)
