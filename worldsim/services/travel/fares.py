"""What each fare costs and allows, and how its money moves."""

from datetime import timedelta
from decimal import Decimal
from typing import NamedTuple

from worldsim import Context
from worldsim.actions.money import ZERO, spelt
from worldsim.services._bookings import charge, share
from worldsim.services.bank.merchants import refund_up_to
from worldsim.services.travel.records import FareName, Journey, Ticket

LONG_DELAY_MINUTES = 120
_SECOND_THOUGHTS = timedelta(hours=24)
_BOOKED_EARLY = timedelta(days=7)


class Fare(NamedTuple):
    """In percent: `price` of the journey's, and the others of the ticket's."""

    price: int
    change_fee: int | None  # None if it cannot be changed.
    refund: int


FARES: dict[FareName, Fare] = {
    "basic": Fare(price=100, change_fee=None, refund=0),
    "standard": Fare(price=125, change_fee=20, refund=50),
    "flex": Fare(price=160, change_fee=0, refund=100),
}


def price_of(journey: Journey, fare: FareName) -> Decimal:
    return share(journey.price, FARES[fare].price, journey.currency)


def change_fee(ticket: Ticket) -> Decimal | None:
    if ticket.delay_minutes >= LONG_DELAY_MINUTES:
        return ZERO
    percent = FARES[ticket.fare].change_fee
    return None if percent is None else share(ticket.price, percent, ticket.currency)


def price_after_change(ticket: Ticket, journey: Journey) -> Decimal:
    price = price_of(journey, ticket.fare)
    return min(price, ticket.price) if ticket.delay_minutes >= LONG_DELAY_MINUTES else price


def refund_on_cancelling(ctx: Context, ticket: Ticket) -> Decimal:
    is_fresh = ctx.now < ticket.booked + _SECOND_THOUGHTS
    is_early = ticket.departs - ticket.booked >= _BOOKED_EARLY
    if (is_fresh and is_early) or ticket.delay_minutes >= LONG_DELAY_MINUTES:
        return ticket.price
    return share(ticket.price, FARES[ticket.fare].refund, ticket.currency)


def pay(ctx: Context, ticket: Ticket, amount: Decimal, what: str) -> Ticket:
    if not amount:
        return ticket
    return ctx.update(ticket, payments=(*ticket.payments, charge(ctx, ticket, amount, what).id))


def pay_back(ctx: Context, ticket: Ticket, amount: Decimal) -> Decimal:
    """To the newest payments first, as far as any is left of them. Gives what went back."""
    returned = ZERO
    with ctx.acting_for(ticket.owner):
        for id in reversed(ticket.payments):
            returned += refund_up_to(ctx, id, amount - returned)
    ctx.update(ticket, refunded=spelt(ticket.refunded + returned))
    return spelt(returned)
