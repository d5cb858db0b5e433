"""What the parts of a task's context share: the present calls, and what is held on the host."""

import os
import posixpath
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from worldsim import limits
from worldsim.adapters.shell.offline import OfflineLaptop
from worldsim.devices import LAPTOP
from worldsim.kernel.events import decode
from worldsim.kernel.state import State
from worldsim.kernel.times import instant_of
from worldsim.running.task_calls import Calls
from worldsim.scenario.tasks import StoredTask, inside
from worldsim.services.laptop import LaptopFile
from worldsim.services.shell import Recording


class Link:
    calls: Calls

    def __init__(self, task: StoredTask) -> None:
        self._task = task
        self._held = ExitStack()  # For as long as the task is loaded.
        self._present = ExitStack()  # For one stage, or for one stage's checkers.
        self._seen: State | None = None
        self._workspace: Path | None = None
        self._laptop: OfflineLaptop | None = None

    def turn_to(self, calls: Calls, has_workspace: bool) -> None:
        if calls is not getattr(self, "calls", None):
            self._present.close()
            self.calls, self._workspace, self._laptop = calls, None, None
            self._seen = calls.state() if has_workspace else None

    def close(self) -> None:
        with self._held:
            self._present.close()

    @cached_property
    def task_dir(self) -> Path:
        """A copy of the stored files, so that a fork needs no checkout."""
        with self.calls.guarded():
            root = _temporary(self._held)
            self._task.write_to(root)
        return root

    @property
    def workspace(self) -> Path | None:
        """A copy of the laptop's files, as the agent last left them."""
        if self._workspace is None and self._seen is not None:
            with self.calls.guarded():
                self._workspace = _temporary(self._present)
                _copy_home(self._seen, self._workspace)
        return self._workspace

    def run(self, command: str, seconds: float) -> Recording:
        calls = self.calls
        with calls.guarded():
            if self._laptop is None:
                self._laptop = self._present.enter_context(closing(OfflineLaptop(calls.plan)))
            return self._laptop.run(command, seconds, calls.state(), calls.now)

    def every(self, action: str, **args: Any) -> Iterator[dict[str, Any]]:
        """The items of all a list's pages."""
        page = self.calls.read(action, limit=limits.PAGE_ITEMS, **args)
        yield from page["items"]
        while cursor := page.get("next"):
            page = self.calls.read(action, limit=limits.PAGE_ITEMS, cursor=cursor, **args)
            yield from page["items"]


def _temporary(stack: ExitStack) -> Path:
    return Path(stack.enter_context(TemporaryDirectory(prefix="task-")))


def _copy_home(state: State, root: Path) -> None:
    """A link is kept only if it leads to a place in the folder, and then leads to its copy."""
    decoder = LaptopFile.collection.decoder
    records = (version.record for version in state.everything(LAPTOP.files))
    entries: list[LaptopFile] = [decode(decoder, record) for record in records if record]
    entries.sort(key=lambda entry: (entry.kind == "link", entry.path))
    for entry in entries:
        path = inside(root, entry.path)
        if entry.content is not None:
            path.write_bytes(state.log.store.blob(entry.content.blob))
        elif entry.link is None:
            path.mkdir(exist_ok=True)
        else:
            with suppress(ValueError):
                target = posixpath.join(LAPTOP.home, entry.folder, entry.link)
                path.symlink_to(root / LAPTOP.key(target))
    for entry in entries:
        if entry.link is None:
            modified = instant_of(entry.modified) * 1000
            os.utime(root / entry.path, ns=(modified, modified))
