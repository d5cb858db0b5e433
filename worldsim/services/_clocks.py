"""What comes round at times of day, such as a dose at 08:00 and 20:00."""

import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator

from worldsim import Context
from worldsim.services._days import on_day

Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
DAYS: tuple[Day, ...] = get_args(Day)


def read_clock(text: str) -> str:
    if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", text.strip()):
        raise ValueError("expected a time of day, such as 07:30")
    return text.strip().zfill(5)


def _in_order(days: tuple[Day, ...]) -> tuple[Day, ...]:
    return tuple(day for day in DAYS if day in days)


Clock = Annotated[str, AfterValidator(read_clock)]
Days = Annotated[tuple[Day, ...], AfterValidator(_in_order)]


def next_time_of_day(ctx: Context, clocks: Sequence[str], days: Days = ()) -> datetime:
    """The earliest after now, on one of `days`, or with none on any day."""
    week = (ctx.now.date() + timedelta(ahead) for ahead in range(8))
    moments = (
        on_day(ctx, day, clock.hour, clock.minute)
        for day in week
        if DAYS[day.weekday()] in (days or DAYS)
        for clock in map(time.fromisoformat, clocks)
    )
    return min(moment for moment in moments if moment > ctx.now)
