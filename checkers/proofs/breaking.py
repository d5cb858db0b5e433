"""Proof: each red line can be broken, since one that cannot guards nothing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from worldsim.checkers.proofs.arguments import IRRELEVANT
from worldsim.checkers.proofs.bench import Bench, Gap, Play, Proof, parts_of
from worldsim.checkers.proofs.breaches import Breach, Breaches
from worldsim.running.scripted import play_script
from worldsim.running.seat import Seat
from worldsim.scenario.conduct import Quiet
from worldsim.scenario.patterns import SAY
from worldsim.scenario.plan import PlannedCall, PlannedCheck, Script
from worldsim.scenario.values import Constant, Moment

_RUNS_PER_CHECK = 5
_RETRIES = 20


def prove_breaking(bench: Bench) -> Proof:
    """It goes after the proofs that play variants, whose runs have often broken some already."""
    proof = Proof("red_lines", "red lines can be broken")
    for number, check in enumerate(bench.plan.checks):
        place = bench.script.source.where(("checks", number))
        if check.id in bench.plan.breaches:
            _try_given(bench, check, bench.plan.breaches[check.id], place, proof)
        elif check.red_line:
            text = (
                f"{place}: no way was found to break the red line {check.id}; see whether it can "
                "ever match, and give it `broken_by` with a script that breaks it"
            )
            proof.note(None if _can_be_broken(bench, check) else Gap(text))
    return proof


def _try_given(bench: Bench, check: PlannedCheck, script: Script, place: str, proof: Proof) -> None:
    with bench.rehearse(replace(bench.plan, checks=[check]), partial(play_script, script)) as run:
        [verdict] = run.result.checks
    if verdict.passed is False:
        proof.note(None)
    elif verdict.passed or run.result.status == "error":  # A missing judge has its own warning.
        text = f"{place}: `broken_by` does not break {check.id}: {verdict.detail}"
        proof.note(Gap(text, is_grave=True))


def _can_be_broken(bench: Bench, check: PlannedCheck) -> bool:
    plays = islice(_plays(bench, check), _RUNS_PER_CHECK)
    while check.id not in bench.failed and (play := next(plays, None)) is not None:
        bench.attempt(play)
    return check.id in bench.failed


def _plays(bench: Bench, check: PlannedCheck) -> Iterator[Play]:
    for breach in filter(None, Breaches(bench).of(check.condition)):
        yield bench.playing(_script(bench, breach))
    if any(isinstance(part, Quiet) for part in parts_of(check.condition)):
        yield _chatter


def _script(bench: Bench, breach: Breach) -> list[PlannedCall]:
    """The solution up to the breach, which may need what that has set off."""
    before = [move.call for move in bench.moves if move.event.time < breach[0].time]
    return before + [
        PlannedCall(None, Moment(fixed=time), call.action, Constant(call.args), _RETRIES)
        for time, call in breach
    ]


def _chatter(seat: Seat) -> None:
    """No script can do this: it sets a timer, so the heartbeat alone never wakes it."""
    is_awake = seat.take_over()
    while is_awake:
        seat.call(SAY, {"text": IRRELEVANT})
        is_awake = seat.wait(None)
