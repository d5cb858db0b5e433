"""screenshot: the phone as it was."""

from pathlib import Path
from typing import Annotated

from typer import Option

from worldsim.cli.opening import opened
from worldsim.cli.options import At, Branch, Json, WorldFile
from worldsim.cli.output import print_json, say
from worldsim.errors import BadInput

_PNG = b"\x89PNG"


def screenshot(
    file: WorldFile,
    at: At = None,
    out: Annotated[Path, Option(metavar="FILE", help="The PNG to write.")] = Path("screenshot.png"),
    branch: Branch = None,
    json: Json = False,
) -> None:
    """Draw the phone's screen at any moment.

    Example: worldsim screenshot run.db --at 'day 2 11:29' --out phone.png
    """
    from worldsim.cli.wording import Wording
    from worldsim.services.phone import access

    if out.is_file():
        with out.open("rb") as old:
            if old.read(len(_PNG)) not in (_PNG, b""):
                raise BadInput(f"{out} exists, and is not a PNG; choose another --out")
    with opened(file, branch) as world:
        view = world.at(at)
        picture, front, when = access.png(view), access.focus(view), Wording(world).time(view.now)
    out.write_bytes(picture)
    if json:
        place = {"time": view.now.isoformat(), "event": view.seq}
        print_json({"path": str(out), **place, "app": front.app, "page": front.page})
    else:
        say(f"Wrote {out}: {front.app} at {when} (event {view.seq})")
