"""Running a task's code, which its format's adapter knows how to call."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from worldsim.errors import BadInput, unknown
from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.running.task_calls import Calls, Consult, StepCalls
from worldsim.scenario.plan import Plan, PlannedStep
from worldsim.scenario.progress import read_progress
from worldsim.scenario.source import Source
from worldsim.scenario.tasks import Ruling, installed_formats

if TYPE_CHECKING:
    from worldsim.running.session import Session


class Task(Protocol):
    """A task's code, loaded. It may keep things in memory from one step to the next."""

    def play(self, name: str, calls: Calls) -> str:
        """Make a step's calls, and give what the agent is told. Raises CodeFailed."""

    def judge(self, name: str, calls: Calls) -> Ruling | tuple[bool | None, str]:
        """A verdict, if it has one yet, and why. Checks at one position share their `calls`."""

    def close(self) -> None: ...


class Format(Protocol):
    """What an entry point of the group `worldsim.formats` names.

    One whose tasks declare tools also has `dialect()`, which gives a `dialects.Dialect`.
    """

    def tasks_in(self, path: Path) -> list[Path]:
        """The folder of the task that a folder or a file stands for; else any that it holds."""

    def source_of(self, folder: Path) -> Source:
        """A task as a scenario."""

    def open_task(self, plan: Plan) -> Task: ...


def load_format(name: str) -> Format:
    if name not in installed_formats():
        raise BadInput(unknown("format", name, installed_formats()))
    found: Format = installed_formats()[name].load()
    return found


def logged_calls(log: Log, label: str, time: int) -> list[StoredEvent]:
    """The calls that a step's code has made."""
    at_that_time = log.upto(log.count_before(time + 1)).events(log.count_before(time))
    return [e for e in at_that_time if e.nested and e.actor != AGENT and e.step == label]


class Performance:
    """A task whose memory follows the log: it goes through the past steps again as needed."""

    def __init__(self, plan: Plan, consult: Consult | None = None) -> None:
        self._plan = plan
        self._consult = consult
        self._task: Task | None = None
        self._played: set[str] = set()
        self._position: tuple[int, int] | None = None
        self._looking: Calls | None = None

    def play(self, step: PlannedStep, session: "Session") -> str:
        assert step.play is not None
        log = session.writer.state().log
        logged = logged_calls(log, step.label, session.now)
        calls = StepCalls(self._plan, log, session.now, step.label, logged, session)
        return _play(self._caught_up(log), step.play, calls)

    def judge(self, name: str, state: State, time: int) -> Ruling:
        task = self._caught_up(state.log)
        if self._looking is None or self._position != (state.log.seq, time):
            self._looking = Calls(self._plan, state.log, time, self._consult)
            self._position = (state.log.seq, time)
        with _faults_first(self._looking):
            return Ruling(*task.judge(name, self._looking))

    def close(self) -> None:
        task, self._task, self._played = self._task, None, set()
        if task is not None:
            task.close()

    def _caught_up(self, log: Log) -> Task:
        plan, state = self._plan, State(log)
        assert plan.task is not None
        steps = (step for step in plan.steps if step.play is not None)
        progress = {step.label: read_progress(state, step.label) for step in steps}
        past = {label: each.first for label, each in progress.items() if each and each.first}
        if not self._played <= past.keys():
            self.close()
        task = self._task = self._task or load_format(plan.task.format).open_task(plan)
        for label, firing in sorted(past.items(), key=lambda item: item[1].seq):
            if label not in self._played:
                before = log.upto(firing.seq - 1)
                logged = logged_calls(before, label, firing.time)
                calls = StepCalls(plan, before, firing.time, label, logged)
                _play(task, str(plan.by_label[label].play), calls)
                self._played.add(label)
        return task


def play_step(step: PlannedStep, session: "Session") -> str:
    """Nothing is kept between steps, so every run goes on just as a fork would."""
    with closing(Performance(session.plan)) as performance:
        return performance.play(step, session)


def _play(task: Task, name: str, calls: StepCalls) -> str:
    with _faults_first(calls):
        message = task.play(name, calls)
    calls.check_all_made()
    return message


@contextmanager
def _faults_first(calls: Calls) -> Iterator[None]:
    """A fault of the harness is not blamed on the task, nor lost in its `except`."""
    try:
        yield
    finally:
        if calls.fault is not None:
            raise calls.fault
