"""What the agent is told on waking, read back from the log."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from worldsim import limits
from worldsim.actions.collection import Collection, Record, finder
from worldsim.errors import shorten
from worldsim.kernel.events import (
    AGENT,
    ALARM_TRACK,
    PERSONA,
    SEED,
    Change,
    Operation,
    StoredEvent,
    decode,
)
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.scenario.plan import TELL, Plan

_NOTICE_WIDTH = 200
_OVERFLOW = "Earlier changes are too many to list."


def news(plan: Plan, log: Log, since: int) -> tuple[dict[str, list[str]], int | None]:
    """The messages and notices after the event `since`, and the event that woke the agent."""
    alarms = list(log.events(since, track=ALARM_TRACK))
    messages = [event.args["text"] for event in alarms if event.kind == TELL]
    notices = list(islice(_newest_notices(plan, log, since), limits.NOTICES_PER_WAKE + 1))
    if len(notices) > limits.NOTICES_PER_WAKE:
        notices[-1] = _OVERFLOW
    return {"messages": messages, "notices": notices[::-1]}, alarms[0].seq if alarms else None


def _newest_notices(plan: Plan, log: Log, since: int) -> Iterator[str]:
    start, collections = plan.setting.frame.start, plan.services.collections
    for event in log.events(since, backwards=True):
        if event.time < start or event.kind == SEED:
            return
        if event.silent or event.actor == AGENT:
            continue
        for change in reversed(event.changes):
            collection = collections.get(change.collection)
            is_withheld = plan.setting.withholds(change.collection)
            if collection is not None and not collection.quiet and not is_withheld:
                persona = plan.setting.seen_by(collection.name).acts_for(PERSONA)
                notice = _notice(collection, persona, log, event, change)
                if notice:
                    yield shorten(notice, _NOTICE_WIDTH)


def _notice(
    collection: Collection, persona: str, log: Log, event: StoredEvent, change: Change
) -> str | None:
    """Being added to a record looks like its creation, and being dropped like its deletion."""

    def find(holder: Collection, id: str) -> Record | None:
        return finder(State(log.upto(event.seq)))(holder, id)

    def visible(record: Any) -> Any:
        is_seen = record is not None and collection.is_visible(record, persona, find)
        return record if is_seen else None

    after = visible(change.record and collection.convert(change.record))
    before = None
    if change.op != "create":
        old = State(log.upto(event.seq - 1)).get(change.collection, change.id)
        before = visible(old and decode(collection.decoder, old))
    if before is None and after is None:
        return None
    op: Operation = "create" if before is None else "delete" if after is None else "update"
    if collection.notice is None:
        return f"{collection.name}: {change.id} was {op}d"
    return collection.notice(before if after is None else after, op)
