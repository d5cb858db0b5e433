"""Agents written as Python functions, which are called at each wake."""

import asyncio
import heapq
import inspect
import threading
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import datetime, timedelta
from typing import Any

from msgspec.structs import asdict

from worldsim import limits
from worldsim.actions.calls import Outcome, offered
from worldsim.errors import AgentFailed, BadInput, HarnessFault, Refusal, Response
from worldsim.kernel.events import AGENT_TRACK, NOTE, PERSONA, WAIT, WAKE_TRACK, StoredEvent
from worldsim.running.blame import place_of, traceback_of
from worldsim.running.seat import WAIT_NAMES, Ended, Seat
from worldsim.scenario.source import spelled

_NESTED_LOOP = (
    "an async agent cannot run inside a running event loop, such as a notebook's; "
    "use `await asyncio.to_thread(worldsim.run, ...)`"
)


class _Unwind(BaseException):
    """Leaves the agent's code, past any `except Exception` in it."""


class Turn:
    """What an agent has while it is awake. It gives only what the persona could know."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._session = seat.session
        self._lock = threading.RLock()  # Agent frameworks make parallel tool calls.
        self._transcript: list[dict[str, Any]] = []
        self._transcribed = 0
        self._fault: BaseException | None = None
        self._calls_after_the_end = 0
        self._resumed = [self._session.attention.last_wake] if seat.calls_this_wake else []

    @property
    def now(self) -> datetime:
        return self._session.frame.local(self._session.now)

    @property
    def messages(self) -> list[str]:
        """What the persona has said since the wake before."""
        wake = self._session.attention.last_wake
        return list(wake.result["messages"]) if wake else []

    @property
    def notices(self) -> list[str]:
        """One line for each change since the wake before that the persona could see."""
        wake = self._session.attention.last_wake
        return list(wake.result["notices"]) if wake else []

    @property
    def reasons(self) -> list[str]:
        """Why the agent woke: any of `step`, `heartbeat` and `timer`.

        `resumed` is added if a fork began within this wake, after calls that are in `transcript`.
        """
        wake = self._session.attention.last_wake
        reasons = list(wake.args["reasons"]) if wake else []
        return [*reasons, "resumed"] if self._resumed and wake is self._resumed[0] else reasons

    @property
    def instructions(self) -> str:
        return self._session.instructions

    @property
    def persona(self) -> dict[str, str]:
        setting = self._session.plan.setting
        profile = setting.people[PERSONA]
        return {"name": profile.name, "email": profile.email, "timezone": setting.timezone}

    @property
    def tools(self) -> list[dict[str, Any]]:
        """Each action that the agent may call: `name`, `description` and `parameters`."""
        plan = self._session.plan
        return [
            {
                "name": action.tool_name,
                "description": action.description,
                "parameters": action.arguments.json_schema(),
            }
            for action in offered(plan.services, plan.setting)
        ]

    @property
    def transcript(self) -> list[dict[str, Any]]:
        """The agent's wakes and calls so far, those before a fork included."""
        with self._lock:
            log = self._session.writer.state().log
            tracks = (log.events(self._transcribed, track=t) for t in (AGENT_TRACK, WAKE_TRACK))
            for event in heapq.merge(*tracks, key=lambda event: event.seq):
                if event.kind != NOTE and not event.nested:
                    self._transcript.append(self._entry(event))
            self._transcribed = log.seq
            return list(self._transcript)

    def _entry(self, event: StoredEvent) -> dict[str, Any]:
        # No sequence numbers: a gap in them would betray a silent change.
        entry = {"time": self._session.frame.iso(event.time), **asdict(event.asked)}
        if event.error is not None:
            aside = self._session.writer.state().log.aside(event.seq)
            error = {"code": event.error.code, "field": event.error.field}
            entry["error"] = error | {"message": aside.get("message", "")}
            if "retry_after" in aside:
                entry["error"]["retry_after"] = aside["retry_after"]
            if "response" in aside:
                response = Response(*aside["response"])
                del entry["error"]
                entry["error" if response.is_error else "result"] = response.body
        return entry

    def call(self, action: str, /, **args: Any) -> Any:
        """Call an action, as `mail.send` or `mail_send`, and get its answer. Raises Refusal."""
        if self._session.is_finished:
            raise Ended
        outcome = self._guarded(lambda: self._call(str(action), args))
        if outcome.refusal is not None:
            self._calls_after_the_end += isinstance(outcome.refusal, Ended)
            if self._is_looping or self._calls_after_the_end > limits.CALLS_PER_WAKE:
                raise _Unwind
            return outcome.refusal.answer_or_raise()
        return outcome.result

    @property
    def _is_looping(self) -> bool:
        return self._seat.calls_this_wake > limits.CALLS_PER_WAKE + 1

    def say(self, text: str) -> None:
        self.call("assistant.say", text=text)

    def ask(self, text: str) -> None:
        """Ask the persona. An answer comes as a message at a later wake."""
        self.call("assistant.ask", text=text)

    def wait(self, until: str | datetime | timedelta | None = None) -> bool:
        """Sleep until the next wake, at a time or after a duration at the latest.

        The turn then describes that wake. Returns False if the scenario ended instead.
        """
        return not self.call(WAIT, until=spelled(until))["ended"]

    def _call(self, action: str, args: dict[str, Any]) -> Outcome:
        if action not in WAIT_NAMES:
            return self._seat.call(action, args)
        if self._session.is_nested:
            refusal = Refusal("nested", "a command cannot wait; end it, and then call clock_wait")
            return self._seat.refuse(WAIT, {}, refusal)
        try:
            deadline = self._seat.read_wait(args)
        except Refusal as refusal:
            return self._seat.refuse(WAIT, {}, refusal)
        if self._seat.is_over:
            return Outcome.refused({}, Ended())
        is_awake = self._seat.wait(deadline)
        told = {
            "now": self._session.frame.iso(self._session.now),
            "messages": self.messages if is_awake else [],
            "notices": self.notices if is_awake else [],
            "ended": not is_awake,
        }
        return Outcome({}, told, None, [], {}, [])

    def _guarded(self, act: Callable[[], Outcome]) -> Outcome:
        """Append, then answer. A fault of the harness is kept from being blamed on the agent."""
        with self._lock:
            if self._fault is not None:
                raise _Unwind
            try:
                outcome = act()
                self._session.writer.commit()
            except Exception as fault:
                self._fault = fault
                raise _Unwind from None
            return outcome


