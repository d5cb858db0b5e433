"""A task's check is code, but the log still tells what the agent did in its stage."""

from collections import Counter

from worldsim.checkers.evidence import listed
from worldsim.kernel.events import StoredEvent
from worldsim.kernel.naming import name_of
from worldsim.replay.causes import telling
from worldsim.replay.causes.diagnosis import Diagnosis
from worldsim.replay.causes.story import Story
from worldsim.scenario.faults import took_effect


def tell_stage(story: Story, upto: int, detail: str) -> Diagnosis:
    """`upto` is the last event that the checker saw, and `detail` is what it said."""
    stages = [step for step in story.plan.steps if step.play]
    # A task with no stages is all one, from when the agent is told it.
    prompts = [step for step in story.plan.steps if step.action.name == "assistant.tell"]
    firings = (story.scope.firing(step.label) for step in stages or prompts[:1])
    began = max((each.seq for each in firings if each and each.seq <= upto), default=None)
    if began is None:
        return Diagnosis("unknown", [detail])
    step = story.log.event(began)
    stage = f"{step.step if stages else 'the task'}, which began at {telling.when(story, step)}"
    told = [detail if detail.endswith((".", "。")) else f"{detail}."] if detail else []
    if story.stop is not None and story.stop.seq <= upto:
        problem = story.log.aside(story.stop.seq).get("message", "").removesuffix(".")
        told.append(f"The agent had stopped at {telling.when(story, story.stop)}: {problem}.")
        return Diagnosis("unknown", told, story.stop.seq)
    calls = [call for call in story.calls if began < call.seq <= upto]
    wake = story.wake_after(began)
    decisive = began if wake is None or wake.seq > upto else wake.seq
    if not calls:
        told.append(f"The agent made no call in {stage}.")
        has_called = bool(story.calls) and story.calls[0].seq <= upto
        # What it did in an earlier stage may be what the checker objects to.
        return Diagnosis("unknown" if has_called else "never-looked", told, decisive)
    changed = _changed(story, calls)
    count = f"{len(calls)} call{'' if len(calls) == 1 else 's'}"
    told.append(f"In {stage}, the agent made {count} and changed {listed(changed) or 'nothing'}.")
    refused = [call for call in calls if not took_effect(call)]
    if refused:
        last = refused[-1]
        problem = telling.refusal(story, last).removesuffix(".")
        which = f"Of {len(refused)} that were refused, the last" if refused[1:] else "One refused"
        told.append(f"{which} was {telling.call(story, last)}: {problem}.")
    return Diagnosis("unknown", told, decisive, [call.seq for call in refused[-1:]])


def _changed(story: Story, calls: list[StoredEvent]) -> list[str]:
    """A phrase for each collection, so that many files do not crowd out one mail."""
    names = {
        (change.collection, change.id): name_of(change.record)
        for call in calls
        for change in story.main_changes(call)
    }
    newest = {collection: name for (collection, _), name in names.items()}
    phrases = []
    for collection, count in Counter(collection for collection, _ in names).items():
        name = telling.words(newest[collection]) if newest[collection] else "a record"
        phrases.append(f"{name}{f' and {count - 1} more' if count > 1 else ''} in {collection}")
    return phrases
