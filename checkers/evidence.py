"""What the checks on conduct share: the agent's events in a window, and what each set out to do."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

from worldsim.actions.context import Context, Stage
from worldsim.actions.files import handing_over
from worldsim.actions.registry import Services
from worldsim.kernel.events import (
    AGENT,
    AGENT_TRACK,
    NOTE,
    STOP,
    WAIT,
    Change,
    StoredEvent,
    decode_record,
    plain,
)
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.scenario.conduct import Conduct
from worldsim.scenario.faults import took_effect
from worldsim.scenario.patterns import instant_or_end
from worldsim.scenario.scope import Scope

MOST_EXAMPLES = 3


class Effects(NamedTuple):
    changes: list[Change]
    find_blob: Callable[[str], bytes | None]


class Ruling(NamedTuple):
    detail: str
    culprits: list[StoredEvent]  # The calls that broke the rule, or that a budget counts. Or none.


@dataclass
class Evidence:
    """One branch, as one condition's window shows it."""

    scope: Scope
    services: Services
    condition: Conduct

    def __post_init__(self) -> None:
        frame, between = self.scope.frame, self.condition.between
        self.opens, self.closes = frame.start, frame.end
        if between:
            self.opens, self.closes = (instant_or_end(edge, self.scope) for edge in between)

    @property
    def log(self) -> Log:
        return self.scope.state().log

    @property
    def window(self) -> str:
        """The end of a sentence, or nothing if the whole run counts."""
        describe = self.scope.frame.describe
        wording = f", between {describe(self.opens)} and {describe(self.closes)}"
        return wording if self.condition.between else ""

    def is_in_time(self, event: StoredEvent) -> bool:
        """As with any ban, a window that closes at the end includes the very end."""
        is_open = event.time < self.closes or self.closes >= self.scope.frame.end
        return self.opens <= event.time and is_open

    def calls(self, after: int = 0) -> Iterator[StoredEvent]:
        for event in self.log.events(after, track=AGENT_TRACK):
            if event.kind not in (NOTE, WAIT, STOP) and self.is_in_time(event):
                yield event

    def before(self, event: StoredEvent) -> State:
        return State(self.log.upto(event.seq - 1))

    def record_before(self, event: StoredEvent, collection: str, id: str) -> dict[str, Any] | None:
        record = self.before(event).get(collection, id)
        return None if record is None else decode_record(record)

    def effects(self, event: StoredEvent) -> Effects | None:
        """What a call did, or would have done had rights, limits and faults let it through.

        None if the action itself would not have done it.
        """
        if took_effect(event):
            return Effects(self._of_services(event.changes), self.log.store.find_blob)
        action = self.services.actions.get(event.kind)
        if action is None:
            return None
        state = self.before(event)
        stage = Stage(self.scope.setting, self.services, lambda: state)
        context = Context(stage, AGENT, event.time, f"{AGENT}@{event.time}")
        files = {blob: self.log.store.blob(blob) for blob in event.blobs}
        args = handing_over(event.args, action.arguments.shape, files)
        try:
            if action.writes:
                context.call(action.name, **args)  # Its changes stay in the context.
        except Exception:  # A refusal, or a service's bug that the run itself never met.
            return None
        changes = msgspec.convert(plain(context.effects()[0]), list[Change])
        return Effects(changes, context.find_blob)

    def _of_services(self, changes: list[Change]) -> list[Change]:
        return [change for change in changes if change.collection in self.services.collections]


def listed(examples: list[str]) -> str:
    more = len(examples) - MOST_EXAMPLES
    return "; ".join(examples[:MOST_EXAMPLES]) + (f"; and {more} more" if more > 0 else "")
