"""Following a step that never fired back to what the agent would have had to do."""

from collections.abc import Callable

from worldsim.kernel.events import AGENT
from worldsim.replay.causes import telling
from worldsim.replay.causes.diagnosis import Diagnosis
from worldsim.replay.causes.goals import Aim, Goal, calling, changing, equal
from worldsim.replay.causes.story import Story
from worldsim.scenario.patterns import ASK
from worldsim.scenario.people import INVITATIONS, QUESTIONS
from worldsim.scenario.plan import PlannedStep, Triggered


def tell_unfired(
    story: Story, label: str, deadline: int, diagnose: Callable[[Aim], Diagnosis]
) -> Diagnosis:
    step, firing = _step(story, label), story.scope.firing(label)
    name = f"the {label}" if " " in label else f"${label}"
    opening = f"The check depends on {name}, which never came."
    if firing is not None:
        opening = (
            f"The check depends on {name}, which only came at "
            f"{telling.when(story, story.log.event(firing.seq))}."
        )
    goal = _trigger(story, step) if step else None
    if goal is None:
        return Diagnosis("unknown", [opening], None, [firing.seq] if firing else [])
    cause = firing and story.log.event(firing.seq).cause
    aim = Aim(goal, story, min(deadline, story.log.time_of(cause)) if cause else deadline)
    if aim.met_by:
        call = aim.met_by[-1].event
        sentence = f"The agent's {telling.call(story, call)} did not bring it in time."
        return Diagnosis("unknown", [opening, sentence], call.seq)
    diagnosis = diagnose(aim)
    diagnosis.sentences.insert(0, f"{opening[:-1]}; it is the agent that sets that off.")
    return diagnosis


def _step(story: Story, label: str) -> PlannedStep | None:
    """The step itself, the one whose time it waits for, or the person who would say that."""
    plan = story.plan
    step = plan.by_label.get(label)
    if step is None:
        answers = (each for each in plan.answers if each.responder)
        return next((e for e in answers if e.responder and e.responder.sayings((label,))), None)
    unfired = [name for name in step.waits_for if story.scope.firing(name) is None]
    if unfired and not isinstance(step.timing, Triggered):
        return _step(story, unfired[0])
    return step


def _trigger(story: Story, step: PlannedStep) -> Goal | None:
    if not isinstance(step.timing, Triggered):
        return None
    pattern, responder = step.timing.pattern, step.responder
    if responder is None:
        return Goal(pattern) if AGENT in (pattern.by or (AGENT,)) else None
    if responder.kind == QUESTIONS:
        return Goal(calling(story.plan.services.actions[ASK]))
    field = "attendees" if responder.kind == INVITATIONS else "recipients"
    setting = story.plan.setting.seen_by(responder.collection)
    person = equal(field, "person", setting.acts_for(step.actor))
    return Goal(changing(responder.collection, (person,), "create", "update"))
