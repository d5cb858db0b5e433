"""The laptop for a task's own code: the same files, no doors, and a /tmp that lasts."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from worldsim import limits
from worldsim.adapters.shell.choosing import BUBBLEWRAP, choose_shell
from worldsim.adapters.shell.guest.wire import HOME, Item, Limits, Manner
from worldsim.adapters.shell.laptop import recording_of
from worldsim.adapters.shell.machine import Ended
from worldsim.adapters.shell.mirror import Mirror
from worldsim.kernel.state import State
from worldsim.scenario.plan import Plan
from worldsim.services.shell import Recording

if TYPE_CHECKING:
    from worldsim.adapters.shell.bashkit import Bashkit


class _Sandboxed:
    def __init__(self, plan: Plan) -> None:
        from worldsim.adapters.shell import furniture
        from worldsim.adapters.shell.sandbox import Sandbox

        self._environment = furniture.environment(plan) | furniture.stopped_clock()
        self._sandbox = Sandbox(
            furniture.system_files(plan, {}),
            secrets=[Path(plan.source.name)],
            now=plan.begins,
            manner=Manner(has_workspace=True, keeps_scratch=True),
        )

    def put(self, root: str, items: Iterable[tuple[Item, bytes]]) -> None:
        self._sandbox.put(root, items)

    def run(self, command: str, seconds: float, now: int, door: None) -> Ended:
        allowed = Limits(seconds, limits.OUTPUT_BYTES, limits.MEMORY_BYTES, limits.PROCESSES)
        self._sandbox.start(command, self._environment, allowed, now)
        return self._sandbox.finish()

    def close(self) -> None:
        self._sandbox.close()


class OfflineLaptop:
    """Whatever a command changes is undone before the next, unless it has entered the log."""

    def __init__(self, plan: Plan) -> None:
        self._frame = plan.setting.frame
        self._shell = choose_shell(plan)
        self._machine: _Sandboxed | Bashkit
        if self._shell == BUBBLEWRAP:
            self._machine = _Sandboxed(plan)
        else:
            from worldsim.adapters.shell import bashkit

            self._machine = bashkit.Bashkit(plan, keeps_scratch=True)
        self._mirror = Mirror(self._machine)

    def run(self, command: str, seconds: float, state: State, now: int) -> Recording:
        self._mirror.follow(state)
        return self._noted(self._machine.run(command, seconds, now, None), now)

    def run_in_turn(
        self, files: dict[str, bytes], commands: list[str], seconds: float, state: State, now: int
    ) -> Iterator[Recording]:
        """Add files, by their keys, and run commands that each build on the one before."""
        self._mirror.follow(state)
        folders = {str(folder) for key in files for folder in PurePosixPath(key).parents[:-1]}
        added = [(Item(key, "folder", 0o755, now), b"") for key in sorted(folders)]
        added += ((Item(key, "file", 0o644, now), content) for key, content in files.items())
        self._machine.put(HOME, added)
        self._mirror.note(added)
        for command in commands:
            # What it read may be in no event.
            yield self._noted(self._machine.run(command, seconds, now, None)._replace(read=[]), now)

    def _noted(self, ended: Ended, now: int) -> Recording:
        self._mirror.note(ended.changed)
        return recording_of(self._shell, ended, self._mirror, self._frame, now)

    def close(self) -> None:
        self._machine.close()
