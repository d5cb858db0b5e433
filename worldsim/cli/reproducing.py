"""replay, verify and export."""

from contextlib import closing
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from worldsim.cli import FAILED
from worldsim.cli.opening import opened
from worldsim.cli.options import At, Branch, Json, Trust, WorldFile
from worldsim.cli.output import counted, print_json, say, working, write
from worldsim.errors import BadInput, shorten

if TYPE_CHECKING:
    from worldsim.api.worlds import World
    from worldsim.replay.replaying import Replay

_FLAGS_BY_SUFFIX = {".html": "--html", ".htm": "--html", ".jsonl": "--trajectories"}


def replay(
    file: WorldFile,
    day: Annotated[
        int | None, Option(metavar="N", help="Replay only this day, and narrate it.")
    ] = None,
    step: Annotated[
        bool, Option("--step", help="Pause after each event, to look around or fork.")
    ] = False,
    branch: Branch = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Run the recorded inputs through today's code, and compare event by event.

    Example: worldsim replay run.db --day 2
    """
    if step and json:
        raise BadInput("--step talks to a person, so it takes no --json")
    with opened(file, branch) as world:
        with working("Replaying") as progress:
            outcome = world.replay(day, progress=progress)
        if json:
            print_json(outcome.to_json())
        elif step:
            from worldsim.cli.stepping import Stepper

            after, last = world._day(day)
            last = last if outcome.divergence is None else outcome.divergence.seq
            Stepper(file, world, after, last, trust).run()
            print_replay(world, outcome, None)
        else:
            print_replay(world, outcome, day)
    raise Exit(0 if outcome.identical else FAILED)


def print_replay(world: "World", outcome: "Replay", day: int | None) -> None:
    from worldsim.cli.narration_layout import Narration
    from worldsim.cli.wording import Wording

    wording, divergence = Wording(world), outcome.divergence
    if day is not None:
        Narration(world).print_day(day, None if divergence is None else divergence.seq - 1)
    if divergence is None:
        summary = f"{counted(outcome.events, 'event')} replayed, hash {outcome.hash[:12]}"
        say(("identical", "bold green"), f"  {summary}")
        return
    place = f"{divergence.kind} by {divergence.actor} at {wording.value(divergence.time)}"
    write(("different", "bold red"), f"  at event {divergence.seq}: {place}", hang=2)
    say("  field     ", (divergence.field, "bold"))
    for side, color in (("recorded", "red"), ("replayed", "green")):
        value = dumps(getattr(divergence, side), ensure_ascii=False)
        write(f"{side}  ", (shorten(value, 400), color), indent=2, hang=12)
    for name, versions in divergence.changed_services.items():
        say(f"  {name} has gone from version {versions['recorded']} to {versions['current']}.")
    if not divergence.changed_services:
        write("No service has a new version: the change is undeclared, or a fault.", indent=2)


def verify(
    file: WorldFile,
    deep: Annotated[bool, Option("--deep", metavar="", help="Also check the text index.")] = False,
    branch: Branch = None,
    json: Json = False,
) -> None:
    """Check that no event, blob or projection in the file has been altered.

    Example: worldsim verify run.db --deep
    """
    from worldsim.kernel.store import Store
    from worldsim.replay.verifying import verify as verify_file

    with closing(Store(file)) as store, working("Verifying") as progress:
        outcome = verify_file(store, branch, deep, progress)
    if json:
        print_json(outcome.to_json())
    elif outcome.intact:
        summary = f"{counted(outcome.events, 'event')}, hash {outcome.hash[:12]}"
        say(("intact", "bold green"), f"  {summary}")
    else:
        say(("damaged", "bold red"), f"  {file}")
        for problem in outcome.problems:
            write(f"- {problem}", indent=2, hang=4)
    raise Exit(0 if outcome.intact else FAILED)


def export(
    file: Annotated[
        Path, Argument(metavar="FILE", help="A world file; for --trajectories, also a folder.")
    ],
    out: Annotated[Path, Argument(metavar="OUT", help="The file to create.")],
    state: Annotated[
        bool,
        Option("--state", metavar="", help="Write ordinary SQLite tables instead of a world file."),
    ] = False,
    html: Annotated[
        bool, Option("--html", metavar="", help="Write the inspector, with this run in it.")
    ] = False,
    trajectories: Annotated[
        bool,
        Option("--trajectories", metavar="", help="Write each branch as a line of chat JSONL."),
    ] = False,
    status: Annotated[
        list[str] | None,
        Option(metavar="S", help="Only trajectories with this status. Can be repeated."),
    ] = None,
    min_score: Annotated[
        float | None, Option(metavar="X", min=0, max=1, help="Only those with at least this score.")
    ] = None,
    at: At = None,
    branch: Branch = None,
    json: Json = False,
) -> None:
    """Write a branch as a world file or a page, a moment as a database, or runs for fine-tuning.

    Example: worldsim export run.db noon.sqlite --state --at 'day 2 12:00'
    """
    if html and (state or trajectories):
        raise BadInput("choose one of --html, --state and --trajectories")
    if trajectories:
        if state or at is not None:
            raise BadInput("--trajectories writes whole branches, so it takes no --state or --at")
        _export_trajectories(file, out, branch, status or [], min_score, json)
        return
    if status or min_score is not None:
        raise BadInput("--status and --min-score choose trajectories; add --trajectories")
    if not html and (flag := _FLAGS_BY_SUFFIX.get(out.suffix.lower())):
        raise BadInput(f"{out} would be a SQLite file; add {flag}, or choose another name")
    with opened(file, branch) as world:
        with working("Exporting") as progress:
            if html:
                from worldsim.api.pages import export_page

                export_page(world, out, at, progress)
            else:
                world.export(out, at, state=state, progress=progress)
        events = world.at(at).seq
    if json:
        print_json({"path": str(out), "branch": world.name, "events": events})
    else:
        what = "the state of" if state else "a page of" if html else "a world file of"
        say(f"Wrote {out}: {what} branch {world.name} after {counted(events, 'event')}.")


def _export_trajectories(
    file: Path,
    out: Path,
    branch: str | None,
    statuses: list[str],
    min_score: float | None,
    json: bool,
) -> None:
    from worldsim.api.trajectories import export_trajectories

    with working("Exporting") as progress:
        written, left_out = export_trajectories(file, out, branch, statuses, min_score, progress)
    if json:
        print_json({"path": str(out), "trajectories": written, "left_out": left_out})
    else:
        lines = counted(len(written), "line")
        say(f"Wrote {out}: {lines}, one for each branch; {left_out:,} left out.")
