"""Packets that no ordinary client sends."""

import socket
import struct
from contextlib import ExitStack, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phones import WITH_A_PHONE

from worldsim import limits
from worldsim.adapters.android.commands import COMMANDS
from worldsim.adapters.android.daemon import serving
from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.listening import bind


def packet(command, first=0, second=0, payload=b"", length=None):
    magic = int.from_bytes(command, "little") ^ 0xFFFFFFFF
    length = len(payload) if length is None else length
    return struct.pack("<4s5I", command, first, second, length, sum(payload), magic) + payload


HELLO = packet(b"CNXN", 0x01000001, 4096, b"host::")


class Peer:
    def __init__(self, connection):
        self.connection, self.incoming = connection, connection.makefile("rb")
        self.send = connection.sendall

    def next(self):
        command, first, second, length, _, _ = struct.unpack("<4s5I", self.incoming.read(24))
        return command, first, second, self.incoming.read(length)

    def ask(self, service, data=b""):
        """All that the service says before it closes, or None if it is refused."""
        self.send(packet(b"OPEN", 7, 0, service + b"\0"))
        command, stream, _, _ = self.next()
        if command == b"CLSE":
            return None
        if data:
            self.send(packet(b"WRTE", 7, stream, data))
        said = b""
        while (answer := self.next())[0] != b"CLSE":
            if answer[0] == b"WRTE":
                assert len(answer[3]) <= 4096
                said += answer[3]
                self.send(packet(b"OKAY", 7, stream))
        return said

    def is_cut_off(self):
        with suppress(ConnectionResetError):
            self.incoming.read()
        return True  # Or else the read has timed out.


@pytest.fixture
def dial(live, caplog):
    fork = live(**WITH_A_PHONE, files={"/sdcard/a.txt": "tea\n" * 5000})
    with ExitStack() as stack:
        door = Door(fork._seat)
        host, port = stack.enter_context(serving(door, bind())).split(":")

        def connected(greets=True):
            peer = Peer(stack.enter_context(socket.create_connection((host, port), timeout=10)))
            stack.callback(peer.incoming.close)
            peer.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if greets:
                peer.send(HELLO)
                assert peer.next()[0] == b"CNXN"
            return peer

        connected.door = door
        yield connected
    door.conclude()
    assert caplog.get_records("call") == []
    assert fork.replay().identical


@pytest.mark.parametrize(
    "sent",
    [
        b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n",
        packet(b"OPEN", 1, 0, b"shell:input keyevent 3\0"),
        packet(b"CNXN", 1, 0),
        HELLO + packet(b"NOPE"),
        HELLO + packet(b"OPEN", 0, 0, b"sync:\0"),
        HELLO + packet(b"WRTE", 1, 1, length=2**31),
        HELLO + packet(b"OKAY")[:-1] + b"\0",
    ],
)
def test_a_malformed_packet_closes_that_connection_only(dial, sent):
    bystander, peer = dial(), dial(greets=False)
    peer.send(sent)
    assert peer.is_cut_off()
    assert bystander.ask(b"exec:cat /sdcard/a.txt") == b"tea\n" * 5000


def test_services_that_lead_elsewhere_are_refused(dial):
    peer = dial()
    for service in (b"tcp:1", b"reverse:list-forward", b"reboot:", b"jdwp", b"shell:\xff"):
        assert peer.ask(service) is None
    assert peer.ask(b"shell:getprop ro.debuggable") == b"1\n"


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        (b"STA2" + struct.pack("<I", 1) + b"/", b"unknown command"),
        (b"RECV" + struct.pack("<I", 2**31), b"path too long"),
        (b"RECV" + struct.pack("<I", 1) + b"\xff", b"utf-8"),
        (b"RECV" + struct.pack("<I", 7) + b"/sdcard", b"Is a directory"),
        (b"SEND" + struct.pack("<I", 9) + b"/sdcard/b", b"missing ,"),
        (b"SEND" + struct.pack("<I", 11) + b"/sdcard/b,1DATA\xff\xff\xff\xff", b"invalid data"),
    ],
)
def test_a_bad_sync_request_fails_that_stream(dial, request_, words):
    said = dial().ask(b"sync:", request_)
    assert (said[:4], words in said) == (b"FAIL", True)


def test_a_push_that_is_cut_off_leaves_the_old_file(dial):
    peer = dial()
    peer.send(packet(b"OPEN", 1, 0, b"sync:\0"))
    stream = peer.next()[1]
    half = b"SEND" + struct.pack("<I", 15) + b"/sdcard/a.txt,1DATA\1\0\0\0x"
    peer.send(packet(b"WRTE", 1, stream, half) + packet(b"CLSE", 1, stream))
    assert [peer.next()[0] for _ in range(2)] == [b"OKAY", b"CLSE"]
    assert peer.ask(b"exec:stat -c %s /sdcard/a.txt") == b"20000\n"


def test_streams_connections_and_lines_are_limited(dial, monkeypatch):
    monkeypatch.setattr(limits, "ADB_STREAMS", 2)
    monkeypatch.setattr(limits, "ADB_CONNECTIONS", 1)
    peer = dial()
    assert b"too long" in peer.ask(b"shell:echo " + b"a" * limits.COMMAND_BYTES)
    for number in (1, 2, 3):
        peer.send(packet(b"OPEN", number, 0, b"sync:\0"))
    assert [peer.next()[0] for _ in range(3)] == [b"OKAY", b"OKAY", b"CLSE"]
    assert dial(greets=False).is_cut_off()


def test_once_the_run_is_over_a_command_says_so(dial):
    peer = dial()
    dial.door.close()
    for line in (b"input tap 1 1", b"ls /sdcard | cat"):
        assert b"interrupted" in peer.ask(b"shell:" + line)


def test_without_bashkit_plain_commands_work_and_others_say_what_to_install(dial, monkeypatch):
    monkeypatch.setattr("worldsim.extras.find_spec", lambda name: None)
    peer = dial()
    assert peer.ask(b"shell:wm density") == b"Physical density: 420\n"
    assert b"pip install '.[bashkit]'" in peer.ask(b"shell:wm density | cat")


WORDS = (
    "'' - -- -1 0 1e999 99999999999999999999 é / /sdcard /sdcard/a.txt/b /data/local/tmp/a .. "
    "/sdcard/a.txt /sdcard/Music -r -p -a -n -d -c -e -t -S -W --uri --bind --where --user +%Ez%s "
    "@-9e18 tap swipe text keyevent keycombination start broadcast stack list packages get put "
    "global dump query insert delete content://sms content://contacts/people content://[ a:l:1 "
    "sms: tel: file:// com.android.email/. window activity size clear path resolve-activity"
)


def test_no_words_break_a_command(dial):
    peer = dial()

    @settings(max_examples=400)
    @given(st.sampled_from(sorted(COMMANDS)), st.lists(st.sampled_from(WORDS.split()), max_size=5))
    def answers(command, words):
        if command != "screencap":  # Slow, and tested by itself.
            said = peer.ask(f"shell,v2:{command} {' '.join(words)}".encode())
            assert said[-6:-1] == b"\3\1\0\0\0"

    answers()
