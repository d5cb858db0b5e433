"""The services shared with Claw-Eval, as far as they differ here, and two more mailboxes."""

from dataclasses import dataclass, replace
from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.serving import paged
from worldsim.adapters.dialects import office
from worldsim.adapters.dialects.filters import all_words
from worldsim.adapters.dialects.office.calendar import CALENDAR
from worldsim.adapters.dialects.office.mail import GMAIL, mail_routes, mailbox
from worldsim.adapters.dialects.office.personal import CONTACTS, NOTES
from worldsim.adapters.dialects.operations import Listing
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, Route
from worldsim.adapters.dialects.tables import Table

# A phone's apps show the unmounted services. Beside a phone, these four move to mounts.
DESK = {
    "gmail": "desk_mail",
    "calendar": "desk_calendar",
    "contacts": "desk_contacts",
    "notes": "desk_notes",
}
DESK_TABLES: dict[str, Table] = {
    DESK[table.name]: replace(table, mount=DESK[table.name])
    for table in (GMAIL, CALENDAR, CONTACTS, NOTES)
}


@dataclass(frozen=True, kw_only=True)
class _AtTheDesk(Route):
    """It goes to the mount, in a world that has it."""

    plain: Route
    mounted: Route

    def serve(self, ctx: Context, given: Values) -> Any:
        assert self.mounted.table is not None
        route = self.mounted if ctx.has(self.mounted.table.service) else self.plain
        return route.serve(ctx, given)


def _movable(route: Route) -> Route:
    if route.table is None or route.table.name not in DESK:
        return route
    return _AtTheDesk(
        action=route.action,
        takes=route.takes,
        table=route.table,
        audit=route.audit,
        entry=route.entry,
        plain=route,
        mounted=replace(route, table=DESK_TABLES[DESK[route.table.name]]),
    )


def _paging(route: Route, *searched: str) -> Route:
    assert isinstance(route, Listing)
    takes = {**route.takes, **paged(route.takes["max_results"][1])}
    if not searched:
        return replace(route, takes=takes)
    filters = [*route.filters, all_words("query", *searched)]
    return replace(route, takes=takes | {"query": TEXT}, filters=filters)


def _routes() -> dict[str, Route]:
    routes = dict(office.ROUTES)
    for name in ("workmail", "stumail"):
        routes |= mail_routes(mailbox(name, mount=name))
    for path in ("/gmail/messages", "/workmail/messages", "/stumail/messages"):
        routes[path] = _paging(routes[path], "subject", "from")
    routes["/notes/list"] = _paging(routes["/notes/list"], "title", "participants")
    routes["/kb/search"] = _paging(routes["/kb/search"])
    for path, audit in (
        ("/todo/tasks/create", "created_tasks"),
        ("/inventory/orders/create", "created_orders"),
    ):
        routes[path] = replace(routes[path], audit=audit)
    return {path: _movable(route) for path, route in routes.items()}


ROUTES = _routes()
