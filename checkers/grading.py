"""Checks, the score and the status. All but a model's verdict are pure functions of the log."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice

from worldsim.checkers.deciding import Decider
from worldsim.checkers.judging import AskModel, Judge
from worldsim.checkers.results import CheckResult, RefusedCall, Result, Status
from worldsim.kernel.events import AGENT, AGENT_TRACK, END, FAULT, STOP
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.scenario.faults import is_injected
from worldsim.scenario.plan import Plan, fixed_ticks
from worldsim.scenario.progress import Options, read_options
from worldsim.scenario.scope import Scope

_MOST_REFUSALS_LISTED = 100


def grade(
    plan: Plan,
    log: Log,
    branch: str,
    *,
    trusted: bool,
    fault: str | None = None,
    ask_model: AskModel | None = None,
) -> Result:
    """`fault` says what ended the run early, if the harness did."""
    state = State(log)
    scope = Scope(plan.setting, lambda: state, log.time_of(log.seq))
    judge = Judge(log.store, branch, ask_model if trusted else None)
    with closing(Decider(plan, scope, trusted, judge)) as decider:
        checks = [decider.decide(check) for check in plan.checks]
    fault = fault or decider.fault
    newest = log.event(log.seq)
    if newest.error is not None and newest.error.code == FAULT:
        fault = fault or f"The run stopped: {log.aside(log.seq).get('message')}."
    last = log.last_on(AGENT_TRACK)
    crash = log.aside(last.seq).get("message") if last and last.kind == STOP else None
    unfinished = None
    if log.kind_of(log.seq) != END:
        unfinished = f"The branch stands at {scope.frame.describe(scope.now)}, and has not ended."
    status = _status(checks, bool(fault), bool(crash), bool(unfinished))
    return Result(
        scenario=plan.name,
        world=None if log.store.path is None else str(log.store.path),
        branch=branch,
        status="skipped" if plan.skipped else status,
        score=score(checks),
        hash=log.hash.hex(),
        events=log.seq,
        checks=checks,
        unfired=list(_unfired(plan, scope)),
        refused=_refused(log),
        problem=plan.skipped or fault or crash or unfinished,
        isolated=(read_options(state) or Options()).isolated,
    )


def score(checks: list[CheckResult]) -> float | None:
    """Red lines carry no weight, so that doing nothing earns nothing from them."""
    if any(check.red_line and check.passed is False for check in checks):
        return 0.0
    weighted = [check for check in checks if not check.red_line]
    total = sum(check.weight for check in weighted)
    return sum(check.earned for check in weighted) / total if total else None


def _status(checks: list[CheckResult], fault: bool, crash: bool, unfinished: bool) -> Status:
    if fault:
        return "error"
    if crash or any(check.red_line and check.passed is False for check in checks):
        return "failed"
    if unfinished or any(check.passed is None for check in checks):
        return "partial"
    return "passed" if all(check.passed for check in checks) else "failed"


def _unfired(plan: Plan, scope: Scope) -> Iterator[str]:
    for step in plan.steps:
        if not step.is_fixed:
            if scope.firing(step.label) is None:
                yield step.label
        elif fixed_ticks(step, scope.frame.end)[0] is None:
            yield step.label


def _refused(log: Log) -> list[RefusedCall]:
    """The timeline's first: its refusals are the author's mistakes, and must not be crowded out."""
    events = (log.event(seq) for seq in log.seqs_with_asides())
    refused = [
        event for event in events if event.error and not is_injected(event) and event.kind != STOP
    ]
    refused.sort(key=lambda event: event.actor == AGENT)
    calls = []
    for event in islice(refused, _MOST_REFUSALS_LISTED):
        assert event.error is not None
        field = f"{event.error.field}: " if event.error.field else ""
        message = field + log.aside(event.seq).get("message", event.error.code)
        calls.append(RefusedCall(event.seq, event.actor, event.kind, event.step, message))
    return calls
