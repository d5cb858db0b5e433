"""Why an `exists` failed: a record was never made, was undone, or is one too many."""

from collections.abc import Iterator

from worldsim.kernel.events import AGENT, StoredEvent
from worldsim.replay.causes.diagnosis import Diagnosis, first_of
from worldsim.replay.causes.goals import Aim, to_make, to_remove
from worldsim.replay.causes.ignorance import unless_ignorant
from worldsim.replay.causes.inquiry import Inquiry
from worldsim.replay.causes.needs import Need
from worldsim.replay.causes.story import Story
from worldsim.replay.causes.trespasses import tell_excess, tell_trespass
from worldsim.scenario.conditions import Exists, records_for, state_at
from worldsim.scenario.patterns import FieldTests

_MOST_RECORDS_TRIED = 8


def tell_too_few(inquiry: Inquiry, condition: Exists, evidence: tuple[str, ...]) -> Diagnosis:
    """A record that once matched may have been undone, by the agent or behind its back."""
    story, collection = inquiry.story, condition.collection
    aim = Aim(to_make(condition, evidence), story)
    touched = [
        change.id
        for call in story.writes
        for change in call.changes
        if change.collection == collection and call.seq <= aim.last_seq
    ]
    for id in dict.fromkeys(reversed(touched)):
        crossings = list(_crossings(story, condition, id))
        if not crossings or len(crossings) % 2:
            continue
        making, undoing = crossings[-2:]
        aim.opens = undoing.time
        if undoing.actor != AGENT:
            return inquiry.unmet(aim, Need(undoing, (collection, id)))
        if making.actor != AGENT or not story.record((collection, id), undoing.seq):
            what = f"which took away what the check wants of the record of event {making.seq}"
            found = tell_trespass(story, undoing, what)
            found.others.append(making.seq)
            return unless_ignorant(story, found, evidence)
        return inquiry.unmet(aim).adding(f"It had been right since event {making.seq}.", making.seq)
    return inquiry.unmet(aim)


def tell_too_many(
    inquiry: Inquiry, condition: Exists, allowed: int, evidence: tuple[str, ...]
) -> Diagnosis:
    story = inquiry.story
    tests = FieldTests(condition.fields, story.scope)
    ids = [record["id"] for record in records_for(condition, story.scope) if tests.hold(record)]
    makers = {id: list(_crossings(story, condition, id))[-1] for id in ids}
    made = sorted(makers.values(), key=lambda event: event.seq)
    if made[allowed].actor == AGENT:
        return unless_ignorant(story, tell_excess(story, made, allowed), evidence)
    theirs = [id for id, event in makers.items() if event.actor != AGENT]
    goals = [to_remove(condition, id, evidence) for id in theirs]
    aims = [Aim(goal, story) for goal in goals[-_MOST_RECORDS_TRIED:]]
    if not allowed:
        return first_of(map(inquiry.unmet, aims))

    def is_the_one(aim: Aim) -> tuple[bool, bool]:
        """Where some may stay: the one that the solution or the agent goes for, else the newest."""
        omission = inquiry.omission(aim)
        return omission.is_the_solutions_way, omission.has_tried

    return inquiry.unmet(max(reversed(aims), key=is_the_one))


def _crossings(story: Story, condition: Exists, id: str) -> Iterator[StoredEvent]:
    """The events at which a record came to match, ceased to, came to again, and so on."""
    key, tests = (condition.collection, id), FieldTests(condition.fields, story.scope)
    matched = False
    for version in state_at(condition.at, story.scope)[0].history(*key):
        record = story.record(key, version.seq)
        if (bool(record) and tests.hold(record)) is not matched:
            matched = not matched
            yield story.log.event(version.seq)
