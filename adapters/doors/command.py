"""`command:COMMAND`: a program that is started at each wake, and acts through the doors."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, suppress
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

from worldsim.adapters.agents import Player
from worldsim.adapters.doors.command_line import CommandLine
from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.program import Process, Program
from worldsim.adapters.doors.web import Web
from worldsim.adapters.doors.wording import wake_message
from worldsim.adapters.doors.workplace import Place, on_the_host
from worldsim.adapters.shell.choosing import bubblewrap_obstacle
from worldsim.errors import AgentFailed, BadInput, shorten
from worldsim.extras import require_posix
from worldsim.limits import AGENT_OUTPUT_BYTES
from worldsim.running.seat import Seat
from worldsim.running.session import Session
from worldsim.scenario.plan import Plan

DEFAULT_TIMEOUT = 600.0
_SECONDS_AFTER_THE_END = 2.0
_SECONDS_BETWEEN_LOOKS = 0.02
_KEPT_CHARACTERS = 8_000

_Settle = Callable[[Session, Web], AbstractContextManager[Place]]


def command_player(target: str, plan: Plan, timeout: float | None) -> Player:
    require_posix("a `command:` agent")
    line = CommandLine(target)
    seconds = DEFAULT_TIMEOUT if timeout is None else timeout
    program = Program(line)
    settle: _Settle = partial(on_the_host, program, line.has_skills)
    if line.is_isolated:
        if obstacle := bubblewrap_obstacle():
            raise BadInput(f"--isolated needs bubblewrap, but {obstacle}")
        from worldsim.adapters.shell.isolation import Isolation

        settle = Isolation(line, plan).place
    play = partial(_play, settle, seconds)
    return Player(line.agent_name, play, is_repeatable=False, is_isolated=line.is_isolated)


def _play(settle: _Settle, timeout: float, seat: Seat) -> None:
    door = Door(seat)
    with settle(seat.session, Web(door, guidance="")) as place, closing(door):
        starts = 0
        while (wake := door.next_wake()) is not None:
            starts += 1
            place.environment.update(WORLDSIM_NOW=wake["now"], WORLDSIM_WAKE=str(starts))
            _take_turn(place, door, wake, timeout)
    door.conclude()


def _take_turn(place: Place, door: Door, wake: dict[str, Any], timeout: float) -> None:
    # Files, not pipes: the program need not read its input, nor its children close their output.
    with TemporaryFile() as given, TemporaryFile() as out, TemporaryFile() as err:
        given.write(wake_message(wake, door.briefing).encode())
        given.seek(0)
        with place.running(place.environment, (given, out, err)) as process:
            failure = _watch(process, door, timeout, (out, err))
        said, logged = (place.without_secrets(_read(each)) for each in (out, err))
    if failure is None and (status := process.returncode):
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        last_words = [shorten(line, 200) for line in (logged or said).splitlines()[-1:]]
        failure = AgentFailed("crashed", ": ".join([f"The agent's program {how}", *last_words]))
    if logged:
        print(logged[-_KEPT_CHARACTERS:], file=sys.stderr)
    if failure is not None:
        door.fail(failure, (logged or said)[-_KEPT_CHARACTERS:])
    else:
        door.pass_on(said)


def _watch(
    process: Process, door: Door, timeout: float, outputs: tuple[IO[bytes], ...]
) -> AgentFailed | None:
    """Wait for the program to end. The time allowed starts afresh when it calls `clock_wait`."""
    while not _ends_within(process, _SECONDS_BETWEEN_LOOKS):
        if door.closed.is_set():
            _ends_within(process, _SECONDS_AFTER_THE_END)
            return None
        if time.monotonic() - door.woke_at > timeout:
            message = f"The agent's program took more than {timeout:g} seconds over one wake."
            return AgentFailed("timeout", message)
        if _size(outputs) > AGENT_OUTPUT_BYTES:
            break
    if _size(outputs) > AGENT_OUTPUT_BYTES:
        message = f"The agent's program printed more than {AGENT_OUTPUT_BYTES // 2**20} MiB."
        return AgentFailed("looped", message)
    return None


def _ends_within(process: Process, seconds: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def _size(outputs: tuple[IO[bytes], ...]) -> int:
    return sum(os.fstat(output.fileno()).st_size for output in outputs)


def _read(output: IO[bytes]) -> str:
    output.seek(0)
    return output.read(AGENT_OUTPUT_BYTES).decode(errors="replace").strip()
