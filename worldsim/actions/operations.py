"""The operations that most collections share, each declared in one statement."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from inspect import signature
from typing import Annotated, Any, Generic, Literal, TypeVar, get_args, get_origin

import msgspec

from worldsim.actions.action import Action, Mark, MarkedIf, Who
from worldsim.actions.arguments import Arguments
from worldsim.actions.collection import Record
from worldsim.actions.context import Context
from worldsim.actions.fields import Limit, Query, Time
from worldsim.actions.lists import DEFAULT_LIMIT, page, prefix_query
from worldsim.actions.service import Service
from worldsim.errors import Refusal
from worldsim.kernel.schema import Index

Kept = TypeVar("Kept", bound=Record)
Then = Callable[[Context, Kept], object]
ThenWithBefore = Callable[[Context, Kept, Kept], object]

_LISTED = "listed"
_PAGING = {"limit": Limit, "cursor": str | None}
_PAGING_DEFAULTS = {"limit": DEFAULT_LIMIT, "cursor": None}


class Operations(Generic[Kept]):
    """Declares actions such as `list_tickets` and `close_ticket` from a record's own fields.

    `brief` names the long fields that lists leave out. `writers` names the fields that list who
    may change a record; with none, whoever sees it may. `as_seen` gives a record as the reader
    may know it. A write's `then` runs after the change, within the same event: it holds the
    service's own rules, and can refuse or change more.
    """

    def __init__(
        self,
        service: Service,
        kind: type[Kept],
        noun: str,
        *,
        brief: tuple[str, ...] = (),
        writers: tuple[str, ...] = (),
        as_seen: Callable[[Context, Kept], Kept] = lambda ctx, record: record,
    ) -> None:
        self._service = service
        self._kind = kind
        self._noun = noun
        self._words = noun.replace("_", " ")
        self._plural = kind.collection.name.partition(".")[2]
        self._fields = {field.name: field for field in msgspec.structs.fields(kind)}
        self._shape = kind.collection.schema.fields
        self._brief = self._known(brief)
        self._writers = self._known(writers)
        self._as_seen = as_seen

    # Reading

    def get(self, description: str = "") -> None:
        def get(ctx: Context, /, id: str) -> Kept:
            return self._as_seen(ctx, ctx.get(self._kind, id))

        description = description or f"Read one {self._words}."
        self._declare(f"get_{self._noun}", description, get, {"id": str}, {})

    def list(
        self,
        description: str,
        *filters: str,
        order: str | None = None,
        newest_first: bool = False,
    ) -> None:
        """A filter keeps equal values, ignoring case, or the lists that hold its value.

        If `order` is a time, `since` and `until` bound it. Records that are `within` another are
        listed for one of those at a time.
        """
        within = self._kind.collection.within
        annotations = {name: _member(self._fields[name].type) for name in self._known(filters)}
        if order is not None and self._shape[order].kind == "time":
            annotations |= {"since": Time, "until": Time}
        defaults = dict.fromkeys(annotations) | _PAGING_DEFAULTS
        annotations = {name: kind | None for name, kind in annotations.items()} | _PAGING
        by = self._listed_by()
        self._kind.collection.schema.indexes[_LISTED] = Index(by, order)

        def list_(
            ctx: Context,
            /,
            limit: int = DEFAULT_LIMIT,
            cursor: str | None = None,
            since: datetime | None = None,
            until: datetime | None = None,
            **wanted: Any,
        ) -> dict[str, Any]:
            key: Any = ctx.person if by else ()
            if within is not None:
                key = ctx.get(within[1], wanted.pop(within[0]), within[0]).id
            found = ctx.scan(
                self._kind,
                _LISTED,
                key,
                low=since,
                high=until,
                backwards=newest_first,
                after=cursor,
            )
            if order is not None and until is not None:
                found = (record for record in found if getattr(record, order) != until)
            return self._filtered(ctx, found, wanted, limit)

        holder = {} if within is None else {within[0]: str}
        self._declare(f"list_{self._plural}", description, list_, holder | annotations, defaults)

    def search(self, description: str, *filters: str) -> None:
        """By the beginnings of words in the collection's `search` fields, newest first."""
        if not self._kind.collection.schema.search:
            raise TypeError(f"{self._kind.collection.name} has no `search` fields")
        optional = {name: _member(self._fields[name].type) | None for name in self._known(filters)}

        def search(
            ctx: Context,
            /,
            query: str,
            limit: int = DEFAULT_LIMIT,
            cursor: str | None = None,
            **wanted: Any,
        ) -> dict[str, Any]:
            found = ctx.search(self._kind, prefix_query(query), after=cursor)
            return self._filtered(ctx, found, wanted, limit)

        annotations = {"query": Query} | optional | _PAGING
        defaults = dict.fromkeys(optional) | _PAGING_DEFAULTS
        self._declare(f"search_{self._plural}", description, search, annotations, defaults)

    def _filtered(
        self, ctx: Context, found: Iterable[Kept], wanted: dict[str, Any], limit: int
    ) -> dict[str, Any]:
        seen = (self._as_seen(ctx, record) for record in found)
        return self.page((record for record in seen if _has(record, wanted)), limit)

    def page(self, records: Iterable[Kept], limit: int) -> dict[str, Any]:
        """A page of records, each without its `brief` fields."""
        if not self._brief:
            return page(records, limit)
        shown = [name for name in self._fields if name not in self._brief]
        return page(({name: getattr(each, name) for name in shown} for each in records), limit)

    # Writing

    def create(
        self,
        description: str,
        *fields: str,
        verb: str = "create",
        caller: tuple[str, ...] = (),
        stamp: tuple[str, ...] = (),
        then: Then[Kept] | None = None,
        who: Who = "anyone",
        marks: tuple[Mark, ...] = (),
        marked_if: MarkedIf | None = None,
    ) -> None:
        """The fields in `caller` get the caller's address, and those in `stamp` the time."""
        annotations, defaults = self._arguments(fields)
        within = self._kind.collection.within
        self._known((*caller, *stamp))

        def create(ctx: Context, /, **values: Any) -> Kept | None:
            if within is not None:
                ctx.get(within[1], values[within[0]], within[0])
            own = dict.fromkeys(caller, ctx.person) | dict.fromkeys(stamp, ctx.now)
            record = ctx.create(self._kind(id=ctx.new_id(), **own | values))
            if then is not None:
                then(ctx, record)
            return self._as_it_is(ctx, record)

        name = f"{verb}_{self._noun}"
        self._declare(
            name, description, create, annotations, defaults, who, marks, marked_if, writes=True
        )

    def patch(
        self,
        description: str,
        *fields: str,
        verb: str = "update",
        while_in: tuple[str, ...] = (),
        stamp: tuple[str, ...] = (),
        then: ThenWithBefore[Kept] | None = None,
        who: Who = "anyone",
        marks: tuple[Mark, ...] = (),
    ) -> None:
        """Changes the given fields; `clear` empties those that may be None.

        `while_in` lists the values of `status` that allow it. If nothing changes, nothing is
        stamped and `then` does not run. It gets the record as it was and as it is.
        """
        annotations = {name: self._fields[name].type | None for name in self._known(fields)}
        if emptiable := tuple(name for name in fields if self._fields[name].default is None):
            annotations["clear"] = tuple[Literal[emptiable], ...] | None  # type: ignore[valid-type]
        self._known(stamp)

        def patch(ctx: Context, /, id: str, clear: Iterable[str] = (), **values: Any) -> Any:
            before = self.writable(ctx, id, while_in)
            for name in clear:
                if values.setdefault(name) is not None:
                    raise Refusal("invalid", f"give {name} or clear it, not both", name)
            if ctx.update(before, **values) == before:
                return before
            after = ctx.update(before, **dict.fromkeys(stamp, ctx.now))
            if then is not None:
                then(ctx, before, after)
            return self._as_it_is(ctx, after)

        name, defaults = f"{verb}_{self._noun}", dict.fromkeys(annotations)
        annotations = {"id": str} | annotations
        self._declare(name, description, patch, annotations, defaults, who, marks, writes=True)

    def move(
        self,
        description: str,
        verb: str,
        *fields: str,
        source: tuple[str, ...],
        to: str,
        stamp: tuple[str, ...] = (),
        then: ThenWithBefore[Kept] | None = None,
        who: Who = "anyone",
        marks: tuple[Mark, ...] = (),
    ) -> None:
        """Sets `status` to `to`, if it is among `source`, and `fields` from required arguments."""
        annotations = {name: self._fields[name].type for name in self._known(fields)}
        self._known(("status", *stamp))

        def move(ctx: Context, /, id: str, **values: Any) -> Kept | None:
            before = self.writable(ctx, id, source)
            after = ctx.update(before, status=to, **values | dict.fromkeys(stamp, ctx.now))
            if then is not None:
                then(ctx, before, after)
            return self._as_it_is(ctx, after)

        name, annotations = f"{verb}_{self._noun}", {"id": str} | annotations
        self._declare(name, description, move, annotations, {}, who, marks, writes=True)

    def delete(
        self,
        description: str = "",
        *,
        while_in: tuple[str, ...] = (),
        then: Then[Kept] | None = None,
        who: Who = "anyone",
    ) -> None:
        def delete(ctx: Context, /, id: str) -> dict[str, str]:
            record = self.writable(ctx, id, while_in)
            ctx.delete(record)
            if then is not None:
                then(ctx, record)
            return {"deleted": id}

        name = f"delete_{self._noun}"
        description = description or f"Delete one {self._words} for good."
        self._declare(name, description, delete, {"id": str}, {}, who, ("destroys",), writes=True)

    def seed(
        self,
        *,
        caller: tuple[str, ...] = (),
        stamp: tuple[str, ...] = (),
        then: Then[Kept] | None = None,
        last: bool = False,
    ) -> None:
        """Starting rows may leave out `caller` and `stamp`, which get the persona and the time.

        Further parameters of `then`, each with a default, are further keys of a row.
        """
        annotations, defaults = self._arguments(tuple(self._fields))
        defaults |= dict.fromkeys(("id", *self._known((*caller, *stamp))))
        further = list(signature(then).parameters.values())[2:] if then else []
        annotations |= {each.name: each.annotation for each in further}
        defaults |= {each.name: each.default for each in further}

        def seed(ctx: Context, /, **row: Any) -> None:
            more = {each.name: row.pop(each.name) for each in further if each.name in row}
            own = dict.fromkeys(caller, ctx.persona) | dict.fromkeys(stamp, ctx.now)
            filled: dict[str, Any] = own | row
            record = ctx.create(self._kind(**{"id": ctx.new_id()} | filled))
            if then is not None:
                then(ctx, record, **more)

        collection = self._kind.collection
        seed.__module__ = self._kind.__module__
        arguments = Arguments(annotations, defaults)
        collection.custom_seeder = Action(collection.name, seed, arguments, True)
        collection.is_seeded_last = last

    def writable(
        self, ctx: Context, id: str, while_in: tuple[str, ...] = (), field: str = "id"
    ) -> Kept:
        """The record, if the caller may change it and its `status` is among `while_in`."""
        record = ctx.get(self._kind, id, field)
        if self._writers and not any(_holds(record, name, ctx.person) for name in self._writers):
            allowed = " or ".join(self._writers)
            raise Refusal("forbidden", f"only its {allowed} can change this {self._words}", field)
        return self._checked(record, while_in, field)

    def anyones(
        self, ctx: Context, id: str, while_in: tuple[str, ...] = (), field: str = "id"
    ) -> Kept:
        """As `writable`, for whoever plays the company, which handles all its customers'."""
        record = ctx.find(self._kind, id, anyones=True) or ctx.get(self._kind, id, field)
        return self._checked(record, while_in, field)

    def _checked(self, record: Kept, while_in: tuple[str, ...], field: str) -> Kept:
        if while_in and (status := getattr(record, "status")) not in while_in:  # noqa: B009
            message = f"this {self._words} is {status}; it must be {' or '.join(while_in)}"
            raise Refusal("conflict", message, field)
        return record

    def _as_it_is(self, ctx: Context, record: Kept) -> Kept | None:
        return ctx.find(self._kind, record.id, anyones=True)

    def _listed_by(self) -> tuple[str, ...]:
        """The field that narrows a list to what the caller may see, if one alone does."""
        collection = self._kind.collection
        if collection.within is not None:
            return (collection.within[0],)
        return collection.visible_to if len(collection.visible_to) == 1 else ()

    def _arguments(self, names: tuple[str, ...]) -> tuple[dict[str, Any], dict[str, Any]]:
        fields = [self._fields[name] for name in self._known(names)]
        defaults = {
            field.name: field.default if field.default_factory is msgspec.NODEFAULT else None
            for field in fields
            if not field.required
        }
        return {field.name: field.type for field in fields}, defaults

    def _known(self, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in self._fields:
                raise TypeError(f"{self._kind.collection.name} has no field {name!r}")
        return names

    def _declare(
        self,
        name: str,
        description: str,
        function: Callable[..., Any],
        annotations: Mapping[str, Any],
        defaults: Mapping[str, Any],
        who: Who = "anyone",
        marks: tuple[Mark, ...] = (),
        marked_if: MarkedIf | None = None,
        writes: bool = False,
    ) -> None:
        function.__module__ = self._kind.__module__  # It is built in only if its record is.
        service, arguments = self._service, Arguments(annotations, defaults)
        name = service.qualify(name)
        action = Action(name, function, arguments, writes, who, description, service.offer)
        service.add(replace(action, marks=marks, marked_if=marked_if))


def _member(annotation: Any) -> Any:
    """What one value of a field is: for a list, one of its members."""
    origin = get_origin(annotation)
    if origin is Annotated and get_origin(get_args(annotation)[0]) is tuple:
        return _member(get_args(annotation)[0])
    return get_args(annotation)[0] if origin is tuple else annotation


def _has(record: Record, wanted: Mapping[str, Any]) -> bool:
    return all(_holds(record, name, value) for name, value in wanted.items())


def _holds(record: Record, name: str, wanted: Any) -> bool:
    value = getattr(record, name)
    return _folded(wanted) in map(_folded, value if isinstance(value, tuple) else (value,))


def _folded(value: Any) -> Any:
    return value.casefold() if isinstance(value, str) else value
