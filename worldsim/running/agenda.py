"""What the world will do next, worked out from the plan and the log."""

from bisect import bisect_right

import msgspec

from worldsim.kernel.clock import Clock
from worldsim.kernel.events import AGENT
from worldsim.kernel.log import Log
from worldsim.kernel.state import LOWEST
from worldsim.scenario.plan import Once, Plan, PlannedStep, Repeating
from worldsim.scenario.progress import Pending, read_pending
from worldsim.scenario.scope import Scope


class Due(msgspec.Struct, gc=False):
    time: int
    step: PlannedStep
    occurrence: int = 1
    pending: Pending | None = None
    said: tuple[str, ...] = ()  # The rules and facts that a person's answer turned out to hold.


class Agenda:
    """The clock holds one entry for each repeating step, and one for all single steps together.

    Filling it therefore costs the same however long the timeline is.
    """

    def __init__(self, plan: Plan, scope: Scope) -> None:
        self._plan = plan
        self._scope = scope
        self._end = scope.frame.end
        self._clock: Clock[Due] = Clock(scope.now)
        self._awaited: dict[str, Due | None] = {}
        self._bounds = dict(plan.fixed_bounds)
        state, now = scope.state(), scope.now
        done = self._last_rank_done(state.log, now)
        self._next_single = bisect_right(plan.singles, (now, done), key=lambda single: single[:2])
        self._queue_next_single()
        for step in plan.scheduled:
            if step.waits_for:
                self._queue_waiting(step)
            else:
                self._queue_tick(step, now + 1 if step.rank <= done else now)
        if plan.triggered:
            for pending in read_pending(state):
                self.add(pending)

    def _last_rank_done(self, log: Log, now: int) -> int:
        """Fixed steps of one instant run in order of rank, so the last tells of them all."""
        for event in log.events(backwards=True):
            if event.time < now:
                break
            if event.step is not None and event.actor != AGENT and not event.nested:
                step = self._plan.by_label.get(event.step)  # An answer is named for what it says.
                if step is not None and step.is_fixed:
                    return step.rank
        return LOWEST

    def next_due(self, limit: int) -> Due | None:
        """Take the next step, unless it is due after `limit`."""
        while (due := self._clock.next_due(limit)) is not None:
            step = due.step
            if step.waits_for:
                if self._awaited[step.label] is not due:
                    continue  # Its time changed after this entry was queued.
            elif type(step.timing) is Repeating:
                self._queue_tick(step, due.time + 1)
            elif due.pending is None:
                self._queue_next_single()
            return due
        return None

    def add(self, pending: Pending) -> None:
        step = self._plan.by_label[pending.step]
        self._queue(Due(pending.time, step, pending.occurrence, pending))

    def reconsider_after(self, due: Due) -> None:
        """Queue again the steps whose time may have changed now that this one was due."""
        if due.step.waits_for:
            self._queue_waiting(due.step)
        for label in (due.step.label, *due.said):
            for waiting in self._plan.waiting.get(label, ()):
                self._queue_waiting(waiting)

    def _queue_next_single(self) -> None:
        if self._next_single < len(self._plan.singles):
            time, _, step = self._plan.singles[self._next_single]
            self._next_single += 1
            self._queue(Due(time, step))

    def _read_bounds(self, step: PlannedStep) -> None:
        timing, scope = step.timing, self._scope
        assert isinstance(timing, Repeating)
        origin, until = timing.origin.instant(scope), timing.until.instant(scope)
        self._bounds[step.rank] = (timing.rule, origin, min(until, self._end))

    def _queue_tick(self, step: PlannedStep, earliest: int) -> Due | None:
        rule, origin, until = self._bounds[step.rank]
        time, occurrence = rule.next_tick(origin, earliest)
        if time > until:
            return None
        due = Due(time, step, occurrence)
        self._clock.schedule(time, step.rank, due)
        return due

    def _queue_waiting(self, step: PlannedStep) -> None:
        progress, now = self._scope.progress(step.label), self._scope.now
        last_due = None if progress is None else progress.last_due
        due = None
        if not isinstance(step.timing, Once):
            self._read_bounds(step)
            due = self._queue_tick(step, now if last_due is None else max(now, last_due + 1))
        elif last_due is None and (time := step.timing.at.instant(self._scope)) >= now:
            due = self._queue(Due(time, step))
        self._awaited[step.label] = due

    def _queue(self, due: Due) -> Due:
        if due.time <= self._end:
            self._clock.schedule(due.time, due.step.rank, due)
        return due
