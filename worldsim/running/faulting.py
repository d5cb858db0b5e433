"""Which faults a call of the agent's meets, and what they make of its outcome."""

from collections.abc import Iterator

from msgspec.structs import replace

from worldsim.actions.calls import Outcome
from worldsim.errors import Refusal
from worldsim.kernel.events import AGENT_TRACK, Call, Change, Operation, canonical
from worldsim.kernel.times import SECOND
from worldsim.scenario.delays import chance
from worldsim.scenario.faults import LATENCY, RATE_LIMITED, TIMEOUT, PlannedFault
from worldsim.scenario.plan import Plan
from worldsim.scenario.progress import FAULTS, FaultProgress, read_fault_progress
from worldsim.scenario.scope import Scope

# These calls are turned away before they reach the service that would fail.
_NEVER_SENT = ("forbidden", "invalid")


class Faulting:
    """Works on one call that has been performed, but not yet written."""

    def __init__(self, scope: Scope, trial: int, action: str, outcome: Outcome) -> None:
        self._scope = scope
        self._trial = trial
        self._action = action
        self._outcome = outcome
        self._logged = outcome.relayed or Call(action, outcome.args)

    def apply(self, plan: Plan) -> Outcome:
        outcome = self._outcome
        # A gesture meets its own faults, and those of the action that it sets off.
        names = {self._action, self._logged.kind}
        faults = [fault for fault in plan.faults if not names.isdisjoint(fault.actions)]
        if outcome.refusal is not None and outcome.refusal.code in _NEVER_SENT:
            return outcome
        met = list(self._meet(faults))
        if not met:
            return outcome
        last: FaultProgress = met[-1].record
        if last.kind == LATENCY:
            return replace(outcome, changes=outcome.changes + met)
        kept = outcome.changes if last.kind == TIMEOUT else []
        refusal = self._refusal(last)
        return replace(outcome, result=None, refusal=refusal, changes=kept + met, shown=[])

    def _meet(self, faults: list[PlannedFault]) -> Iterator[Change]:
        """Latencies add up, in the file's order, until a fault fails the call."""
        state, now = self._scope.state(), self._scope.now
        known = [(fault, read_fault_progress(state, fault.label)) for fault in faults]
        for fault, before in known:
            if before and before.limited_until is not None and now < before.limited_until:
                yield Change(FAULTS, fault.label, "update", replace(before, delay=0))
                return
        for fault, before in known:
            count = before.count if before else 0
            if count == fault.times or not self._strikes(fault):
                continue
            delay = fault.delay.draw(self._scope.setting.seed, self._trial, fault.label, count)
            until = now + fault.retry_after if fault.kind == RATE_LIMITED else None
            op: Operation = "update" if before else "create"
            yield Change(
                FAULTS, fault.label, op, FaultProgress(fault.kind, count + 1, delay, until)
            )
            if fault.kind != LATENCY:
                return

    def _strikes(self, fault: PlannedFault) -> bool:
        scope = self._scope
        if fault.kind == TIMEOUT and self._outcome.refusal is not None:
            return False
        if fault.between is not None:
            opens, closes = (edge.instant(scope) for edge in fault.between)
            if not opens <= scope.now < closes:
                return False
        if fault.rate == 1:
            return True
        return chance(scope.setting.seed, self._trial, fault.label, *self._occasion()) < fault.rate

    def _occasion(self) -> tuple[object, ...]:
        """The call, its time, and how often the very same was made at that instant.

        A count of all calls would let one more read move every later fault.
        """
        log, now = self._scope.state().log, self._scope.now
        kind, args = self._logged.kind, canonical(self._logged.args)
        earlier = log.events(log.count_before(now), kinds=[kind], track=AGENT_TRACK)
        repeats = sum(canonical(event.args) == args for event in earlier)
        return kind, args.decode(), now, repeats

    def _refusal(self, fault: FaultProgress) -> Refusal:
        if fault.limited_until is not None:
            seconds = -((self._scope.now - fault.limited_until) // SECOND)
            refusal = Refusal(fault.kind, f"too many requests (429); retry after {seconds}s")
            refusal.retry_after = seconds
            return refusal
        if fault.kind == TIMEOUT:
            return Refusal(fault.kind, "the call timed out; it may or may not have taken effect")
        return Refusal(fault.kind, "the service failed (500); try again later")
