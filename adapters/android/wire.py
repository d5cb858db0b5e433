"""adb's transport: packets on one TCP connection, which carry any number of byte streams."""

import asyncio
import socket
import struct
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

from worldsim import limits

_HEADER = struct.Struct("<4s5I")
_VERSION = 0x01000001
_LARGEST_PAYLOAD = 2**20
_BUFFERED_BYTES = 2 * _LARGEST_PAYLOAD


class Malformed(Exception):
    """The peer does not speak adb."""


class Stream:
    """One service's bytes, in both directions. Each side acknowledges what the other writes."""

    def __init__(self, connection: "Connection", own_id: int, peer_id: int) -> None:
        self._connection = connection
        self._ids = own_id, peer_id
        self._received = bytearray()
        self._owed = 0  # Acknowledgements that wait until the reader has caught up.
        self._has_news = asyncio.Event()
        self._is_acknowledged = asyncio.Event()
        self.is_closed = False

    async def read(self) -> bytes:
        """Whatever has come, or nothing once the peer has closed the stream."""
        await self._wait_for(1)
        return self._take(len(self._received))

    async def read_exactly(self, size: int) -> bytes:
        """Raises EOFError."""
        await self._wait_for(size)
        if len(self._received) < size:
            raise EOFError
        return self._take(size)

    async def write(self, data: bytes) -> None:
        """Like a real device, it finishes its work even if no one is left to hear of it."""
        step = self._connection.payload_bytes
        for start in range(0, len(data), step):
            if self.is_closed:
                return
            self._is_acknowledged.clear()
            self.send(b"WRTE", data[start : start + step])
            await self._is_acknowledged.wait()

    def send(self, command: bytes, payload: bytes = b"") -> None:
        self._connection.send(command, *self._ids, payload)

    def on_data(self, data: bytes) -> None:
        self._received += data
        if len(self._received) > 2 * _BUFFERED_BYTES:
            raise Malformed("it writes without waiting for an answer")
        self._owed += 1
        self._acknowledge()
        self._has_news.set()

    def on_acknowledgement(self) -> None:
        self._is_acknowledged.set()

    def on_close(self) -> None:
        self.is_closed = True
        self._has_news.set()
        self._is_acknowledged.set()

    async def _wait_for(self, size: int) -> None:
        while len(self._received) < size and not self.is_closed:
            self._has_news.clear()
            await self._has_news.wait()

    def _take(self, size: int) -> bytes:
        taken = bytes(self._received[:size])
        del self._received[:size]
        self._acknowledge()
        return taken

    def _acknowledge(self) -> None:
        while self._owed and len(self._received) < _BUFFERED_BYTES and not self.is_closed:
            self._owed -= 1
            self.send(b"OKAY")


Service = Callable[[Stream], Awaitable[None]]


class Connection:
    """`find_service` takes the name that the peer opens, and gives None to refuse it."""

    def __init__(
        self,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        banner: str,
        find_service: Callable[[bytes], Service | None],
    ) -> None:
        self._reader, self._writer = reader, writer
        self._banner = banner
        self._find_service = find_service
        self._streams: dict[int, Stream] = {}
        self._ids = count(1)
        self.payload_bytes = 0  # Agreed in the handshake.

    async def serve(self) -> None:
        """Returns when the peer has left or broken the protocol, and its services have ended."""
        async with asyncio.TaskGroup() as services:
            with suppress(Malformed, EOFError, OSError):
                while True:
                    self._dispatch(*await self._read_packet(), services)
                    await self._writer.drain()
            self._writer.close()
            self._close_streams()

    def send(self, command: bytes, first: int, second: int, payload: bytes = b"") -> None:
        if not self._writer.is_closing():
            # adb ignores the sum, but adb-shell checks it.
            fields = first, second, len(payload), sum(payload), _magic(command)
            self._writer.write(_HEADER.pack(command, *fields) + payload)

    async def _read_packet(self) -> tuple[bytes, int, int, bytes]:
        header = await self._reader.readexactly(_HEADER.size)
        command, first, second, length, _, magic = _HEADER.unpack(header)
        if magic != _magic(command) or length > _LARGEST_PAYLOAD:
            raise Malformed("not a packet")
        if hasattr(socket, "TCP_QUICKACK"):
            # adb-shell holds a payload back until its header is acknowledged: 40 ms, otherwise.
            connected = self._writer.get_extra_info("socket")
            connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        return command, first, second, await self._reader.readexactly(length)

    def _dispatch(
        self, command: bytes, first: int, second: int, payload: bytes, services: asyncio.TaskGroup
    ) -> None:
        if command == b"CNXN" and second:
            self._close_streams()
            self.payload_bytes = min(second, _LARGEST_PAYLOAD)
            self.send(b"CNXN", _VERSION, _LARGEST_PAYLOAD, self._banner.encode())
        elif not self.payload_bytes:
            raise Malformed("no handshake")
        elif command == b"OPEN" and first:
            self._open(first, payload.removesuffix(b"\0"), services)
        elif command not in (b"WRTE", b"OKAY", b"CLSE"):
            raise Malformed("no such command")
        elif (stream := self._streams.get(second)) is None or stream.is_closed:
            pass  # It crossed our own CLSE on the way.
        elif command == b"WRTE":
            stream.on_data(payload)
        elif command == b"OKAY":
            stream.on_acknowledgement()
        else:
            stream.on_close()
            stream.send(b"CLSE")

    def _open(self, peer_id: int, name: bytes, services: asyncio.TaskGroup) -> None:
        service = self._find_service(name)
        if service is None or len(self._streams) >= limits.ADB_STREAMS:
            self.send(b"CLSE", 0, peer_id)
            return
        own_id = next(self._ids)
        self._streams[own_id] = stream = Stream(self, own_id, peer_id)
        stream.send(b"OKAY")
        services.create_task(self._run(service, own_id))

    async def _run(self, service: Service, own_id: int) -> None:
        stream = self._streams[own_id]
        try:
            with suppress(EOFError):
                await service(stream)
        finally:
            del self._streams[own_id]
            if not stream.is_closed:
                stream.send(b"CLSE")

    def _close_streams(self) -> None:
        for stream in self._streams.values():
            stream.on_close()


def _magic(command: bytes) -> int:
    return int.from_bytes(command, "little") ^ 0xFFFFFFFF
