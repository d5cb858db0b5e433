"""Which shell a scenario gets on this machine. It is never the host's own."""

import os
import shutil
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

from worldsim.actions.calls import is_offered
from worldsim.errors import BadInput, HarnessFault, unknown
from worldsim.extras import require
from worldsim.scenario.plan import Plan

BUBBLEWRAP, BASHKIT = SHELLS = ("bubblewrap", "bashkit")
VARIABLE = "WORLDSIM_SHELL"
SHELL_RUN = "shell.run"

# Debian's packages, where they are not named after the program.
_PACKAGES = {
    **dict.fromkeys(["pdftotext", "pdftoppm", "pdfinfo", "pdfunite"], "poppler-utils"),
    **dict.fromkeys(["convert", "magick", "identify"], "imagemagick"),
    "exiftool": "libimage-exiftool-perl",
    "ffprobe": "ffmpeg",
    "node": "nodejs",
    "python": "python-is-python3",
    "rg": "ripgrep",
    "soffice": "libreoffice",
    "tesseract": "tesseract-ocr",
}


class NoShell(BadInput):
    """This machine has neither bubblewrap nor bashkit."""


def has_shell(plan: Plan) -> bool:
    actions = [plan.services.actions.get(SHELL_RUN), *plan.services.declared]
    return any(each and each.is_recorded and is_offered(each, plan.setting) for each in actions)


def check_shell(plan: Plan) -> None:
    """Refuse a scenario that this machine cannot run, before anything is written."""
    if has_shell(plan):
        choose_shell(plan)


def choose_shell(plan: Plan) -> str:
    """Raises BadInput, with the line that installs what is missing."""
    wanted = os.environ.get(VARIABLE) or None
    if wanted not in (None, *SHELLS):
        raise BadInput(f"{VARIABLE}: {unknown('shell', wanted, SHELLS)}")
    obstacle = f"{VARIABLE} is {BASHKIT}" if wanted == BASHKIT else bubblewrap_obstacle()
    if obstacle is None:
        from worldsim.adapters.shell.host import has_program

        if missing := [name for name in plan.programs if not has_program(name)]:
            raise BadInput(f"{plan.name} needs {', '.join(missing)}; {_installing(missing)}")
        return BUBBLEWRAP
    if wanted == BUBBLEWRAP:
        raise BadInput(f"{VARIABLE} is {BUBBLEWRAP}, but {obstacle}")
    try:
        require(BASHKIT)
    except BadInput as lack:
        raise NoShell(
            f"the laptop has no shell: {obstacle}", f"without bubblewrap, {lack}"
        ) from None
    from worldsim.adapters.shell.bashkit import has_builtin

    if missing := [name for name in plan.programs if not has_builtin(name)]:
        raise BadInput(f"{plan.name} needs {', '.join(missing)}, and so bubblewrap, but {obstacle}")
    return BASHKIT


def bubblewrap_obstacle() -> str | None:
    """Why a sandbox cannot be had, if it cannot."""
    if sys.platform != "linux":
        return "bubblewrap runs only on Linux"
    from worldsim.adapters.shell import host

    found = {
        "bubblewrap": shutil.which("bwrap"),
        "faketime": host.faketime_library(),
        "python3": Path(host.PYTHON).exists(),
    }
    if missing := [name for name, is_there in found.items() if not is_there]:
        return f"this machine lacks {' and '.join(missing)}; {_installing(missing)}"
    return _try_a_sandbox(str(found["bubblewrap"]))


@cache
def _try_a_sandbox(program: str) -> str | None:
    from worldsim.adapters.shell.sandbox import Sandbox

    try:
        with closing(Sandbox()):
            return None
    except (HarnessFault, OSError) as error:
        return f"{program} does not work here, perhaps for want of user namespaces ({error})"


def _installing(programs: list[str]) -> str:
    packages = dict.fromkeys(_PACKAGES.get(name, name) for name in programs)
    return f"on Debian or Ubuntu, run: sudo apt-get install {' '.join(packages)}"
