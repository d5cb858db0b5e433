"""An event is one record, which its organizer and attendees share."""

from datetime import timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

from worldsim import Context, Index, Person, Record, Service, Time
from worldsim.kernel.times import load_zone

service = Service("calendar", description="A calendar for each person.")

Response = Literal["accepted", "tentative", "declined"]

# A brief event that overlaps a window starts just before it at the earliest, so an index on
# `start` finds it. Longer events and series are few, and are all looked at.
BRIEF = timedelta(hours=26)


def _notice(event: "Event", op: str) -> str:
    what = {"create": "added", "update": "changed", "delete": "removed"}[op]
    return f"Calendar event {what}: {event.title}"


@service.collection(
    "events",
    visible_to=("organizer", "attendees"),
    indexes={
        "organizer": Index(("organizer", "brief"), order="start"),
        "attendee": Index(("attendees", "brief"), order="start"),
        "exceptions": Index(("series",)),
    },
    search=("title", "location", "description", "organizer", "attendees"),
    notice=_notice,
)
class Event(Record, frozen=True, kw_only=True):
    title: str
    start: Time
    end: Time
    attendees: tuple[Person, ...] = ()
    location: str = ""
    description: str = ""
    organizer: Person
    all_day: bool = False
    timezone: str
    busy: bool = True
    guests_can_edit: bool = True
    recurrence: str = ""
    skipped: tuple[Time, ...] = ()  # A series' occurrences that were cancelled or changed.
    series: str | None = None
    original_start: Time | None = None
    brief: bool = True

    @property
    def zone(self) -> ZoneInfo:
        return load_zone(self.timezone)


def _reply_notice(reply: "Reply", op: str) -> str | None:
    return None if op == "delete" else f"{reply.person} answered an invitation: {reply.response}"


@service.collection("replies", visible_to=("person", "organizer"), notice=_reply_notice)
class Reply(Record, frozen=True, kw_only=True):
    event: str
    person: Person
    organizer: Person
    response: Response
    comment: str = ""


def reply_id(event_id: str, person: str) -> str:
    return f"{event_id}:{person}"


def response_of(ctx: Context, event: Event, person: str) -> str:
    """An answer to one occurrence overrides the answer to its series."""
    for event_id in filter(None, (event.id, event.series)):
        reply = ctx.find(Reply, reply_id(event_id, person), anyones=True)
        if reply is not None:
            return reply.response
    return "accepted" if person == event.organizer else "unanswered"


def present(ctx: Context, event: Event) -> dict[str, Any]:
    shown: dict[str, Any] = {
        "id": event.id,
        "title": event.title,
        "start": event.start,
        "end": event.end,
        "all_day": event.all_day,
        "timezone": event.timezone,
        "location": event.location,
        "description": event.description,
        "organizer": event.organizer,
        "attendees": event.attendees,
        "responses": {person: response_of(ctx, event, person) for person in event.attendees},
        "busy": event.busy,
    }
    if event.recurrence:
        shown["recurrence"] = event.recurrence
    if event.series:
        shown["series"] = event.series
        series = ctx.find(Event, event.series)
        if series is not None and ctx.find(Event, event.id, anyones=True) is None:
            ctx.saw(series)
    return shown
