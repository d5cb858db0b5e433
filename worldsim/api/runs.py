"""Running a scenario with an agent."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import Any

from worldsim.adapters.agents import Agent, Player, ask_model, equip, load_agent
from worldsim.api.scenarios import ScenarioLike, load_plan
from worldsim.checkers.grading import grade
from worldsim.checkers.results import Result
from worldsim.errors import BadInput, HarnessFault
from worldsim.kernel import branches
from worldsim.kernel.copying import Progress
from worldsim.kernel.log import Log
from worldsim.kernel.store import Store
from worldsim.running.beginning import scratch_for
from worldsim.running.blame import place_of
from worldsim.running.launch import start_run
from worldsim.running.seat import Seat
from worldsim.running.session import Session
from worldsim.scenario.code import CodeFailed
from worldsim.scenario.plan import Plan

STOPPED = "The run stopped at"


def run(
    scenario: ScenarioLike,
    agent: Agent = "idle",
    world: str | PathLike[str] | None = None,
    *,
    seed: int | None = None,
    instructions: str | None = None,
    without: str | Iterable[str] = (),
    parameters: Mapping[str, Any] | None = None,
    name: str | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
) -> Result:
    """Run a scenario to its end, and grade it.

    The run becomes a new branch of the file `world`, which is created if need be. Without a
    file, only the result is kept. `timeout` is the real seconds that a `model:` or `command:`
    agent gets for each wake. `progress` is told now and then how much is done, from 0 to 1.
    `without` withholds the history, services or devices from the agent.
    """
    plan = load_plan(scenario, without, parameters, seed=seed, instructions=instructions)
    player = load_agent(agent, plan, timeout)
    if name is not None:
        branches.check_new_name(None, name)
    return _run(plan, player, None if world is None else Path(world), name, progress)


def _run(
    plan: Plan, player: Player, path: Path | None, name: str | None, progress: Progress | None
) -> Result:
    is_new = path is not None and not path.exists()
    with scratch_for(plan) if path is None else closing(Store(path, create=True)) as store:
        expendable = None
        try:
            if name is not None:
                branches.check_new_name(store, name)  # Before the file is opened for writing.
            session = start_run(store, plan, name, player.name)
            expendable = session.writer.branch if player.is_repeatable else None
            return play(session, player, trusted=True, progress=progress)
        except BadInput:
            store.rollback()
            # A mistake that only showed as the scenario ran leaves no file that holds only that.
            if is_new and all(run == expendable for run in branches.every(store) if run.is_run):
                store.discard()
            raise


def play(session: Session, player: Player, trusted: bool, progress: Progress | None) -> Result:
    """Let the agent act until the end, then grade the branch and keep the verdict."""
    writer = session.writer
    session.progress = progress
    equip(session, trusted)
    seat = Seat(session)
    fault = None
    try:
        if player.is_isolated != session.options.isolated:
            seat.catch_up()
            session.configure({"isolated": player.is_isolated})
        player.play(seat)
        seat.finish()
    except BadInput:
        writer.abandon()
        raise
    except KeyboardInterrupt:
        writer.commit()
        raise
    except Exception as error:
        if writer.is_spent:
            raise
        fault = f"{STOPPED} {session.frame.describe(session.now)}: {_fault(error)}."
        writer.commit()
    finally:
        session.release()
    log = Log.of(writer.store, writer.branch)
    result = grade(
        session.plan, log, writer.branch.name, trusted=trusted, fault=fault, ask_model=ask_model
    )
    branches.add_verdict(writer.store, writer.branch, result.to_json())
    return result


def _fault(error: Exception) -> str:
    if isinstance(error, (CodeFailed, HarnessFault)):
        return str(error)
    return f"{place_of(error)} raised {error!r}"
