"""A calendar."""

from collections.abc import Callable
from datetime import date, datetime

from worldsim import Context
from worldsim.adapters.dialects.columns import people
from worldsim.adapters.dialects.office.mail import time_of
from worldsim.adapters.dialects.operations import Creating, Deleting, Getting, Listing
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import Route, refusal_with
from worldsim.adapters.dialects.tables import Table

CALENDAR = Table(
    "calendar",
    "calendar.events",
    "Event",
    "event_id",
    {
        "title": "title",
        "start_time": "start",
        "end_time": "end",
        "attendees": people("attendees"),
        "location": "location",
        "description": "description",
    },
    stand_ins={"title": "Untitled"},
    new_id="evt_{:03d}",
)


def _in_window(ctx: Context, request: Values) -> Callable[[Values], bool]:
    try:
        first: date = datetime.strptime(request["date"], "%Y-%m-%d").date()
    except ValueError:
        raise refusal_with(200, {"error": f"Invalid date format: {request['date']}"}) from None
    days = request.get("days", 1)
    return lambda row: bool(0 <= (time_of(ctx, row.get("start_time")).date() - first).days < days)


def _attended(ctx: Context, request: Values) -> Callable[[Values], bool]:
    return lambda row: any(request["user"] in str(each) for each in row.get("attendees") or ())


def _start(row: Values) -> str:
    return str(row.get("start_time"))


ROUTES: dict[str, Route] = {
    "/calendar/events": Listing(
        table=CALENDAR,
        action="calendar.list_events",
        takes={"date": str, "days": (int, 1)},
        plural="events",
        filters=[_in_window],
        order=_start,
    ),
    "/calendar/user_events": Listing(
        table=CALENDAR,
        action="calendar.list_events",
        takes={"user": str, "date": str},
        plural="events",
        filters=[_in_window, _attended],
        order=_start,
        repeats=["user"],
    ),
    "/calendar/events/get": Getting(table=CALENDAR, action="calendar.get_event"),
    "/calendar/events/create": Creating(
        table=CALENDAR,
        action="calendar.create_event",
        takes={
            "title": str,
            "start_time": str,
            "end_time": str,
            "attendees": (list[str], []),
            "location": (str, ""),
        },
        noun="event",
        filled=lambda ctx, request: {"recurring": False},
        audit="created_events",
    ),
    "/calendar/events/delete": Deleting(
        table=CALENDAR, action="calendar.delete_event", noun="event", audit="deleted"
    ),
}
