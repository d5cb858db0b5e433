"""The laptop for a task's own code: the same files, no doors, and a /tmp that lasts."""

from pathlib import Path
from typing import TYPE_CHECKING

from worldsim import limits
from worldsim.adapters.shell.choosing import BUBBLEWRAP, choose_shell
from worldsim.adapters.shell.guest.wire import Limits, Manner
from worldsim.adapters.shell.laptop import recording_of
from worldsim.adapters.shell.machine import Ended
from worldsim.adapters.shell.mirror import Mirror
from worldsim.kernel.state import State
from worldsim.scenario.plan import Plan
from worldsim.services.shell import Recording

if TYPE_CHECKING:
    from collections.abc import Iterable

    from worldsim.adapters.shell.bashkit import Bashkit
    from worldsim.adapters.shell.guest.wire import Item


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

    def put(self, root: str, items: "Iterable[tuple[Item, bytes]]") -> None:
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
        ended = self._machine.run(command, seconds, now, None)
        self._mirror.note(ended.changed)
        return recording_of(self._shell, ended, self._mirror, self._frame, now)

    def close(self) -> None:
        self._machine.close()
