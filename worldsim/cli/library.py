"""list: the bundled scenarios."""

from dataclasses import asdict
from typing import Annotated

from typer import Option

from worldsim.cli.options import Json
from worldsim.cli.output import counted, print_json, say, write
from worldsim.errors import BadInput, unknown


def list_(
    tag: Annotated[
        str | None, Option("--tag", metavar="TAG", help="List only those with this tag.")
    ] = None,
    json: Json = False,
) -> None:
    """List the bundled scenarios, which run by name.

    Example: worldsim list --tag must-ask
    """
    from worldsim.scenario.library import library

    entries = library()
    if tag is not None:
        known = sorted({each for entry in entries for each in entry.tags})
        if tag not in known:
            raise BadInput(unknown("tag", tag, known))
        entries = [entry for entry in entries if tag in entry.tags]
    if json:
        print_json([asdict(entry) for entry in entries])
        return
    for entry in entries:
        say((entry.name, "bold"), f"  {counted(entry.days, 'day')}, {entry.profession}")
        write(entry.description, indent=2)
        write((", ".join(entry.tags), "dim"), indent=2)
