"""Instants are UTC microseconds. This module reads and writes them as people do."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone
from decimal import Decimal
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

import msgspec

from worldsim import limits
from worldsim.errors import shorten, unknown

SECOND = 1_000_000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_ONE_MINUTE = timedelta(minutes=1)
_LONGEST_TEXT = 100

_UNITS = {
    name: length
    for length, names in {
        SECOND: "s sec secs second seconds",
        MINUTE: "m min mins minute minutes",
        HOUR: "h hr hrs hour hours",
        DAY: "d day days",
        7 * DAY: "w week weeks",
    }.items()
    for name in names.split()
}
_AMOUNT = r"(\d+(?:\.\d+)?) ?([a-z]+)"
_DURATION = re.compile(rf"(?:{_AMOUNT} ?)+")
_SHIFT = re.compile(rf" ?(?P<sign>[+-]) ?(?P<duration>(?:{_AMOUNT} ?)+)$")
_CLOCK = re.compile(r"(\d{1,2})(?::(\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?)? ?(am|pm)?")
_ON_A_DAY = re.compile(
    r"(?:day ?(?P<day>-?\d{1,6})|(?P<date>\d{4}-\d\d?-\d\d?))"
    r"(?:(?:t|,? )(?P<clock>[\d:.]+(?: ?[ap]m)?) ?(?P<offset>z|utc|[+-]\d\d(?::?\d\d)?)?)?"
)
_OFFSET = re.compile(r"Z|[+-](?:[01][0-9]|2[0-3])(?::?[0-5][0-9])?")
_TIME_FORMS = "write 'day 2 09:00', '2026-03-02 09:00', 'start' or 'end', and add '+ 2h' if needed"


@cache
def load_zone(name: str) -> ZoneInfo:
    """Read a zone from the tzdata package: the host's own rules would change hashes."""
    package = files("tzdata")
    names = package.joinpath("zones").read_text(encoding="ascii").split()
    if name not in names:
        same_city = [known for known in names if known.lower().endswith(f"/{name.lower()}")]
        raise ValueError(unknown("time zone", name, same_city or names))
    with package.joinpath("zoneinfo", *name.split("/")).open("rb") as rules:
        return ZoneInfo.from_file(rules, key=name)


def instant_of(moment: datetime) -> int:
    return (moment - _EPOCH) // _MICROSECOND


def in_zone(instant: int, zone: ZoneInfo) -> datetime:
    """The instant with the zone's offset fixed, so that arithmetic on it is exact."""
    moment = _EPOCH + _MICROSECOND * instant
    return moment.astimezone(_fixed_offset(moment.astimezone(zone).utcoffset()))


@cache
def _fixed_offset(offset: timedelta) -> timezone:
    # ISO 8601 has no seconds in an offset, though some zones once did.
    return timezone(offset // _ONE_MINUTE * _ONE_MINUTE)


def iso(moment: datetime) -> str:
    """The spelling that the log uses."""
    return str(msgspec.to_builtins(moment))


def wall_instant(wall: datetime, zone: ZoneInfo) -> int:
    """Follow the wall clock: a skipped time is an hour later, and a repeated one is the first."""
    return instant_of(wall.replace(tzinfo=zone, fold=0))


def _single_instant(wall: datetime, zone: ZoneInfo) -> int:
    first, second = wall.replace(tzinfo=zone, fold=0), wall.replace(tzinfo=zone, fold=1)
    if first.utcoffset() == second.utcoffset():
        return instant_of(first)
    fate = "happens twice" if instant_of(first) < instant_of(second) else "does not happen"
    raise ValueError(
        f"{wall:%Y-%m-%d %H:%M} {fate} in {zone.key}, because the clocks change; "
        f"give an offset: {first.isoformat()} or {second.isoformat()}"
    )


def tidy(text: str) -> str:
    """Case and spacing carry no meaning in a time."""
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"{shorten(text, 40)!r} is too long for a time")
    return " ".join(text.lower().split())


def is_duration(text: str) -> bool:
    return _DURATION.fullmatch(tidy(text)) is not None


def parse_duration(text: str) -> int:
    """Read `90s`, `45m`, `2h`, `3d` or `1h30m`."""
    amounts = re.findall(_AMOUNT, tidy(text)) if is_duration(text) else []
    if not amounts or any(unit not in _UNITS for _, unit in amounts):
        raise ValueError(f"{text!r} is not a duration; write 90s, 45m, 2h, 3d or 1h30m")
    return int(sum(Decimal(number) * _UNITS[unit] for number, unit in amounts))


