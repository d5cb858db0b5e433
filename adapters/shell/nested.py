"""The door through which one command calls the services."""

from typing import Any

from worldsim.adapters.doors.door import Door
from worldsim.errors import Refusal
from worldsim.running.turns import _Unwind

_LIMITS = {"too_many_calls": "calls", "ended": "ended"}  # By the refusal that ends a command.


class NestedDoor(Door):
    """It never stops the agent or ends the run, for the command's own event has to follow.

    It closes instead, which ends the command, and leaves the rest to the agent's own door.
    """

    @property
    def limit(self) -> str | None:
        """Why the command has to end, if it has to."""
        if self._seat.dismissed.is_set():
            return "stopped"
        return _LIMITS.get(self._why_closed.code, "stopped") if self.closed.is_set() else None

    def close(self, reason: Refusal | None = None) -> None:
        self._shut(reason)  # The agent keeps its seat.

    def answer(self, tool: str, args: dict[str, Any]) -> Any:
        with self._lock:
            if not self.closed.is_set():
                try:
                    outcome = self._guarded(lambda: self._call(tool, args))
                except _Unwind:
                    self.close(Refusal("stopped", "the simulator has failed, and the run is over"))
                else:
                    if outcome.refusal is None:
                        return outcome.result
                    if outcome.refusal.code in _LIMITS:
                        self.close(outcome.refusal)
                    raise outcome.refusal
            raise self._why_closed.with_traceback(None)
