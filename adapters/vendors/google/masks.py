"""The `fields` parameter, as in `nextPageToken,files(id,owners/emailAddress)`."""

import re
from collections import deque
from functools import cache
from importlib.resources import files
from typing import Any

from worldsim import limits
from worldsim.adapters.vendors.google.errors import GoogleError, invalid
from worldsim.errors import shorten

Mask = dict[str, "Mask"]  # An empty one selects everything.

_TOKEN = re.compile(r"\w+|\S")
_NAME = re.compile(r"\w+|\*")


def parse_mask(text: str) -> Mask:
    tokens = deque(_TOKEN.findall(text))
    try:
        mask = _selections(tokens, 0)
    except (IndexError, ValueError):
        raise _bad_mask(text) from None
    if tokens:
        raise _bad_mask(text)
    return mask


def check_names(mask: Mask, api: str) -> None:
    """A misspelt name would select nothing. Any key may follow a field that is a map."""
    known = _field_names(api)
    for name, inner in mask.items():
        if f"{name}/*" in known:
            continue
        if name not in known and name != "*":
            raise _bad_mask(name)
        check_names(inner, api)


@cache
def _field_names(api: str) -> frozenset[str]:
    return frozenset(files(__package__).joinpath(api, "fields.txt").read_text("ascii").split())


def _bad_mask(text: str) -> GoogleError:
    return invalid(f"Invalid field selection {shorten(text)}", "fields")


def _selections(tokens: deque[str], depth: int) -> Mask:
    mask = _selection(tokens, depth)
    while tokens and tokens[0] == ",":
        tokens.popleft()
        _merge(mask, _selection(tokens, depth))
    return mask


def _selection(tokens: deque[str], depth: int) -> Mask:
    name = tokens.popleft()
    if not _NAME.fullmatch(name) or depth > limits.NESTING:
        raise ValueError(name)
    if not tokens or tokens[0] not in "/.(":
        return {name: {}}
    if tokens.popleft() != "(":
        return {name: _selection(tokens, depth + 1)}
    inner = _selections(tokens, depth + 1)
    if tokens.popleft() != ")":
        raise ValueError(name)
    return {name: inner}


def _merge(mask: Mask, other: Mask) -> None:
    for name, inner in other.items():
        if mask.get(name) and inner:
            _merge(mask[name], inner)
        else:
            mask[name] = {} if name in mask else inner


def masked(value: Any, mask: Mask) -> Any:
    if not mask or not isinstance(value, (dict, list)):
        return value
    if isinstance(value, list):
        return [masked(item, mask) for item in value]
    return {
        name: masked(item, mask.get(name, mask.get("*", {})))
        for name, item in value.items()
        if name in mask or "*" in mask
    }
