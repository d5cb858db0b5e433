"""What comes round at times of day, such as a dose at 08:00 and 20:00."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from worldsim import Context
from worldsim.services._days import on_day
from worldsim.services.alarms import DAYS, Clock, Days

__all__ = ["Clock", "Days", "next_time_of_day"]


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
