"""why."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from worldsim.cli.opening import opened
from worldsim.cli.options import Branch, Json, Trust, WorldFile
from worldsim.cli.output import command, complain, print_json, say, working, write
from worldsim.cli.unfinished import print_if_unfinished

if TYPE_CHECKING:
    from worldsim.api.worlds import World
    from worldsim.replay.causes.diagnosis import Explanation


def why(
    file: WorldFile,
    check: Annotated[
        str | None, Argument(metavar="CHECK", help="A check's id; by default, all that failed.")
    ] = None,
    branch: Branch = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Explain why checks failed, with the events that show it.

    Example: worldsim why run.db
    """
    with opened(file, branch) as world:
        with working("Playing the solution") as progress:
            explanations = world.why(check, trust=trust, progress=progress)
        verdict = world._verdict()
        is_error = verdict.get("status") == "error"
        if json:
            if is_error:
                complain(verdict["problem"])
            forks = (fork_command(file, world, each) for each in explanations)
            print_json([each.to_json() | {"fork": next(forks)} for each in explanations])
        elif explanations:
            print_explanations(file, world, explanations)
            if is_error:
                say()
                write((verdict["problem"], "red"))
        else:
            _print_nothing_failed(world, check, trust)
        if not (json or is_error):
            print_if_unfinished(file, world)


def print_explanations(file: Path, world: "World", explanations: "list[Explanation]") -> None:
    from worldsim.cli.event_layout import print_events
    from worldsim.cli.wording import Wording

    wording, events = Wording(world), world.at().events
    for place, explanation in enumerate(explanations):
        if place:
            say()
        say(("FAIL", "bold red"), f"  {explanation.check}  ", (explanation.cause, "bold yellow"))
        write(explanation.summary, indent=6)
        following = explanations[place + 1 : place + 2]
        if explanation.events and any(_show_the_same(explanation, each) for each in following):
            continue
        if explanation.events:
            say()
            print_events((events[seq - 1] for seq in explanation.events), wording)
        if fork := fork_command(file, world, explanation):
            say()
            say((f"Fork from just before event {explanation.decisive}: ", "dim"), (fork, "cyan"))
            if fork.endswith("--trust"):
                say(("That runs code which is stored in the file.", "dim"))


def _show_the_same(one: "Explanation", other: "Explanation") -> bool:
    """As all the checks of a task's stage do. The events are then printed under the last."""
    return (one.events, one.decisive) == (other.events, other.decisive)


def fork_command(file: Path, world: "World", explanation: "Explanation") -> str | None:
    from worldsim.api.trust import stored_code

    if explanation.fork_at is None:
        return None
    plan = world._plan()
    agent = "solution" if None in plan.solutions else "AGENT"
    words = ["--at", explanation.fork_at, "--agent", agent]
    if stored_code(plan, agent):
        words.append("--trust")
    return command("fork", file, "--branch", world.name, *words)


def _print_nothing_failed(world: "World", check: str | None, trust: bool) -> None:
    from worldsim.api.explaining import verdicts

    what = "No check has failed" if check is None else f"{check} has not failed"
    say(f"{what} on branch {world.name}.")
    checks = verdicts(world, world._plan(), world._log(), trust)
    undecided = [each for each in checks if each.passed is None and check in (None, each.id)]
    if undecided:
        more = len(undecided) - 1
        others = f", as {'is' if more == 1 else 'are'} {more} more" if more else ""
        write(f"{undecided[0].id} is undecided{others}. {undecided[0].detail}")
    if (check is None or undecided) and (problem := world._verdict().get("problem")):
        write((problem, "red"))
