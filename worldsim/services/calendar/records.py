"""An event is one record, which its organizer and attendees share."""

from datetime import timedelta
from typing import Literal
from zoneinfo import ZoneInfo

import msgspec
from typing_extensions import TypedDict

from worldsim import Index, Person, Record, Service, Time
from worldsim.kernel.times import load_zone

service = Service("calendar", description="Calendars for each person.")

Response = Literal["accepted", "tentative", "declined"]

# A brief event that overlaps a window starts just before it at the earliest, so an index on
# `start` finds it. Longer events and series are few, and are all looked at.
BRIEF = timedelta(hours=26)

PRIMARY = "primary"  # Everyone has this calendar, and it has no record.


@service.collection(
    "calendars", visible_to=("owner",), indexes={"owner": Index(("owner",))}, quiet=True
)
class Calendar(Record, frozen=True, kw_only=True):
    owner: Person
    name: str
    description: str = ""
    timezone: str
    color: str = ""


class Property(msgspec.Struct, frozen=True):
    """What a program notes on an event, so that it can find it again."""

    scope: Literal["private", "shared"]
    name: str
    value: str


class Details(msgspec.Struct, frozen=True, omit_defaults=True):
    """What real clients can say of an event. It is kept for them, and has no effect."""

    reminders: tuple[int, ...] = ()  # Minutes before the start.
    mail_reminders: tuple[int, ...] = ()
    no_reminders: bool = False  # Not even the calendar's own.
    properties: tuple[Property, ...] = ()
    optional: tuple[Person, ...] = ()
    tentative: bool = False
    visibility: str = ""
    color: str = ""
    icalendar: tuple[str, ...] = ()  # Properties and alarms that no other field can hold.


class WantedProperty(TypedDict):
    scope: Literal["private", "shared"]
    name: str
    value: str


class WantedDetails(TypedDict, total=False):
    reminders: tuple[int, ...]
    mail_reminders: tuple[int, ...]
    no_reminders: bool
    properties: tuple[WantedProperty, ...]
    optional: tuple[Person, ...]
    tentative: bool
    visibility: str
    color: str
    icalendar: tuple[str, ...]


def changed_details(before: Details | None, wanted: WantedDetails) -> Details | None:
    details = msgspec.convert(msgspec.structs.asdict(before or Details()) | dict(wanted), Details)
    return None if details == Details() else details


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
        "uid": Index(("uid",), only="uid"),
        "file": Index(("_file",)),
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
    calendar: str = PRIMARY  # The organizer's.
    uid: str = ""
    details: Details | None = None
    _file: str | None = None  # Its name in CalDAV, unless that follows from the UID.
    _brief: bool = True

    @property
    def zone(self) -> ZoneInfo:
        return load_zone(self.timezone)


def uid_of(event: Event) -> str:
    """Its UID in iCalendar, which a series shares with its occurrences."""
    return event.uid or event.series or event.id


def file_of(event: Event) -> str:
    return event._file or f"{uid_of(event)}.ics"


def calendar_of(event: Event, person: str) -> str:
    """An invitation lands in the primary calendar."""
    return event.calendar if person == event.organizer else PRIMARY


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
