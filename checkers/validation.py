"""Proving a scenario: its solutions pass through the agent's own tools, and idling does not."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from worldsim.checkers.results import Result
from worldsim.kernel.events import AGENT
from worldsim.scenario.plan import Plan


@dataclass(frozen=True)
class Validation:
    scenario: str
    problems: list[str]
    warnings: list[str]

    @property
    def valid(self) -> bool:
        return not self.problems


def find_problems(plan: Plan, run: Callable[[str], Result]) -> Iterator[str]:
    """`run` plays the plan with the named agent."""
    if not plan.checks:
        yield "it has no checks, so every agent passes"
        return
    if None not in plan.solutions and not plan.idle_passes:
        yield "it has no `solution`, so nothing shows that it can be passed"
    for name in plan.solutions:
        title = "the solution" if name is None else f"the alternative {name!r}"
        result = run("solution" if name is None else f"solution:{name}")
        yield from _failures(plan, title, result)
    idle = run("idle")
    if plan.idle_passes:
        yield from _failures(plan, "the idle agent", idle)
    elif idle.status == "passed":
        yield "doing nothing passes every check; if that is right, say `idle: passes`"
    elif idle.status == "error":
        yield f"with an idle agent: {idle.problem}"


def find_warnings(plan: Plan, results: list[Result]) -> list[str]:
    """A step that no run set off may wait for a mistake of the agent's, or be one of yours."""
    unfired = [
        f"{plan.by_label[label].where}: {label} never fired, under a solution or the idle agent"
        for label in (results[0].unfired if results else ())
        if all(label in result.unfired for result in results)
    ]
    unjudged = (check for result in results for check in result.checks if check.passed is None)
    return [*unfired, *dict.fromkeys(f"{c.id} was not judged: {c.detail}" for c in unjudged)]


def _failures(plan: Plan, title: str, result: Result) -> Iterator[str]:
    if result.status == "error":
        yield f"under {title}: {result.problem}"
    for check in result.checks:
        if check.passed is False:
            yield f"{title} fails {check.id}: {check.detail}"
    for refused in result.refused:
        step = plan.by_label.get(refused.step or "")
        who = "its own call" if refused.actor == AGENT or step is None else step.where
        yield f"under {title}, {refused.kind} was refused ({who}): {refused.message}"
