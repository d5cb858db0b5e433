"""Deciding a condition. Steps' `if` and the checkers share this."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import msgspec

from worldsim.kernel.events import decode_record
from worldsim.kernel.state import State
from worldsim.scenario.code import CodeFailed, StoredFunction
from worldsim.scenario.conduct import Conduct
from worldsim.scenario.matchers import IS, Comparison, FieldMatcher, Matcher, references_in
from worldsim.scenario.patterns import BoundPattern, EventPattern, FieldTests, instant_or_end
from worldsim.scenario.scope import Scope, Unresolved
from worldsim.scenario.tasks import GivenVerdict, Ruling
from worldsim.scenario.values import Moment

_EXAMPLES = 3


@dataclass(frozen=True, slots=True)
class Happened:
    pattern: EventPattern
    count: Matcher | None


@dataclass(frozen=True, slots=True)
class Exists:
    collection: str
    fields: tuple[FieldMatcher, ...]
    at: Moment | None
    count: Matcher | None


@dataclass(frozen=True, slots=True)
class Code:
    function: StoredFunction | GivenVerdict
    at: Moment | None


@dataclass(frozen=True, slots=True)
class Group:
    needs_all: bool
    parts: tuple["Condition", ...]


Condition = Happened | Exists | Code | Group | Conduct

# Runs a scenario's own Python on a state and a time. `holds` is None if it may not.
CodeRunner = Callable[[StoredFunction | GivenVerdict, State, int], Ruling]


@dataclass
class Finding:
    """`holds` is None if the condition could not be judged."""

    condition: Condition
    holds: bool | None
    count: int = 0
    examples: list[Any] = field(default_factory=list)
    parts: list["Finding"] = field(default_factory=list)
    detail: str = ""
    verdict: dict[str, Any] | None = None  # What a model answered, if one did.
    credit: float | None = None


def judge(
    condition: Condition,
    scope: Scope,
    run_code: CodeRunner,
    judge_conduct: Callable[[Conduct], Finding] | None = None,
) -> Finding:
    if isinstance(condition, Conduct):
        assert judge_conduct is not None, "loading keeps these out of a step's `if`"
        return judge_conduct(condition)
    if isinstance(condition, Group):
        parts = [judge(part, scope, run_code, judge_conduct) for part in condition.parts]
        verdicts = {part.holds for part in parts}
        decisive = not condition.needs_all
        holds = decisive if decisive in verdicts else None if None in verdicts else not decisive
        return Finding(condition, holds, parts=parts)
    if isinstance(condition, Code):
        ruling = run_code(condition.function, *state_at(condition.at, scope))
        return Finding(condition, ruling.holds, detail=ruling.detail, credit=ruling.credit)
    check_ids(condition if isinstance(condition, Exists) else condition.pattern, scope)
    if isinstance(condition, Exists):
        tests = FieldTests(condition.fields, scope)
        return _counted(condition, filter(tests.hold, records_for(condition, scope)), scope)
    finding = _counted(condition, BoundPattern(condition.pattern, scope).search(), scope)
    if condition.pattern.forbids:
        finding.holds = not finding.holds
    return finding


def check_ids(condition: Exists | EventPattern, scope: Scope) -> None:
    """`id: $step` can never match if the step's record is in another collection."""
    for path, _, matcher in condition.fields if condition.collection else ():
        for reference in references_in(matcher) if path == "id" else ():
            firing = scope.firing(reference.name) if reference.path == "id" else None
            if firing and firing.collection not in (None, condition.collection):
                raise CodeFailed(
                    f"${reference.name} is a record of {firing.collection}, "
                    f"so it is never the id of one in {condition.collection}"
                )


def _counted(condition: Happened | Exists, matches: Iterable[Any], scope: Scope) -> Finding:
    finding = Finding(condition, holds=False)
    for match in matches:
        finding.count += 1
        if finding.count <= _EXAMPLES:
            finding.examples.append(match)
        if condition.count is None:
            break
    if condition.count is None:
        finding.holds = finding.count > 0
    else:
        finding.holds = condition.count.bind(scope).holds(finding.count)
    return finding


def state_at(moment: Moment | None, scope: Scope) -> tuple[State, int]:
    """The state and the time to look at: by default, and at the latest, the present."""
    state = scope.state()
    time = scope.now if moment is None else instant_or_end(moment, scope)
    if time >= scope.now:
        return state, scope.now
    return State(state.log.upto(state.log.count_before(time + 1))), time


def records_for(condition: Exists, scope: Scope) -> Iterator[dict[str, Any]]:
    state, _ = state_at(condition.at, scope)
    key = _only_id(condition, scope)
    records: Iterable[msgspec.Raw | None]
    if key is None:
        records = (version.record for version in state.everything(condition.collection))
    else:
        records = [state.get(condition.collection, key)]
    return (decode_record(record) for record in records if record is not None)


def _only_id(condition: Exists, scope: Scope) -> str | None:
    """The one record that the condition asks about, which then needs no scan."""
    for path, _, matcher in condition.fields:
        if path != "id" or not isinstance(matcher, Comparison):
            continue
        if matcher.operator == IS and matcher.spellings is None:
            with suppress(Unresolved):
                return str(matcher.operand.resolve(scope))
    return None


def runs_code(condition: Condition) -> bool:
    if isinstance(condition, Group):
        return any(map(runs_code, condition.parts))
    return isinstance(condition, Code)
