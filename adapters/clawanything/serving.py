"""Declaring one of the benchmark's services or apps: its tables, its fixture and its routes."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from worldsim import Context, Record, Refusal
from worldsim.adapters.dialects.filters import Filter, text_of, where
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.operations import Getting, Listing
from worldsim.adapters.dialects.remainders import Remainder, Values
from worldsim.adapters.dialects.routes import Custom, Exchange, Route, refusal_with
from worldsim.adapters.dialects.tables import Row, Table
from worldsim.errors import Response
from worldsim.kernel.events import Call

Answer = Callable[[Context, Values], Any]
Splitter = Callable[[Any], Fixtures]


def paged(size: int = 20) -> Values:
    return {"max_results": (int, size), "offset": (int, 0)}


def rows_in(content: Any) -> list[Values]:
    """Raises ValueError."""
    if content is None:
        return []
    if not isinstance(content, list) or not all(isinstance(row, dict) for row in content):
        raise ValueError("expected a list of objects")
    return content


class _Function(Custom):
    def answer(self, ctx: Context, request: Values) -> Any:
        """One that chooses rows by the benchmark's own rules is logged as its action too."""
        reply = super().answer(ctx, request)
        ctx.relayed = ctx.relayed or Call(self.logged_as, given(request), reply)
        return reply


@dataclass
class Served:
    """`name` begins its paths. Its routes are about `table`, unless they name another."""

    name: str
    table: Table
    others: tuple[Table, ...] = ()
    routes: dict[str, Route] = field(default_factory=dict)
    splitters: dict[str, Splitter] = field(default_factory=dict)  # By the fixture's name.
    people: Callable[[Fixtures], Iterable[str]] = lambda fixtures: ()  # Whom the world must know.

    @property
    def tables(self) -> tuple[Table, ...]:
        return self.table, *self.others

    def add(self, paths: str, route: Route) -> None:
        """`paths` are separated by spaces: tasks name the same tool of an app differently."""
        self.routes |= {f"/{self.name}/{path}": route for path in paths.split()}

    def lists(self, paths: str, action: str, plural: str, takes: Values, **more: Any) -> None:
        more = {"table": self.table} | more
        self.add(paths, Listing(action=action, plural=plural, takes=takes, **more))

    def gets(self, paths: str, action: str, **more: Any) -> None:
        self.add(paths, Getting(action=action, table=self.table, **more))

    def on(
        self,
        paths: str,
        action: str,
        takes: Mapping[str, Any],
        audit: str | None = None,
        table: Table | None = None,
    ) -> Callable[[Answer], Answer]:
        """Declare a function that relays `action`, and gives the reply."""

        def declare(function: Answer) -> Answer:
            more: Values = {"table": table or self.table, "audit": audit, "entry": audit_entry}
            self.add(paths, _Function(action=action, takes=takes, function=function, **more))
            return function

        return declare

    def splits(self, splitter: Splitter) -> Splitter:
        """Declare how its fixture becomes rows of several tables. It may raise ValueError."""
        self.splitters[self.table.name] = splitter
        return splitter


def audit_entry(call: Exchange) -> Values | None:
    """The request, with any id that the reply gives. A call that changed nothing has none."""
    reply = call.response_body
    if reply.get("no_op") or reply.get("status", "").startswith(("already_", "noop")):
        return None
    parts = [reply, *(value for value in reply.values() if isinstance(value, dict))]
    ids = {name: part[name] for part in parts for name in part if name.endswith("_id")}
    return ids | call.request_body | {"timestamp": call.timestamp}


def declined(message: str, code: str = "invalid") -> Refusal:
    return refusal_with(200, {"error": message}, code)


def unchanged(**reply: Any) -> Refusal:
    """It is already so. That is no error to the benchmark."""
    refusal = Refusal("conflict", "it is already so")
    refusal.response = Response(200, reply)
    return refusal


def given(request: Values) -> Values:
    return {name: value for name, value in request.items() if value is not None}