def split_shift(text: str) -> tuple[str, int]:
    """Split `base + 2h - 5m` into the tidied base and the total shift."""
    base, shift = tidy(text), 0
    while (match := _SHIFT.search(base)) and not _ON_A_DAY.fullmatch(base):
        duration = parse_duration(match["duration"])
        shift += duration if match["sign"] == "+" else -duration
        base = base[: match.start()]
    return base, shift


def parse_clock(text: str) -> time:
    """Read `9:00`, `09:00:30` or `2pm`."""
    match = _CLOCK.fullmatch(text)
    if match and (match[2] or match[5]):
        hour, minute, second = (int(part or 0) for part in match.groups()[:3])
        half = match[5]
        if hour <= (12 if half else 23) and minute <= 59 and second <= 59:
            if half:
                hour = hour % 12 + (12 if half == "pm" else 0)
            return time(hour, minute, second, int((match[4] or "").ljust(6, "0")[:6]))
    raise ValueError(f"{text!r} is not a time of day; write HH:MM, from 00:00 to 23:59")


@dataclass(frozen=True, slots=True)
class Timeframe:
    """A scenario's zone, start and end: all that is needed to read `day 2 09:00`."""

    zone: ZoneInfo
    start: int
    end: int

    def local(self, instant: int) -> datetime:
        return in_zone(instant, self.zone)

    def iso(self, instant: int) -> str:
        return iso(self.local(instant))

    def day_number(self, instant: int) -> int:
        return (self.local(instant).date() - self.local(self.start).date()).days + 1

    def day_start(self, number: int) -> int:
        return self.parse(f"day {number}")

    def describe(self, instant: int) -> str:
        """`day 2 11:30`, with seconds if there are any."""
        moment = self.local(instant)
        clock = f"{moment:%H:%M:%S}" if moment.second else f"{moment:%H:%M}"
        return f"day {self.day_number(instant)} {clock}"

    def parse(self, text: str, now: int | None = None, zone: ZoneInfo | None = None) -> int:
        """Read a time. Without an offset it is local to `zone`, by default the scenario's."""
        base, shift = split_shift(text)
        named = {"start": self.start, "end": self.end, "now": now}.get(base)
        if named is None:
            first_day = self.local(self.start).date()
            named = _parse_dated(text, base, zone or self.zone, first_day)
        return within_years(named + shift)


def parse_start(text: str, zone: ZoneInfo) -> int:
    """Read the one time that cannot refer to the scenario's own days."""
    base, shift = split_shift(text)
    match = _ON_A_DAY.fullmatch(base)
    if match is None or match["day"]:
        raise ValueError(f"{text!r} is not a date; write year-month-day, as in 2026-03-02 08:00")
    return within_years(_parse_dated(text, base, zone, date.min) + shift)


def _parse_dated(text: str, base: str, zone: ZoneInfo, first_day: date) -> int:
    match = _ON_A_DAY.fullmatch(base)
    if match is None:
        raise ValueError(f"{text!r} is not a time; {_TIME_FORMS}")
    try:
        if match["day"]:
            day = first_day + timedelta(days=int(match["day"]) - 1)
        else:
            day = date(*map(int, match["date"].split("-")))
    except (ValueError, OverflowError):
        raise ValueError(f"{text!r} is not a day of the calendar") from None
    if not match["clock"]:
        return wall_instant(datetime.combine(day, time()), zone)
    wall = datetime.combine(day, parse_clock(match["clock"]))
    if not match["offset"]:
        return _single_instant(wall, zone)
    offset = "Z" if match["offset"] in ("z", "utc") else match["offset"]
    if not _OFFSET.fullmatch(offset):
        raise ValueError(f"{text!r} has no valid offset; write +01:00, or for a duration + 2h")
    return instant_of(datetime.fromisoformat(wall.isoformat() + offset))


FIRST_INSTANT = instant_of(datetime(limits.FIRST_YEAR, 1, 1, tzinfo=UTC))
LAST_INSTANT = instant_of(datetime(limits.LAST_YEAR + 1, 1, 1, tzinfo=UTC)) - 1


def within_years(instant: int) -> int:
    if not FIRST_INSTANT <= instant <= LAST_INSTANT:
        raise ValueError(f"times must lie in the years {limits.FIRST_YEAR} to {limits.LAST_YEAR}")
    return instant
