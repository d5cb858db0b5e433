"""bashkit: an imitation of bash and its usual programs, which runs in this process."""

import asyncio
import posixpath
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import Any

from bashkit import Bash, CommandContext, ExecResult

from worldsim import limits
from worldsim.adapters.doors.door import described
from worldsim.adapters.shell import furniture
from worldsim.adapters.shell.bashkit_date import date
from worldsim.adapters.shell.bashkit_folder import Folder
from worldsim.adapters.shell.guest.wire import HOME, LOGS, WORKSPACE, Item
from worldsim.adapters.shell.guest.world import World
from worldsim.adapters.shell.machine import SECONDS_BETWEEN_LOOKS, Ended
from worldsim.adapters.shell.nested import NestedDoor
from worldsim.errors import Refusal, shorten
from worldsim.scenario.plan import Plan

_STEPS = 10_000_000  # Commands, or turns of a loop. The time runs out first.
_OWN_FOLDER = "/opt/world"
# What bashkit's complaint holds, and which of our limits that is.
_LIMITS = {
    "timeout": "time",
    "count exceeded": "time",
    "command limit": "time",
    "limit exceeded": "memory",
}
_DISK_COMPLAINTS = ("file too large", "too many files", "filesystem full")


def has_builtin(name: str) -> bool:
    return name in Bash().capabilities().builtins


class Bashkit:
    def __init__(self, plan: Plan, keeps_scratch: bool = False) -> None:
        self._frame = plan.setting.frame
        self._environment = furniture.environment(plan) | {"TZ": plan.setting.timezone}
        self._folders = {HOME: Folder(), LOGS: Folder(), _OWN_FOLDER: Folder()}
        if keeps_scratch:
            self._folders["/tmp"] = Folder()
        for item, content in (*furniture.manuals(plan), *furniture.skills(plan)):
            files, path = self._folders[_OWN_FOLDER].files, item.key.removeprefix(_OWN_FOLDER)
            files.mkdir(posixpath.dirname(path), recursive=True)
            files.write_file(path, content)

    def put(self, root: str, items: Iterable[tuple[Item, bytes]]) -> None:
        self._folders[root].put(items)

    def run(self, command: str, seconds: float, now: int, door: NestedDoor | None) -> Ended:
        bash = Bash(
            username="user",
            hostname=furniture.HOSTNAME,
            cwd=HOME,
            env=self._environment,
            max_commands=_STEPS,
            max_loop_iterations=_STEPS,
            timeout_seconds=seconds,
        )
        for root, folder in (self._folders | {WORKSPACE: self._folders[HOME]}).items():
            bash.mkdir(root, recursive=True)
            bash.mount(root, folder.files, read_only=root in (LOGS, _OWN_FOLDER))
        bash.add_command("date", partial(date, self._frame.local(now).astimezone(self._frame.zone)))
        if door is not None:
            for name in ("world", "worldsim"):
                bash.add_command(name, partial(_world, door, bash))
        stdout, stderr = _Output(bash), _Output(bash)
        # On a thread, since this one may be running a door's event loop.
        with ThreadPoolExecutor(1) as thread:
            try:
                running = thread.submit(asyncio.run, _execute(bash, command, stdout, stderr))
                while not ((door and door.limit) or wait([running], SECONDS_BETWEEN_LOOKS).done):
                    pass
            finally:
                bash.cancel()
        result = running.result()
        limit = "output" if stdout.is_full or stderr.is_full else _limit(result, stderr.kept)
        home = self._folders[HOME]
        notes = [result.error] if result.error else []
        if home.left_out:
            paths = shorten(", ".join(sorted(home.left_out)), 500)
            notes.append(f"left out for its size or name; laptop_read_file can read it: {paths}")
        complaints = stderr.kept + "".join(f"bashkit: {note}\n" for note in notes).encode()
        return Ended(result.exit_code, stdout.kept, complaints, limit, home.changes(now), [])

    def close(self) -> None:
        pass


class _Output:
    def __init__(self, bash: Bash) -> None:
        self._bash = bash
        self._written = bytearray()

    @property
    def kept(self) -> bytes:
        return bytes(self._written[: limits.OUTPUT_BYTES])

    @property
    def is_full(self) -> bool:
        return len(self._written) >= limits.OUTPUT_BYTES  # bashkit gives no byte past it.

    async def write(self, piece: bytes) -> None:
        if not self.is_full:
            self._written += piece
        if self.is_full:
            self._bash.cancel()


async def _execute(bash: Bash, command: str, stdout: _Output, stderr: _Output) -> ExecResult:
    return await bash.execute(command, capture=0, stdout=stdout.write, stderr=stderr.write)


def _limit(result: ExecResult, stderr: bytes) -> str | None:
    if result.exit_code and any(words.encode() in stderr for words in _DISK_COMPLAINTS):
        return "disk"
    return next((limit for words, limit in _LIMITS.items() if words in (result.error or "")), None)


async def _world(door: NestedDoor, bash: Bash, context: CommandContext) -> int:
    def read(path: str) -> bytes:
        with suppress(RuntimeError):
            return context.fs.read_file(posixpath.normpath(posixpath.join(context.cwd, path)))
        raise OSError(f"{path}: no such file")

    def call(tool: str, args: dict[str, Any]) -> tuple[bool, Any]:
        try:
            return True, door.answer(tool, args)
        except Refusal as refusal:
            return False, described(refusal)

    given = b"".join([piece async for piece in context.stdin]) if "-" in context.argv else b""
    status, output, errors = World(read, lambda: given, call).answer(context.argv)
    await context.stdout.write(output)
    await context.stderr.write(errors)
    if door.closed.is_set():
        bash.cancel()
    return status
