"""One person's own calls, read back from the log."""

from collections.abc import Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from worldsim.kernel.events import StoredEvent, decode_record
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.kernel.times import HOUR

if TYPE_CHECKING:
    from worldsim.actions.context import Stage


class PastCall(NamedTuple):
    time: datetime
    action: str
    as_defined: str  # `mail.send`, where the action is `workmail.send`.
    args: dict[str, Any]
    record: dict[str, Any] | None  # What it was about, as that was then.


class Period(NamedTuple):
    """Instants, both included, and the calls between them, newest first."""

    since: int | None
    until: int
    calls: Iterator[PastCall]


def periods_back(stage: "Stage", actor: str, since: int | None, until: int) -> Iterator[Period]:
    """Each is twice as long as the one before, so a reader who stops early has read little."""
    log = stage.state().log
    floor = log.time_of(1) if since is None else max(since, log.time_of(1))
    length = HOUR
    while (opens := until - length) > floor:
        yield Period(opens, until, _calls(stage, actor, opens, until))
        until, length = opens - 1, 2 * length
    yield Period(since, until, _calls(stage, actor, floor, until))


def _calls(stage: "Stage", actor: str, since: int, until: int) -> Iterator[PastCall]:
    log = stage.state().log
    period = log.upto(log.count_before(until + 1)).whole
    for event in period.events(log.count_before(since), actors=[actor], backwards=True):
        if event.kind in stage.services.actions and event.error is None and not event.silent:
            time = stage.setting.frame.local(event.time)
            as_defined, record = stage.setting.as_defined(event.kind), _record_of(event, stage, log)
            yield PastCall(time, event.kind, as_defined, event.args, record)


def _record_of(event: StoredEvent, stage: "Stage", log: Log) -> dict[str, Any] | None:
    """The record that the answer names, or else the call."""
    key = event.result.get("id") if isinstance(event.result, dict) else None
    key = key or event.args.get("id")
    service = stage.services.by_name[event.kind.partition(".")[0]]
    state = State(log.upto(event.seq))
    for collection in service.collections if isinstance(key, str) else ():
        version = state.last_living(collection, str(key))
        if version is not None and version.record is not None:
            return decode_record(version.record)
    return None
