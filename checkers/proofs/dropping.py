"""Proof: leaving out any write of the solution fails some check."""

from dataclasses import replace

from worldsim.checkers.proofs.bench import Bench, Gap, Move, Proof, failures, parts_of
from worldsim.kernel.events import AGENT
from worldsim.scenario.conditions import Happened
from worldsim.scenario.patterns import BoundPattern
from worldsim.scenario.plan import PlannedCall
from worldsim.scenario.progress import PENDING
from worldsim.scenario.selecting import Selection


def prove_dropping(bench: Bench) -> tuple[Proof, list[Move]]:
    """Also gives the writes that were missed when left out."""
    proof, needed = Proof("dropped", "writes fail a check when they are left out"), []
    for move in bench.writes:
        result = bench.attempt(bench.playing(_without(bench.script.calls, move.number)))
        failed = failures(result)
        bench.earned_at |= dict.fromkeys(failed, move.event.seq)
        if failed:
            needed.append(move)
            proof.note(None)
        elif result.status == "error":
            proof.note(Gap(f"{bench.title(move)} is needed to grade at all. {result.problem}"))
        else:
            text = f"{bench.title(move)} can be left out, and no check fails"
            text += " (no judge was asked)" * bench.has_judge
            advice = "add a check, or give the step `optional: true`"
            proof.note(Gap(f"{text}; {advice}", _plainly_matters(bench, move)))
    return proof, needed


def _without(calls: list[PlannedCall], number: int) -> list[PlannedCall]:
    """The next step keeps the time that it had from this one."""
    later = calls[number + 1 :]
    if later and later[0].at is None:
        later[0] = replace(later[0], at=calls[number].at)
    return calls[:number] + later


def _plainly_matters(bench: Bench, move: Move) -> bool:
    """It spends, destroys or discloses; it is no means to an answer; and no check counts it."""
    event = move.event
    action = bench.plan.services.actions[event.kind]
    if bench.has_judge or bench.plan.idle_passes or not action.marks:
        return False
    if Selection.of(action.name, [action], action.marks).arguments(event) is None:
        return False
    if any(change.collection == PENDING for change in event.changes):
        return False
    patterns = (
        part.pattern
        for check in bench.plan.checks
        for part in parts_of(check.condition)
        if isinstance(part, Happened) and AGENT in (part.pattern.by or [AGENT])
    )
    return not any(any(BoundPattern(each, bench.scope).matches(event)) for each in patterns)
