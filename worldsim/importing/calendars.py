"""Events from ics files."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from worldsim.importing.formats import Files
from worldsim.importing.ical import Json, Unsupported
from worldsim.importing.ical_components import Component
from worldsim.importing.ical_events import address_in, fields_of, is_cancelled, starts_in
from worldsim.importing.ical_exports import Export, cut, tidy_event, zone_name
from worldsim.importing.job import Job, Place, Row, Unusable, check_owner_appears
from worldsim.importing.naming import digest
from worldsim.kernel.times import load_zone
from worldsim.services.calendar.records import PRIMARY, Event
from worldsim.services.calendar.recurrence import (
    check_rule,
    first_start,
    from_wall,
    occurrence_at,
    tidy_rule,
)

_READ_HERE = ("RDATE", "STATUS")


@dataclass
class _Entry:
    """One VEVENT."""

    place: Place
    event: Component
    fields: Json
    home: ZoneInfo

    @property
    def revision(self) -> tuple[int, str]:
        sequence = self.event.text("SEQUENCE").strip()
        return int(sequence) if sequence.isdecimal() else 0, self.event.text("LAST-MODIFIED")

    def starts(self, name: str, series: Json) -> list[str]:
        lines = self.event.every(name)
        return [start for line in lines for start in starts_in(line, series, self.home)]


def read_calendars(job: Job, files: Files) -> list[Row]:
    by_uid: dict[str, list[_Entry]] = {}
    for name, content in files:
        export = cut(job, name, content)
        home = _home(job, name, export)
        for place, block in export.events:
            if not job.is_skipped(place):
                with job.record(place):
                    entry = _entry(job, place, tidy_event(job, export, block), home)
                    uid = entry.event.text("UID") or digest(entry.fields)
                    by_uid.setdefault(uid, []).append(entry)
    _check_owner(job, [entry for entries in by_uid.values() for entry in entries])
    families = [list(_family(job, uid, entries)) for uid, entries in by_uid.items()]
    in_order = sorted(filter(None, families), key=lambda rows: _order(job, rows[0].fields))
    return [row for rows in in_order for row in rows]


def _order(job: Job, fields: Json) -> tuple[datetime, str]:
    return job.context.time(fields["start"]), fields["uid"]


def _home(job: Job, name: str, export: Export) -> ZoneInfo:
    if job.options.timezone or not export.zone:
        return job.zone
    try:
        return load_zone(zone_name(job, export, export.zone))
    except ValueError as error:
        raise Unusable(name, f"X-WR-TIMEZONE: {error}") from None


def _entry(job: Job, place: Place, event: Component, home: ZoneInfo) -> _Entry:
    if event.every("EXRULE") or len(event.every("RRULE")) > 1:
        raise Unsupported("EXRULE, or more than one RRULE")
    status = [] if is_cancelled(event) else event.every("STATUS")
    lines = [*(line for line in event.lines if line.name not in _READ_HERE), *status]
    fields = fields_of(Component(event.name, lines, event.children), home, [])
    fields["description"] = fields["description"].strip()
    # Google writes each single event in UTC, whatever zone it was made in.
    if fields.get("timezone") == "UTC" and not event.text("RRULE") and not event.every("RDATE"):
        fields["timezone"] = home.key
    if organizer := event.line("ORGANIZER"):
        fields["organizer"] = address_in(organizer)
    return _Entry(place, event, fields, home)


def _people(fields: Json) -> list[str]:
    return [*filter(None, [fields.get("organizer")]), *fields["attendees"]]


def _check_owner(job: Job, entries: list[_Entry]) -> None:
    meetings = [entry.fields for entry in entries if entry.fields["attendees"]]
    named = Counter(address for fields in meetings for address in dict.fromkeys(_people(fields)))
    if named and job.owner not in named:
        check_owner_appears(job, entries[0].place.file, named.most_common(1)[0][0], "meeting")


def _latest(entries: list[_Entry]) -> list[_Entry]:
    """An event's last revision. Some programs give different events the same UID."""
    last = max(entry.revision for entry in entries)
    unique = {digest(entry.fields): entry for entry in entries if entry.revision == last}
    return [unique[key] for key in sorted(unique)]


def _family(job: Job, uid: str, entries: list[_Entry]) -> Iterator[Row]:
    """An event or a series, and then its exceptions."""
    by_instance: dict[str, list[_Entry]] = {}
    for entry in entries:
        by_instance.setdefault(entry.event.text("RECURRENCE-ID"), []).append(entry)
    mains = _latest(by_instance.pop("")) if "" in by_instance else []
    changes = [each for key in sorted(by_instance) for each in _latest(by_instance[key])]
    for number, main in enumerate(mains):
        if is_cancelled(main.event):
            job.leave_out("cancelled", main.place, f"{main.fields['title']!r} is cancelled")
        else:
            with job.record(main.place):
                yield from list(_series(job, f"{uid}-{number}" if number else uid, main, changes))
        changes = []
    # Someone who is invited to single occurrences has no series.
    for change in changes:
        if is_cancelled(change.event):
            job.leave_out("cancelled", change.place, f"{change.fields['title']!r} is cancelled")
        else:
            with job.record(change.place):
                yield _single(job, uid, change.place, change.fields)


