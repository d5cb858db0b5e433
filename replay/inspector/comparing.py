"""Two branches side by side, from just before they part."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import islice, zip_longest

from worldsim.kernel.events import ENGINE_KINDS, STOP, UNKNOWN, StoredEvent, canonical
from worldsim.kernel.log import Log
from worldsim.kernel.times import instant_of
from worldsim.replay.diffing import differences, shared_events
from worldsim.replay.inspector.overview import verdict_of
from worldsim.replay.inspector.run import Json, Milliseconds, Run, instant, milliseconds
from worldsim.replay.inspector.transcript import brief
from worldsim.replay.parting import first_parting

_EVENTS_BEFORE = 2
_EVENTS_AFTER = 300
_MOST_DIFFERENCES = 100
_MOST_EVENTS_APART = 50_000
_BOOKKEEPING = set(ENGINE_KINDS) - {STOP, UNKNOWN}

Pair = tuple[StoredEvent | None, StoredEvent | None]


def comparison(run: Run, other: str) -> Json:
    sides = run, Run.of(run.log.store, other)
    left, right = (side.log for side in sides)
    parting = first_parting(left, right)
    answer: Json = {
        "verdicts": [verdict_of(side.branch, side.log) for side in sides],
        "agents": [side.branch.read_details(left.store).agent for side in sides],
        "parting": None,
    }
    if parting is None:
        return answer
    time = instant_of(parting.time)
    stretches = [_stretch(log, time) for log in (left, right)]
    return answer | {
        "parting": parting.to_json() | {"time": milliseconds(time)},
        "is_cut": any(len(stretch) >= _EVENTS_AFTER for stretch in stretches),
        "rows": [
            {
                "left": a and brief(sides[0], a),
                "right": b and brief(sides[1], b),
                "alike": bool(a and b and (a.asked, a.error) == (b.asked, b.error)),
            }
            for a, b in _aligned(*stretches)
        ],
    }


def _stretch(log: Log, time: int) -> list[StoredEvent]:
    before = log.count_before(time)
    earlier = (each for each in log.upto(before).events(backwards=True) if _matters(each))
    later = filter(_matters, log.events(before))
    return [*list(islice(earlier, _EVENTS_BEFORE))[::-1], *islice(later, _EVENTS_AFTER)]


def _matters(event: StoredEvent) -> bool:
    return event.kind not in _BOOKKEEPING


def _aligned(left: list[StoredEvent], right: list[StoredEvent]) -> Iterator[Pair]:
    """The same call at the same time shares a row. The others follow in the order of time."""
    keys_a, keys_b = (
        [(each.time, each.actor, each.kind, canonical(each.args)) for each in side]
        for side in (left, right)
    )
    matcher = SequenceMatcher(a=keys_a, b=keys_b, autojunk=False)
    for verb, from_a, to_a, from_b, to_b in matcher.get_opcodes():
        if verb == "equal":
            yield from zip(left[from_a:to_a], right[from_b:to_b], strict=True)
        else:
            yield from _by_time(left[from_a:to_a], right[from_b:to_b])


def _by_time(left: list[StoredEvent], right: list[StoredEvent]) -> Iterator[Pair]:
    for time in sorted({event.time for event in left + right}):
        yield from zip_longest(*([e for e in side if e.time == time] for side in (left, right)))


def differences_at(run: Run, other: str, time: Milliseconds) -> Json | None:
    """Once each branch has done all that it does at that time. None if it takes a long scan."""
    opposite = Run.of(run.log.store, other)
    left, right = (log.upto(log.count_before(instant(time) + 1)) for log in (run.log, opposite.log))
    apart = left.seq + right.seq - 2 * shared_events(left, right)
    if apart > _MOST_EVENTS_APART:
        return None
    found = list(differences(left, right, run.layout.catalog | opposite.layout.catalog))
    return {"count": len(found), "records": [each.to_json() for each in found[:_MOST_DIFFERENCES]]}
