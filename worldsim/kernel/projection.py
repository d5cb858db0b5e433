"""The rows that records give rise to: their versions, index entries and searchable text.

The writer and `verify` both derive them here, from the stored schema alone. The work is done a
column of many records at a time, which costs a fraction of doing it record by record.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from hashlib import blake2b
from itertools import compress, product, repeat
from operator import attrgetter
from typing import Any

import msgspec

from worldsim.kernel.events import canonical, decode
from worldsim.kernel.numbering import SLOT_BITS, WITHIN_BRANCH
from worldsim.kernel.schema import CollectionSchema, Index
from worldsim.kernel.text import collection_token, indexable, is_plain
from worldsim.kernel.times import SECOND

_CACHED_TERMS = 20_000
_CACHED_SCHEMAS = 1_000
NO_SORT = 0

Entry = tuple[int, int]  # A term and a sort value.
Row = tuple[Any, ...]


def term_of(collection: str, index: str, values: tuple[Any, ...]) -> int:
    """A 64-bit name for one list of an index, such as Mara's inbox."""
    digest = blake2b(canonical((collection, index, values)), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def sort_of(value: datetime | int | None) -> int:
    """Any number that rises with a time will do, and a float's is the quickest to get."""
    return round(value.timestamp() * SECOND) if isinstance(value, datetime) else value or NO_SORT


class _IndexProjection:
    def __init__(self, collection: str, name: str, index: Index) -> None:
        self._names = (collection, name)
        self._index = index
        self._values_of = attrgetter(*index.by) if index.by else lambda record: ()
        self._cached_terms = lru_cache(_CACHED_TERMS)(self._terms)

    def entries(
        self, births: Iterable[int], keys: Iterable[str], records: Sequence[Any]
    ) -> list[Row]:
        """(term, sort, born, key, since) for each entry of some new records."""
        only, order = self._index.only, self._index.order
        if only:
            is_set = list(map(attrgetter(only), records))
            births, keys = compress(births, is_set), compress(keys, is_set)
            records = list(compress(records, is_set))
        try:
            term_lists = list(map(self._cached_terms, map(self._values_of, records)))
        except TypeError:  # A list, unlike a tuple, cannot key the cache.
            term_lists = list(map(self._terms, map(self._values_of, records)))
        sorts = map(sort_of, map(attrgetter(order), records)) if order else repeat(NO_SORT)
        return [
            (term, sort, born, key, born >> SLOT_BITS)
            for terms, sort, born, key in zip(term_lists, sorts, births, keys, strict=False)
            for term in terms
        ]

    def _terms(self, values: Any) -> list[int]:
        fields = (values,) if len(self._index.by) == 1 else values
        choices = [field if isinstance(field, (tuple, list)) else (field,) for field in fields]
        return [
            term_of(*self._names, combination)
            for combination in dict.fromkeys(product(*choices))
            if None not in combination
        ]


class Projection:
    """Works on a service's own records, or on those decoded by `read`."""

    def __init__(self, schema: CollectionSchema) -> None:
        self.schema = schema
        self._indexes = [
            _IndexProjection(schema.name, name, index) for name, index in schema.indexes.items()
        ]
        self.indexed_fields = _struct(schema, searched=())
        self._decoder = msgspec.json.Decoder(_struct(schema, schema.search))

    def read(self, record: msgspec.Raw) -> Any:
        """Decode only the fields that are projected."""
        return decode(self._decoder, record)

    def creation_rows(
        self, versions: Sequence[int], keys: Sequence[str], records: Sequence[Any]
    ) -> tuple[list[Row], list[Row]]:
        """For new records: (key, version, born) of each, and (term, sort, born, key, since)."""
        births = [version & WITHIN_BRANCH for version in versions]
        entries = [row for index in self._indexes for row in index.entries(births, keys, records)]
        return list(zip(keys, versions, births, strict=True)), entries

    def difference(self, old: Any, new: Any) -> tuple[list[Entry], list[Entry]]:
        """The entries that a change opens, and those that it closes. Either record may be None."""
        held, wanted = self._entries(old), self._entries(new)
        return (
            [entry for entry in wanted if entry not in held],
            [entry for entry in held if entry not in wanted],
        )

    def _entries(self, record: Any) -> list[Entry]:
        if record is None:
            return []
        return [row[:2] for index in self._indexes for row in index.entries([0], [""], [record])]

    def text_rows(self, versions: Sequence[int], records: Sequence[Any]) -> list[Row]:
        """Rows of the text index: the version, the collection, then each searched field."""
        if not self.schema.search:
            return []
        columns = [self._text_column(name, records) for name in self.schema.search]
        token = repeat(collection_token(self.schema.name))
        return list(zip(versions, token, *columns, strict=False))

    def _text_column(self, name: str, records: Sequence[Any]) -> list[str]:
        field = self.schema.fields[name]
        values = map(attrgetter(name), records)
        if field.kind == "object":
            texts = [_file_names(value) if value else "" for value in values]
        elif field.many:
            texts = [" ".join(value) if value else "" for value in values]
        else:
            texts = [value or "" for value in values]
        return texts if is_plain("".join(texts)) else list(map(indexable, texts))


def _file_names(value: Any) -> str:
    files = value if isinstance(value, (tuple, list)) else [value]
    return " ".join(file["name"] if isinstance(file, dict) else file.name for file in files)


def projection_of(schema: CollectionSchema) -> Projection:
    """Shared by every branch with this schema, since making one costs more than a fork."""
    return _cached_projection(msgspec.json.encode(schema))


@lru_cache(_CACHED_SCHEMAS)
def _cached_projection(schema: bytes) -> Projection:
    return Projection(msgspec.json.decode(schema, type=CollectionSchema))


def _struct(schema: CollectionSchema, searched: Sequence[str]) -> Any:
    types: dict[str, Any] = dict.fromkeys(searched, Any)
    for index in schema.indexes.values():
        for name in filter(None, (*index.by, index.order, index.only)):
            field = schema.fields[name]
            single: Any = datetime if field.kind == "time" else Any
            types[name] = tuple[single, ...] | None if field.many else single | None
    fields = [(name, kind, None) for name, kind in types.items()]
    return msgspec.defstruct("Projected", fields, gc=False)
