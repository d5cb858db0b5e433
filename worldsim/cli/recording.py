"""record."""

from pathlib import Path
from typing import Annotated

from typer import Option

from worldsim.cli.opening import opened
from worldsim.cli.options import Branch, Json, Trust, WorldFile
from worldsim.cli.output import command, counted, print_json, say, working, write
from worldsim.cli.unfinished import print_if_unfinished


def record(
    file: WorldFile,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="The file to create; by default NAME-recorded.yaml."),
    ] = None,
    branch: Branch = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Write a run as a scenario: its calls as the solution, and checks on its changes.

    Example: worldsim record run.db --out handover.yaml
    """
    with opened(file, branch) as world:
        with working("Recording"):
            recording = world.record(out, trust=trust)
        if not json:
            print_if_unfinished(file, world)
    if json:
        print_json(recording.to_json())
        return
    say("Wrote ", (recording.path, "bold"), f", with {counted(recording.steps, 'step')}.")
    if recording.refused:
        write(f"Left out {counted(recording.refused, 'refused call')}.")
    for title, ids in (
        ("Proposed checks", recording.proposed),
        ("Kept checks", recording.kept),
        ("Checks left out, since the run fails them", recording.dropped),
    ):
        if ids:
            write(f"{title}: {', '.join(ids)}", hang=2)
    for warning in recording.warnings:
        write(f"- warning: {warning}", indent=2, hang=4)
    say(("Edit it, and then: ", "dim"), command("validate", recording.path, "--strict"))
