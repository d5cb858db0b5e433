"""Scenarios as a task of Inspect AI, which finds this module by its entry point."""

from functools import partial
from pathlib import Path
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageSystem
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver

import worldsim
from worldsim.adapters.doors.wording import HOW_TO_STAY
from worldsim.adapters.inspect_ai.runs import LIVE, LiveRun
from worldsim.adapters.inspect_ai.tools import tools_of
from worldsim.adapters.inspect_ai.waking import wakes
from worldsim.adapters.models.cast import check_cast
from worldsim.adapters.shell.choosing import check_shell
from worldsim.api.evaluation.ledger import file_name
from worldsim.api.scenarios import bundled_folder, load_plan, scenarios_in
from worldsim.checkers.results import Result
from worldsim.errors import BadInput


@task
def scenarios(
    scenario: str | list[str] | None = None,
    worlds: str = "worlds",
    seed: int | None = None,
    instructions: str | None = None,
    without: str | list[str] | None = None,
) -> Task:
    """One sample for each scenario: files, folders or bundled names, and by default the library."""
    given = [scenario] if isinstance(scenario, str) else scenario or [str(bundled_folder())]
    options = {"seed": seed, "instructions": instructions, "without": without or []}
    samples = [_sample(found, options) for each in given for found in scenarios_in(str(each))]
    names = [sample.id for sample in samples]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise BadInput(f"two scenarios are named {repeated[0]}; give each a name of its own")
    return Task(
        dataset=samples,
        setup=begin(str(Path(worlds).resolve()), options),
        solver=wakes(),
        scorer=checks(),
        cleanup=_leave,
    )


def _sample(scenario: str, options: dict[str, Any]) -> Sample:
    """Raises BadInput for a scenario that cannot run, before any model is asked."""
    plan = load_plan(scenario, **options)
    check_cast(plan)
    check_shell(plan)
    # Inspect builds a task in its file's folder, and runs it in another.
    place = str(Path(scenario).resolve()) if Path(scenario).exists() else scenario
    return Sample(HOW_TO_STAY, id=plan.name, metadata={"scenario": place})


@solver
def begin(worlds: str, options: dict[str, Any]) -> Solver:
    """Start the sample's run in a new world file, and hand out its briefing and its tools."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        Path(worlds).mkdir(parents=True, exist_ok=True)
        world = Path(worlds, file_name(str(state.sample_id)))
        world = world.with_stem(f"{world.stem}-{state.uuid}")
        state.metadata["world"] = str(world)
        start = partial(worldsim.run, state.metadata["scenario"], world=world, **options)
        run = LIVE[state.uuid] = LiveRun(start, f"inspect:{state.model}", state.epoch)
        if door := await run.door():
            state.messages.insert(0, ChatMessageSystem(content=door.briefing))
            state.tools = tools_of(door, state)
        else:
            await run.finish()  # Raises what kept it from starting, unless it is only skipped.
            state.completed = True
        return state

    return solve


@scorer(metrics={"*": [mean(), stderr()]})
def checks() -> Scorer:
    """The scenario's checks: `score` is the weight that held, and `passed` is 1 if all did."""

    async def score(state: TaskState, target: Target) -> Score:
        if state.uuid in LIVE:
            return _score_of(await LIVE[state.uuid].finish())
        with worldsim.open(state.metadata["world"]) as world:  # A finished log is scored again.
            return _score_of(world.check())

    return score


def _score_of(result: Result) -> Score:
    failures = [f"{check.id}: {check.detail}" for check in result.checks if not check.passed]
    lines = [result.status, result.problem, *failures, f"The run is in {result.world}"]
    explanation = "\n\n".join(filter(None, lines))
    if result.status not in ("passed", "failed"):  # Its score would say nothing about the agent.
        return Score.unscored(explanation=explanation, metadata=result.to_json())
    passed = float(result.passed)
    value = {"score": passed if result.score is None else result.score, "passed": passed}
    return Score(value=value, explanation=explanation, metadata=result.to_json())


async def _leave(state: TaskState) -> None:
    if run := LIVE.pop(state.uuid, None):
        await run.interrupt()
