"""Proof: the solution reads each check's `evidence`, before the write that the check needs."""

from collections.abc import Iterator

from worldsim.checkers.proofs.bench import Bench, Gap, Proof
from worldsim.checkers.safety import is_cut_short
from worldsim.kernel.events import AGENT_TRACK, StoredEvent
from worldsim.scenario.plan import TELL, PlannedCheck


def prove_reading(bench: Bench) -> Proof:
    proof = Proof("evidence", "pieces of evidence are read by the solution")
    for number, check in enumerate(bench.plan.checks):
        place = bench.script.source.where(("checks", number, "evidence"))
        for name in check.evidence:
            lack = _lack(bench, check, name)
            text = f"{place}: ${name} is evidence for {check.id}, but {lack}"
            proof.note(None if lack is None else Gap(text))
    return proof


def _lack(bench: Bench, check: PlannedCheck, name: str) -> str | None:
    firing = bench.scope.firing(name)
    if firing is None:
        return "it never fires under the solution"
    step = bench.log.event(firing.seq)
    reads = list(_reads_of(bench, step))
    deadline = bench.earned_at.get(check.id, bench.log.seq + 1)
    if any(seq < deadline and is_whole for seq, is_whole in reads):
        return None
    if any(seq < deadline for seq, _ in reads):
        return "the solution sees only its beginning, in a list"
    if reads:
        return "the solution sees it only once it has acted"
    return "the solution never reads it"


def _reads_of(bench: Bench, step: StoredEvent) -> Iterator[tuple[int, bool]]:
    """Each event that showed what the step wrote, and whether it showed all of that."""
    if step.kind == TELL and step.wakes and step.seq > bench.log.history:
        yield step.seq, True
    changes = bench.lasting(step.changes)
    written = {(change.collection, change.id) for change in changes}
    # That a record is gone shows in no record, but in a look at its service.
    emptied = {change.collection.partition(".")[0] for change in changes if change.op == "delete"}
    for event in bench.log.events(step.seq, track=AGENT_TRACK):
        ids = {id for collection, id, _ in event.shown if (collection, id) in written}
        if ids:
            yield event.seq, not is_cut_short(event.result, ids)
        elif event.kind.partition(".")[0] in emptied and not bench.lasting(event.changes):
            yield event.seq, True
