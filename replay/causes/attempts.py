"""Which of the agent's calls were tries at a goal, and how each fell short."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from worldsim.kernel.events import AGENT, StoredEvent, plain
from worldsim.kernel.times import DAY, HOUR
from worldsim.replay.causes import telling
from worldsim.replay.causes.clues import wants_a_code
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.likeness import telling_words
from worldsim.replay.causes.reference import Reference
from worldsim.scenario.faults import is_injected, took_effect
from worldsim.scenario.matchers import IS, Comparison, show
from worldsim.scenario.patterns import Candidate

_WORDS_OF_A_PARAPHRASE = 2


@dataclass
class Attempt:
    event: StoredEvent
    misses: list[str]  # In words; none if it is right, apart from its time and injected faults.
    values: dict[str, Any] | None = None  # None if it came to nothing that the check looks at.
    wrong_fields: tuple[str, ...] = ()

    @property
    def is_faulted(self) -> bool:
        return is_injected(self.event) and not took_effect(self.event)


def _distance(reading: Attempt) -> tuple[int, int]:
    """Of the records that one call wrote, the one that it was about, and not its folder."""
    return len(reading.misses), -telling_words(reading.values or {}, reading.event.args)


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
            nearest = min(self._readings(call), key=_distance, default=None)
            if call.seq in done or nearest is None or self._is_for_something_else(nearest):
                continue
            if self._is_near(nearest):
                self.tries.append(nearest)
            elif aim.is_in_time(call.time) and self._may_be_related(nearest):
                self.strays.append(call)

    def _readings(self, call: StoredEvent) -> Iterator[Attempt]:
        """A call can be read as its arguments, or as each record that it meant to change."""
        aim, story, pattern = self._aim, self._story, self._aim.goal.pattern
        if pattern.calls and pattern.calls.arguments(call) is not None:
            yield from map(self._compare, aim.bound.candidates(call))
            return
        if not story.is_write(call):
            return
        changes = story.intended(call)
        candidates = list(aim.bound.candidates(replace(call, changes=changes or [])))
        if candidates:
            yield from (self._compare(each._replace(event=call)) for each in candidates)
        elif call.kind.partition(".")[0] not in aim.goal.services:
            return
        elif changes is None:
            yield Attempt(call, [f"it was refused ({telling.refusal(story, call)})"])
        elif pattern.collection:
            yield Attempt(call, [f"that changes nothing in {pattern.collection}"])
        else:
            record = plain(changes[0].record or {}) if changes else {}
            attempt = self._compare(Candidate(call, record | call.args))
            attempt.misses.insert(0, f"the check only counts {pattern.calls}")
            yield attempt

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
        return Attempt(event, misses, candidate.values, tuple(field.path for field, _ in failing))

    def _is_for_something_else(self, attempt: Attempt) -> bool:
        if self._is_another_days(attempt.event):
            return True
        if any(self._serves(attempt, other) for other in self._served):
            return True
        if self._reference is None or self.deciding is None:
            return False
        purpose = self._reference.purpose(attempt.event)
        if purpose is None or purpose.seq == self.deciding.seq:
            return False
        # A daily duty's calls are all alike, and the one within this window is this day's.
        return not self._aim.is_in_time(attempt.event.time) or self._aim.is_in_time(purpose.time)

    def _is_another_days(self, call: StoredEvent) -> bool:
        """Tomorrow's reminder at nine is not today's, made late."""
        aim = self._aim
        length = aim.closes - aim.opens
        is_at_that_hour = length < DAY // 4 and (call.time - aim.opens) % DAY < length
        return is_at_that_hour and not aim.is_in_time(call.time) and aim.goal.cue is None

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
        event, deciding = attempt.event, self.deciding
        if attempt.values is not None and not attempt.wrong_fields and self._telling_fields:
            return True
        if self._reference is not None and deciding is not None:
            is_alike = telling_words(event.args, deciding.args) >= _WORDS_OF_A_PARAPHRASE
            if is_alike or self._reference.purpose(event):
                return True
        calls = self._aim.goal.pattern.calls
        if event.kind not in (calls.actions if calls else [(deciding or event).kind]):
            return False
        if attempt.values is None:
            return deciding is not None  # It was refused.
        if attempt.wrong_fields == ("id",):
            return deciding is not None and self._is_a_mix_up(event, deciding)
        right = self._telling_fields - set(attempt.wrong_fields)
        return not attempt.wrong_fields or len(right) >= (
            1 if deciding else len(attempt.wrong_fields)
        )

    def _is_a_mix_up(self, call: StoredEvent, deciding: StoredEvent) -> bool:
        """The right thing, done to a record like the right one, or at the moment for it."""
        assert self._reference is not None
        if call.error is not None or abs(call.time - deciding.time) < HOUR:
            return True
        ours, theirs = self._story.target(call), self._reference.story.target(deciding)
        return telling_words(ours, theirs) > 0

    def _may_be_related(self, attempt: Attempt) -> bool:
        if self.deciding is not None:
            return telling_words(attempt.event.args, self.deciding.args) > 0
        fields = self._aim.goal.pattern.fields
        people = {field.path for field in fields if field.kind in ("person", "phone")}
        return len(attempt.wrong_fields) < 2 or people.isdisjoint(attempt.wrong_fields)

    @cached_property
    def _telling_fields(self) -> set[str]:
        tests = self._aim.bound.fields.tests
        persona = self._story.plan.setting.seen_by(self._aim.goal.pattern.name).acts_for(AGENT)
        return {
            field.path
            for field, test in tests
            # Whatever the agent writes is the persona's, so that shows no intention.
            if not (field.kind == "person" and test.holds(persona))
            and not wants_a_code(field.matcher)
        }
