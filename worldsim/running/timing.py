"""Services' timers. Each is a record of the engine's, which follows the record that it is for."""

from datetime import datetime
from typing import Any

import msgspec

from worldsim import limits
from worldsim.actions.action import Action
from worldsim.actions.collection import Collection
from worldsim.errors import HarnessFault
from worldsim.kernel.events import Change, StoredEvent, decode
from worldsim.kernel.times import instant_of
from worldsim.scenario.plan import Plan
from worldsim.scenario.progress import TIMERS, SetTimer, first_timer
from worldsim.scenario.scope import Scope


class Timers:
    """Only the earliest is held, so a fork costs the same however many are set."""

    def __init__(self, plan: Plan, scope: Scope) -> None:
        self._scope = scope
        self._watching = plan.timers
        self._collections = plan.services.collections
        self._earliest: SetTimer | None = None
        self._is_known = not self._watching

    def earliest(self, limit: int) -> SetTimer | None:
        """The next to go off, unless it is due after `limit`."""
        if not self._is_known:
            self._earliest, self._is_known = first_timer(self._scope.state()), True
        timer = self._earliest
        return timer if timer is not None and timer.time <= limit else None

    def follow(self, event: StoredEvent, fired: SetTimer | None) -> None:
        """Add to an unwritten event the timers that it sets, moves and ends."""
        wanted: dict[str, SetTimer | None] = {} if fired is None else {fired.id: None}
        for change in event.changes:
            for action in self._watching.get(change.collection, ()):
                before, after = self._times(action, change)
                if after != before:
                    timer = self._set(action, change.id, after, event, fired)
                    wanted[SetTimer.id_for(action.name, change.id)] = timer
        for id, timer in wanted.items():
            is_set = self._scope.state().get(TIMERS, id) is not None
            if timer is not None:
                event.changes.append(Change(TIMERS, id, "update" if is_set else "create", timer))
            elif is_set:
                event.changes.append(Change(TIMERS, id, "delete", None))
            self._is_known = False

    def _times(self, action: Action, change: Change) -> tuple[datetime | None, datetime | None]:
        assert action.timer is not None
        when = action.timer.when
        before = self._stored(self._collections[change.collection], change)
        return before and when(before), change.record and when(change.record)

    def _stored(self, collection: Collection, change: Change) -> Any:
        raw: msgspec.Raw | None = None
        if change.op != "create":
            raw = self._scope.state().get(change.collection, change.id)
        return None if raw is None else decode(collection.decoder, raw)

    def _set(
        self,
        action: Action,
        record: str,
        moment: datetime | None,
        event: StoredEvent,
        fired: SetTimer | None,
    ) -> SetTimer | None:
        if moment is None:
            return None
        time = max(instant_of(moment), event.time)
        depth = fired.depth + 1 if fired is not None and time == event.time else 0
        if depth > limits.TIMER_CHAIN:
            raise HarnessFault(
                f"{action.name} went off more than {limits.TIMER_CHAIN:,} times at "
                f"{self._scope.frame.describe(time)}, with no time passing"
            )
        return SetTimer(action.name, record, time, event.seq, depth)
