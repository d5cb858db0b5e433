"""A branch that is running. Each method writes at most one event, unless it says otherwise.

A session holds nothing that it could not read back from the log, so one can be opened on a
fork, or after a crash, and go on exactly as the first would have.
"""

import dataclasses
import re
from collections.abc import Iterable
from typing import Any

from worldsim.actions.action import Action
from worldsim.actions.calls import Outcome, admit, unknown_action
from worldsim.actions.context import Context
from worldsim.actions.declared import DeclaredAction
from worldsim.errors import Refusal
from worldsim.kernel import events
from worldsim.kernel.events import (
    AGENT,
    Failure,
    StoredEvent,
)
from worldsim.running.faulting import Faulting
from worldsim.running.recording import aside_of
from worldsim.running.stepping import Stepping
from worldsim.running.tasks import logged_calls, play_step
from worldsim.scenario.plan import PlannedStep

_ORDINARY_NAME = re.compile(r"(?!(world|clock|agent)\.)[A-Za-z0-9_.-]{1,100}")


class Session(Stepping):
    """Adds the calls that come from outside the plan: the agent's, and those of a task's code."""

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
        self._write(event, aside_of(message, trace))

    def _agent_event(
        self, kind: str, args: dict[str, Any], label: str | None = None
    ) -> StoredEvent:
        event = self._event(AGENT, kind, args)
        wake = self.attention.last_wake
        event.cause = None if wake is None else wake.seq
        event.step, event.nested = label, self.is_nested
        return event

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
