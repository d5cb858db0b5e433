"""What the agent had to know for a goal: the check's evidence, or else what the solution read."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.replay.causes.clues import Clue
from worldsim.replay.causes.goals import Aim
from worldsim.replay.causes.story import Story
from worldsim.replay.knowledge import Key
from worldsim.scenario.plan import TELL

# How a record is known to matter.
Basis = Literal[
    "evidence",  # The check names it.
    "clue",  # The solution had a wanted value from it.
    "address",  # The same, but the value is an address, which the agent may know anyway.
    "hint",  # The solution read it just before it acted, among others of which any may be the one.
    "background",  # The solution had read it at some time. It is never blamed.
    "value",  # It alone holds a wanted value.
]

_EVENTS_SEARCHED = 5_000


@dataclass(frozen=True)
class Need:
    """A record, or the persona's words; or a step that should have brought one, and did not."""

    event: StoredEvent | None
    key: Key | None = None
    step: str | None = None
    basis: Basis = "evidence"
    among: int = 1  # For a hint, how many there are.


def named_need(story: Story, step: str) -> Need:
    firing = story.scope.firing(step)
    if firing is None:
        return Need(None, step=step)
    key = (firing.collection, firing.record) if firing.collection and firing.record else None
    return Need(story.log.event(firing.seq), key, step)


def needs_of(aim: Aim, clues: list[Clue], solutions: list[Need] | None) -> list[Need]:
    """`solutions` are those that the solution had, if it met this goal."""
    story, goal = aim.story, aim.goal
    needs = [named_need(story, step) for step in goal.evidence]
    if goal.unwanted is not None:
        needs += _unwanted_record(aim)
    if not needs:
        needs += _holders(aim, clues) if solutions is None else solutions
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


def _holders(aim: Aim, clues: list[Clue]) -> Iterator[Need]:
    """With nothing else to go by: the one record, or word of the persona's, with a wanted value."""
    story = aim.story
    told = story.told(aim.last_seq)
    events = islice(story.log.upto(aim.last_seq).events(backwards=True), _EVENTS_SEARCHED)
    news = [event for event in events if event.actor != AGENT and event.changes]
    records = [(event, change) for event in news for change in story.main_changes(event)]
    for clue in clues:
        if clue.is_in(told):
            tells = (event for event in news if event.kind == TELL and clue.is_in(event.args))
            yield from (Need(event, basis="value") for event in islice(tells, 1))
        elif changed := list(_came_to_hold(aim, clue)):
            yield from changed
        elif clue.is_distinctive:
            holders = {
                (change.collection, change.id): event
                for event, change in records
                if clue.is_in(change.record)
            }
            if len(holders) == 1:
                yield from (Need(event, key, basis="value") for key, event in holders.items())


def _came_to_hold(aim: Aim, clue: Clue) -> Iterator[Need]:
    story = aim.story
    for key, change in story.outdated(aim.last_seq):
        old, new = (story.record(key, seq) for seq in (change.seq - 1, change.seq))
        if clue.is_in(new) and not clue.is_in(old):
            yield Need(change, key, basis="value")
