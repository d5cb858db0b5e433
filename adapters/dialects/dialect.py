"""A benchmark's tables and routes, and the tools that a task makes of them."""

from collections.abc import Iterable, Mapping
from typing import Any

from worldsim import Context, Refusal
from worldsim.actions.declared import DeclaredAction, DeclaredArguments
from worldsim.adapters.dialects.routes import Route, refusal_with
from worldsim.adapters.dialects.shell import Shell
from worldsim.adapters.dialects.tables import Table
from worldsim.errors import Response
from worldsim.kernel.events import DIALECT
from worldsim.scenario.faults import RATE_LIMITED, TIMEOUT
from worldsim.scenario.model import DeclaredTool
from worldsim.scenario.tasks import installed_formats


class Dialect:
    def __init__(
        self, format: str, routes: Mapping[str, Route], tables: Iterable[Table] = ()
    ) -> None:
        """`routes` are by path. `tables` adds any that no route names."""
        self.format = format
        self.routes = dict(routes)
        named = (route.table for route in routes.values() if route.table is not None)
        self.tables = {table.name: table for table in (*named, *tables)}

    def action(self, tool: DeclaredTool) -> DeclaredAction:
        route = self.routes.get(tool.route)

        def call(ctx: Context, /, **given: Any) -> Any:
            if route is None:  # Some tasks offer a tool that their services lack.
                raise refusal_with(404, {"detail": "Not Found"}, "not_found")
            return route.serve(ctx, given)

        command = route.command if isinstance(route, Shell) else None
        return DeclaredAction(
            f"{DIALECT}.{tool.name}",
            call,
            DeclaredArguments(tool.parameters),
            writes=route is not None and route.writes,
            who="agent",
            description=tool.description,
            is_recorded=command is not None,
            respond=respond,
            command=command,
        )


def load_dialect(format: str) -> Dialect:
    dialect: Dialect = installed_formats()[format].load().dialect()
    return dialect


def respond(refusal: Refusal) -> Response:
    """To an injected fault, or to a rule of the catalogue's that the benchmark does not have."""
    if refusal.code == RATE_LIMITED:
        body = {"error": "rate_limit_exceeded", "message": refusal.message}
        return Response(429, body | {"retry_after_seconds": refusal.retry_after})
    if refusal.code in ("server_error", TIMEOUT):
        return Response(500, {"error": "internal_server_error", "message": refusal.message})
    detail = {"type": "value_error", "loc": ["body"], "msg": str(refusal), "input": None}
    return Response(422, {"detail": [detail]})
