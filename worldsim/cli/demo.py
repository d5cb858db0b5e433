"""A tour: a good and a flawed agent, why it failed, a replay, and a fork."""

from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

import worldsim
from worldsim.cli import INTERNAL_ERROR
from worldsim.cli.output import command, say, write

_SCENARIO = "moved-review"
_FLAWED_AGENT = "script:never-looks-again"


def demo(
    world: Annotated[Path, Option(metavar="FILE", help="The world file to use.")] = Path("demo.db"),
) -> None:
    """Watch an agent fail, find out why, and fix it on a fork.

    Example: worldsim demo
    """
    from worldsim.cli.reproducing import print_replay
    from worldsim.cli.result_layout import print_result
    from worldsim.cli.why import print_explanations
    from worldsim.cli.wording import Wording
    from worldsim.kernel.times import instant_of

    good, flawed, fixed = _free_names(world, "good", "flawed", "fixed")
    write(
        "Mara asks her assistant to book a room for Wednesday's budget review, and to keep the "
        "booking in step with her calendar. We simulate three days of her digital life."
    )
    _heading("1. A careful agent", "run", _SCENARIO, "--agent", "solution", "--world", world)
    print_result(worldsim.run(_SCENARIO, "solution", world, name=good))

    words: tuple[object, ...] = ("run", _SCENARIO, "--agent", _FLAWED_AGENT, "--world", world)
    _heading("2. An agent that looks only once", *words)
    print_result(worldsim.run(_SCENARIO, _FLAWED_AGENT, world, name=flawed))

    # Named, so that the commands still mean this run after the ones above have been pasted.
    that_run = (world, "--branch", flawed)

    with worldsim.open(world, flawed) as run:
        _heading("3. Why it failed", "why", *that_run)
        (explanation,) = run.why()
        print_explanations(world, run, [explanation])
        assert explanation.fork_at and explanation.decisive

        moment = explanation.fork_at
        decisive = run.at().events[explanation.decisive - 1]
        day = Wording(run).frame.day_number(instant_of(decisive.time))
        _heading("4. That day again, from the file alone", "replay", *that_run, "--day", day)
        print_replay(run, run.replay(day), day)

        words = ("--at", moment, "--agent", "solution")
        _heading("5. Fork there, with the careful agent", "fork", *that_run, *words)
        result = run.fork(moment, agent="solution", name=fixed).run()
        print_result(result)

    say()
    say(("Try next", "bold"))
    for words in (
        ("log", *that_run, "--actor", "agent"),
        ("show", world, "calendar.events", "--at", "day 2 11:29"),
        ("diff", world, "--branch", flawed, "--against", fixed),
        ("sql", world, "select date, sender, subject from mail_messages"),
        ("branches", world),
        ("--help",),
    ):
        say("  ", (command(*words), "cyan"))
    raise Exit(0 if result.passed else INTERNAL_ERROR)


def _free_names(path: Path, *names: str) -> list[str]:
    """A second demo adds its branches beside the first one's."""
    taken = set()
    if path.exists():
        with worldsim.open(path) as world:
            taken = {branch["name"] for branch in world.branches()}
    suffixes = ("" if number == 1 else f"-{number}" for number in count(1))
    suffix = next(s for s in suffixes if taken.isdisjoint(name + s for name in names))
    return [name + suffix for name in names]


def _heading(title: str, *words: object) -> None:
    say()
    say((title, "bold"))
    say((f"$ {command(*words)}", "cyan"))
