"""What a solution had to go by when it passed a check.

A script passes whatever it reads, so its passing does not show that a smaller scenario is fair.
"""

from collections.abc import Hashable, Iterator

from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.kernel.log import Log
from worldsim.replay.causes.clues import clues_of
from worldsim.replay.causes.goals import Aim, goals_in
from worldsim.replay.causes.needs import named_need
from worldsim.replay.causes.story import Story
from worldsim.scenario.plan import Plan


def grounds_of(plan: Plan, solved: Log, check: str) -> Iterator[Hashable]:
    """Each wanted value that it was shown or told; for a number that it worked out, its reading.

    They are named so that they stay equal when other steps are cut.
    """
    story = Story(plan, solved)
    [target] = [each for each in plan.checks if each.id == check]
    for number, goal in enumerate(goals_in(target.condition)):
        write = next((candidate.event for candidate in Aim(goal, story).met_by), None)
        if write is None:
            continue
        reads = [call for call in story.calls if call.seq < write.seq and call.kind != write.kind]
        had = [story.told(write.seq), *(read.asked.result for read in reads)]
        for place, clue in enumerate(clues_of(goal.pattern.fields, story.scope)):
            if clue.is_distinctive and any(map(clue.is_in, had)):
                yield number, place
            elif clue.is_distinctive and clue.has_a_number:
                yield from _sources(story, reads, write, target.evidence)


def _sources(
    story: Story, reads: list[StoredEvent], write: StoredEvent, evidence: tuple[str, ...]
) -> Iterator[Hashable]:
    """The events behind the evidence as it was read; or else behind all that wake's reading."""
    keys = {named_need(story, step).key for step in evidence}
    versions = {
        (collection, id, version)
        for read in reads
        for collection, id, version in read.shown
        if ((collection, id) in keys if keys else read.cause == write.cause)
    }
    for collection, _, version in versions:
        source = story.log.event(version)
        if source.actor != AGENT:
            yield collection, source.time, source.actor, source.kind
