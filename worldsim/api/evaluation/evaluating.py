"""Evaluating an agent: every scenario, several times, in parallel."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import cast

from worldsim.adapters.agents import Agent
from worldsim.adapters.models.cast import check_cast
from worldsim.adapters.shell.choosing import check_shell
from worldsim.adapters.workers.bundles import Bundle, bundle
from worldsim.adapters.workers.processes import LocalPool, Pool
from worldsim.api.evaluation.coordinating import Backlog, Coordinator, Tally
from worldsim.api.evaluation.folders import Fingerprint, Manifest, adopt, claimed, read_scenarios
from worldsim.api.evaluation.jobs import INSIDE_A_TRIAL, WORKER_MODULE, Job
from worldsim.api.evaluation.ledger import file_name, write_base
from worldsim.api.scenarios import ScenarioLike, load_plan, scenarios_in
from worldsim.checkers.metrics.figures import Evaluation, summarize
from worldsim.errors import BadInput
from worldsim.extras import require, require_posix
from worldsim.scenario.judges import default_judge
from worldsim.scenario.model import Scenario
from worldsim.scenario.plan import Plan
from worldsim.scenario.source import Source

_MOST_TRIALS = 100_000  # A world file numbers its branches with 20 bits.


def evaluate(
    scenarios: ScenarioLike | Iterable[ScenarioLike],
    agent: Agent,
    out: str | PathLike[str],
    *,
    trials: int = 1,
    k: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    seed: int | None = None,
    instructions: str | None = None,
    without: str | Iterable[str] = (),
    include: Iterable[str | PathLike[str]] = (),
    timeout: float | None = None,
    limit: float = 3600,
    retry: bool = False,
    progress: Tally | None = None,
) -> Evaluation:
    """Play each scenario `trials` times into the folder `out`, or resume what it holds.

    The keywords are the flags of `worldsim eval`. `progress` is told, after each trial, how many
    have each status and how many there are in all.
    """
    if INSIDE_A_TRIAL in os.environ:
        raise BadInput("the agent's file calls evaluate; put that under if __name__ == '__main__'")
    require_posix("an evaluation")
    k = trials if k is None else k
    _check_numbers(trials, k, workers, limit)
    if ray is not None:
        require("ray")
    folder = Path(out)
    plans = _load_plans(
        scenarios, seed, instructions, [without] if isinstance(without, str) else list(without)
    )
    packed = bundle(agent, map(Path, include))
    skipped = _check_agent(packed, plans)
    fingerprints = {plan.name: Fingerprint.of(plan) for plan in plans}
    manifest = Manifest(
        packed.name, packed.fingerprints(), trials, k, list(fingerprints), skipped, fingerprints
    )
    with claimed(folder) as scratch:
        adopt(folder, manifest, scratch)
        backlogs = []
        for plan in plans:
            path = folder / file_name(plan.name)
            if not path.exists():
                write_base(plan, path, scratch)
            backlogs.append(Backlog.of(plan, path, 0 if plan.name in skipped else trials, retry))
        if any(backlog.attempts for backlog in backlogs):
            sent = packed if ray is None else replace(packed, folder=None)
            job = Job(sent, 0, timeout, limit, is_unproven=True)
            coordinator = Coordinator(backlogs, job, scratch, progress or (lambda *_: None))
            coordinator.run(_pool(workers, ray))
        return summarize(packed.name, str(folder), read_scenarios(folder, manifest), k)


def _check_numbers(trials: int, k: int, workers: int | None, limit: float) -> None:
    if not 1 <= trials <= _MOST_TRIALS:
        raise BadInput(f"trials must be from 1 to {_MOST_TRIALS:,}, not {trials}")
    if not 1 <= k <= trials:
        raise BadInput(f"k must be from 1 to the number of trials, {trials}, not {k}")
    if workers is not None and workers < 1:
        raise BadInput(f"workers must be at least 1, not {workers}")
    if not limit > 0:
        raise BadInput(f"limit must be more than 0 seconds, not {limit:g}")


def _load_plans(
    scenarios: ScenarioLike | Iterable[ScenarioLike],
    seed: int | None,
    instructions: str | None,
    without: list[str],
) -> list[Plan]:
    """Raises BadInput with the problems of every scenario."""
    if isinstance(scenarios, (str, PathLike, Scenario, Mapping, Source)):
        scenarios = [cast(ScenarioLike, scenarios)]
    found: list[ScenarioLike] = []
    for given in scenarios:
        found += scenarios_in(os.fspath(given)) if isinstance(given, (str, PathLike)) else [given]
    plans: dict[str, Plan] = {}
    problems: list[str] = []
    for scenario in found:
        try:
            plan = load_plan(scenario, without, seed=seed, instructions=instructions)
            check_cast(plan, default_judge())
            check_shell(plan)
        except BadInput as error:
            problems += error.problems
            continue
        first = plans.setdefault(file_name(plan.name).casefold(), plan)
        if first is not plan and Fingerprint.of(first) != Fingerprint.of(plan):
            problems.append(
                f"{first.source.name} and {plan.source.name} would share the file "
                f"{file_name(plan.name)}; give each scenario a name of its own"
            )
    if problems or not plans:
        raise BadInput(*problems or ["name at least one scenario"])
    return list(plans.values())


def _check_agent(agent: Bundle, plans: list[Plan]) -> dict[str, str]:
    """Why scenarios are skipped, by name. An agent that runs code is only loaded by workers."""
    skipped = {plan.name: plan.skipped for plan in plans if plan.skipped}
    for plan in plans if agent.kind not in ("python", "model", "command") else []:
        try:
            agent.load(plan)
        except BadInput as error:
            if agent.kind != "solution":
                raise
            skipped[plan.name] = str(error)
    if len(skipped) == len(plans):
        raise BadInput(*skipped.values())
    return skipped


def _pool(workers: int | None, ray: str | None) -> Pool:
    if ray is None:
        return LocalPool(WORKER_MODULE, workers)
    from worldsim.adapters.workers.cluster import RayPool

    return RayPool(WORKER_MODULE, workers, ray)
