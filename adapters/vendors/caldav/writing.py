"""Events as iCalendar."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import cache

from icalendar import Timezone
from icalendar.parser import Parameters

from worldsim.adapters.doors.door import Door
from worldsim.adapters.vendors.calendaring import Json, name_of, standard_rule, time_line, utc_stamp
from worldsim.importing.ical import local
from worldsim.importing.ical_components import text_line, unfolded, writable
from worldsim.kernel.times import load_zone

_HEAD = ("BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//worldsim//CalDAV//EN")
_SERIES_YEARS = 20  # How far past a series' start its zone's clock changes are listed.


def calendar_lines(door: Door, events: list[Json], expanded: bool = False) -> Iterator[str]:
    """Occurrences that are `expanded` are in UTC, as RFC 4791 has it."""
    yield from _HEAD
    if not expanded:
        yield from _zones(events)
    by_id = {event["id"]: event for event in events}
    for event in events:
        yield from _event(door, event, by_id.get(event.get("series"), event), expanded)
    yield "END:VCALENDAR"


def free_busy_lines(start: str, end: str, busy: list[Json]) -> Iterator[str]:
    yield from (*_HEAD, "BEGIN:VFREEBUSY", f"DTSTAMP:{_utc(start)}")
    yield from (f"DTSTART:{_utc(start)}", f"DTEND:{_utc(end)}")
    yield from (f"FREEBUSY:{_utc(each['start'])}/{_utc(each['end'])}" for each in busy)
    yield from ("END:VFREEBUSY", "END:VCALENDAR")


def zone_lines(name: str, year: int) -> Iterator[str]:
    yield from (*_HEAD, *_zone(name, year, year + _SERIES_YEARS), "END:VCALENDAR")


def _utc(moment: str) -> str:
    return utc_stamp(datetime.fromisoformat(moment))


def _zones(events: list[Json]) -> Iterator[str]:
    years: dict[str, list[int]] = {}
    for event in events:
        if not event["all_day"] and event["timezone"] != "UTC":
            first, last = (local(event, event[edge]).year for edge in ("start", "end"))
            last += _SERIES_YEARS if event.get("recurrence") else 0
            years.setdefault(event["timezone"], []).extend((first, last))
    for name, spanned in years.items():
        yield from _zone(name, min(spanned), max(spanned))


@cache
def _zone(name: str, first: int, last: int) -> tuple[str, ...]:
    zone = Timezone.from_tzinfo(load_zone(name), name, date(first, 1, 1), date(last + 1, 1, 1))
    return tuple(unfolded(zone.to_ical().decode()))


def _event(door: Door, event: Json, series: Json, in_utc: bool) -> Iterator[str]:
    details = event["details"]
    yield from ("BEGIN:VEVENT", text_line("UID", event["uid"]))
    for name, field in (("DTSTAMP", "updated"), ("CREATED", "created")):
        yield f"{name}:{_utc(event[field])}"
    yield f"LAST-MODIFIED:{_utc(event['updated'])}"
    if event["original_start"]:
        yield time_line("RECURRENCE-ID", series, event["original_start"], in_utc)
    yield time_line("DTSTART", event, event["start"], in_utc)
    yield time_line("DTEND", event, event["end"], in_utc)
    if event.get("recurrence"):
        yield f"RRULE:{standard_rule(event)}"
        yield from (time_line("EXDATE", event, start) for start in event["cancelled"])
    texts = {
        "SUMMARY": event["title"],
        "LOCATION": event["location"],
        "DESCRIPTION": event["description"],
        "STATUS": "TENTATIVE" if details.get("tentative") else "CONFIRMED",
        "TRANSP": "OPAQUE" if event["busy"] else "TRANSPARENT",
        "CLASS": details.get("visibility", "").upper(),
    }
    yield from (text_line(name, text) for name, text in texts.items() if text)
    yield from _people(door, event)
    yield from details.get("icalendar", ())
    yield from _alarms(door, event)
    yield "END:VEVENT"


def _people(door: Door, event: Json) -> Iterator[str]:
    if event["attendees"]:
        yield _person(door, "ORGANIZER", event["organizer"], {})
    for address in event["attendees"]:
        response = event["responses"][address]
        is_optional = address in event["details"].get("optional", ())
        parameters = {
            "PARTSTAT": "NEEDS-ACTION" if response == "unanswered" else response.upper(),
            "ROLE": "OPT-PARTICIPANT" if is_optional else "REQ-PARTICIPANT",
        }
        yield _person(door, "ATTENDEE", address, parameters)


def _person(door: Door, name: str, address: str, parameters: dict[str, str]) -> str:
    if known_as := name_of(door, address):
        parameters = {"CN": writable(known_as)} | parameters
    head = ";".join(filter(None, [name, Parameters(parameters).to_ical().decode()]))
    return text_line(head, f"mailto:{address}")


def _alarms(door: Door, event: Json) -> Iterator[str]:
    for action, field in (("DISPLAY", "reminders"), ("EMAIL", "mail_reminders")):
        for minutes in event["details"].get(field, ()):
            yield from ("BEGIN:VALARM", f"ACTION:{action}", f"TRIGGER:-PT{minutes}M")
            yield "DESCRIPTION:Reminder"
            if action == "EMAIL":
                yield "SUMMARY:Reminder"
                yield text_line("ATTENDEE", f"mailto:{door.persona['email']}")
            yield "END:VALARM"
