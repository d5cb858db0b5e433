"""Many phones in one process, each with a world file of its own, used over adb's wire."""

import json
import socket
import statistics
import struct
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import worldsim
from worldsim.adapters.android.daemon import serving
from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.listening import bind

PHONES = 50
REPEATS = 30
HEADER = struct.Struct("<4s5I")


class Client:
    """As little of adb as runs a command, so that the time is the phone's."""

    def __init__(self, connection: socket.socket) -> None:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._connection, self._incoming = connection, connection.makefile("rb")
        self._send(b"CNXN", 0x01000001, 2**20, b"host::")
        self._receive()

    def run(self, line: str) -> bytes:
        self._send(b"OPEN", 1, 0, f"exec:{line}\0".encode())
        output = b""
        while (packet := self._receive())[0] != b"CLSE":
            if packet[0] == b"WRTE":
                output += packet[2]
                self._send(b"OKAY", 1, packet[1])
        return output

    def _send(self, command: bytes, first: int, second: int, payload: bytes = b"") -> None:
        magic = int.from_bytes(command, "little") ^ 0xFFFFFFFF
        header = HEADER.pack(command, first, second, len(payload), 0, magic)
        self._connection.sendall(header + payload)

    def _receive(self) -> tuple[bytes, int, bytes]:
        command, stream, _, length, _, _ = HEADER.unpack(self._incoming.read(HEADER.size))
        return command, stream, self._incoming.read(length)


def resident_megabytes() -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) * 1024 / 1e6


def use(client: Client) -> None:
    client.run("am start -n com.android.messaging/.MainActivity")
    client.run("input tap 540 700")
    assert b"</hierarchy>" in client.run("uiautomator dump && cat /sdcard/window_dump.xml")
    assert b"4,310" in client.run("content query --uri content://sms | grep scaffolding")
    assert client.run("screencap -p").startswith(b"\x89PNG")


def milliseconds(act: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        began = time.perf_counter()
        act()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def main(folder: str) -> None:
    sizes = [resident_megabytes()]
    with ExitStack() as stack:
        for number in range(PHONES):
            path = Path(folder, f"{number}.db")
            worldsim.run("corrected-invoice", "idle", path, seed=number)
            fork = stack.enter_context(worldsim.open(path)).fork("day 1 09:00")
            address = stack.enter_context(serving(Door(fork._seat), bind()))
            host, port = address.split(":")
            client = Client(stack.enter_context(socket.create_connection((host, int(port)))))
            use(client)
            sizes.append(resident_megabytes())
        figures = {
            "phones": PHONES,
            "each": (sizes[-1] - sizes[0]) / PHONES,
            "first": sizes[1] - sizes[0],
            "further": (sizes[-1] - sizes[1]) / (PHONES - 1),
        }
        for name, line, action, args in [
            ("tap", "input tap 1 1200", "phone.tap", {"x": 1, "y": 1200}),
            ("dump", "uiautomator dump /dev/tty", "android.dump_ui", {}),
            ("screenshot", "screencap -p", "phone.screenshot", {}),
            ("pipe", "dumpsys window | grep mCurrentFocus", "android.list_activities", {}),
        ]:
            figures[name] = milliseconds(partial(client.run, line))
            figures[f"{name}_floor"] = milliseconds(partial(fork.call, action, **args))
    print(json.dumps(figures))


if __name__ == "__main__":
    main(sys.argv[1])
