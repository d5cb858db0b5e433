"""Turning a run into a scenario whose solution is what the agent did."""

from dataclasses import asdict, dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from worldsim.api.evaluation.ledger import file_name
from worldsim.api.runs import run
from worldsim.api.stored_scenarios import scenario_of
from worldsim.api.trust import stored_code, untrusted
from worldsim.api.validating import validate
from worldsim.api.worlds import World
from worldsim.checkers.proofs.bench import needs_a_judge
from worldsim.devices import device_of
from worldsim.errors import BadInput
from worldsim.replay.proposing import Proposer
from worldsim.replay.recording import calls_in, script_of
from worldsim.replay.scenario_writing import check_free, gathered, write_scenario
from worldsim.replay.spelling import Speller
from worldsim.scenario.conditions import runs_code
from worldsim.scenario.faults import took_effect
from worldsim.scenario.names import ALWAYS_PRESENT
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source

_COMMENT = "Written by `worldsim record`. Loosen any check that asks for more than the task does."

Document = dict[str, Any]


@dataclass(frozen=True)
class Recording:
    path: str
    files: list[str]  # Those written beside it.
    steps: int
    refused: int  # The calls that were left out.
    proposed: list[str]  # The ids of the new checks.
    kept: list[str]
    dropped: list[str]  # The scenario's own checks that the run does not pass.
    warnings: list[str]  # As `validate` gives them.

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def record(world: World, out: str | PathLike[str] | None, trust: bool) -> Recording:
    plan = world._plan()
    if plan.task is not None:
        raise BadInput(f"{plan.name} is another benchmark's task, whose own code grades it")
    if plan.source.history and (plan.lacks_history or world._store.path is None):
        raise BadInput("no file of this run holds its scenario's history, so it cannot be recorded")
    path = Path(f"{Path(file_name(plan.name)).stem}-recorded.yaml" if out is None else out)
    check_free(path, has_files=False)
    calls = calls_in(plan, world._log())
    _check_trust(plan, any(plan.services.actions[each.kind].is_recorded for each in calls), trust)
    own = [check.id for check in plan.checks]
    # Naming a step, or leaving out a refused write, changes ids that may have no other spelling.
    for is_exact in (False, True):
        source = _without_failing_checks(_draft(world, plan, path, is_exact), own)
        validation = validate(source)
        if validation.valid:
            break
    else:
        raise BadInput(
            "the run cannot be repeated as a script, so nothing was written", *validation.problems
        )
    check_free(path, has_files=bool(source.files))
    written = write_scenario(source, path, _COMMENT)
    ids = [str(check["id"]) for check in source.document["checks"]]
    return Recording(
        path=str(path),
        files=list(map(str, written[1:])),
        steps=len(source.document["solution"]),
        refused=sum(not took_effect(each) and not each.nested for each in calls),
        proposed=[id for id in ids if id not in own],
        kept=[id for id in own if id in ids],
        dropped=[id for id in own if id not in ids],
        warnings=validation.warnings,
    )


def _check_trust(plan: Plan, ran_commands: bool, trust: bool) -> None:
    """What is written is validated first, which runs all that it holds."""
    code = stored_code(plan, None)
    if ran_commands or any(script.runs_commands for script in plan.breaches.values()):
        code = "recording runs again the shell commands that are stored in this file"
    if any(runs_code(each.condition) or needs_a_judge(each.condition) for each in plan.checks):
        code = "a check runs Python that is stored in this file, or asks a model"
    if code and not trust:
        raise untrusted(code, "record")


def _draft(world: World, plan: Plan, path: Path, is_exact: bool) -> Source:
    stored, log = scenario_of(world), world._log()
    places = _places_in_timeline(plan, stored.document)
    # A patch's steps get other ids in any case, once they are part of the timeline.
    nameable = {label for label in places if not is_exact or plan.by_label[label].not_before}
    speller, calls = Speller(plan, log, nameable), calls_in(plan, log)
    proposer = Proposer(plan, log, calls, speller)
    solution = script_of(plan, calls, speller, proposer.courtesies, is_exact)
    proposed = proposer.checks({check.id for check in plan.checks})
    replaced = ("checks", "solution", "alternatives", "idle", "needs")
    document = {key: value for key, value in stored.document.items() if key not in replaced}
    for label, name in speller.new_names.items():
        timeline = document["timeline"] = list(document["timeline"])
        timeline[places[label]] = {"id": name} | timeline[places[label]]
    if document.get("services") is None:  # Or else a service would go with its last mention.
        names = (name for name in plan.services.by_name if name != ALWAYS_PRESENT)
        document["services"] = [name for name in names if not device_of(name)]
    document["checks"] = [*(stored.document.get("checks") or ()), *proposed]
    document["solution"] = solution
    return gathered(document, replace(stored, files=stored.files | speller.files), path)


def _places_in_timeline(plan: Plan, document: Document) -> dict[str, int]:
    """By label, for the steps that have no `id`."""
    steps = [step for step in plan.steps if step.rank >= 0]
    if len(steps) != len(document.get("timeline") or ()):
        return {}
    return {step.label: place for place, step in enumerate(steps) if not step.is_named}


def _without_failing_checks(source: Source, own: list[str]) -> Source:
    """And with `idle: passes`, if nothing that is left asks for anything."""
    failed = {each.id for each in run(source, "solution").checks if each.passed is False}
    checks = [each for each in source.document["checks"] if str(each["id"]) not in failed & {*own}]
    source = replace(source, document=source.document | {"checks": checks})
    if all(check.passed is not False for check in run(source, "idle").checks):
        source.document["idle"] = "passes"
    return source
