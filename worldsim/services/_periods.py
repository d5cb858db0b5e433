"""Payments that come round: every week, month, quarter or year from a first time."""

from datetime import datetime
from itertools import count
from typing import Literal

from worldsim import Context
from worldsim.services._days import later

Every = Literal["week", "month", "quarter", "year"]

_DAYS_AND_MONTHS = {"week": (7, 0), "month": (0, 1), "quarter": (0, 3), "year": (0, 12)}


def next_turn(
    ctx: Context, first: datetime, every: Every, after: datetime | None = None
) -> datetime:
    """The earliest turn after `after` or now. Counted from `first`, the 31st outlasts February."""
    after = after or ctx.now
    days, months = _DAYS_AND_MONTHS[every]
    surely_past = max(0, (after - first).days // (days + 31 * months))
    turns = (later(ctx, first, days=n * days, months=n * months) for n in count(surely_past))
    return next(turn for turn in turns if turn > after)
