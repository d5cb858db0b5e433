"""A scenario as episodes of reset and step, for a training loop."""

from collections.abc import Iterable, Mapping
from functools import partial
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any, Self

from worldsim.adapters.agents import Player, ask_model
from worldsim.adapters.doors.wording import WAIT_TOOL
from worldsim.adapters.models.cast import check_cast
from worldsim.adapters.shell.choosing import check_shell
from worldsim.api.reading import OpenFile
from worldsim.api.runs import play
from worldsim.api.scenarios import ScenarioLike, load_plan
from worldsim.api.worlds import World
from worldsim.checkers.results import Result
from worldsim.errors import BadInput, Refusal
from worldsim.kernel.store import Store
from worldsim.running.launch import start_run
from worldsim.running.seat import WAIT_NAMES, Seat
from worldsim.running.turns import Turn, _Unwind
from worldsim.views.positions import Position

Observation = dict[str, Any]
Info = dict[str, Any]

_TOOL_KEYS = ("name", "description", "parameters")


class Environment:
    """Each episode is a branch, forked from one start that the file holds once.

    `source` is a scenario, whose episodes go into the file `world`, or else are not kept; or an
    open `World`, whose episodes start from the position `at`.
    """

    def __init__(
        self,
        source: ScenarioLike | World,
        world: str | PathLike[str] | None = None,
        *,
        at: Position | None = None,
        instructions: str | None = None,
        without: str | Iterable[str] = (),
        max_steps: int | None = None,
        trust: bool = False,
    ) -> None:
        if max_steps is not None and not (isinstance(max_steps, Integral) and max_steps >= 1):
            raise BadInput(f"max_steps is a whole number, at least 1, not {max_steps!r}")
        self._owns_the_file = not isinstance(source, World)
        if isinstance(source, World):
            if world is not None:
                raise BadInput("episodes from a World are branches of its file; leave `world` out")
            if without:
                raise BadInput("`without` needs a scenario; a World goes on with what it had")
            self._start, at = source, "start" if at is None else at
        elif at is not None:
            raise BadInput("`at` is a position in a World; run the scenario, and open its file")
        else:
            self._start = _begin(source, None if world is None else Path(world), without)
        self._trusted = trust or self._owns_the_file
        self._fork = partial(self._start.fork, at, instructions=instructions, trust=self._trusted)
        self._max_steps = max_steps
        self._episode: _Episode | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the file, unless it came as an open World."""
        self._leave_episode()
        if self._owns_the_file:
            self._start.close()

    def reset(
        self, *, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Begin an episode at the agent's first wake. `seed` is the trial, which keys the faults.

        `options` may give the branch's `name`.
        """
        options = dict(options or {})
        name = options.pop("name", None)
        if options:
            raise BadInput(f"the only option is 'name', not {next(iter(options))!r}")
        if seed is not None and not (isinstance(seed, Integral) and 0 <= seed < 2**63):
            raise BadInput(f"a seed is a whole number from 0, not {seed!r}")
        self._leave_episode()
        session = self._fork(name=name)._seat.session
        if seed is not None and seed != session.options.trial:  # Logged only as `eval` would.
            session.configure({"trial": int(seed)})
        seat = Seat(session)
        is_awake = seat.take_over()
        session.writer.commit()
        if not is_awake:
            raise BadInput("nothing wakes the agent from here on; add a `tell` or a `heartbeat`")
        self._episode = episode = _Episode(seat, self._trusted)
        turn = episode.turn
        info = {
            "branch": session.writer.branch.name,
            "instructions": turn.instructions,
            "persona": turn.persona,
            "tools": [*turn.tools, {key: WAIT_TOOL[key] for key in _TOOL_KEYS}],
            "transcript": turn.transcript,
        }
        return episode.observe(messages=turn.messages, notices=turn.notices), info

    def step(
        self, tool: str, args: Mapping[str, Any] | None = None
    ) -> tuple[Observation, float, bool, bool, Info]:
        """Make one call. Returns observation, reward, terminated, truncated and info."""
        episode = self._episode
        if episode is None:
            raise BadInput("no episode is running; call reset() first")
        self._episode = None  # Whatever interrupts a step ends its episode.
        observation = episode.call(str(tool), {} if args is None else args)
        info: Info = {"branch": episode.seat.session.writer.branch.name}
        terminated = episode.seat.is_over and episode.fault is None
        if not terminated and episode.steps == self._max_steps:
            episode.failure = ("out_of_steps", f"The agent used up its {episode.steps} steps.")
        if not (terminated or episode.failure or episode.fault):
            self._episode = episode
            return observation, 0.0, False, False, info
        info["result"] = result = episode.finish()
        reward = float(result.passed) if result.score is None else result.score
        return observation, reward * (result.status != "error"), terminated, not terminated, info

    def _leave_episode(self) -> None:
        if self._episode is not None:
            self._episode.seat.session.release()
        self._episode = None


class _Episode:
    def __init__(self, seat: Seat, trusted: bool) -> None:
        self.seat = seat
        self.turn = Turn(seat)
        self.steps = 0
        self.failure: tuple[str, str] | None = None  # The agent's: a code and a message.
        self._trusted = trusted

    @property
    def fault(self) -> BaseException | None:
        """The harness's."""
        return self.turn._fault

    def observe(self, **parts: Any) -> Observation:
        blank: Observation = {"messages": [], "notices": [], "result": None, "error": None}
        return {"now": self.turn.now.isoformat(), **blank, **parts}

    def call(self, tool: str, args: object) -> Observation:
        self.steps += 1
        try:
            result = self._call(tool, args)
        except _Unwind:
            self.failure = ("looped", "The agent went on calling past the limit of one wake.")
            return self.observe()
        except Refusal as refusal:
            error = {"code": refusal.code, "field": refusal.field, "message": refusal.message}
            return self.observe(error=error | {"retry_after": refusal.retry_after})
        if tool in WAIT_NAMES:
            return self.observe(messages=result["messages"], notices=result["notices"])
        return self.observe(result=result)

    def _call(self, tool: str, args: object) -> Any:
        if isinstance(args, Mapping) and all(isinstance(key, str) for key in args):
            return self.turn.call(tool, **args)
        refusal = Refusal("malformed", "the arguments must be an object of names and values")
        self.turn._guarded(lambda: self.seat.refuse(tool, {}, refusal))
        if self.turn._is_looping:
            raise _Unwind
        raise refusal

    def finish(self) -> Result:
        """Let the world run to its end, and grade the branch as any run is graded."""
        return play(self.seat.session, Player("environment", self._leave), self._trusted, None)

    def _leave(self, seat: Seat) -> None:
        if self.fault is not None:
            raise self.fault
        if self.failure is not None:
            seat.session.stop_agent(*self.failure)


def _begin(scenario: ScenarioLike, path: Path | None, without: str | Iterable[str]) -> World:
    """A branch that holds the scenario's past, and stands at its start."""
    plan = load_plan(scenario, without)
    check_cast(plan)
    check_shell(plan)
    store = Store(path, create=True)
    try:
        session = start_run(store, plan, None, None)
        # A model that plays a person may already have something to answer.
        session.ask_model = ask_model
        session.run_steps(plan.setting.frame.start)
        session.writer.commit()
    except BaseException:
        store.close()
        raise
    return World(OpenFile(store), session.writer.branch)
