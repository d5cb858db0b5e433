"""The timetable, and what carriers do to it."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, Any

from pydantic import Field

from worldsim import Context, Limit, Operations, Refusal, Time, page
from worldsim.actions.lists import DEFAULT_LIMIT
from worldsim.actions.money import in_words
from worldsim.services._bookings import mail, share, text
from worldsim.services._days import time_in_words
from worldsim.services.travel.fares import FARES, LONG_DELAY_MINUTES, pay_back, price_of
from worldsim.services.travel.records import UPCOMING, Journey, Mode, Ticket, copied_from, service


def _check_times(ctx: Context, journey: Journey) -> None:
    if journey.arrives <= journey.departs:
        raise Refusal("invalid", "a journey must arrive after it departs", "arrives")


def _holding(ctx: Context, journey: Journey, *statuses: str) -> list[Ticket]:
    tickets = ctx.scan(Ticket, "journey", journey.id, anyones=True)
    return [ticket for ticket in tickets if ticket.status in statuses]


def _tell_gate(ctx: Context, before: Journey, journey: Journey) -> None:
    for ticket in _holding(ctx, journey, *UPCOMING) if journey.gate != before.gate else ():
        ctx.update(ticket, gate=journey.gate)
        if journey.gate:
            text(ctx, ticket, f"{journey.title} now leaves from {journey.gate}.")


journeys = Operations(service, Journey, "journey")
journeys.get("Read one flight or train. Its times include any delay.")
journeys.create(
    "A carrier puts a flight or a train on sale. `price` is that of the basic fare.",
    *("carrier", "origin", "destination", "departs", "arrives", "price"),
    *("mode", "number", "gate", "seats_left", "currency"),
    verb="add",
    then=_check_times,
    who="people",
)
journeys.patch(
    "A carrier changes the price, the seats on sale, or the gate or platform, which it texts.",
    *("price", "seats_left", "gate"),
    while_in=("scheduled",),
    then=_tell_gate,
    who="people",
)
journeys.seed(then=_check_times)


def upcoming(
    ctx: Context,
    origin: str,
    destination: str,
    since: datetime | None = None,
    until: datetime | None = None,
    cursor: str | None = None,
) -> Iterator[Journey]:
    low = max(ctx.now, since or ctx.now)
    return (
        journey
        for journey in ctx.scan(Journey, "departs", (), low=low, high=until, after=cursor)
        if journey.status == "scheduled"
        and journey.departs != until
        and origin.strip().casefold() in journey.origin.casefold()
        and destination.strip().casefold() in journey.destination.casefold()
    )


@service.read()
def search_journeys(
    ctx: Context,
    origin: str = "",
    destination: str = "",
    since: Time | None = None,
    until: Time | None = None,
    mode: Mode | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Find flights and trains that are still to leave, soonest first. Part of a name will do."""
    found = upcoming(ctx, origin, destination, since, until, cursor)
    return page((journey for journey in found if mode in (None, journey.mode)), limit)


@service.read()
def list_fares(ctx: Context, journey: str) -> dict[str, Any]:
    """Each fare's price, its fee for a change (null if it allows none), and its refund."""
    found = ctx.get(Journey, journey, "journey")
    fares = []
    for name, fare in FARES.items():
        price = price_of(found, name)
        fee = None if fare.change_fee is None else share(price, fare.change_fee, found.currency)
        refund = share(price, fare.refund, found.currency)
        fares.append({"fare": name, "price": price, "change_fee": fee, "refund": refund})
    return {"journey": found.id, "currency": found.currency, "fares": fares}


@service.write(who="people")
def delay_journey(
    ctx: Context, id: str, minutes: Annotated[int, Field(ge=1, le=2880)], reason: str = ""
) -> Journey:
    """A journey runs `minutes` later than last announced, and its passengers get a text."""
    journey = journeys.writable(ctx, id, ("scheduled",))
    if ctx.now > journey.arrives:
        raise Refusal("conflict", "this journey has arrived", "id")
    has_left = ctx.now > journey.departs
    delay = timedelta(minutes=minutes)
    journey = ctx.update(
        journey,
        departs=journey.departs if has_left else ctx.local(journey.departs + delay),
        arrives=ctx.local(journey.arrives + delay),
        delay_minutes=journey.delay_minutes + minutes,
    )
    verb, moment = ("arrives", journey.arrives) if has_left else ("leaves", journey.departs)
    news = (
        f"{journey.title} is {journey.delay_minutes} minutes late{_because(reason)}. "
        f"It now {verb} on {time_in_words(ctx, moment)}."
    )
    if journey.delay_minutes >= LONG_DELAY_MINUTES and not has_left:
        news += " You can change or cancel your ticket at no cost."
    for ticket in _holding(ctx, journey, *UPCOMING, "travelling"):
        text(ctx, ctx.update(ticket, **copied_from(journey)), news)
    return journey


@service.write(who="people")
def cancel_journey(ctx: Context, id: str, reason: str = "") -> Journey:
    """A carrier cancels a journey. Its passengers get a text, a mail and their money back."""
    journey = journeys.writable(ctx, id, ("scheduled",))
    if ctx.now > journey.departs:
        raise Refusal("conflict", "this journey has left", "id")
    what = f"{journey.title} on {time_in_words(ctx, journey.departs)}"
    for ticket in _holding(ctx, journey, *UPCOMING):
        refund = in_words(pay_back(ctx, ticket, ticket.price), ticket.currency)
        ctx.update(ticket, status="cancelled", seat="")
        news = f"{what} is cancelled{_because(reason)}. We have refunded {refund}."
        text(ctx, ticket, news)
        mail(ctx, ticket, f"Cancelled: {journey.title}", news)
    return ctx.update(journey, status="cancelled")


def _because(reason: str) -> str:
    return f" ({reason})" if reason else ""
