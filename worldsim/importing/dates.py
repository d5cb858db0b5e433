"""Dates as tables spell them. Where the order of day and month is in doubt, it must be stated."""

import re
from datetime import date, datetime, timedelta
from decimal import Decimal

from worldsim.errors import shorten
from worldsim.importing.job import Job
from worldsim.kernel.times import SECOND, wall_instant, within_years

_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    word: number
    for number, name in enumerate(_MONTHS.split(), start=1)
    for word in (name, name[:3], name[:4])
}
_TOKENS = {
    "YYYY": r"(?P<year>\d{4})",
    "YY": r"(?P<year>\d\d)",
    "MMM": r"(?P<month>[a-z]{3,9})\.?",
    "MM": r"(?P<month>\d\d?)",
    "DD": r"(?P<day>\d\d?)(?:st|nd|rd|th)?",
}
_OTHER_SPELLINGS = {
    **{"%Y": "YYYY", "%y": "YY", "%b": "MMM", "%B": "MMM", "%m": "MM", "%d": "DD"},
    **{"MMMM": "MMM", "M": "MM", "D": "DD"},
}
_CLOCK_IN_A_FORMAT = re.compile(r"[ T]+(%[HI]|[Hh]).*")
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_CLOCK = r"(?:(?:t|,? (?:at )?)(?P<clock>\d.*))?"
_CLEAR_FORMATS = (
    *("YYYY-MM-DD", "YYYY/MM/DD", "YYYY.MM.DD", "YYYY年MM月DD日"),
    *("DD MMM YYYY", "DD-MMM-YYYY", "MMM DD, YYYY", "MMM DD YYYY"),
)
_UNCLEAR = re.compile(r"\d\d?([./-])\d\d?\1(\d\d|\d{4})\b")
_COUNTS = {"unix": SECOND, "unix_ms": SECOND // 1000}
_EXCEL = "excel"
_EXCELS_DAY_ZERO = datetime(1899, 12, 30)
_COUNT = re.compile(r"\d{1,15}([.,]\d{1,20})?")
_YEARS_AHEAD = 20  # How far after the start a year of two digits can lie.


def pattern_for(format: str) -> re.Pattern[str]:
    """Raises ValueError."""
    words = re.split(r"(%.|Y+|M+|D+)", _CLOCK_IN_A_FORMAT.sub("", format), flags=re.IGNORECASE)
    tokens = [word if word.startswith("%") else word.upper() for word in words]
    tokens = [_OTHER_SPELLINGS.get(token, token) for token in tokens]
    if sorted(token[0] for token in tokens if token in _TOKENS) != ["D", "M", "Y"]:
        raise ValueError(
            f"{shorten(format)!r} is not a date format; write one such as DD/MM/YYYY, MM/DD/YY "
            "or DD-MMM-YY, or excel, unix or unix_ms"
        )
    text = "".join(_TOKENS.get(token, re.escape(token.lower())) for token in tokens)
    # With nothing between them, only their widths tell the numbers apart.
    text = text if any(words[2:-1:2]) else text.replace(r"\d\d?", r"\d\d")
    return re.compile(_WEEKDAY + text + _CLOCK)


class Dates:
    def __init__(self, job: Job) -> None:
        """Raises ValueError."""
        self._job = job
        self._format = stated = job.options.date_format
        is_spelt = stated is not None and stated not in (*_COUNTS, _EXCEL)
        formats = [str(stated)] * is_spelt + list(_CLEAR_FORMATS)
        self._patterns = [pattern_for(format) for format in formats]

    def read(self, given: str) -> str:
        """As a scenario would write it. Raises ValueError."""
        text = " ".join(given.lower().split()).replace(" gmt", " utc")
        text = re.sub(r" utc(?=[+-])", "", text)
        frame = self._job.context.setting.frame
        if _COUNT.fullmatch(text) and self._format in (*_COUNTS, _EXCEL):
            return frame.iso(within_years(self._counted(Decimal(text.replace(",", ".")))))
        match = next(filter(None, (each.fullmatch(text) for each in self._patterns)), None)
        if match is not None:
            text = f"{self._day(given, match)} {match['clock'] or ''}".strip()
        elif not text.startswith(("day", "start", "end")):
            raise ValueError(f"{shorten(given, 40)!r} {self._advice(text)}")
        if self._job.options.timezone is None:
            return text
        return frame.iso(frame.parse(text, zone=self._job.zone))

    def _counted(self, count: Decimal) -> int:
        if self._format != _EXCEL:
            return int(count * _COUNTS[str(self._format)])
        wall = _EXCELS_DAY_ZERO + timedelta(seconds=round(count * 86_400))
        return wall_instant(wall, self._job.zone)

    def _day(self, given: str, match: re.Match[str]) -> date:
        year, month = int(match["year"]), match["month"]
        if len(match["year"]) == 2:
            latest = self._job.context.setting.start.year + _YEARS_AHEAD
            year = latest - (latest - year) % 100
        try:
            number = int(month) if month.isdecimal() else _MONTH_NUMBERS[month]
            return date(year, number, int(match["day"]))
        except (ValueError, KeyError):
            stated = f", read as {self._format}," if self._format else ""
            raise ValueError(
                f"{shorten(given, 40)!r}{stated} is not a day of the calendar"
            ) from None

    def _advice(self, text: str) -> str:
        if self._format is not None:
            return f"does not fit the date_format {self._format}"
        if unclear := _UNCLEAR.match(text):
            mark, year = unclear[1], "Y" * len(unclear[2])
            day_first, month_first = f"DD{mark}MM{mark}{year}", f"MM{mark}DD{mark}{year}"
            return f"needs a stated order; write date_format: {day_first} or {month_first}"
        if _COUNT.fullmatch(text):
            return "is a number; write date_format: YYYYMMDD, excel, unix or unix_ms"
        return "is not a date such as 2026-03-02 09:00; give its date_format, as in DD-MMM-YY"
