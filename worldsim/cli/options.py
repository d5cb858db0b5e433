"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

_POSITION = "a time, as in 'day 2 11:30', or 'event 12'"


def complete_scenario(incomplete: str) -> list[str]:
    """A shell completes file names itself only where it is offered nothing."""
    from importlib.resources import files

    bundled = sorted(
        file.name.removesuffix(".yaml")
        for file in files("worldsim.scenarios").iterdir()
        if file.name.endswith(".yaml") and file.name.startswith(incomplete)
    )
    nearby = [path.name for path in Path().iterdir() if path.name.startswith(incomplete)]
    return [*bundled, *sorted(name for name in nearby if name[0] != ".")] if bundled else []


WorldFile = Annotated[Path, Argument(metavar="FILE", help="A world file.", show_default=False)]
Branch = Annotated[
    str | None, Option(metavar="NAME", help="The branch to read; by default, the last run.")
]
NewName = Annotated[str | None, Option("--name", metavar="NAME", help="Name the new branch.")]
At = Annotated[
    str | None, Option(metavar="POSITION", help=f"Where to look: {_POSITION}; by default, the end.")
]
From = Annotated[str | None, Option("--from", metavar="POSITION", help=f"From {_POSITION}.")]
To = Annotated[str | None, Option("--to", metavar="POSITION", help="Up to and including this.")]
AgentName = Annotated[
    str,
    Option(
        "--agent",
        metavar="AGENT",
        help="idle, solution, script:FILE, python:FILE:NAME, command:COMMAND or "
        "model:PROVIDER/NAME.",
        show_default=False,
    ),
]
Trust = Annotated[
    bool, Option("--trust", metavar="", help="Run Python that is stored in the world file.")
]
Json = Annotated[
    bool, Option("--json", metavar="", help="Print JSON, and nothing else, on standard output.")
]
Instructions = Annotated[
    Path | None, Option(metavar="FILE", help="Replace the agent's standing orders.")
]
Without = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="Withhold history, a service, phone or laptop; can be repeated."),
]
Set = Annotated[
    list[str] | None,
    Option("--set", metavar="NAME=VALUE", help="A parameter of the scenario; can be repeated."),
]
Timeout = Annotated[
    float | None,
    Option(metavar="SECONDS", min=0, help="Real time for each wake of a model or a command."),
]
