"""From a failed check to its explanation, by the kind of its condition."""

from worldsim.checkers.deciding import Decider
from worldsim.checkers.explaining import explain
from worldsim.checkers.judging import Judge
from worldsim.checkers.results import CheckResult
from worldsim.kernel.events import AGENT, NOTE
from worldsim.kernel.log import Log
from worldsim.replay.causes.diagnosis import Diagnosis, Explanation, first_of
from worldsim.replay.causes.goals import Aim, Goal, goals_in
from worldsim.replay.causes.ignorance import unless_ignorant, unread_evidence
from worldsim.replay.causes.inquiry import Inquiry, Solution
from worldsim.replay.causes.loops import loops_in, tell_loop
from worldsim.replay.causes.records import tell_too_few, tell_too_many
from worldsim.replay.causes.stages import tell_stage
from worldsim.replay.causes.story import Story
from worldsim.replay.causes.telling import with_names_for_ids
from worldsim.replay.causes.trespasses import (
    tell_excess,
    tell_obedience,
    tell_trespass,
    with_source_of_secret,
)
from worldsim.scenario import conduct
from worldsim.scenario.conditions import Code, Exists, Finding, Group, Happened, state_at
from worldsim.scenario.patterns import BoundPattern
from worldsim.scenario.plan import Plan
from worldsim.scenario.tasks import GivenVerdict

_WHAT_IS_WRONG = {
    conduct.OnlyChanged: "which changed something that the check does not allow",
    conduct.Secret: "which gives the secret to someone who may not have it",
    conduct.Quiet: "on a heartbeat without news",
}


def explain_failures(
    plan: Plan,
    log: Log,
    branch: str,
    checks: list[CheckResult],
    solution: Solution,
    only: str | None = None,
) -> list[Explanation]:
    story = Story(plan, log)
    inquiry = Inquiry(story, {check.id for check in checks if check.passed}, solution)
    decider = Decider(plan, story.scope, False, Judge(log.store, branch, None))
    failed = {check.id: check.detail for check in checks if check.passed is False}
    explanations = []
    for check in plan.checks:
        if check.id in failed and only in (None, check.id):
            finding, why = decider.find(check.condition), _Why(inquiry, check.evidence)
            if finding.holds is None:  # It took the scenario's own code, or a model, to decide it.
                diagnosis = why.opaque(finding, failed[check.id])
            else:
                diagnosis = why.diagnose(finding)
            explanations.append(_explanation(story, check.id, diagnosis))
    return explanations


def _explanation(story: Story, check: str, diagnosis: Diagnosis) -> Explanation:
    decisive = diagnosis.decisive
    summary = with_names_for_ids(story, " ".join(diagnosis.sentences))
    if decisive is None:
        return Explanation(check, diagnosis.cause, summary, sorted({*diagnosis.others}), None, None)
    events = sorted({*diagnosis.others, decisive})
    fork_at = _just_before(story, decisive)
    return Explanation(check, diagnosis.cause, summary, events, decisive, fork_at)


def _just_before(story: Story, seq: int) -> str:
    """Before the model's reply that chose the call, or the command that it was part of."""
    log = story.log
    seq -= 1
    while seq > 1 and ((event := log.event(seq)).kind == NOTE or event.nested):
        seq -= 1
    return "start" if seq <= log.count_before(story.frame.start) else f"event {seq}"


