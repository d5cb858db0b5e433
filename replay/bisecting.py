"""The last position of a failed run from which an agent still passes."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from typing import Any, Literal, NamedTuple

from worldsim.kernel.events import AGENT_TRACK, CONFIGURE, END, NOTE, PATCH, WAIT, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.times import Timeframe, iso

Outcome = Literal["found", "nowhere", "everywhere", "unknown", "interrupted"]

_SURVEYED = 5
_SURVEYED_IF_CHEAP = 17
_MOST_POINTS_LOST = 3  # To errors, within the range that is being halved.


class Position(NamedTuple):
    """Where the agent was about to decide something."""

    at: str  # As `fork` takes it.
    seq: int
    time: int


@dataclass(frozen=True)
class Trial:
    passed: bool | None  # None if the harness failed, which says nothing about the agent.
    problem: str | None = None
    branch: str | None = None  # Only if it was kept.


@dataclass
class Point:
    """A position that was tried. It counts as passable if any trial passed."""

    at: str
    seq: int
    time: datetime
    trials: list[Trial] = field(default_factory=list)

    @property
    def passed(self) -> int:
        return sum(trial.passed is True for trial in self.trials)

    @property
    def failed(self) -> int:
        return sum(trial.passed is False for trial in self.trials)

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"time": iso(self.time), "passed": self.passed, "failed": self.failed}


@dataclass(frozen=True)
class Bisection:
    outcome: Outcome
    check: str | None
    fork_at: str | None  # The last position tried from which a trial passed.
    fails_from: str | None  # The next one at which trials failed.
    calls: list[int]  # What the run's agent did between the two.
    is_monotonic: bool  # False if the agent also failed every trial from some earlier point.
    luck: float | None  # For a noisy agent, the chance that `fails_from` failed by bad luck alone.
    positions: int  # How many there are to try.
    first: str  # The earliest of them.
    points: list[Point]

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"points": [point.to_json() for point in self.points]}


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with what the trials had shown until then."""

    def __init__(self, so_far: Bisection) -> None:
        super().__init__()
        self.so_far = so_far


def positions_in(log: Log, frame: Timeframe, start: int, by_reply: bool) -> list[Position]:
    """The start, which follows the event `start`; just before each call or wait; and the end.

    A model that takes over within a recorded reply carries out the rest of it, so `by_reply`
    leaves those positions out. So are those before the branch's last patch or change of
    instructions, since a fork from there would play in another world.
    """
    positions = [Position("start", start, frame.start)]
    for event in log.events(start):
        if event.kind in (PATCH, CONFIGURE):
            positions = [Position(f"event {event.seq}", event.seq, event.time)]
    seqs = [first - 1 for first in _decisions(log.events(start, track=AGENT_TRACK), by_reply)]
    for seq in [*seqs, log.seq - (log.kind_of(log.seq) == END)]:
        if seq > positions[-1].seq:
            positions.append(Position(f"event {seq}", seq, log.time_of(seq)))
    return positions


def _decisions(events: Iterator[StoredEvent], by_reply: bool) -> Iterator[int]:
    """The first event of each: a model's notes, and the calls inside a command, belong to it."""
    is_under_way, calls_owed, is_closing = False, 0, False
    for event in events:
        if not is_under_way and not (by_reply and (calls_owed or is_closing)):
            yield event.seq
        is_under_way = event.kind == NOTE or event.nested
        if event.kind == NOTE and "reply" in event.args:
            calls_owed, is_closing = len(event.args["calls"]), not event.args["calls"]
        elif not is_under_way or "tools_loaded" in event.args:
            calls_owed = max(calls_owed - 1, 0)
            is_closing = is_closing and event.kind != WAIT


