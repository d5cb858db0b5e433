"""A collection of the catalogue, seen as a benchmark's rows."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from msgspec.structs import asdict

from worldsim import Context, Record, Refusal
from worldsim.actions.action import Action
from worldsim.actions.registry import load_service
from worldsim.adapters.dialects.columns import Column
from worldsim.adapters.dialects.remainders import Remainder, Values
from worldsim.errors import Response
from worldsim.kernel.events import plain


class Row(NamedTuple):
    record: Any
    values: Values


@dataclass(frozen=True)
class Table:
    """A subclass overrides `records`, `own_values`, `arguments` or `put` where that is needed."""

    name: str
    collection: str  # As its service's definition names it.
    noun: str  # As in "Ticket 7 not found".
    key: str  # The row's field that holds its id.
    columns: Mapping[str, str | Column]  # By the row's field. Any other field is kept as it is.
    stand_ins: Values = field(default_factory=dict)  # For arguments that a row fails to give.
    new_id: str = ""  # Formatted with a number, as in "todo_{:03d}".
    dated_by: str | None = None  # The row's field that says when it came about.
    mount: str | None = None
    records_needed: Mapping[str, list[Values]] = field(default_factory=dict)  # Such as an account.

    @property
    def service(self) -> str:
        return self.mount or self.collection.partition(".")[0]

    @cached_property
    def kind(self) -> type[Record]:
        definition = load_service(self.collection.partition(".")[0])
        return definition.collections[self.collection].record_type

    @cached_property
    def _columns(self) -> dict[str, Column]:
        listed = self.columns.items()
        return {name: Column(each) if isinstance(each, str) else each for name, each in listed}

    # From records to rows

    def records(self, ctx: Context) -> Iterable[Any]:
        return ctx.everything(self.kind)

    def own_values(self, ctx: Context, record: Any) -> Values:
        """The row as far as the record gives it."""
        stored, values = plain(record), {self.key: record.id}
        for name, column in self._columns.items():
            value = stored.get(column.field)
            values[name] = None if value is None else column.show(value)
        return values

    def remainder(self, ctx: Context, record: Record) -> Remainder | None:
        return ctx.find(Remainder, self._place(record))

    def row(self, ctx: Context, record: Record) -> Row:
        own, remainder = self.own_values(ctx, record), self.remainder(ctx, record)
        return Row(record, own if remainder is None else remainder.added_to(own))

    def rows(self, ctx: Context) -> list[Row]:
        """In the order of the fixture, and then of creation."""
        return [self.row(ctx, record) for record in self.records(ctx)]

    def find(self, ctx: Context, id: Any) -> Row | None:
        return next((row for row in self.rows(ctx) if row.values.get(self.key) == id), None)

    def get(self, ctx: Context, id: Any) -> Row:
        row = self.find(ctx, id)
        if row is None:
            refusal = Refusal("not_found", f"{self.noun} {id} not found", "id")
            refusal.response = Response(200, {"error": refusal.message})
            raise refusal
        return row

    def next_id(self, ctx: Context) -> str:
        taken = [row.values.get(self.key) for row in self.rows(ctx)]
        return next(id for id in map(self.new_id.format, count(len(taken) + 1)) if id not in taken)

    # From rows to records

    def arguments(self, ctx: Context, values: Values) -> Values:
        """What these fields of a row are to the catalogue."""
        args = {}
        for name, column in self._columns.items():
            if values.get(name) is not None:
                with suppress(TypeError, ValueError, AttributeError):  # It is kept all the same.
                    args[column.field] = column.read(values[name])
        return args

    def seed(self, ctx: Context, values: Values) -> None:
        with ctx.inside(self.service):
            id = str(values.get(self.key) or "")
            if not id or ctx.find(self.kind, id, anyones=True) is not None:
                id = ctx.new_id()
            self.put(ctx, id, values)
            self.keep(ctx, id, values)

    def put(self, ctx: Context, id: str, values: Values) -> None:
        """Make a fixture's row into the record with this id, and into any others."""
        args = self.arguments(ctx, values) | {"id": id}
        seeder = self.kind.collection.seeder
        leniently(lambda args: ctx.seed(self.kind, **args), seeder, args, self.stand_ins)

    def relay(self, ctx: Context, action: str, args: Values) -> Any:
        """Call an action with those of the arguments that it takes."""
        callee = load_service(action.partition(".")[0]).actions[action]
        return leniently(lambda args: ctx.relay(action, **args), callee, args, self.stand_ins)

    def keep(self, ctx: Context, id: str, values: Values) -> None:
        """From now on, the record's row is `values`."""
        record = ctx.get(self.kind, id)
        remainder = Remainder.between(self._place(record), self.own_values(ctx, record), values)
        if self.remainder(ctx, record) is None:
            ctx.create(remainder)
        else:
            ctx.update(remainder, **asdict(remainder))

    def forget(self, ctx: Context, record: Record) -> None:
        if remainder := self.remainder(ctx, record):
            ctx.delete(remainder)

    def _place(self, record: Record) -> str:
        return f"{self.name}/{record.id}"


def alike(*names: str) -> dict[str, str | Column]:
    """Columns whose fields have the same names in the row and in the record."""
    return {name: name for name in names}


def leniently(
    call: Callable[[Values], Any], action: Action, args: Values, stand_ins: Values
) -> Any:
    """A value that the catalogue refuses is replaced by its stand-in, or left out if it can be."""
    args = {name: value for name, value in args.items() if name in action.arguments.shape}
    while True:
        try:
            return call(args)
        except Refusal as refusal:
            name = refusal.field or ""
            if name in stand_ins and args.get(name) != stand_ins[name]:
                args[name] = stand_ins[name]
            elif name in args.keys() - stand_ins.keys() and name in action.arguments.defaults:
                del args[name]
            else:
                raise