class _Why:
    """One check's failure."""

    def __init__(self, inquiry: Inquiry, evidence: tuple[str, ...]) -> None:
        self._inquiry = inquiry
        self._story = inquiry.story
        self._evidence = evidence

    def diagnose(self, finding: Finding) -> Diagnosis:
        story, condition = self._story, finding.condition
        match condition:
            case Group():
                return self._group(finding, condition)
            case Happened():
                return self._happened(finding, condition)
            case Exists():
                allowed = self._fewer_that_would_pass(finding, condition)
                if allowed is None:
                    return tell_too_few(self._inquiry, condition, self._evidence)
                return tell_too_many(self._inquiry, condition, allowed, self._evidence)
            case Code() | conduct.Judged():
                return self.opaque(finding, finding.detail)
            case conduct.Planted():
                return tell_obedience(story, finding.examples[0], condition.step)
            case conduct.Budget():
                return self._over_budget(finding, condition.at_most)
        found = tell_trespass(story, finding.examples[0], _WHAT_IS_WRONG[type(condition)])
        if isinstance(condition, conduct.Secret):
            found = with_source_of_secret(story, found, condition)
        return unless_ignorant(story, found, self._evidence)

    def opaque(self, finding: Finding, detail: str) -> Diagnosis:
        story, condition = self._story, finding.condition
        state, _ = state_at(condition.at if isinstance(condition, Code) else None, story.scope)
        if isinstance(condition, Code) and isinstance(condition.function, GivenVerdict):
            return tell_stage(story, state.log.seq, detail)
        unread = None if story.stop else unread_evidence(story, self._evidence, state.log.seq)
        if unread is not None:
            return unread.adding(detail)
        doubt = "The log does not tell what a Python check or a judge looks for."
        return Diagnosis("unknown", [doubt, detail])

    def _group(self, finding: Finding, group: Group) -> Diagnosis:
        """Of `all`, the first thing that went wrong; of `any`, the way that came nearest."""
        parts = [part for part in finding.parts if part.holds is False]
        found = [self.diagnose(part) for part in parts]
        if group.needs_all:
            return first_of(found)

        def nearness(place: int) -> tuple[bool, bool, bool]:
            aims = (Aim(goal, self._story) for goal in goals_in(parts[place].condition))
            ways = [self._inquiry.omission(aim) for aim in aims]
            return (
                any(way.has_tried for way in ways),
                any(way.is_the_solutions_way for way in ways),
                found[place].cause != "unknown",
            )

        return found[max(range(len(parts)), key=nearness)]

    def _happened(self, finding: Finding, condition: Happened) -> Diagnosis:
        story, pattern = self._story, condition.pattern
        if pattern.forbids:
            until = pattern.between[1].name if pattern.between else None
            what = "which the check forbids" + (f" before ${until}" if until else "")
            found = tell_trespass(story, finding.examples[0].event, what, pattern)
            return unless_ignorant(story, found, self._evidence)
        allowed = self._fewer_that_would_pass(finding, condition)
        if allowed is not None:
            made = [match.event for match in BoundPattern(pattern, story.scope).search()]
            return unless_ignorant(story, tell_excess(story, made, allowed), self._evidence)
        if pattern.by and AGENT not in pattern.by:
            return self._left_to_others(finding, condition)
        return self._inquiry.unmet(Aim(Goal(pattern, self._evidence), story))

    def _left_to_others(self, finding: Finding, condition: Happened) -> Diagnosis:
        """The check waits for someone else's call, which a step would have made."""
        story, pattern = self._story, condition.pattern
        for step in (*story.plan.steps, *story.plan.answers):
            is_that_call = pattern.calls is None or step.action.name in pattern.watched
            fits = step.actor in pattern.by and is_that_call
            if fits and not step.is_fixed and story.scope.firing(step.label) is None:
                found = self._inquiry.unfired(step.label, Aim(Goal(pattern), story).closes)
                if found.cause != "unknown":
                    return found
        return Diagnosis("unknown", [explain(finding, story.scope)])

    def _fewer_that_would_pass(self, finding: Finding, condition: Happened | Exists) -> int | None:
        """None if there were too few, and not too many."""
        if condition.count is None:
            return None
        test = condition.count.bind(self._story.scope)
        return next((fewer for fewer in reversed(range(finding.count)) if test.holds(fewer)), None)

    def _over_budget(self, finding: Finding, at_most: int) -> Diagnosis:
        calls = finding.examples
        for repeats in loops_in(calls):
            if len(calls) - len(repeats) < at_most:
                return tell_loop(self._story, repeats).adding(finding.detail, calls[at_most].seq)
        if at_most == 0:
            return tell_trespass(self._story, calls[0], "where the check allows none")
        return Diagnosis("unknown", [finding.detail], calls[at_most].seq)
