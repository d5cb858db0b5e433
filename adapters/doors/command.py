"""`command:COMMAND`: a program that is started at each wake, and acts through the doors."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any

from worldsim.adapters.agents import Player
from worldsim.adapters.doors.command_line import CommandLine
from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.listening import addresses, bind, listening
from worldsim.adapters.doors.program import Program
from worldsim.adapters.doors.web import Web
from worldsim.adapters.doors.wording import wake_message
from worldsim.adapters.doors.workplace import Workplace
from worldsim.errors import AgentFailed, Refusal, shorten
from worldsim.running.seat import Seat
from worldsim.scenario.plan import Plan

DEFAULT_TIMEOUT = 600.0
OUTPUT_BYTES = 16 * 2**20
_SECONDS_AFTER_THE_END = 2.0
_SECONDS_BETWEEN_LOOKS = 0.02
_KEPT_CHARACTERS = 8_000


def command_player(target: str, plan: Plan, timeout: float | None) -> Player:
    line = CommandLine(target)
    seconds = DEFAULT_TIMEOUT if timeout is None else timeout
    play = partial(_play, Program(line), line.has_skills, seconds)
    return Player(line.agent_name, play, is_repeatable=False)


def _play(program: Program, has_skills: bool, timeout: float, seat: Seat) -> None:
    door, session = Door(seat), seat.session
    web = Web(door, guidance="")
    with ExitStack() as stack:
        root = stack.enter_context(TemporaryDirectory(prefix="agent-", ignore_cleanup_errors=True))
        doors = addresses(stack.enter_context(listening(web, bind())), web.token)
        stack.callback(door.close)
        place = Workplace(Path(root), session.plan, session.writer.store.path, doors, has_skills)
        starts = 0
        while (wake := _next_wake(door)) is not None:
            starts += 1
            place.environment |= {"WORLDSIM_NOW": wake["now"], "WORLDSIM_WAKE": str(starts)}
            _take_turn(program, place, door, wake, timeout)
    door.conclude()


def _next_wake(door: Door) -> dict[str, Any] | None:
    with suppress(Refusal):
        wake: dict[str, Any] = door.answer("clock_wait", {})
        return None if wake["ended"] else wake
    return None


def _take_turn(
    program: Program, place: Workplace, door: Door, wake: dict[str, Any], timeout: float
) -> None:
    # Files, not pipes: the program need not read its input, nor its children close their output.
    with TemporaryFile() as given, TemporaryFile() as out, TemporaryFile() as err:
        given.write(wake_message(wake, door.briefing).encode())
        given.seek(0)
        with program.running(place.folder, place.environment, (given, out, err)) as process:
            failure = _watch(process, door, timeout, (out, err))
        said, logged = (place.without_secrets(_read(each), program.command) for each in (out, err))
    if failure is None and process.returncode != 0:
        status = process.returncode
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        last_words = [shorten(line, 200) for line in (logged or said).splitlines()[-1:]]
        failure = AgentFailed("crashed", ": ".join([f"The agent's program {how}", *last_words]))
    if logged:
        print(logged[-_KEPT_CHARACTERS:], file=sys.stderr)
    if failure is not None:
        door.fail(failure, (logged or said)[-_KEPT_CHARACTERS:])
    elif said and not _is_heartbeat(door.situation()):
        with suppress(Refusal):  # The log has it, unless the run is over.
            door.answer("assistant_say", {"text": said})


def _watch(
    process: "subprocess.Popen[bytes]", door: Door, timeout: float, outputs: tuple[IO[bytes], ...]
) -> AgentFailed | None:
    """Wait for the program to end. The time allowed starts afresh when it calls `clock_wait`."""
    while not _ends_within(process, _SECONDS_BETWEEN_LOOKS):
        if door.closed.is_set():
            _ends_within(process, _SECONDS_AFTER_THE_END)
            return None
        if time.monotonic() - door.woke_at > timeout:
            message = f"The agent's program took more than {timeout:g} seconds over one wake."
            return AgentFailed("timeout", message)
        if _size(outputs) > OUTPUT_BYTES:
            break
    if _size(outputs) > OUTPUT_BYTES:
        message = f"The agent's program printed more than {OUTPUT_BYTES // 2**20} MiB."
        return AgentFailed("looped", message)
    return None


def _ends_within(process: "subprocess.Popen[bytes]", seconds: float) -> bool:
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)
    return process.returncode is not None


def _size(outputs: tuple[IO[bytes], ...]) -> int:
    return sum(os.fstat(output.fileno()).st_size for output in outputs)


def _read(output: IO[bytes]) -> str:
    output.seek(0)
    return output.read(OUTPUT_BYTES).decode(errors="replace").strip()


def _is_heartbeat(wake: dict[str, Any]) -> bool:
    return set(wake["reasons"]) - {"resumed"} == {"heartbeat"}
