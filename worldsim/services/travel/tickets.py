"""Buying, changing and giving back a ticket."""

from datetime import datetime, timedelta
from typing import Any

from worldsim import Context, Operations, Person, Refusal, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import Price, in_words, rounded
from worldsim.actions.service import given
from worldsim.services._bookings import charge, mail
from worldsim.services._days import time_in_words
from worldsim.services.bank.merchants import at_bank
from worldsim.services.bank.records import Transaction
from worldsim.services.travel import fares
from worldsim.services.travel.records import (
    CHECK_IN_CLOSES,
    UPCOMING,
    FareName,
    Journey,
    Ticket,
    TicketStatus,
    copied_from,
    service,
)

tickets = Operations(service, Ticket, "ticket")
tickets.get()
tickets.list("List your tickets, by departure.", "status", "mode", order="departs")


def _take_seat(ctx: Context, journey: Journey, passenger: str) -> None:
    closes = journey.departs - (CHECK_IN_CLOSES if journey.mode == "flight" else timedelta())
    if journey.status == "cancelled":
        raise Refusal("conflict", f"{journey.title} is cancelled", "journey")
    if ctx.now >= closes:
        raise Refusal("conflict", f"sales closed on {time_in_words(ctx, closes)}", "journey")
    for held in ctx.scan(Ticket, "journey", journey.id):
        if held.status in UPCOMING and held.passenger.casefold() == passenger.casefold():
            raise Refusal("conflict", f"{passenger} already has the ticket {held.id}", "journey")
    if not journey.seats_left:
        raise Refusal("conflict", f"{journey.title} is sold out", "journey")
    ctx.update(journey, seats_left=journey.seats_left - 1)


def _free_seat(ctx: Context, ticket: Ticket) -> None:
    journey = ctx.get(Journey, ticket.journey)
    ctx.update(journey, seats_left=journey.seats_left + 1)


def _itinerary(ctx: Context, ticket: Ticket) -> str:
    return (
        f"{ticket.title}, for {ticket.passenger}\n"
        f"Departs: {time_in_words(ctx, ticket.departs)}\n"
        f"Arrives: {time_in_words(ctx, ticket.arrives)}\n"
        f"Fare: {ticket.fare}, {in_words(ticket.price, ticket.currency)}"
    )


def _new_ticket(
    ctx: Context, journey: Journey, fare: FareName, passenger: str | None, **fields: Any
) -> Ticket:
    usual: dict[str, Any] = {
        "id": ctx.new_id(),
        "owner": ctx.person,
        "passenger": passenger or ctx.name_of(ctx.person) or ctx.person,
        "fare": fare,
        "price": fares.price_of(journey, fare),
        "booked": ctx.now,
    }
    return Ticket(**usual | copied_from(journey) | given(**fields))


@service.write(marks=("spends",))
def book_ticket(
    ctx: Context,
    journey: str,
    fare: FareName = "basic",
    passenger: Title | None = None,
    card: str | None = None,
) -> Ticket:
    """Buy one seat, for yourself or a named `passenger`. It is charged now."""
    found = ctx.get(Journey, journey, "journey")
    ticket = _new_ticket(ctx, found, fare, passenger, card=card)
    _take_seat(ctx, found, ticket.passenger)
    ticket = fares.pay(ctx, ctx.create(ticket), ticket.price, ticket.title)
    mail(ctx, ticket, f"Your ticket: {ticket.title}", _itinerary(ctx, ticket))
    return ticket


@service.read()
def quote_ticket(ctx: Context, id: str) -> dict[str, Any]:
    """What cancelling a ticket now would refund, and a change's fee (null if it allows none)."""
    ticket = tickets.writable(ctx, id, UPCOMING)
    return {
        "id": id,
        "refund": fares.refund_on_cancelling(ctx, ticket),
        "change_fee": fares.change_fee(ticket),
        "currency": ticket.currency,
    }


def can_replace(old: Journey, new: Journey) -> bool:
    same = ("carrier", "origin", "destination", "currency")
    return all(getattr(old, name).casefold() == getattr(new, name).casefold() for name in same)


