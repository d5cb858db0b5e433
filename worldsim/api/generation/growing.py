"""Growing one world in a folder, with its truth and the tasks that prove themselves on it."""

import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from worldsim.api.runs import validate
from worldsim.errors import BadInput
from worldsim.generating.composing import Composition
from worldsim.generating.counting import count_words
from worldsim.generating.deriving import Draft, derive_tasks
from worldsim.generating.documents import source_of, truth_of
from worldsim.generating.library import load_library
from worldsim.generating.personas import begin_life
from worldsim.generating.recipes import Recipe
from worldsim.kernel.copying import Progress
from worldsim.kernel.events import ENGINE_PREFIX, StoredEvent
from worldsim.kernel.log import Log
from worldsim.kernel.store import Store
from worldsim.running.launch import start_run
from worldsim.scenario.compile import compile_scenario
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source

WORLDS = "worlds"
SET_ASIDE = "set-aside"


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    tasks: int = 0
    additions: tuple[Source, ...] = ()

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


def grow(job: Job, folder: Path, progress: Progress | None = None) -> None:
    composition = compose(job.recipe, job.additions)
    source = source_of(composition)
    plan = compile_scenario(source)
    truth = truth_of(composition)
    drafts = derive_tasks(composition) if job.tasks else []
    (folder / WORLDS).mkdir(parents=True)
    with closing(Store(folder / job.world, create=True)) as store:
        log, services, refused = _live(store, plan, progress)
        figures = {"hash": log.hash.hex(), "events": log.seq, "services": sorted(services)}
        hashes = [log.upto(log.count_before(draft.start)).hash.hex() for draft in drafts]
    texts = (step.get("with") or step.get("tell") for step in source.document["timeline"])
    figures["words"] = count_words([*texts, source.document["records"]])
    outcomes = list(_prove(job, folder, list(zip(drafts, hashes, strict=True))))
    passed_over = [
        {"name": name, "reason": reason, "times": times}
        for (name, reason), times in sorted(composition.passed_over.items())
    ]
    lists = {
        "tasks": [task for task in outcomes if "problems" not in task],
        "set_aside": [task for task in outcomes if "problems" in task],
        "refused": refused,
        "passed_over": passed_over,
    }
    text = json.dumps(figures | truth | lists, ensure_ascii=False, indent=1)
    (folder / job.truth).write_text(text + "\n", encoding="utf-8")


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


def _prove(job: Job, folder: Path, drafts: list[tuple[Draft, str]]) -> Iterator[dict[str, Any]]:
    """Writes each task, until there are enough that validate."""
    wanted = job.tasks
    for draft, hash in drafts:
        if not wanted:
            return
        name = f"{job.recipe.name}-{draft.name}"
        history = {"world": f"../{job.world.as_posix()}", "hash": hash}
        document = {"name": name, "history": history} | draft.document | {"name": name}
        path = Path(job.recipe.pool, f"{name}.yaml")
        _write(folder / path, document)
        problems = [problem.replace(f"{folder}/", "") for problem in _problems(folder / path)]
        if problems:
            (folder / path).unlink()
            path = Path(SET_ASIDE, path.name)
            _write(folder / path, document, problems)
        else:
            wanted -= 1
        yield {"file": path.as_posix(), "kind": draft.kind} | (
            {"problems": problems} if problems else {}
        )


def _problems(task: Path) -> list[str]:
    try:
        return validate(task, strict=True).problems
    except BadInput as error:
        return list(error.problems)


def _write(path: Path, document: dict[str, Any], problems: list[str] | None = None) -> None:
    if problems:  # At the end, where it leaves the lines that it names in their places.
        lines = "\n".join(["Set aside, because:", *problems]).splitlines()
        remark = "".join(f"# {line}\n" for line in lines)
    else:
        remark = ""
    text = yaml.dump(document, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True)
    path.parent.mkdir(exist_ok=True)
    path.write_text(text + remark, encoding="utf-8")
