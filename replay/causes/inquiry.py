"""What the explanations of one run share: its solution, and what its other checks account for."""

from collections.abc import Callable
from functools import cached_property

from worldsim.kernel.log import Log
from worldsim.replay.causes.diagnosis import Diagnosis
from worldsim.replay.causes.goals import Aim, goals_in
from worldsim.replay.causes.needs import Need
from worldsim.replay.causes.omissions import DOUBT, Omission
from worldsim.replay.causes.reference import Reference
from worldsim.replay.causes.story import Story
from worldsim.replay.causes.upstream import tell_unfired

# Gives the log of the solution's run, or says why there is none.
Solution = Callable[[], Log | str]


class Inquiry:
    def __init__(self, story: Story, passed: set[str], solution: Solution) -> None:
        self.story = story
        self._passed = passed
        self._solution = solution
        self._followed: set[str] = set()  # Steps can wait for each other in a circle.

    def unmet(self, aim: Aim, *needs: Need) -> Diagnosis:
        story = self.story
        if not story.has_ended and aim.closes > story.scope.now:
            now = story.frame.describe(story.scope.now)
            return Diagnosis(
                "unknown",
                [f"The branch stands at {now}, so there is still time: it has not failed yet."],
            )
        found = self.omission(aim, *needs).diagnose()
        lack = self._solution()
        is_blind = isinstance(lack, str) and not aim.goal.evidence and not self._followed
        if found.cause == "unknown" and is_blind and found.sentences[-1] == DOUBT:
            return found.adding(f"The check has no `evidence` to go by, and {lack}.")
        return found

    def omission(self, aim: Aim, *needs: Need) -> Omission:
        return Omission(aim, self._served, self.reference, self.unfired, needs)

    def unfired(self, step: str, deadline: int) -> Diagnosis:
        if step in self._followed:
            return Diagnosis("unknown", [f"${step} waits for itself."])
        self._followed.add(step)
        try:
            return tell_unfired(self.story, step, deadline, self.unmet)
        finally:
            self._followed.remove(step)

    @cached_property
    def reference(self) -> Reference | None:
        log = self._solution()
        return None if isinstance(log, str) else Reference(Story(self.story.plan, log), self.story)

    @cached_property
    def _served(self) -> list[Aim]:
        checks = (check for check in self.story.plan.checks if check.id in self._passed)
        return [Aim(goal, self.story) for check in checks for goal in goals_in(check.condition)]
