"""`ctx.fs` and `ctx.sandbox`: the laptop's files and shell."""

import posixpath
import shlex
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from worldsim import limits
from worldsim.adapters.clawmark.link import Link
from worldsim.adapters.shell.choosing import SHELL_RUN
from worldsim.adapters.shell.guest.wire import WORKSPACE
from worldsim.devices import LAPTOP
from worldsim.errors import Refusal
from worldsim.kernel.events import decode
from worldsim.services.laptop import LaptopFile


class Finished(NamedTuple):
    stdout: str
    stderr: str
    return_code: int


class Shell:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._unrun: list[tuple[str, float]] = []  # This stage's, whose answers the log had.
        self._stage: object = None

    async def exec(
        self, command: str, timeout_sec: float = 300, env: dict[str, str] | None = None
    ) -> Finished:
        """What a checker's command changes is thrown away."""
        link, seconds = self._link, min(timeout_sec, limits.LONGEST_COMMAND_SECONDS)
        exports = (f"export {shlex.quote(f'{name}={text}')}" for name, text in (env or {}).items())
        command = "\n".join([f"cd {WORKSPACE}", *exports, command])
        if not link.calls.may_write:
            done = link.run(command, seconds)
            return Finished(done.stdout, done.stderr, done.status)
        if self._stage is not link.calls:
            self._stage, self._unrun = link.calls, []
        self._unrun.append((command, seconds))
        answer = link.calls.record(SHELL_RUN, self._catch_up, command=command, timeout=seconds)
        return Finished(answer["stdout"], answer["stderr"], answer["status"])

    def _catch_up(self) -> Any:
        """After a fork inside a stage, its earlier commands fill /tmp again."""
        unrun, self._unrun = self._unrun, []
        for command, seconds in unrun[:-1]:
            self._link.run(command, seconds)
        return self._link.run(*unrun[-1])


class Files:
    """As in ClawMark, uploading what is not there does nothing."""

    def __init__(self, link: Link, sandbox: Shell) -> None:
        self._link = link
        self._sandbox = sandbox  # Tasks use this name.

    async def upload_dir(self, local_dir: str | PathLike[str], remote_dir: str) -> None:
        if LAPTOP.key(remote_dir) and self._entry(remote_dir) is None:
            self._link.calls.write("laptop.write_file", path=posixpath.join(remote_dir, ""))
        for path in sorted(filter(Path.is_file, Path(local_dir).rglob("*"))):
            self._upload(path, posixpath.join(remote_dir, path.relative_to(local_dir).as_posix()))

    async def upload_file(self, local_path: str | PathLike[str], remote_path: str) -> None:
        path, entry = Path(local_path), self._entry(remote_path)
        is_folder = not LAPTOP.key(remote_path) or (entry is not None and entry.kind == "folder")
        if is_folder or remote_path.endswith("/"):
            remote_path = posixpath.join(remote_path, path.name)
        if path.is_file():
            self._upload(path, remote_path)

    async def exists(self, remote_path: str) -> bool:
        return not LAPTOP.key(remote_path) or self._entry(remote_path) is not None

    async def read_file(self, remote_path: str) -> str:
        entry = self._entry(remote_path)
        if entry is None or entry.content is None:
            return ""
        return self._link.calls.state().log.store.blob(entry.content.blob).decode(errors="replace")

    async def delete_file(self, remote_path: str) -> None:
        if self._entry(remote_path) is not None:
            self._link.calls.write("laptop.delete_file", path=remote_path)

    def _upload(self, path: Path, to: str) -> None:
        calls = self._link.calls
        content = calls.file(path.name, path.read_bytes())
        with suppress(Refusal):  # As in ClawMark. The agent may have put a folder in its way.
            calls.write("laptop.write_file", path=to, content=content)

    def _entry(self, path: str) -> LaptopFile | None:
        record = self._link.calls.state().get(LAPTOP.files, LAPTOP.key(path))
        return None if record is None else decode(LaptopFile.collection.decoder, record)
