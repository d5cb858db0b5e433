"""Cutting an exported calendar into its events, and undoing what each program does its own way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from worldsim.errors import shorten
from worldsim.importing.ical import UNWRITABLE, Malformed
from worldsim.importing.ical_components import Component, Line, tree_of, unfolded
from worldsim.importing.ical_events import named_zone
from worldsim.importing.job import Job, Place, Unusable, check_count

_FOLD_IN_A_CHARACTER = re.compile(rb"(\r?\n[ \t])([\x80-\xbf]{1,3})")
# Programs' notes to themselves, which would be shown with every event.
_PRIVATE = re.compile(r"X-(?!GOOGLE-CONFERENCE|MICROSOFT-CDO-ALLDAYEVENT)|PRIORITY:[05]$", re.I)
_ALARM_TIMING = ("TRIGGER", "REPEAT", "DURATION")
_TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")
_KEYWORDS = ("STATUS", "TRANSP", "CLASS", "RRULE", "DURATION", "UID")
_ZONE_PREFIX = re.compile(r"/mozilla\.org/[^/]+/|/freeassociation\.sourceforge\.net/(Tzfile/)?|/")
_OFFSET = re.compile(r"(?:GMT|UTC)([+-]\d\d):?00")
_GOOGLES_CALENDARS = ".calendar.google.com"


@dataclass
class Export:
    events: list[tuple[Place, str]] = field(default_factory=list)
    zone: str = ""  # The calendar's own.
    locations: dict[str, str] = field(default_factory=dict)  # The zones that TZIDs stand for.


def cut(job: Job, name: str, content: bytes) -> Export:
    if job.options.encoding is None:
        content = _FOLD_IN_A_CHARACTER.sub(rb"\2\1", content)
    text, export = job.text(name, content), Export()
    check_count(name, text.count("BEGIN:VEVENT"))
    for place, kind, block in _blocks(name, text):
        if kind == "VEVENT":
            export.events.append((place, block))
        elif kind == "VTIMEZONE":
            found = dict(re.findall(r"(?m)^(TZID|X-LIC-LOCATION):(.*)", block))
            if len(found) == 2:
                export.locations[found["TZID"]] = found["X-LIC-LOCATION"]
        elif kind == "X-WR-TIMEZONE":
            export.zone = block.partition(":")[2].strip()
        elif not job.is_skipped(place):
            job.leave_out("tasks", place, f"this is a {shorten(kind)}, and no event")
    return export


def _blocks(name: str, text: str) -> Iterator[tuple[Place, str, str]]:
    """The calendars' components, with the lines on which they begin."""
    lines, is_inside = text.split("\n"), False
    kind, first = "", 0
    for number, line in enumerate(lines, start=1):
        word = line.rstrip().upper()
        if kind:
            if word == f"END:{kind}":
                yield Place(name, first), kind, "\n".join(lines[first - 1 : number])
                kind = ""
            elif word == f"BEGIN:{kind}":
                break
        elif word in ("BEGIN:VCALENDAR", "END:VCALENDAR"):
            is_inside = word.startswith("BEGIN")
        elif word and not is_inside:
            raise Unusable(Place(name, number), "a calendar begins with BEGIN:VCALENDAR")
        elif word.startswith("BEGIN:"):
            kind, first = word.removeprefix("BEGIN:"), number
        elif word.startswith("END:"):
            raise Unusable(Place(name, number), f"{shorten(line)} closes nothing that is open")
        elif word.startswith("X-WR-TIMEZONE"):
            yield Place(name, number), "X-WR-TIMEZONE", line
    if kind:
        raise Unusable(Place(name, first), f"this {shorten(kind)} has no END")
    if is_inside or not text.strip():
        raise Unusable(name, "the file is cut off before END:VCALENDAR")


def zone_name(job: Job, export: Export, tzid: str) -> str:
    """Raises ValueError."""
    name = str(job.meaning("timezone", tzid))
    name = export.locations.get(name, name)
    if prefix := _ZONE_PREFIX.match(name):
        name = name[prefix.end() :]
    if offset := _OFFSET.fullmatch(name):
        name = f"UTC{offset[1]}:00"
    try:
        return named_zone("UTC" if name == "tzone://Microsoft/Utc" else name).key
    except Malformed:
        fix = f'values: {{timezone: {{"{shorten(tzid)}": {job.zone.key}}}}}'
        raise ValueError(f"its time zone is unknown; say which it is, as in {fix}") from None


def tidy_event(job: Job, export: Export, block: str) -> Component:
    """As a careful client would have written it. Raises ValueError."""
    lines = unfolded(UNWRITABLE.sub(" ", block))
    event = tree_of((line for line in lines if not _PRIVATE.match(line)), "VEVENT")
    is_all_day = event.text("X-MICROSOFT-CDO-ALLDAYEVENT").upper() == "TRUE"
    event.lines = [
        _tidy_line(job, export, line, is_all_day)
        for line in event.lines
        if line.name != "X-MICROSOFT-CDO-ALLDAYEVENT"
    ]
    if event.line("DTEND"):
        event.lines = [line for line in event.lines if line.name != "DURATION"]
    event.children = [each for each in event.children if each.text("ACTION").upper() != "NONE"]
    for alarm in event.children:
        if alarm.name == "VALARM" and alarm.text("ACTION").upper() in ("AUDIO", "DISPLAY"):
            plain = Line("ACTION", {}, "DISPLAY", "ACTION:DISPLAY")
            alarm.lines = [plain, *(each for each in alarm.lines if each.name in _ALARM_TIMING)]
    return event


def _tidy_line(job: Job, export: Export, line: Line, is_all_day: bool) -> Line:
    if line.name in _TIMES:
        value = line.value.strip()
        if is_all_day:  # Outlook writes such a day from midnight to midnight.
            value = re.sub(r"T000000(?!Z)", "", value)
        if "TZID" not in line.parameters or "T" not in value:
            return line._replace(value=value, parameters=_without(line.parameters, "TZID"))
        zone = {"TZID": zone_name(job, export, line.parameters["TZID"])}
        return line._replace(value=value, parameters=line.parameters | zone)
    if line.name in _KEYWORDS:
        return line._replace(value=line.value.strip())
    if line.name in ("ORGANIZER", "ATTENDEE"):
        # Apple puts an account's path where the address goes, and Outlook `invalid:nomail`.
        address = line.value if "@" in line.value else line.parameters.get("EMAIL", "")
        address = address.strip().lower().removeprefix("mailto:")
        if "@" not in address:
            return line._replace(name=f"X-{line.name}", source=f"X-{line.source}")
        is_a_calendar = address.endswith(_GOOGLES_CALENDARS) and line.name == "ORGANIZER"
        return line._replace(value=job.owner if is_a_calendar else job.address(address))
    return line


def _without(parameters: dict[str, str], name: str) -> dict[str, str]:
    return {key: value for key, value in parameters.items() if key != name}
