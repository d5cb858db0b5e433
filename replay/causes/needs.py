"""What the agent had to know for a goal: the check's evidence, or else what the solution read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.replay.causes.clues import Clue
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.reference import Reference
from worldsim.replay.causes.story import Story
from worldsim.replay.knowledge import Key
from worldsim.scenario.people import ANSWER_PREFIX
from worldsim.scenario.plan import TELL


@dataclass(frozen=True)
class Need:
    """A record, or the persona's words; or a step that should have brought one, and did not."""

    event: StoredEvent | None
    key: Key | None = None
    step: str | None = None
    # How it is known to matter. A `hint` is one of several records, of which any may be the one.
    basis: Literal["evidence", "clue", "hint"] = "evidence"


def named_need(story: Story, step: str) -> Need:
    firing = story.scope.firing(step)
    if firing is None:
        return Need(None, step=step)
    key = (firing.collection, firing.record) if firing.collection and firing.record else None
    return Need(story.log.event(firing.seq), key, step)


def needs_of(
    aim: Aim, clues: list[Clue], reference: Reference | None, deciding: StoredEvent | None
) -> list[Need]:
    story, goal = aim.story, aim.goal
    needs = [named_need(story, step) for step in goal.evidence]
    if goal.unwanted is not None:
        needs += _unwanted_record(aim)
    if not needs and reference is not None and deciding is not None:
        needs += _Solution(aim, reference, deciding).needs(clues)
    elif not needs:
        needs += _changed_since_seen(aim, clues)
    if goal.cue and all(need.step != goal.cue for need in needs):
        cue = named_need(story, goal.cue)
        if cue.event is None or cue.event.kind == TELL:
            needs.append(cue)
    return needs


def _unwanted_record(aim: Aim) -> Iterator[Need]:
    collection = aim.goal.pattern.collection
    assert collection is not None
    for version in aim.story.state(aim.last_seq).history(collection, aim.goal.record or "")[:1]:
        yield Need(aim.story.log.event(version.seq), (collection, version.key))


def _changed_since_seen(aim: Aim, clues: list[Clue]) -> Iterator[Need]:
    """With nothing else to go by: what it had read, and that later came to hold a wanted value."""
    story, state = aim.story, aim.story.state(aim.last_seq)
    for key in story.knowledge.records():
        sightings, latest = story.knowledge.sightings(key, aim.last_seq), state.latest(*key)
        if not sightings or latest is None or latest.seq == sightings[0].version:
            continue
        old, new = story.record(key, sightings[0].version), story.record(key, latest.seq)
        change = story.log.event(latest.seq)
        if change.actor != AGENT and any(c.is_in(new) and not c.is_in(old) for c in clues):
            yield Need(change, key, basis="clue")


class _Solution:
    """What the solution had read when it made its deciding call."""

    def __init__(self, aim: Aim, reference: Reference, deciding: StoredEvent) -> None:
        self._aim = aim
        self._reference = reference
        self._story = reference.story
        self._deciding = deciding
        self._before = [call for call in self._story.calls if call.seq < deciding.seq]

    def needs(self, clues: list[Clue]) -> list[Need]:
        untold = [clue for clue in clues if not clue.is_in(self._story.told(self._deciding.seq))]
        sources = [found for clue in untold if (found := self._source_of(clue))]
        needs = [self._in_the_run(key, version, "clue") for _, key, version in sources]
        wake, told = self._deciding.cause, self._last_told()
        was_just_told = told is not None and self._wake_of(told) == wake
        has_news = any(read.cause == wake for read, _, _ in sources)
        if not has_news and not (was_just_told and len(sources) == len(untold)):
            needs += self._hints()
        if told is not None and (was_just_told or not needs):
            needs.append(self._in_the_run(None, told.seq, "clue"))
        return [need for need in needs if need.event is not None or need.step is not None]

    def _hints(self) -> list[Need]:
        hints = [self._in_the_run(key, version, "hint") for key, version in self._last_read()]
        cue = self._aim.goal.cue
        firing = self._aim.story.scope.firing(cue) if cue else None
        cues = [hint for hint in hints if firing and hint.event and hint.event.seq == firing.seq]
        return [replace(hint, basis="clue") for hint in cues] or hints

    def _source_of(self, clue: Clue) -> tuple[StoredEvent, Key, int] | None:
        """The read that first gave it a wanted value, and the newest record there to hold it."""
        story = self._story
        for read in self._before:
            if story.is_write(read) and clue.is_in(read.args):
                return None  # It knew without reading, and a later answer only repeats it.
            shown = list(self._from_the_world(read))
            holding = [each for each in shown if clue.is_in(story.record(*each))]
            if not holding and len(shown) == 1 and clue.is_in(read.asked.result):
                holding = shown  # A file, whose bytes are not in its record.
            if holding:
                return read, *max(holding, key=lambda each: each[1])
        return None

    def _last_read(self) -> Iterator[tuple[Key, int]]:
        """What was new to it in the last reads of that wake."""
        story, has_read = self._story, False
        for call in reversed(self._before):
            news = [
                (key, version)
                for key, version in self._from_the_world(call)
                if all(
                    seen.version != version for seen in story.knowledge.sightings(key, call.seq - 1)
                )
            ]
            if call.cause != self._deciding.cause or (has_read and not news):
                return
            has_read = has_read or bool(news)
            yield from news

    def _from_the_world(self, call: StoredEvent) -> Iterator[tuple[Key, int]]:
        collections = self._story.plan.services.collections
        for collection, id, version in call.shown:
            is_content = collection in collections and not collections[collection].incidental
            if is_content and self._story.log.event(version).actor != AGENT:
                yield (collection, id), version

    def _last_told(self) -> StoredEvent | None:
        log = self._story.log.upto(self._deciding.seq)
        wakes = (wake for wake in reversed(self._story.wakes) if wake.seq < self._deciding.seq)
        wake = next((wake for wake in wakes if wake.result["messages"]), None)
        return wake and next(log.upto(wake.seq).events(kinds=[TELL], backwards=True), None)

    def _wake_of(self, told: StoredEvent) -> int:
        wake = self._story.wake_after(told.seq)
        return wake.seq if wake else 0

    def _in_the_run(self, key: Key | None, version: int, basis: Literal["clue", "hint"]) -> Need:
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
