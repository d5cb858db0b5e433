"""A logged value as a scenario's author would write it: `$step`, a person's key, `day 2 09:00`."""

import re
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from worldsim.checkers.proofs.arguments import MADE_ID
from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.schema import Kind, Shape
from worldsim.kernel.state import State
from worldsim.running.reactions import subject_of
from worldsim.scenario.faults import took_effect
from worldsim.scenario.plan import Once, Plan
from worldsim.scenario.scope import Scope


class Origin(NamedTuple):
    """The event that first gave an id, and the field of it that holds that."""

    event: StoredEvent
    field: str


class Speller:
    """`nameable` are the labels of the timeline's steps that may be given an `id`."""

    def __init__(self, plan: Plan, log: Log, nameable: Container[str]) -> None:
        self._plan, self._log, self._frame = plan, log, plan.setting.frame
        self.names: dict[int, str] = {}  # By event: the steps that something refers to.
        self.new_names: dict[str, str] = {}  # By label: those that the timeline has to give.
        self.files: dict[str, bytes] = {}
        self._origins: dict[str, Origin] = {}
        scope = Scope(plan.setting, lambda: State(log), log.time_of(log.seq))
        for name in plan.names.steps:
            if firing := scope.firing(name):
                self.names[firing.seq] = name
        past = (log.event(seq) for seq in sorted(self.names) if seq <= log.history)
        for event in (*past, *log.events()):
            if event.seq in self.names or self._can_name(event, nameable):
                for field, id in _ids_given_by(event):
                    self._origins.setdefault(id, Origin(event, field))

    def _can_name(self, event: StoredEvent, nameable: Container[str]) -> bool:
        if event.actor == AGENT:
            return took_effect(event) and not event.nested and event.via is None
        step = self._plan.by_label.get(event.step or "")
        return step is not None and step.label in nameable and isinstance(step.timing, Once)

    def is_agents(self, value: Any) -> bool:
        """Whether it holds an id that the agent made, to which no check can refer."""
        origins = (self._origins.get(id) for id in MADE_ID.findall(str(value)))
        return any(origin and origin.event.actor == AGENT for origin in origins)

    def time(self, instant: int) -> str:
        """With its offset where the short form would not mean that instant."""
        with suppress(ValueError):
            short = self._frame.describe(instant)
            if self._frame.day_number(instant) >= 1 and self._frame.parse(short) == instant:
                return short
        return self._frame.iso(instant)

    def spell(self, value: Any, shape: Shape, event: StoredEvent, path: str = "") -> Any:
        """`event` is the call in which the value is used."""
        if isinstance(value, list):
            return [self.spell(item, shape, event, path) for item in value]
        if isinstance(value, dict) and f"{path}.blob" in shape and "blob" in value:
            return self._file(value)
        if isinstance(value, dict):
            inner = {key: f"{path}.{key}".lstrip(".") for key in value}
            return {key: self.spell(item, shape, event, inner[key]) for key, item in value.items()}
        if not isinstance(value, str):
            return value
        return self._text(value, shape[path].kind if path in shape else "any", event)

    def _text(self, text: str, kind: Kind, event: StoredEvent) -> str:
        if kind == "time" and not event.args.get("timezone"):  # That would move a local time.
            with suppress(ValueError):
                return self.time(self._frame.parse(text))
        for key, profile in self._plan.setting.seen_by(event.kind).people.items():
            if (kind, text) in (("person", profile.email), ("phone", profile.number)):
                return key
        if MADE_ID.fullmatch(text) and (reference := self._reference(text, event)):
            return "$" + reference.removesuffix(".id")

        def hole(match: re.Match[str]) -> str:
            reference = self._reference(match[0], event)
            return f"{{{{{reference}}}}}" if reference else match[0]

        return MADE_ID.sub(hole, text.replace("$", "$$").replace("{{", "{{{{"))

    def _reference(self, id: str, user: StoredEvent) -> str | None:
        origin = self._origins.get(id)
        if origin is None or origin.event.seq >= user.seq:
            return None
        maker = origin.event
        if maker.seq not in self.names:
            taken = {*self._plan.names.steps, *self._plan.names.row_ids, *self.names.values()}
            self.names[maker.seq] = fresh_name(maker.kind, taken)
            if maker.actor != AGENT:
                self.new_names[maker.step or ""] = self.names[maker.seq]
        return f"{self.names[maker.seq]}.{origin.field}"

    def _file(self, file: dict[str, Any]) -> dict[str, Any]:
        name = re.sub(r"[^\w.-]", "_", PurePosixPath(file["name"]).name)[-80:]
        path = f"{file['blob'][:8]}-{name}"
        self.files[path] = self._log.store.blob(file["blob"])
        return {"file": path, "name": file["name"], "type": file["type"]}


def fresh_name(action: str, taken: Container[str]) -> str:
    """`mail-send`, or else `mail-send-2`, and so on."""
    stem = re.sub(r"[._]", "-", action)
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    return name


def _ids_given_by(event: StoredEvent) -> Iterator[tuple[str, str]]:
    subject = subject_of(event)
    if subject is None or subject.op != "create":
        return
    yield "id", subject.id
    for field, value in (subject.record or {}).items():
        is_new = any(change.id == value and change.op == "create" for change in event.changes)
        if is_new and isinstance(value, str):
            yield field, value
