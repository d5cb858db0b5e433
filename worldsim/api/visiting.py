"""Opening one moment's laptop for a person, without writing to the world file."""

from worldsim.adapters.shell.terminal import attend
from worldsim.api import worlds
from worldsim.api.copies import scratch_copy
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
    with scratch_copy(world._store) as path, worlds.open(path, world.name) as scratch:
        seat = scratch.fork(f"event {seq}", trust=trust)._seat
        seat.session.move_to(min(time, seat.session.frame.end))
        return attend(seat, command)
