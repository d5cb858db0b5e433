"""What the solution had read when it made the call that a check wants."""

from dataclasses import replace
from itertools import takewhile

from worldsim.kernel.events import AGENT, ALARM_TRACK, StoredEvent
from worldsim.replay.causes.clues import Clue
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.likeness import telling_words
from worldsim.replay.causes.needs import Basis, Need, named_need
from worldsim.replay.causes.reference import Reference
from worldsim.replay.causes.story import Lesson
from worldsim.replay.knowledge import Key
from worldsim.scenario.faults import is_injected, took_effect
from worldsim.scenario.people import ANSWER_PREFIX
from worldsim.scenario.plan import TELL

_MOST_BACKGROUND = 100


class SolutionsReads:
    def __init__(self, aim: Aim, reference: Reference, deciding: StoredEvent) -> None:
        self._aim = aim
        self._reference = reference
        self._story = story = reference.story
        # A retry after a fault comes in a wake of its own, and is not where it decided.
        same = (c for c in story.writes if (c.kind, c.args) == (deciding.kind, deciding.args))
        tries = list(takewhile(is_injected, reversed([c for c in same if c.seq < deciding.seq])))
        self._deciding = next((call for call in reversed(tries) if not took_effect(call)), deciding)
        self._wake = self._deciding.cause or 0
        self._lessons = [each for each in story.lessons if each.read.seq < self._deciding.seq]

    def needs(self, clues: list[Clue]) -> list[Need]:
        untold = [clue for clue in clues if not clue.is_in(self._story.told(self._deciding.seq))]
        sources = {clue: found for clue in untold if (found := self._source_of(clue))}
        needs = [
            self._in_the_run(key, version, "clue" if clue.is_distinctive else "address")
            for clue, (_, key, version) in sources.items()
        ]
        told = self._request(clues)
        was_just_told = told is not None and self._wake_of(told) == self._wake
        values = [clue for clue in untold if clue.is_distinctive]
        if cue := self._cue():
            needs.append(cue)
        elif not any(sources[clue].read.cause == self._wake for clue in values if clue in sources):
            unsourced = [clue for clue in values if clue not in sources]
            needs += self._what_moved_it(was_just_told, unsourced, is_explained=bool(clues))
        is_vague = all(need.basis in ("address", "background") for need in needs)
        if told is not None and (was_just_told or is_vague):
            needs.append(self._in_the_run(None, told.seq, "clue"))
        return [need for need in needs if need.event is not None or need.step is not None]

    def _what_moved_it(
        self, was_just_told: bool, unsourced: list[Clue], is_explained: bool
    ) -> list[Need]:
        """Where no wanted value came in that wake: the news of that wake, or else all it knew."""
        news = [*self._last_read(), *self._found_gone()]
        args = self._deciding.args
        shared = [telling_words(self._story.record(key, version), args) for _, key, version in news]
        fewest = max(shared, default=0)  # The call may name the one that it is about.
        if was_just_told and not any(clue.has_a_number for clue in unsourced):
            # It was asked, and had nothing to work out, so the rest of its reading is by the way.
            fewest = max(fewest, 2)
        news = [lesson for lesson, words in zip(news, shared, strict=True) if words >= fewest]
        if news or was_just_told or (is_explained and not unsourced):
            hints = (self._in_the_run(key, version, "hint") for _, key, version in news)
            return [replace(hint, among=len(news)) for hint in hints]
        background = self._lessons[-_MOST_BACKGROUND:]
        return [self._in_the_run(key, version, "background") for _, key, version in background]

    def _cue(self) -> Need | None:
        """The record of the step that opens the check's window, if the solution read it."""
        name = self._aim.goal.cue
        cue = named_need(self._story, name) if name else None
        if cue is None or cue.event is None or cue.key is None or cue.event.kind == TELL:
            return None
        learned = {(key, version) for _, key, version in (*self._lessons, *self._found_gone())}
        if not any(key == cue.key and version >= cue.event.seq for key, version in learned):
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

    def _last_read(self) -> list[Lesson]:
        """What was new to it in its last run of reads in that wake."""
        if not self._lessons or self._lessons[-1].read.cause != self._wake:
            return []
        last = self._lessons[-1].read
        writes = (call.seq for call in self._story.writes if call.seq < last.seq)
        since = max(self._wake, max(writes, default=0))
        return [lesson for lesson in self._lessons if lesson.read.seq > since]

    def _found_gone(self) -> list[Lesson]:
        """The records that a read in that wake would have shown, had someone not deleted them."""
        story, gone = self._story, []
        reads = [call for call in story.calls if self._wake < call.seq < self._deciding.seq]
        if not reads:
            return []
        kinds = {read.kind for read in reads}
        earlier = (c for c in story.calls if c.seq < self._wake and c.kind in kinds and not c.error)
        since = max((call.seq for call in earlier), default=0)
        known = {lesson.key for lesson in self._lessons}
        state = story.state(self._wake)
        changed = {
            (collection, id)
            for collection in {key[0] for key in known}
            for id in state.changed_since(collection, since)
        }
        for key in sorted(changed):
            version = state.latest(*key)
            if version is None or version.record or story.log.event(version.seq).actor == AGENT:
                continue
            shows = (read for read in reads if key in story.would_have_shown(read, version.seq - 1))
            gone += [Lesson(read, key, version.seq) for read in shows][:1]
        return gone

    def _request(self, clues: list[Clue]) -> StoredEvent | None:
        """The persona's words that it acted on: in that wake, with a wanted value, or the last."""
        alarms = self._story.log.upto(self._wake).events(track=ALARM_TRACK, backwards=True)

        def fit(told: StoredEvent) -> tuple[bool, bool]:
            return self._wake_of(told) == self._wake, any(clue.is_in(told.args) for clue in clues)

        return max((event for event in alarms if event.kind == TELL), key=fit, default=None)

    def _wake_of(self, told: StoredEvent) -> int:
        wake = self._story.wake_after(told.seq)
        return wake.seq if wake else 0

    def _in_the_run(self, key: Key | None, version: int, basis: Basis) -> Need:
        theirs = self._story.log.event(version)
        ours, label = self._reference.counterpart(theirs), _label(theirs)
        if ours is None or key is None:
            return Need(ours, None, label, basis)
        their_ids, our_ids = (
            [change.id for change in event.changes if change.collection == key[0]]
            for event in (theirs, ours)
        )
        place = their_ids.index(key[1])
        if place >= len(our_ids):
            return Need(None, None, label, basis)
        return Need(ours, (key[0], our_ids[place]), label, basis)


def _label(event: StoredEvent) -> str | None:
    """An answer's event also names what was said, after the step's label."""
    step = event.step
    return step.partition(": ")[0] if step and step.startswith(ANSWER_PREFIX) else step
