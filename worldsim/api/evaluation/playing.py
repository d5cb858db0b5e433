"""The worker's side: playing one trial in a scratch copy of the base. Run with `python -m`."""

import os
import shutil
import time
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from pathlib import Path
from uuid import uuid4

from worldsim.adapters.agents import Player
from worldsim.adapters.models.cast import check_cast
from worldsim.adapters.workers.forking import Died, TookTooLong, call_apart
from worldsim.adapters.workers.processes import serve
from worldsim.api.evaluation.jobs import ATTEMPTS, BASE, INSIDE_A_TRIAL, Job, Played, Unplayed
from worldsim.api.runs import play
from worldsim.checkers.metrics.trials import measure
from worldsim.errors import BadInput
from worldsim.kernel import branches
from worldsim.kernel.copying import read_tail
from worldsim.kernel.log import Log
from worldsim.kernel.store import Store
from worldsim.running.seat import Seat
from worldsim.running.session import Session
from worldsim.scenario.compile import compile_scenario
from worldsim.scenario.judges import default_judge
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source

_SHORTEST_SALVAGE_SECONDS = 60


def work(job: Job, scratch: Path, employer: Connection) -> Played | Unplayed:
    """The agent only ever runs in a fork of this process, so each trial finds it as new."""
    try:
        plan = _plan_in(scratch)
        check_cast(
            plan, default_judge(), needs_keys=True
        )  # Here, since a Ray node has its own keys.
        if job.agent.kind == "model":
            job.agent.load(plan, job.timeout)  # Imports its SDK once, for all the forks.
    except BadInput as error:
        return Unplayed(error.problems, is_bad_input=True)
    for attempts_left in reversed(range(ATTEMPTS)):
        attempt = _Attempt(job, plan, scratch, f"attempt-{uuid4().hex}", time.monotonic())
        try:
            return call_apart(attempt.play, job.limit, employer)
        except TookTooLong:
            code, what = "time_limit", f"ran past the trial's limit of {job.limit:g} real seconds"
            break
        except Died as death:
            code, what = "died", str(death)
            if not (death.may_be_from_outside and attempts_left):
                break
    try:
        limit = max(job.limit, _SHORTEST_SALVAGE_SECONDS)
        return call_apart(partial(attempt.salvage, code, what), limit, employer)
    except (TookTooLong, Died):
        return Unplayed((f"The trial's process {what}, and the rest could not be graded.",))


@lru_cache(maxsize=1)
def _plan_in(scratch: Path) -> Plan:
    with closing(Store(scratch)) as store:
        details = branches.find(store, BASE).read_details(store)
        source = Source.from_store(store, details.source, "")
    return compile_scenario(replace(source, name=details.scenario))


@dataclass(frozen=True)
class _Attempt:
    job: Job
    plan: Plan
    scratch: Path
    name: str
    started: float

    def play(self) -> Played | Unplayed:
        agent = self.job.agent
        try:
            agent.check_unchanged()
        except BadInput as error:
            return Unplayed(error.problems, is_bad_input=True)
        if agent.folder is None and not agent.is_scripted:
            shutil.rmtree(self.scratch.with_name("agent"), ignore_errors=True)
            agent = agent.unpacked(self.scratch.with_name("agent"))
        try:
            player = agent.load(self.plan, self.job.timeout)
        except BadInput as error:
            return Unplayed(error.problems, is_bad_input=self.job.is_unproven)
        with closing(Store(self.scratch)) as store:
            outcome = self._finish(self._session(store), player)
        if isinstance(outcome, Played) and outcome.result.problem and agent.kind == "python":
            # A crash reads the same wherever the agent's files were put.
            problem = outcome.result.problem.replace(f" at {agent.folder}/", " at ")
            return outcome._replace(result=replace(outcome.result, problem=problem))
        return outcome

    def salvage(self, code: str, what: str) -> Played | Unplayed:
        """Keep what the agent committed, record its failure, and let the world run to its end."""
        with closing(Store(self.scratch)) as store:
            session = self._session(store)
            if session.is_finished or self.job.agent.is_scripted:
                tail = read_tail(Log.of(store, session.writer.branch), session.writer.branch.seq)
                return Unplayed((f"The scenario or its checks {what}.",), tail=tail)
            message = f"The agent's process {what}."
            stop = partial(_stop_agent, code, message)
            return self._finish(session, Player("", stop, is_isolated=session.options.isolated))

    def _session(self, store: Store) -> Session:
        with suppress(BadInput):
            return Session(store, branches.find(store, self.name), self.plan)
        base = branches.find(store, BASE)
        branch = branches.add(
            store,
            self.name,
            base.read_details(store),
            time=self.plan.setting.frame.start,
            parent=base.id,
            seq=Log.of(store, base).seq,
        )
        session = Session(store, branch, self.plan)
        if self.job.number > 1:  # The first logs nothing extra, so that it has the hash of `run`.
            session.configure({"trial": self.job.number})
        session.writer.commit()
        return session

    def _finish(self, session: Session, player: Player) -> Played | Unplayed:
        store, branch = session.writer.store, session.writer.branch
        try:
            result = play(session, player, trusted=True, progress=None)
        except BadInput as error:
            return Unplayed(error.problems, tail=read_tail(Log.of(store, branch), branch.seq))
        log = Log.of(store, branch)
        effort = measure(log, time.monotonic() - self.started)
        return Played(read_tail(log, branch.seq), result, effort)


def _stop_agent(code: str, message: str, seat: Seat) -> None:
    if not seat.session.attention.is_stopped:
        seat.take_over()
        seat.session.stop_agent(code, message)


if __name__ == "__main__":
    os.environ[INSIDE_A_TRIAL] = "1"
    serve(work)
