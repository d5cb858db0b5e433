"""Running somebody's program so that nothing of it is left behind."""

import os
import re
import shlex
import signal
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from worldsim.errors import BadInput

_SHELL = "/bin/sh"
# Its input closes when worldsim dies, even by kill -9, and it then takes its group along.
_KEEPER = "trap '' TERM INT HUP; read _; kill -KILL 0"
_SECONDS_TO_CLEAN_UP = 1.0
_SHELL_WORD = re.compile(r"""(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\;&|<>()])+""", re.DOTALL)
_PLAIN_WORD = re.compile(r"[\w./+-]+")
_ASSIGNMENT = re.compile(r"\w+=")


class Program:
    """A shell's command line, which is to run in another folder than the one it was typed in."""

    def __init__(self, command: str) -> None:
        parsed = _shell("-n", "-c", command)
        if parsed.returncode:
            raise BadInput(f"the shell cannot read the agent's command: {parsed.stderr.strip()}")
        words = [word for word in _SHELL_WORD.findall(command) if not _ASSIGNMENT.match(word)]
        if not words:
            raise BadInput("`command:` needs a program to run")
        first = shlex.split(words[0])[0]
        if _PLAIN_WORD.fullmatch(first) and not _can_run(first):
            raise BadInput(f"{first}: no such program, or it is not executable")
        self.command = _SHELL_WORD.sub(lambda word: _anchored(word[0]), command)
        # The name is stored in the world file, and the other words may hold a key.
        files = (shlex.split(word)[0] for word in words[1:] if _is_file(word))
        self.name = " ".join(Path(word).name for word in (first, *files))

    @contextmanager
    def running(
        self,
        folder: Path,
        environment: Mapping[str, str],
        streams: tuple[IO[bytes], IO[bytes], IO[bytes]],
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


def _is_file(word: str) -> bool:
    text = shlex.split(word)[0]
    return ("." in text or "/" in text) and os.path.isfile(text)  # noqa: PTH113 (long words raise)


def _anchored(word: str) -> str:
    return shlex.quote(str(Path(shlex.split(word)[0]).absolute())) if _is_file(word) else word
