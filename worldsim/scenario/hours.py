"""Working hours, which follow the wall clock of a person's own zone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from worldsim.errors import unknown
from worldsim.kernel.times import in_zone, parse_clock, tidy, wall_instant
from worldsim.scenario.rules import DAYS

_SHIFT = re.compile(r"(?P<days>[a-z]+) (?P<opens>[^-]+?) ?- ?(?P<closes>[^-]+)")
# From yesterday, whose night shift may still run, to past a week that a clock change spoils.
_DAYS_AROUND = range(-1, 16)


@dataclass(frozen=True, slots=True)
class Shift:
    weekdays: tuple[int, ...]
    opens: time
    closes: time  # On the next day, unless it is later than `opens`.


@dataclass(frozen=True, slots=True)
class Hours:
    zone: ZoneInfo
    shifts: tuple[Shift, ...]  # With none, the person is always there.

    def next_open(self, instant: int) -> int:
        """The instant itself if it is within hours, and otherwise when they next begin."""
        times = (max(opens, instant) for opens, closes in self._around(instant) if instant < closes)
        return min(times, default=instant)

    def _around(self, instant: int) -> Iterator[tuple[int, int]]:
        today = in_zone(instant, self.zone).date()
        for shift in self.shifts:
            for day in (today + timedelta(days=ahead) for ahead in _DAYS_AROUND):
                if day.weekday() in shift.weekdays:
                    last_day = day if shift.opens < shift.closes else day + timedelta(days=1)
                    yield (
                        wall_instant(datetime.combine(day, shift.opens), self.zone),
                        wall_instant(datetime.combine(last_day, shift.closes), self.zone),
                    )


def parse_shift(text: str) -> Shift:
    """Raises ValueError."""
    match = _SHIFT.fullmatch(tidy(text))
    if match is None:
        raise ValueError(f"{text!r} is not a span of hours; write weekday 09:00-17:00")
    weekdays = DAYS.get(match["days"].removesuffix("s"))
    if weekdays is None:
        raise ValueError(unknown("day", match["days"], DAYS))
    closes = time() if match["closes"] == "24:00" else parse_clock(match["closes"])
    return Shift(weekdays, parse_clock(match["opens"]), closes)
