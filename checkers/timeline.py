"""What happens in a scenario, as its author wants to see it: one entry for each step."""

from dataclasses import dataclass, replace
from typing import Any

from worldsim.errors import shorten
from worldsim.kernel.events import AGENT, ENGINE_KINDS, WORLD, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.naming import TITLE_FIELDS
from worldsim.scenario.plan import Plan, PlannedStep, Repeating

_TELLING = (*TITLE_FIELDS, "text", "summary", "body", "command", "path", "description", "payee")
_SUMMARY_WIDTH = 60


@dataclass(frozen=True)
class Entry:
    time: str
    day: int
    actor: str
    kind: str
    summary: str
    step: str | None  # Its name, if it has one.
    silent: bool
    count: int = 1  # How often it happens, if it repeats. The rest describes the first time.
    until: str | None = None  # The last time, if it repeats.


def timeline_of(plan: Plan, log: Log) -> list[Entry]:
    """The world's events and the agent's writes. Rows, background and history are left out."""
    entries: list[Entry] = []
    repeats: dict[str, tuple[int, int, int]] = {}  # Its place in `entries`, count and last time.
    for event in log.events():
        if not _is_worth_showing(plan, event):
            continue
        key = _series(plan, event)
        if key is not None:
            place, count, _ = repeats.get(key, (len(entries), 0, 0))
            repeats[key] = place, count + 1, event.time
            if count:
                continue
        entries.append(_entry(plan, event))
    for place, count, last in repeats.values():
        if count > 1:
            until = plan.setting.frame.iso(last)
            entries[place] = replace(entries[place], count=count, until=until)
    return entries


def _is_worth_showing(plan: Plan, event: StoredEvent) -> bool:
    if event.kind in ENGINE_KINDS or event.error is not None:
        return False
    step = _step_of(plan, event)
    if step is not None and step.rank in plan.source.background:
        return False
    collections = plan.services.collections
    changed = (collections.get(change.collection) for change in event.changes)
    return event.actor != AGENT or any(each and not each.incidental for each in changed)


def _step_of(plan: Plan, event: StoredEvent) -> PlannedStep | None:
    return None if event.actor == AGENT else plan.by_label.get(event.step or "")


def _series(plan: Plan, event: StoredEvent) -> str | None:
    """A step with `every`, or a service's timer."""
    if event.actor == WORLD:
        return event.kind
    step = _step_of(plan, event)
    return step.label if step is not None and isinstance(step.timing, Repeating) else None


def _entry(plan: Plan, event: StoredEvent) -> Entry:
    frame = plan.setting.frame
    records = (change.record for change in event.changes if change.record)
    record: dict[str, Any] = next(records, {})
    texts = (values.get(name) for values in (event.args, record) for name in _TELLING)
    summary = next((text for text in texts if text and isinstance(text, str)), "")
    return Entry(
        time=frame.iso(event.time),
        day=frame.day_number(event.time),
        actor=event.actor,
        kind=event.kind,
        summary=shorten(" ".join(summary.split()), _SUMMARY_WIDTH),
        step=event.step if event.step in plan.names.steps else None,
        silent=event.silent,
    )
