"""The persona's hours, appointments and trips, which keep storylines out of each other's way."""

from bisect import bisect_right, insort
from datetime import date, datetime, timedelta
from typing import Any

from worldsim.errors import unknown
from worldsim.generating.chance import Chance
from worldsim.generating.things import Absent, Span
from worldsim.kernel.day_names import WEEKDAYS
from worldsim.kernel.times import DAY, HOUR, MINUTE, Timeframe, parse_clock, wall_instant

HOURS = (
    *("any", "awake", "day", "office", "work", "morning", "lunch", "evening"),
    *("free", "day off", "night", "rising", "outward", "homeward", "bedtime"),
)

_SEARCHED_DAYS = 45
_SLOT_GRID = 30 * MINUTE
_BETWEEN_APPOINTMENTS = 10 * MINUTE

Window = tuple[int, int]  # Minutes of the wall clock, from midnight.


def parse_window(text: str) -> Window:
    """Read `09:00-17:30`. Raises ValueError."""
    first, dash, last = text.replace("\N{EN DASH}", "-").partition("-")
    if not dash:
        raise ValueError(f"{text!r} is no stretch of a day; write 09:00-17:30")
    opens, closes = (parse_clock(part.strip().lower()) for part in (first, last))
    if closes <= opens:
        raise ValueError(f"{text} must end after it begins, on the same day")
    return opens.hour * 60 + opens.minute, closes.hour * 60 + closes.minute


def weekday_number(name: str) -> int:
    """Raises ValueError."""
    for number, weekday in enumerate(WEEKDAYS):
        if name.title() in (weekday, weekday[:3]):
            return number
    raise ValueError(unknown("day", name, WEEKDAYS))


class Diary:
    def __init__(self, frame: Timeframe, work: Window, workdays: set[int], chance: Chance) -> None:
        self.frame = frame
        self._work = work
        self._workdays = workdays
        self._chance = chance
        self._busy: list[tuple[int, int]] = []  # In order, and never overlapping.
        self._trips: dict[date, Any] = {}  # Each day away, with its city.
        self._spans: dict[tuple[date, str], list[Span]] = {}

    def day_of(self, time: int) -> date:
        return self.frame.local(time).date()

    def is_workday(self, day: date) -> bool:
        return day.weekday() in self._workdays

    def away_in(self, day: date) -> Any:
        """The city of that day's trip, or None at home."""
        return self._trips.get(day)

    def spans(self, day: date, hours: str) -> list[Span]:
        """The parts of a day that belong to some hours. Raises ValueError."""
        if (day, hours) not in self._spans:
            self._spans[day, hours] = [
                Span(self._instant(day, opens), self._instant(day, closes))
                for opens, closes in self._windows(day, hours)
                if opens < closes
            ]
        return self._spans[day, hours]

    def _instant(self, day: date, minutes: int) -> int:
        midnight = datetime(day.year, day.month, day.day)
        return wall_instant(midnight + timedelta(minutes=minutes), self.frame.zone)

    def _windows(self, day: date, hours: str) -> list[Window]:
        begins, ends = self._work
        works = self.is_workday(day)
        rises = max(0, min(7 * 60, begins - 90)) if works else 8 * 60
        retires = max(22 * 60 + 30, ends)
        morning = (rises, min(begins - 15, 10 * 60) if works else 10 * 60)
        evening = (max(ends + 30, 18 * 60) if works else 18 * 60, retires)
        windows = {
            "any": [(0, 24 * 60)],
            "awake": [(rises, retires)],
            "day": [(9 * 60, 18 * 60)],
            "office": [(9 * 60, 17 * 60)] if day.weekday() < 5 else [],
            "work": [self._work] if works else [],
            "morning": [morning],
            "lunch": [(12 * 60, 13 * 60 + 30)],
            "evening": [evening],
            "free": [(rises, begins - 15), (ends + 30, retires)] if works else [(rises, retires)],
            "day off": [] if works else [(9 * 60, 18 * 60)],
            "night": [(60, 5 * 60)],
            "rising": [(rises, rises + 10)],
            "outward": [(max(rises, begins - 45), begins - 30)] if works else [],
            "homeward": [(ends, min(ends + 10, 24 * 60))] if works else [],
            "bedtime": [(retires, min(retires + 30, 24 * 60))],
        }
        if hours in windows:
            return windows[hours]
        if not hours[:1].isdigit():
            raise ValueError(unknown("hours", hours, [*HOURS, "09:00-11:00"]))
        return [parse_window(hours)]

    def some_time(self, day: date, hours: str) -> int | None:
        """A whole minute of those hours, if the day has them."""
        spans = self.spans(day, hours)
        if not spans:
            return None
        [span] = self._chance.choices(spans, [each.end - each.start for each in spans])
        return self._chance.randrange(span.start, span.end, MINUTE)

    def next_time(self, time: int, hours: str) -> int:
        """The time itself if it is within those hours, and otherwise one early in the next."""
        first = self.day_of(time)
        for days in range(_SEARCHED_DAYS):
            for span in self.spans(first + timedelta(days), hours):
                if span.start <= time < span.end:
                    return time
                if time < span.start:
                    early = min((span.end - span.start) * 2 // 3, 3 * HOUR)
                    return self._chance.randrange(span.start, span.start + early + 1, MINUTE)
        raise Absent(f"there are no hours such as {hours!r}")

    def is_busy(self, start: int, end: int) -> bool:
        return self._busy_until(start, end) is not None

    def after_appointments(self, time: int) -> int:
        """The time itself, or the end of what the persona is busy with then."""
        while (ends := self._busy_until(time, time + MINUTE)) is not None:
            time = ends
        return time

    def _busy_until(self, start: int, end: int) -> int | None:
        place = bisect_right(self._busy, (end, end))
        last = self._busy[place - 1 : place]
        return next((ends for begins, ends in last if ends > start and begins < end), None)

    def find_slot(self, earliest: int, hours: str, length: int, travelling: bool) -> Span:
        """A free stretch on the first day that has one."""
        first = self.day_of(earliest)
        for days in range(_SEARCHED_DAYS):
            day = first + timedelta(days)
            if (self.away_in(day) is not None) != travelling:
                continue
            starts = [
                start
                for span in self.spans(day, hours)
                for start in range(span.start + -span.start % _SLOT_GRID, span.end, _SLOT_GRID)
                if start >= earliest and start + length <= span.end
                if not self.is_busy(start - _BETWEEN_APPOINTMENTS, start + length)
            ]
            if starts:
                start = self._chance.choice(starts)
                return Span(start, start + length)
        raise Absent(f"no time is free during {hours!r}")

    def reserve(self, slot: Span) -> None:
        insort(self._busy, (slot.start, slot.end))

    def find_trip(self, earliest: int, hours: str, length: int) -> Span:
        """Whole days with nothing else in them, of which the first has those hours."""
        for later in range(1, _SEARCHED_DAYS):
            first = self.day_of(earliest) + timedelta(later)
            last = first + timedelta(length - 1)
            whole = Span(self._instant(first, 0), self._instant(last, 24 * 60))
            around = (first + timedelta(days) for days in range(-1, length + 1))
            is_free = not self.is_busy(whole.start, whole.end)
            if is_free and self.spans(first, hours) and not any(map(self.away_in, around)):
                return Span(self._instant(first, 6 * 60), self._instant(last, 22 * 60))
        raise Absent("no days are free for a trip")

    def leave(self, trip: Span, city: Any) -> None:
        for time in range(trip.start, trip.end, DAY):
            self._trips[self.day_of(time)] = city
