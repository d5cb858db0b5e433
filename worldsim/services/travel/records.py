"""Journeys, which everyone sees, and each person's tickets."""

from datetime import timedelta
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim import Currency, Index, Record, Service, Time
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price
from worldsim.services._bookings import Booking, Rate

service = Service(
    "travel", description="Flights and trains: tickets, check-in and refunds.", requires=("bank",)
)

CHECK_IN_OPENS = timedelta(hours=24)
CHECK_IN_CLOSES = timedelta(minutes=45)
UPCOMING = ("booked", "checked_in")

Mode = Literal["flight", "train"]
FareName = Literal["basic", "standard", "flex"]
TicketStatus = Literal["booked", "checked_in", "travelling", "completed", "missed", "cancelled"]


@service.collection(
    "journeys",
    indexes={"departs": Index((), order="departs")},
    quiet=True,  # Its tickets give the news.
)
class Journey(Record, frozen=True, kw_only=True):
    mode: Mode = "flight"
    carrier: Title
    number: str = ""
    origin: Title
    destination: Title
    departs: Time
    arrives: Time
    delay_minutes: Annotated[int, Field(ge=0)] = 0
    gate: str = ""
    status: Literal["scheduled", "cancelled"] = "scheduled"
    seats_left: Annotated[int, Field(ge=0, le=10**4)] = 100
    price: Rate
    currency: Currency = "EUR"

    @property
    def title(self) -> str:
        return f"{self.number or self.mode.capitalize()} {self.origin} to {self.destination}"


def _notice(ticket: "Ticket", op: str) -> str:
    late = f", {ticket.delay_minutes} minutes late" if ticket.delay_minutes else ""
    gate = f", from {ticket.gate}" if ticket.gate else ""
    return f"Ticket for {ticket.title}: {ticket.status.replace('_', ' ')}{late}{gate}"


@service.collection(
    "tickets", visible_to=("owner",), indexes={"journey": Index(("journey",))}, notice=_notice
)
class Ticket(Booking, frozen=True, kw_only=True):
    category = "travel"

    journey: str
    title: str
    mode: Mode
    departs: Time
    arrives: Time
    delay_minutes: int = 0
    gate: str = ""
    passenger: str
    fare: FareName
    status: TicketStatus = "booked"
    seat: str = ""
    reminded: bool = False
    price: Price
    refunded: Price = ZERO
    payments: tuple[str, ...] = ()  # The bank's transactions that a refund goes back to.
    booked: Time


def copied_from(journey: Journey) -> dict[str, Any]:
    """What a ticket repeats of its journey, since a timer and a notice see the ticket alone."""
    repeated = ("title", "mode", "departs", "arrives", "delay_minutes", "gate", "currency")
    own = {"journey": journey.id, "company": journey.carrier}
    return own | {name: getattr(journey, name) for name in repeated}
