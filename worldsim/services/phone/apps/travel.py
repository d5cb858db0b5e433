"""Tickets for flights and trains."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from worldsim import Context
from worldsim.actions.money import in_words
from worldsim.services.phone import dialogs, wording
from worldsim.services.phone.forms import beside, date_field, field, fields, typed_day
from worldsim.services.phone.registry import App
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, column, row, scrolling, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    bar,
    button,
    fact,
    floating_button,
    heading,
    item,
    listing,
    page,
    section,
    tabs,
)
from worldsim.services.travel import fares
from worldsim.services.travel.journeys import upcoming
from worldsim.services.travel.records import UPCOMING, FareName, Journey, Ticket
from worldsim.services.travel.tickets import can_replace

_TOASTS: dict[tuple[str, str | None], str] = {
    ("conflict", "id"): "Check-in is not open",  # No other button is shown when it cannot work.
    ("conflict", "journey"): "Not on sale, or already booked",
    **{("declined", cause): "Your bank declined" for cause in ("amount", "card", "currency")},
}

app = App("travel", "org.worldsim.travel", "airplane", "#2b7bd6", "travel", toasts=_TOASTS)


def _times(ctx: Context, trip: Journey | Ticket) -> str:
    is_same_day = trip.arrives.date() == trip.departs.date()
    end = wording.clock(trip.arrives) if is_same_day else wording.day_and_clock(ctx, trip.arrives)
    return f"{wording.day_and_clock(ctx, trip.departs)} to {end}"


def _state(ticket: Ticket) -> str:
    late = f", {ticket.delay_minutes} min late" if ticket.delay_minutes else ""
    return ticket.status.replace("_", " ").capitalize() + late


def _online(ui: Ui, toast: str, action: str, **args: Any) -> None:
    ui.need_internet()
    ui.do(f"travel.{action}", **args)
    ui.toast(toast)


@app.page
def main(ui: Ui) -> Node:
    ctx, choice = ui.ctx, tabs(ui, "show", "Upcoming", "Past")
    is_past = ui["show"] == "Past"
    tickets = ctx.scan(Ticket, "listed", ctx.person, backwards=is_past)
    rows = (
        _ticket(ui, it) for it in tickets if (it.status in (*UPCOMING, "travelling")) != is_past
    )
    return page(
        heading("Trips"),
        choice,
        listing(rows, "No trips", "airplane"),
        button=floating_button("search", "Find a journey", lambda: ui.go("search")),
    )


def _ticket(ui: Ui, ticket: Ticket) -> Node:
    return item(
        ticket.title,
        _times(ui.ctx, ticket),
        f"{ticket.passenger} · {_state(ticket)}",
        shows=[ticket],
        on_tap=lambda: ui.go("details", id=ticket.id),
    )


@app.page
def details(ui: Ui) -> Node:
    ticket = ui.ctx.get(Ticket, ui["id"])
    price = f"{ticket.fare.capitalize()} fare, {in_words(ticket.price, ticket.currency)}"
    refunded = f"{in_words(ticket.refunded, ticket.currency)} refunded" if ticket.refunded else ""
    facts = [
        fact("airplane" if ticket.mode == "flight" else "right", ticket.title, ticket.company),
        fact("clock", _times(ui.ctx, ticket), _state(ticket)),
        fact("place", ticket.gate),
        fact("person", ticket.passenger, ticket.seat and f"Seat {ticket.seat}"),
        fact("wallet", price, refunded),
        row(*_choices(ui, ticket), gap=12, pad=(theme.MARGIN, 30)),
    ]
    return page(bar(ui, "Ticket"), scrolling(facts), shows=[ticket])


def _choices(ui: Ui, ticket: Ticket) -> Iterator[Node]:
    if ticket.status not in UPCOMING:
        return
    if ticket.mode == "flight" and ticket.status == "booked":
        yield button("Check in", partial(_online, ui, "Checked in", "check_in", id=ticket.id))
    if fares.change_fee(ticket) is not None:
        yield button("Change", lambda: ui.go("change", id=ticket.id), filled=False)
    refund = in_words(fares.refund_on_cancelling(ui.ctx, ticket), ticket.currency)
    cancel = partial(_online, ui, "Ticket cancelled", "cancel_ticket", id=ticket.id)
    ask = dialogs.confirm(ui, f"Give up this ticket, for {refund} back?", "Give up", cancel)
    yield button("Give up ticket", ask, filled=False)


@app.page
def change(ui: Ui) -> Node:
    ticket = ui.ctx.get(Ticket, ui["id"])
    held = ui.ctx.get(Journey, ticket.journey)
    others = upcoming(ui.ctx, held.origin, held.destination)
    rows = (_other(ui, ticket, it) for it in others if it != held and can_replace(held, it))
    return page(bar(ui, "Change ticket"), listing(rows, "No other journeys", "airplane"))


def _other(ui: Ui, ticket: Ticket, journey: Journey) -> Node:
    def move() -> None:
        ui.need_internet()
        ui.finish("Ticket changed", "travel.change_ticket", id=ticket.id, journey=journey.id)

    due = fares.price_after_change(ticket, journey) - ticket.price + (fares.change_fee(ticket) or 0)
    cost = in_words(abs(due), ticket.currency) + (" back" if due < 0 else "")
    ask = dialogs.confirm(ui, f"Change to this journey, for {cost}?", "Change", move, journey.id)
    return _journey(ui, journey, cost, on_tap=ask)


def _journey(ui: Ui, journey: Journey, cost: str, **style: Any) -> Node:
    seats = wording.counted(journey.seats_left, "seat") if journey.seats_left else "Sold out"
    offer = f"{cost} · {seats} · {journey.carrier}"
    return item(journey.title, _times(ui.ctx, journey), offer, shows=[journey], **style)


@app.page
def search(ui: Ui) -> Node:
    ui.prefill(date=str(ui.ctx.now.date()))

    def find() -> None:
        ui.need_internet()
        day = str(typed_day(ui, "date"))
        ui.go("results", origin=ui["origin"], destination=ui["destination"], date=day)

    places = beside(field(ui, "origin", "From", lines=1), field(ui, "destination", "To", lines=1))
    rows = fields(places, date_field(ui, "date", "Date"), button("Search", find))
    return page(bar(ui, "Find a journey"), rows)


@app.page
def results(ui: Ui) -> Node:
    def entry(found: Journey) -> Node:
        cost = in_words(fares.price_of(found, "basic"), found.currency)
        return _journey(ui, found, cost, on_tap=lambda: ui.go("book", id=found.id))

    since = wording.midnight(ui.ctx, wording.read_day(ui["date"]) or ui.ctx.now.date())
    rows = map(entry, upcoming(ui.ctx, ui["origin"], ui["destination"], since))
    return page(bar(ui, "Journeys"), listing(rows, "No journeys from this day on", "airplane"))


@app.page
def book(ui: Ui) -> Node:
    journey = ui.ctx.get(Journey, ui["id"])
    rows = [
        fact("clock", journey.title, _times(ui.ctx, journey)),
        column(field(ui, "passenger", "Passenger", hint="Yourself"), pad=(theme.MARGIN, 12)),
        section("Choose a fare"),
        *(_fare(ui, journey, name) for name in fares.FARES),
    ]
    return page(bar(ui, journey.carrier), scrolling(rows), shows=[journey])


def _fare(ui: Ui, journey: Journey, name: FareName) -> Node:
    def buy() -> None:
        ui.need_internet()
        passenger = ui["passenger"].strip() or None
        ui.finish(
            "Booked", "travel.book_ticket", journey=journey.id, fare=name, passenger=passenger
        )

    fare, price = fares.FARES[name], in_words(fares.price_of(journey, name), journey.currency)
    changes = "No changes" if fare.change_fee is None else f"{fare.change_fee}% to change"
    return item(
        name.capitalize(),
        f"{changes} · {fare.refund}% refund",
        end=text(price, 42, bold=True, id="price"),
        on_tap=dialogs.confirm(ui, f"Buy this ticket for {price}?", "Buy", buy, name),
    )
