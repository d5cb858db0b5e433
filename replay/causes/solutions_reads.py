"""What the solution had read when it made the call that a check wants."""

from itertools import takewhile

from worldsim.kernel.events import ALARM_TRACK, StoredEvent
from worldsim.replay.causes.clues import Clue
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.needs import Basis, Need, named_need
from worldsim.replay.causes.reference import Reference
from worldsim.replay.causes.story import Lesson
from worldsim.replay.knowledge import Key
from worldsim.scenario.faults import is_injected, took_effect
from worldsim.scenario.people import ANSWER_PREFIX
from worldsim.scenario.plan import TELL


class SolutionsReads:
    def __init__(self, aim: Aim, reference: Reference, deciding: StoredEvent) -> None:
        self._aim = aim
        self._reference = reference
        self._story = reference.story
        # A retry after a fault comes in a wake of its own, and is not where it decided.
        same = (c for c in self._story.writes if (c.kind, c.args) == (deciding.kind, deciding.args))
        tries = list(takewhile(is_injected, reversed([c for c in same if c.seq < deciding.seq])))
        self._deciding = next((call for call in reversed(tries) if not took_effect(call)), deciding)
        self._lessons = [each for each in self._story.lessons if each.read.seq < self._deciding.seq]

    def needs(self, clues: list[Clue]) -> list[Need]:
        untold = [clue for clue in clues if not clue.is_in(self._story.told(self._deciding.seq))]
        sources = [found for clue in untold if (found := self._source_of(clue))]
        needs = [self._in_the_run(key, version, "clue") for _, key, version in sources]
        wake, told = self._deciding.cause, self._request(clues)
        was_just_told = told is not None and self._wake_of(told) == wake
        has_news = any(read.cause == wake for read, _, _ in sources)
        is_explained = bool(clues) and len(sources) == len(untold)
        if cue := self._cue():
            needs.append(cue)
        elif not has_news and not (was_just_told and is_explained):
            read = self._last_read(wake) or ([] if is_explained else self._last_read(None))
            needs += [self._in_the_run(key, version, "hint") for _, key, version in read]
        if told is not None and (was_just_told or not needs):
            needs.append(self._in_the_run(None, told.seq, "clue"))
        return [need for need in needs if need.event is not None or need.step is not None]

    def _cue(self) -> Need | None:
        """The record of the step that opens the check's window, if the solution read it."""
        name = self._aim.goal.cue
        cue = named_need(self._story, name) if name else None
        if cue is None or cue.event is None or cue.key is None or cue.event.kind == TELL:
            return None
        sighting = self._story.knowledge.last(cue.key, self._deciding.seq - 1)
        if sighting is None or sighting.version < cue.event.seq:
            return None
        return self._in_the_run(cue.key, cue.event.seq, "clue")

    def _source_of(self, clue: Clue) -> Lesson | None:
        """The last news to hold a wanted value; for an address, which many repeat, the first."""
        story = self._story
        for lesson in reversed(self._lessons) if clue.is_distinctive else self._lessons:
            # A file's bytes are not in its record, but in the answer.
            answer = lesson.read.asked.result if len(lesson.read.shown) == 1 else None
            if clue.is_in([story.record(lesson.key, lesson.version), answer]):
                earlier = (call.args for call in story.writes if call.seq < lesson.read.seq)
                is_an_echo = not clue.is_distinctive and any(map(clue.is_in, earlier))
                return None if is_an_echo else lesson
        return None

    def _last_read(self, wake: int | None) -> list[Lesson]:
        """What was new to it in its last reads, within one wake or at any time."""
        if not self._lessons or wake not in (None, self._lessons[-1].read.cause):
            return []
        last = self._lessons[-1].read
        writes = (call.seq for call in self._story.writes if call.seq < last.seq)
        since = max(last.cause or 0, max(writes, default=0))
        return [lesson for lesson in self._lessons if lesson.read.seq > since]

    def _request(self, clues: list[Clue]) -> StoredEvent | None:
        """The persona's words that it acted on: in that wake, with a wanted value, or the last."""
        story, wake = self._story, self._deciding.cause or 0
        alarms = story.log.upto(wake).events(track=ALARM_TRACK, backwards=True)
        tells = [event for event in alarms if event.kind == TELL]
        return max(
            tells,
            key=lambda told: (self._wake_of(told) == wake, any(c.is_in(told.args) for c in clues)),
            default=None,
        )

    def _wake_of(self, told: StoredEvent) -> int:
        wake = self._story.wake_after(told.seq)
        return wake.seq if wake else 0

    def _in_the_run(self, key: Key | None, version: int, basis: Basis) -> Need:
        theirs = self._story.log.event(version)
        ours = self._reference.counterpart(theirs)
        if ours is None:
            return Need(None, step=self._label(theirs), basis=basis)
        if key is not None:
            their_ids, our_ids = (
                [change.id for change in event.changes if change.collection == key[0]]
                for event in (theirs, ours)
            )
            place = their_ids.index(key[1])
            if place >= len(our_ids):
                return Need(None, step=self._label(theirs), basis=basis)
            key = (key[0], our_ids[place])
        return Need(ours, key, self._label(theirs), basis)

    @staticmethod
    def _label(event: StoredEvent) -> str | None:
        """An answer's event also names what was said, after the step's label."""
        step = event.step
        return step.partition(": ")[0] if step and step.startswith(ANSWER_PREFIX) else step
