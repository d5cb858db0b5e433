"""The index entries and the searchable text that a record gives rise to.

The writer and `verify` both derive them here, from the stored schema alone.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from hashlib import blake2b
from itertools import product
from operator import attrgetter
from typing import Any

import msgspec

from worldsim.kernel.events import canonical, decode
from worldsim.kernel.schema import CollectionSchema, Index
from worldsim.kernel.text import collection_token, indexable
from worldsim.kernel.times import instant_of

_CACHED_TERMS = 20_000
_CACHED_SCHEMAS = 1_000
NO_SORT = 0

Entry = tuple[int, int]  # A term and a sort value.


def term_of(collection: str, index: str, values: tuple[Any, ...]) -> int:
    """A 64-bit name for one list of an index, such as Mara's inbox."""
    digest = blake2b(canonical((collection, index, values)), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def sort_of(value: datetime | int | None) -> int:
    return instant_of(value) if isinstance(value, datetime) else value or NO_SORT


class _IndexProjection:
    def __init__(self, collection: str, name: str, index: Index) -> None:
        self._names = (collection, name)
        self._is_compound = len(index.by) > 1
        self.order = index.order
        self.only = index.only
        self.values_of = attrgetter(*index.by)
        self.cached_terms = lru_cache(_CACHED_TERMS)(self.terms)

    def terms(self, values: Any) -> list[int]:
        fields = values if self._is_compound else (values,)
        choices = [field if isinstance(field, (tuple, list)) else (field,) for field in fields]
        return [
            term_of(*self._names, combination)
            for combination in dict.fromkeys(product(*choices))
            if None not in combination
        ]


class Projection:
    """Works on a service's own record, or on one decoded by `read`."""

    def __init__(self, schema: CollectionSchema) -> None:
        self.schema = schema
        self._indexes = [
            _IndexProjection(schema.name, name, index) for name, index in schema.indexes.items()
        ]
        self._token = collection_token(schema.name)
        self._decoders = {
            with_text: _decoder(schema, schema.search if with_text else ())
            for with_text in (False, True)
        }

    def read(self, record: bytes | msgspec.Raw, with_text: bool = False) -> Any:
        """Decode only the fields that are projected."""
        return decode(self._decoders[with_text], record)

    def entries(self, record: Any) -> list[Entry]:
        entries = []
        for index in self._indexes:
            if index.only and not getattr(record, index.only):
                continue
            sort = sort_of(getattr(record, index.order)) if index.order else NO_SORT
            try:
                terms = index.cached_terms(index.values_of(record))
            except TypeError:  # A list, unlike a tuple, cannot key the cache.
                terms = index.terms(index.values_of(record))
            for term in terms:
                entries.append((term, sort))
        return entries

    def difference(self, old: Any, new: Any) -> tuple[list[Entry], list[Entry]]:
        """The entries that a change opens, and those that it closes. Either record may be None."""
        held = [] if old is None else self.entries(old)
        wanted = [] if new is None else self.entries(new)
        return (
            [entry for entry in wanted if entry not in held],
            [entry for entry in held if entry not in wanted],
        )

    def text(self, version: int, record: Any) -> list[Any]:
        """A row of the text index."""
        row: list[Any] = [version, self._token]
        for name in self.schema.search:
            row.append(indexable(getattr(record, name)))
        return row


def projection_of(schema: CollectionSchema) -> Projection:
    """Shared by every branch with this schema, since making one costs more than a fork."""
    return _cached_projection(msgspec.json.encode(schema))


@lru_cache(_CACHED_SCHEMAS)
def _cached_projection(schema: bytes) -> Projection:
    return Projection(msgspec.json.decode(schema, type=CollectionSchema))


def _decoder(schema: CollectionSchema, searched: Sequence[str]) -> "msgspec.json.Decoder[Any]":
    types: dict[str, Any] = dict.fromkeys(searched, Any)
    for index in schema.indexes.values():
        for name in filter(None, (*index.by, index.order, index.only)):
            field = schema.fields[name]
            single: Any = datetime if field.kind == "time" else Any
            types[name] = tuple[single, ...] | None if field.many else single | None
    fields = [(name, kind, None) for name, kind in types.items()]
    return msgspec.json.Decoder(msgspec.defstruct("Projected", fields, gc=False))
