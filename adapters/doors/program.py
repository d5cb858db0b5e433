"""Running somebody's program so that nothing of it is left behind."""

import os
import re
import signal
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Protocol

from worldsim.adapters.doors.command_line import CommandLine
from worldsim.errors import BadInput

_SHELL = "/bin/sh"
# Its input closes when worldsim dies, even by kill -9, and it then takes its group along.
_KEEPER = "trap '' TERM INT HUP; read _; kill -KILL 0"
_SECONDS_TO_CLEAN_UP = 1.0
_PLAIN_WORD = re.compile(r"[\w./+-]+")

Streams = tuple[IO[bytes], IO[bytes], IO[bytes]]


class Process(Protocol):
    @property
    def returncode(self) -> int | None: ...

    def wait(self, timeout: float | None = None) -> int:
        """Raises subprocess.TimeoutExpired."""


class Program:
    """Raises BadInput unless the shell can read the command, and finds its program."""

    def __init__(self, line: CommandLine) -> None:
        parsed = _shell("-n", "-c", "--", line.text)
        if parsed.returncode:
            raise BadInput(f"the shell cannot read the agent's command: {parsed.stderr.strip()}")
        first = line.words[0]
        if _PLAIN_WORD.fullmatch(first) and first not in line.provided and not _can_run(first):
            raise BadInput(f"{first}: no such program, or it is not executable")
        self.command = line.anchored()

    @contextmanager
    def running(
        self,
        folder: Path,
        environment: Mapping[str, str],
        streams: Streams,
    ) -> Iterator["subprocess.Popen[bytes]"]:
        """On leaving, whatever is left of its process group is stopped."""
        keep = [_SHELL, "-c", _KEEPER]
        with subprocess.Popen(
            keep, stdin=subprocess.PIPE, cwd="/", env={}, process_group=0
        ) as keeper:
            process = subprocess.Popen(
                [_SHELL, "-c", self.command],
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                cwd=folder,
                env=environment,
                process_group=keeper.pid,
            )
            try:
                yield process
            finally:
                try:
                    if process.poll() is None:
                        os.killpg(keeper.pid, signal.SIGTERM)
                        with suppress(subprocess.TimeoutExpired):
                            process.wait(_SECONDS_TO_CLEAN_UP)
                finally:
                    os.killpg(keeper.pid, signal.SIGKILL)
                    process.kill()  # It may have left the group.
                    process.wait()


def _shell(*arguments: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([_SHELL, *arguments], capture_output=True, text=True, errors="replace")


def _can_run(name: str) -> bool:
    if "/" in name:
        return os.access(name, os.X_OK)
    return _shell("-c", 'command -v -- "$0"', name).returncode == 0
