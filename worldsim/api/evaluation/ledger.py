"""A scenario's world file as the record of its trials. Only the coordinator writes to it."""

import re
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from worldsim.adapters.agents import ask_model
from worldsim.adapters.workers.processes import Cargo
from worldsim.api.copies import copy_file
from worldsim.api.evaluation.jobs import BASE, IDLE, Played, Unplayed
from worldsim.api.solutions import Solution
from worldsim.checkers.grading import grade
from worldsim.checkers.metrics.trials import Effort, Trial, measure
from worldsim.checkers.results import Result
from worldsim.errors import BadInput, HarnessFault
from worldsim.kernel import branches
from worldsim.kernel.copying import append_tail
from worldsim.kernel.log import Log
from worldsim.kernel.store import Store
from worldsim.kernel.writer import Writer
from worldsim.replay.causes.why import explain_failures
from worldsim.running.launch import start_run
from worldsim.scenario.code import CodeFailed
from worldsim.scenario.plan import Plan

# A trial's own verdict is its first. `check` may add others, and a fork's has no number.
_VERDICTS = "SELECT content, min(id) AS first FROM verdicts GROUP BY branch ORDER BY first"


def file_name(scenario: str) -> str:
    return re.sub(r"[^\w-]+", "-", scenario).strip("-")[:60] + ".db"


def write_base(plan: Plan, path: Path, scratch: Path) -> None:
    """Run the past, and the world's steps at the start. The file appears whole or not at all."""
    draft = scratch / path.name
    with closing(Store(draft, create=True)) as store:
        try:
            session = start_run(store, plan, BASE, None)
            session.ask_model = ask_model
            session.run_steps(plan.setting.frame.start)
        except (CodeFailed, HarnessFault) as error:
            # A task's step that fails is taken up by each trial, and is that trial's error.
            if plan.task is None or isinstance(error, HarnessFault):
                problem = f"{plan.source.name}: the steps up to the start fail: {error}"
                raise BadInput(problem) from None
        session.writer.commit()
    for suffix in ("-wal", "-shm"):  # Left by a crash, if the file was then deleted by hand.
        path.with_name(path.name + suffix).unlink(missing_ok=True)
    draft.rename(path)


def read_trials(path: Path) -> dict[int, Trial]:
    """The last attempt at each finished trial, by number."""
    trials: dict[int, Trial] = {}
    if not path.exists():
        return trials
    with closing(Store(path)) as store:
        for content, _ in store.rows(_VERDICTS):
            verdict = store.json(content, dict[str, Any])
            if "trial" in verdict:
                result = msgspec.convert(verdict | {"world": str(path)}, Result)
                effort = msgspec.convert(verdict, Effort)
                number = verdict["trial"]
                trials[number] = Trial(
                    number, result, effort, verdict["attempts"], verdict["causes"]
                )
    return trials


class Ledger:
    def __init__(self, path: Path, plan: Plan) -> None:
        self._plan = plan
        self._store = Store(path)
        self._base = branches.find(self._store, BASE)
        self._past = Log.of(self._store, self._base)
        self._solution = Solution(plan, trust=True)

    def close(self) -> None:
        self._solution.close()
        self._store.close()

    def cargo(self, scratch: Path) -> Cargo:
        """A copy for the workers, which stays as it is while trials are added to the file."""
        # The log's hash leaves out the checks, which the branch's details cover.
        key = f"{self._past.hash.hex()}-{self._base.details}"
        copy_file(self._store, scratch / key)
        return Cargo(key, scratch / key)

    def add(self, number: int, attempt: int, agent: str, outcome: Played | Unplayed) -> Trial:
        """The branch, its events and its verdict are one transaction."""
        store, plan = self._store, self._plan
        name = "idle" if number == IDLE else f"trial-{number}"
        branch = branches.add(
            store,
            name if attempt == 1 else f"{name}.{attempt}",
            msgspec.structs.replace(self._base.read_details(store), agent=agent),
            time=plan.setting.frame.start,
            parent=self._base.id,
            seq=self._past.seq,
            is_run=number != IDLE,
        )
        if outcome.tail is not None:
            append_tail(outcome.tail, Writer(store, branch, plan.catalog))
        if isinstance(outcome, Played):
            result, effort = outcome.result, outcome.effort
        else:
            log, fault = Log.of(store, branch), " ".join(outcome.problems)
            result = grade(plan, log, branch.name, trusted=False, fault=fault)
            effort = measure(log, 0) if outcome.tail else Effort()
        result = replace(result, world=str(store.path), branch=branch.name)
        causes = {}
        if number != IDLE and result.status == "failed":
            causes = self._causes(Log.of(store, branch), result)
        trial = Trial(number, result, effort, attempt, causes)
        branches.add_verdict(store, branch, trial.to_json())
        return trial

    def _causes(self, log: Log, result: Result) -> dict[str, str]:
        found = explain_failures(self._plan, log, result.branch, result.checks, self._solution)
        return {each.check: each.cause for each in found}
