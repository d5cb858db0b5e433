"""Something that a check wanted the agent to do, whichever way the check says it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from worldsim.actions.action import Action
from worldsim.checkers.explaining import describe_action
from worldsim.kernel.events import AGENT
from worldsim.kernel.schema import Kind
from worldsim.replay.causes.story import Story
from worldsim.scenario.conditions import Condition, Exists, Group, Happened
from worldsim.scenario.faults import took_effect
from worldsim.scenario.matchers import IS, Comparison, FieldMatcher
from worldsim.scenario.patterns import (
    BoundPattern,
    Candidate,
    EventPattern,
    FieldTests,
    instant_or_end,
)
from worldsim.scenario.selecting import Selection
from worldsim.scenario.values import Constant, Moment


@dataclass(frozen=True)
class Goal:
    pattern: EventPattern
    evidence: tuple[str, ...] = ()
    until: Moment | None = None  # When an `exists` looks.
    record: str | None = None  # The id of a record that has to go,
    unwanted: tuple[FieldMatcher, ...] | None = None  # or at least to stop matching these.

    @property
    def services(self) -> set[str]:
        return {name.partition(".")[0] for name in self.pattern.watched}

    @property
    def cue(self) -> str | None:
        """The step that opens its window."""
        opens = self.pattern.between[0] if self.pattern.between else None
        return opens.name if opens and opens.name else None


def changing(collection: str, fields: tuple[FieldMatcher, ...], *ops: str) -> EventPattern:
    return EventPattern(None, collection, fields, ops, (AGENT,), None, False)


def calling(action: Action) -> EventPattern:
    calls = Selection.of(action.name, [action])
    return EventPattern(calls, None, (), (), (AGENT,), None, False)


def equal(path: str, kind: Kind, value: str) -> FieldMatcher:
    return FieldMatcher(path, kind, Comparison(IS, Constant(value), kind))


def to_make(condition: Exists, evidence: tuple[str, ...] = ()) -> Goal:
    pattern = changing(condition.collection, condition.fields, "create", "update")
    return Goal(pattern, evidence, condition.at)


def to_remove(condition: Exists, id: str, evidence: tuple[str, ...]) -> Goal:
    pattern = changing(condition.collection, (equal("id", "text", id),), "delete", "update")
    return Goal(pattern, evidence, condition.at, id, condition.fields)


def goals_in(condition: Condition) -> Iterator[Goal]:
    if isinstance(condition, Group):
        for part in condition.parts:
            yield from goals_in(part)
    elif isinstance(condition, Exists):
        yield to_make(condition)
    elif isinstance(condition, Happened) and not condition.pattern.forbids:
        yield Goal(condition.pattern)


class Aim:
    """A goal in one run, where its references and its window have values."""

    def __init__(self, goal: Goal, story: Story, closes: int | None = None) -> None:
        self.goal = goal
        self.story = story
        self.bound = BoundPattern(goal.pattern, story.scope)
        self.opens = max(self.bound.opens, story.frame.start)
        self.closes = min(self.bound.closes, story.frame.end + 1)
        if goal.until is not None:
            self.closes = instant_or_end(goal.until, story.scope) + 1
        if closes is not None:
            self.closes = min(self.closes, closes)

    @cached_property
    def last_seq(self) -> int:
        """The last event before the deadline."""
        return self.story.log.count_before(self.closes)

    @property
    def deadline(self) -> str:
        frame = self.story.frame
        # A look at a time includes that time, so its window closes a microsecond later.
        closes = self.closes - (self.goal.until is not None)
        return "the end" if closes >= frame.end else frame.describe(closes)

    @property
    def wording(self) -> str:
        """What follows "the check wanted the agent to"."""
        pattern = self.goal.pattern
        if self.goal.unwanted is not None:
            return f"delete or change that record of {pattern.collection}"
        return describe_action(self.bound, self.story.scope)

    def is_in_time(self, time: int) -> bool:
        return self.opens <= time < self.closes

    def is_still_unwanted(self, candidate: Candidate) -> bool:
        unwanted, change = self.goal.unwanted, candidate.change
        if unwanted is None or change is None or change.op == "delete":
            return False
        return FieldTests(unwanted, self.story.scope).hold(candidate.values)

    @cached_property
    def met_by(self) -> list[Candidate]:
        """The agent's calls that do what it wants, in time."""
        return [
            candidate
            for call in self.story.calls
            if took_effect(call) and self.is_in_time(call.time)
            for candidate in filter(self.bound.counts, self.bound.candidates(call))
            if self.bound.fields.hold(candidate.values) and not self.is_still_unwanted(candidate)
        ]
