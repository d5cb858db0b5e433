"""Handing out the trials that have not finished, and recording each as it comes back."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from worldsim.adapters.workers.bundles import Bundle
from worldsim.adapters.workers.processes import Cargo, Pool, WorkerLost
from worldsim.api.evaluation.jobs import ATTEMPTS, IDLE, Job, Played, Unplayed
from worldsim.api.evaluation.ledger import Ledger, read_trials
from worldsim.checkers.metrics.trials import Trial
from worldsim.errors import BadInput
from worldsim.scenario.plan import Plan

# Told how many trials have each status so far, and how many are to be played in all.
Tally = Callable[[Counter[str], int], None]


@dataclass
class Backlog:
    plan: Plan
    path: Path
    attempts: dict[int, int]  # For each trial that is still due, which attempt it will be.
    finished: list[Trial]

    @classmethod
    def of(cls, plan: Plan, path: Path, trials: int, retry: bool) -> "Backlog":
        backlog, recorded = cls(plan, path, {}, []), read_trials(path)
        for number in range(IDLE, trials + 1):
            trial = recorded.get(number)
            if trial is None or (retry and trial.result.status == "error"):
                backlog.attempts[number] = trial.attempts + 1 if trial else 1
            elif number != IDLE:
                backlog.finished.append(trial)
        return backlog


class _Task(NamedTuple):
    backlog: Backlog
    job: Job
    cargo: Cargo


class Coordinator:
    def __init__(self, backlogs: list[Backlog], job: Job, scratch: Path, tally: Tally) -> None:
        """`job` is the pattern for all jobs."""
        self._backlogs = backlogs
        self._job = job
        self._scratch = scratch
        self._tally = tally
        self._ledgers: dict[Path, Ledger] = {}
        finished = [trial for backlog in backlogs for trial in backlog.finished]
        self._statuses = Counter[str](trial.result.status for trial in finished)
        due = sum(number != IDLE for backlog in backlogs for number in backlog.attempts)
        self._total = len(finished) + due

    def run(self, pool: Pool) -> None:
        """Threads only wait for workers. This one does all the writing. Closes the pool."""
        tasks = self._tasks()
        running: dict[Future[Played | Unplayed], _Task] = {}
        threads = ThreadPoolExecutor(pool.size)
        self._tally(self._statuses, self._total)
        try:
            while True:
                # Some wait in line, so that no worker is idle while a trial is recorded.
                for task in islice(tasks, 2 * pool.size - len(running)):
                    running[threads.submit(_play, pool, task)] = task
                if not running:
                    return
                done = wait(running, return_when=FIRST_COMPLETED).done
                for future in sorted(done, key=lambda future: not _is_played(future)):
                    self._record(running.pop(future), future.result())
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            pool.close()
            threads.shutdown()
            for ledger in self._ledgers.values():
                ledger.close()

    def _tasks(self) -> Iterator[_Task]:
        for backlog in self._backlogs:
            if backlog.attempts:
                ledger = self._ledgers[backlog.path] = Ledger(backlog.path, backlog.plan)
                cargo = ledger.cargo(self._scratch)
                for number in list(backlog.attempts):
                    agent = Bundle("idle", "idle") if number == IDLE else self._job.agent
                    job = self._job._replace(
                        agent=agent, number=number, is_unproven=not self._statuses
                    )
                    yield _Task(backlog, job, cargo)

    def _record(self, task: _Task, outcome: Played | Unplayed) -> None:
        if isinstance(outcome, Unplayed) and outcome.is_bad_input:
            raise BadInput(*outcome.problems)
        backlog, number = task.backlog, task.job.number
        attempt = backlog.attempts.pop(number)
        trial = self._ledgers[backlog.path].add(number, attempt, task.job.agent.name, outcome)
        if not backlog.attempts:
            self._ledgers.pop(backlog.path).close()
            task.cargo.path.unlink()
        if number != IDLE:
            self._statuses[trial.result.status] += 1
            self._tally(self._statuses, self._total)


def _is_played(future: Future[Played | Unplayed]) -> bool:
    """These are recorded first, since one of the others may stop the evaluation."""
    return future.exception() is None and isinstance(future.result(), Played)


def _play(pool: Pool, task: _Task) -> Played | Unplayed:
    for _ in range(ATTEMPTS):
        with suppress(WorkerLost):
            outcome: Played | Unplayed = pool.ask(task.job, task.cargo)
            return outcome
    return Unplayed((f"The trial's worker was lost {ATTEMPTS} times.",))
