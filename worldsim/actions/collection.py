"""A collection of records, and who may see each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import (
    TYPE_CHECKING,
    Any,
    ClassVar,
)

import msgspec

from worldsim.actions.action import Action
from worldsim.actions.arguments import Arguments
from worldsim.kernel.events import Change, Operation, decode
from worldsim.kernel.schema import CollectionSchema
from worldsim.kernel.state import State

if TYPE_CHECKING:
    from worldsim.actions.context import Context

Notice = Callable[[Any, Operation], str | None]


class Record(msgspec.Struct, frozen=True, kw_only=True, gc=False):
    """The base of a collection's records. Give a subclass's fields by keyword."""

    id: str
    collection: ClassVar["Collection"]


Finder = Callable[["Collection", str], Record | None]


def finder(state: State, changes: Iterable[Change] = ()) -> Finder:
    """Finds a record among some changes, or else as it last was in a state."""
    pending = {(change.collection, change.id): change.record for change in changes if change.record}

    def find(collection: "Collection", id: str) -> Record | None:
        if (record := pending.get((collection.name, id))) is not None:
            return record if isinstance(record, Record) else collection.convert(record)
        version = state.last_living(collection.name, id)
        return decode(collection.decoder, version.record) if version and version.record else None

    return find


@dataclass
class Collection:
    schema: CollectionSchema
    record_type: type[Record]
    visible_to: tuple[str, ...]
    notice: Notice | None
    quiet: bool
    write_once: bool
    incidental: bool = False
    within: "tuple[str, type[Record]] | None" = None
    custom_seeder: Action | None = None
    seed_order: str | None = None
    is_seeded_last: bool = False

    @cached_property
    def holder(self) -> "Collection":
        """The collection that it is `within`. A mount has its own."""
        assert self.within is not None
        return self.within[1].collection

    @cached_property
    def name(self) -> str:
        return self.schema.name

    @cached_property
    def decoder(self) -> "msgspec.json.Decoder[Any]":
        return msgspec.json.Decoder(self.record_type)

    def is_visible(self, record: Record, person: str, find: Finder) -> bool:
        if self.within is not None:
            holder = find(self.holder, getattr(record, self.within[0]))
            return holder is not None and self.holder.is_visible(holder, person, find)
        for name in self.visible_to:
            value = getattr(record, name)
            if value == person or (isinstance(value, (tuple, list)) and person in value):
                return True
        return not self.visible_to

    def readers(self, record: Record, find: Finder) -> set[str] | None:
        """The addresses of those who may see it, or None if everyone may."""
        if self.within is not None:
            holder = find(self.holder, getattr(record, self.within[0]))
            return set() if holder is None else self.holder.readers(holder, find)
        if not self.visible_to:
            return None
        values = [getattr(record, name) for name in self.visible_to]
        lists = (value if isinstance(value, (tuple, list)) else [value] for value in values)
        return {address for addresses in lists for address in addresses if address}

    def convert(self, values: Any) -> Record:
        """A record as the log holds it, in its own type."""
        return msgspec.convert(values, self.record_type)

    @cached_property
    def seeder(self) -> Action:
        """What turns a row of a scenario's `records` into records."""
        if self.custom_seeder is not None:
            return self.custom_seeder
        owners = [name for name in self.visible_to if not self.schema.fields[name].many]
        fields = msgspec.structs.fields(self.record_type)
        defaults: dict[str, Any] = {
            declared.name: declared.default for declared in fields if not declared.required
        }
        unset_owners = [name for name in owners if name not in defaults]
        defaults |= dict.fromkeys(["id", *unset_owners])

        def seed(ctx: "Context", /, **row: Any) -> None:
            filled: dict[str, Any] = dict.fromkeys(unset_owners, ctx.persona) | row
            ctx.create(self.record_type(**{"id": ctx.new_id()} | filled))

        return Action(self.name, seed, Arguments(field_types(self.record_type), defaults), True)


def field_types(record_type: type[Record]) -> dict[str, Any]:
    return {declared.name: declared.type for declared in msgspec.structs.fields(record_type)}
