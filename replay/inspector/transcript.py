"""Events: a stretch of them in brief, or one in full."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim.kernel.events import (
    AGENT_TRACK,
    ALARM_TRACK,
    NOTE,
    WAIT,
    WAKE,
    WAKE_TRACK,
    StoredEvent,
    decode_event,
)
from worldsim.kernel.log import Log
from worldsim.kernel.naming import name_of
from worldsim.kernel.state import State, Version
from worldsim.replay.inspector.marks import (
    FLAGGED,
    MAY_BE_FLAGGED,
    lane_of,
    mark_of,
    visible_changes,
)
from worldsim.replay.inspector.records import contents
from worldsim.replay.inspector.run import Json, Limit, Run, Seq, milliseconds
from worldsim.scenario.progress import FAULTS

Only = Literal["all", "agent", "calls", "flagged"]

_LONGEST_SCAN = 50_000
_BRIEF_TEXT = 240
_BRIEF_ITEMS = 8
_MOST_CHANGES = 200
# The partial index on `track` is only used by a query that repeats its condition.
_CONDITIONS: dict[Only, str] = {
    "all": "",
    "agent": f" AND track > 0 AND track IN ({AGENT_TRACK}, {WAKE_TRACK}, {ALARM_TRACK})",
    "calls": f" AND track > 0 AND track = {AGENT_TRACK} AND kind NOT IN ('{WAIT}', '{NOTE}')",
    "flagged": f" AND {MAY_BE_FLAGGED}",
}


def events(
    run: Run,
    start: Seq,
    limit: Limit,
    backwards: bool = False,
    only: Only = "all",
    text: Annotated[str, Field(max_length=200)] = "",
) -> Json:
    """From the event `start` on. `next` is where to go on, since one scan is of bounded length."""
    reach = run.log.seq if only == "calls" and not text else _LONGEST_SCAN
    if backwards:
        after, upto = max(0, start - reach), start
        beyond = after or None
    else:
        after, upto = max(0, start - 1), start + reach
        beyond = upto + 1 if upto < run.log.seq else None
    found = list(islice(_matching(run.log.upto(upto), after, backwards, only, text), limit + 1))
    if len(found) > limit:
        beyond = found.pop().seq
    return {"events": [brief(run, event) for event in found], "next": beyond}


def _matching(
    log: Log, after: int, backwards: bool, only: Only, text: str
) -> Iterator[StoredEvent]:
    condition, parameters = _CONDITIONS[only], []
    if text:
        condition += " AND CAST(body AS TEXT) LIKE ?"
        parameters.append(_like_pattern(text))
    for event in map(decode_event, log.bodies(after, backwards, condition, parameters)):
        if only == "flagged" and mark_of(event) not in FLAGGED:
            continue
        if not text or any(text.lower() in each.lower() for each in _searched(event)):
            yield event


def _like_pattern(text: str) -> str:
    """It may match too much: JSON escapes some characters, and LIKE folds only ASCII's case."""
    letters = (
        "%" if not each.isascii() and each.lower() != each.upper() else each for each in text
    )
    return re.sub(r'[%"\\\x00-\x1f]+', "%", f"%{''.join(letters)}%")


def _searched(event: StoredEvent) -> Iterator[str]:
    records = [change.record for change in visible_changes(event)]
    return _texts([event.kind, event.actor, event.args, event.result, records])


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, (list, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def brief(run: Run, event: StoredEvent) -> Json:
    """Enough for a line of the transcript."""
    error, result = None, event.result if isinstance(event.result, dict) else {}
    if event.error is not None:
        error = {"code": event.error.code, "message": run.log.aside(event.seq).get("message", "")}
    faults = [each.record for each in event.changes if each.collection == FAULTS and each.record]
    return {
        "seq": event.seq,
        "time": milliseconds(event.time),
        "actor": event.actor,
        "kind": event.kind,
        "lane": lane_of(event),
        "mark": mark_of(event),
        "gist": _cut(event.args),
        "target": _target_of(run, event),
        "count": len(result["items"]) if isinstance(result.get("items"), list) else None,
        "heard": _cut(result) if event.kind == WAKE else None,
        "error": error,
        "delay": milliseconds(sum(fault.get("delay", 0) for fault in faults)),
        "gesture": event.via and event.via.kind,
        "step": event.step,
    }


def _cut(value: Any) -> Any:
    if isinstance(value, str) and len(value) > _BRIEF_TEXT:
        return value[:_BRIEF_TEXT] + "…"
    if isinstance(value, list):
        return [*map(_cut, value[:_BRIEF_ITEMS]), *["…"] * (len(value) > _BRIEF_ITEMS)]
    if isinstance(value, dict):
        return {name: _cut(item) for name, item in value.items()}
    return value


def _target_of(run: Run, event: StoredEvent) -> Any:
    """An id alone does not tell a reader which record a call was about."""
    id, service = event.args.get("id"), event.kind.partition(".")[0]
    if not isinstance(id, str):
        return None
    before = State(run.log.upto(event.seq - 1))
    collections = (name for name in run.layout.catalog if name.startswith(f"{service}."))
    names = (_name_of(before.latest(collection, id)) for collection in collections)
    return next(filter(None, names), None)


def _name_of(version: Version | None) -> Any:
    return _cut(name_of(contents(version) or {}) or None)


def event(run: Run, seq: Seq) -> Json:
    log = run.upto(seq)
    stored, before = log.event(seq), State(log.upto(seq - 1))
    changes = visible_changes(stored)
    aside = {name: value for name, value in log.aside(seq).items() if name != "private"}
    return brief(run, stored) | {
        "args": stored.args,
        "result": stored.result,
        "via": stored.via,
        "nested": stored.nested,
        "wakes": stored.wakes,
        "aside": aside,
        "cause": stored.cause and brief(run, log.event(stored.cause)),
        "change_count": len(changes),
        "changes": [
            {
                "collection": change.collection,
                "id": change.id,
                "before": contents(before.latest(change.collection, change.id)),
                "after": change.record,
            }
            for change in changes[:_MOST_CHANGES]
        ],
        "shown": [
            {
                "collection": collection,
                "id": id,
                "title": _name_of(State(log.upto(version)).latest(collection, id)) or id,
            }
            for collection, id, version in stored.shown
        ],
    }
