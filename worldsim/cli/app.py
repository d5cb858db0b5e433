"""The commands, grouped by what people come to do."""

from collections.abc import Callable
from typing import Annotated

import typer

import worldsim
from worldsim.cli import (
    android,
    catalogue,
    debugging,
    demo,
    evaluating,
    generating,
    laptop,
    library,
    looking,
    recording,
    reproducing,
    running,
    screenshot,
    serving,
    starting,
    validating,
)

app = typer.Typer(
    help="Simulate one person's digital life; look at any moment, replay it, fork it.",
    epilog="New here? Try: worldsim demo",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

GROUPS: dict[str, list[Callable[..., None]]] = {
    "Run": [demo.demo, running.run, running.fork, running.check],
    "Bring an agent": serving.COMMANDS,
    "Evaluate": evaluating.COMMANDS,
    "Debug": debugging.COMMANDS,
    "Look": [
        looking.log,
        looking.show,
        looking.history,
        looking.diff,
        looking.sql,
        looking.branches,
        screenshot.screenshot,
        laptop.shell,
    ],
    "Reproduce and share": [reproducing.replay, reproducing.verify, reproducing.export],
    "Write scenarios": [
        starting.new,
        library.list_,
        validating.validate,
        recording.record,
        catalogue.services,
        catalogue.schema,
    ],
    "Generate": [generating.generate, generating.audit],
}
for title, commands in GROUPS.items():
    for command in commands:
        app.command(command.__name__.rstrip("_"), rich_help_panel=title)(command)
app.add_typer(android.app, name="android", rich_help_panel="Bring an agent")


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"worldsim {worldsim.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", metavar="", callback=_print_version, help="Print the version."),
    ] = False,
) -> None:
    pass
