"""The part of a session that performs calls and writes their events."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from worldsim.actions.action import Action
from worldsim.actions.calls import Outcome, perform
from worldsim.actions.context import Context, Stage
from worldsim.errors import BadInput, HarnessFault
from worldsim.kernel import events
from worldsim.kernel.branches import Branch
from worldsim.kernel.copying import EVENTS_PER_REPORT, Progress
from worldsim.kernel.events import (
    AGENT,
    Call,
    Failure,
    StoredEvent,
)
from worldsim.kernel.log import Log
from worldsim.kernel.store import Store
from worldsim.kernel.writer import Writer
from worldsim.running.agenda import Agenda, Due
from worldsim.running.answering import AskModel
from worldsim.running.attention import Attention
from worldsim.running.blame import place_of, traceback_of
from worldsim.running.outside import Outside
from worldsim.running.reactions import Reactions
from worldsim.running.timing import Timers
from worldsim.scenario.plan import Plan
from worldsim.scenario.progress import Options, SetTimer, read_options
from worldsim.scenario.scope import Scope


class Recording:
    def __init__(
        self, store: Store, branch: Branch, plan: Plan, inherited: Log | None = None
    ) -> None:
        self.plan = plan
        self.frame = plan.setting.frame
        self.writer = Writer(store, branch, plan.catalog, inherited)
        log = self.writer.state().log
        now = max(branch.time, log.time_of(log.seq)) if log.seq else branch.time
        self.scope = Scope(plan.setting, self.writer.state, now)
        self.attention = Attention(plan, log)
        self.options = read_options(self.writer.state()) or Options()
        self.ask_model: AskModel | None = None  # None where no model may be called.
        self.outside: dict[str, Outside] = {}  # By the recorded action whose work it does.
        self.is_nested = False  # Whether the agent's calls now come from inside such work.
        self.newest: StoredEvent | None = None
        self.is_finished = log.seq > 0 and log.kind_of(log.seq) == events.END
        self.progress: Progress | None = None
        # Replay sets this, to feed back what a scenario's Python decided instead of running it.
        self.recorded_gate: Callable[[], bool] | None = None
        self.recorded_message: Callable[[], str] | None = None
        self._task_calls: dict[str, int] = {}  # How many each step's code has made.
        self._stage = Stage(plan.setting, plan.services, self.writer.state)
        self._timers = Timers(plan, self.scope)

    @cached_property
    def _agenda(self) -> Agenda:
        """It follows from the log, so a fork that is only looked at need not fill it."""
        return Agenda(self.plan, self.scope)

    @property
    def now(self) -> int:
        return self.scope.now

    @property
    def instructions(self) -> str:
        given = self.options.instructions
        return self.plan.setting.instructions if given is None else given

    def move_to(self, time: int) -> None:
        """Set the clock forward. Nothing may be due before `time`."""
        self.scope.now = max(self.scope.now, time)

    def release(self) -> None:
        """Give up what its outside work holds, such as a sandbox. The session can still go on."""
        for outside in self.outside.values():
            outside.close()

    def _perform(
        self,
        action: Action,
        context: Context,
        args: dict[str, Any],
        label: str | None,
        is_tasks: bool = False,
    ) -> Outcome:
        """A service's fault ends the run, with the call in the log so that it can be replayed."""
        try:
            return perform(action, context, args)
        except BadInput:
            raise
        except Exception as error:
            message = f"{action.name} raised {error!r} at {place_of(error)}"
            event = self._event(context.actor, action.name, args)
            event.step, event.error = label, Failure(events.FAULT)
            event.nested = is_tasks or (self.is_nested and context.actor == AGENT)
            self._write(event, aside_of(message, traceback_of(error)))
            self.writer.commit()
            raise HarnessFault(message) from error

    def _event(self, actor: str, kind: str, args: dict[str, Any]) -> StoredEvent:
        return StoredEvent(self.writer.seq + 1, self.scope.now, actor, kind, args)

    def _write_call(
        self, event: StoredEvent, outcome: Outcome, due: Due | None, timer: SetTimer | None = None
    ) -> None:
        event.result, event.changes, event.shown = outcome.result, outcome.changes, outcome.shown
        if self.plan.timers:
            self._timers.follow(event, timer)
        refusal, blobs, relayed = outcome.refusal, outcome.blobs, outcome.relayed
        if relayed is not None:
            event.via = Call(event.kind, event.args, event.result)
            event.kind, event.args = relayed.kind, relayed.args
            event.result = relayed.result if refusal is None else None
        aside = None
        if refusal is not None:
            event.error = Failure(refusal.code, refusal.field)
            aside = aside_of(refusal.message)
            if refusal.retry_after is not None:
                aside["retry_after"] = refusal.retry_after
            if refusal.response is not None:
                aside["response"] = refusal.response
        if blobs:
            event.blobs = sorted(map(self.writer.store.put_blob, blobs.values()))
        is_tracked = event.step is not None if due is None else due.step.is_tracked
        if not is_tracked and not self.plan.triggered:
            self._write(event, aside)
            return
        agenda = self._agenda  # Before the event is written, or it would read what that arms.
        armed = Reactions(self.plan, self.scope, event, due).apply()
        self._write(event, aside)
        for pending in armed:
            agenda.add(pending)
        if due is not None:
            agenda.reconsider_after(due)

    def _write(self, event: StoredEvent, aside: dict[str, Any] | None = None) -> None:
        self.writer.append(event, aside)
        self.newest = event
        if event.wakes or event.actor == AGENT or event.kind == events.WAKE:
            self.attention.observe(event)
        if event.seq % EVENTS_PER_REPORT == 0 and self.progress is not None:
            self.progress((event.time - self.plan.begins) / (self.frame.end - self.plan.begins))


def aside_of(message: str, trace: str = "") -> dict[str, Any]:
    texts = {"message": message, "traceback": trace}
    return {key: text.encode(errors="replace").decode() for key, text in texts.items() if text}
