"""Forking along a failed run, in one scratch copy of its file."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from worldsim.adapters.agents import Agent, is_scripted, kind_of
from worldsim.adapters.workers.forking import Died
from worldsim.api.copies import scratch_copy
from worldsim.api.explaining import checks_named, verdicts
from worldsim.api.trials import afresh
from worldsim.api.trust import untrusted
from worldsim.api.worlds import World, open
from worldsim.checkers.proofs.bench import needs_a_judge
from worldsim.checkers.results import Result
from worldsim.errors import BadInput
from worldsim.kernel import branches
from worldsim.kernel.copying import append_tail, copy_blobs, read_tail
from worldsim.kernel.events import AGENT_TRACK, END, STOP
from worldsim.kernel.schema import Catalog
from worldsim.kernel.writer import Writer
from worldsim.replay.bisecting import Bisection, Point, Position, Search, Trial, positions_in
from worldsim.scenario.conditions import runs_code
from worldsim.scenario.plan import PlannedCheck

_TRIALS_IF_NOISY = 3
_MOST_TRIALS = 1_000


def bisect(
    world: World,
    agent: Agent,
    check: str | None,
    trials: int | None,
    tries_all: bool,
    keep: bool,
    trust: bool,
    timeout: float | None,
    progress: Callable[[Point], None] | None,
) -> Bisection:
    if trials is not None and not 1 <= trials <= _MOST_TRIALS:
        raise BadInput(f"trials must be from 1 to {_MOST_TRIALS:,}, not {trials}")
    plan, log, frame = world._plan(), world._log(), world._layout.frame
    checks = checks_named(plan, check)
    _check_failed(world, check, trust)
    if not trust:
        _check_needs_no_trust(checks)
    has_models = plan.has_model_people or any(needs_a_judge(each.condition) for each in checks)
    is_cheap = is_scripted(agent) and not has_models
    trials = trials or (1 if is_cheap else _TRIALS_IF_NOISY)
    start = world._positions(log).to_fork_at("start").seq
    positions = positions_in(log, frame, start, by_reply=kind_of(agent) == "model")
    with scratch_copy(world._store) as scratch:
        prober = _Prober(world, scratch, agent, check, keep, trust, timeout)
        search = Search(log, frame, positions, prober.play, trials, progress or (lambda _: None))
        return search.run(check, is_cheap, tries_all)


def _check_failed(world: World, check: str | None, trust: bool) -> None:
    plan, log = world._plan(), world._log()
    results = [each for each in verdicts(world, plan, log, trust) if check in (None, each.id)]
    last = log.last_on(AGENT_TRACK)
    has_crashed = check is None and last is not None and last.kind == STOP
    if log.kind_of(log.seq) == END and all(each.passed for each in results) and not has_crashed:
        what = "nothing has failed" if check is None else f"{check} has not failed"
        raise BadInput(f"{what} on branch {world.name}, so there is nothing to bisect")


def _check_needs_no_trust(checks: list[PlannedCheck]) -> None:
    for check in checks:
        if runs_code(check.condition) or needs_a_judge(check.condition):
            code = f"the check {check.id} runs Python that is stored in this file, or asks a model"
            raise BadInput(f"{untrusted(code, 'bisect')}, or name another with --check")


@dataclass(frozen=True)
class _Prober:
    world: World
    scratch: Path
    agent: Agent
    check: str | None
    keep: bool
    trust: bool
    timeout: float | None

    def play(self, position: Position) -> Trial:
        try:
            result = afresh(self.agent, partial(self._fork, position))
        except Died as death:
            return Trial(None, f"The agent's process {death}.")
        trial = self._judge(result)
        return replace(trial, branch=self._bring_back(result)) if self.keep else trial

    def _fork(self, position: Position) -> Result:
        try:
            with open(self.scratch, self.world.name) as copy:
                copy._file.plans._plans = self.world._file.plans._plans  # Compiled once for all.
                fork = copy.fork(
                    position.at, agent=self.agent, timeout=self.timeout, trust=self.trust
                )
                return fork.run()
        except BadInput as error:
            raise BadInput(*map(self._reworded, error.problems)) from None

    def _reworded(self, problem: str) -> str:
        """The user gave neither the scratch file nor the command `fork`."""
        problem = problem.replace(str(self.scratch), str(self.world._store.path))
        return problem.replace("fork with --trust", "bisect with --trust")

    def _judge(self, result: Result) -> Trial:
        if result.status == "error":
            return Trial(None, result.problem)
        checks = [each for each in result.checks if self.check in (None, each.id)]
        if any(each.passed is False for each in checks) or (self.check is None and result.problem):
            return Trial(False, result.problem)
        undecided = next((each for each in checks if each.passed is None), None)
        return Trial(True, result.problem) if undecided is None else Trial(None, undecided.detail)

    def _bring_back(self, result: Result) -> str:
        """Add a trial's branch to the user's file, which holds the same past."""
        store = self.world._store
        with open(self.scratch, result.branch) as played:
            source, details = played._branch, played._details
            try:
                copy_blobs(played._store, store, details.blobs(played._store))
                branch = branches.add(
                    store, None, details, time=source.time, parent=source.parent, seq=source.seq
                )
                writer = Writer(store, branch, store.json(details.catalog, Catalog))
                append_tail(read_tail(played._log(), source.seq), writer)
            except BaseException:
                store.rollback()
                raise
        verdict = replace(result, world=str(store.path), branch=branch.name)
        branches.add_verdict(store, branch, verdict.to_json())
        return branch.name
