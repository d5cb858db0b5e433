"""Which of the agent's calls were tries at a goal, and how each fell short."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from worldsim.kernel.events import StoredEvent, plain
from worldsim.replay.causes import telling
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.reference import Reference
from worldsim.scenario.faults import is_injected, took_effect
from worldsim.scenario.matchers import IS, Comparison, show
from worldsim.scenario.patterns import Candidate


@dataclass
class Attempt:
    event: StoredEvent
    values: dict[str, Any]
    wrong_fields: list[str]
    misses: list[str]  # In words; none if it is right, apart from its time and injected faults.

    @property
    def is_faulted(self) -> bool:
        return is_injected(self.event) and not took_effect(self.event)


class Attempts:
    """`served` holds the goals of the checks that passed."""

    def __init__(self, aim: Aim, served: list[Aim], reference: Reference | None) -> None:
        self._aim = aim
        self._story = aim.story
        self._served = served
        self._reference = reference
        done = {candidate.event.seq for candidate in aim.met_by}
        self.deciding = reference.deciding_call(aim.goal, done) if reference else None
        self.tries: list[Attempt] = []
        self.strays: list[StoredEvent] = []  # Calls that may or may not have been meant for it.
        for call in self._story.calls:
            nearest = min(self._readings(call), key=lambda each: len(each.misses), default=None)
            if call.seq in done or nearest is None or self._is_for_something_else(nearest):
                continue
            if self._is_near(nearest):
                self.tries.append(nearest)
            elif aim.is_in_time(call.time) and not self._is_unrelated(nearest):
                self.strays.append(call)

    def _readings(self, call: StoredEvent) -> Iterator[Attempt]:
        """A call can be read as its arguments, or as each record that it meant to change."""
        pattern, story = self._aim.goal.pattern, self._story
        if call.kind == pattern.action:
            yield from map(self._compare, self._aim.bound.candidates(call))
            return
        if not story.is_write(call):
            return
        changes = story.intended(call)
        if pattern.collection and changes is not None:
            for candidate in self._aim.bound.candidates(replace(call, changes=changes)):
                yield self._compare(candidate._replace(event=call))
        elif pattern.collection and call.kind.partition(".")[0] == self._aim.goal.service:
            yield Attempt(call, call.args, [], [f"it was refused ({telling.refusal(story, call)})"])
        elif changes and self._changes_the_same(changes[0].collection, call):
            values = plain(changes[0].record or {}) | call.args
            attempt = self._compare(Candidate(call, values))
            attempt.misses.insert(0, f"the check only counts {pattern.action}")
            yield attempt

    def _changes_the_same(self, collection: str, call: StoredEvent) -> bool:
        if self.deciding is None or not self.deciding.changes:
            return call.kind.partition(".")[0] == self._aim.goal.service
        return collection == self.deciding.changes[0].collection

    def _compare(self, candidate: Candidate) -> Attempt:
        aim, story, event = self._aim, self._story, candidate.event
        tests = aim.bound.fields
        failing = tests.failing(candidate.values)
        misses = []
        for field, test in failing:
            value = show(tests.value(candidate.values, field), field.kind, story.scope)
            misses.append(f"`{field.path}` was {value} (wanted: {test.wording})")
        if candidate.change is not None and not aim.bound.counts(candidate):
            misses.insert(0, f"the record was {candidate.change.op}d")
        if not misses and aim.is_still_unwanted(candidate):
            misses.append("the record still matched what the check wants gone")
        if event.error is not None and not is_injected(event):
            misses.insert(0, f"it was refused ({telling.refusal(story, event)})")
        return Attempt(event, candidate.values, [field.path for field, _ in failing], misses)

    def _is_for_something_else(self, attempt: Attempt) -> bool:
        if any(self._serves(attempt, other) for other in self._served):
            return True
        if self._reference is None or self.deciding is None:
            return False
        purpose = self._reference.purpose(attempt.event)
        return purpose is not None and purpose.seq != self.deciding.seq

    def _serves(self, attempt: Attempt, other: Aim) -> bool:
        """Whether it passed a check that one call could not pass together with this one."""
        if all(candidate.event.seq != attempt.event.seq for candidate in other.met_by):
            return False
        if other.closes <= self._aim.opens or self._aim.closes <= other.opens:
            return True
        return any(
            field.path in attempt.wrong_fields
            and isinstance(field.matcher, Comparison)
            and field.matcher.operator in (IS, "eq")
            for field in other.goal.pattern.fields
        )

    def _is_near(self, attempt: Attempt) -> bool:
        event, pattern = attempt.event, self._aim.goal.pattern
        if self._reference and self.deciding and self._reference.purpose(event):
            return True
        if attempt.values is event.args:  # Refused, so there is no record to compare.
            return self.deciding is not None and event.kind == self.deciding.kind
        is_same_action = event.kind == (pattern.action or (self.deciding or event).kind)
        if not attempt.wrong_fields:
            return True
        if attempt.wrong_fields == ["id"] and self.deciding:  # The right thing, to another record.
            return is_same_action
        right = self._telling_fields - set(attempt.wrong_fields)
        needed = 1 if self.deciding else len(attempt.wrong_fields)
        return is_same_action and len(right) >= needed

    def _is_unrelated(self, attempt: Attempt) -> bool:
        """To miss the only field that is asked about is no sign of another purpose."""
        fields = self._telling_fields
        return len(fields) > 1 and fields <= set(attempt.wrong_fields)

    @property
    def _telling_fields(self) -> set[str]:
        """Whatever the agent writes is the persona's, so that shows no intention."""
        return {field.path for field in self._aim.goal.pattern.fields} - {"owner", "sender"}
