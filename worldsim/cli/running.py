"""run, fork and check."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

import worldsim
from worldsim import limits
from worldsim.cli import FAILED, INTERNAL_ERROR
from worldsim.cli.opening import opened
from worldsim.cli.options import (
    AgentName,
    Branch,
    Instructions,
    Json,
    NewName,
    Set,
    Timeout,
    Trust,
    Without,
    WorldFile,
    complete_scenario,
)
from worldsim.cli.output import print_json, working
from worldsim.cli.unfinished import resumable
from worldsim.errors import BadInput

if TYPE_CHECKING:
    from worldsim.checkers.results import Result

SCENARIO_HELP = "A scenario file, a task's folder, or the name of a bundled scenario."


def run(
    scenario: Annotated[
        str, Argument(metavar="SCENARIO", autocompletion=complete_scenario, help=SCENARIO_HELP)
    ],
    agent: AgentName,
    world: Annotated[
        Path, Option(metavar="FILE", help="The world file to create, or to add a branch to.")
    ] = Path("world.db"),
    seed: Annotated[int | None, Option(metavar="N", help="Replace the scenario's seed.")] = None,
    instructions: Instructions = None,
    without: Without = None,
    settings: Set = None,
    timeout: Timeout = None,
    name: NewName = None,
    json: Json = False,
) -> None:
    """Run a scenario with an agent, and grade it.

    Example: worldsim run moved-review --agent solution --world run.db
    """
    orders = read_instructions(instructions)
    with resumable(world, name, agent), working("Running") as progress:
        result = worldsim.run(
            scenario,
            agent,
            world,
            seed=seed,
            instructions=orders,
            without=without or (),
            parameters=read_settings(settings),
            name=name,
            timeout=timeout,
            progress=progress,
        )
    report(result, json)


def fork(
    file: WorldFile,
    at: Annotated[
        str, Option(metavar="POSITION", help="A time, as in 'day 2 11:30', or 'event 12'.")
    ],
    agent: AgentName,
    patch: Annotated[
        Path | None, Option(metavar="FILE", help="Steps to add to the world from there on.")
    ] = None,
    instructions: Instructions = None,
    timeout: Timeout = None,
    branch: Branch = None,
    name: NewName = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Go on from any moment, with another agent or a changed world.

    Example: worldsim fork run.db --at 'day 2 11:30' --agent solution
    """
    with opened(file, branch) as world:
        with working("Forking"):
            forked = world.fork(
                at,
                agent=agent,
                patch=patch,
                instructions=read_instructions(instructions),
                name=name,
                timeout=timeout,
                trust=trust,
            )
        with resumable(file, forked.name, agent), working("Running") as progress:
            result = forked.run(progress=progress)
    report(result, json)


def check(
    file: WorldFile,
    scenario: Annotated[
        str | None,
        Option(
            "--scenario",
            metavar="SCENARIO",
            autocompletion=complete_scenario,
            help="Use this scenario's checks.",
        ),
    ] = None,
    branch: Branch = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Grade a run again, without running it.

    Example: worldsim check run.db --scenario stricter.yaml
    """
    with opened(file, branch) as world, working("Checking"):
        result = world.check(scenario, trust=trust)
    report(result, json)


def report(result: "Result", json: bool) -> None:
    from worldsim.cli.result_layout import print_next_step, print_result

    if json:
        print_json(result.to_json())
    else:
        print_result(result)
        print_next_step(result)
    raise Exit({"passed": 0, "error": INTERNAL_ERROR}.get(result.status, FAILED))


def read_settings(settings: list[str] | None) -> dict[str, Any]:
    """A value is text, unless it is a number, true or false, or a list or map in brackets."""
    from worldsim.scenario.yaml_reader import read_yaml

    parameters = {}
    for setting in settings or ():
        name, equals, text = setting.partition("=")
        if not equals:
            raise BadInput(f"--set {setting}: write NAME=VALUE")
        is_yaml = re.fullmatch(r"[\[{].*|-?[\d.]+|true|false", text, re.DOTALL)
        parameters[name] = read_yaml(text.encode(), f"--set {name}")[0] if is_yaml else text
    return parameters


def read_instructions(path: Path | None) -> str | None:
    from worldsim.scenario.source import read_limited

    if path is None:
        return None
    try:
        return read_limited(path, limits.SCENARIO_BYTES).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise BadInput(f"{path}: save the file as UTF-8 text") from None
