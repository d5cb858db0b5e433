"""A world and a real Android device: pushing a position, and pulling what was done since."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from worldsim.adapters.android.bridge import pulling
from worldsim.adapters.android.bridge.device import Declined, Device
from worldsim.adapters.android.bridge.kinds import KINDS
from worldsim.adapters.android.bridge.manifest import Ledger, read_manifest, write_manifest
from worldsim.adapters.android.bridge.pushing import Push
from worldsim.adapters.android.bridge.tally import Tally
from worldsim.api.forks import Fork
from worldsim.api.worlds import World
from worldsim.errors import BadInput, unknown
from worldsim.kernel import branches
from worldsim.kernel.times import instant_of
from worldsim.views.view import View


def push(
    world: World, at: str, serial: str, only: Sequence[str], deletes: bool
) -> dict[str, Tally]:
    view = world.at(at)
    tallies = _tallies(view, only)
    device = Device(serial)
    try:
        manifest = read_manifest(device)
        for name, tally in tallies.items():
            kind = KINDS[name](device, view)
            with tally.trying(None):
                if name not in manifest:
                    manifest[name] = Ledger(kind.ids_on_device())
                    write_manifest(device, manifest)  # Before there is anything of ours.
                ledger = manifest[name]
                work = Push(kind, ledger, tally, deletes)
                ledger.seq, ledger.hash, ledger.time = view.seq, _hash(world, view.seq), view.now
                try:
                    work.run()
                finally:
                    write_manifest(device, manifest)
    except Declined as error:
        raise BadInput(f"{serial}: {error}") from None
    return tallies


def pull(
    world: World, serial: str, only: Sequence[str], deletes: bool, name: str | None, trust: bool
) -> tuple[dict[str, Tally], str | None]:
    """Also gives the new branch's name, if anything had changed."""
    tallies = _tallies(world.at(), only)
    if name is not None:
        branches.check_new_name(world._store, name)
    device = Device(serial)
    try:
        manifest = read_manifest(device)
    except Declined as error:
        raise BadInput(f"{serial}: {error}") from None
    ledgers = {kind: manifest[kind] for kind in tallies if kind in manifest and manifest[kind].time}
    if not ledgers:
        raise BadInput(f"nothing has been pushed to {serial}, so there is nothing to compare with")
    if len({(ledger.hash, ledger.time) for ledger in ledgers.values()}) > 1:
        raise BadInput(f"{serial} has pushes from several positions; choose one's data with --only")
    branch = _NewBranch(world, next(iter(ledgers.values())), name, trust)
    for kind, ledger in ledgers.items():
        with tallies[kind].trying(None):
            rows = KINDS[kind](device, branch.start)
            pulling.pull(rows, ledger, tallies[kind], deletes, branch.call)
    return {kind: tallies[kind] for kind in ledgers}, branch.name


class _NewBranch:
    """It goes on from the position that was pushed, and is only made for a first call."""

    def __init__(self, world: World, pushed: Ledger, name: str | None, trust: bool) -> None:
        if pushed.seq > world.at().seq or _hash(world, pushed.seq) != pushed.hash:
            raise BadInput(
                f"what is on the device was not pushed from the branch {world.name}; "
                "name its file, and its branch with --branch"
            )
        assert pushed.time is not None
        if instant_of(pushed.time) >= world._layout.frame.end:
            raise BadInput("the scenario's end was pushed, and nothing can happen after it")
        self._world, self._time = world, pushed.time
        self._options: dict[str, Any] = {"name": name, "trust": trust}
        self.start = world.at(f"event {pushed.seq}")
        self.name: str | None = None

    def call(self, action: str, /, **args: Any) -> Any:
        return self._fork.call(action, **args)

    @cached_property
    def _fork(self) -> Fork:
        fork = self._world.fork(f"event {self.start.seq}", **self._options)
        if fork.now < self._time:
            fork.advance(self._time)
        self.name = fork.name
        return fork


def _tallies(view: View, only: Sequence[str]) -> dict[str, Tally]:
    services = view._layout.setting.services
    if "android" not in services:
        raise BadInput("this world has no phone; its scenario would need devices: [phone]")
    names = [name for name, kind in KINDS.items() if kind.service in services]
    for name in only:
        if name not in names:
            raise BadInput(f"--only: {unknown('kind of data', name, names)}")
    return {name: Tally() for name in names if name in only or not only}


def _hash(world: World, seq: int) -> str:
    return world._log().upto(seq).hash.hex()
