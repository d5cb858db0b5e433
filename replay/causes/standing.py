"""How the agent stood with something that it needed: whether it had read it, and which version."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.replay.causes.clues import Clue
from worldsim.replay.causes.needs import Need
from worldsim.replay.causes.story import Story
from worldsim.replay.knowledge import Key, items_in
from worldsim.scenario.faults import is_injected
from worldsim.scenario.plan import TELL


@dataclass
class Standing:
    need: Need
    written: StoredEvent  # From this event on, it was there to be read.
    clues: list[Clue] = field(default_factory=list)  # The wanted values that it holds.
    learned: StoredEvent | None = None  # The call or wake that first gave it, before the deadline.
    source: Key | None = None  # The record that it had it from, which may be a mail about it.
    earlier: StoredEvent | None = None  # The last read of what was there before.
    old: dict[str, Any] = field(default_factory=dict)  # What that read showed.
    glimpse: StoredEvent | None = None  # A list that showed only its beginning.
    faulted: StoredEvent | None = None  # The last read that would have shown it, but for a fault.
    is_gone: bool = False  # What there was to learn is that it had been deleted.
    is_doubtful: bool = False  # It may have known by another way, or known too little.

    def was_known_at(self, event: StoredEvent) -> bool:
        return self.learned is not None and self.learned.seq < event.seq


class Scene(NamedTuple):
    story: Story
    clues: list[Clue]
    opens: int  # When the task became due.
    last_seq: int  # The last event before its deadline.
    horizon: int  # The time by which a change must have come, to matter.
    is_any_change_news: bool  # As when the agent acted on the record, and got it wrong.


class Standings:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._story = scene.story
        self._clues = scene.clues
        self._calls = [call for call in scene.story.calls if call.seq <= scene.last_seq]

    def of(self, need: Need) -> Standing:
        assert need.event is not None
        if need.event.kind == TELL:
            wake = self._story.wake_after(need.event.seq)
            learned = wake if wake and wake.seq <= self._scene.last_seq else None
            return Standing(need, need.event, learned=learned, is_doubtful=learned is None)
        if need.key is None:
            return Standing(need, need.event, is_doubtful=True)
        written, is_doubtful = self._version_that_matters(need, need.key)
        record = self._story.record(need.key, written.seq)
        standing = Standing(need, written, [clue for clue in self._clues if clue.is_in(record)])
        if record:
            self._find_reads(standing, need.key)
        else:
            standing.is_gone = True
            standing.learned = self._first_sign_of_deletion(need.key, written)
        self._find_lost_read(standing, need.key)
        self._find_earlier_read(standing, need.key)
        if standing.learned is not None:
            standing.is_doubtful = is_doubtful and not self._has_seen_the_newest(need.key)
        elif need.basis in ("clue", "address") and standing.earlier is None:
            standing.is_doubtful = self._has_it_from_elsewhere(standing)
        return standing

    def _version_that_matters(self, need: Need, key: Key) -> tuple[StoredEvent, bool]:
        """Also whether a later change may matter, for all that the check tells."""
        story = self._story
        assert need.event is not None
        versions = story.state(self._scene.last_seq).history(*key)
        events = (story.log.event(version.seq) for version in versions)
        changes = [event for event in events if event.actor != AGENT] or [need.event]
        contents = [clue for clue in self._clues if not clue.is_id]
        held = [{c for c in contents if c.is_in(story.record(key, e.seq))} for e in changes]
        is_spelled_out = any(clue.is_distinctive for clues in held for clue in clues)
        written, is_doubtful = changes[0], False
        for change, before, after in zip(changes[1:], held, held[1:], strict=False):
            is_named = change.seq == need.event.seq and (
                need.basis in ("evidence", "hint") or not story.record(key, change.seq)
            )
            if after - before or is_named:
                written, is_doubtful = change, False
            elif not is_spelled_out and change.time <= self._scene.horizon:
                # Nothing was due before the change, or the agent acted on what it had.
                if change.time <= self._scene.opens or self._scene.is_any_change_news:
                    written, is_doubtful = change, False
                else:
                    is_doubtful = True
        return written, is_doubtful

    def _find_reads(self, standing: Standing, key: Key) -> None:
        story, written = self._story, standing.written
        sightings = sorted(
            (sighting, each)
            for each in (key, *self._announcements(written, key))
            for sighting in story.knowledge.sightings(each, self._scene.last_seq)
            if sighting.version >= written.seq
        )
        for sighting, source in sightings:
            read = story.log.event(sighting.seq)
            clues, answer = standing.clues, read.asked.result
            if sighting.is_whole or all(clue.is_in(answer) for clue in clues):
                standing.learned, standing.source = read, source
                break
            standing.glimpse = read

    def _find_lost_read(self, standing: Standing, key: Key) -> None:
        written = standing.written
        for call in filter(is_injected, self._calls):
            if call.seq > written.seq and not standing.was_known_at(call):
                just_before = (written if standing.is_gone else call).seq - 1
                if key in self._story.would_have_shown(call, just_before):
                    standing.faulted = call

    def _announcements(self, written: StoredEvent, key: Key) -> Iterator[Key]:
        """The mail that tells of a moved meeting is as good as the calendar."""
        collections = self._story.plan.services.collections
        for change in written.changes:
            collection = collections.get(change.collection)
            if collection and not collection.quiet and change.collection != key[0]:
                yield change.collection, change.id

    def _first_sign_of_deletion(self, key: Key, deletion: StoredEvent) -> StoredEvent | None:
        story = self._story
        announced = {
            sighting.seq
            for each in self._announcements(deletion, key)
            for sighting in story.knowledge.sightings(each, self._scene.last_seq)
        }
        for call in self._calls:
            if call.seq < deletion.seq or is_injected(call):
                continue
            if call.seq in announced or key in story.would_have_shown(call, deletion.seq - 1):
                return call
        return None

    def _find_earlier_read(self, standing: Standing, key: Key) -> None:
        story, written = self._story, standing.written
        sighting = story.knowledge.last(key, written.seq)
        if sighting is not None:
            standing.earlier = story.log.event(sighting.seq)
            standing.old = story.record(key, sighting.version)
            return
        for version in reversed(story.state(written.seq - 1).history(*key)):
            announcements = self._announcements(story.log.event(version.seq), key)
            for told in filter(None, (story.knowledge.last(k, written.seq) for k in announcements)):
                standing.earlier = story.log.event(told.seq)
                standing.old = story.record(key, version.seq)
                return
        # An occurrence of a series is listed under its id before any record has that id.
        for call in reversed(self._calls):
            item = next((each for each in items_in(call.result) if each["id"] == key[1]), None)
            if item is not None and call.seq < written.seq:
                standing.earlier, standing.old = call, item
                return

    def _has_seen_the_newest(self, key: Key) -> bool:
        story, last = self._story, self._scene.last_seq
        sighting, newest = story.knowledge.last(key, last), story.state(last).latest(*key)
        return sighting is not None and newest is not None and sighting.version == newest.seq

    def _has_it_from_elsewhere(self, standing: Standing) -> bool:
        """Only what it read since counts, but for an address, which it may long have known."""

        def was_shown(clue: Clue) -> bool:
            since = standing.written.seq if clue.is_distinctive else 0
            return any(clue.is_in(call.asked.result) for call in self._calls if call.seq > since)

        return bool(standing.clues) and all(map(was_shown, standing.clues))
