"""Phone numbers, written one way."""

import re
from hashlib import blake2b

from worldsim.errors import shorten

# Address books also save typographic hyphens, and unseen marks that keep the digits left to right.
_PUNCTUATION = re.compile(r"\(0\)|[\s()./\u200e\u200f\u2010-\u2013\u202a-\u202e\u2066-\u2069-]")
_NUMBER = re.compile(r"\+?[0-9]{3,15}")
# As on a real phone, these many last digits tell a number with or without its country code.
_TELLING_DIGITS = 7


def parse_number(text: str) -> str:
    """Raises ValueError."""
    number = re.sub("^00", "+", _PUNCTUATION.sub("", text))
    if not _NUMBER.fullmatch(number):
        raise ValueError(f"{shorten(text)!r} is not a phone number")
    return number


def is_same_number(one: str, other: str) -> bool:
    shorter, longer = sorted((one.lstrip("+0"), other.lstrip("+0")), key=len)
    return one == other or (len(shorter) >= _TELLING_DIGITS and longer.endswith(shorter))


def invented_number(address: str) -> str:
    """For a person who was given none. The area code 555 is not in use."""
    digits = int.from_bytes(blake2b(address.encode(), digest_size=8).digest()) % 10**7
    return f"+1555{digits:07d}"