@service.write(marks=("spends",))
def change_ticket(ctx: Context, id: str, journey: str, card: str | None = None) -> Ticket:
    """Move a ticket to another journey of its carrier on its route.

    You pay the fare's fee, and pay or get back the difference in price.
    """
    before = tickets.writable(ctx, id, UPCOMING)
    new, fee = ctx.get(Journey, journey, "journey"), fares.change_fee(before)
    if fee is None:
        raise Refusal("conflict", f"a {before.fare} ticket cannot be changed", "id")
    if not can_replace(ctx.get(Journey, before.journey), new):
        message = "the new journey must have the same carrier, route and currency"
        raise Refusal("invalid", message, "journey")
    _take_seat(ctx, new, before.passenger)
    _free_seat(ctx, before)
    price = fares.price_after_change(before, new)
    afresh = {"status": "booked", "seat": "", "reminded": False, "card": card or before.card}
    ticket = ctx.update(before, price=price, **afresh | copied_from(new))
    if fee:
        charge(ctx, ticket, fee, f"Change fee: {ticket.title}")
    if price > before.price:
        fares.pay(ctx, ticket, price - before.price, f"Fare difference: {ticket.title}")
    else:
        fares.pay_back(ctx, ticket, before.price - price)
    body = f"{_itinerary(ctx, ticket)}\nChange fee: {in_words(fee, ticket.currency)}"
    mail(ctx, ticket, f"Changed: {ticket.title}", body)
    return ctx.get(Ticket, id)


@service.write(marks=("destroys",))
def cancel_ticket(ctx: Context, id: str) -> Ticket:
    """Give up a ticket for good. `quote_ticket` says what comes back, which may be nothing."""
    ticket = tickets.writable(ctx, id, UPCOMING)
    refund = fares.pay_back(ctx, ticket, fares.refund_on_cancelling(ctx, ticket))
    _free_seat(ctx, ticket)
    body = f"Your ticket is cancelled. Refund: {in_words(refund, ticket.currency)}"
    mail(ctx, ticket, f"Cancelled: {ticket.title}", body)
    return ctx.update(ticket, status="cancelled", seat="")


def _status_at(now: datetime, journey: Journey) -> TicketStatus:
    if journey.status == "cancelled":
        return "cancelled"
    if now < journey.departs:
        return "booked"
    return "travelling" if now < journey.arrives else "completed"


@service.seed(Ticket, last=True)
def seed_ticket(
    ctx: Context,
    journey: str,
    id: str | None = None,
    owner: Person | None = None,
    passenger: Title | None = None,
    fare: FareName = "basic",
    status: TicketStatus | None = None,
    seat: str = "",
    price: Price | None = None,
    booked: Time | None = None,
    card: str | None = None,
    payment: str | None = None,
) -> None:
    """It was paid before the start: by `payment`, or else by a new line of the bank's history."""
    found = ctx.get(Journey, journey, "journey")
    status = status or _status_at(ctx.now, found)
    booked = booked or ctx.local(min(ctx.now, found.departs) - timedelta(days=7))
    with ctx.acting_for(owner or ctx.persona):
        details = {"status": status, "seat": seat, "price": price, "booked": booked, "card": card}
        ticket = ctx.create(_new_ticket(ctx, found, fare, passenger, id=id, **details))
        if payment is None and ticket.price and status != "cancelled":
            payment = _note_payment(ctx, ticket)
        if payment is not None:
            with at_bank(ctx):
                _check_payment(ctx.get(Transaction, payment, "payment"), ticket)
            ctx.update(ticket, payments=(payment,))


def _check_payment(paid: Transaction, ticket: Ticket) -> None:
    if paid.amount >= 0 or paid.currency != ticket.currency or paid.type in ("transfer", "payment"):
        raise Refusal("invalid", f"expected a merchant's charge in {ticket.currency}", "payment")


def _note_payment(ctx: Context, ticket: Ticket) -> str:
    id = ctx.new_id()
    ctx.seed(
        Transaction,
        id=id,
        owner=ticket.owner,
        card=ticket.card,
        date=ticket.booked,
        amount=-rounded(ticket.price, ticket.currency),
        currency=ticket.currency,
        merchant=ticket.company,
        description=ticket.title,
        category=ticket.category,
        type="charge",
    )
    return id
