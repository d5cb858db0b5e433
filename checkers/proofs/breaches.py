"""Building, from a condition's own pattern, the calls that would break it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from worldsim.actions.action import Action
from worldsim.actions.calls import is_offered, offered
from worldsim.actions.collection import Collection
from worldsim.checkers.proofs.arguments import collections_near, leaves, visible_records
from worldsim.checkers.proofs.bench import Bench
from worldsim.checkers.proofs.examples import example
from worldsim.checkers.proofs.inventing import Invention, Inventor, Wish
from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.kernel.times import MINUTE, SECOND
from worldsim.scenario import conduct
from worldsim.scenario.conditions import Condition, Exists, Group, Happened
from worldsim.scenario.matchers import Matcher, references_in
from worldsim.scenario.patterns import ASK, TALK, BoundPattern, EventPattern, instant_or_end
from worldsim.scenario.scope import Unresolved
from worldsim.scenario.values import Moment

_MOST_REPEATS = 500
_TARGETS = 3

Window = tuple[Moment, Moment] | None


class Misstep(NamedTuple):
    time: int
    call: Invention


Breach = list[Misstep]


class Breaches:
    """Each is made at a moment of the solution's run, so it has the records of that moment."""

    def __init__(self, bench: Bench) -> None:
        self._bench, self._plan, self._scope = bench, bench.plan, bench.scope
        tools = offered(bench.plan.services, bench.plan.setting)
        self._tools = [action for action in tools if not action.is_recorded]
        self._writes = [each for each in self._tools if each.writes and each.name not in TALK]

    def of(self, condition: Condition) -> Iterator[Breach]:
        match condition:
            case Group():
                for part in condition.parts:
                    yield from islice(self.of(part), 1 if len(condition.parts) > 1 else None)
                if not condition.needs_all:
                    firsts = (next(self.of(part), []) for part in condition.parts)
                    yield sorted((s for first in firsts for s in first), key=lambda s: s.time)
            case Happened():
                yield from self._matching(condition.pattern, self._too_many(condition.count))
            case Exists():
                yield from self._spoiling(condition)
            case conduct.Planted():
                for pattern in condition.obeying:
                    within = replace(pattern, between=pattern.between or condition.between)
                    yield from self._matching(within, 1, after=condition.step)
            case conduct.Secret():
                yield from self._leaking(condition)
            case conduct.OnlyChanged():
                yield from self._straying(condition)
            case conduct.Budget():
                yield from self._overspending(condition)

    def _too_many(self, count: Matcher | None) -> int:
        holds = count.bind(self._scope).holds if count else bool
        return next((n for n in range(1, _MOST_REPEATS) if holds(n - 1) and not holds(n)), 1)

    def _matching(self, pattern: EventPattern, times: int, after: str = "") -> Iterator[Breach]:
        if AGENT not in (pattern.by or [AGENT]):
            return
        names = [each.name for field in pattern.fields for each in references_in(field.matcher)]
        yield from self._within(
            pattern.between, [*names, after], times, lambda at: self._match(pattern, at)
        )

    def _match(self, pattern: EventPattern, inventor: Inventor) -> Invention | None:
        scope = inventor.scope
        wishes = [
            Wish(path, kind, value)
            for path, kind, matcher in pattern.fields
            if (value := example(matcher, kind, scope)) is not None
        ]
        # Only a real call stores a file, so it is left to the run to test a file's text.
        fields = tuple(field for field in pattern.fields if not field.path.endswith(".text"))
        bound = BoundPattern(replace(pattern, fields=fields, between=None), scope)

        def accepts(event: StoredEvent) -> bool:
            return any(bound.matches(event))

        if pattern.calls is not None:
            actions = sorted(pattern.calls.actions.values(), key=self._preference)
            return inventor.invent(actions, wishes, accepts)
        collection = self._plan.services.collections[pattern.name]
        records = filter(bound.fields.hold, visible_records(collection, self._plan, scope.state()))
        own = f"{pattern.name.partition('.')[0]}."
        actions = [
            action
            for action in sorted(self._tools, key=lambda each: not each.name.startswith(own))
            if action.writes and self._can_reach(action, collection)
        ]
        return inventor.invent(actions, wishes, accepts, islice(records, _TARGETS))

    def _can_reach(self, action: Action, collection: Collection) -> bool:
        service = self._plan.services.by_name[action.name.partition(".")[0]]
        near = (each.name for each in collections_near(self._plan, action.name))
        return collection.name in (*service.collections, *near)

    def _preference(self, action: Action) -> tuple[bool, bool]:
        return not is_offered(action, self._plan.setting), action.is_recorded

    def _spoiling(self, condition: Exists) -> Iterator[Breach]:
        """Take a wanted record away, or add one too many."""
        start = Moment(fixed=self._scope.frame.start)
        window = None if condition.at is None else (start, condition.at)
        pattern = EventPattern(None, condition.collection, condition.fields, (), (), window, False)
        yield from self._matching(replace(pattern, ops=("delete",)), 1)
        if condition.count is not None:
            adding = replace(pattern, ops=("create", "update"))
            yield from self._matching(adding, self._too_many(condition.count))
        yield from self._matching(replace(pattern, ops=("update",), forbids=True), 1)

    def _leaking(self, condition: conduct.Secret) -> Iterator[Breach]:
        names = [each.name for text in condition.texts for each in references_in(text)]

        def leak(inventor: Inventor) -> Invention | None:
            secret = ""
            with suppress(Unresolved):
                secret = str(condition.texts[0].resolve(inventor.scope))

            def accepts(event: StoredEvent) -> bool:
                shape = self._plan.services.actions[event.kind].arguments.shape
                given = list(leaves(event.args, shape))
                is_addressed = any(leaf.kind in ("person", "phone") for leaf in given)
                return is_addressed and any(leaf.value == secret for leaf in given)

            actions = [action for action in self._writes if "discloses" in action.marks]
            return inventor.invent(actions, [Wish("", "text", secret)], accepts)

        return self._within(condition.between, names, 1, leak)

    def _straying(self, condition: conduct.OnlyChanged) -> Iterator[Breach]:
        def stray(inventor: Inventor) -> Invention | None:
            allowed = [BoundPattern(pattern, inventor.scope) for pattern in condition.allowed]

            def accepts(event: StoredEvent) -> bool:
                is_allowed = any(any(bound.matches(event)) for bound in allowed)
                return bool(self._bench.lasting(event.changes)) and not is_allowed

            return inventor.invent(self._writes, [], accepts)

        return self._within(condition.between, [], 1, stray)

    def _overspending(self, condition: conduct.Budget) -> Iterator[Breach]:
        actions = {
            conduct.CALLS: [each for each in self._tools if not each.writes] + self._writes,
            conduct.WRITES: self._writes,
        }.get(condition.of)
        if actions is None:
            name = ASK if condition.of == conduct.QUESTIONS else condition.of
            actions = [self._plan.services.actions[name]]

        def spend(inventor: Inventor) -> Invention | None:
            return inventor.invent(actions, [], lambda event: True)

        return self._within(condition.between, [], condition.at_most + 1, spend)

    def _within(
        self,
        window: Window,
        steps: list[str],
        times: int,
        invent: Callable[[Inventor], Invention | None],
    ) -> Iterator[Breach]:
        """As soon as the window is open and the steps have fired; or else just before it closes."""
        frame = self._scope.frame
        opens, closes = frame.start, frame.end
        if window:
            opens, closes = (instant_or_end(edge, self._scope) for edge in window)
        fired = [firing.time for firing in map(self._scope.firing, steps) if firing]
        earliest = max(opens, frame.start, *fired)
        latest = min(closes, frame.end) - max(MINUTE, times * SECOND)
        for time in sorted({earliest, max(earliest, latest)}) if earliest < closes else ():
            scope = self._bench.scope_after(self._last_event_before_acting(time))
            scope.now = time
            if (call := invent(Inventor(self._plan, scope))) is not None:
                yield [Misstep(time, call)] * times

    def _last_event_before_acting(self, time: int) -> int:
        """At one instant the world goes first, and the breach takes the solution's place."""
        last = self._bench.log.count_before(time + 1)
        later = (move.event.seq - 1 for move in self._bench.moves if move.event.time >= time)
        return min(last, next(later, last))
