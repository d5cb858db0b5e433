"""Serving on loopback, from a thread, while the run's own thread waits."""

import socket
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec

import uvicorn
from starlette.types import ASGIApp

from worldsim.adapters.doors.door import Door
from worldsim.errors import BadInput

_KEEP_ALIVE_SECONDS = 3600  # A model can think for minutes between two calls.


def bind(port: int = 0) -> socket.socket:
    # asyncio turns off Nagle's delay only on sockets that name their protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(("127.0.0.1", port))
        listener.listen()
    except OSError as error:
        listener.close()
        raise BadInput(f"cannot listen on port {port}: {str(error.strerror).lower()}") from None
    return listener


@contextmanager
def listening(app: ASGIApp, listener: socket.socket) -> Iterator[str]:
    """Gives the URL. Connections queue from the start, so a client need not wait for the thread."""
    config = uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        date_header=False,  # The only clock that an agent sees is the simulated one.
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=1,
    )
    server = uvicorn.Server(config)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield url
    finally:
        server.should_exit = True
        thread.join()
        listener.close()


def addresses(url: str, token: str) -> dict[str, str]:
    """A key for each open door."""
    doors = {"url": url, "token": token, "openapi": f"{url}/openapi.json"}
    return doors | {"mcp": f"{url}/mcp"} if find_spec("mcp") else doors


def listening_for_adb(door: Door, listener: socket.socket) -> AbstractContextManager[str]:
    """Gives the phone's `host:port`."""
    from worldsim.adapters.android.daemon import serving

    return serving(door, listener)
