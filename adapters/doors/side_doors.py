"""The doors beside the tools: vendors' APIs on the web server, and those with their own port."""

import selectors
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from importlib.util import find_spec
from typing import NamedTuple

from worldsim.adapters.doors.listening import bind
from worldsim.adapters.doors.web import Web
from worldsim.adapters.vendors import VENDORS, Entrance, Vendor, open_vendors
from worldsim.scenario.plan import Plan

_ADB_PORT = 5600  # Past those on which adb looks for emulators, or it would list the phone twice.
SANDBOX_PORTS = (_ADB_PORT, *(vendor.port for vendor in VENDORS if vendor.port))


class Port(NamedTuple):
    name: str
    in_a_sandbox: int
    serve: Callable[[socket.socket], AbstractContextManager[object]]


def addresses(url: str, token: str, plan: Plan) -> dict[str, str]:
    """A key for each door on the web server."""
    doors = {"url": url, "token": token, "openapi": f"{url}/openapi.json"}
    if find_spec("mcp"):
        doors["mcp"] = f"{url}/mcp"
    return doors | {vendor.name: url + vendor.path for vendor in open_vendors(plan) if vendor.path}


def mail_ports(plan: Plan, entrance: Entrance) -> list[Port]:
    return [
        Port(vendor.name, vendor.port, partial(_serve_vendor, vendor, entrance))
        for vendor in open_vendors(plan)
        if vendor.port
    ]


def ports_of(web: Web) -> list[Port]:
    ports = mail_ports(web.door.plan, lambda: web)
    if web.door.has_adb:
        from worldsim.adapters.android.daemon import serving

        ports.append(Port("adb", _ADB_PORT, partial(serving, web.door)))
    return ports


def _serve_vendor(
    vendor: Vendor, entrance: Entrance, listener: socket.socket
) -> AbstractContextManager[object]:
    serving: AbstractContextManager[object] = vendor.module.serving(entrance, listener)
    return serving


@contextmanager
def listening_on(ports: list[Port], bound: dict[str, socket.socket]) -> Iterator[dict[str, str]]:
    """Gives each one's `host:port`. Those that are not `bound` yet take a free port."""
    with ExitStack() as servers:
        doors = {}
        for port in ports:
            listener = servers.enter_context(bound.get(port.name) or bind())
            doors[port.name] = "{}:{}".format(*listener.getsockname())
            servers.enter_context(_from_the_first_knock(port, listener))
        yield doors


@contextmanager
def _from_the_first_knock(port: Port, listener: socket.socket) -> Iterator[None]:
    """A mail server takes a while to import, which an agent that never uses it is spared."""
    ours, theirs = socket.socketpair()

    def wait_and_serve() -> None:
        with selectors.DefaultSelector() as selector:
            for each in (listener, theirs):
                selector.register(each, selectors.EVENT_READ)
            if any(key.fileobj is theirs for key, _ in selector.select()):
                return
        with port.serve(listener):
            theirs.recv(1)

    thread = threading.Thread(target=wait_and_serve, daemon=True)
    with ours, theirs:
        thread.start()
        try:
            yield
        finally:
            ours.send(b".")
            thread.join()
