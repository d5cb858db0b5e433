"""What the feeds and boards share: the reader's flags, such as `liked`, and two orders."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.serving import Numbered, first_of, revise, unchanged
from worldsim.adapters.dialects.filters import Filter, where
from worldsim.adapters.dialects.operations import Listing, OnOneRow
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import FLAG
from worldsim.adapters.dialects.tables import Row


@dataclass(frozen=True, kw_only=True)
class Flagged(Numbered):
    flags: Mapping[str, str]  # By the row's flag, the record's list of people.

    def own_values(self, ctx: Context, record: Any) -> Values:
        own = {flag: ctx.persona in getattr(record, name) for flag, name in self.flags.items()}
        return super().own_values(ctx, record) | own

    def arguments(self, ctx: Context, values: Values) -> Values:
        set_ = {name: [ctx.persona] for flag, name in self.flags.items() if values.get(flag)}
        return super().arguments(ctx, values) | set_


def flag_arguments(*flags: str) -> Values:
    return dict.fromkeys(flags, FLAG)


def flag_filters(*flags: str) -> list[Filter]:
    def flagged(flag: str) -> Filter:
        return where(flag, lambda wanted, row: bool(row.get(flag)) == wanted)

    return list(map(flagged, flags))


def count_of(row: Values, *names: str) -> int:
    """Fixtures give a number, or the list of those who count."""
    value = first_of(row, *names)
    return len(value) if isinstance(value, list) else value if isinstance(value, int) else 0


@dataclass(frozen=True, kw_only=True)
class Browsing(Listing):
    """The newest first, or with `sort_by: hot` the most popular."""

    dated: tuple[str, ...]
    counted: tuple[str, ...] = ()

    def matching(self, ctx: Context, request: Values) -> list[Row]:
        rows = super().matching(ctx, request)
        if request.get("sort_by") == "hot":
            return sorted(rows, key=lambda row: -count_of(row.values, *self.counted))
        return sorted(rows, key=lambda row: str(first_of(row.values, *self.dated)), reverse=True)


@dataclass(frozen=True, kw_only=True)
class Flagging(OnOneRow):
    """It sets a flag once. `counter` then counts one more, and the rest of the request is kept."""

    flag: str
    counter: tuple[str, ...] = ()  # The names that the row may have for it.
    arguments: Callable[[str, Values], Values] = lambda id, request: {"id": id}

    def answer(self, ctx: Context, request: Values) -> Any:
        row, key = self.row_for(ctx, request), self.table.key
        if row.values.get(self.flag):
            raise unchanged(status=f"already_{self.flag}", **{key: request[key]})
        ctx.relay(self.action, **self.arguments(row.record.id, request))
        counted = {}
        if self.counter:
            name = next((each for each in self.counter if each in row.values), self.counter[0])
            counted[name] = count_of(row.values, name) + 1
        revise(ctx, self.table, row, **request, **counted, **{self.flag: True})
        return {"status": self.flag} | request | counted
