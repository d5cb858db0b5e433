"""A cell, what typing into one gives, and how it is shown. The locale is en_US."""

import math
import re
from datetime import datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from worldsim import Refusal, limits
from worldsim.extras import require

Value = bool | int | float | str

ERRORS = ("#DIV/0!", "#ERROR!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!")
PLAIN_TEXT = "@"
_DAY_ZERO = datetime(1899, 12, 30)
_DIGITS = 15
_NUMBER = re.compile(
    r"(?P<sign>[-+]?)(?P<currency>[$€£¥]?)"
    r"(?P<digits>(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+|(?=\.[0-9]))(?:\.(?P<decimals>[0-9]*))?)"
    r"(?:(?P<exponent>[eE][-+]?[0-9]{1,3})|(?P<percent>%))?"
)
_DATES = {
    re.compile(r"(?P<year>[0-9]{4})-(?P<month>[0-9]{1,2})-(?P<day>[0-9]{1,2})"): "yyyy-mm-dd",
    re.compile(r"(?P<year>[0-9]{4})/(?P<month>[0-9]{1,2})/(?P<day>[0-9]{1,2})"): "yyyy/mm/dd",
    re.compile(r"(?P<month>0[0-9])/(?P<day>[0-9]{2})/(?P<year>[0-9]{4})"): "mm/dd/yyyy",
    re.compile(r"(?P<month>[0-9]{1,2})/(?P<day>[0-9]{1,2})/(?P<year>[0-9]{4})"): "m/d/yyyy",
}
_TIME = re.compile(r"([0-9]{1,2}):([0-5][0-9])(?::([0-5][0-9]))?(?: ?([AaPp])[Mm])?")
_LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]')
_CURRENCY_TAG = re.compile(r"\[\$([^\]-]*)[^\]]*\]")


class Cell(NamedTuple):
    value: Value = ""
    formula: str = ""
    is_spilled: bool = False  # Another cell's formula put the value here.
    pattern: str = ""  # The number format in effect.
    shown: str = ""  # The number in that format.

    @property
    def is_error(self) -> bool:
        return bool(self.formula or self.is_spilled) and self.value in ERRORS

    @property
    def text(self) -> str:
        return self.shown or plain_text(self.value)


def is_number(value: Value) -> bool:
    return not isinstance(value, (bool, str))


def is_date(pattern: str) -> bool:
    return bool(re.search("[ydhms]", _LITERALS.sub("", pattern), re.IGNORECASE))


def tidy(value: Value) -> Value:
    """A number is a double, and is written without a point if it is whole."""
    if isinstance(value, str):
        if len(value) > limits.CELL_CHARACTERS:
            message = f"a cell holds at most {limits.CELL_CHARACTERS:,} characters"
            raise Refusal("invalid", message, "values")
        return value
    if isinstance(value, bool):
        return value
    number = float(Decimal(value))
    if not math.isfinite(number):
        raise Refusal("invalid", "a number is too large for a cell", "values")
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def formula_cell(formula: str) -> Cell:
    if len(formula) > limits.FORMULA_CHARACTERS:
        message = f"a formula has at most {limits.FORMULA_CHARACTERS:,} characters"
        raise Refusal("invalid", message, "values")
    return Cell(formula=formula)


def serial_of(moment: datetime) -> float:
    return (moment - _DAY_ZERO) / timedelta(days=1)


def typed(text: str) -> Cell:
    """What a person gets by typing this, with the number format that it suggests."""
    tidy(text)
    if text.startswith("'"):
        return Cell(text[1:])
    if text.startswith("=") and text != "=":
        return formula_cell(text)
    bare = text.strip()
    if bare.upper() in ("TRUE", "FALSE"):
        return Cell(bare.upper() == "TRUE")
    return _typed_number(bare) or _typed_moment(bare) or Cell(text)


def _typed_number(text: str) -> Cell | None:
    match = _NUMBER.fullmatch(text)
    if match is None:
        return None
    digits = match["digits"].replace(",", "")
    number = Decimal(match["sign"] + digits + (match["exponent"] or ""))
    # A long run of digits is an account or a card, which rounding would spoil.
    if len(digits.partition(".")[0]) > _DIGITS or not math.isfinite(number):
        return None
    decimals = ".00" if match["decimals"] else ""
    if match["percent"]:
        return Cell(tidy(float(number / 100)), pattern=f"0{decimals}%")
    is_grouped = match["currency"] or "," in match["digits"]
    pattern = f"{match['currency']}#,##0{decimals}" if is_grouped else ""
    return Cell(tidy(float(number)), pattern=pattern)


def _typed_moment(text: str) -> Cell | None:
    if (time := _typed_time(text)) is not None:
        return Cell(tidy(serial_of(_DAY_ZERO + time[0])), pattern=time[1])
    day, _, rest = text.partition(" ")
    time = _typed_time(rest) if rest else (timedelta(), "")
    for form, pattern in _DATES.items():
        if time is not None and (match := form.fullmatch(day)):
            try:
                moment = datetime(int(match["year"]), int(match["month"]), int(match["day"]))
            except ValueError:
                return None
            if moment < datetime(1900, 3, 1):  # Spreadsheets disagree on the days before it.
                return None
            return Cell(tidy(serial_of(moment + time[0])), pattern=f"{pattern} {time[1]}".strip())
    return None


def _typed_time(text: str) -> tuple[timedelta, str] | None:
    match = _TIME.fullmatch(text)
    if match is None or int(match[1]) > (12 if match[4] else 23):
        return None
    hours = int(match[1])
    pattern = ("hh" if match[1].startswith("0") else "h") + (":mm:ss" if match[3] else ":mm")
    if match[4]:
        hours = hours % 12 + (12 if match[4] in "Pp" else 0)
        pattern += " AM/PM"
    return timedelta(hours=hours, minutes=int(match[2]), seconds=int(match[3] or 0)), pattern


def plain_text(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if abs(value) >= 10**_DIGITS:
        return f"{value:.6G}"
    # Ten significant digits, but no whole digit is lost.
    digits = max(10, len(str(int(abs(value)))))
    return format(Decimal(f"{value:.{digits}g}"), "f") if value else "0"


@lru_cache(maxsize=2**14)
def formatted(number: float, pattern: str) -> str:
    require("sheets", "formualizer")
    from worldsim.services.sheets.calculator import text_of

    return text_of(number, _CURRENCY_TAG.sub(r'"\1"', pattern)) or plain_text(number)
