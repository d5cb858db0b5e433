"""The one clock. SimPy orders what is due by time, then rank, then arrival."""

from typing import Generic, TypeVar

import simpy
from simpy.events import EventPriority

Item = TypeVar("Item")


class Clock(Generic[Item]):
    """A queue of plain items. It holds no process, so a fork can refill it from the log."""

    def __init__(self, now: int) -> None:
        self._environment = simpy.Environment(initial_time=now)
        self._rung: list[simpy.Event] = []

    def schedule(self, time: int, rank: int, item: Item) -> None:
        alarm = simpy.Event(self._environment)
        # SimPy's public triggers fix the priority, so settle the outcome as its Timeout does.
        alarm._ok = True
        alarm._value = item
        alarm.callbacks.append(self._rung.append)
        self._environment.schedule(alarm, EventPriority(rank), time - self._environment.now)

    def next_due(self, limit: int) -> Item | None:
        """Move to the next item and return it, unless it is due after `limit`."""
        if self._environment.peek() > limit:
            return None
        self._environment.step()
        item: Item = self._rung.pop()._value
        return item
