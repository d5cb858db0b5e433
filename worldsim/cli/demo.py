"""A tour: a good and a flawed agent, the moment that mattered, a replay, and a fork."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

import worldsim
from worldsim.cli import INTERNAL_ERROR
from worldsim.cli.output import command, print_table, say

if TYPE_CHECKING:
    from worldsim.api.worlds import World
    from worldsim.replay.diffing import Revision
    from worldsim.views.events import Event

_SCENARIO = "moved-review"
_FLAWED_SCRIPT = "scripts/never-looks-again.yaml"
_COLLECTION, _MEETING = "calendar.events", "$review"


def demo(
    world: Annotated[Path, Option(metavar="FILE", help="The world file to use.")] = Path("demo.db"),
) -> None:
    """Watch an agent fail, find out why, and fix it on a fork.

    Example: worldsim demo
    """
    from worldsim.api.scenarios import bundled_folder
    from worldsim.cli.record_layout import print_history
    from worldsim.cli.result_layout import print_result
    from worldsim.cli.trusting import print_replay
    from worldsim.cli.wording import Wording
    from worldsim.kernel.times import instant_of

    good, flawed, fixed = _free_names(world, "good", "flawed", "fixed")
    _paragraph(
        "Mara asks her assistant to book a room for Wednesday's budget review, and to keep the "
        "booking in step with her calendar. We simulate three days of her mail, calendar and to-dos."
    )
    _heading("1. A careful agent", "run", _SCENARIO, "--agent", "solution", "--world", world)
    print_result(worldsim.run(_SCENARIO, "solution", world, name=good))

    script = f"script:{bundled_folder() / _FLAWED_SCRIPT}"
    _heading(
        "2. An agent that looks only once", "run", _SCENARIO, "--agent", script, "--world", world
    )
    print_result(worldsim.run(_SCENARIO, script, world, name=flawed))

    with worldsim.open(world, flawed) as run:
        wording = Wording(run)
        _heading("3. The moment that mattered", "history", world, _COLLECTION, _MEETING)
        revisions = run.history(_COLLECTION, _MEETING)
        print_history(revisions, wording)
        change = revisions[-1]
        moment = wording.time(change.time)
        _paragraph(
            f"The agent last saw this meeting at {wording.time(_last_seen(run, change).time)}. "
            f"At {moment}, {change.actor} moved it without a word."
        )

        day = wording.frame.day_number(instant_of(change.time))
        _heading("4. That day again, from the file alone", "replay", world, "--day", day)
        print_replay(run, run.replay(day), day)

        _heading(
            "5. Fork there, with the careful agent",
            "fork",
            world,
            "--at",
            moment,
            "--agent",
            "solution",
        )
        result = run.fork(moment, agent="solution", name=fixed).run()
        print_result(result)

    say()
    say(("Try next", "bold"))
    for words in (
        ("log", world, "--actor", "agent"),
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


def _paragraph(text: str) -> None:
    print_table(None, [[text]])
