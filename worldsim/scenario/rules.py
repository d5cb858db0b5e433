"""When a step with `every` is due. The next tick is computed, so a fork counts through none."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, time
from typing import NamedTuple, Protocol
from zoneinfo import ZoneInfo

from worldsim.errors import unknown
from worldsim.kernel.times import (
    in_zone,
    is_duration,
    parse_clock,
    parse_duration,
    tidy,
    wall_instant,
)

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAYS = {
    "day": (0, 1, 2, 3, 4, 5, 6),
    "weekday": (0, 1, 2, 3, 4),
    "weekend": (5, 6),
    **{name: (number,) for number, name in enumerate(WEEKDAYS)},
}
_FORMS = "write 15m, day 07:30, weekday 07:30, monday 09:00 or month 6 06:00"


class Tick(NamedTuple):
    time: int
    occurrence: int  # Counted from 1.


class Rule(Protocol):
    def next_tick(self, origin: int, earliest: int) -> Tick:
        """The first tick not before `earliest`, of those that the rule gives from `origin`."""


@dataclass(frozen=True, slots=True)
class Interval:
    length: int

    def next_tick(self, origin: int, earliest: int) -> Tick:
        occurrence = max(1, -((origin - earliest) // self.length))
        return Tick(origin + occurrence * self.length, occurrence)


@dataclass(frozen=True, slots=True)
class WallClock:
    """On some days of each week, or on one day of each month. A slot numbers all such days."""

    zone: ZoneInfo
    clock: time
    weekdays: tuple[int, ...] = ()
    day_of_month: int = 0

    def next_tick(self, origin: int, earliest: int) -> Tick:
        slot = self._first_slot(max(origin, earliest))
        return Tick(self._time_of(slot), slot - self._first_slot(origin) + 1)

    def _first_slot(self, earliest: int) -> int:
        day = in_zone(earliest, self.zone).date()
        if self.weekdays:
            slot = (day.toordinal() - 1) // 7 * len(self.weekdays)
        else:
            slot = day.year * 12 + day.month - 1
        slot -= 1  # A skipped time can fall into the next day.
        while self._time_of(slot) < earliest:
            slot += 1
        return slot

    def _time_of(self, slot: int) -> int:
        if self.weekdays:
            week, place = divmod(slot, len(self.weekdays))
            day = date.fromordinal(week * 7 + 1 + self.weekdays[place])
        else:
            year, month = slot // 12, slot % 12 + 1
            day = date(year, month, min(self.day_of_month, monthrange(year, month)[1]))
        return wall_instant(datetime.combine(day, self.clock), self.zone)


def parse_rule(text: str, zone: ZoneInfo) -> Rule:
    if is_duration(text):
        length = parse_duration(text)
        if length <= 0:
            raise ValueError("an interval must be longer than zero")
        return Interval(length)
    word, _, rest = tidy(text).replace(" at ", " ").partition(" ")
    if not rest:
        raise ValueError(f"{text!r} does not say how often; {_FORMS}")
    if word == "month":
        day, _, clock = rest.partition(" ")
        if not (day.isdecimal() and 1 <= int(day) <= 31 and clock):
            raise ValueError(f"{text!r} needs a day from 1 to 31, as in month 6 06:00")
        return WallClock(zone, parse_clock(clock), day_of_month=int(day))
    if "," in word or rest.startswith("and "):
        raise ValueError(f"{text!r} lists days; write a step for each, or use weekday or weekend")
    days = DAYS.get(word.removesuffix("s"))
    if days is None:
        raise ValueError(unknown("day", word, [*DAYS, "month"]))
    return WallClock(zone, parse_clock(rest), weekdays=days)