def _series(job: Job, uid: str, main: _Entry, changes: list[_Entry]) -> Iterator[Row]:
    time, fields = job.context.time, main.fields
    rule = tidy_rule(main.event.text("RRULE"))
    cancelled = {time(start) for start in main.starts("EXDATE", fields)}
    changed: dict[datetime, _Entry] = {}
    for change in changes:
        with job.record(change.place):
            changed[time(change.starts("RECURRENCE-ID", fields)[0])] = change
    cancelled |= {start for start, change in changed.items() if is_cancelled(change.event)}
    extra = {time(start) for start in main.starts("RDATE", fields)}
    if rule and (regular := _from_first_occurrence(job, fields | {"recurrence": rule})):
        series = _as_event(job, regular)
        check_rule(series)
        named = {time(fields["start"]), *cancelled, *changed, *extra}
        on_schedule = {start for start in named if occurrence_at(job.context, series, start)}
        skipped = [start.isoformat() for start in sorted(cancelled & on_schedule)]
        first = _row(job, uid, main.place, regular | {"skipped": skipped})
        yield first
        for start in sorted(changed.keys() & on_schedule - cancelled):
            place = {"series": first.fields["id"], "original_start": start.isoformat()}
            organizer = {"organizer": first.fields["organizer"]}
            yield _row(job, uid, changed[start].place, changed[start].fields | place | organizer)
    elif not (rule or extra or changed):
        yield _row(job, uid, main.place, fields)
        return
    else:
        on_schedule = set()
    # The start counts as an occurrence even where the rule does not fall on it.
    for start in sorted({time(fields["start"]), *changed, *extra} - on_schedule - cancelled):
        if start in changed:
            yield _single(job, uid, changed[start].place, changed[start].fields)
        else:
            yield _single(job, uid, main.place, _moved(job, fields, start))


def _as_event(job: Job, fields: Json) -> Event:
    return Event(
        id="",
        title="",
        organizer="",
        start=job.context.time(fields["start"]),
        end=job.context.time(fields["end"]),
        all_day=fields["all_day"],
        timezone=fields.get("timezone", job.context.setting.timezone),
        recurrence=fields["recurrence"],
    )


def _from_first_occurrence(job: Job, fields: Json) -> Json | None:
    """A series here begins on a day of its rule. None if the rule gives no day."""
    event = _as_event(job, fields)
    wall = first_start(event)
    if wall is None:
        return None
    first = from_wall(job.context, event, wall)
    if first == event.start:
        return fields
    rule = re.sub(r"(?<=COUNT=)\d+", lambda count: str(int(count[0]) - 1), event.recurrence)
    return None if "COUNT=0" in rule else _moved(job, fields, first) | {"recurrence": rule}


def _moved(job: Job, fields: Json, start: datetime) -> Json:
    if fields["all_day"]:
        days = date.fromisoformat(fields["end"]) - date.fromisoformat(fields["start"])
        return fields | {"start": str(start.date()), "end": str(start.date() + days)}
    length = datetime.fromisoformat(fields["end"]) - datetime.fromisoformat(fields["start"])
    return fields | {"start": start.isoformat(), "end": (start + length).isoformat()}


def _single(job: Job, uid: str, place: Place, fields: Json) -> Row:
    """An occurrence that no series here can hold becomes an event of its own."""
    start = job.context.time(fields["start"]).astimezone(UTC)
    return _row(job, f"{uid}-{start:%Y%m%dT%H%M%SZ}", place, fields)


def _row(job: Job, uid: str, place: Place, fields: Json) -> Row:
    if job.context.time(fields["end"]) < job.context.time(fields["start"]):
        raise ValueError("the end is before the start")
    fields = {"organizer": job.owner} | fields | {"uid": uid}
    if fields["organizer"] != job.owner:
        # It is in the owner's calendar, so they were invited, if only through a group.
        attendees = list(dict.fromkeys([*fields["attendees"], job.owner]))
        fields |= {"attendees": attendees, "calendar": PRIMARY}
    calendar = fields.get("calendar", job.options.with_.get("calendar", PRIMARY))
    identifier = digest(fields["organizer"], calendar, uid)
    row = job.row(place, fields if "series" in fields else fields | {"id": identifier})
    row.links.append(uid)
    return row
