"""Days and months as people count them, on the scenario's wall clock."""

from datetime import date, datetime, time

from worldsim import Context
from worldsim.kernel.day_names import MONTHS, WEEKDAYS
from worldsim.kernel.times import wall_instant


def on_day(ctx: Context, day: date, hour: int = 0, minute: int = 0) -> datetime:
    frame = ctx.setting.frame
    return frame.local(wall_instant(datetime.combine(day, time(hour, minute)), frame.zone))


def later(ctx: Context, moment: datetime, *, days: int = 0, months: int = 0) -> datetime:
    """The same time of day, across a clock change too. A short month gives its last day."""
    from dateutil.relativedelta import relativedelta

    wall = ctx.local(moment).replace(tzinfo=None) + relativedelta(days=days, months=months)
    return ctx.setting.frame.local(wall_instant(wall, ctx.setting.frame.zone))


def day_in_words(ctx: Context, moment: datetime) -> str:
    """As in Mon 2 Mar 2026, whatever the host's locale."""
    day = ctx.local(moment)
    return f"{WEEKDAYS[day.weekday()][:3]} {day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def time_in_words(ctx: Context, moment: datetime) -> str:
    """As in Mon 2 Mar 2026, 09:30."""
    return f"{day_in_words(ctx, moment)}, {ctx.local(moment):%H:%M}"
