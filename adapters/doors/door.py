"""What every door opens onto: a turn that lasts for the whole run, and that answers in JSON."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from worldsim import limits
from worldsim.actions.calls import Outcome, is_offered, offered
from worldsim.actions.files import with_bytes
from worldsim.adapters.doors.wording import WAIT_TOOL, briefing
from worldsim.errors import AgentFailed, Refusal
from worldsim.kernel.events import plain
from worldsim.running.seat import NO_DEADLINE, WAIT_NAMES, Ended, Seat
from worldsim.running.turns import Turn
from worldsim.scenario.plan import Plan


class Door(Turn):
    """Servers call it from their threads. Once it is closed, it leaves the world file alone."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.closed = threading.Event()
        self.woke_at = time.monotonic()
        self._has_begun = False
        self._is_briefed = False
        self._why_closed: Refusal = Ended()

    @cached_property
    def listing(self) -> list[dict[str, Any]]:
        plan = self._session.plan
        effects = {
            action.tool_name: {"writes": action.writes, "marks": list(action.marks)}
            for action in offered(plan.services, plan.setting)
        }
        return [*(tool | effects[tool["name"]] for tool in self.tools), WAIT_TOOL]

    @property
    def briefing(self) -> str:
        return briefing(self.persona, self.instructions)

    def situation(self) -> dict[str, Any]:
        """The present wake. Looking at it is not a call, and is not logged."""
        with self._lock:
            is_awake = self._session.attention.is_awake and not self.closed.is_set()
            return {
                "now": self._session.frame.iso(self._session.now),
                "reasons": self.reasons if is_awake else [],
                "messages": self.messages if is_awake else [],
                "notices": self.notices if is_awake else [],
                "ended": self.closed.is_set(),
            }

    def history(self) -> list[dict[str, Any]]:
        with self._lock:
            if self.closed.is_set():
                raise self._why_closed.with_traceback(None)
            return self.transcript

    def answer(self, tool: str, args: dict[str, Any]) -> Any:
        """Raises Refusal, and nothing else: what stops the run is kept for `conclude`."""
        with self._lock:
            if tool in WAIT_NAMES:
                return self._answer_wait(args)
            return self._attempt(partial(self.call, tool, **args))

    def next_wake(self) -> dict[str, Any] | None:
        """For an agent that is started at each wake. None once the run is over."""
        with suppress(Refusal):
            wake: dict[str, Any] = self.answer("clock_wait", {})
            return None if wake["ended"] else wake
        return None

    def pass_on(self, closing_text: str) -> None:
        """Such an agent's last words go to the persona, except on a heartbeat."""
        if closing_text and set(self.situation()["reasons"]) - {"resumed"} != {"heartbeat"}:
            with suppress(Refusal):  # The log has it, unless the run is over.
                self.answer("assistant_say", {"text": closing_text})

    def peek(self, action: str, args: dict[str, Any]) -> Any:
        """A read that is not logged and meets no fault: what a door needs to make a call.

        Any tool of the action's service allows it. To pass on what it reads, `require` it too.
        """
        with self._lock:
            if self.closed.is_set():
                raise self._why_closed.with_traceback(None)
            if action.partition(".")[0] not in self._usable_services:
                self.require(action)
            result = self._session.agent_context().call(action, **args)
            return with_bytes(plain(result), self._session.writer.store.blob)

    def offers(self, action: str) -> bool:
        """Whether the scenario lets the agent call it."""
        found = self.plan.services.actions.get(action)
        return found is not None and is_offered(found, self.plan.setting)

    def require(self, action: str) -> None:
        if not self.offers(action):
            raise Refusal("forbidden", f"{action} is not one of your tools")

    @cached_property
    def _usable_services(self) -> set[str]:
        return {name.partition(".")[0] for name in self.plan.services.actions if self.offers(name)}

    @property
    def plan(self) -> Plan:
        """For the doors' own use. Nothing of it but its services and people may reach an agent."""
        return self._session.plan

    def has(self, service: str) -> bool:
        return service in self.plan.services.by_name

    @property
    def has_adb(self) -> bool:
        """Whether there is a phone, and the scenario's `tools` give the agent all of it."""
        return self.offers("android.query")

    def _answer_wait(self, args: dict[str, Any]) -> dict[str, Any]:
        inherited: list[dict[str, Any]] = []
        try:
            if not self._is_briefed:
                inherited = self.history()
            if self._has_begun or any(value not in NO_DEADLINE for value in args.values()):
                self._attempt(partial(self.call, "clock_wait", **args))
            else:
                # As for any other agent, the first wake can be one that a fork began in.
                self._attempt(partial(self._guarded, self._take_over))
        except Ended:
            pass
        self.woke_at = time.monotonic()
        told = self.situation()
        if not self._is_briefed:
            # Many MCP clients never show a server's instructions to their model.
            told["instructions"] = self.briefing
            if inherited and self._session.writer.branch.seq > self.plan.setting.history:
                told["transcript"] = inherited
        self._is_briefed = True
        return told

    def _take_over(self) -> Outcome:
        self._seat.take_over()
        return Outcome({}, None, None, [], {}, [])

    def _attempt(self, act: Callable[[], Any]) -> Any:
        if self.closed.is_set():
            raise self._why_closed.with_traceback(None)
        self._has_begun = True
        try:
            return act()
        except BaseException:
            if self._fault is not None:
                # What went wrong can quote the scenario, so only the result says it.
                self.close(Refusal("stopped", "the simulator has failed, and the run is over"))
            elif self._is_looping:
                message = (
                    f"The agent went on calling past {limits.CALLS_PER_WAKE} calls in one wake."
                )
                self.fail(AgentFailed("looped", message))
            else:
                raise
            raise self._why_closed from None
        finally:
            if not self.closed.is_set() and self._seat.is_over:
                self._close_after(self._seat.finish, Ended())

    def fail(self, failure: AgentFailed, trace: str = "") -> None:
        """End the run as the agent's fault, unless it is over already."""

        def stop_agent() -> None:
            self._seat.catch_up()
            self._session.stop_agent(failure.code, str(failure), trace)
            self._session.writer.commit()

        self._seat.dismissed.set()
        with self._lock:
            if not self.closed.is_set():
                self._close_after(stop_agent, Refusal("stopped", str(failure)))

    def _close_after(self, last_write: Callable[[], None], reason: Refusal) -> None:
        try:
            last_write()
        except Exception as fault:
            self._fault = fault
        self.close(reason)

    def close(self, reason: Refusal | None = None) -> None:
        """Take no more calls. One in progress is waited for, and a command in it is ended."""
        self._seat.dismissed.set()
        self._shut(reason)

    def _shut(self, reason: Refusal | None = None) -> None:
        with self._lock:
            if not self.closed.is_set():
                self._why_closed = reason or Refusal("stopped", "the run has been interrupted")
                self.closed.set()

    def conclude(self) -> None:
        """Raise, on the run's own thread, the fault that a server's thread met."""
        if self._fault is not None:
            raise self._fault


def described(refusal: Refusal) -> dict[str, Any]:
    if refusal.response is not None:
        return dict(refusal.response.body)
    error: dict[str, Any] = {
        "code": refusal.code,
        "message": refusal.message,
        "field": refusal.field,
    }
    if refusal.retry_after is not None:
        error["retry_after"] = refusal.retry_after
    return {"error": error}
