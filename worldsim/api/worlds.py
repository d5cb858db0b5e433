"""A world file, opened on one of its branches, and all that can be done with it."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldsim.api.reading import OpenFile, Reader
from worldsim.errors import BadInput
from worldsim.kernel import branches
from worldsim.kernel.copying import Progress
from worldsim.kernel.store import Store
from worldsim.views.positions import Position

if TYPE_CHECKING:
    from worldsim.adapters.agents import Agent
    from worldsim.api.forks import Fork
    from worldsim.api.recording import Recording
    from worldsim.api.scenarios import ScenarioLike
    from worldsim.checkers.results import Result
    from worldsim.replay.auditing import Audit
    from worldsim.replay.bisecting import Bisection, Point
    from worldsim.replay.causes.diagnosis import Explanation
    from worldsim.replay.narrating import Passage
    from worldsim.replay.replaying import Replay
    from worldsim.replay.verifying import Verification
    from worldsim.scenario.model import Step

    PatchLike = str | PathLike[str] | Sequence[Step | Mapping[str, Any]]


def open(path: str | PathLike[str], branch: str | None = None) -> "World":
    """Open a world file on a branch: by default, the one that the last run made."""
    file = OpenFile(Store(Path(path)))
    try:
        return World(file, branches.find(file.store, branch))
    except BaseException:
        file.store.close()
        raise


class World(Reader):
    """One branch of a world file. Only `fork`, `check` and `bisect` can write to the file.

    A position is a time, `event N` or `$step`; None is the newest moment of the branch.
    """

    def branch(self, name: str) -> "World":
        return World(self._file, branches.find(self._store, name))

    def fork(
        self,
        at: Position | None = None,
        *,
        agent: "Agent | None" = None,
        patch: "PatchLike | None" = None,
        instructions: str | None = None,
        name: str | None = None,
        timeout: float | None = None,
        trust: bool = False,
    ) -> "Fork":
        """A new branch that goes on from a position, with `patch` adding steps to the world.

        `agent` is the one that `Fork.run` will use. `trust` lets the scenario's Python run.
        """
        from worldsim.api.forks import fork_of

        if name is not None:
            branches.check_new_name(self._store, name)  # Before the file is opened for writing.
        options = {} if instructions is None else {"instructions": instructions}
        return fork_of(self, at, agent, patch, name, trust, options, timeout)

    def check(self, scenario: "ScenarioLike | None" = None, *, trust: bool = False) -> "Result":
        """Grade the branch again, with its own checks or with those of `scenario`."""
        from worldsim.api.rechecks import recheck

        return recheck(self, scenario, trust)

    def why(
        self, check: str | None = None, *, trust: bool = False, progress: Progress | None = None
    ) -> "list[Explanation]":
        """Explain each failed check, or the one that is named. It writes nothing to the file."""
        from worldsim.api.explaining import why

        return why(self, check, trust, progress)

    def bisect(
        self,
        agent: "Agent",
        check: str | None = None,
        *,
        trials: int | None = None,
        all: bool = False,
        keep: bool = False,
        timeout: float | None = None,
        trust: bool = False,
        progress: "Callable[[Point], None] | None" = None,
    ) -> "Bisection":
        """The last position from which an agent still passes. Only `keep` writes to the file."""
        from worldsim.api.bisecting import bisect

        return bisect(self, agent, check, trials, all, keep, trust, timeout, progress)

    def record(self, out: str | PathLike[str] | None = None, *, trust: bool = False) -> "Recording":
        """Write a scenario: this branch's calls as its solution, and checks on their changes."""
        from worldsim.api.recording import record

        return record(self, out, trust)

    def replay(self, day: int | None = None, *, progress: Progress | None = None) -> "Replay":
        """Run the recorded inputs through today's code, for the whole branch or for one day."""
        from worldsim.replay.replaying import replay

        after, last = self._day(day)
        if last <= self._log().history:
            raise BadInput(f"day {day} is in the scenario's history, which is a branch of its own")
        return replay(self._log().upto(last), self._details, self._file.plans, after, progress)

    def narrate(self, day: int) -> "list[Passage]":
        """A day's wakes and calls, and what changed behind the agent's back."""
        from worldsim.api.narrating import narrate

        return narrate(self, day)

    def verify(self, *, deep: bool = False, progress: Progress | None = None) -> "Verification":
        """Check the whole file's events, blobs and projections; with `deep`, its text index."""
        from worldsim.replay.verifying import verify

        return verify(self._store, self.name, deep, progress)

    def audit(self) -> "Audit":
        """Look for what does not add up, and count the messages that repeat another."""
        from worldsim.replay.auditing import audit

        return audit(self._log(), self._layout.setting)

    def export(
        self,
        path: str | PathLike[str],
        at: Position | None = None,
        *,
        state: bool = False,
        progress: Progress | None = None,
    ) -> None:
        """Write the branch up to `at` as a world file; with `state`, as ordinary SQLite tables."""
        from worldsim.replay.exporting import export_branch, export_state

        log = self._upto(at)
        if state:
            export_state(log, self._layout, Path(path))
        elif log.seq == 0:
            raise BadInput("there is nothing to export before the first event")
        else:
            export_branch(log, self._branch, Path(path), progress)
