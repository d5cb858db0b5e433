"""A branch that is running. Each method writes at most one event, unless it says otherwise.

A session holds nothing that it could not read back from the log, so one can be opened on a
fork, or after a crash, and go on exactly as the first would have.
"""

import dataclasses
import re
from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from worldsim.actions.calls import Outcome, admit, perform, unknown_action
from worldsim.actions.context import Context, Stage
from worldsim.actions.declared import DeclaredAction
from worldsim.actions.service import Action
from worldsim.errors import BadInput, HarnessFault, Refusal
from worldsim.kernel import events
from worldsim.kernel.branches import Branch
from worldsim.kernel.copying import EVENTS_PER_REPORT, Progress
from worldsim.kernel.events import (
    AGENT,
    WORLD,
    Call,
    Change,
    Failure,
    Operation,
    StoredEvent,
)
from worldsim.kernel.store import Store
from worldsim.kernel.writer import Writer
from worldsim.running.agenda import Agenda, Due
from worldsim.running.answering import Answer, AskModel, compose
from worldsim.running.attention import Attention
from worldsim.running.blame import place_of, traceback_of
from worldsim.running.faulting import Faulting
from worldsim.running.notices import news
from worldsim.running.outside import Outside
from worldsim.running.reactions import Reactions
from worldsim.running.scenario_code import code_runner
from worldsim.running.tasks import logged_calls, play_step
from worldsim.running.timing import Timers
from worldsim.scenario.conditions import judge
from worldsim.scenario.plan import Plan, PlannedStep
from worldsim.scenario.progress import OPTIONS, WORDS, Options, SetTimer, Words, read_options
from worldsim.scenario.scope import Scope, Unresolved

_ORDINARY_NAME = re.compile(r"(?!(world|clock|agent)\.)[A-Za-z0-9_.-]{1,100}")


