"""Proving a scenario: its solutions pass, idling does not, and its checks notice mistakes."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any

from worldsim.checkers.needs import prove_needs
from worldsim.checkers.proofs.bench import Bench, Proof, Rehearse, failures
from worldsim.checkers.proofs.proving import prove
from worldsim.checkers.results import Result
from worldsim.checkers.timeline import Entry, timeline_of
from worldsim.kernel.events import AGENT
from worldsim.scenario.plan import Plan


@dataclass(frozen=True)
class Proved:
    """Of the cases that one proof tried, how many held."""

    proof: str
    claim: str
    held: int
    tried: int


@dataclass(frozen=True)
class Validation:
    scenario: str
    problems: list[str]
    warnings: list[str]
    proofs: list[Proved] = field(default_factory=list)
    timeline: list[Entry] = field(default_factory=list)

    @property
    def valid(self) -> bool:
        return not self.problems

    def to_json(self) -> dict[str, Any]:
        return {"scenario": self.scenario, "valid": self.valid} | asdict(self)


def validation_of(plan: Plan, rehearse: Rehearse, strict: bool) -> Validation:
    """The plan's solution is `labelled`."""
    first = "solution" if None in plan.solutions else "idle"
    with rehearse(plan, first) as first_run:
        results = {first: first_run.result}

        def run(agent: str) -> Result:
            if agent not in results:
                with rehearse(plan, agent) as another:
                    results[agent] = another.result
            return results[agent]

        problems = list(dict.fromkeys(find_problems(plan, run)))
        warnings = find_warnings(plan, list(results.values()))
        timeline = timeline_of(plan, first_run.log)
        if problems or plan.skipped:
            return Validation(plan.name, problems, warnings, [], timeline)
        proofs = _basic_proofs(plan)
        if plan.has_model_people:
            warnings.append("a model plays a person, so no variant of the solution was played")
        else:
            bench = Bench(plan, first_run, rehearse)
            bench.failed |= failures(run("idle"))
            proofs += prove(bench)
        if plan.needs:
            proofs.append(prove_needs(plan, rehearse))
    for gap in (gap for proof in proofs for gap in proof.gaps):
        (problems if strict or gap.is_grave else warnings).append(gap.text)
    proved = [Proved(each.name, each.claim, each.held, each.tried) for each in proofs]
    return Validation(plan.name, problems, warnings, proved, timeline)


def _basic_proofs(plan: Plan) -> list[Proof]:
    """What holds once `find_problems` finds nothing."""
    idle = "passes, as the scenario says" if plan.idle_passes else "does not pass"
    return [
        Proof("solutions", "solutions pass with the agent's own tools", len(plan.solutions)),
        Proof("idle", f"idle agent {idle}", 1),
    ]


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
