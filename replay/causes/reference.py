"""A run of the scenario's solution, beside the run that failed."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile

from worldsim.kernel.events import StoredEvent
from worldsim.replay.causes.goals import Aim, Goal
from worldsim.replay.causes.likeness import Words, likeness, words_of
from worldsim.replay.causes.story import Story
from worldsim.scenario.faults import took_effect

# Below this, two calls share a word or two by chance.
_ALIKE = 0.25
_NEIGHBOURS = 15  # A call is compared with so many of the solution's before it, and after it.


class Reference:
    def __init__(self, solution: Story, run: Story) -> None:
        self.story = solution
        self._run = run

    def deciding_call(self, goal: Goal, done: set[int]) -> StoredEvent | None:
        """The solution's call that meets a goal, other than those that `done` calls stand for."""
        taken = {self._pairs[seq].seq for seq in done if seq in self._pairs}
        calls = (candidate.event for candidate in Aim(goal, self.story).met_by)
        return next((call for call in calls if call.seq not in taken), None)

    def purpose(self, call: StoredEvent) -> StoredEvent | None:
        """The solution's call that one of the agent's stands for."""
        if took_effect(call):
            return self._pairs.get(call.seq)
        best = min(self._likenesses(call), default=None)
        return None if best is None else self.story.log.event(best[-1])

    def counterpart(self, event: StoredEvent) -> StoredEvent | None:
        """The same firing of the same step, in the run that failed."""
        step = self.story.plan.by_label.get(event.step or "")
        log = self._run.log
        if step is not None and step.is_fixed:
            later = log.events(log.count_before(event.time))
            at_once = takewhile(lambda each: each.time == event.time, later)
            return next((e for e in at_once if (e.step, e.kind) == (event.step, event.kind)), None)
        place = len(_firings(self.story, event, event.seq)) - 1
        ours = _firings(self._run, event, log.seq)
        return ours[min(place, len(ours) - 1)] if ours else None

    @cached_property
    def _pairs(self) -> dict[int, StoredEvent]:
        """Each of the solution's writes goes to the most alike of the agent's."""
        made = filter(took_effect, self._run.writes)
        pairs: dict[int, int] = {}
        taken: set[int] = set()
        for _, _, ours, theirs in sorted(each for call in made for each in self._likenesses(call)):
            if ours not in pairs and theirs not in taken:
                pairs[ours] = theirs
                taken.add(theirs)
        return {ours: self.story.log.event(theirs) for ours, theirs in pairs.items()}

    def _likenesses(self, call: StoredEvent) -> Iterator[tuple[float, int, int, int]]:
        """These sort the most alike first, and then the nearest in time."""
        words = words_of(call.args)
        others = self._worded_writes.get(call.kind, [])
        place = bisect(others, call.time, key=lambda other: other[0].time)
        for theirs, their_words in others[max(0, place - _NEIGHBOURS) : place + _NEIGHBOURS]:
            if (alike := likeness(words, their_words)) >= _ALIKE:
                yield -alike, abs(theirs.time - call.time), call.seq, theirs.seq

    @cached_property
    def _worded_writes(self) -> dict[str, list[tuple[StoredEvent, Words]]]:
        by_kind = defaultdict(list)
        for call in filter(took_effect, self.story.writes):
            by_kind[call.kind].append((call, words_of(call.args)))
        return by_kind


def _firings(story: Story, like: StoredEvent, upto: int) -> list[StoredEvent]:
    events = story.log.upto(upto).events(kinds=[like.kind], actors=[like.actor])
    return [event for event in events if event.step == like.step]
