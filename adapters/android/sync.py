"""The `sync:` service, behind push, pull and ls."""

import stat
import struct
from contextlib import suppress

from worldsim import limits
from worldsim.adapters.android.handset import Failed, Handset
from worldsim.adapters.android.storage import Item, Storage
from worldsim.adapters.android.wire import Stream

_REQUEST = struct.Struct("<4sI")
_PIECE_BYTES = 64 * 2**10
_PATH_BYTES = 2 * limits.PATH_BYTES


async def serve_sync(handset: Handset, stream: Stream) -> None:
    storage = Storage(handset.afresh())
    try:
        while True:
            request, length = _REQUEST.unpack(await stream.read_exactly(_REQUEST.size))
            if request == b"QUIT":
                return
            if request not in (b"STAT", b"LIST", b"RECV", b"SEND"):
                raise Failed("unknown command")
            if length > _PATH_BYTES:
                raise Failed("path too long")
            path = (await stream.read_exactly(length)).decode()
            if request == b"STAT":
                await stream.write(b"STAT" + _described(storage.find(path)))
            elif request == b"LIST":
                await stream.write(_listing(storage, path))
            elif request == b"RECV":
                await stream.write(_pieces(storage.read(path)))
            else:
                await _receive(storage, stream, path)
    except (Failed, UnicodeDecodeError) as error:
        await stream.write(_packet(b"FAIL", str(error).encode()))


def _described(item: Item | None) -> bytes:
    if item is None:
        return bytes(12)
    seconds = min(max(int(item.modified.timestamp()), 0), 2**32 - 1)
    return struct.pack("<3I", item.mode, item.size, seconds)


def _listing(storage: Storage, path: str) -> bytes:
    items: list[Item] = []
    with suppress(Failed):  # A folder that is missing looks empty.
        items = storage.list(path)
    names = (item.name.encode() for item in items)
    entries = (
        b"DENT" + _described(item) + struct.pack("<I", len(name)) + name
        for item, name in zip(items, names, strict=True)
    )
    return b"".join([*entries, b"DONE", bytes(16)])


def _pieces(content: bytes) -> bytes:
    starts = range(0, len(content), _PIECE_BYTES)
    pieces = (_packet(b"DATA", content[start : start + _PIECE_BYTES]) for start in starts)
    return b"".join([*pieces, _packet(b"DONE")])


async def _receive(storage: Storage, stream: Stream, target: str) -> None:
    """The client's time for the file is the host's, so it is left out."""
    path, _, mode = target.rpartition(",")
    if not mode.isdecimal() or len(mode) > 9:
        raise Failed("missing , in ID_SEND")
    content, size = bytearray(), 0
    while True:
        kind, length = _REQUEST.unpack(await stream.read_exactly(_REQUEST.size))
        if kind == b"DONE":
            break
        if kind != b"DATA" or length > _PIECE_BYTES:
            raise Failed("invalid data message")
        piece = await stream.read_exactly(length)
        size += length
        # The rest is still read, since a client only looks for the answer once it has sent all.
        if size <= limits.FILE_BYTES:
            content += piece
    if size > limits.FILE_BYTES:
        raise Failed(f"File too large: the limit is {limits.FILE_BYTES // 2**20} MiB")
    if stat.S_IFMT(int(mode) & 0xFFFF) == stat.S_IFLNK:
        raise Failed("symlink failed: Operation not permitted")
    storage.write(path, bytes(content))
    await stream.write(_packet(b"OKAY"))


def _packet(kind: bytes, payload: bytes = b"") -> bytes:
    return _REQUEST.pack(kind, len(payload)) + payload
