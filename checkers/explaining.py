"""A check's `detail`: what was expected, and the nearest thing that happened."""

from collections.abc import Iterable
from typing import Any

from worldsim.errors import shorten
from worldsim.kernel.events import AGENT, PERSONA, StoredEvent
from worldsim.kernel.naming import name_of
from worldsim.scenario.conditions import (
    Code,
    Exists,
    Finding,
    Group,
    Happened,
    records_for,
    state_at,
)
from worldsim.scenario.conduct import Conduct
from worldsim.scenario.faults import took_effect
from worldsim.scenario.matchers import IS, Comparison, Matcher, show
from worldsim.scenario.patterns import BoundPattern, Candidate, FieldTests
from worldsim.scenario.scope import Scope
from worldsim.scenario.values import NOW, Moment

_ACTORS = {AGENT: "the agent", PERSONA: "the persona"}


def explain(finding: Finding, scope: Scope) -> str:
    condition = finding.condition
    if isinstance(condition, Group):
        return _group(finding, condition, scope)
    if isinstance(condition, Conduct):
        return finding.detail
    if isinstance(condition, Code):
        return finding.detail or f"{condition.function} returned {finding.holds}."
    if isinstance(condition, Exists):
        return _exists(finding, condition, scope)
    return _happened(finding, condition, scope)


def _group(finding: Finding, group: Group, scope: Scope) -> str:
    details = [explain(part, scope) for part in finding.parts if part.holds is finding.holds]
    if finding.holds is False and not group.needs_all:
        options = (f"({number}) {detail}" for number, detail in enumerate(details, start=1))
        return f"None of {len(details)} alternatives held. {' '.join(options)}"
    return " ".join(details)


def _happened(finding: Finding, condition: Happened, scope: Scope) -> str:
    bound = BoundPattern(condition.pattern, scope)
    pattern = condition.pattern
    who = " or ".join(map(_actor, pattern.by)) or ("no one" if pattern.forbids else "someone")
    negation = "never " if pattern.forbids and pattern.by else ""
    expected = f"Expected {who} {negation}to {describe_pattern(bound, scope, condition.count)}"
    if finding.examples:
        seen = "; ".join(_sighting(example, scope) for example in finding.examples)
        total = "It happened"
        if condition.count is not None:
            total += " once" if finding.count == 1 else f" {finding.count} times"
        more = "; ..." if finding.count > len(finding.examples) else ""
        return f"{expected}. {total}: {seen}{more}."
    if finding.holds:
        return f"{expected}. It did not happen."
    return f"{expected}. {_nearest_event(bound, scope)}"


def describe_pattern(bound: BoundPattern, scope: Scope, count: Matcher | None = None) -> str:
    """What follows "expected the agent to"."""
    what, between = describe_action(bound, scope, count), bound.pattern.between
    if between:
        opens, closes = map(scope.frame.describe, (bound.opens, bound.closes))
        what += f", between {opens} and {closes}{_unfired(between, scope)}"
    return what


def describe_action(bound: BoundPattern, scope: Scope, count: Matcher | None = None) -> str:
    """The same, without its window."""
    pattern = bound.pattern
    if pattern.calls:
        what = f"call {pattern.calls}"
    else:
        what = f"{' or '.join(pattern.ops) or 'create or change'} a record of {pattern.collection}"
    if count is not None:
        what += f" {_amount(count, scope, 'time')}"
    return what + _with(bound.fields)


