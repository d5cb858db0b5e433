"""Declaring a service: its records, its actions, and who may see and do what."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import wraps
from typing import (
    TYPE_CHECKING,
    Any,
    TypeVar,
    get_args,
    get_type_hints,
)

from worldsim.actions.action import MARKS, Action, Mark, MarkedIf, Offer, Timer, Who
from worldsim.actions.arguments import Arguments
from worldsim.actions.collection import Collection, Notice, Record, field_types
from worldsim.actions.shapes import shape_of
from worldsim.errors import unknown
from worldsim.kernel.schema import SEARCH_COLUMNS, CollectionSchema, Index

if TYPE_CHECKING:
    from worldsim.actions.context import Context

Function = TypeVar("Function", bound=Callable[..., Any])
Kept = TypeVar("Kept", bound="Record")
RecordType = TypeVar("RecordType", bound="type[Record]")

_NAME = re.compile(r"[a-z][a-z0-9_]*")
_RESERVED_SERVICES = ("agent", "clock", "engine", "world")


@dataclass
class Service:
    """A named group of collections and actions.

    Raise `version` whenever an action's behaviour changes, so that replay can say so.
    With `offer="if_named"`, the agent has its actions only if the scenario's `tools` name them.
    With "unlisted", a door such as adb can call them for the agent, and no list of tools has them.
    """

    name: str
    version: int = 1
    description: str = ""
    offer: Offer = "listed"
    requires: tuple[str, ...] = ()  # The services that a world with this one also has.
    collections: dict[str, Collection] = field(default_factory=dict, init=False, repr=False)
    actions: dict[str, Action] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        if not _NAME.fullmatch(self.name) or self.name in _RESERVED_SERVICES:
            raise TypeError(f"{self.name!r} cannot name a service")
        if self.offer not in get_args(Offer):
            raise TypeError(unknown("value of offer", self.offer, get_args(Offer)))

    def collection(
        self,
        name: str,
        *,
        visible_to: tuple[str, ...] = (),
        indexes: Mapping[str, Index] | None = None,
        search: tuple[str, ...] = (),
        notice: Notice | None = None,
        quiet: bool = False,
        write_once: bool = False,
        incidental: bool = False,
        within: tuple[str, type[Record]] | None = None,
    ) -> Callable[[RecordType], RecordType]:
        """Declare a `Record` subclass as a collection.

        `visible_to` names the fields that list who may see a record; with none, everyone may.
        `within` names a field and a kind of record instead: whoever sees that one sees this.
        `notice` words a change for the agent, and a `quiet` collection gives no notices.
        Records that are `write_once` are never changed, which lets a search stop at one page.
        A change that is `incidental`, as to what is on a screen, never breaks `only_changed`.
        """

        def declare(record_type: RecordType) -> RecordType:
            if not issubclass(record_type, Record):
                raise TypeError(f"{record_type.__name__} must be a subclass of worldsim.Record")
            if isinstance(visible_to, str) or isinstance(search, str):
                raise TypeError(
                    f"{self.name}.{name}: visible_to and search take tuples, as in ('owner',)"
                )
            shape = shape_of(field_types(record_type))
            schema = CollectionSchema(self.qualify(name), shape, dict(indexes or {}), search)
            _check_schema(schema, visible_to)
            if within is not None and (visible_to or within[0] not in shape):
                raise TypeError(f"{schema.name}: `within` takes a field, in place of visible_to")
            record_type.collection = Collection(
                schema, record_type, visible_to, notice, quiet, write_once, incidental, within
            )
            self.collections[schema.name] = record_type.collection
            return record_type

        return declare

    def read(
        self, *, who: Who = "anyone", recorded: bool = False, offer: Offer | None = None
    ) -> Callable[[Function], Function]:
        """Declare an action that changes nothing and takes no time.

        Replay takes the outcome of an agent's `recorded` call from the log, and runs nothing.
        """
        return self._declare(False, who, recorded, offer or self.offer)

    def write(
        self,
        *,
        who: Who = "anyone",
        recorded: bool = False,
        offer: Offer | None = None,
        marks: tuple[Mark, ...] = (),
        marked_if: MarkedIf | None = None,
    ) -> Callable[[Function], Function]:
        """Declare an action that may change records. It takes the agent one second.

        `marks` says whether it spends money, deletes for good or discloses data. If only some
        calls do, `marked_if` tells them by their arguments, as the log holds them.
        """
        return self._declare(
            True, who, recorded, offer or self.offer, marks=marks, marked_if=marked_if
        )

    def timer(
        self, kind: type[Kept], *, when: Callable[[Kept], datetime | None]
    ) -> Callable[[Function], Function]:
        """Declare what the world does to a record, given `ctx` and the record, at its time.

        `when` reads that time from the record alone, or gives None. The function runs once for
        each time that it gives, as the record's `owner` if it has one.
        """

        def declare(function: Function) -> Function:
            @wraps(function)
            def go_off(ctx: "Context", /, id: str) -> None:
                record = ctx.find(kind, id, anyones=True)
                with ctx.acting_for(getattr(record, "owner", None) or ctx.person):
                    function(ctx, record)

            name, description = self.qualify(function.__name__), inspect.getdoc(function) or ""
            arguments, timer = Arguments({"id": str}, {}), Timer(kind.collection.name, when)
            self.add(
                Action(name, go_off, arguments, True, "world", description, "unlisted", timer=timer)
            )
            return function

        return declare

    def seed(
        self, record_type: type[Record], *, order: str | None = None, last: bool = False
    ) -> Callable[[Function], Function]:
        """Declare how a row of `records` enters a collection, sorted by the time `order`.

        With `last`, the collection is filled after the others, so its rows can build on theirs.
        """

        def declare(function: Function) -> Function:
            collection = record_type.collection
            collection.custom_seeder = Action(collection.name, function, _signature(function), True)
            collection.seed_order = order
            collection.is_seeded_last = last
            return function

        return declare

    def _declare(
        self, writes: bool, who: Who, recorded: bool, offer: Offer, **marking: Any
    ) -> Callable[[Function], Function]:
        if recorded and who not in ("agent", "owner"):
            raise TypeError('a recorded action is the agent\'s: give who="agent" or "owner"')

        def declare(function: Function) -> Function:
            # A trailing underscore keeps an action such as `list` from hiding a builtin.
            name = self.qualify(function.__name__.rstrip("_"))
            arguments, description = _signature(function), inspect.getdoc(function) or ""
            self.add(
                Action(
                    name, function, arguments, writes, who, description, offer, recorded, **marking
                )
            )
            return function

        return declare

    def add(self, action: Action) -> None:
        if action.name in self.actions:
            raise TypeError(f"{action.name} is declared twice")
        if action.who not in get_args(Who):
            raise TypeError(unknown("value of who", action.who, get_args(Who)))
        if not set(action.marks) <= set(MARKS):
            raise TypeError(f"{action.name}: marks is a tuple of {', '.join(MARKS)}")
        self.actions[action.name] = action

    def qualify(self, name: str) -> str:
        if not _NAME.fullmatch(name):
            raise TypeError(f"{name!r}: use lower-case letters, digits and underscores")
        return f"{self.name}.{name}"


def given(**fields: Any) -> dict[str, Any]:
    """The fields that a caller gave to an update, whose arguments all default to None."""
    return {name: value for name, value in fields.items() if value is not None}


def _signature(function: Callable[..., Any]) -> Arguments:
    hints = get_type_hints(function, include_extras=True)
    parameters = list(inspect.signature(function).parameters.values())
    first = parameters.pop(0).name if parameters else None
    if first != "ctx" and getattr(hints.get(first or ""), "__name__", None) != "Context":
        raise TypeError(f"{function.__name__}: its first parameter must be `ctx: Context`")
    for parameter in parameters:
        if parameter.name not in hints:
            raise TypeError(f"{function.__name__}: {parameter.name} needs a type annotation")
    return Arguments(
        {parameter.name: hints[parameter.name] for parameter in parameters},
        {
            parameter.name: parameter.default
            for parameter in parameters
            if parameter.default is not parameter.empty
        },
    )


def _check_schema(schema: CollectionSchema, visible_to: tuple[str, ...]) -> None:
    def require(name: str, purpose: str, *kinds: str) -> None:
        if name not in schema.fields or "." in name:
            raise TypeError(f"{schema.name}: {unknown('field', name, schema.columns)}")
        if kinds and schema.fields[name].kind not in kinds:
            raise TypeError(f"{schema.name}: {name} must be {' or '.join(kinds)} to {purpose}")

    for name in visible_to:
        require(name, "say who sees a record", "person")
    for name in schema.search:
        if f"{name}.blob" not in schema.fields:
            require(name, "be searched", "text", "person", "phone")
    if len(schema.search) > SEARCH_COLUMNS:
        raise TypeError(f"{schema.name}: at most {SEARCH_COLUMNS} fields can be searched")
    for index in schema.indexes.values():
        if isinstance(index.by, str):
            raise TypeError(f"{schema.name}: an index needs a tuple of fields, as in ('owner',)")
        for name in index.by:
            require(name, "key an index", "text", "person", "phone", "integer", "boolean")
        if index.order:
            require(index.order, "order an index", "time", "integer")
        if index.only:
            require(index.only, "limit an index")
