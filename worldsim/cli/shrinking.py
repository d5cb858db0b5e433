"""shrink."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import worldsim
from worldsim.cli.options import AgentName, Branch, Json, Timeout, Trust, complete_scenario
from worldsim.cli.output import command, counted, print_json, print_table, reporting, say, write

if TYPE_CHECKING:
    from worldsim.api.shrinking import Shrunk


def shrink(
    scenario: Annotated[
        str,
        Argument(
            metavar="SCENARIO",
            autocompletion=complete_scenario,
            help="A scenario, or the world file of a failed run.",
        ),
    ],
    agent: AgentName,
    check: Annotated[
        str | None, Option(metavar="ID", help="The check to keep failing; by default, the first.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="The file to create; by default NAME-shrunk.yaml.")
    ] = None,
    keep: Annotated[
        list[str] | None,
        Option(metavar="STEP", help="A step that must stay, by id or number. Can be repeated."),
    ] = None,
    timeout: Timeout = None,
    branch: Branch = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Cut a scenario down to what a deterministic agent's failure needs.

    Example: worldsim shrink moved-review --agent script:never-looks-again
    """
    with reporting() as report:
        shrunk = worldsim.shrink(
            scenario,
            agent,
            out,
            check=check,
            keep=keep or (),
            branch=branch,
            timeout=timeout,
            trust=trust,
            progress=lambda runs, steps: report(
                f"Shrinking: {counted(steps, 'step')} left after {counted(runs, 'run')}"
            ),
        )
    if json:
        print_json(shrunk.to_json())
    else:
        _print_shrunk(shrunk, agent)


def _print_shrunk(shrunk: "Shrunk", agent: str) -> None:
    from worldsim.cli.bisecting import repeatable

    beside = f", and {counted(len(shrunk.files), 'file')} beside it" * bool(shrunk.files)
    say((f"Wrote {shrunk.path}", "bold"), f"{beside}, after {counted(shrunk.runs, 'run')}.")
    rows = (
        ("steps" if part == "timeline" else part, f"{count:,} -> {shrunk.after[part]:,}")
        for part, count in shrunk.before.items()
        if count
    )
    print_table(None, rows, indent=2)
    say()
    say(("FAIL", "bold red"), f"  {shrunk.check}  ", (shrunk.cause, "bold yellow"))
    write(shrunk.summary, indent=6)
    say()
    for note in shrunk.notes:
        write(("Note: ", "yellow"), note, hang=2)
    say(("Run it: ", "dim"), (command("run", shrunk.path, "--agent", repeatable(agent)), "cyan"))
