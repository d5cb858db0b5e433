"""What hotels keep."""

from typing import Annotated, Literal

from pydantic import Field

from worldsim import (
    Currency,
    Index,
    Record,
    Service,
    Time,
)
from worldsim.actions.fields import Title
from worldsim.actions.money import ZERO, Price
from worldsim.services._bookings import OWING, Hours, PaidLater, Party, Rate
from worldsim.services._clocks import Clock

service = Service("hotels", description="Hotel rooms, booked by the night.", requires=("bank",))

Nights = Annotated[int, Field(ge=1, le=60)]
Status = Literal["booked", "checked_in", "completed", "cancelled", "no_show"]


@service.collection("hotels", search=("name", "city", "address", "description"), quiet=True)
class Hotel(Record, frozen=True, kw_only=True):
    name: Title
    city: Title
    address: str = ""
    description: str = ""
    currency: Currency = "EUR"
    check_in: Clock = "15:00"
    check_out: Clock = "11:00"
    cancellation_hours: Hours = 48


@service.collection("rooms", within=("hotel", Hotel), quiet=True)
class Room(Record, frozen=True, kw_only=True):
    """A kind of room, of which its hotel has `count`."""

    hotel: str
    name: Title = "Double room"
    sleeps: Party = 2
    count: Annotated[int, Field(ge=0, le=10**4)] = 10
    rate: Rate


@service.collection(
    "stays",
    visible_to=("owner",),
    indexes={"room": Index(("room",), order="leaves"), **OWING},
    notice=lambda it, op: f"Stay at {it.company}: {it.status.replace('_', ' ')}",
)
class Stay(PaidLater, frozen=True, kw_only=True):
    category = "travel"

    room: str
    guests: Party
    status: Status = "booked"
    arrives: Time
    leaves: Time
    nights: Nights
    rate: Price
    extras: Price = ZERO
    free_until: Time
    reminder: Time | None = None
    held_until: Time
