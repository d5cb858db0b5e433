"""From check-in to arrival."""

from datetime import datetime
from itertools import count

from worldsim import Context, Refusal
from worldsim.actions.money import in_words
from worldsim.services._bookings import mail, share, text
from worldsim.services._days import time_in_words
from worldsim.services.travel.fares import pay_back
from worldsim.services.travel.records import (
    CHECK_IN_CLOSES,
    CHECK_IN_OPENS,
    UPCOMING,
    Ticket,
    service,
)
from worldsim.services.travel.tickets import tickets

_PERCENT_BACK_FROM_MINUTES = {120: 50, 60: 25}


@service.write()
def check_in(ctx: Context, id: str) -> Ticket:
    """Check in for a flight, from 24 hours until 45 minutes before it leaves, or miss it."""
    ticket = tickets.writable(ctx, id, ("booked",))
    opens, closes = ticket.departs - CHECK_IN_OPENS, ticket.departs - CHECK_IN_CLOSES
    if ticket.mode == "train":
        raise Refusal("conflict", "a train needs no check-in", "id")
    # A delay does not shut a check-in that has been announced.
    if ctx.now < opens and not ticket.reminded:
        raise Refusal("conflict", f"check-in opens on {time_in_words(ctx, opens)}", "id")
    if ctx.now >= closes:
        raise Refusal("conflict", f"check-in closed on {time_in_words(ctx, closes)}", "id")
    taken = {other.seat for other in ctx.scan(Ticket, "journey", ticket.journey, anyones=True)}
    seats = (f"{row}{letter}" for row in count(1) for letter in "ABCDEF")
    seat = ticket.seat or next(seat for seat in seats if seat not in taken)
    body = f"{ticket.passenger}, seat {seat}\nDeparts: {time_in_words(ctx, ticket.departs)}"
    mail(ctx, ticket, f"Boarding pass: {ticket.title}", body)
    return ctx.update(ticket, status="checked_in", seat=seat)


def _check_in_opens(ticket: Ticket) -> datetime | None:
    is_waiting = ticket.mode == "flight" and ticket.status == "booked" and not ticket.reminded
    return ticket.departs - CHECK_IN_OPENS if is_waiting else None


@service.timer(Ticket, when=_check_in_opens)
def open_check_in(ctx: Context, ticket: Ticket) -> None:
    """A text says that check-in is open, and until when."""
    ctx.update(ticket, reminded=True)
    closes = ticket.departs - CHECK_IN_CLOSES
    if ctx.now < closes:
        text(ctx, ticket, f"Check in for {ticket.title} by {time_in_words(ctx, closes)}.")


@service.timer(Ticket, when=lambda it: it.departs if it.status in UPCOMING else None)
def depart(ctx: Context, ticket: Ticket) -> None:
    """The journey begins. A flight leaves behind whoever has not checked in."""
    if ticket.mode == "flight" and ticket.status == "booked":
        ctx.update(ticket, status="missed")
        body = f"{ticket.passenger} did not check in. The ticket has lapsed, with no refund."
        mail(ctx, ticket, f"Missed: {ticket.title}", body)
    else:
        ctx.update(ticket, status="travelling")


@service.timer(Ticket, when=lambda it: it.arrives if it.status == "travelling" else None)
def arrive(ctx: Context, ticket: Ticket) -> None:
    """The journey ends. An hour's delay refunds a quarter of the price, and two hours' half."""
    ctx.update(ticket, status="completed")
    for minutes, percent in _PERCENT_BACK_FROM_MINUTES.items():
        if ticket.delay_minutes >= minutes:
            refund = pay_back(ctx, ticket, share(ticket.price, percent, ticket.currency))
            words = in_words(refund, ticket.currency)
            body = f"You arrived {ticket.delay_minutes} minutes late. We have refunded {words}."
            mail(ctx, ticket, f"Compensation: {ticket.title}", body)
            return
