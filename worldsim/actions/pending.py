"""Letting a call's own changes, which no index holds yet, show in what it lists."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import product
from operator import itemgetter
from typing import Any

from worldsim.kernel.numbering import WITHIN_BRANCH
from worldsim.kernel.projection import sort_of
from worldsim.kernel.schema import Index
from worldsim.kernel.state import Place

UNBORN = WITHIN_BRANCH + 1  # In order of creation, after all that the log holds.


def place_in(index: Index | None, record: Any, born: int) -> Place:
    return sort_of(getattr(record, index.order) if index and index.order else None), born


def is_filed_under(index: Index, keys: list[tuple[Any, ...]], record: Any) -> bool:
    if index.only and not getattr(record, index.only):
        return False
    fields = (getattr(record, name) for name in index.by)
    choices = [field if isinstance(field, (tuple, list)) else (field,) for field in fields]
    return any(None not in filed and filed in keys for filed in product(*choices))


def merged(
    stored: Iterable[tuple[Place, Any]], changed: list[tuple[Place, Any]], backwards: bool
) -> Iterator[Any]:
    place = itemgetter(0)
    in_order = sorted(changed, key=place, reverse=backwards)
    return map(itemgetter(1), heapq.merge(stored, in_order, key=place, reverse=backwards))
