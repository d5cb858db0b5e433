"""serve, call and skills."""

import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

import worldsim
from worldsim.cli.opening import opened
from worldsim.cli.options import (
    Branch,
    Instructions,
    Json,
    NewName,
    Trust,
    Without,
    complete_scenario,
)
from worldsim.cli.output import command, print_json, printable, say
from worldsim.cli.running import read_instructions, report
from worldsim.errors import BadInput

if TYPE_CHECKING:
    from worldsim.adapters.agents import Player
    from worldsim.checkers.results import Result

_SCENARIO_HELP = "A scenario file, or the name of a bundled one."


def serve(
    scenario: Annotated[
        str | None,
        Argument(
            metavar="SCENARIO",
            autocompletion=complete_scenario,
            help=f"{_SCENARIO_HELP} Leave it out to go on from --world.",
        ),
    ] = None,
    world: Annotated[
        Path, Option(metavar="FILE", help="The world file to create, or to add a branch to.")
    ] = Path("world.db"),
    at: Annotated[
        str | None,
        Option(metavar="POSITION", help="Where to go on from; by default, where the log stops."),
    ] = None,
    stdio: Annotated[
        bool, Option("--stdio", metavar="", help="Speak MCP on standard input and output.")
    ] = False,
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="The port; 0 takes a free one.")
    ] = 0,
    adb_port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="The phone's port; 0 takes a free one.")
    ] = 0,
    seed: Annotated[int | None, Option(metavar="N", help="Replace the scenario's seed.")] = None,
    instructions: Instructions = None,
    without: Without = None,
    branch: Branch = None,
    name: NewName = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Let an agent play over MCP or HTTP, and grade it when the scenario ends.

    Example: worldsim serve moved-review --world run.db
    """
    from worldsim.api.serving import serve_http, serve_stdio

    if scenario is not None and (at is not None or branch is not None):
        raise BadInput("to go on from a position, give no scenario: serve --world FILE --at ...")
    if scenario is None and seed is not None:
        raise BadInput("--seed needs a scenario; a world that goes on keeps its seed")
    if scenario is None and without:
        raise BadInput("--without needs a scenario; a world goes on with what it had")
    if scenario is None and not world.exists():
        raise BadInput(f"{world}: no such file; name a scenario to start it from")
    orders = read_instructions(instructions)
    output = sys.stdout
    made: list[str] = []

    def start(player: "Player") -> "Result":
        if scenario is not None:
            return worldsim.run(
                scenario,
                player,
                world,
                seed=seed,
                instructions=orders,
                without=without or (),
                name=name,
            )
        with opened(world, branch) as parent:
            return parent.fork(at, agent=player, instructions=orders, name=name, trust=trust).run()

    def ready(doors: dict[str, str]) -> None:
        made.append(doors["branch"])
        if not stdio:
            print(dumps(doors), file=output, flush=True)

    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if stdio:
            result = serve_stdio(start, ready)
        else:
            with redirect_stdout(sys.stderr):  # Users' code prints there.
                result = serve_http(start, ready, port, adb_port)
    except KeyboardInterrupt:
        for unfinished in made:
            _hint(
                "Stopped before the end. To go on:",
                "serve",
                "--world",
                world,
                "--branch",
                unfinished,
            )
        raise
    finally:
        signal.signal(signal.SIGTERM, before)
    if stdio:  # The agent's program holds both of our outputs, and sees our exit status.
        _hint("The run is graded. To see how:", "check", world, "--branch", result.branch)
    else:
        report(result, json)


def _hint(text: str, *words: object) -> None:
    print(printable(f"{text} {command(*words)}"), file=sys.stderr)


def call(
    words: Annotated[
        list[str] | None,
        Argument(
            metavar="TOOL [NAME=VALUE]...",
            help="Or one JSON object of arguments, or - to read it. With no tool, list them.",
        ),
    ] = None,
    url: Annotated[
        str | None, Option("--url", metavar="URL", help="By default, $WORLDSIM_URL.")
    ] = None,
    token: Annotated[
        str | None, Option("--token", metavar="TOKEN", help="By default, $WORLDSIM_TOKEN.")
    ] = None,
) -> None:
    """Call a tool of a world that is being served, as its agent.

    Example: worldsim call mail_list limit=5
    """
    from worldsim.adapters.doors import client

    raise Exit(client.call(words or [], url, token))


def skills(
    scenario: Annotated[
        str, Argument(metavar="SCENARIO", autocompletion=complete_scenario, help=_SCENARIO_HELP)
    ],
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write to.")] = Path("skills"),
    json: Json = False,
) -> None:
    """Write a scenario's tools as Agent Skills, one for each service.

    Example: worldsim skills moved-review --out .agents/skills
    """
    from worldsim.adapters.doors.skills import write_skills
    from worldsim.api.scenarios import load_plan

    paths = [str(path) for path in write_skills(load_plan(scenario), out)]
    if json:
        print_json(paths)
    else:
        for path in paths:
            say(path)


COMMANDS: list[Callable[..., None]] = [serve, call, skills]
