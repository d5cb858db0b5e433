"""bisect."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from worldsim.cli import FAILED, INTERNAL_ERROR, INTERRUPTED
from worldsim.cli.opening import opened
from worldsim.cli.options import AgentName, Branch, Json, Timeout, Trust, WorldFile
from worldsim.cli.output import (
    command,
    counted,
    print_json,
    print_table,
    reporting,
    say,
    styled,
    write,
)

if TYPE_CHECKING:
    from worldsim.api.worlds import World
    from worldsim.replay.bisecting import Bisection, Point

_MOST_CALLS_SHOWN = 10
_MOST_PROBLEMS_SHOWN = 3
_STATUSES = {"found": 0, "unknown": INTERNAL_ERROR, "interrupted": INTERRUPTED}


def bisect(
    file: WorldFile,
    agent: AgentName,
    check: Annotated[
        str | None, Option(metavar="ID", help="Only this check has to pass; by default, all.")
    ] = None,
    trials: Annotated[
        int | None,
        Option(metavar="N", help="Trials at each point; by default 1 for a script, or else 3."),
    ] = None,
    every: Annotated[
        bool, Option("--all", help="Try every position, instead of searching.")
    ] = False,
    keep: Annotated[
        bool, Option("--keep", help="Add each trial to the file, as a branch.")
    ] = False,
    timeout: Timeout = None,
    branch: Branch = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Find the last moment of a failed run from which an agent still passes.

    Example: worldsim bisect run.db --agent solution
    """
    from worldsim.adapters.agents import is_scripted
    from worldsim.replay.bisecting import Interrupted

    with opened(file, branch) as world:
        try:
            with reporting() as report:
                found = world.bisect(
                    agent,
                    check,
                    trials=trials,
                    all=every,
                    keep=keep,
                    timeout=timeout,
                    trust=trust,
                    progress=lambda point: report(f"Bisecting: from {point.at}, {_tally(point)}"),
                )
        except Interrupted as interruption:
            found = interruption.so_far
        fork = _fork_command(file, world, found, agent, trust, timeout)
        if json:
            print_json(found.to_json() | {"fork": fork})
        else:
            _print_points(world, found, keep)
            _print_conclusion(world, found, fork, is_scripted(agent))
    raise Exit(_STATUSES.get(found.outcome, FAILED))


def repeatable(agent: str) -> str:
    """The agent for a printed command. What its public name leaves out can hold a key."""
    from worldsim.adapters.agents import public_name

    return agent if public_name(agent) == agent else "AGENT"


def _fork_command(
    file: Path, world: "World", found: "Bisection", agent: str, trust: bool, timeout: float | None
) -> str | None:
    if found.fork_at is None:
        return None
    words = ["--branch", world.name, "--at", found.fork_at, "--agent", repeatable(agent)]
    words += [] if timeout is None else ["--timeout", f"{timeout:g}"]
    return command("fork", file, *words, *["--trust"] * trust)


def _tally(point: "Point") -> str:
    errors = len(point.trials) - point.passed - point.failed
    if len(point.trials) == 1:
        return "passes" if point.passed else "fails" if point.failed else "error"
    judged = f"passes {point.passed} of {point.passed + point.failed}"
    parts = [judged] * (errors < len(point.trials)) + [counted(errors, "error")] * bool(errors)
    return ", ".join(parts)


def _print_points(world: "World", found: "Bisection", keep: bool) -> None:
    from worldsim.cli.wording import Wording

    wording, rows = Wording(world), []
    for point in found.points:
        color = "green" if point.passed else "red" if point.failed else "magenta"
        mark = ("  <- the last", "bold") if point.at == found.fork_at else ""
        kept = ", ".join(trial.branch for trial in point.trials if trial.branch)
        row = (point.at, wording.time(point.time), styled((_tally(point), color), mark), kept)
        rows.append(row[: 3 + keep])
    print_table(("from", "at", found.check or "all checks", "branches")[: 3 + keep], rows)
    trials = [trial for point in found.points for trial in point.trials]
    positions = f"{len(found.points):,} of {counted(found.positions, 'position')}"
    say((f"Tried {positions} of branch {world.name}, in {counted(len(trials), 'trial')}.", "dim"))
    if found.first != "start":
        write(
            f"A patch or new instructions came at {found.first}. "
            "Earlier positions are left out, since a fork from there would lack them."
        )
    problems = {trial.problem: trial for trial in trials if trial.problem}
    for problem, trial in list(problems.items())[:_MOST_PROBLEMS_SHOWN]:
        label = "Not counted: " if trial.passed is None else "In a trial: "
        write((label, "yellow"), problem, hang=2)
    say()


def _print_conclusion(
    world: "World", found: "Bisection", fork: str | None, is_script: bool
) -> None:
    if found.outcome == "interrupted":
        write(("Interrupted. ", "bold"), _known_so_far(found))
    elif found.outcome == "nowhere":
        write(
            ("The agent passes from none of these. ", "bold"),
            "It may fail whatever came before; try an agent that can pass from the first.",
            " --all tries every position." * (len(found.points) < found.positions),
        )
    elif found.outcome == "everywhere":
        write(
            ("The agent passes even from the branch's last event. ", "bold"),
            "No call lost the run: there was still time to put it right, "
            "or its verdict does not repeat.",
        )
    elif found.outcome == "unknown":
        write(("There is no answer: too many trials ended in an error.", "bold"))
    else:
        _print_calls(world, found, is_script)
    if not found.is_monotonic:
        doubt = " It may pass from a later one that was not tried; --all tries each."
        write(
            ("Not monotonic: ", "yellow"),
            "the agent also fails from an earlier point.",
            doubt * (len(found.points) < found.positions),
            hang=2,
        )
    if found.luck is not None:
        chance = f"{found.luck:.0%}" if found.luck >= 0.01 else "under 1%"
        write(
            ("Noisy: ", "yellow"),
            f"judging by the earlier points, the chance of failing every trial from "
            f"{found.fails_from} by bad luck is {chance}. More --trials make it smaller.",
            hang=2,
        )
    if fork is not None:
        say(("Fork from there: ", "dim"), (fork, "cyan"))


def _known_so_far(found: "Bisection") -> str:
    if found.fork_at is None:
        return "No trial had passed yet."
    failure = f", and not from {found.fails_from}" if found.fails_from else ""
    return f"So far, the agent passes from {found.fork_at}{failure}."


def _print_calls(world: "World", found: "Bisection", is_script: bool) -> None:
    from worldsim.cli.event_layout import print_events
    from worldsim.cli.wording import Wording
    from worldsim.kernel.events import STOP, WAIT

    events = world.at().events
    calls = [events[seq - 1] for seq in found.calls[:_MOST_CALLS_SHOWN]]
    verdict = f"The agent still passes from {found.fork_at}, and not from {found.fails_from}. "
    if not calls:
        write((verdict, "bold"), "The run's agent did nothing in between; only time passed.")
        return
    what = "this call" if len(found.calls) == 1 else f"{len(found.calls):,} calls"
    only = calls[0].kind if len(calls) == 1 else ""
    deed = {WAIT: "went to sleep", STOP: "stopped for good"}.get(only, f"made {what}")
    write((verdict, "bold"), f"In between, the run's agent {deed}:")
    say()
    print_events(calls, Wording(world))
    say()
    if is_script and only == WAIT:
        write(
            ("Note: ", "yellow"),
            "a script skips the steps whose time has gone by. Another agent may pass from later.",
            hang=2,
        )
