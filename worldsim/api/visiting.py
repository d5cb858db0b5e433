"""Opening one moment's laptop for a person, without writing to the world file."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from worldsim.adapters.shell.terminal import attend
from worldsim.api import worlds
from worldsim.api.trust import stored_code, untrusted
from worldsim.errors import BadInput
from worldsim.views.positions import Position


def visit_laptop(world: worlds.World, at: Position | None, command: str | None, trust: bool) -> int:
    """Returns the shell's exit status. What is done there goes into a copy, which is deleted."""
    if "shell" not in world._details.services:
        raise BadInput(f"{world._details.scenario} has no laptop")
    if not trust and (code := stored_code(world._plan(), None)):
        raise untrusted(f"{world._store.path}: {code}", "open the shell")
    seq, time = world._positions(world._log()).to_look_at(at)
    with TemporaryDirectory(prefix="worldsim-") as folder:
        path = Path(folder, "scratch.db")
        with closing(sqlite3.connect(path)) as copy:
            world._store.connection.backup(copy)
        with worlds.open(path, world.name) as scratch:
            seat = scratch.fork(f"event {seq}", trust=trust)._seat
            seat.session.move_to(min(time, seat.session.frame.end))
            return attend(seat, command)
