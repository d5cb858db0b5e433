"""The regular routes: listing, getting, creating, changing and deleting a table's rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from worldsim import Context
from worldsim.adapters.dialects.filters import Filter
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import Route
from worldsim.adapters.dialects.tables import Row, Table
from worldsim.kernel.events import Call, plain


@dataclass(frozen=True, kw_only=True)
class Listing(Route):
    """It gives `max_results` rows, if it takes that; and pages, if it takes `offset`."""

    table: Table
    plural: str
    filters: Sequence[Filter] = ()
    brief: Sequence[str] | None = None  # The fields that it shows, if not all.
    derived: Mapping[str, Callable[[Values], Any]] = field(default_factory=dict)
    order: Callable[[Values], Any] | None = None
    repeats: Sequence[str] = ()  # The request's fields that the reply has too.

    def answer(self, ctx: Context, request: Values) -> Any:
        found = self.matching(ctx, request)
        rows = found[request.get("offset") or 0 :][: request.get("max_results")]
        items = [self.shown(row.values) for row in rows]
        self.log(ctx, request, rows, items)
        reply = {self.plural: items, "total": len(items)}
        if "offset" in request:
            reply |= {"total": len(found), "returned": len(items), "offset": request["offset"]}
        return reply | {name: request[name] for name in self.repeats}

    def matching(self, ctx: Context, request: Values) -> list[Row]:
        tests = [bind(ctx, request) for bind in self.filters]
        rows = [row for row in self.table.rows(ctx) if all(test(row.values) for test in tests)]
        order = self.order
        return rows if order is None else sorted(rows, key=lambda row: order(row.values))

    def shown(self, row: Values) -> Values:
        fields = row if self.brief is None else {name: row.get(name) for name in self.brief}
        return fields | {name: derive(row) for name, derive in self.derived.items()}

    def log(self, ctx: Context, request: Values, rows: list[Row], items: list[Values]) -> None:
        """As the catalogue's own list, with the rows that the benchmark's rules have chosen."""
        cut = {} if self.brief is None else {"truncated": True}
        listed = [item | cut | {"id": row.record.id} for row, item in zip(rows, items, strict=True)]
        args = {name: value for name, value in request.items() if value is not None}
        ctx.relayed = Call(self.logged_as, args, {"items": listed, "next": None})
        for row in rows:
            ctx.saw(row.record)


@dataclass(frozen=True, kw_only=True)
class OnOneRow(Route):
    """It takes the row's id, besides what `takes` names."""

    table: Table

    def __post_init__(self) -> None:
        object.__setattr__(self, "takes", {self.table.key: str, **self.takes})

    def row_for(self, ctx: Context, request: Values) -> Row:
        row = self.table.get(ctx, request[self.table.key])
        ctx.saw(row.record)
        return row


@dataclass(frozen=True, kw_only=True)
class Getting(OnOneRow):
    reply: Callable[[Values, Values], Any] = lambda row, request: row
    argument: str = "id"  # What the action calls the record's id.

    def answer(self, ctx: Context, request: Values) -> Any:
        row = self.row_for(ctx, request)
        ctx.relay(self.action, **{self.argument: row.record.id})
        return self.reply(row.values, request)


@dataclass(frozen=True, kw_only=True)
class Creating(Route):
    """The new row is the request, with an id, and with what `filled` adds or replaces."""

    table: Table
    noun: str
    status: str = "created"
    filled: Callable[[Context, Values], Values] = lambda ctx, request: {}

    def answer(self, ctx: Context, request: Values) -> Any:
        table = self.table
        values = {table.key: table.next_id(ctx)} | request | self.filled(ctx, request)
        created = table.relay(ctx, self.action, table.arguments(ctx, values))
        table.keep(ctx, id := plain(created)["id"], values)
        ctx.saw(ctx.get(table.kind, id))
        return {"status": self.status, self.noun: values}


def _given(ctx: Context, request: Values) -> Values:
    return {name: value for name, value in request.items() if value is not None}


@dataclass(frozen=True, kw_only=True)
class Changing(OnOneRow):
    """It sets the fields that `changes` gives: by default, those of the request but nulls."""

    noun: str | None  # None if the reply has only the row's id.
    status: str = "updated"
    changes: Callable[[Context, Values], Values] = _given

    def answer(self, ctx: Context, request: Values) -> Any:
        row, changes, key = self.row_for(ctx, request), self.changes(ctx, request), self.table.key
        self.apply(ctx, row, changes)
        self.table.keep(ctx, row.record.id, values := row.values | changes)
        return {"status": self.status} | ({self.noun: values} if self.noun else {key: values[key]})

    def apply(self, ctx: Context, row: Row, changes: Values) -> None:
        args = self.table.arguments(ctx, changes) | {"id": row.record.id}
        self.table.relay(ctx, self.action, args)


@dataclass(frozen=True, kw_only=True)
class Deleting(OnOneRow):
    noun: str
    status: str = "deleted"

    def answer(self, ctx: Context, request: Values) -> Any:
        row = self.row_for(ctx, request)
        ctx.relay(self.action, id=row.record.id)
        self.table.forget(ctx, row.record)
        return {"status": self.status, self.noun: row.values}
