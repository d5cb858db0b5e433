"""The same call, again and again within one wake."""

from collections import defaultdict
from collections.abc import Iterable

from worldsim.kernel.events import StoredEvent, canonical
from worldsim.replay.causes import telling
from worldsim.replay.causes.diagnosis import Diagnosis
from worldsim.replay.causes.story import Story
from worldsim.scenario.faults import is_injected

# Looking twice, or retrying three times, is care.
REPEATS = 5
_EVENTS_GIVEN = 3


def loops_in(calls: Iterable[StoredEvent]) -> list[list[StoredEvent]]:
    """Each loop's calls, the earliest loop first. Retrying after an injected fault is none."""
    alike: defaultdict[bytes, list[StoredEvent]] = defaultdict(list)
    for call in calls:
        if not is_injected(call):
            alike[_identity(call)].append(call)
    return [repeats for repeats in alike.values() if len(repeats) >= REPEATS]


def _identity(call: StoredEvent) -> bytes:
    """Scrolling repeats a call too, but gets somewhere. A new record never repeats an id."""
    creates = any(change.op == "create" for change in call.changes)
    outcome = None if creates else (call.result, call.changes)
    return canonical((call.cause, call.kind, call.args, outcome))


def tell_loop(story: Story, repeats: list[StoredEvent]) -> Diagnosis:
    first, last = repeats[0], repeats[-1]
    sentences = [
        f"The agent made the same call {len(repeats)} times in one wake, "
        f"from {telling.call(story, first)} to event {last.seq}."
    ]
    if first.error is not None:
        sentences.append(f"It was refused each time ({telling.refusal(story, first)}).")
    others = [call.seq for call in (*repeats[:_EVENTS_GIVEN], last)]
    return Diagnosis("loop", sentences, repeats[1].seq, others)
