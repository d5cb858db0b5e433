"""What answers a request. Each route stands for one action of the catalogue."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, NotRequired

from pydantic import TypeAdapter, ValidationError
from typing_extensions import TypedDict

from worldsim import Context, Refusal
from worldsim.actions.registry import load_service
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.tables import Table
from worldsim.errors import Response
from worldsim.kernel.events import Call, plain
from worldsim.kernel.times import load_zone

# In `takes`, a type is required, and a type with a default is not.
TEXT = (str | None, None)
TEXTS = (list[str] | None, None)
NUMBER = (int | None, None)
FLAG = (bool | None, None)


class Exchange(NamedTuple):
    """A call that a route has answered, as a service's audit has it."""

    endpoint: str
    request_body: Values
    response_body: Any
    timestamp: str


@dataclass(frozen=True, kw_only=True)
class Route:
    action: str  # What the log calls it, by the name of its service's definition.
    takes: Mapping[str, Any] = field(default_factory=dict)
    table: Table | None = None  # If there is one, the route runs in its service or mount.
    audit: str | None = None  # The audit's list that gets an entry for each call that works.
    entry: Callable[[Exchange], Any] | None = None  # By default, the object in the reply.
    noted: Callable[[Exchange], Values] = Exchange._asdict  # What the audit's `calls` get.

    def answer(self, ctx: Context, request: Values) -> Any:
        raise NotImplementedError

    @property
    def service(self) -> str:
        own, table = self.action.partition(".")[0], self.table
        return table.service if table and table.collection.startswith(f"{own}.") else own

    @property
    def logged_as(self) -> str:
        return f"{self.service}.{self.action.partition('.')[2]}"

    @property
    def writes(self) -> bool:
        return load_service(self.action.partition(".")[0]).actions[self.action].writes

    def serve(self, ctx: Context, given: Values) -> Any:
        """Whatever is refused, the log has it as an attempt at the route's action."""
        try:
            service = self.table.service if self.table else self.service
            ctx.require(service)
            with ctx.inside(service):
                return self.answer(ctx, self.parse(given))
        except Refusal as refusal:
            if ctx.refused_relay is None or ctx.refused_relay[0] is not refusal:
                key = self.table.key if self.table else None
                args = {"id": given[key]} if key in given and key else {}
                ctx.refused_relay = refusal, Call(self.logged_as, args)
            raise

    def parse(self, given: Values) -> Values:
        """With defaults filled in, and unknown fields dropped. Raises Refusal."""
        try:
            parsed = self._adapter.validate_python(given)
        except ValidationError as error:
            details = json.loads(error.json(include_url=False))
            refusal = Refusal("invalid", details[0]["msg"], str(details[0]["loc"][0]))
            located = [detail | {"loc": ["body", *detail["loc"]]} for detail in details]
            refusal.response = Response(422, {"detail": located})
            raise refusal from None
        request: Values = plain(
            {name: parsed[name] if name in parsed else self.takes[name][1] for name in self.takes}
        )
        return request

    def entry_for(self, exchange: Exchange) -> Any:
        if self.entry is not None:
            return self.entry(exchange)
        return next(value for value in exchange.response_body.values() if isinstance(value, dict))

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        fields = {
            name: NotRequired[each[0]] if isinstance(each, tuple) else each
            for name, each in self.takes.items()
        }
        return TypeAdapter(TypedDict("Request", fields))  # type: ignore[operator]


@dataclass(frozen=True, kw_only=True)
class Custom(Route):
    """`function` relays the action itself, and gives the reply."""

    function: Callable[[Context, Values], Any]

    def answer(self, ctx: Context, request: Values) -> Any:
        return self.function(ctx, request)


@dataclass(frozen=True, kw_only=True)
class Echoing(Route):
    """The benchmark only notes such a request, and never turns it down.

    So the agent gets the same reply if the catalogue refuses, though the log has the refusal.
    """

    status: str
    noun: str
    arguments: Callable[[Context, Values], Values]

    def answer(self, ctx: Context, request: Values) -> Any:
        reply = {"status": self.status, self.noun: request | {"timestamp": timestamp(ctx)}}
        try:
            ctx.relay(self.action, **self.arguments(ctx, request))
        except Refusal as refusal:
            refusal.response = Response(200, reply)
            raise
        return reply


def timestamp(ctx: Context) -> str:
    return ctx.now.astimezone(load_zone("UTC")).isoformat()


def refusal_with(status: int, body: Values, code: str = "invalid") -> Refusal:
    refusal = Refusal(code, str(body.get("error") or body.get("detail")))
    refusal.response = Response(status, body)
    return refusal
