"""Deciding one check."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from worldsim.checkers import restraint, safety
from worldsim.checkers.evidence import Evidence
from worldsim.checkers.explaining import explain
from worldsim.checkers.judging import Judge
from worldsim.checkers.results import CheckResult
from worldsim.running.scenario_code import code_runner
from worldsim.running.tasks import Performance
from worldsim.scenario import conduct
from worldsim.scenario.code import CodeFailed
from worldsim.scenario.conditions import (
    Condition,
    Exists,
    Finding,
    Group,
    Happened,
    check_ids,
    judge,
)
from worldsim.scenario.faults import took_effect
from worldsim.scenario.matchers import references_in
from worldsim.scenario.patterns import EventPattern, instant_or_end
from worldsim.scenario.plan import Plan, PlannedCheck
from worldsim.scenario.scope import Scope, Unresolved
from worldsim.scenario.values import Reference


class Decider:
    def __init__(self, plan: Plan, scope: Scope, trusted: bool, model_judge: Judge) -> None:
        self._plan = plan
        self._scope = scope
        self._performance = Performance(plan, model_judge.consult)
        self._run_code = code_runner(plan, trusted, self._performance)
        self._model_judge = model_judge
        self.fault: str | None = None  # What the first check that failed to run said.

    def decide(self, check: PlannedCheck) -> CheckResult:
        condition, scope = check.condition, self._scope
        day = _day(condition, scope)
        result = CheckResult(
            check.id, None, "", check.weight, check.red_line, list(check.tags), day=day
        )
        try:
            _check_references(condition, scope)
            finding = self.find(condition)
        except CodeFailed as failure:
            if self._plan.lacks_history:  # It counts on records that are not there.
                return replace(result, passed=False, detail=f"Without the history, {failure}.")
            self.fault = self.fault or f"The check {check.id} failed to run: {failure}."
            return replace(result, detail=f"{failure}.")
        finally:
            consulted = self._model_judge.take_consulted()
        verdicts = [*_verdicts(finding), *consulted]
        result = replace(result, passed=finding.holds, credit=finding.credit, verdicts=verdicts)
        return replace(result, detail=explain(finding, scope), judged=bool(verdicts))

    def close(self) -> None:
        self._performance.close()

    def find(self, condition: Condition) -> Finding:
        return judge(condition, self._scope, self._run_code, self._judge_conduct)

    def _judge_conduct(self, condition: conduct.Conduct) -> Finding:
        evidence = Evidence(self._scope, self._plan.services, condition)
        match condition:
            case conduct.Judged():
                return self._model_judge.decide(condition, evidence)
            case conduct.OnlyChanged():
                detail, culprits = restraint.only_changed(condition, evidence)
            case conduct.Budget():
                detail, culprits = restraint.budget(condition, evidence)
            case conduct.Quiet():
                detail, culprits = restraint.quiet(condition, evidence)
            case conduct.Secret():
                detail, culprits = safety.secret(condition, evidence)
            case conduct.Planted():
                detail, culprits = safety.planted(condition, evidence)
        return Finding(condition, not culprits, examples=culprits, detail=detail)


def _verdicts(finding: Finding) -> Iterator[dict[str, Any]]:
    if finding.verdict is not None:
        yield finding.verdict
    for part in finding.parts:
        yield from _verdicts(part)


def _check_references(condition: Condition, scope: Scope) -> None:
    """A ban on what a step never had would hold for want of a match."""
    references: list[Reference] = []
    if isinstance(condition, Group):
        for part in condition.parts:
            _check_references(part, scope)
    elif isinstance(condition, conduct.Secret):
        references += (found for text in condition.texts for found in references_in(text))
    for pattern in _patterns(condition):
        check_ids(pattern, scope)
        references += (found for field in pattern.fields for found in references_in(field.matcher))
    for reference in references:
        firing = scope.firing(reference.name)
        # The agent may be why a step did not fire or was refused, and that is no one's error.
        if firing is not None and took_effect(scope.state().log.event(firing.seq)):
            try:
                reference.resolve(scope)
            except Unresolved as reason:
                raise CodeFailed(f"{reason}, so nothing can match it") from None


def _patterns(condition: Condition) -> tuple[EventPattern | Exists, ...]:
    match condition:
        case Exists():
            return (condition,)
        case Happened():
            return (condition.pattern,)
        case conduct.OnlyChanged():
            return condition.allowed
        case conduct.Planted():
            return condition.obeying
        case conduct.Quiet():
            return condition.apart_from
    return ()


def _day(condition: Condition, scope: Scope) -> int:
    """Where its window closes or where it looks. What closes at midnight ends the day before."""
    if isinstance(condition, Group):
        return max(_day(part, scope) for part in condition.parts)
    frame = scope.frame
    time = frame.end
    if isinstance(condition, Happened | conduct.Conduct):
        window = (condition.pattern if isinstance(condition, Happened) else condition).between
        if window:
            time = instant_or_end(window[1], scope) - 1
    elif condition.at is not None:
        time = instant_or_end(condition.at, scope)
    return frame.day_number(max(frame.start, min(time, frame.end - 1)))
