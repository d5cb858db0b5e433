"""The laptop's shell. A command runs outside the log, and enters it as one event."""

import posixpath
from datetime import datetime
from itertools import islice
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, Field

from worldsim import Context, Service, limits
from worldsim.services._tree import Kind
from worldsim.services.activity import Entry
from worldsim.services.laptop import LaptopFile, home

service = Service("shell", description="A bash shell on the persona's laptop.")

_MOST_DROPPED_LISTED = 20


class Written(NamedTuple):
    key: str
    kind: Kind
    mode: str
    modified: datetime
    content: bytes
    link: str | None


class Recording(NamedTuple):
    """What a command did. Paths are in order, so a folder comes before what is in it."""

    shell: str
    stdout: str
    stderr: str
    status: int
    limit: str | None
    deleted: list[str]
    written: list[Written]
    dropped: dict[str, str]  # What the home folder cannot hold, and why.
    read: dict[str, int]  # Each file, with the event that wrote what the command found in it.
    entries: list[str]  # Those of the activity logs that it printed.


def check_command(command: str) -> str:
    if "\0" in command:
        raise ValueError("a command cannot hold a NUL")
    if len(command.encode()) > limits.COMMAND_BYTES:
        raise ValueError(
            f"a command has at most {limits.COMMAND_BYTES:,} bytes; "
            "write a long text with laptop_write_file"
        )
    return command


Command = Annotated[str, AfterValidator(check_command)]
Seconds = Annotated[float, Field(gt=0, le=limits.LONGEST_COMMAND_SECONDS)]


@service.write(who="agent", recorded=True)
def run(
    ctx: Context, command: Command, timeout: Seconds = limits.COMMAND_SECONDS
) -> dict[str, Any]:
    """Run a bash command on your person's laptop, for at most `timeout` real seconds.

    Each command starts afresh in /home/user, and only the files there last. There is no internet.
    `world` calls your other tools (see `world help`). Any logs of your person's activity are in
    /var/log/activity.
    """
    done: Recording = ctx.recording
    for id in done.entries:
        ctx.saw(ctx.get(Entry, id))
    for key in reversed(done.deleted):
        if entry := ctx.find(LaptopFile, key):
            home.remove(ctx, entry)
    for written in done.written:
        _keep(ctx, written)
    ctx.saw_versions(LaptopFile, done.read)
    answer: dict[str, Any] = {
        "stdout": done.stdout,
        "stderr": done.stderr,
        "status": done.status,
        "limit": done.limit,
        "shell": done.shell,
    }
    listed = islice(done.dropped.items(), _MOST_DROPPED_LISTED)
    if dropped := [{"path": path, "reason": reason} for path, reason in listed]:
        answer["dropped"] = dropped
    return answer


def _keep(ctx: Context, written: Written) -> None:
    _make_way(ctx, posixpath.dirname(written.key))
    name = posixpath.basename(written.key)
    content = ctx.store_file(name, written.content) if written.kind == "file" else None
    home.put(ctx, written.key, written.kind, written.mode, written.modified, content, written.link)


def _make_way(ctx: Context, folder: str) -> None:
    """While the command ran, a step may have put a file where its folder was. The command wins."""
    while folder and (entry := ctx.find(LaptopFile, folder)) is None:
        folder = posixpath.dirname(folder)
    if folder and entry and entry.kind != "folder":
        home.put(ctx, folder, "folder")
