"""Growing one world in a folder, with its truth and the tasks that prove themselves on it."""

import json
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from worldsim.api.generation.tasks import Task, prove
from worldsim.errors import BadInput
from worldsim.generating.composing import Composition
from worldsim.generating.counting import count_words
from worldsim.generating.deriving import derive_tasks
from worldsim.generating.documents import source_of, truth_of
from worldsim.generating.library import load_library
from worldsim.generating.personas import begin_life
from worldsim.generating.prose import Prose
from worldsim.generating.recipes import Recipe
from worldsim.kernel import branches
from worldsim.kernel.copying import Progress
from worldsim.kernel.events import ENGINE_PREFIX, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.setting import Setting
from worldsim.kernel.store import Store
from worldsim.replay.auditing import audit
from worldsim.running.launch import start_run
from worldsim.scenario.compile import compile_scenario
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source

WORLDS = "worlds"

Verdicts = dict[str, list[str]]  # By telling, what is wrong with its rewrite.


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    tasks: int = 0
    additions: tuple[Source, ...] = ()
    rewrites: Mapping[str, str] = field(default_factory=dict)  # By telling, a model's answer.

    @property
    def world(self) -> Path:
        return Path(WORLDS, f"{self.recipe.name}.db")

    @property
    def truth(self) -> Path:
        return self.world.with_suffix(".json")


def compose(recipe: Recipe, additions: tuple[Source, ...] = ()) -> Composition:
    library = load_library(additions)
    composition = Composition(begin_life(recipe, library), library, recipe)
    composition.compose()
    return composition


class _Grown(NamedTuple):
    truth: dict[str, Any]
    refused: list[str]
    tasks: list[Task]
    tellings: dict[str, str]  # By a step's label, the telling that it belongs to.


def grow(job: Job, folder: Path, progress: Progress | None = None) -> None:
    """The world is grown again without the rewrites that it shows to be faulty."""
    (folder / WORLDS).mkdir(parents=True)
    rejected: Verdicts = {}
    while True:
        composition = compose(job.recipe, job.additions)
        trying = {label: text for label, text in job.rewrites.items() if label not in rejected}
        rejected |= _rewrite(composition, trying)
        accepted = [label for label in trying if label not in rejected]
        try:
            grown = _grow_world(job, composition, folder, progress)
        except BadInput:
            if not (faults := _faults_in_compiling(job, accepted)):
                raise
        else:
            if not (faults := _faults_in_living(grown, accepted, folder / job.world)):
                break
        rejected |= faults
        (folder / job.world).unlink(missing_ok=True)
    outcomes = list(prove(grown.tasks, job.tasks, folder))
    passed_over = [
        {"name": name, "reason": reason, "times": times}
        for (name, reason), times in sorted(composition.passed_over.items())
    ]
    lists = {
        "tasks": [task for task in outcomes if "problems" not in task],
        "set_aside": [task for task in outcomes if "problems" in task],
        "rewrites": [{"id": label, "problems": rejected.get(label, [])} for label in job.rewrites],
        "refused": [*grown.refused, *composition.never_told()],
        "passed_over": passed_over,
    }
    text = json.dumps(grown.truth | lists, ensure_ascii=False, indent=1)
    (folder / job.truth).write_text(text + "\n", encoding="utf-8")


def _grow_world(
    job: Job, composition: Composition, folder: Path, progress: Progress | None
) -> _Grown:
    source = source_of(composition)
    plan = compile_scenario(source)
    truth = truth_of(composition)
    tellings = {
        told.step.get("id", f"step {number}"): told.telling.label
        for number, told in enumerate(composition.steps, start=1)
    }
    drafts = derive_tasks(composition) if job.tasks or job.rewrites else []
    with closing(Store(folder / job.world, create=True)) as store:
        log, services, refused = _live(store, plan, progress)
        figures = {"hash": log.hash.hex(), "events": log.seq, "services": sorted(services)}
        hashes = [log.upto(log.count_before(draft.start)).hash.hex() for draft in drafts]
    texts = (step.get("with") or step.get("tell") for step in source.document["timeline"])
    figures["words"] = count_words([*texts, source.document["records"]])
    tasks = [
        Task(draft, job.world, hash, job.recipe.pool)
        for draft, hash in zip(drafts, hashes, strict=True)
    ]
    return _Grown(figures | truth, refused, tasks, tellings)


def _rewrite(composition: Composition, answers: Mapping[str, str]) -> Verdicts:
    """Gives the answers that it left out."""
    tellings = (each for each in composition.storylines if each.label in answers)
    verdicts = {each.label: Prose(each).rewrite(answers[each.label]) for each in tellings}
    return {label: problems for label, problems in verdicts.items() if problems}


def _faults_in_compiling(job: Job, rewritten: list[str]) -> Verdicts:
    """A mistake names its fragment and not its telling, so each rewrite is tried alone."""
    faults = {}
    for label in rewritten:
        composition = compose(job.recipe, job.additions)
        _rewrite(composition, {label: job.rewrites[label]})
        try:
            compile_scenario(source_of(composition))
        except BadInput as error:
            faults[label] = list(error.problems)
    return faults


def _faults_in_living(grown: _Grown, rewritten: list[str], world: Path) -> Verdicts:
    """What the audit finds in a rewritten telling's steps, and what its tasks fail on."""
    if not rewritten:
        return {}
    faults: Verdicts = {label: [] for label in rewritten}
    with closing(Store(world)) as store:
        log = Log.of(store, branches.find(store, None))
        for rule, seq, text in audit(log, Setting.of(log)).findings:
            label = grown.tellings.get(log.event(seq).step or "")
            if label in faults:
                faults[label].append(f"{rule}: {text}")
    for task in grown.tasks:
        if task.draft.telling in faults:
            problems = task.problems_in(world.parents[1])
            faults[task.draft.telling] += [f"{task.draft.name}: {each}" for each in problems]
    return {label: problems for label, problems in faults.items() if problems}


def _live(store: Store, plan: Plan, progress: Progress | None) -> tuple[Log, set[str], list[str]]:
    """Also gives the services that steps and timers changed, and each refusal."""
    changed: set[str] = set()
    failures: list[StoredEvent] = []
    session = start_run(store, plan, None, "idle")
    session.progress = progress
    while session.advance(plan.setting.frame.end):
        assert session.newest is not None
        changed.update(change.collection for change in session.newest.changes)
        if session.newest.error is not None:
            failures.append(session.newest)
    session.end()
    session.writer.commit()
    log = Log.of(store, session.writer.branch)
    refused = []
    for event in failures:
        step = plan.by_label.get(event.step or "")
        message = log.aside(event.seq).get("message")
        refused.append(f"{step.where if step else 'a timer'}: {event.kind} was refused: {message}")
    services = {name.partition(".")[0] for name in changed if not name.startswith(ENGINE_PREFIX)}
    return log, services, refused
