"""A run that goes on in a thread of its own, while Inspect's event loop plays the agent."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, Generic, TypeVar

from anyio.to_thread import run_sync
from inspect_ai.solver import TaskState

from worldsim.adapters.agents import Player
from worldsim.adapters.doors.door import Door
from worldsim.errors import AgentFailed, BadInput
from worldsim.running.seat import Seat

Graded = TypeVar("Graded")

# By the sample's id. Inspect's own store holds only what it can write to its log.
LIVE: dict[str, "LiveRun[Any]"] = {}


class LiveRun(Generic[Graded]):
    def __init__(self, start: Callable[[Player], Graded], agent: str, trial: int) -> None:
        self._trial = trial
        self._door: Future[Door] = Future()
        thread = ThreadPoolExecutor(1)
        self._graded = thread.submit(start, Player(agent, self._play, is_repeatable=False))
        thread.shutdown(wait=False)

    def _play(self, seat: Seat) -> None:
        session = seat.session
        if self._trial > 1:  # As in an evaluation, the first has the hash of a plain run.
            session.configure({"trial": self._trial})
        seat.catch_up()
        session.writer.commit()
        door = Door(seat)
        self._door.set_result(door)
        door.closed.wait()
        door.conclude()
        if not session.is_finished and not session.attention.is_stopped:
            raise KeyboardInterrupt

    async def door(self) -> Door | None:
        """None if the run ended before the agent had a part in it."""
        either: list[Future[Any]] = [self._door, self._graded]
        await run_sync(lambda: wait(either, return_when=FIRST_COMPLETED))
        return self._door.result() if self._door.done() else None

    async def finish(self) -> Graded:
        """An agent that has left early fails, and the world goes on to its end without it."""
        if door := await self.door():
            failure = AgentFailed("left", "The agent stopped before the scenario ended.")
            await run_sync(door.fail, failure)
        return await run_sync(self._graded.result)

    async def interrupt(self) -> None:
        """Leaves an unfinished run ungraded, with every answered call in its file."""
        if door := await self.door():
            await run_sync(door.close)
        await run_sync(self._graded.exception)


def run_of(state: TaskState) -> LiveRun[Any]:
    if state.uuid not in LIVE:
        raise BadInput("this sample has no world; use the task worldsim/scenarios, with its setup")
    return LIVE[state.uuid]
