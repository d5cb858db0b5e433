"""adbd: one phone on one loopback port, served from a thread."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from worldsim import limits
from worldsim.adapters.android.commands.system import PROPERTIES
from worldsim.adapters.android.handset import Handset
from worldsim.adapters.android.sync import serve_sync
from worldsim.adapters.android.terminal import Terminal
from worldsim.adapters.android.wire import Connection, Service, Stream
from worldsim.adapters.background import in_background
from worldsim.adapters.doors.door import Door

_IDENTITY = ("ro.product.name", "ro.product.model", "ro.product.device")
# adb uses every feature that is named here, and gives up if one goes unanswered.
_BANNER = "device::" + "".join(f"{name}={PROPERTIES[name]};" for name in _IDENTITY)
_BANNER += "features=shell_v2,cmd"


@contextmanager
def serving(door: Door, listener: socket.socket) -> Iterator[str]:
    """Gives `host:port`. Connections queue from the start, as they do for HTTP."""
    address = f"127.0.0.1:{listener.getsockname()[1]}"
    with in_background(lambda stop: _serve(Handset(door), listener, stop)):
        yield address


async def _serve(handset: Handset, listener: socket.socket, stop: asyncio.Event) -> None:
    connected: dict[asyncio.StreamWriter, asyncio.Task[None]] = {}

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            await Connection(reader, writer, _BANNER, partial(_find_service, handset)).serve()
        finally:
            writer.close()
            del connected[writer]

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(connected) < limits.ADB_CONNECTIONS:
            connected[writer] = asyncio.create_task(converse(reader, writer))
        else:
            writer.close()

    server = await asyncio.start_server(accept, sock=listener)
    await stop.wait()
    server.close()
    for writer in connected:
        writer.transport.abort()
    await asyncio.gather(*connected.values())


def _find_service(handset: Handset, name: bytes) -> Service | None:
    """There is none that forwards a port, or that otherwise leads out of the world."""
    try:
        head, _, line = name.partition(b"\0")[0].decode().partition(":")
    except UnicodeDecodeError:
        return None
    kind, *options = head.split(",")
    if kind == "sync":
        return partial(serve_sync, handset)
    if kind == "root":
        return lambda stream: stream.write(b"adbd is already running as root\n")
    if kind not in ("shell", "exec"):
        return None

    async def run(stream: Stream) -> None:
        is_tty = "pty" in options or (kind == "shell" and not line and "raw" not in options)
        await Terminal(stream, has_packets="v2" in options, is_tty=is_tty).run(handset, line)

    return run
