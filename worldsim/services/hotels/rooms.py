"""What is on offer, and on which terms."""

from datetime import date, datetime, timedelta
from typing import Any

from msgspec.structs import asdict

from worldsim import (
    Context,
    Limit,
    Operations,
    Time,
    page,
)
from worldsim.actions.fields import Title
from worldsim.actions.lists import DEFAULT_LIMIT, bad_cursor
from worldsim.actions.money import rounded
from worldsim.kernel.text import Term, TextQuery
from worldsim.services import _bookings as bookings
from worldsim.services._bookings import Party, at_clock
from worldsim.services._days import on_day
from worldsim.services.hotels.records import Hotel, Nights, Room, Stay, service

_HELD_UNTIL_HOUR = 6  # Of the morning after the first night.
_WARNING = timedelta(hours=24)

hotels = Operations(service, Hotel, "hotel")
hotels.get()
hotels.search("Find hotels by name, city, address or description.")
hotels.create(
    "A hotel opens. Cancelling is free until `cancellation_hours` before check-in.",
    *("name", "city", "address", "description", "currency"),
    *("check_in", "check_out", "cancellation_hours"),
    verb="add",
    who="people",
)

rooms = Operations(service, Room, "room")
rooms.list("List a hotel's kinds of room, each with its `rate` for a night.")
rooms.create(
    "A hotel offers `count` rooms of a kind.",
    *("hotel", "rate", "name", "sleeps", "count"),
    verb="add",
    who="people",
)
rooms.patch("A hotel changes its offer. Stays keep their rate.", "rate", "count", who="people")
rooms.seed(then=lambda ctx, room: ctx.get(Hotel, room.hotel, "hotel"))


def rooms_left(ctx: Context, room: Room, first: date, nights: int, but: str = "") -> int:
    """On the fullest of these nights."""
    later_stays = ctx.scan(Stay, "room", room.id, low=on_day(ctx, first), anyones=True)
    held = [it for it in later_stays if it.status in ("booked", "checked_in") and it.id != but]
    days = (first + timedelta(night) for night in range(nights))
    taken = (sum(it.arrives.date() <= day < it.leaves.date() for it in held) for day in days)
    return max(0, room.count - max(taken))


def first_night(ctx: Context, arrives: datetime) -> date:
    day = ctx.local(arrives).date()
    bookings.check_ahead(ctx, ctx.now if day == ctx.now.date() else arrives, "arrives")
    return day


@service.read()
def find_rooms(
    ctx: Context,
    city: Title,
    arrives: Time,
    nights: Nights = 1,
    guests: Party = 1,
    limit: Limit = DEFAULT_LIMIT,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Find the rooms in a city that are free on all these nights, cheapest first."""
    first = first_night(ctx, arrives)
    offers: list[dict[str, Any]] = []
    for hotel in ctx.search(Hotel, TextQuery([[Term(city, ("city",))]], [])):
        for room in ctx.scan(Room, "listed", hotel.id):
            if room.sleeps >= guests and (left := rooms_left(ctx, room, first, nights)):
                terms = terms_of(ctx, hotel, first, nights)
                offer = {"hotel_name": hotel.name, "left": left, "free_until": terms["free_until"]}
                total = rounded(room.rate, hotel.currency) * nights
                offers.append(asdict(room) | offer | {"total": total, "currency": hotel.currency})
    offers.sort(key=lambda offer: offer["total"])
    ids = [offer["id"] for offer in offers]
    if cursor is not None and cursor not in ids:
        raise bad_cursor()
    return page(offers[0 if cursor is None else ids.index(cursor) + 1 :], limit)


def terms_of(ctx: Context, hotel: Hotel, first: date, nights: int) -> dict[str, Any]:
    arrives = at_clock(ctx, first, hotel.check_in)
    free_until = ctx.local(arrives - timedelta(hours=hotel.cancellation_hours))
    reminder = ctx.local(free_until - _WARNING)
    return {
        "arrives": arrives,
        "leaves": at_clock(ctx, first + timedelta(nights), hotel.check_out),
        "nights": nights,
        "free_until": free_until,
        "reminder": reminder if reminder > ctx.now else None,
        "held_until": on_day(ctx, first + timedelta(1), _HELD_UNTIL_HOUR),
    }