class Search:
    """A survey of the whole run, and then halving after the last point that passed.

    Halving alone would assume that the agent passes from the start, which is seldom so for the
    agent that made the run.
    """

    def __init__(
        self,
        log: Log,
        frame: Timeframe,
        positions: list[Position],
        play: Callable[[Position], Trial],
        trials: int,
        report: Callable[[Point], None],
    ) -> None:
        self._log = log
        self._frame = frame
        self._positions = positions
        self._play = play
        self._trials = trials
        self._report = report
        self._points: dict[int, Point] = {}

    def run(self, check: str | None, is_cheap: bool, tries_all: bool) -> Bisection:
        try:
            self._search(is_cheap, tries_all)
        except KeyboardInterrupt:
            self._points = {place: point for place, point in self._points.items() if point.trials}
            so_far = replace(self._conclusion(check), outcome="interrupted")
            raise Interrupted(so_far) from None
        return self._conclusion(check)

    def _search(self, is_cheap: bool, tries_all: bool) -> None:
        self._survey(len(self._positions) if tries_all else _SURVEYED)
        if is_cheap and self._last_passing() is None:
            self._survey(_SURVEYED_IF_CHEAP)
        while (low := self._last_passing()) is not None and (high := self._next_failing(low)):
            untried = [place for place in range(low + 1, high) if place not in self._points]
            lost = high - low - 1 - len(untried)
            if untried and lost < _MOST_POINTS_LOST:
                self._try(untried[len(untried) // 2])
            elif self._is_noisy and len(self._points[high].trials) == self._trials:
                self._try(high)  # The answer rests on this point, so it gets a second round.
            else:
                break

    def _survey(self, count: int) -> None:
        last = len(self._positions) - 1
        for step in range(count):
            place = round(step * last / max(count - 1, 1))
            if place not in self._points:
                self._try(place)

    def _try(self, place: int) -> None:
        position = self._positions[place]
        fresh = Point(position.at, position.seq, self._frame.local(position.time))
        point = self._points.setdefault(place, fresh)
        for _ in range(self._trials):
            point.trials.append(self._play(position))
            self._report(point)

    def _last_passing(self) -> int | None:
        return max((place for place, point in self._points.items() if point.passed), default=None)

    def _next_failing(self, low: int) -> int | None:
        """A point at which every trial was an error is stepped over."""
        failing = (place for place, point in self._points.items() if place > low and point.failed)
        return min(failing, default=None)

    @property
    def _is_noisy(self) -> bool:
        return any(point.passed and point.failed for point in self._points.values())

    def _conclusion(self, check: str | None) -> Bisection:
        points = [self._points[place] for place in sorted(self._points)]
        count, low = len(self._positions), self._last_passing()
        first = self._positions[0].at
        found = Bisection("unknown", check, None, None, [], True, None, count, first, points)
        if low is None:
            # From the very end the agent may do nothing, so failing there tells nothing of it.
            has_failed = any(point.failed for point in points[:-1] or points)
            return replace(found, outcome="nowhere") if has_failed else found
        good, high = self._points[low], self._next_failing(low)
        earlier = [point for point in points if point.seq <= good.seq]
        is_monotonic = not any(point.failed and not point.passed for point in earlier)
        found = replace(found, fork_at=good.at, is_monotonic=is_monotonic)
        if high is None:
            return replace(found, outcome="everywhere") if low == count - 1 else found
        bad = self._points[high]
        between = self._log.upto(bad.seq).events(good.seq, track=AGENT_TRACK)
        calls = [event.seq for event in between if event.kind != NOTE and not event.nested]
        luck = _luck(earlier, bad) if self._is_noisy else None
        return replace(found, outcome="found", fails_from=bad.at, calls=calls, luck=luck)


def _luck(earlier: list[Point], bad: Point) -> float:
    """The chance of so many failures in a row, at the earlier points' rate, or the last one's."""
    failed, last = sum(point.failed for point in earlier), earlier[-1]
    overall = failed / (failed + sum(point.passed for point in earlier))
    return max(overall, last.failed / (last.failed + last.passed)) ** bad.failed
