"""Collections described as data, so that reading a world file needs no service code."""

from typing import Literal

import msgspec

Kind = Literal[
    "text", "person", "phone", "time", "integer", "number", "money", "boolean", "object", "any"
]
SEARCH_COLUMNS = 8


class Field(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: Kind
    many: bool = False


# Fields by dotted path. Lists are transparent: `attachments.name` is each attachment's name.
Shape = dict[str, Field]


class Index(msgspec.Struct, frozen=True, omit_defaults=True):
    """Finds records by the values of `by`, sorted by `order` and then by creation.

    A list field files the record under each of its members, and None files it nowhere.
    With no `by`, all records are filed under the key `()`. With `only`, a record is left out
    unless that field is set.
    """

    by: tuple[str, ...]
    order: str | None = None
    only: str | None = None


class CollectionSchema(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    fields: Shape
    indexes: dict[str, Index] = {}
    search: tuple[str, ...] = ()

    @property
    def columns(self) -> Shape:
        """The top-level fields, in declared order. One that starts with `_` is never shown."""
        return {
            path: field
            for path, field in self.fields.items()
            if "." not in path and not path.startswith("_")
        }


Catalog = dict[str, CollectionSchema]
