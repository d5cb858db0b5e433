"""iCalendar's times and faults. Unlike its other readers, this needs no library."""

import re
from datetime import date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from worldsim import limits
from worldsim.errors import shorten
from worldsim.kernel.times import in_zone, load_zone, wall_instant

Json = dict[str, Any]

UNTITLED = "(No title)"
# Neither XML nor iCalendar can hold these.
UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_STAMP = re.compile(r"[0-9]{8}(T[0-9]{6}Z?)?")


class Malformed(ValueError):
    """The text is not iCalendar."""


class Unsupported(ValueError):
    """It is valid, and a calendar here cannot hold it."""

    def __init__(self, what: str) -> None:
        super().__init__(f"worldsim does not support {what}")


def placed(moment: datetime, zone: ZoneInfo) -> datetime:
    """A time without an offset is on the zone's wall clock. Raises ValueError."""
    if not limits.FIRST_YEAR <= moment.year <= limits.LAST_YEAR:
        raise ValueError(f"a time must be in the years {limits.FIRST_YEAR} to {limits.LAST_YEAR}")
    moment = moment.replace(microsecond=0)
    return moment if moment.tzinfo else in_zone(wall_instant(moment, zone), zone)


def read_stamp(text: str) -> datetime | date:
    """As in 20260302, 20260302T090000 or 20260302T080000Z. Raises ValueError."""
    if not _STAMP.fullmatch(text):
        raise ValueError(f"{shorten(text)!r} is not a time such as 20260302T090000")
    return datetime.fromisoformat(text) if "T" in text else date.fromisoformat(text)


def local(event: Json, moment: str) -> datetime:
    return datetime.fromisoformat(moment).astimezone(load_zone(event["timezone"]))


def occurrence_start(stamp: datetime | date, zone: ZoneInfo, series: Json) -> str:
    """What an EXDATE or a RECURRENCE-ID names. A date alone is that day's occurrence."""
    if series["all_day"]:
        return f"{stamp:%Y-%m-%d}"
    if isinstance(stamp, datetime):
        return placed(stamp, zone).isoformat()
    return placed(datetime.combine(stamp, local(series, series["start"]).time()), zone).isoformat()
