"""The laptop for a person: `worldsim shell`. No command of theirs enters the log."""

import os
import select
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from worldsim import limits
from worldsim.adapters.shell.bubblewrap import Bubblewrap
from worldsim.adapters.shell.choosing import choose_shell
from worldsim.adapters.shell.laptop import Laptop
from worldsim.adapters.shell.machine import SECONDS_BETWEEN_LOOKS, Ended, Machine
from worldsim.adapters.shell.nested import NestedDoor
from worldsim.adapters.shell.sandbox import Sandbox
from worldsim.running.seat import Seat

_PIECE_BYTES = 2**16


def attend(seat: Seat, command: str | None) -> int:
    """Run one command, or else take them from the terminal. Returns the exit status."""
    session, door = seat.session, NestedDoor(seat)
    session.is_nested = True
    with closing(Laptop(choose_shell(session.plan))) as laptop, closing(door):
        machine = laptop.up_to_date(session)
        if command is not None:
            status = _run(machine, command, session.now, door)
        elif isinstance(machine, Bubblewrap):
            with machine.terminal(session.now, door) as (sandbox, terminal):
                _relay(sandbox, terminal)
                status = _status(sandbox.finish())
        else:
            status = _prompt(machine, session.now, door)
    door.conclude()
    return status


def _run(machine: Machine, command: str, now: int, door: NestedDoor) -> int:
    ended = machine.run(command, limits.LONGEST_COMMAND_SECONDS, now, door).within_limits(door)
    for stream, content in ((sys.stdout, ended.stdout), (sys.stderr, ended.stderr)):
        stream.buffer.write(content)
        stream.flush()
    return _status(ended)


def _status(ended: Ended) -> int:
    if ended.limit is not None:
        print(f"The shell was cut short (limit: {ended.limit}).", file=sys.stderr)
    return ended.status


def _prompt(machine: Machine, now: int, door: NestedDoor) -> int:
    print("This is bashkit. Each line starts afresh in the home folder.", file=sys.stderr)
    status = 0
    with suppress(EOFError):
        while (line := input("$ ")).strip() != "exit":
            status = _run(machine, line, now, door)
    return status


def _relay(sandbox: Sandbox, terminal: int) -> None:
    """The sandbox never has the person's own terminal, which it could type into."""
    import termios

    keyboard, typed = sys.stdin.fileno(), b""
    os.set_blocking(terminal, False)
    # Reading fails once every process has closed the other end.
    with _raw(keyboard), suppress(OSError):
        while True:
            termios.tcsetwinsize(terminal, termios.tcgetwinsize(keyboard))
            has_ended = sandbox.ends_within(0)
            readable, writable, _ = select.select(
                [keyboard, terminal], [terminal] if typed else [], [], SECONDS_BETWEEN_LOOKS
            )
            if terminal in readable:
                sys.stdout.buffer.write(os.read(terminal, _PIECE_BYTES))
                sys.stdout.flush()
            elif has_ended:
                break
            if keyboard in readable:
                if not (keys := os.read(keyboard, _PIECE_BYTES)):
                    break
                typed += keys
            if writable:
                typed = typed[os.write(terminal, typed) :]
    if not sandbox.ends_within(1):
        sandbox.stop()


@contextmanager
def _raw(keyboard: int) -> Iterator[None]:
    import termios
    import tty

    before = termios.tcgetattr(keyboard)
    tty.setraw(keyboard, termios.TCSANOW)
    try:
        yield
    finally:
        termios.tcsetattr(keyboard, termios.TCSADRAIN, before)
