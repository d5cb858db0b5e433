"""Generating worlds, and pools of tasks on them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any

import worldsim
from worldsim import limits
from worldsim.api.generation.answers import Answers, model_label
from worldsim.api.generation.drafts import DRAFTS, write_drafts
from worldsim.api.generation.folders import claimed
from worldsim.api.generation.growing import Job
from worldsim.api.generation.pools import Grower
from worldsim.api.scenarios import load_source
from worldsim.errors import BadInput
from worldsim.generating.library import load_library, read_content
from worldsim.generating.personas import read_persona
from worldsim.generating.recipes import FIRST_DAY, Recipe
from worldsim.kernel.events import canonical
from worldsim.kernel.store import blob_hash


@dataclass(frozen=True)
class Generation:
    """The first five describe the first world."""

    world: str
    hash: str
    events: int
    words: int
    services: int
    persona: dict[str, str]
    scenarios: list[str]  # The evaluation tasks.
    training: list[str]
    set_aside: list[str]
    worlds: list[str]
    refused: list[str]  # The steps that a world turned away, which are a storyline's mistakes.
    drafts: list[str]
    rewrites: dict[str, int]  # How many were `accepted`, and how many `rejected`.

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def generate(
    out: str | PathLike[str],
    *,
    seed: int = 0,
    days: int = 90,
    tasks: int = 0,
    training: int = 0,
    persona: str | PathLike[str] | Mapping[str, Any] | None = None,
    language: str | None = None,
    occupation: str | None = None,
    start: date = FIRST_DAY,
    services: Sequence[str] | None = None,
    noise: float = 1,
    conflicts: float = 0.6,
    add: Sequence[str | PathLike[str]] = (),
    only: Sequence[str] = (),
    model: str | None = None,
    rewrite: bool = False,
    draft: int = 0,
    workers: int | None = None,
    ray: str | None = None,
    progress: Callable[[str], None] | None = None,
) -> Generation:
    """Write worlds and tasks to the folder `out`. The same call goes on after an interruption."""
    additions = tuple(source for path in add for source in read_content(Path(path)))
    library = load_library(additions)
    described = load_source({} if persona is None else persona, "the persona")
    given = read_persona(described, library, language=language, occupation=occupation)
    wanted = None if services is None else tuple(sorted(set(services)))
    recipe = Recipe(seed, days, start, given, wanted, float(noise), float(conflicts), tuple(only))
    for name, count in (("tasks", tasks), ("training tasks", training)):
        if not 0 <= count <= limits.GENERATED_TASKS:
            raise BadInput(f"{name} must be from 0 to {limits.GENERATED_TASKS:,}, not {count}")
    if workers is not None and workers < 1:
        raise BadInput(f"workers must be at least 1, not {workers}")
    _check_model(model, rewrite, draft)
    noted = recipe.to_json() | {
        "tasks": tasks,
        "training": training,
        "model": None if model is None else model_label(model),
        "rewrite": rewrite,
        "draft": draft,
        "version": worldsim.__version__,
        "content": blob_hash(canonical([source.document for source in library.sources])),
    }
    with claimed(Path(out), noted) as folder:
        report = progress or (lambda line: None)
        answers = None if model is None else Answers(folder, model, report)
        first = Job(recipe, additions=additions)
        drafts = write_drafts(first, draft, answers, folder) if answers and draft else []
        grower = Grower(folder, workers, ray, report, answers if rewrite else None)
        jobs = grower.fill(first, tasks)
        if training:
            jobs += grower.fill(Job(_for_training(recipe), additions=additions), training)
        return _summary(folder.path, {job.world: folder.truth(job) for job in jobs}, drafts)


def _check_model(model: str | None, rewrite: bool, draft: int) -> None:
    if not 0 <= draft <= limits.DRAFTS:
        raise BadInput(f"drafts must be from 0 to {limits.DRAFTS}, not {draft}")
    if model is None and (rewrite or draft):
        raise BadInput("rewriting and drafting need a model, as in --model openai/NAME")
    if model is not None and not (rewrite or draft):
        raise BadInput("say what the model is for: --rewrite, --draft N or both")


def _for_training(recipe: Recipe) -> Recipe:
    """Other people, though of the given kind."""
    kind = recipe.persona.model_copy(
        update={"name": None, "email": None, "employer": None, "people": []}
    )
    taken = (recipe.persona.name,) if recipe.persona.name else ()
    return replace(recipe, pool="training", persona=kind, taken=taken)


def _summary(out: Path, truths: dict[Path, dict[str, Any]], drafts: list[Path]) -> Generation:
    def files(key: str, folder: str) -> list[str]:
        listed = (task["file"] for truth in truths.values() for task in truth[key])
        return [str(out / file) for file in listed if file.startswith(folder)]

    kept = [file for file in drafts if file.parent.name == DRAFTS]
    rewrites = [each for truth in truths.values() for each in truth["rewrites"]]
    rejected = sum(bool(each["problems"]) for each in rewrites)
    world, first = next(iter(truths.items()))
    return Generation(
        world=str(out / world),
        hash=first["hash"],
        events=first["events"],
        words=first["words"],
        services=len(first["services"]),
        persona=first["persona"],
        scenarios=files("tasks", "evaluation"),
        training=files("tasks", "training"),
        set_aside=files("set_aside", "") + [str(out / f) for f in drafts if f not in kept],
        worlds=[str(out / each) for each in truths],
        refused=list(dict.fromkeys(line for truth in truths.values() for line in truth["refused"])),
        drafts=[str(out / file) for file in kept],
        rewrites={"accepted": len(rewrites) - rejected, "rejected": rejected},
    )
