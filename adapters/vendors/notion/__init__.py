"""Notion's API, onto the wiki. Its JSON can be read and written here without a web server."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from starlette.responses import Response

    from worldsim.adapters.doors.door import Door
    from worldsim.adapters.vendors.http import Endpoint, Request


def answer(door: "Door", request: "Request") -> "Response":
    from worldsim.adapters.vendors.notion import routing

    return routing.answer(door, request)


def endpoints() -> "list[Endpoint]":
    from worldsim.adapters.vendors.notion import routing

    return routing.endpoints()
