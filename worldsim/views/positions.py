"""A position is a time, `event N`, or `$step`."""

import re
from datetime import datetime
from typing import NamedTuple

from worldsim.errors import BadInput, unknown
from worldsim.kernel.events import AGENT_TRACK, END, WAKE_TRACK
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.kernel.times import SECOND, Timeframe
from worldsim.scenario.progress import STEPS, Firing, read_progress

Position = str | int | datetime

_EVENT = re.compile(r"(?:event|seq)? ?#?(\d{1,9})")
_OTHER_FORMS = "A position can also be 'event 12', or '$step' in single quotes"


class Point(NamedTuple):
    seq: int
    time: int


def _is_after(first: Point | int, last: Point | int) -> bool:
    if isinstance(first, Point) and isinstance(last, Point):
        return first > last
    start, end = (place.time if isinstance(place, Point) else place for place in (first, last))
    return start > end


class Positions:
    """Reads positions against one branch. None is the newest moment that it has reached."""

    def __init__(self, log: Log, frame: Timeframe, forked_at: int) -> None:
        self._log = log
        self._frame = frame
        self.head = Point(log.seq, max(forked_at, log.time_of(log.seq)))

    @property
    def is_finished(self) -> bool:
        return self._log.kind_of(self._log.seq) == END

    def to_look_at(self, position: Position | None) -> Point:
        """Looking at a time includes every event at that time."""
        place = self._read(position)
        if isinstance(place, Point):
            return place
        self._check_reached(place)
        return Point(self._log.count_before(place + 1), place)

    def between(self, start: Position | None, end: Position | None) -> tuple[int, int]:
        """How many events precede a range, and its last event. Both ends are included."""
        first, last = self._read(0 if start is None else start), self._read(end)
        if start is not None and end is not None and _is_after(first, last):
            raise BadInput(f"{start} is after {end}; swap them")
        log = self._log
        return (
            max(first.seq - 1, 0) if isinstance(first, Point) else log.count_before(first),
            last.seq if isinstance(last, Point) else log.count_before(last + 1),
        )

    def to_fork_at(self, position: Position | None) -> Point:
        """A fork at a time starts after the world's steps at that time, and before the agent's."""
        place = self._read(position)
        point = place if isinstance(place, Point) else self._before_the_agent(place)
        if point.seq == 0:
            began = self._frame.describe(self._log.time_of(1))
            raise BadInput(f"there is nothing to fork before the first event, at {began}")
        if point.seq <= self._log.history:
            first = self._log.history + 1
            raise BadInput(
                f"that position is inside the scenario's history; fork at or after event {first}, "
                f"{self._frame.describe(self._log.time_of(first))}"
            )
        if point.seq == self._log.seq and self.is_finished:
            return Point(point.seq - 1, point.time)
        return point

    def firing(self, reference: str) -> Firing:
        state = State(self._log)
        progress = read_progress(state, reference[1:])
        if progress is None:
            fired = (f"${name}" for name in state.some_keys(STEPS) if " " not in name)
            raise BadInput(unknown("fired step", reference, fired))
        if progress.first is None:
            raise BadInput(f"{reference} has not fired on this branch")
        return progress.first

    def _before_the_agent(self, time: int) -> Point:
        if time > self._frame.end:
            end = self._frame.describe(self._frame.end)
            raise BadInput(f"{self._frame.describe(time)} is after the end, which is {end}")
        self._check_reached(time)
        seq = self._log.count_before(time + 1)
        if seq and self._log.time_of(seq) == time:
            earlier = max(self._log.count_before(time), self._log.history)
            for track in (AGENT_TRACK, WAKE_TRACK):
                first = self._log.first_seq_on(track, earlier)
                seq = seq if first is None else min(seq, first - 1)
        return Point(seq, min(time, self.head.time))

    def _check_reached(self, time: int) -> None:
        # The agent's last write has taken the clock a second past its event.
        if time > self.head.time + SECOND and not self.is_finished:
            reached = self._frame.describe(self.head.time)
            raise BadInput(f"this branch has only reached {reached}")

    def _read(self, position: Position | None) -> Point | int:
        if position is None:
            return self.head
        text = position.isoformat() if isinstance(position, datetime) else str(position).strip()
        if text.lower() == "now":  # As a time, a fork there would drop the agent's last calls.
            return self.head
        if match := _EVENT.fullmatch(" ".join(text.lower().split())):
            return self._event(int(match[1]))
        reference, _, shift = text.partition(" ")
        if text.startswith("$") and not shift:
            return self._event(self.firing(text).seq)
        if text.startswith("$"):
            text = f"{self._frame.iso(self.firing(reference).time)} {shift}"
        try:
            return self._frame.parse(text, self.head.time)
        except ValueError as error:
            raise BadInput(f"{error}. {_OTHER_FORMS}") from None

    def _event(self, seq: int) -> Point:
        if seq > self._log.seq:
            raise BadInput(f"there is no event {seq}; this branch has {self._log.seq:,}")
        return Point(seq, self._log.time_of(max(seq, 1)))
