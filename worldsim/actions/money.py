"""Exact money: a decimal amount, with its currency in a field beside it."""

import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, PlainValidator, WithJsonSchema

_AMOUNT = re.compile(r"[-+]?[0-9]{1,12}(\.[0-9]{1,3}0*)?")
# ISO 4217's minor units, where they are not two.
_WHOLE = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF"
_THOUSANDTHS = "BHD IQD JOD KWD LYD OMR TND"
_PLACES = dict.fromkeys(_WHOLE.split(), 0) | dict.fromkeys(_THOUSANDTHS.split(), 3)


def _read_amount(value: Any) -> Decimal:
    text = str(value).strip()
    if not _AMOUNT.fullmatch(text):
        raise ValueError("expected an amount such as 12.50 or 1250, with no marks but the point")
    return spelt(Decimal(text))


def _read_price(amount: Decimal) -> Decimal:
    if amount < 0:
        raise ValueError("expected an amount that is not negative")
    return amount


def _read_currency(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{3}", text.strip()):
        raise ValueError("expected a currency's three letters, such as EUR")
    return text.strip().upper()


def spelt(amount: Decimal) -> Decimal:
    """With two decimals, or three if it needs them, so that equal amounts hash alike."""
    return Decimal(f"{amount + 0:.3f}".removesuffix("0"))


def rounded(amount: Decimal, currency: str) -> Decimal:
    """To the currency's smallest unit, with halves away from zero."""
    unit = Decimal(1).scaleb(-_PLACES.get(currency, 2))
    return spelt((amount / unit).to_integral_value(ROUND_HALF_UP) * unit)


def total(amounts: Iterable[Decimal]) -> Decimal:
    return spelt(sum(amounts, Decimal()))


def in_words(amount: Decimal, currency: str) -> str:
    """As a receipt has it: 1,250.50 EUR."""
    is_whole = _PLACES.get(currency) == 0 and amount == amount.to_integral_value()
    return f"{amount:,.0f} {currency}" if is_whole else f"{spelt(amount):,} {currency}"


ZERO = spelt(Decimal())
MONEY_MARK = PlainValidator(_read_amount)

Amount = Annotated[
    Decimal,
    MONEY_MARK,
    WithJsonSchema({"type": "string", "description": "A decimal amount, such as 12.50"}),
]
Price = Annotated[Amount, AfterValidator(_read_price)]
Currency = Annotated[str, AfterValidator(_read_currency)]
