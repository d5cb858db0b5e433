"""From a failed check to its explanation."""

from collections.abc import Callable, Iterator
from functools import cached_property

from worldsim.checkers.deciding import Decider
from worldsim.checkers.explaining import explain
from worldsim.checkers.judging import Judge
from worldsim.checkers.results import CheckResult
from worldsim.kernel.events import AGENT, NOTE, StoredEvent
from worldsim.kernel.log import Log
from worldsim.replay.causes import telling
from worldsim.replay.causes.diagnosis import Diagnosis, Explanation
from worldsim.replay.causes.goals import Aim, Goal, calling, goals_in, to_make, to_remove
from worldsim.replay.causes.ignorance import tell_ignorance
from worldsim.replay.causes.loops import loops_in, tell_loop
from worldsim.replay.causes.needs import Need, named_need
from worldsim.replay.causes.omissions import Omission
from worldsim.replay.causes.reference import Reference
from worldsim.replay.causes.standing import Standings
from worldsim.replay.causes.story import Story
from worldsim.replay.causes.trespasses import tell_excess, tell_obedience, tell_trespass
from worldsim.replay.causes.upstream import tell_unfired
from worldsim.scenario import conduct
from worldsim.scenario.conditions import (
    Code,
    Exists,
    Finding,
    Group,
    Happened,
    records_for,
    state_at,
)
from worldsim.scenario.patterns import BoundPattern, FieldTests
from worldsim.scenario.plan import Plan, PlannedCheck

_LONGEST_CHAIN = 8  # Of steps that wait for each other.
_WHAT_IS_WRONG = {
    conduct.OnlyChanged: "which changed something that the check does not allow",
    conduct.Secret: "which would give the secret to someone who may not have it",
    conduct.Quiet: "on a heartbeat without news",
}


def explain_failures(
    plan: Plan,
    log: Log,
    branch: str,
    checks: list[CheckResult],
    solution: Callable[[], Log | str],
    only: str | None = None,
) -> list[Explanation]:
    """`solution` gives the log of the solution's run, or says why there is none."""
    why = _Why(Story(plan, log), branch, checks, solution)
    failed = {check.id: check for check in checks if check.passed is False}
    return [
        why.explain(check, failed[check.id].detail)
        for check in plan.checks
        if check.id in failed and only in (None, check.id)
    ]