def _nearest_event(bound: BoundPattern, scope: Scope) -> str:
    def distance(candidate: Candidate) -> tuple[int, list[bool], bool, int]:
        time = candidate.event.time
        count, misses = _misses(bound.fields, candidate.values)
        outside = not bound.is_in_time(time)
        gap = max(bound.opens - time, time - bound.closes) if outside else -time
        return count + (not bound.counts(candidate)) + outside, misses, outside, gap

    events = bound.events(scope.state().log)
    candidates = (candidate for event in events for candidate in bound.candidates(event))
    nearest = min(candidates, key=distance, default=None)
    pattern = bound.pattern
    if nearest is None:
        who = " or ".join(map(_actor, pattern.by)) or "anyone"
        if pattern.calls:
            return f"There was no call of {pattern.calls} by {who}."
        return f"There was no change to {pattern.collection} by {who}."
    event = nearest.event
    faults = _wrong_fields(bound.fields, nearest.values, scope)
    if event.error is not None and not bound.counts(nearest):
        message = scope.state().log.aside(event.seq).get("message", event.error.code)
        faults.insert(0, f"it was refused ({message})")
    elif nearest.change is not None and not bound.counts(nearest):
        faults.insert(0, f"the record was {nearest.change.op}d")
    if not bound.is_in_time(event.time):
        faults.append("it was too early" if event.time < bound.opens else "it was too late")
    return f"Nearest: {describe_event(event, scope)}, but {' and '.join(faults)}."


def _exists(finding: Finding, condition: Exists, scope: Scope) -> str:
    tests = FieldTests(condition.fields, scope)
    when = scope.frame.describe(state_at(condition.at, scope)[1])
    amount = "a record"
    if condition.count is not None:
        amount = _amount(condition.count, scope, "record")
    expected = f"Expected {amount} in {condition.collection}{_with(tests)}, as of {when}"
    expected += _unfired([condition.at] if condition.at else [], scope)
    if finding.examples:
        more = ", ..." if finding.count > len(finding.examples) else ""
        total = f" {finding.count}:" if condition.count else ""
        return (
            f"{expected}. Found{total} {', '.join(map(describe_record, finding.examples))}{more}."
        )
    if finding.holds:
        return f"{expected}. Found none."
    records = records_for(condition, scope)
    nearest = min(records, key=lambda record: _misses(tests, record), default=None)
    if nearest is None:
        return f"{expected}. There was no such record."
    faults = " and ".join(_wrong_fields(tests, nearest, scope))
    return f"{expected}. Nearest: {describe_record(nearest)}, but {faults}."


def _misses(tests: FieldTests, values: dict[str, Any]) -> tuple[int, list[bool]]:
    """Fewer misses are nearer. After that, the field written first is taken to say which one."""
    misses = [not test.holds(tests.value(values, field)) for field, test in tests.tests]
    return sum(misses), misses


def _amount(count: Matcher, scope: Scope, noun: str) -> str:
    """As in `exactly 2 records` or `at most once`."""
    wording = count.bind(scope).wording
    if wording == "0" and noun == "record":
        return "no record"
    if isinstance(count, Comparison) and count.operator == IS:
        wording = f"exactly {wording}"
    if not wording.endswith(" 1"):
        return f"{wording} {noun}s"
    return f"{wording[:-1]}once" if noun == "time" else f"{wording} {noun}"


def _unfired(moments: Iterable[Moment], scope: Scope) -> str:
    names = (m.name for m in moments if m.name and m.name != NOW and m.known is None)
    unfired = [f"${name}" for name in dict.fromkeys(names) if scope.firing(name) is None]
    return f" ({' and '.join(unfired)} never fired, which means the end)" if unfired else ""


def _with(tests: FieldTests) -> str:
    described = [f"`{field.path}` {test.wording}" for field, test in tests.tests]
    return f" with {' and '.join(described)}" if described else ""


def _wrong_fields(tests: FieldTests, values: dict[str, Any], scope: Scope) -> list[str]:
    return [
        f"`{field.path}` was {show(tests.value(values, field), field.kind, scope)}"
        for field, _ in tests.failing(values)
    ]


def _sighting(candidate: Candidate, scope: Scope) -> str:
    text = describe_event(candidate.event, scope)
    if candidate.change is not None:
        return f"{text} {candidate.change.op}d {describe_record(candidate.values)}"
    return text if took_effect(candidate.event) else f"{text}, an attempt that was refused"


def describe_event(event: StoredEvent, scope: Scope) -> str:
    return f"event {event.seq} ({event.kind} at {scope.frame.describe(event.time)})"


def describe_record(values: dict[str, Any]) -> str:
    name = name_of(values)
    return f'"{shorten(name)}"' if name else str(values.get("id"))


def _actor(actor: str) -> str:
    return _ACTORS.get(actor, actor)
