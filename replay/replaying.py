"""Replay: the recorded inputs go through today's code, and each event must come out the same."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from datetime import datetime
from itertools import zip_longest
from typing import Any

import msgspec
from msgspec.structs import replace

from worldsim.actions.calls import Outcome
from worldsim.actions.files import handing_over
from worldsim.actions.registry import load_service
from worldsim.errors import Damaged, HarnessFault, Refusal
from worldsim.kernel import branches, events
from worldsim.kernel.branches import Details
from worldsim.kernel.copying import EVENTS_PER_REPORT, Progress, copy_blobs, copy_events
from worldsim.kernel.events import AGENT, Call, Failure, StoredEvent, canonical, decode_event, plain
from worldsim.kernel.log import Log
from worldsim.kernel.setting import Setting
from worldsim.kernel.store import Store
from worldsim.kernel.times import instant_of
from worldsim.kernel.writer import Writer
from worldsim.running.beginning import begin
from worldsim.running.launch import StoredPlans
from worldsim.running.seat import SEAT_REFUSALS
from worldsim.running.session import Session
from worldsim.scenario.progress import WORDS

# Causes come before their effects, so the first field named is the most telling.
_FIELD_ORDER = ("kind", "actor", "time", "step", "args", "error", "changes", "result")
_ABSENT = object()


@dataclass(frozen=True)
class Divergence:
    seq: int
    time: str
    actor: str
    kind: str
    field: str
    recorded: Any
    replayed: Any
    changed_services: dict[str, dict[str, int]]  # Each with its `recorded` and `current` version.


@dataclass(frozen=True)
class Replay:
    identical: bool
    events: int  # How many came out the same.
    hash: str
    divergence: Divergence | None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def replay(
    log: Log, details: Details, plans: StoredPlans, after: int, progress: Progress | None
) -> Replay:
    """Replay the events past `after` in a scratch file. Earlier ones, and a history, are copied."""
    scratch = Store(None)
    try:
        return _Replayer(log, details, plans, scratch).run(after, progress)
    finally:
        scratch.close()


class _Replayer:
    def __init__(self, log: Log, details: Details, plans: StoredPlans, scratch: Store) -> None:
        self._log = log
        self._details = details
        self._plans = plans
        self._scratch = scratch
        self._setting = Setting.of(log)
        self._versions = dict(self._setting.services)
        copy_blobs(log.store, scratch, details.blobs(log.store))
        self._branch = branches.add(scratch, None, details, time=log.time_of(log.history + 1))

    def run(self, after: int, progress: Progress | None) -> Replay:
        after = max(after, self._log.history)
        if after:
            catalog = self._plans.plan(self._details.source, self._details.patches).catalog
            copy_events(self._log.upto(after), Writer(self._scratch, self._branch, catalog))
        if after > self._log.history:
            self._open(after, self._branch.time)
        for done, body in enumerate(self._log.bodies(after)):
            recorded = decode_event(body)
            copy_blobs(self._log.store, self._scratch, recorded.blobs)
            try:
                self._reproduce(recorded)
            except Damaged:
                raise
            except Exception as error:
                if recorded.error != Failure(events.FAULT):
                    now = str(error) if isinstance(error, HarnessFault) else repr(error)
                    return self._diverged(done, recorded, ("error", recorded.error, now))
            if canonical(self._session.newest) != body:
                differences = _event_differences(body, plain(self._session.newest))
                return self._diverged(done, recorded, next(differences, ("bytes", None, None)))
            if progress and done % EVENTS_PER_REPORT == 0:
                progress(done / (self._log.seq - after))
        if self._session.writer.hash != self._log.hash:
            raise Damaged(f"{self._log.store.path} is damaged; `worldsim verify` says where")
        return Replay(True, self._log.seq - after, self._log.hash.hex(), None)

    def _open(self, seq: int, time: int) -> None:
        plan = self._plans.plan(self._details.source, self._details.patches_upto(seq))
        self._session = Session(self._scratch, self._branch._replace(time=time), plan)

    def _reproduce(self, recorded: StoredEvent) -> None:
        """Write exactly one event: the recorded input, or whatever the world does next."""
        if recorded.kind == events.BEGIN:
            plan = self._plans.plan(self._details.source, ())
            self._session = begin(self._scratch, self._branch, plan, self._setting.services)
            return
        session = self._session
        session.recorded_gate = lambda: recorded.kind != events.SKIP
        session.ask_model = lambda model, system, prompt: _recorded_words(recorded)
        session.recorded_message = lambda: recorded.args.get("text", "")
        is_call = recorded.actor == AGENT or recorded.nested
        is_input = is_call or recorded.kind in (events.PATCH, events.CONFIGURE)
        if not is_input:
            if not session.advance(session.frame.end):
                session.end()
        elif not session.advance(recorded.time - 1):
            session.move_to(recorded.time)
            self._feed(recorded)

    def _feed(self, recorded: StoredEvent) -> None:
        session, error, call = self._session, recorded.error, recorded.asked
        session.is_nested = recorded.nested
        action = session.plan.services.actions.get(call.kind)
        if recorded.kind == events.PATCH:
            session.writer.commit()
            self._versions = recorded.args["services"] | self._versions
            self._open(recorded.seq, recorded.time)
            self._session.note_patch(recorded.args["services"])
        elif recorded.kind == events.CONFIGURE:
            session.configure(recorded.args)
        elif recorded.actor != AGENT:
            label, actor = str(recorded.step), recorded.actor
            if action is not None and action.is_recorded:
                session.settle_for_task(label, actor, call.kind, self._as_recorded(recorded))
            else:
                session.act_for_task(label, actor, call.kind, call.args)
        elif recorded.kind == events.NOTE:
            session.note(recorded.args, blobs=map(self._scratch.blob, recorded.blobs))
        elif error is not None and recorded.kind == events.STOP:
            session.stop_agent(error.code, "")
        elif error is not None and (error.code in SEAT_REFUSALS or recorded.kind == events.WAIT):
            refusal = Refusal(error.code, "", error.field)
            session.refuse(recorded.kind, recorded.args, refusal, recorded.step)
        elif recorded.kind == events.WAIT:
            until = recorded.args.get("until")
            session.go_to_sleep(instant_of(datetime.fromisoformat(until)) if until else None)
        elif action is not None and action.is_recorded:
            session.settle(action.name, self._as_recorded(recorded), recorded.step)
        else:
            shape = {} if action is None else action.arguments.shape
            args = handing_over(call.args, shape, self._files_of(recorded))
            session.act(call.kind, args, recorded.step)

    def _files_of(self, event: StoredEvent) -> dict[str, bytes]:
        return {name: self._scratch.blob(name) for name in event.blobs}

    def _as_recorded(self, event: StoredEvent) -> Outcome:
        """What the action itself gave. Faults and triggers are worked out afresh."""
        collections = self._session.plan.services.collections
        changes = [
            replace(change, record=msgspec.convert(change.record, collection.record_type | None))
            for change in event.changes
            if (collection := collections.get(change.collection))
        ]
        refusal = None if event.error is None else Refusal(event.error.code, "", event.error.field)
        blobs = self._files_of(event)
        asked, relayed = event.asked, event.via and Call(event.kind, event.args, event.result)
        return Outcome(asked.args, asked.result, refusal, changes, blobs, event.shown, relayed)

    def _diverged(
        self, done: int, recorded: StoredEvent, difference: tuple[str, Any, Any]
    ) -> Replay:
        field, was, now = difference
        frame = self._setting.frame
        if field == "time":
            was, now = frame.iso(was), frame.iso(now)
        as_defined = self._setting.as_defined
        current = {name: load_service(as_defined(name)).version for name in self._versions}
        changed = {
            name: {"recorded": version, "current": current[name]}
            for name, version in self._versions.items()
            if version != current[name]
        }
        divergence = Divergence(
            recorded.seq,
            frame.iso(recorded.time),
            recorded.actor,
            recorded.kind,
            field,
            plain(was),
            now,
            changed,
        )
        return Replay(False, done, self._log.upto(recorded.seq - 1).hash.hex(), divergence)


def _recorded_words(event: StoredEvent) -> str:
    for change in event.changes:
        if change.collection == WORDS:
            return str(change.record["text"])
    raise HarnessFault("a model would be asked to play a person, and none was")


def _event_differences(body: bytes, replayed: dict[str, Any]) -> Iterator[tuple[str, Any, Any]]:
    recorded = msgspec.json.decode(body)
    for event in (recorded, replayed):
        names = ("collection", "id", "op", "record")
        event["changes"] = [dict(zip(names, c, strict=True)) for c in event.get("changes", [])]
    for field in dict.fromkeys([*_FIELD_ORDER, *recorded, *replayed]):
        yield from _differences(field, recorded.get(field), replayed.get(field))


def _differences(path: str, was: Any, now: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(was, dict) and isinstance(now, dict):
        for key in dict.fromkeys([*was, *now]):
            yield from _differences(f"{path}.{key}", was.get(key, _ABSENT), now.get(key, _ABSENT))
    elif isinstance(was, list) and isinstance(now, list):
        for place, pair in enumerate(zip_longest(was, now, fillvalue=_ABSENT)):
            yield from _differences(f"{path}[{place}]", *pair)
    elif was != now or type(was) is not type(now):
        yield path, None if was is _ABSENT else was, None if now is _ABSENT else now