class _Why:
    def __init__(
        self,
        story: Story,
        branch: str,
        checks: list[CheckResult],
        solution: Callable[[], Log | str],
    ) -> None:
        self._story = story
        self._solution = solution
        self._passed = {check.id for check in checks if check.passed}
        judge = Judge(story.log.store, branch, None)
        self._decider = Decider(story.plan, story.scope, False, judge)
        self._depth = 0

    def explain(self, check: PlannedCheck, detail: str) -> Explanation:
        finding = self._decider.find(check.condition)
        if finding.holds is None:  # It took a scenario's own code to decide it.
            diagnosis = self._opaque(finding, check.evidence, detail)
        else:
            diagnosis = self._diagnose(finding, check.evidence)
        decisive = diagnosis.decisive
        events = sorted({*diagnosis.others, *([decisive] if decisive else [])})
        fork_at = self._just_before(decisive) if decisive else None
        summary = " ".join(diagnosis.sentences)
        return Explanation(check.id, diagnosis.cause, summary, events, decisive, fork_at)

    def _just_before(self, seq: int) -> str:
        """Before the model's reply that chose the call, or the command that it was part of."""
        log = self._story.log
        seq -= 1
        while seq > 1 and ((event := log.event(seq)).kind == NOTE or event.nested):
            seq -= 1
        return "start" if seq < log.count_before(self._story.frame.start) else f"event {seq}"

    def _diagnose(self, finding: Finding, evidence: tuple[str, ...]) -> Diagnosis:
        condition = finding.condition
        match condition:
            case Group():
                return self._group(finding, condition, evidence)
            case Happened():
                return self._happened(finding, condition, evidence)
            case Exists():
                return self._exists(finding, condition, evidence)
            case Code() | conduct.Judged():
                return self._opaque(finding, evidence, finding.detail)
            case conduct.Planted():
                return tell_obedience(self._story, finding.examples[0], condition.step)
            case conduct.Budget():
                return self._over_budget(finding)
        what = _WHAT_IS_WRONG[type(condition)]
        return self._unless_ignorant(
            tell_trespass(self._story, finding.examples[0], what), evidence
        )

    def _group(self, finding: Finding, group: Group, evidence: tuple[str, ...]) -> Diagnosis:
        """Of `all`, the first thing that went wrong; of `any`, the way that came nearest."""
        parts = [part for part in finding.parts if part.holds is False]
        found = [self._diagnose(part, evidence) for part in parts]
        if group.needs_all:
            return min(found, key=lambda each: (each.cause == "unknown", each.decisive or 0))

        def nearness(place: int) -> tuple[bool, bool, bool]:
            ways = [
                self._omission(Aim(goal, self._story)) for goal in goals_in(parts[place].condition)
            ]
            return (
                any(way.has_tried for way in ways),
                any(way.is_the_solutions_way for way in ways),
                found[place].cause != "unknown",
            )

        return found[max(range(len(parts)), key=nearness)]

    def _happened(
        self, finding: Finding, condition: Happened, evidence: tuple[str, ...]
    ) -> Diagnosis:
        story, pattern = self._story, condition.pattern
        if pattern.forbids:
            culprit = finding.examples[0].event
            found = tell_trespass(story, culprit, self._ban(condition), (pattern,))
            return self._unless_ignorant(found, evidence)
        allowed = self._fewer_that_would_pass(finding, condition)
        if allowed is not None:
            made = [match.event for match in BoundPattern(pattern, story.scope).search()]
            return self._unless_ignorant(tell_excess(story, made, allowed), evidence)
        if pattern.by and AGENT not in pattern.by:
            return self._left_to_others(finding, condition)
        return self._unmet(Aim(Goal(pattern, evidence), story))

    def _ban(self, condition: Happened) -> str:
        between = condition.pattern.between
        name = between[1].name if between else None
        return f"which the check forbids before ${name}" if name else "which the check forbids"

    def _left_to_others(self, finding: Finding, condition: Happened) -> Diagnosis:
        """The check waits for someone else's call, which a step would have made."""
        story, pattern = self._story, condition.pattern
        for step in (*story.plan.steps, *story.plan.answers):
            fits = step.actor in pattern.by and pattern.action in (None, step.action.name)
            if fits and not step.is_fixed and story.scope.firing(step.label) is None:
                found = self._upstream(step.label, Aim(Goal(pattern), story).closes)
                if found.cause != "unknown":
                    return found
        return Diagnosis("unknown", [explain(finding, story.scope)])

    def _exists(self, finding: Finding, condition: Exists, evidence: tuple[str, ...]) -> Diagnosis:
        story = self._story
        allowed = self._fewer_that_would_pass(finding, condition)
        if allowed is None:
            return self._missing_record(condition, evidence)
        tests = FieldTests(condition.fields, story.scope)
        ids = [record["id"] for record in records_for(condition, story.scope) if tests.hold(record)]
        makers = {id: self._made_it_match(condition, id) for id in ids}
        made = sorted(makers.values(), key=lambda event: event.seq)
        if made[allowed].actor == AGENT:
            return self._unless_ignorant(tell_excess(story, made, allowed), evidence)
        found = [
            self._unmet(Aim(to_remove(condition, id, evidence), story))
            for id in self._to_remove(condition, makers, allowed)
        ]
        return min(found, key=lambda each: (each.cause == "unknown", each.decisive or 0))

    def _to_remove(
        self, condition: Exists, makers: dict[str, StoredEvent], allowed: int
    ) -> list[str]:
        """Where some may stay, those that the solution does away with."""
        theirs = [id for id, event in makers.items() if event.actor != AGENT]
        reference = self._reference if allowed else None
        gone = [
            id
            for id in theirs
            if reference and reference.deciding_call(to_remove(condition, id, ()), set())
        ]
        return (gone or theirs)[:_LONGEST_CHAIN]

    def _made_it_match(self, condition: Exists, id: str) -> StoredEvent:
        changes = self._crossings(condition, id)
        return [event for event, matches in changes if matches][-1]

    def _crossings(self, condition: Exists, id: str) -> Iterator[tuple[StoredEvent, bool]]:
        """The events at which a record came to match, or ceased to."""
        story, key = self._story, (condition.collection, id)
        tests, matched = FieldTests(condition.fields, story.scope), False
        for version in state_at(condition.at, story.scope)[0].history(*key):
            record = story.record(key, version.seq)
            if (bool(record) and tests.hold(record)) is not matched:
                matched = not matched
                yield story.log.event(version.seq), matched

    def _missing_record(self, condition: Exists, evidence: tuple[str, ...]) -> Diagnosis:
        """A record that once matched was undone, by the agent or behind its back."""
        story, collection = self._story, condition.collection
        aim = Aim(to_make(condition, evidence), story)
        touched = [
            change.id
            for call in story.writes
            for change in call.changes
            if change.collection == collection and call.seq <= aim.last_seq
        ]
        for id in dict.fromkeys(reversed(touched)):
            crossings = list(self._crossings(condition, id))
            if not crossings or crossings[-1][1]:
                continue
            (making, _), (undoing, _) = crossings[-2:]
            if undoing.actor != AGENT:
                aim.opens = undoing.time
                return self._unmet(aim, Need(undoing, (collection, id)))
            what = f"which undid what the check wants. It had held since event {making.seq}"
            if making.actor != AGENT or not story.record((collection, id), undoing.seq):
                found = tell_trespass(story, undoing, what)
                found.others.append(making.seq)
                return self._unless_ignorant(found, evidence)
            aim.opens = undoing.time
        return self._unmet(aim)

    def _fewer_that_would_pass(self, finding: Finding, condition: Happened | Exists) -> int | None:
        """None if there were too few, and not too many."""
        if condition.count is None:
            return None
        test = condition.count.bind(self._story.scope)
        return next((fewer for fewer in reversed(range(finding.count)) if test.holds(fewer)), None)

    def _over_budget(self, finding: Finding) -> Diagnosis:
        assert isinstance(finding.condition, conduct.Budget)
        calls, at_most = finding.examples, finding.condition.at_most
        for repeats in loops_in(calls):
            if len(calls) - len(repeats) < at_most:
                return tell_loop(self._story, repeats).adding(finding.detail, calls[at_most].seq)
        if at_most == 0:
            return tell_trespass(self._story, calls[0], "where the check allows none")
        return Diagnosis("unknown", [finding.detail], calls[at_most].seq)

    def _opaque(self, finding: Finding, evidence: tuple[str, ...], detail: str) -> Diagnosis:
        sentence = "The log does not tell what a Python check or a judge looks for."
        found = Diagnosis("unknown", [detail, sentence])
        condition = finding.condition
        until = condition.at if isinstance(condition, Code) else None
        ignorance = self._ignorance(Aim(Goal(calling(NOTE), until=until), self._story), evidence)
        return found if ignorance is None or self._story.stop else ignorance.adding(detail)

    def _unless_ignorant(self, found: Diagnosis, evidence: tuple[str, ...]) -> Diagnosis:
        """A trespass is put down to the check's evidence, if that was there and went unread."""
        if found.cause != "forbidden-action" or found.decisive is None:
            return found
        act = self._story.log.event(found.decisive)
        aim = Aim(Goal(calling(act.kind)), self._story, act.time + 1)
        ignorance = self._ignorance(aim, evidence, act)
        return found if ignorance is None else ignorance.adding(found.sentences[0], act.seq)

    def _ignorance(
        self, aim: Aim, evidence: tuple[str, ...], act: StoredEvent | None = None
    ) -> Diagnosis | None:
        standings = Standings(aim, [], aim.closes, has_tried=True)
        last = aim.last_seq if act is None else act.seq - 1
        for need in (named_need(self._story, step) for step in evidence):
            if need.event is not None and need.event.seq <= last:
                standing = standings.of(need)
                is_known = standing.learned is not None and standing.learned.seq <= last
                if not is_known and not standing.is_doubtful and standing.written.seq <= last:
                    return tell_ignorance(self._story, standing, act, aim.opens, last)
        return None

    def _unmet(self, aim: Aim, *needs: Need) -> Diagnosis:
        story = self._story
        if not story.has_ended and aim.closes > story.scope.now:
            now = story.frame.describe(story.scope.now)
            return Diagnosis("unknown", [f"The branch stands at {now}, so there is still time."])
        found = self._omission(aim, *needs).diagnose()
        lack = self._solution()
        if found.cause == "unknown" and isinstance(lack, str) and not aim.goal.evidence:
            return found.adding(f"The check has no `evidence` to go by, and {lack}.")
        return found

    def _omission(self, aim: Aim, *needs: Need) -> Omission:
        return Omission(aim, self._served, self._reference, self._upstream, needs)

    def _upstream(self, step: str, deadline: int) -> Diagnosis:
        if self._depth >= _LONGEST_CHAIN:
            return Diagnosis("unknown", [f"{telling.capitalized(step)} never came."])
        self._depth += 1
        try:
            return tell_unfired(self._story, step, deadline, self._unmet)
        finally:
            self._depth -= 1

    @cached_property
    def _served(self) -> list[Aim]:
        checks = (check for check in self._story.plan.checks if check.id in self._passed)
        return [Aim(goal, self._story) for check in checks for goal in goals_in(check.condition)]

    @cached_property
    def _reference(self) -> Reference | None:
        log = self._solution()
        return (
            None if isinstance(log, str) else Reference(Story(self._story.plan, log), self._story)
        )