def without(row: Values, *names: str) -> Values:
    return {name: value for name, value in row.items() if name not in names}


def first_of(row: Values, *names: str) -> Any:
    """Fixtures spell some fields in several ways."""
    return next((row[name] for name in names if row.get(name) not in (None, "", [])), None)


def numbered(rows: list[Values], key: str, pattern: str, first: int = 1) -> list[Values]:
    """Tools take an id that some fixtures leave out."""
    return [{key: pattern.format(number)} | row for number, row in enumerate(rows, first)]


def unless_included(argument: str, field: str) -> Filter:
    return lambda ctx, request: lambda row: request[argument] or not row.get(field)


def phrase(argument: str, *fields: str) -> Filter:
    """The whole of it is in the fields, in either case."""
    return where(argument, lambda wanted, row: wanted.lower() in text_of(row, *fields).lower())


def all_members(argument: str, field: str) -> Filter:
    return where(argument, lambda wanted, row: all(x in (row.get(field) or ()) for x in wanted))


def within_days(field: str) -> list[Filter]:
    """From `start_date` to `end_date`, both included."""
    return [
        where("start_date", lambda day, row: text_of(row, field)[:10] >= day[:10]),
        where("end_date", lambda day, row: text_of(row, field)[:10] <= day[:10]),
    ]


def chosen(
    ctx: Context, request: Values, rows: Iterable[Values], filters: Iterable[Filter]
) -> list[Values]:
    tests = [bind(ctx, request) for bind in filters]
    return [row for row in rows if all(test(row) for test in tests)]


def page_of(plural: str, items: list[Values], request: Values) -> Values:
    shown = items[request["offset"] :][: request["max_results"]]
    return {plural: shown, "total": len(items), "returned": len(shown), "offset": request["offset"]}


class Numbered(Table):
    """A new row's id has the number after the highest."""

    def next_id(self, ctx: Context) -> str:
        prefix = self.new_id.partition("{")[0]
        ids = (str(row.values.get(self.key)) for row in self.rows(ctx))
        found = (re.fullmatch(rf"{re.escape(prefix)}([0-9]{{1,18}})", id) for id in ids)
        return self.new_id.format(max((int(each[1]) for each in found if each), default=0) + 1)


class Kept(Numbered):
    """Rows that go with a collection, though the catalogue has no record for them."""

    def records(self, ctx: Context) -> Iterable[Any]:
        return (each for each in ctx.everything(Remainder) if each.id.startswith(f"{self.name}/"))

    def row(self, ctx: Context, record: Record) -> Row:
        assert isinstance(record, Remainder)
        return Row(record, record.fields)

    def seed(self, ctx: Context, values: Values) -> None:
        id = f"{self.name}/{ctx.new_id()}"
        ctx.create(Remainder(id=id, fields=values, absent=(), basis={}))

    def keep(self, ctx: Context, id: str, values: Values) -> None:
        ctx.update(ctx.get(Remainder, id), fields=values)


def revise(ctx: Context, table: Table, row: Row, **changes: Any) -> Values:
    """Give a row these values, after the catalogue's action has changed its record."""
    table.keep(ctx, row.record.id, values := row.values | changes)
    return values


def rows_of(ctx: Context, table: Table, **wanted: Any) -> list[Values]:
    """Those with these values, from a table that may be in another service than the route."""
    ctx.require(table.service)
    with ctx.inside(table.service):
        rows = (row.values for row in table.rows(ctx))
        return [row for row in rows if all(row.get(name) == wanted[name] for name in wanted)]


def unnested(content: Any, parents: Table, **children: Table) -> Fixtures:
    """Each list inside a row goes to a table of its own, with its parent's id."""
    rows, key = rows_in(content), parents.key
    split = {parents.name: [without(row, *children) for row in rows]}
    for name, table in children.items():
        nested = ((row.get(key), child) for row in rows for child in rows_in(row.get(name)))
        split[table.name] = [child | {key: id} for id, child in nested]
    return split
