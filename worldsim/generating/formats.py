"""How a thing is put into words, in English and in Chinese."""

import re
from datetime import datetime
from decimal import Decimal

from worldsim.errors import unknown
from worldsim.generating.model import Country
from worldsim.kernel.day_names import CHINESE_WEEKDAYS, MONTHS, WEEKDAYS
from worldsim.scenario.escaping import escaped, unescaped


def time_in_words(moment: datetime, format: str, language: str) -> str:
    """Raises ValueError."""
    if language == "zh":
        weekday, month = f"周{CHINESE_WEEKDAYS[moment.weekday()]}", f"{moment.month}月"
        short = f"{month}{moment.day}日"
        day = f"{short}（{weekday}）"
    else:
        weekday, month = WEEKDAYS[moment.weekday()], MONTHS[moment.month - 1]
        short = f"{moment.day} {month}"
        day = f"{weekday} {short}"
    formats = {
        "time": f"{moment.hour:02}:{moment.minute:02}",
        "date": moment.date().isoformat(),
        "year": str(moment.year),
        "weekday": weekday,
        "month": month,
        "short": short,
        "day": day,
    }
    if format not in formats:
        raise ValueError(unknown("format of a time", format, formats))
    return formats[format]


def number_in_words(number: Decimal | int, format: str, country: Country) -> str:
    """Raises ValueError."""
    is_whole = number == int(number)
    if format == "money":
        return escaped(country.symbol) + (f"{int(number):,}" if is_whole else f"{number:,.2f}")
    if format == "pattern":
        whole = f"{int(number):,}".replace(",", "[, ]?")
        rest = r"(?:\.0+)?" if is_whole else re.escape(str(number % 1)[1:].rstrip("0")) + "0*"
        return rf"(?<!\d)(?<!\d[.,]){whole}{rest}(?![.,]?\d)"
    raise ValueError(unknown("format of a number", format, ["money", "pattern"]))


def text_in_words(text: str, format: str) -> str:
    """Raises ValueError."""
    if format == "pattern":
        return "(?i:" + escaped(re.escape(unescaped(text))) + ")"
    formats = {
        "cap": text[:1].upper() + text[1:],
        "lower": text.lower(),
        "a": ("an " if text[:1].lower() in "aeiou" else "a ") + text,
        "slug": re.sub(r"\W+", "-", text.lower()).strip("-"),
    }
    if format not in formats:
        raise ValueError(unknown("format of text", format, [*formats, "pattern"]))
    return formats[format]
