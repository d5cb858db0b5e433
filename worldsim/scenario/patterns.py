"""Event patterns: what `when` waits for, and what most checks look for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from worldsim.kernel.events import SEED, Change, StoredEvent, decode_record, plain
from worldsim.kernel.log import Log
from worldsim.kernel.state import HIGHEST, LOWEST, State
from worldsim.scenario.channels import with_its_place
from worldsim.scenario.faults import took_effect
from worldsim.scenario.matchers import FieldMatcher, Test, value_at
from worldsim.scenario.scope import Scope, Unresolved
from worldsim.scenario.selecting import Selection
from worldsim.scenario.values import Moment

SAY, ASK = TALK = ("assistant.say", "assistant.ask")
MORE_IDS = "also"


@dataclass(frozen=True, slots=True)
class EventPattern:
    """Some `calls`, or changes to `collection`. One that `forbids` must match nothing."""

    calls: Selection | None
    collection: str | None
    fields: tuple[FieldMatcher, ...]
    ops: tuple[str, ...]
    by: tuple[str, ...]  # Empty for anyone.
    between: tuple[Moment, Moment] | None
    forbids: bool

    @property
    def name(self) -> str:
        """What it watches, as the scenario names that."""
        return self.calls.name if self.calls else self.collection or ""

    @property
    def watched(self) -> tuple[str, ...]:
        """Its actions, or its collection."""
        return tuple(self.calls.actions) if self.calls else (self.name,)


class Candidate(NamedTuple):
    """A call's arguments, or one changed record."""

    event: StoredEvent
    values: dict[str, Any]
    change: Change | None = None


class FieldTests:
    def __init__(self, fields: tuple[FieldMatcher, ...], scope: Scope) -> None:
        self.tests = [(field, field.matcher.bind(scope)) for field in fields]
        self._scope = scope

    def value(self, values: dict[str, Any], field: FieldMatcher) -> Any:
        return value_at(values, field.path, self._scope)

    def hold(self, values: dict[str, Any]) -> bool:
        return all(test.holds(self.value(values, field)) for field, test in self.tests)

    def failing(self, values: dict[str, Any]) -> list[tuple[FieldMatcher, Test]]:
        return [pair for pair in self.tests if not pair[1].holds(self.value(values, pair[0]))]


class BoundPattern:
    """A pattern with its references resolved."""

    def __init__(self, pattern: EventPattern, scope: Scope) -> None:
        self.pattern = pattern
        self.fields = FieldTests(pattern.fields, scope)
        self._scope = scope
        self.opens, self.closes = LOWEST, HIGHEST
        if pattern.between:
            self.opens, self.closes = (instant_or_end(edge, scope) for edge in pattern.between)
        # An agent can act at the very end, and must not slip past a ban by doing so.
        self._last = self.closes if pattern.forbids and self.closes == scope.frame.end else None

    def is_in_time(self, time: int) -> bool:
        return self.opens <= time and (time < self.closes or time == self._last)

    def counts(self, candidate: Candidate) -> bool:
        """Whether this is the right kind of happening, whatever its fields and time."""
        if candidate.change is not None:
            return not self.pattern.ops or candidate.change.op in self.pattern.ops
        return self.pattern.forbids or took_effect(candidate.event)

    def candidates(self, event: StoredEvent) -> Iterator[Candidate]:
        pattern = self.pattern
        if event.kind == SEED:
            return  # Starting rows were always there.
        if pattern.calls and (given := pattern.calls.arguments(event)) is not None:
            args = with_its_place(event, given, self._scope)
            yield Candidate(event, args)
            # A door can make one call on many records, and a ban must see each of them.
            others = args.get(MORE_IDS)
            for id in others if isinstance(others, list) else ():
                yield Candidate(event, args | {"id": id})
        for change in event.changes:
            if change.collection == pattern.collection:
                values = plain(change.record) if change.record else self._before(event, change)
                yield Candidate(event, values, change)

    def matches(self, event: StoredEvent) -> Iterator[Candidate]:
        if not self.is_in_time(event.time):
            return
        for candidate in filter(self.counts, self.candidates(event)):
            change = candidate.change
            if self.fields.hold(candidate.values) or (
                # Renaming a protected record must not take it out of the protection.
                self.pattern.forbids
                and change is not None
                and change.op == "update"
                and self.fields.hold(self._before(event, change))
            ):
                yield candidate

    def events(self, log: Log, after: int = 0) -> Iterator[StoredEvent]:
        """The events of the pattern's actors that could match it."""
        kinds = self.pattern.watched if self.pattern.calls else ()
        return log.events(after, kinds=kinds, actors=self.pattern.by)

    def search(self) -> Iterator[Candidate]:
        log, after = self._scope.state().log, 0
        if self.pattern.between:
            log, after = log.upto(log.count_before(self.closes + 1)), log.count_before(self.opens)
        for event in self.events(log, after):
            yield from self.matches(event)

    def _before(self, event: StoredEvent, change: Change) -> dict[str, Any]:
        earlier = State(self._scope.state().log.upto(event.seq - 1))
        record = earlier.get(change.collection, change.id)
        return {} if record is None else decode_record(record)


def instant_or_end(moment: Moment, scope: Scope) -> int:
    try:
        return moment.instant(scope)
    except Unresolved:
        return scope.frame.end
