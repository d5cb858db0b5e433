"""One run, as the agent lived it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from worldsim.actions.calls import perform
from worldsim.actions.collection import finder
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
    decode_record,
)
from worldsim.kernel.log import Log
from worldsim.kernel.naming import name_of
from worldsim.kernel.state import State
from worldsim.replay.knowledge import Key, Knowledge
from worldsim.scenario.conduct import Conduct
from worldsim.scenario.plan import Plan
from worldsim.scenario.progress import read_options
from worldsim.scenario.scope import Scope


class Lesson(NamedTuple):
    """The first time that the agent was shown a version of someone else's record."""

    read: StoredEvent
    key: Key
    version: int


class Story:
    def __init__(self, plan: Plan, log: Log) -> None:
        self.plan = plan
        self.log = log
        self.frame = plan.setting.frame
        state = State(log)
        self.scope = Scope(plan.setting, lambda: state, log.time_of(log.seq))
        self.has_ended = log.kind_of(log.seq) == END
        self._evidence = Evidence(self.scope, plan.services, Conduct(None))
        self._records: dict[tuple[Key, int], dict[str, Any]] = {}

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
    def lessons(self) -> list[Lesson]:
        own = {call.seq for call in self.calls}
        first: dict[tuple[Key, int], Lesson] = {}
        for call in self.calls:
            for collection, id, version in sorted(call.shown, key=lambda shown: shown[2]):
                if self.is_content(collection) and version not in own:
                    key = (collection, id)
                    first.setdefault((key, version), Lesson(call, key, version))
        return list(first.values())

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
        if (key, upto) not in self._records:
            record = self.state(upto).get(*key)
            self._records[key, upto] = {} if record is None else decode_record(record)
        return self._records[key, upto]

    def outdated(self, upto: int) -> Iterator[tuple[Key, StoredEvent]]:
        """The records that someone had changed since the agent last saw them, with that change."""
        state = self.state(upto)
        for key in self.knowledge.records():
            seen, newest = self.knowledge.last(key, upto), state.latest(*key)
            if seen is not None and newest is not None and newest.seq > seen.version:
                change = self.log.event(newest.seq)
                if change.actor != AGENT and self.is_content(key[0]):
                    yield key, change

    def is_content(self, collection: str) -> bool:
        declared = self.plan.services.collections.get(collection)
        return declared is not None and not declared.incidental

    def main_changes(self, event: StoredEvent) -> list[Change]:
        """What the persona may see of the records that an event wrote, less its side effects."""
        own = self.plan.setting.own_addresses
        visible = [
            change
            for change in event.changes
            if change.record and self.is_content(change.collection)
            if (readers := self.readers(change, event)) is None or readers.intersection(own)
        ]
        return [change for change in visible if change.collection == visible[0].collection]

    def readers(self, change: Change, event: StoredEvent) -> set[str] | None:
        """Who may see a record that an event put. None if everyone may."""
        collection = self.plan.services.collections[change.collection]
        return collection.readers(collection.convert(change.record), finder(self.state(event.seq)))

    def target(self, call: StoredEvent) -> dict[str, Any]:
        """What the first record that a call changed was called, before that."""
        keys = ((change.collection, change.id) for change in call.changes)
        record = next((self.record(key, call.seq - 1) for key in keys), {})
        return {"name": name_of(record)}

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
