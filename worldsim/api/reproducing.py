"""Whether an agent fails a scenario in the same way as it failed another."""

import shutil
from collections import Counter
from collections.abc import Hashable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from worldsim.adapters.agents import Agent
from worldsim.adapters.workers.forking import Died
from worldsim.api.runs import play
from worldsim.api.solutions import Solution
from worldsim.api.trials import afresh
from worldsim.api.trust import load_if_trusted, stored_code, untrusted
from worldsim.api.worlds import open
from worldsim.checkers.grading import grade
from worldsim.checkers.results import Result
from worldsim.errors import BadInput
from worldsim.kernel import branches
from worldsim.kernel.events import AGENT, canonical
from worldsim.kernel.log import Log
from worldsim.kernel.store import Store, blob_hash
from worldsim.kernel.times import instant_of
from worldsim.replay.causes.why import explain_failures
from worldsim.replay.grounds import grounds_of
from worldsim.running.beginning import install_history
from worldsim.running.launch import start_run
from worldsim.scenario.compile import compile_scenario
from worldsim.scenario.conditions import runs_code
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source

_REPEATS = (
    2  # More runs of the whole scenario, and of the small one, to catch an agent that varies.
)


@dataclass(frozen=True)
class Failure:
    check: str
    cause: str
    summary: str
    is_solved: bool  # Whether the solution passes the check.
    refusals: int  # How many of the solution's calls are refused, as for want of a record.
    has_stopped: bool  # Whether the agent crashed.
    unfired: frozenset[str]  # The named steps that never came, or were refused.
    grounds: Counter[Hashable]  # What the solution had to go by.

    def is_like(self, first: "Failure") -> bool:
        """A check on a step that no longer fires would fail whatever the agent did."""
        is_fair = self.is_solved >= first.is_solved and self.unfired <= first.unfired
        is_fair = is_fair and self.refusals <= first.refusals and self.grounds >= first.grounds
        return is_fair and (self.cause, self.has_stopped) == (first.cause, first.has_stopped)


class _Run(NamedTuple):
    result: Result
    path: Path


class Reproducer:
    def __init__(self, agent: Agent, folder: Path, trust: bool, timeout: float | None) -> None:
        self._agent = agent
        self._folder = folder
        self._trust = trust
        self._timeout = timeout
        self._repeats: dict[str, bool] = {}
        self.runs = 0

    def establish(self, plan: Plan, check: str | None, recorded: list[str], remark: str) -> Failure:
        """The failure of `check`, or else the first; of a recorded run, one that it had too."""
        wanted = [check] if check else recorded or [each.id for each in plan.checks]
        self._check_trust(plan, wanted)
        run = self._steady_run(plan)
        if run.result.status == "error":
            raise BadInput(f"the run ends in an error, and not in a failure. {run.result.problem}")
        failed = [each.id for each in run.result.checks if each.passed is False]
        failure = next((self._failure(plan, run, id) for id in failed if id in wanted), None)
        if failure is None:
            verdict = f"does not fail {wanted[0]}" if check or recorded else "fails no check"
            others = f"; it fails {', '.join(failed)}" if failed else ""
            reason = f"; {remark}" if remark else ""
            raise BadInput(f"played from the start, this agent {verdict}{others}{reason}")
        return failure

    def repeats(self, first: Failure, source: Source) -> bool:
        key = blob_hash(canonical(source.document))
        if key not in self._repeats:
            try:
                plan = compile_scenario(source)
                failure = self._failure(plan, self._run(plan, "candidate"), first.check)
            except (BadInput, Died):  # Something that is left needs what was cut.
                failure = None
            self._repeats[key] = failure is not None and failure.is_like(first)
        return self._repeats[key]

    def confirm(self, first: Failure, plan: Plan) -> Failure:
        failure = self._failure(plan, self._steady_run(plan), first.check)
        if failure is None or not failure.is_like(first):
            raise BadInput(
                "the agent is not deterministic: the small scenario did not fail in the same way "
                "when it was run again, so nothing was written"
            )
        return failure

    def _check_trust(self, plan: Plan, wanted: list[str]) -> None:
        code = stored_code(plan, "solution")
        if any(runs_code(each.condition) for each in plan.checks if each.id in wanted):
            code = code or "a check runs Python that is stored in this file"
        if code and not self._trust:
            raise untrusted(code, "shrink")

    def _steady_run(self, plan: Plan) -> _Run:
        try:
            first = self._run(plan, "first")
            for _ in range(_REPEATS):
                _check_alike(first, self._run(plan, "again"))
        except Died as death:
            raise BadInput(f"the agent's process {death}") from None
        return first

    def _run(self, plan: Plan, name: str) -> _Run:
        for old in self._folder.glob(f"{name}.db*"):
            old.unlink()
        path = self._folder / f"{name}.db"
        if plan.history is not None:
            shutil.copyfile(self._file_with_history(plan), path)
        self.runs += 1
        return _Run(afresh(self._agent, partial(self._play, plan, path)), path)

    def _file_with_history(self, plan: Plan) -> Path:
        """Copying a file is far quicker than projecting its events again for each run."""
        path = self._folder / "history.db"
        if not path.exists():
            with closing(Store(path, create=True)) as store:
                install_history(store, plan)
        return path

    def _play(self, plan: Plan, path: Path) -> Result:
        player = load_if_trusted(self._agent, plan, self._trust, self._timeout)
        with closing(Store(path, create=True)) as store:
            return play(start_run(store, plan, None, player.name), player, self._trust, None)

    def _failure(self, plan: Plan, run: _Run, check: str) -> Failure | None:
        result = run.result
        if result.status == "error" or _verdict(result, check) is not False:
            return None
        with closing(Store(run.path)) as store, closing(Solution(plan, self._trust)) as solution:
            log = Log.of(store, branches.find(store, None))
            [why] = explain_failures(plan, log, result.branch, result.checks, solution, check)
            is_solved, refusals = False, 0
            grounds: Counter[Hashable] = Counter()
            if isinstance(solved := solution(), Log):
                graded = grade(plan, solved, "solution", trusted=self._trust)
                is_solved = bool(_verdict(graded, check))
                refusals = sum(refused.actor == AGENT for refused in graded.refused)
                grounds.update(grounds_of(plan, solved, check))
        missed = {*result.unfired, *(refused.step for refused in result.refused)}
        unfired = frozenset(s.label for s in plan.steps if s.is_named and s.label in missed)
        has_stopped = bool(result.problem)
        return Failure(
            check, why.cause, why.summary, is_solved, refusals, has_stopped, unfired, grounds
        )


def _verdict(result: Result, check: str) -> bool | None:
    return next(each.passed for each in result.checks if each.id == check)


def _check_alike(first: _Run, second: _Run) -> None:
    if first.result.hash == second.result.hash:
        return
    with open(first.path) as one, open(second.path) as other:
        parting = one.parting(other)
        if parting is None:
            return
        sides = ((one, parting.before), (other, parting.after))
        kinds = dict.fromkeys(world.at().events[seq - 1].kind for world, seq in sides if seq)
        time = one._layout.frame.describe(instant_of(parting.time))
    raise BadInput(
        f"the agent is not deterministic: two runs of one scenario part at {time}, at "
        f"{' and '.join(kinds)}. Try bisect, which takes several trials"
    )
