"""A tour: a good and a flawed agent, the moment that mattered, a replay, and a fork."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

import worldsim
from worldsim.cli import INTERNAL_ERROR
from worldsim.cli.output import command, say, write

if TYPE_CHECKING:
    from worldsim.api.worlds import World
    from worldsim.replay.diffing import Revision
    from worldsim.views.events import Event

_SCENARIO = "moved-review"
_FLAWED_AGENT = "script:never-looks-again"
_COLLECTION, _MEETING = "calendar.events", "$review"


def demo(
    world: Annotated[Path, Option(metavar="FILE", help="The world file to use.")] = Path("demo.db"),
) -> None:
    """Watch an agent fail, find out why, and fix it on a fork.

    Example: worldsim demo
    """
    from worldsim.cli.record_layout import print_history
    from worldsim.cli.result_layout import print_result
    from worldsim.cli.trusting import print_replay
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
        wording = Wording(run)
        _heading("3. The moment that mattered", "history", *that_run, _COLLECTION, _MEETING)
        revisions = run.history(_COLLECTION, _MEETING)
        print_history(revisions, wording)
        change = revisions[-1]
        moment = wording.time(change.time)
        say()
        write(
            f"The agent last saw this meeting at {wording.time(_last_seen(run, change).time)}. "
            f"At {moment}, {change.actor} moved it without a word."
        )

        day = wording.frame.day_number(instant_of(change.time))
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
        ("show", world, _COLLECTION, "--at", "day 2 11:29"),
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


def _last_seen(run: "World", change: "Revision") -> "Event":
    assert change.record is not None
    key = change.record.id
    return [e for e in run.events(actor="agent") if any(s.id == key for s in e.shown)][-1]


def _heading(title: str, *words: object) -> None:
    say()
    say((title, "bold"))
    say((f"$ {command(*words)}", "cyan"))
