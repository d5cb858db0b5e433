"""Proving `needs`: no solution passes when one of them is withheld."""

from collections.abc import Iterator
from dataclasses import replace

from worldsim.checkers.grading import grade
from worldsim.checkers.proofs.bench import Gap, Proof, Rehearse, failures
from worldsim.kernel.events import AGENT_TRACK, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.scenario.compile import compile_scenario, withholding
from worldsim.scenario.history import HISTORY
from worldsim.scenario.plan import Plan, PlannedCheck
from worldsim.scenario.progress import read_progress


def prove_needs(plan: Plan, rehearse: Rehearse) -> Proof:
    proof = Proof("needs", "things that it needs are ones that no solution passes without")
    for need in plan.needs:
        doubts = "; ".join(_doubts(plan, need, rehearse))
        gap = Gap(f"it says that it needs {need}, but {doubts}", is_grave=True)
        proof.note(gap if doubts else None)
    return proof


def _doubts(plan: Plan, need: str, rehearse: Rehearse) -> Iterator[str]:
    if not plan.solutions:
        yield "it has no `solution` to show that"
    ablated = compile_scenario(withholding(plan.source, need))
    for name in plan.solutions:
        title = "the solution" if name is None else f"the alternative {name!r}"
        agent = "solution" if name is None else f"solution:{name}"
        with rehearse(ablated, agent) as run:
            result = run.result
        if result.status == "error":
            yield f"{title} ends in an error without it: {result.problem}"
            continue
        unread = []
        if need == HISTORY and plan.history is not None:
            # A script can hold the right answer, so its verdict alone shows too little.
            with rehearse(plan, agent) as run:
                unread = list(_unread_evidence(plan, run.log, title))
        yield from unread
        if not unread and not failures(result):
            yield f"{title} fails no check without it"


def _unread_evidence(plan: Plan, log: Log, title: str) -> Iterator[str]:
    """Without the history, a solution that must first read its records cannot pass."""
    past = plan.names.past_steps
    wanted = [(check, step) for check in plan.checks for step in check.evidence if step in past]
    if not wanted:
        yield "no check gives a step of the history as its `evidence`"
    for check, step in wanted:
        reading = _first_reading(log, step)
        if reading is None:
            yield f"{title} never reads ${step}, which {check.id} gives as evidence"
        elif _is_met_unread(plan, check, log, reading):
            yield f"{title} meets {check.id} before it reads ${step}"


def _first_reading(log: Log, step: str) -> StoredEvent | None:
    """The call that first showed the agent the step's record; if it has none, any that it wrote."""
    progress = read_progress(State(log), step)
    assert progress is not None and progress.first is not None
    firing = progress.first
    records = {(firing.collection, firing.record)}
    if firing.record is None:
        records = {(change.collection, change.id) for change in log.event(firing.seq).changes}
    calls = log.events(track=AGENT_TRACK)
    return next((call for call in calls if any(each[:2] in records for each in call.shown)), None)


def _is_met_unread(plan: Plan, check: PlannedCheck, log: Log, reading: StoredEvent) -> bool:
    """What a write answers comes too late to have informed that write."""
    action = plan.services.actions.get(reading.kind)
    last = reading.seq if action is not None and action.writes else reading.seq - 1
    return _holds(plan, check, log, last) and not _holds(plan, check, log, log.history + 1)


def _holds(plan: Plan, check: PlannedCheck, log: Log, seq: int) -> bool:
    """As of the event `seq`. No model is asked."""
    [result] = grade(replace(plan, checks=[check]), log.upto(seq), "", trusted=True).checks
    return bool(result.passed)
