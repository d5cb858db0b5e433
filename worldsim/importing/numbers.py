"""Numbers as spreadsheets and banks write them."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from worldsim.errors import shorten

_UNIT = r"[A-Z]{0,2}\$|[€£¥₹₩₪₺₽]|(?!DR\b|CR\b)[A-Z]{3}"
_NUMBER = re.compile(
    rf"(?P<open>\()?(?P<sign>[-+])? ?(?P<before>{_UNIT})? ?(?P<inner>[-+(])?"
    r"(?P<digits>[0-9][0-9.,' ]{0,40}?|[.,][0-9]{1,40})(?P<power>[eE][-+]?[0-9]{1,2})?"
    rf" ?(?P<after>{_UNIT})? ?(?P<trailing>-|DR|CR)?(?P<close>\))?"
)
_PLAIN = str.maketrans({"−": "-", "–": "-", "’": "'", "\u200e": "", "\u200f": ""})
# Groups of three, or of two above the thousands, as in India.
_GROUPED = r"[1-9][0-9]{0,2}(?P<gap>[%s' ])(?:[0-9]{2,3}(?P=gap))*[0-9]{3}"
_WITH_MARK = {
    mark: re.compile(rf"(?:{_GROUPED % other}|[0-9]*)(?:[{mark}][0-9]+)?")
    for mark, other in (".,", ",.")
}
_CURRENCIES = {"€": "EUR", "£": "GBP", "₹": "INR", "₩": "KRW", "₪": "ILS", "₺": "TRY", "₽": "RUB"}


class Number(NamedTuple):
    value: Decimal
    unit: str  # A currency's code, a sign that several currencies share, or nothing.


def _match(text: str) -> re.Match[str] | None:
    return _NUMBER.fullmatch(" ".join(text.translate(_PLAIN).split()))


def _marks_that_fit(digits: str) -> list[str]:
    return [mark for mark, pattern in _WITH_MARK.items() if pattern.fullmatch(digits)]


def evident_mark(texts: Iterable[str]) -> str | None:
    """The decimal mark of the first of a file's numbers that only one mark can explain."""
    for match in filter(None, map(_match, texts)):
        marks = _marks_that_fit(match["digits"])
        if len(marks) == 1:
            return marks[0]
    return None


def read_number(text: str, mark: str | None) -> Number:
    """Raises ValueError."""
    match, shown = _match(text), repr(shorten(text, 40))
    marks = _marks_that_fit(match["digits"]) if match else []
    if match is None or not marks:
        raise ValueError(f"{shown} is not a number")
    signs = [match[name] for name in ("open", "sign", "inner", "trailing") if match[name]]
    if len(signs) > 1 or ("(" in signs) != bool(match["close"]):
        raise ValueError(f"{shown} is not a number")
    if mark is None and re.search("[.,]", match["digits"]):
        raise ValueError(f"{shown} can be read in two ways; write decimal: '.' or decimal: ','")
    if mark is not None and mark not in marks:
        raise ValueError(f"{shown} does not fit the file's decimal mark, which is {mark!r}")
    digits = re.sub(rf"[^0-9{mark or ''}]", "", match["digits"]).replace(",", ".")
    sign = "-" if signs and signs[0] in ("-", "(", "DR") else ""
    unit = match["before"] or match["after"] or ""
    return Number(Decimal(sign + digits + (match["power"] or "")), _CURRENCIES.get(unit, unit))
