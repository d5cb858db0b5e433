"""The events of a window of time, at a cost that does not grow with their number."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Annotated

from pydantic import Field

from worldsim.kernel.events import AGENT_TRACK
from worldsim.kernel.log import Log
from worldsim.kernel.numbering import LAST_SEQ, event_number
from worldsim.replay.inspector.marks import MAY_BE_FLAGGED, Point, lane_of, point_of
from worldsim.replay.inspector.run import Json, Milliseconds, Run, Seq, instant, milliseconds

MOST_EXACT = 2_000
_SAMPLES_PER_BUCKET = 5
_EVENTS_PER_SURVEY = 10_000
_SURVEY_BLOCKS = 2_000
_ONE_OF_EACH_SORT = f"""
    SELECT min(id) FROM events WHERE id BETWEEN ? AND ?
    GROUP BY id / ?, kind, track, {MAY_BE_FLAGGED}"""


def timeline(
    run: Run,
    start: Milliseconds,
    end: Milliseconds,
    buckets: Annotated[int, Field(ge=1, le=400)],
) -> Json:
    """Every event as a point. If there are too many, bars from a sample, and the agent's points."""
    log, first, last = run.log, instant(start), instant(end) + 1
    before, upto = log.count_before(first), log.count_before(last)
    if upto - before <= MOST_EXACT:
        points = [point_of(event) for event in log.upto(upto).whole.events(before)]
        return {"exact": True, "points": points, "bars": []}
    times = [first + (last - first) * step // buckets for step in range(buckets + 1)]
    edges = [log.count_before(time) for time in times]
    bars = [
        (milliseconds(opens), milliseconds(closes), lane, count)
        for (opens, closes), (low, high) in zip(pairwise(times), pairwise(edges), strict=True)
        for lane, count in _estimate(log, low, high).items()
    ]
    return {"exact": False, "points": list(_agent_points(log, edges)), "bars": bars}


def _estimate(log: Log, after: int, upto: int) -> dict[str, float]:
    count = upto - after
    size = min(count, _SAMPLES_PER_BUCKET)
    sample = (log.event(after + 1 + count * step // size) for step in range(size))
    return {lane: count * share / size for lane, share in Counter(map(lane_of, sample)).items()}


def _agent_points(log: Log, edges: list[int]) -> Iterator[Point]:
    for after, upto in pairwise(edges):
        calls = log.upto(upto).whole.events(after, track=AGENT_TRACK)
        yield from map(point_of, islice(calls, _SAMPLES_PER_BUCKET))


def survey(run: Run, after: Seq) -> Json:
    """What a sample misses: in the next stretch of the log, one event of each sort per block.

    The page asks for one stretch after another, once it has been drawn.
    """
    log = run.log.upto(after + _EVENTS_PER_SURVEY)
    block = max(1, run.log.seq // _SURVEY_BLOCKS)
    points = [
        point_of(log.event(number & LAST_SEQ))
        for branch, first, last in log.segments
        for (number,) in log.store.rows(
            _ONE_OF_EACH_SORT,
            (event_number(branch, max(first, after + 1)), event_number(branch, last), block),
        )
    ]
    return {"points": points, "upto": log.seq}


def nearest(run: Run, time: Milliseconds) -> int:
    """The event that is closest to a time. Of several at one instant, the last."""
    log, wanted = run.log, instant(time)
    earlier = max(1, log.count_before(wanted + 1))
    later = min(earlier + 1, log.seq)
    if wanted - log.time_of(earlier) <= log.time_of(later) - wanted:
        return earlier
    return log.count_before(log.time_of(later) + 1)
