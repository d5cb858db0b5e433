"""Doors that speak a vendor's API or a standard protocol, so that real clients work unchanged."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple, Protocol

from worldsim.actions.calls import offered
from worldsim.adapters.doors.door import Door
from worldsim.scenario.plan import Plan


class Entry(Protocol):
    door: Door
    token: str


# On the laptop a server outlives each command, and leads to the door of the one that is running.
Entrance = Callable[[], Entry | None]


class Vendor(NamedTuple):
    name: str
    services: tuple[str, ...]  # It is open if the agent has a tool of any of them.
    path: str = ""  # What follows the web server's address, for one that speaks HTTP.
    port: int = 0  # Its own port inside a sandbox, for one that does not.
    needs: tuple[str, ...] = ()  # The packages of its extra.

    @property
    def module(self) -> ModuleType:
        return import_module(f"{__name__}.{self.name}")


VENDORS = (
    Vendor("google", ("mail", "calendar", "drive", "docs", "sheets"), "/google"),
    Vendor("slack", ("chat",), "/slack/api/"),
    Vendor("notion", ("wiki",), "/notion"),
    Vendor("caldav", ("calendar",), "/caldav/", needs=("icalendar",)),
    Vendor("smtp", ("mail",), port=3025, needs=("aiosmtpd",)),
    Vendor("imap", ("mail",), port=3143),
)


def services_offered(plan: Plan) -> set[str]:
    return {action.name.partition(".")[0] for action in offered(plan.services, plan.setting)}


def open_vendors(plan: Plan) -> list[Vendor]:
    services = services_offered(plan)
    return [
        vendor
        for vendor in VENDORS
        if services.intersection(vendor.services) and all(map(find_spec, vendor.needs))
    ]
