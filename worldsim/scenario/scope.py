"""What references in a scenario are resolved against: one moment of one branch."""

from collections.abc import Callable
from typing import Any

from worldsim.kernel.events import StoredEvent, decode_record, plain
from worldsim.kernel.setting import Setting
from worldsim.kernel.state import State
from worldsim.scenario.progress import Firing, StepProgress, read_progress

TRIGGER = "trigger"


class Unresolved(Exception):
    """A reference to a step that has not fired, or to something that it did not make."""


class Scope:
    def __init__(self, setting: Setting, state: Callable[[], State], now: int) -> None:
        self.setting = setting
        self.frame = setting.frame
        self.state = state
        self.now = now
        self.occurrence = 1
        self.trigger: Firing | None = None
        self.unwritten: StoredEvent | None = None  # The event that triggers are being tried on.
        self._progress: dict[str, StepProgress | None] = {}

    def progress(self, label: str) -> StepProgress | None:
        if label not in self._progress:
            self._progress[label] = read_progress(self.state(), label)
        return self._progress[label]

    def note_progress(self, label: str, progress: StepProgress) -> None:
        self._progress[label] = progress

    def firing(self, name: str) -> Firing | None:
        if name == TRIGGER:
            return self.trigger
        progress = self.progress(name)
        return None if progress is None else progress.first

    def field(self, name: str, path: str) -> Any:
        """A field of the step's record as it now is; failing that, of its call."""
        firing = self.firing(name)
        if firing is None:
            raise Unresolved(f"${name} has not fired")
        if path == "id" and firing.record is not None:
            return firing.record
        for read in (self._record, self._call):
            value = read(firing)
            for part in path.split("."):
                value = _member(value, part)
            if value is not None:
                return value
        raise Unresolved(f"${name} has no {path}")

    def _record(self, firing: Firing) -> Any:
        if firing.collection is None or firing.record is None:
            return None
        for change in self.unwritten.changes if self.unwritten else ():
            if (change.collection, change.id) == (
                firing.collection,
                firing.record,
            ) and change.record:
                return plain(change.record)
        version = self.state().last_living(firing.collection, firing.record)
        return decode_record(version.record) if version and version.record else None

    def _call(self, firing: Firing) -> dict[str, Any]:
        if self.unwritten is not None and self.unwritten.seq == firing.seq:
            args, result = plain((self.unwritten.args, self.unwritten.result))
        else:
            event = self.state().log.event(firing.seq)
            args, result = event.args, event.result
        return {**args, **result} if isinstance(result, dict) else dict(args)


def _member(value: Any, part: str) -> Any:
    if isinstance(value, dict):
        return value.get(part)
    if isinstance(value, list) and part.isdecimal():
        return value[int(part)] if int(part) < len(value) else None
    if isinstance(value, list):
        return [_member(item, part) for item in value]
    return None
