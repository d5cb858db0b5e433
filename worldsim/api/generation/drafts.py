"""A model's new storylines. Each is tried alone, and then saved or set aside."""

import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from worldsim import limits
from worldsim.actions.calls import nesting
from worldsim.api.generation.answers import Answers
from worldsim.api.generation.folders import Folder
from worldsim.api.generation.growing import Job, compose, grow
from worldsim.api.generation.tasks import SET_ASIDE, remark
from worldsim.api.worlds import open as open_world
from worldsim.errors import BadInput
from worldsim.generating.drafting import check_draft, draft_question
from worldsim.generating.library import load_library
from worldsim.generating.prose import unfenced
from worldsim.scenario.source import Source
from worldsim.scenario.yaml_reader import read_yaml

DRAFTS = "drafts"

_TRIAL_DAYS = 100  # Long enough for a task that looks back over weeks.


def write_drafts(job: Job, count: int, answers: Answers, folder: Folder) -> list[Path]:
    """Gives each one's file. One that is there already may have been edited, and stays."""
    library = load_library(job.additions)
    composition = compose(replace(job.recipe, days=1), job.additions)
    names: list[str] = []
    files = []
    for number in range(1, count + 1):
        question = draft_question(composition, library, number, names)
        [answer] = answers.to([question])
        text = unfenced(answer).rstrip() + "\n"
        file = Path(SET_ASIDE, f"{question.about}.yaml")
        try:
            source = _read(text, file.name)
            name = check_draft(source, [*library.storylines, *library.routines, *names])
            _try_alone(job, source, name)
        except BadInput as error:
            text += remark(error.problems)
        else:
            names.append(name)
            file = Path(DRAFTS, f"{name}.yaml")
        if not (folder.path / file).exists():
            folder.put(file, text)
        files.append(file)
    return files


def _read(text: str, name: str) -> Source:
    document, lines = read_yaml(text.encode(), name)
    if nesting(document) > limits.NESTING:
        raise BadInput(f"{name}:1: aliases nest values more than {limits.NESTING} deep")
    return Source(document, name, None, lines)


def _try_alone(job: Job, source: Source, name: str) -> None:
    """On the same persona. Raises BadInput with what is wrong."""
    recipe = replace(job.recipe, days=_TRIAL_DAYS, conflicts=1, only=(name,))
    trial = Job(recipe, limits.GENERATED_TASKS, (*job.additions, source))
    storyline = load_library(trial.additions).storylines[name].fragment
    if not storyline.facts or not storyline.tasks:
        raise BadInput("a draft needs `facts` and `tasks`")
    with TemporaryDirectory(prefix="worldsim-") as scratch:
        try:
            grow(trial, Path(scratch))
        except (LookupError, AttributeError, AssertionError, TypeError) as error:
            # One draft of a shape that no one foresaw must not end the generation for good.
            raise BadInput(f"it cannot be told: {error!r}") from error
        truth = json.loads(Path(scratch, trial.truth).read_bytes())
        with open_world(Path(scratch, trial.world)) as world:
            findings = world.audit().findings
    problems = [*truth["refused"]]
    problems += [f"{rule}: {text}" for rule, _, text in findings if rule != "refused"]
    problems += [problem for task in truth["set_aside"] for problem in task["problems"]]
    files = [task["file"] for task in (*truth["tasks"], *truth["set_aside"])]
    for task in storyline.tasks:
        if not any(file.endswith(f"-{task}.yaml") for file in files):
            passed_over = (each for each in truth["passed_over"] if name in each["name"])
            reasons = "; ".join(each["reason"] for each in passed_over)
            problems.append(f"the task {task} never comes up: {reasons or 'it suits no one here'}")
    if problems:
        raise BadInput(*problems)