AgentFunction = Callable[[Turn], object]


def call_at_each_wake(function: AgentFunction, seat: Seat) -> None:
    turn = Turn(seat)
    # One event loop serves every wake, since async clients are bound to the loop that made them.
    with closing(asyncio.Runner()) as runner:
        is_awake = seat.take_over()
        while is_awake:
            seat.session.writer.commit()
            failure = _take_turn(function, turn, runner)
            if turn._fault is not None:
                raise turn._fault
            if failure is not None:
                seat.catch_up()
                seat.session.stop_agent(*failure)
                return
            is_awake = seat.wait(None)


def _take_turn(
    function: AgentFunction, turn: Turn, runner: asyncio.Runner
) -> tuple[str, ...] | None:
    """The code and the message of the agent's failure, if it fails."""
    try:
        returned = function(turn)
        if inspect.isgenerator(returned) or inspect.isasyncgen(returned):
            turn._fault = BadInput("an agent is called at each wake, so it cannot use `yield`")
        elif inspect.isawaitable(returned):
            if _is_inside_a_loop():
                if inspect.iscoroutine(returned):
                    returned.close()
                turn._fault = BadInput(_NESTED_LOOP)
                return None
            runner.run(_awaited(returned))
    except (KeyboardInterrupt, HarnessFault):
        raise
    except BaseException as error:
        return _failure(error, turn)
    return None


def _failure(error: BaseException, turn: Turn) -> tuple[str, ...] | None:
    if turn._is_looping:
        limit = limits.CALLS_PER_WAKE
        return "looped", f"The agent went on calling past {limit} calls in one wake."
    if isinstance(error, BaseExceptionGroup):  # As a task group raises.
        return next(filter(None, (_failure(inner, turn) for inner in error.exceptions)), None)
    if isinstance(error, AgentFailed):
        return error.code, str(error)
    if isinstance(error, (Ended, _Unwind)):
        return None
    message = f"The agent raised {type(error).__name__} at {place_of(error)}: {error}"
    return "crashed", message, traceback_of(error)


def _is_inside_a_loop() -> bool:
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        return False
    return True


async def _awaited(awaitable: Awaitable[object]) -> None:
    await awaitable
