"""Series. A rule follows the wall clock of its event's zone, across clock changes."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta

from dateutil.rrule import rrule, rrulestr
from msgspec.structs import replace

from worldsim import Context, Refusal, limits
from worldsim.errors import unknown
from worldsim.kernel.times import wall_instant
from worldsim.services.calendar.records import Event

_SHORTHANDS = {
    "DAILY": "FREQ=DAILY",
    "WEEKDAYS": "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",
    "WEEKLY": "FREQ=WEEKLY",
    "MONTHLY": "FREQ=MONTHLY",
    "YEARLY": "FREQ=YEARLY",
}
_NUMBERS = r"[+-]?[1-9]\d{0,2}(,[+-]?[1-9]\d{0,2}){0,40}"
_DAY = r"([+-]?[1-9]\d?)?(MO|TU|WE|TH|FR|SA|SU)"
_PARTS = {
    "FREQ": "DAILY|WEEKLY|MONTHLY|YEARLY",
    "INTERVAL": r"[1-9]\d{0,3}",
    "COUNT": r"[1-9]\d{0,5}",
    "UNTIL": r"\d{8}(T\d{6}Z?)?",
    "BYDAY": rf"{_DAY}(,{_DAY}){{0,40}}",
    "BYMONTH": _NUMBERS,
    "BYMONTHDAY": _NUMBERS,
    "BYYEARDAY": _NUMBERS,
    "BYWEEKNO": _NUMBERS,
    "BYSETPOS": _NUMBERS,
    "WKST": "MO|TU|WE|TH|FR|SA|SU",
}
# The largest number that each part can hold. dateutil accepts more, and may fail months later.
_LARGEST = {
    "BYDAY": 53,
    "BYMONTH": 12,
    "BYMONTHDAY": 31,
    "BYYEARDAY": 366,
    "BYWEEKNO": 53,
    "BYSETPOS": 366,
}
_WEEKS_IN_A_MONTH = 5
_EXAMPLE = "FREQ=WEEKLY;BYDAY=MO,TH;UNTIL=20261231"
_STAMP = "%Y%m%dT%H%M%SZ"
_OCCURRENCE_ID = re.compile(r"(.+)_(\d{8}T\d{6}Z)")
_ONE_PERIOD_ONLY = 20_000
_CLOCK_CHANGE = timedelta(hours=3)
_ONE_SECOND = timedelta(seconds=1)


def tidy_rule(text: str) -> str:
    """An RRULE of RFC 5545, or one of the shorthands, in one spelling."""
    rule = "".join(text.upper().split()).removeprefix("RRULE:").strip(";")
    return _SHORTHANDS.get(rule, rule)


def check_rule(event: Event) -> None:
    try:
        rule, until = _parse(event)
        # With a huge interval, a rule that never occurs gives up at once.
        first = next(iter(rule.replace(interval=_ONE_PERIOD_ONLY)), None)
    except (ValueError, OverflowError) as error:
        raise Refusal("invalid", str(error), "recurrence") from None
    if first != _wall(event, event.start):
        day = f"{_wall(event, event.start):%A %Y-%m-%d}"
        message = f"the start must be the first occurrence, but the rule does not fall on {day}"
        raise Refusal("invalid", message, "recurrence")
    if until < first:
        raise Refusal("invalid", "UNTIL is before the start", "recurrence")


def first_start(event: Event) -> datetime | None:
    """The wall clock when the rule first falls, from the start on. Raises ValueError."""
    rule, until = _parse(event)
    # A rule that never occurs is followed to the year 9999. The calendar repeats every 400 years.
    start = _wall(event, event.start)
    cycles = (datetime.max.year - limits.LAST_YEAR) // 400 * 400
    first: datetime | None = next(
        iter(rule.replace(dtstart=start.replace(year=start.year + cycles))), None
    )
    first = first and first.replace(year=first.year - cycles)
    return first if first and first <= until else None


def _parse(event: Event) -> tuple[rrule, datetime]:
    parts: dict[str, str] = {}
    for part in event.recurrence.split(";"):
        name, _, value = part.partition("=")
        if name not in _PARTS:
            raise ValueError(unknown("part of a rule", name, [*_PARTS, *_SHORTHANDS]))
        if name in parts or not re.fullmatch(_PARTS[name], value):
            raise ValueError(f"{part} is not valid; write a rule such as {_EXAMPLE}")
        parts[name] = value
    if "FREQ" not in parts or {"COUNT", "UNTIL"} <= parts.keys():
        raise ValueError("a rule needs FREQ, and at most one of COUNT and UNTIL")
    _check_numbers(parts)
    until = datetime(limits.LAST_YEAR, 12, 1)
    if stamp := parts.pop("UNTIL", None):
        last = datetime.fromisoformat(stamp)
        if "T" not in stamp:
            last = datetime.combine(last.date(), time.max)
        if last.year <= limits.LAST_YEAR:
            until = _wall(event, last) if last.tzinfo else last
    text = ";".join(f"{name}={value}" for name, value in parts.items())
    # The week starts on Monday unless the rule says otherwise, whatever the host's setting.
    rule = rrulestr(f"WKST=MO;{text}", dtstart=_wall(event, event.start))
    assert isinstance(rule, rrule)
    return rule, until


def _check_numbers(parts: dict[str, str]) -> None:
    by_month = parts["FREQ"] == "MONTHLY" or "BYMONTH" in parts
    for name, largest in (_LARGEST | ({"BYDAY": _WEEKS_IN_A_MONTH} if by_month else {})).items():
        if any(int(number) > largest for number in re.findall(r"\d+", parts.get(name, ""))):
            raise ValueError(f"{name}={parts[name]} is not valid; it counts up to {largest}")


def _wall(event: Event, moment: datetime) -> datetime:
    return moment.astimezone(event.zone).replace(tzinfo=None, microsecond=0)


def from_wall(ctx: Context, event: Event, wall: datetime) -> datetime:
    return ctx.setting.frame.local(wall_instant(wall, event.zone))


def end_for(ctx: Context, event: Event, start: datetime) -> datetime:
    """Where the event would end if it began at `start`. All-day events last whole days."""
    if event.all_day:
        days = _wall(event, event.end) - _wall(event, event.start)
        return from_wall(ctx, event, _wall(event, start) + days)
    return ctx.local(start + (event.end - event.start))


def is_on_schedule(ctx: Context, occurrence: Event, series: Event) -> bool:
    """Whether the occurrence starts and ends when its series would have it."""
    start = occurrence.start
    return start == occurrence.original_start and occurrence.end == end_for(ctx, series, start)


def occurrence_at(ctx: Context, series: Event, start: datetime) -> Event | None:
    found = occurrences(ctx, series, start, start + _ONE_SECOND) if series.recurrence else ()
    return next((occurrence for occurrence in found if occurrence.start == start), None)


def occurrences(ctx: Context, series: Event, start: datetime, end: datetime) -> Iterator[Event]:
    """The series' unchanged occurrences that overlap a window, each as an event of its own."""
    rule, until = _parse(series)
    earliest = _wall(series, start - (series.end - series.start)) - _CLOCK_CHANGE
    for wall in rule.xafter(earliest, inc=True):
        if wall > until:
            return
        begins = from_wall(ctx, series, wall)
        if begins >= end:
            return
        occurrence = replace(
            series,
            id=f"{series.id}_{begins.astimezone(UTC):{_STAMP}}",
            start=begins,
            end=end_for(ctx, series, begins),
            recurrence="",
            skipped=(),
            series=series.id,
            original_start=begins,
        )
        if begins not in series.skipped and overlaps(occurrence, start, end):
            yield occurrence


def overlaps(event: Event, start: datetime, end: datetime) -> bool:
    return event.start < end and (event.end > start or event.start >= start)


def find_event(ctx: Context, id: str) -> Event:
    """A stored event, or an occurrence that so far exists only through its series' rule."""
    match = _OCCURRENCE_ID.fullmatch(id)
    series = ctx.find(Event, match[1]) if match and not ctx.find(Event, id) else None
    if match and series:
        try:
            begins = ctx.time(datetime.strptime(match[2], _STAMP).isoformat() + "Z")
        except ValueError:
            return ctx.get(Event, id)
        if occurrence := occurrence_at(ctx, series, begins):
            return occurrence
    return ctx.get(Event, id)
