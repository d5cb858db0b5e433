"""How adb's services reach the world: as the agent, through its door."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from worldsim.adapters.doors.door import Door
from worldsim.errors import Refusal
from worldsim.kernel.times import load_zone


class Failed(Exception):
    """A command fails, with these words on its standard error."""

    def __init__(self, message: str, status: int = 1, code: str = "invalid") -> None:
        super().__init__(message)
        self.status = status
        self.code = code  # The refusal's, if it stands for one.


class Handset:
    def __init__(self, door: Door) -> None:
        self._door = door
        self._out_of_calls: Refusal | None = None

    def afresh(self) -> "Handset":
        """For a new line or transfer, which may come in a new wake."""
        return Handset(self._door)

    @property
    def zone(self) -> ZoneInfo:
        return load_zone(self._door.persona["timezone"])

    @property
    def now(self) -> datetime:
        return self._door.now.astimezone(self.zone)

    def call(self, action: str, /, **args: Any) -> Any:
        """One event. A line goes on after errors, and must not fail the run by calling on."""
        try:
            if self._out_of_calls is not None:
                raise self._out_of_calls.with_traceback(None)
            return self._door.answer(action, args)
        except Refusal as refusal:
            if refusal.code == "too_many_calls":
                self._out_of_calls = refusal
            raise Failed(refusal.message, code=refusal.code) from None

    def peek(self, action: str, /, **args: Any) -> Any:
        """No event: for what a command must know to do its work, and does not show."""
        try:
            return self._door.peek(action, args)
        except Refusal as refusal:
            raise Failed(refusal.message, code=refusal.code) from None
