"""One run, as the agent lived it."""

from functools import cached_property
from typing import Any

import msgspec

from worldsim.actions.calls import perform
from worldsim.actions.context import Context, Stage
from worldsim.checkers.evidence import Evidence
from worldsim.kernel.events import (
    AGENT,
    AGENT_TRACK,
    END,
    NOTE,
    STOP,
    WAIT,
    WAKE_TRACK,
    Change,
    StoredEvent,
)
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.replay.knowledge import Key, Knowledge
from worldsim.scenario.conduct import Conduct
from worldsim.scenario.plan import Plan
from worldsim.scenario.progress import read_options
from worldsim.scenario.scope import Scope


class Story:
    def __init__(self, plan: Plan, log: Log) -> None:
        self.plan = plan
        self.log = log
        self.frame = plan.setting.frame
        state = State(log)
        self.scope = Scope(plan.setting, lambda: state, log.time_of(log.seq))
        self.has_ended = log.kind_of(log.seq) == END
        self._evidence = Evidence(self.scope, plan.services, Conduct(None))

    @cached_property
    def calls(self) -> list[StoredEvent]:
        events = self.log.events(track=AGENT_TRACK)
        return [event for event in events if event.kind not in (NOTE, WAIT, STOP)]

    @cached_property
    def writes(self) -> list[StoredEvent]:
        return [call for call in self.calls if self.is_write(call)]

    @cached_property
    def wakes(self) -> list[StoredEvent]:
        return list(self.log.events(track=WAKE_TRACK))

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.calls)

    @cached_property
    def stop(self) -> StoredEvent | None:
        """The agent's crash, if it had one."""
        last = self.log.last_on(AGENT_TRACK)
        return last if last and last.kind == STOP else None

    def is_write(self, call: StoredEvent) -> bool:
        action = self.plan.services.actions.get(call.kind)
        return action is not None and action.writes

    def wake_after(self, seq: int) -> StoredEvent | None:
        return next(self.log.events(seq, track=WAKE_TRACK), None)

    def state(self, upto: int) -> State:
        return State(self.log.upto(upto))

    def record(self, key: Key, upto: int) -> dict[str, Any]:
        """Empty if it was not there."""
        record = self.state(upto).get(*key)
        return {} if record is None else dict(msgspec.json.decode(record))

    def visible_changes(self, event: StoredEvent) -> list[Change]:
        """The records with content that an event wrote, and that the persona may see."""
        collections, persona = self.plan.services.collections, self.plan.setting.acts_for(AGENT)
        return [
            change
            for change in event.changes
            if change.record
            and (collection := collections.get(change.collection))
            and not collection.incidental
            and collection.is_visible(
                msgspec.convert(change.record, collection.record_type), persona
            )
        ]

    def intended(self, call: StoredEvent) -> list[Change] | None:
        """What a call changed, or would have. None if its action would have refused it."""
        effects = self._evidence.effects(call)
        return None if effects is None else effects.changes

    def told(self, upto: int) -> list[str]:
        """The standing orders, and the persona's words that the agent had been given."""
        options = read_options(self.state(upto))
        orders = options.instructions if options else None
        said = (text for wake in self.wakes if wake.seq <= upto for text in wake.result["messages"])
        return [self.plan.setting.instructions if orders is None else orders, *said]

    def would_have_shown(self, call: StoredEvent, upto: int) -> set[Key]:
        """The records in a read's answer, had it been made just after the event `upto`."""
        action = self.plan.services.actions.get(call.kind)
        if action is None or action.writes or action.is_recorded:
            return set()
        state = self.state(upto)
        stage = Stage(self.plan.setting, self.plan.services, lambda: state)
        context = Context(stage, AGENT, call.time, f"{AGENT}@{call.time}")
        return {(collection, id) for collection, id, _ in perform(action, context, call.args).shown}
