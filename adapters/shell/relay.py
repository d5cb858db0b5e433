"""Letting one address through a sandbox's wall. Bytes pass unread, so TLS is end to end."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from worldsim.adapters.background import in_background

_PIECE_BYTES = 2**16


@contextmanager
def relaying(host: str, port: int, listener: socket.socket) -> Iterator[None]:
    """Join whoever connects to `listener` to that host and port, and to nothing else."""

    async def serve(stop: asyncio.Event) -> None:
        with closing(await asyncio.start_server(partial(_join, host, port), sock=listener)):
            await stop.wait()

    with in_background(serve):
        yield


async def _join(
    host: str, port: int, from_inside: asyncio.StreamReader, inside: asyncio.StreamWriter
) -> None:
    with closing(inside), suppress(OSError, asyncio.CancelledError):
        from_outside, outside = await asyncio.open_connection(host, port)
        with closing(outside):
            await asyncio.gather(_copy(from_inside, outside), _copy(from_outside, inside))


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    while piece := await reader.read(_PIECE_BYTES):
        writer.write(piece)
        await writer.drain()
    writer.write_eof()
