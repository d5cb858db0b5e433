"""What an event means for the scenario: which step fired, and which `when` steps it sets off."""

from msgspec.structs import replace

from worldsim import limits
from worldsim.errors import BadInput
from worldsim.kernel.events import AGENT, ENGINE_PREFIX, SEED, SKIP, Change, StoredEvent
from worldsim.running.agenda import Due
from worldsim.running.hearing import Hearing
from worldsim.scenario.faults import is_injected, took_effect
from worldsim.scenario.patterns import BoundPattern
from worldsim.scenario.people import Responder
from worldsim.scenario.plan import Once, Plan, PlannedStep, Triggered
from worldsim.scenario.progress import PENDING, STEPS, Firing, Pending, StepProgress
from worldsim.scenario.scope import Scope

# After so many answers to answers, people who answer by themselves let the matter rest.
_LONGEST_EXCHANGE = 4


class Reactions:
    """Works on one event before it is written, and adds the engine's records to its changes."""

    def __init__(self, plan: Plan, scope: Scope, event: StoredEvent, due: Due | None) -> None:
        self._plan = plan
        self._scope = scope
        self._event = event
        self._due = due
        self._changes: dict[str, Change] = {}
        self._armed: list[Pending] = []

    def apply(self) -> list[Pending]:
        """Returns the steps that the event set off."""
        event, due = self._event, self._due
        has_happened = took_effect(event)
        if has_happened or not is_injected(event):  # A script's `$name` is the try that works.
            self._note_firing()
        if has_happened and event.kind not in (SEED, SKIP):
            self._scope.unwritten = event
            for step in self._watchers():
                self._try_trigger(step)
            self._scope.unwritten = None
        event.changes += self._changes.values()
        if due is not None and due.pending is not None:
            event.changes.append(Change(PENDING, due.pending.id, "delete", None))
        event.changes += [Change(PENDING, armed.id, "create", armed) for armed in self._armed]
        return self._armed

    def _note_firing(self) -> None:
        event = self._event
        step = None if self._due is None else self._due.step
        if self._due is not None and self._due.step.responder is not None:
            self._note_said(self._due.said)
            return
        if event.nested and event.actor != AGENT:
            return  # A call of a task's code. Its step's own event follows.
        if event.step is None or (step is not None and not step.is_tracked):
            return
        # A fixed single step has no past, and looking for one would flush the writer.
        is_new = step is not None and step.is_fixed and isinstance(step.timing, Once)
        before = None if is_new else self._scope.progress(event.step)
        progress = before or StepProgress()
        if event.kind != SKIP and progress.first is None:
            progress = replace(progress, first=self._firing(subject_of(event)))
        if step is not None and step.waits_for:
            progress = replace(progress, last_due=event.time)
        if step is not None and isinstance(step.timing, Triggered) and event.kind == SKIP:
            progress = replace(progress, skipped=progress.skipped + 1)
        if progress != before:
            self._put(event.step, before, progress)

    def _note_said(self, labels: tuple[str, ...]) -> None:
        for label in labels:
            before = self._scope.progress(label)
            assert before is not None
            if before.first is None and self._event.error is None:
                self._put(
                    label, before, replace(before, first=self._firing(subject_of(self._event)))
                )

    def _watchers(self) -> list[PlannedStep]:
        watching = self._plan.triggered
        names = {self._event.kind, *(change.collection for change in self._event.changes)}
        steps = {step.rank: step for name in names for step in watching.get(name, ())}
        return [steps[rank] for rank in sorted(steps)]

    def _try_trigger(self, step: PlannedStep) -> None:
        event, timing = self._event, step.timing
        assert isinstance(timing, Triggered)
        if timing.pattern.by and event.actor not in timing.pattern.by:
            return
        if step.responder is not None:
            self._hear(step, step.responder)
            return
        before = self._scope.progress(step.label)
        progress = before or StepProgress()
        # A firing that `if` turned away does not use up one of `times`.
        if progress.armed - progress.skipped >= timing.times:
            return
        match = next(BoundPattern(timing.pattern, self._scope).matches(event), None)
        if match is None:
            return
        self._put(step.label, before, replace(progress, armed=progress.armed + 1))
        if event.time + timing.delay <= self._scope.frame.end:
            trigger = self._firing(match.change or subject_of(event))
            depth = 0 if timing.delay else self._deeper(step)
            time = event.time + timing.delay
            self._armed.append(Pending(step.label, progress.armed + 1, time, trigger, depth))

    def _hear(self, step: PlannedStep, responder: Responder) -> None:
        answered = self._due.pending if self._due else None
        exchanges = (answered.exchanges or 0) + 1 if answered else 1
        if exchanges > _LONGEST_EXCHANGE:
            return
        hearing = Hearing(responder, step.actor, self._scope, self._event)
        for change, sayings in hearing.heard():
            progress = self._scope.progress(step.label) if responder.rounds else None
            if progress is not None and progress.armed == responder.rounds:
                return
            for saying in sayings:
                self._count(saying.label)
            if sayings and not (sayings[0].words or sayings[0].response):
                continue  # A silent rule.
            occurrence = self._count(step.label)
            time = hearing.answer_time(sayings, step.label, occurrence)
            if time <= self._scope.frame.end:
                depth = 0 if time > self._event.time else self._deeper(step)
                pending = Pending(step.label, occurrence, time, self._firing(change), depth)
                labels = tuple(saying.label for saying in sayings)
                self._armed.append(replace(pending, sayings=labels, exchanges=exchanges))

    def _count(self, label: str) -> int:
        before = self._scope.progress(label)
        progress = before or StepProgress()
        self._put(label, before, replace(progress, armed=progress.armed + 1))
        return progress.armed + 1

    def _deeper(self, step: PlannedStep) -> int:
        depth = self._due.pending.depth + 1 if self._due and self._due.pending else 1
        if depth > limits.REACTION_CHAIN:
            raise BadInput(
                f"{step.where}: steps set each other off more than {limits.REACTION_CHAIN} times "
                f"at {self._scope.frame.describe(self._event.time)}, with no time passing; "
                "give this one an `after`, or a narrower `when`"
            )
        return depth

    def _firing(self, change: Change | None) -> Firing:
        if change is None:
            return Firing(self._event.seq, self._event.time)
        return Firing(self._event.seq, self._event.time, change.collection, change.id)

    def _put(self, label: str, before: StepProgress | None, progress: StepProgress) -> None:
        earlier = self._changes.get(label)
        op = earlier.op if earlier else "create" if before is None else "update"
        self._changes[label] = Change(STEPS, label, op, progress)
        self._scope.note_progress(label, progress)


def subject_of(event: StoredEvent) -> Change | None:
    """The change to the record that the answer names, or else the call; failing both, the first."""
    result = event.result
    key = result.get("id") if isinstance(result, dict) else getattr(result, "id", None)
    key = key or event.args.get("id")
    changes = (c for c in event.changes if not c.collection.startswith(ENGINE_PREFIX))
    return next((change for change in changes if key in (None, change.id)), None)
