"""From an iCalendar object to the arguments of `calendar.put_event`."""

from worldsim.adapters.vendors.caldav.dav import CAL, DavError, bad_data, unsupported
from worldsim.adapters.vendors.calendaring import Json, rule_to_save
from worldsim.errors import shorten
from worldsim.importing.ical import Unsupported
from worldsim.importing.ical_components import Component
from worldsim.importing.ical_events import address_in, fields_of, is_cancelled, starts_in
from worldsim.kernel.times import load_zone

_ONE_OBJECT = f"{CAL}valid-calendar-object-resource"


def events_of(calendar: Component) -> list[Component]:
    """The object's VEVENTs, with the series before its exceptions."""
    for child in calendar.children:
        if child.name not in ("VEVENT", "VTIMEZONE"):
            raise unsupported(shorten(child.name), f"{CAL}supported-calendar-component")
    events = [child for child in calendar.children if child.name == "VEVENT"]
    uids = {event.text("UID") for event in events}
    if len(uids) != 1 or "" in uids:
        raise DavError(400, "an object must hold VEVENTs that all have the same UID", _ONE_OBJECT)
    instances = [event.text("RECURRENCE-ID") for event in events]
    if len(set(instances)) != len(instances):
        raise DavError(400, "each VEVENT but one needs a RECURRENCE-ID of its own", _ONE_OBJECT)
    return sorted(events, key=lambda event: bool(event.line("RECURRENCE-ID")))


def arguments(events: list[Component], calendar: Json, stored: list[Json]) -> Json:
    """`stored` is what the object holds now, if anything."""
    try:
        return _arguments(events, calendar, stored)
    except Unsupported:
        raise
    except (ValueError, OverflowError) as error:
        raise bad_data(str(error)) from None


def _arguments(events: list[Component], calendar: Json, stored: list[Json]) -> Json:
    first, *others = events
    current, home = stored[0] if stored else None, load_zone(calendar["timezone"])
    _check_organizer(first, current["organizer"] if current else calendar["owner"])
    event = fields_of(first, home, stored)
    event["recurrence"] = rule_to_save(first.text("RRULE"), current)
    cancelled = [start for line in first.every("EXDATE") for start in starts_in(line, event, home)]
    exceptions = []
    for other in others:
        start = starts_in(other.every("RECURRENCE-ID")[0], event, home)[0]
        if is_cancelled(other):
            cancelled.append(start)
        elif start not in cancelled:
            exceptions.append(fields_of(other, home, stored) | {"original_start": start})
    agents = {line.parameters.get("SCHEDULE-AGENT", "SERVER") for line in first.every("ATTENDEE")}
    notify = not agents or "SERVER" in map(str.upper, agents)
    return {"event": event, "cancelled": cancelled, "exceptions": exceptions, "notify": notify}


def _check_organizer(event: Component, organizer: str) -> None:
    line = event.line("ORGANIZER")
    if line is not None and address_in(line) != organizer:
        raise DavError(403, f"the ORGANIZER must be {organizer}")
