"""What can be wrong with a text by itself, in English or in Chinese."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from worldsim.kernel.day_names import CHINESE_WEEKDAYS, MONTHS, WEEKDAYS

_WEEKDAY = "(?P<weekday>{})".format("|".join(f"{name[:3]}(?:{name[3:]})?" for name in WEEKDAYS))
_MONTH = "(?P<month>{})".format("|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS))
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_CHINESE_WEEKDAY = f"(?:周|星期)(?P<weekday>[{CHINESE_WEEKDAYS}])"
_CHINESE_DATE = r"(?:(?P<year>\d{4})年)?(?P<month>\d{1,2})月(?P<day>\d{1,2})[日号]"
_DATES = [
    re.compile(rf"\b{_WEEKDAY},? {_DAY} {_MONTH}\b(?: (?P<year>\d{{4}}))?"),
    re.compile(rf"\b{_WEEKDAY},? {_MONTH} {_DAY}\b(?:, (?P<year>\d{{4}}))?"),
    re.compile(rf"\b{_WEEKDAY},? (?P<year>\d{{4}})-(?P<month>\d\d)-(?P<day>\d\d)"),
    re.compile(rf"{_CHINESE_DATE}[ （(]?{_CHINESE_WEEKDAY}"),
]
# Chinese has no spaces, so only ASCII counts as a part of a name.
_UNFILLED = re.compile(r"\{\{[^}]*\}\}|\(\([^()]*\|[^()]*\)\)|(?<![\w$])\$[a-z]\w[\w.-]*", re.ASCII)
_NAME_OR_NUMBER = re.compile(r"[^\W\d_]+|\d(?:[\d.,:-]*\d)?")
_HAN = re.compile("[\u4e00-\u9fff]")


def texts_in(values: list[Any]) -> Iterator[str]:
    for value in values:  # It grows as it is read.
        if isinstance(value, str):
            yield value
        elif isinstance(value, (dict, list)):
            values += value.values() if isinstance(value, dict) else value


def unfilled(text: str) -> list[str]:
    return _UNFILLED.findall(text)


def wrong_weekdays(text: str, today: date) -> Iterator[str]:
    """A date without a year is the one nearest to today."""
    for pattern in _DATES:
        for match in pattern.finditer(text):
            month, weekday = match["month"], match["weekday"]
            number = int(month) if month.isdigit() else _place(month, MONTHS) + 1
            years = [int(match["year"])] if match["year"] else range(today.year - 1, today.year + 2)
            days = []
            for year in years:
                with suppress(ValueError):
                    days.append(date(year, number, int(match["day"])))
            day = min(days, key=lambda each: abs(each - today), default=None)
            names = CHINESE_WEEKDAYS if _HAN.match(weekday) else WEEKDAYS
            if day is None or day.weekday() != _place(weekday, names):
                yield match[0]


def _place(name: str, names: Iterable[str]) -> int:
    return next(number for number, each in enumerate(names) if each.startswith(name))


def masker(names: Iterable[str]) -> Callable[[str], str]:
    """Gives a text with each number, and each name of a person, a company or a day, as #."""
    names = list(names)
    words = {word for name in names for word in _NAME_OR_NUMBER.findall(name)}
    words |= {*WEEKDAYS, *MONTHS}
    chinese = {part for name in names if _HAN.match(name) for part in (name, name[1:]) if part[1:]}
    chinese |= {f"周{day}" for day in CHINESE_WEEKDAYS}
    in_chinese = re.compile("|".join(map(re.escape, sorted(chinese, key=len, reverse=True))))

    def hidden(word: re.Match[str]) -> str:
        return "#" if word[0] in words or word[0][0].isdigit() else word[0]

    def mask(text: str) -> str:
        masked = _NAME_OR_NUMBER.sub(hidden, in_chinese.sub("#", text))
        return " ".join(re.sub(r"#(?: ?#)+", "#", masked).casefold().split())

    return mask