class Session:
    def __init__(self, store: Store, branch: Branch, plan: Plan) -> None:
        self.plan = plan
        self.frame = plan.setting.frame
        self.writer = Writer(store, branch, plan.catalog)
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
        self._agenda = Agenda(plan, self.scope)
        self._timers = Timers(plan, self.scope)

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

    # The world

    def note_patch(self, versions: dict[str, int] | None = None) -> None:
        args = {"steps": self.plan.patches[-1], "services": versions or self.plan.services.versions}
        self._write(self._event(WORLD, events.PATCH, args))

    def configure(self, changes: dict[str, Any]) -> None:
        """Change some of the `Options` from here on."""
        before = read_options(self.writer.state())
        self.options = replace(before or Options(), **changes)
        event = self._event(WORLD, events.CONFIGURE, changes)
        op: Operation = "create" if before is None else "update"
        event.changes = [Change(OPTIONS, OPTIONS, op, self.options)]
        self._write(event)

    def advance(self, limit: int) -> bool:
        """Fire the next step or wake the agent, unless neither is due by `limit`."""
        wake_time = max(self.attention.wake_time, self.scope.now)
        if self._move_world(min(limit, wake_time)):
            return True
        if wake_time <= limit:
            self._wake(wake_time)
        return wake_time <= limit

    def run_steps(self, until: int) -> None:
        """Fire all steps up to `until` and move the clock there, without waking the agent."""
        until = min(until, self.frame.end)
        while self._move_world(until):
            pass
        self.move_to(until)

    def end(self) -> None:
        self.move_to(self.frame.end)
        self._write(self._event(WORLD, events.END, {}))
        self.is_finished = True

    def _move_world(self, limit: int) -> bool:
        """At one instant, the scenario's steps go before the services' timers."""
        timer = self._timers.earliest(limit)
        due = self._agenda.next_due(limit if timer is None else timer.time)
        if due is not None:
            self._fire(due)
        elif timer is not None:
            self._go_off(timer)
        return due is not None or timer is not None

    def _go_off(self, timer: SetTimer) -> None:
        self.move_to(timer.time)
        action = self.plan.services.actions[timer.action]
        source = f"{timer.id}@{timer.time}/{timer.depth}"
        context = Context(self._stage, WORLD, timer.time, source)
        outcome = self._perform(action, context, {"id": timer.record}, None)
        event = self._event(WORLD, action.name, outcome.args)
        event.cause = timer.cause
        self._write_call(event, outcome, None, timer)

    def _fire(self, due: Due) -> None:
        step, pending, scope = due.step, due.pending, self.scope
        scope.now = time = due.time
        scope.occurrence = occurrence = due.occurrence
        if pending is None:
            scope.trigger = None
        else:
            scope.trigger = pending.trigger
            if step.responder is not None:
                self._answer(due)
                return
        kind = step.action.name
        if step.gates and not self._passes_gates(step):
            kind, outcome = events.SKIP, Outcome({"action": kind}, None, None, [], {}, [])
        else:
            context = Context(
                self._stage, step.actor, time, f"{step.label}/{occurrence}", step.silent
            )
            try:
                args = step.args.resolve(scope) if step.play is None else self._play(step)
            except Unresolved as reason:
                outcome = Outcome.refused({}, Refusal("unresolved", str(reason)))
            else:
                outcome = self._perform(step.action, context, args, step.label)
        if step.actor == WORLD:
            # A row may belong to a record of a history that is withheld.
            if outcome.refusal is not None and not self.plan.lacks_history:
                raise BadInput(f"{step.where}: {outcome.refusal}")
            kind, outcome.args = events.SEED, {"collection": kind}
        event = StoredEvent(self.writer.seq + 1, time, step.actor, kind, outcome.args)
        event.step = step.label
        event.silent = step.silent
        if pending is not None:
            event.cause = pending.trigger.seq
        if step.wakes and time >= self.frame.start:
            event.wakes = outcome.refusal is None and kind != events.SKIP
        self._write_call(event, outcome, due)

    def _play(self, step: PlannedStep) -> dict[str, Any]:
        """The task's code writes an event for each of its calls."""
        recorded = self.recorded_message
        return {"text": play_step(step, self) if recorded is None else recorded()}

    def act_for_task(
        self, label: str, actor: str, name: str, args: dict[str, Any], recording: Any = None
    ) -> Outcome:
        """One call of a step's code. It is silent, since the step tells what is to be known."""
        action = self.plan.services.actions[name]
        if action.is_recorded:
            action = dataclasses.replace(action, who="persona")
        source = f"{label}/call {self._count_task_calls(label) + 1}"
        context = Context(self._stage, actor, self.now, source, silent=True)
        context.recording = recording
        outcome = self._perform(action, context, args, label, is_tasks=True)
        return self.settle_for_task(label, actor, name, outcome)

    def settle_for_task(self, label: str, actor: str, name: str, outcome: Outcome) -> Outcome:
        self._task_calls[label] = self._count_task_calls(label) + 1
        event = self._event(actor, name, outcome.args)
        event.step, event.silent, event.nested = label, True, True
        self._write_call(event, outcome, None)
        return outcome

    def _count_task_calls(self, label: str) -> int:
        if label in self._task_calls:
            return self._task_calls[label]
        return len(logged_calls(self.writer.state().log, label, self.now))

    def _answer(self, due: Due) -> None:
        step, pending = due.step, due.pending
        assert step.responder is not None and pending is not None
        context = Context(self._stage, step.actor, due.time, pending.id)
        kind, answer = step.action.name, Answer(None)
        try:
            answer = compose(step.responder, pending, self.scope, context, self._ask_model)
        except Unresolved as reason:
            outcome = Outcome.refused({}, Refusal("unresolved", str(reason)))
        else:
            if answer.args is None:
                kind, outcome = events.SKIP, Outcome({"action": kind}, None, None, [], {}, [])
            else:
                outcome = self._perform(step.action, context, answer.args, step.label)
        if answer.model_text is not None:
            outcome.changes.append(Change(WORDS, pending.id, "create", Words(answer.model_text)))
        event = self._event(step.actor, kind, outcome.args)
        titles = ", ".join(saying.title for saying in answer.said)
        event.step = f"{step.label}: {titles}" if titles else step.label
        event.cause = pending.trigger.seq
        is_said = answer.args is not None and outcome.refusal is None
        event.wakes = step.wakes and is_said
        due.said = tuple(saying.label for saying in answer.said)
        self._write_call(event, outcome, due)
        if answer.model_text is not None:
            self.writer.commit()  # Unlike a step, it could not be had again.

    def _ask_model(self, model: str, system: str, prompt: str) -> str:
        if self.ask_model is None:
            raise BadInput(f"{model} plays a person here, and is only called with --trust")
        return self.ask_model(model, system, prompt)

    def _passes_gates(self, step: PlannedStep) -> bool:
        if self.recorded_gate is not None and step.runs_code:
            return self.recorded_gate()
        run_code = code_runner(self.plan)
        return all(
            judge(condition, self.scope, run_code).holds is wanted
            for condition, wanted in step.gates
        )

    def _wake(self, time: int) -> None:
        self.move_to(time)
        last = self.attention.last_wake
        told, cause = news(self.plan, self.writer.state().log, 0 if last is None else last.seq)
        event = self._event(WORLD, events.WAKE, {"reasons": self.attention.reasons(time)})
        event.result, event.cause = told, cause
        self._write(event)

    # The agent

    def act(
        self, name: str, args: dict[str, Any], label: str | None = None, recording: Any = None
    ) -> Outcome:
        """Make one call. `args` holds JSON's types; `label` is a script's name for the step."""
        action = self.plan.services.find_action(name)
        if action is None:
            refusal = unknown_action(name, self.plan.services, self.plan.setting)
            return self.refuse(name, args, refusal, label)
        context = self.agent_context()
        context.recording = recording
        return self.settle(action.name, self._perform(action, context, args, label), label)

    def admit(self, action: Action, args: dict[str, Any]) -> dict[str, Any] | None:
        """The parsed arguments, unless the call is bound to be refused. Writes no event."""
        return admit(action, self.agent_context(), args)

    def settle(self, name: str, outcome: Outcome, label: str | None) -> Outcome:
        """Record a call of the agent's that has been performed, as the faults leave it."""
        if self.plan.faults:
            outcome = Faulting(self.scope, self.options.trial, name, outcome).apply(self.plan)
        if (refusal := outcome.refusal) is not None and refusal.response is None:
            action = self.plan.services.actions.get(name)
            refusal.response = (
                action.respond(refusal) if isinstance(action, DeclaredAction) else None
            )
        self._write_call(self._agent_event(name, outcome.args, label), outcome, None)
        return outcome

    def agent_context(self) -> Context:
        # No two writes share an instant, so the time alone keys the agent's ids.
        return Context(self._stage, AGENT, self.now, f"{AGENT}@{self.now}")

    def refuse(
        self, name: str, args: dict[str, Any], refusal: Refusal, label: str | None = None
    ) -> Outcome:
        """Record a call that was turned away before it reached an action."""
        action = self.plan.services.find_action(name)
        if action is not None:
            name = action.name
        elif name != events.WAIT and not _ORDINARY_NAME.fullmatch(name):
            name = events.UNKNOWN
        outcome = Outcome.refused(args, refusal)
        self._write_call(self._agent_event(name, args, label), outcome, None)
        return outcome

    def note(
        self, args: dict[str, Any], aside: dict[str, Any] | None = None, blobs: Iterable[bytes] = ()
    ) -> None:
        """Record what an agent cannot recompute, such as a model's reply. It changes nothing."""
        event = self._agent_event(events.NOTE, args)
        event.blobs = sorted(set(map(self.writer.store.put_blob, blobs)))
        self._write(event, aside)

    def go_to_sleep(self, until: int | None) -> None:
        args = {} if until is None else {"until": self.frame.iso(until)}
        self._write(self._agent_event(events.WAIT, args))

    def stop_agent(self, code: str, message: str, trace: str = "") -> None:
        """The agent has failed, and will not be woken again."""
        event = self._agent_event(events.STOP, {})
        event.error = Failure(code)
        self._write(event, _aside(message, trace))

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
            self._write(event, _aside(message, traceback_of(error)))
            self.writer.commit()
            raise HarnessFault(message) from error

    # Writing

    def _event(self, actor: str, kind: str, args: dict[str, Any]) -> StoredEvent:
        return StoredEvent(self.writer.seq + 1, self.scope.now, actor, kind, args)

    def _agent_event(
        self, kind: str, args: dict[str, Any], label: str | None = None
    ) -> StoredEvent:
        event = self._event(AGENT, kind, args)
        wake = self.attention.last_wake
        event.cause = None if wake is None else wake.seq
        event.step, event.nested = label, self.is_nested
        return event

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
            aside = _aside(refusal.message)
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
        armed = Reactions(self.plan, self.scope, event, due).apply()
        self._write(event, aside)
        for pending in armed:
            self._agenda.add(pending)
        if due is not None:
            self._agenda.reconsider_after(due)

    def _write(self, event: StoredEvent, aside: dict[str, Any] | None = None) -> None:
        self.writer.append(event, aside)
        self.newest = event
        if event.wakes or event.actor == AGENT or event.kind == events.WAKE:
            self.attention.observe(event)
        if event.seq % EVENTS_PER_REPORT == 0 and self.progress is not None:
            self.progress((event.time - self.plan.begins) / (self.frame.end - self.plan.begins))


def _aside(message: str, trace: str = "") -> dict[str, Any]:
    texts = {"message": message, "traceback": trace}
    return {key: text.encode(errors="replace").decode() for key, text in texts.items() if text}
