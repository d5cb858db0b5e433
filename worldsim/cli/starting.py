"""new."""

import json
from importlib.resources import files
from pathlib import Path
from typing import Annotated

from typer import Argument

from worldsim.cli.output import command, say
from worldsim.errors import BadInput


def new(
    file: Annotated[Path, Argument(metavar="FILE", help="The file to create.")] = Path(
        "scenario.yaml"
    ),
) -> None:
    """Write a commented scenario to start from.

    Example: worldsim new car-service.yaml
    """
    if file.is_dir() or file.suffix == ".json":
        raise BadInput(f"{file}: name a new YAML file, such as car-service.yaml")
    if file.suffix not in (".yaml", ".yml"):
        file = file.with_name(f"{file.name}.yaml")
    starter = files("worldsim.scenario").joinpath("starter.yaml").read_text(encoding="utf-8")
    text = starter.replace("{{name}}", json.dumps(file.stem, ensure_ascii=False))
    try:
        with file.open("x", encoding="utf-8") as created:
            created.write(text)
    except FileExistsError:
        raise BadInput(f"{file} is there already; choose another name") from None
    say((f"Wrote {file}", "bold"))
    say(("Prove it: ", "dim"), (command("validate", file), "cyan"))
