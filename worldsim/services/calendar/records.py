"""An event is one record, which its organizer and attendees share."""

from datetime import timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from worldsim import Index, Person, Record, Service, Time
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
        "organizer": Index(("organizer", "_brief"), order="start"),
        "attendee": Index(("attendees", "_brief"), order="start"),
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
    _brief: bool = True

    @property
    def zone(self) -> ZoneInfo:
        return load_zone(self.timezone)


def _reply_notice(reply: "Reply", op: str) -> str | None:
    return None if op == "delete" else f"{reply.person} answered an invitation: {reply.response}"


@service.collection(
    "replies",
    visible_to=("person", "organizer"),
    indexes={"series": Index(("series",))},
    notice=_reply_notice,
)
class Reply(Record, frozen=True, kw_only=True):
    event: str
    series: str | None = None  # Set if the event is one occurrence.
    person: Person
    organizer: Person
    response: Response
    comment: str = ""


def reply_id(event_id: str, person: str) -> str:
    return f"{event_id}:{person}"
