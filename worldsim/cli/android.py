"""android push and android pull: the bridge to a real device."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option, Typer

from worldsim.cli import FAILED
from worldsim.cli.opening import opened
from worldsim.cli.options import Branch, Json, NewName, Trust, WorldFile
from worldsim.cli.output import command, complain, print_json, print_table, say

if TYPE_CHECKING:
    from worldsim.adapters.android.bridge.tally import Tally

app = Typer(
    help="Copy a moment to a real Android device, and back.\n\n"
    "Example: worldsim android push run.db --serial emulator-5554",
    no_args_is_help=True,
)

Serial = Annotated[
    str,
    Option("--serial", metavar="SERIAL", help="As `adb devices` lists it.", show_default=False),
]
Only = Annotated[
    list[str] | None,
    Option(metavar="KIND", help="contacts, messages, calls, calendar or files; may be repeated."),
]
_COUNTS = ("added", "changed", "deleted", "kept")


@app.command()
def push(
    file: WorldFile,
    serial: Serial,
    at: Annotated[str, Option(metavar="POSITION", help="The moment to copy.")] = "start",
    only: Only = None,
    delete: Annotated[
        bool,
        Option(
            "--delete",
            metavar="",
            help="Undo all that has been added or changed on the device since the first push.",
        ),
    ] = False,
    branch: Branch = None,
    json: Json = False,
) -> None:
    """Write a moment's contacts, messages, calls, calendar and files to a device.

    Example: worldsim android push run.db --serial emulator-5554 --at 'day 2 09:00'
    """
    from worldsim.api import bridging

    with opened(file, branch) as world:
        tallies = bridging.push(world, at, serial, only or (), delete)
    _report(tallies, json)
    _finish(tallies)


@app.command()
def pull(
    file: WorldFile,
    serial: Serial,
    only: Only = None,
    delete: Annotated[
        bool, Option("--delete", metavar="", help="Delete what was deleted on the device.")
    ] = False,
    branch: Branch = None,
    name: NewName = None,
    trust: Trust = False,
    json: Json = False,
) -> None:
    """Turn what has changed on a device since the last push into events, on a new branch.

    Example: worldsim android pull run.db --serial emulator-5554 --name on-device
    """
    from worldsim.api import bridging

    with opened(file, branch) as world:
        tallies, made = bridging.pull(world, serial, only or (), delete, name, trust)
    _report(tallies, json, branch=made)
    if made and not json:
        finish = command("fork", file, "--branch", made, "--at", "now", "--agent", "idle")
        say(f"The changes are on the branch {made}. To run it to its end, and grade it: {finish}")
    _finish(tallies)


def _report(tallies: "dict[str, Tally]", json: bool, **more: object) -> None:
    if json:
        print_json({"kinds": {name: asdict(tally) for name, tally in tallies.items()}, **more})
        return
    rows = ([name, *(f"{getattr(tally, n):,}" for n in _COUNTS)] for name, tally in tallies.items())
    print_table(["", *(count.capitalize() for count in _COUNTS)], rows)
    if any(tally.kept for tally in tallies.values()):
        say("What is kept is on one side only; --delete would delete it.")


def _finish(tallies: "dict[str, Tally]") -> None:
    problems = [f"{name}: {each}" for name, tally in tallies.items() for each in tally.problems]
    for problem in problems:
        complain(problem)
    if problems:
        raise Exit(FAILED)
