"""What the proofs share: the solution's run, and a way to play variants of it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

from worldsim.checkers.results import Result
from worldsim.kernel.events import AGENT_TRACK, Change, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.running.scripted import play_script
from worldsim.running.seat import Seat
from worldsim.scenario.conditions import Condition, Group
from worldsim.scenario.conduct import Judged
from worldsim.scenario.plan import Plan, PlannedCall, Script
from worldsim.scenario.scope import Scope

Play = Callable[[Seat], None]


class Run(NamedTuple):
    result: Result
    log: Log


# Plays a plan with an agent or its name, in a scratch store that lasts as long as the context.
Rehearse = Callable[[Plan, str | Play], AbstractContextManager[Run]]


class Gap(NamedTuple):
    """What a proof could not show. Only a grave one is a problem without `strict`."""

    text: str
    is_grave: bool = False


@dataclass
class Proof:
    name: str
    claim: str
    tried: int = 0
    gaps: list[Gap] = field(default_factory=list)

    @property
    def held(self) -> int:
        return self.tried - len(self.gaps)

    def note(self, gap: Gap | None) -> None:
        """Count one case, which held unless it left a gap."""
        self.tried += 1
        if gap is not None:
            self.gaps.append(gap)


class Move(NamedTuple):
    """A step of the solution, and what came of it."""

    number: int  # Its place in the script, from 0.
    call: PlannedCall
    event: StoredEvent
    changes: list[Change]  # With those of a command's own calls, and without incidental ones.


def labelled(plan: Plan) -> Plan:
    """With a name for each step of the solution, to find its event by. No given one has a space."""
    script = plan.solutions.get(None)
    if script is None:
        return plan
    calls = [
        replace(call, label=call.label or f"call {number}")
        for number, call in enumerate(script.calls, start=1)
    ]
    return replace(plan, solutions=plan.solutions | {None: replace(script, calls=calls)})


def parts_of(condition: Condition) -> Iterator[Condition]:
    if isinstance(condition, Group):
        for part in condition.parts:
            yield from parts_of(part)
    else:
        yield condition


def needs_a_judge(condition: Condition) -> bool:
    return any(isinstance(part, Judged) for part in parts_of(condition))


class Bench:
    """`run` is that of the `labelled` solution, or the idle agent's where there is none."""

    def __init__(self, plan: Plan, run: Run, rehearse: Rehearse) -> None:
        self.plan, self.log, self.rehearse = plan, run.log, rehearse
        self.script = plan.solutions.get(None) or Script([], plan.source)
        self.scope = self.scope_after(run.log.seq)
        self.failed: set[str] = set()  # The checks that some run has failed.
        self.earned_at: dict[str, int] = {}  # By check, the event of the last write that it needs.
        # A judge would cost a model's call in each run.
        checks = [check for check in plan.checks if not needs_a_judge(check.condition)]
        self.has_judge = len(checks) < len(plan.checks)
        self._unjudged = replace(plan, checks=checks) if self.has_judge else plan

    def scope_after(self, seq: int) -> Scope:
        state = State(self.log.upto(seq))
        return Scope(self.plan.setting, lambda: state, self.log.time_of(seq))

    @cached_property
    def moves(self) -> list[Move]:
        """Without the steps that the end cut off."""
        moves, changes = [], []
        steps = {}
        for number, call in enumerate(self.script.calls):
            if firing := self.scope.firing(call.label or ""):
                steps[firing.seq] = number, call
        for event in self.log.events(track=AGENT_TRACK):
            changes += self.lasting(event.changes)
            if event.seq in steps:
                moves.append(Move(*steps[event.seq], event, changes))
            if not event.nested:
                changes = []
        return moves

    @property
    def writes(self) -> list[Move]:
        """Those that some check should notice."""
        return [move for move in self.moves if move.changes and move.call.optional is not True]

    def lasting(self, changes: list[Change]) -> list[Change]:
        collections = self.plan.services.collections
        return [
            change
            for change in changes
            if change.collection in collections and not collections[change.collection].incidental
        ]

    def title(self, move: Move) -> str:
        place = self.script.source.where(("solution", move.number))
        return f"{place}: the solution's {move.event.kind}"

    def playing(self, calls: Sequence[PlannedCall]) -> Play:
        return partial(play_script, replace(self.script, calls=list(calls)))

    def attempt(self, play: Play) -> Result:
        with self.rehearse(self._unjudged, play) as run:
            self.failed |= failures(run.result)
            return run.result


def failures(result: Result) -> set[str]:
    return {check.id for check in result.checks if check.passed is False}
