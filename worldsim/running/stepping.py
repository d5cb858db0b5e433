"""The part of a session that moves the world: steps, timers, people's answers and wakes."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec.structs import replace

from worldsim.actions.calls import Outcome
from worldsim.actions.context import Context
from worldsim.errors import BadInput, Refusal
from worldsim.kernel import events
from worldsim.kernel.events import (
    WORLD,
    Change,
    Operation,
    StoredEvent,
)
from worldsim.running.agenda import Due
from worldsim.running.answering import Answer, compose
from worldsim.running.notices import news
from worldsim.running.recording import Recording
from worldsim.running.scenario_code import code_runner
from worldsim.scenario.conditions import judge
from worldsim.scenario.plan import PlannedStep
from worldsim.scenario.progress import OPTIONS, WORDS, Options, SetTimer, Words, read_options
from worldsim.scenario.scope import Unresolved


class Stepping(Recording, ABC):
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

    @abstractmethod
    def _play(self, step: PlannedStep) -> dict[str, Any]:
        """A step whose words come from a task's code, which only a whole session can run."""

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
