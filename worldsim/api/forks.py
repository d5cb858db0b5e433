"""A branch that can be driven by hand, or handed to an agent."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldsim import limits
from worldsim.adapters.agents import Agent, Player, equip, load_agent
from worldsim.adapters.shell.choosing import check_shell
from worldsim.api.reading import OpenFile
from worldsim.api.runs import play
from worldsim.api.scenarios import load_source
from worldsim.api.trust import load_if_trusted, stored_code, untrusted
from worldsim.api.worlds import World
from worldsim.checkers.results import Result
from worldsim.errors import BadInput
from worldsim.kernel.branches import Patch
from worldsim.kernel.copying import Progress
from worldsim.running.launch import describe, start_fork
from worldsim.running.seat import WAIT_NAMES, Seat
from worldsim.running.session import Session
from worldsim.scenario.compile import patched
from worldsim.scenario.source import read_limited, spelled
from worldsim.views.positions import Position

if TYPE_CHECKING:
    from worldsim.api.worlds import PatchLike


def fork_of(
    world: World,
    at: Position | None,
    agent: Agent | None,
    patch: "PatchLike | None",
    name: str | None,
    trust: bool,
    options: dict[str, Any],
    timeout: float | None,
) -> "Fork":
    store, plans, parent = world._store, world._file.plans, world._details
    log = world._log()
    point = world._positions(log).to_fork_at(at)
    patches = parent.patches_upto(point.seq)
    plan = plans.plan(parent.source, patches)
    if not trust and (code := stored_code(plan, agent)):
        raise untrusted(f"{store.path}: {code}", "fork")
    source = None if patch is None else load_source(patch, "the patch")
    if source is not None:
        plan = patched(plan, source, point.time)
    check_shell(plan)
    player = None if agent is None else load_agent(agent, plan, timeout)
    try:
        if source is not None:
            patches += (Patch(point.seq + 1, point.time, source.save(store)),)
        details = describe(store, plan, parent.source, patches, player and player.name)
        shares = plans.can_share_projections(parent.catalog, details.catalog)
        session = start_fork(log, point, plan, details, name, shares)
        if session.options.isolated and not (player and player.is_isolated):
            options = options | {"isolated": False}  # Whoever holds a Fork can read its file.
        if options:
            session.configure(options)
        session.writer.commit()
    except BaseException:
        store.rollback()
        raise
    return Fork(world._file, session, player, trust)


class Fork(World):
    """A new branch, on which you act as the agent. All that a `World` does works here too."""

    def __init__(
        self, file: OpenFile, session: Session, player: Player | None, trusted: bool
    ) -> None:
        super().__init__(file, session.writer.branch)
        self._seat = Seat(session, call_limit=None)
        self._player = player
        self._trusted = trusted
        self._equip()

    @property
    def now(self) -> datetime:
        session = self._seat.session
        return session.frame.local(session.now)

    def call(self, action: str, /, **args: Any) -> Any:
        """Call an action as the agent. Raises Refusal. `{"file": path}` gives a file's bytes."""
        if action in WAIT_NAMES:
            raise BadInput(f"a fork waits with advance(until), not with {action}")
        args = {name: _with_files(value) for name, value in args.items()}
        with self._driving() as seat:
            outcome = seat.call(action, args)
        if outcome.refusal is not None:
            return outcome.refusal.answer_or_raise()
        return outcome.result

    def advance(self, until: str | datetime | timedelta) -> dict[str, list[str]]:
        """Wait for a duration or until a time, at most to the end.

        Returns the `messages` and `notices` of the wakes on the way.
        """
        told: dict[str, list[str]] = {"messages": [], "notices": []}
        with self._driving() as seat:
            seat.catch_up()
            session = seat.session
            try:
                deadline = min(seat.read_deadline(str(spelled(until))), session.frame.end)
            except ValueError as error:
                raise BadInput(str(error)) from None
            while session.now < deadline and seat.wait(deadline):
                assert session.attention.last_wake is not None
                for key, lines in session.attention.last_wake.result.items():
                    told[key] += lines
        return told

    def run(self, agent: Agent | None = None, *, progress: Progress | None = None) -> Result:
        """Let an agent, by default the fork's own or else `idle`, play to the end; then grade."""
        with self._driving() as seat:
            session = seat.session
            if session.is_finished:
                raise BadInput(f"the branch {self.name} has already run to its end")
            player = self._player if agent is None else None
            player = player or load_if_trusted(agent or "idle", session.plan, self._trusted)
            return play(session, player, self._trusted, progress)

    @contextmanager
    def _driving(self) -> Iterator[Seat]:
        """Commit what was done. After a failure, go on from what the log holds."""
        session = self._seat.session
        try:
            yield self._seat
            session.writer.commit()
        except BaseException:
            session.writer.abandon()
            session.release()
            self._seat = Seat(Session(self._store, self._branch, session.plan), call_limit=None)
            self._equip()
            raise

    def _equip(self) -> None:
        equip(self._seat.session, self._trusted)
        self._file.outside.update(self._seat.session.outside.values())


def _with_files(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return [_with_files(item) if isinstance(item, dict) else item for item in value]
    if isinstance(value, dict) and "file" in value:
        path = Path(value["file"])
        content = base64.b64encode(read_limited(path, limits.FILE_BYTES)).decode()
        others = {key: item for key, item in value.items() if key != "file"}
        return {"name": path.name, **others, "base64": content}
    return value
