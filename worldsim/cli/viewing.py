"""view."""

import signal
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from worldsim.cli.options import Branch, Json
from worldsim.cli.output import print_json, say


def view(
    path: Annotated[
        Path, Argument(metavar="FILE|DIR", help="A world file, or an evaluation's folder.")
    ],
    branch: Branch = None,
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="The port; 0 takes a free one.")
    ] = 0,
    browse: Annotated[bool, Option("--open", metavar="", help="Also open a browser.")] = False,
    json: Json = False,
) -> None:
    """Inspect a run, or an evaluation, in the browser.

    Example: worldsim view run.db --open
    """
    from worldsim.api.inspecting import inspector

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), inspector(path, branch, port) as url:
        if json:
            print_json({"url": url}, indent=None)
        else:
            say(f"Showing {path} at ", (url, "cyan"), "  Ctrl-C stops it.")
        print(end="", flush=True)
        if browse:
            webbrowser.open(url)
        threading.Event().wait()
