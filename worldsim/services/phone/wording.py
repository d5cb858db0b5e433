"""Dates, times and names as the phone writes and reads them, whatever the host's locale."""

import re
from datetime import date, datetime, time, timedelta
from functools import cached_property, lru_cache

from worldsim import Context, limits
from worldsim.kernel.day_names import MONTHS, WEEKDAYS
from worldsim.kernel.phone_numbers import is_same_number, parse_number
from worldsim.kernel.times import wall_instant
from worldsim.services.contacts import Contact

_NEAR_DAYS = {-1: "Yesterday", 0: "Today", 1: "Tomorrow"}
_SHORTEST_NUMBER = 3
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3])(?:[:.]?([0-5][0-9]))? ?([ap]m)?")


def clock(moment: datetime) -> str:
    return f"{moment.hour:02}:{moment.minute:02}"


def month(day: date) -> str:
    return f"{MONTHS[day.month - 1]} {day.year}"


def long_day(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]}, {day.day} {month(day)}"


def short_day(ctx: Context, day: date) -> str:
    year = "" if day.year == ctx.now.year else f" {day.year}"
    return f"{WEEKDAYS[day.weekday()][:3]} {day.day} {MONTHS[day.month - 1][:3]}{year}"


def near_day(ctx: Context, day: date) -> str:
    return _NEAR_DAYS.get((day - ctx.now.date()).days) or short_day(ctx, day)


def day_and_clock(ctx: Context, moment: datetime) -> str:
    return f"{near_day(ctx, moment.date())}, {clock(moment)}"


def brief(ctx: Context, moment: datetime) -> str:
    """The time if it is today's, and otherwise the day."""
    return clock(moment) if moment.date() == ctx.now.date() else near_day(ctx, moment.date())


def size(count: int) -> str:
    if count < 1000:
        return f"{count} B"
    return f"{count / 1000:.1f} kB" if count < 1_000_000 else f"{count / 1_000_000:.1f} MB"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def read_day(written: str) -> date | None:
    try:
        day = date.fromisoformat(written.strip())
    except ValueError:
        return None
    return day if limits.FIRST_YEAR < day.year < limits.LAST_YEAR else None


def read_clock(written: str) -> str | None:
    """As 09:30, from that, 930 or 9:30 am."""
    match = _CLOCK.fullmatch(written.strip().lower())
    if match is None or (match[3] and not 1 <= int(match[1]) <= 12):
        return None
    hour = int(match[1]) % 12 + (12 if match[3] == "pm" else 0) if match[3] else int(match[1])
    return f"{hour:02}:{match[2] or '00'}"


def add_months(day: date, count: int) -> date:
    """The first day of that month."""
    year, index = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, index + 1, 1)


def midnight(ctx: Context, day: date, days_on: int = 0) -> datetime:
    frame = ctx.setting.frame
    return frame.local(wall_instant(datetime.combine(day + timedelta(days_on), time()), frame.zone))


def contacts_of(ctx: Context) -> list[Contact]:
    """By name."""
    found = ctx.scan(Contact, "owner", ctx.person) if ctx.has("contacts") else ()
    return sorted(found, key=lambda contact: contact.name.lower())


class Directory:
    """Names for numbers: a contact's, or else that of one of the scenario's people."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    @cached_property
    def contacts(self) -> list[tuple[str, Contact]]:
        """Those that have a number, each after it."""
        numbered = ((self.number_of(contact), contact) for contact in contacts_of(self._ctx))
        return [(number, contact) for number, contact in numbered if number]

    def number_of(self, contact: Contact) -> str:
        setting = self._ctx.setting
        if not contact.phone and contact.email in setting.by_address:
            return setting.number(contact.email)
        return _parsed(contact.phone)

    def contact(self, number: str) -> Contact | None:
        ending = number[-_SHORTEST_NUMBER:]
        alike = (pair for pair in self.contacts if pair[0].endswith(ending))
        return next((each for known, each in alike if is_same_number(known, number)), None)

    def name(self, number: str) -> str:
        if not _parsed(number):
            return number
        known = self.contact(number) or self._ctx.setting.by_number.get(number)
        return number if known is None else known.name

    def number(self, typed: str) -> str | None:
        """The number that was typed, or that of the one contact with that name."""
        named = [known for known, each in self.contacts if each.name.lower() == typed.lower()]
        number = named[0] if len(named) == 1 else _parsed(typed)
        return self._ctx.setting.number(number) if number else None


@lru_cache(maxsize=4096)
def _parsed(written: str) -> str:
    """Empty for what is no phone number."""
    try:
        return parse_number(written)
    except ValueError:
        return ""
