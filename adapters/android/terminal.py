"""The `shell` and `exec` services: a command line or a session, raw or in packets."""

import struct

from worldsim import limits
from worldsim.adapters.android.commands.invocation import SHELL
from worldsim.adapters.android.commands.system import DEVICE
from worldsim.adapters.android.handset import Failed, Handset
from worldsim.adapters.android.shell import Shell
from worldsim.adapters.android.wire import Stream

_PACKET = struct.Struct("<BI")
_STDIN, _STDOUT, _STDERR, _EXIT, _CLOSE_STDIN = range(5)
_PIECE_BYTES = 2**20 - _PACKET.size
_ENTER, _END_OF_INPUT, _INTERRUPT, _ERASE = b"\r\n", 4, 3, (8, 127)


class Terminal:
    """Without packets, as in shell v1 and `exec`, errors join the output and the status is lost."""

    def __init__(self, stream: Stream, *, has_packets: bool, is_tty: bool) -> None:
        self._stream = stream
        self._has_packets = has_packets
        self._is_tty = is_tty
        self._unread = bytearray()

    async def run(self, handset: Handset, line: str) -> None:
        shell = Shell(handset, self._out, self._err, self._all_input if line else None)
        status = await (shell.run(line) if line else self._session(shell))
        if self._has_packets:
            await self._stream.write(_PACKET.pack(_EXIT, 1) + bytes([status]))

    async def _session(self, shell: Shell) -> int:
        status = 0
        while not shell.has_exited:
            if self._is_tty:
                await self._out(f"{DEVICE}:{shell.folder} # ".encode())
            line = await self._next_line()
            if line is None:
                break
            if line.strip():
                status = await shell.run(line)
        return status

    async def _next_line(self) -> str | None:
        line, echo = bytearray(), bytearray()
        while len(line) <= limits.COMMAND_BYTES:
            if not self._unread:
                await self._echo(echo)
                self._unread += await self._read()
            key = self._unread[0] if self._unread else _END_OF_INPUT
            del self._unread[:1]
            if key == _END_OF_INPUT and not line:
                return None
            if key in _ENTER or key in (_END_OF_INPUT, _INTERRUPT):
                await self._echo(echo + b"\n")
                return "" if key == _INTERRUPT else line.decode(errors="replace")
            if key not in _ERASE:
                line.append(key)
                echo.append(key)
            elif line:
                line[:] = line.decode(errors="replace")[:-1].encode()
                echo += b"\b \b"
        await self._err(f"{SHELL}: Argument list too long\n".encode())
        return None

    async def _echo(self, typed: bytearray) -> None:
        if self._is_tty:
            await self._out(bytes(typed))
        typed.clear()

    async def _all_input(self) -> bytes:
        content = bytearray()
        while piece := await self._read():
            content += piece
            if len(content) > limits.FILE_BYTES:
                raise Failed("File too large")
        return bytes(content)

    async def _read(self) -> bytes:
        """Nothing, at the end of the input."""
        if not self._has_packets:
            return await self._stream.read()
        while True:
            kind, length = _PACKET.unpack(await self._stream.read_exactly(_PACKET.size))
            if length > _PIECE_BYTES + _PACKET.size:
                raise EOFError
            piece = await self._stream.read_exactly(length)
            if kind == _CLOSE_STDIN or (kind == _STDIN and piece):
                return piece

    async def _out(self, data: bytes) -> None:
        await self._write(_STDOUT, data)

    async def _err(self, data: bytes) -> None:
        await self._write(_STDOUT if self._is_tty else _STDERR, data)

    async def _write(self, kind: int, data: bytes) -> None:
        if self._is_tty:
            data = data.replace(b"\n", b"\r\n")
        for start in range(0, len(data), _PIECE_BYTES):
            piece = data[start : start + _PIECE_BYTES]
            header = _PACKET.pack(kind, len(piece)) if self._has_packets else b""
            await self._stream.write(header + piece)
