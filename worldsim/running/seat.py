"""The agent's side of a session: calling, waiting, and the limit on calls. Every door uses it."""

import threading
from collections.abc import Callable
from itertools import islice
from typing import Any

from worldsim import limits
from worldsim.actions.calls import Outcome, as_json
from worldsim.actions.files import with_bytes
from worldsim.errors import Refusal
from worldsim.kernel.events import AGENT_TRACK, NOTE, WAIT
from worldsim.kernel.times import is_duration, parse_duration, within_years
from worldsim.running.session import Session
from worldsim.scenario.source import spelled

WAIT_NAMES = (WAIT, "clock_wait")
NO_DEADLINE = (None, "")  # Models fill in an argument that they do not need with either.
# Refusals that no action made, so that replay has to take them as they were recorded.
SEAT_REFUSALS = ("malformed", "nested", "too_many_calls", "unresolved")


class Ended(Refusal):
    def __init__(self) -> None:
        super().__init__("ended", "the scenario has ended")


class Seat:
    def __init__(self, session: Session, call_limit: int | None = limits.CALLS_PER_WAKE) -> None:
        self.session = session
        self._call_limit = call_limit
        self._slept_to_the_end = False
        self.dismissed = threading.Event()  # Any thread sets it, to cut a running command short.
        self.calls_this_wake = 0
        if call_limit is not None and session.attention.is_awake:
            wake = session.attention.last_wake
            made = session.writer.state().log.events(wake.seq if wake else 0, track=AGENT_TRACK)
            calls = (event for event in made if event.kind != NOTE)
            self.calls_this_wake = sum(1 for _ in islice(calls, call_limit))

    @property
    def is_over(self) -> bool:
        session = self.session
        out_of_time = session.attention.ready > session.frame.end
        return session.is_finished or self._slept_to_the_end or out_of_time

    def catch_up(self) -> None:
        """At one instant the world acts first, and it goes on during the agent's writes."""
        if not self.session.is_finished:
            self.session.run_steps(max(self.session.now, self.session.attention.ready))

    def call(self, name: str, given: dict[str, Any], label: str | None = None) -> Outcome:
        try:
            args = as_json(given)
        except Refusal as refusal:
            return self.refuse(name, {}, refusal, label)
        if self._call_limit is not None and self.calls_this_wake >= self._call_limit:
            message = f"you have made {self._call_limit} calls since waking; wait before any more"
            return self.refuse(name, args, Refusal("too_many_calls", message), label)
        outcome = self._take(lambda: self._act(name, args, label))
        outcome.result = with_bytes(outcome.result, self.session.writer.store.blob)
        return outcome

    def _act(self, name: str, args: dict[str, Any], label: str | None) -> Outcome:
        session = self.session
        action = session.plan.services.find_action(name) if session.outside else None
        if action is None or action.name not in session.outside:
            return session.act(name, args, label)
        if session.is_nested:
            refusal = Refusal("nested", f"{action.name} cannot be called from inside a command")
            return session.refuse(name, args, refusal, label)
        parsed = session.admit(action, args)
        if parsed is None:
            return session.act(name, args, label)
        session.is_nested = True
        try:
            recording = session.outside[action.name].carry_out(parsed, self)
        finally:
            session.is_nested = False
        # Its nested calls may have taken the time that was left. It began in time, so it counts.
        return session.act(name, args, label, recording)

    def refuse(
        self, name: str, args: dict[str, Any], refusal: Refusal, label: str | None = None
    ) -> Outcome:
        return self._take(lambda: self.session.refuse(name, args, refusal, label))

    def _take(self, act: Callable[[], Outcome]) -> Outcome:
        self.catch_up()
        if self.is_over:
            return Outcome.refused({}, Ended())
        self.calls_this_wake += 1
        outcome = act()
        self.catch_up()
        return outcome

    def read_deadline(self, text: str) -> int:
        """A later time, or a duration from now. Raises ValueError."""
        now, frame = self.session.now, self.session.frame
        until = now + parse_duration(text) if is_duration(text) else frame.parse(text, now)
        if until <= now:
            raise ValueError(f"{text} is not later than now, {frame.iso(now)}")
        return within_years(until)

    def read_wait(self, args: dict[str, Any]) -> int | None:
        """The deadline in the arguments of `clock_wait`, if they give one. Raises Refusal."""
        if args.keys() - {"until"}:
            raise Refusal("invalid", "clock_wait takes only `until`", "until")
        if args.get("until") in NO_DEADLINE:
            return None
        try:
            return self.read_deadline(str(spelled(args["until"])))
        except ValueError as error:
            message = f"{error}. A duration such as 45m works too"
            raise Refusal("invalid", message, "until") from None

    def wait(self, until: int | None, interrupt: Callable[[], bool] | None = None) -> bool:
        """Sleep until the next wake, at `until` at the latest. False if the scenario ends first."""
        self.catch_up()
        if self.is_over:
            return False
        attention = self.session.attention
        is_already_waiting = attention.until == until or attention.wake_time <= self.session.now
        if not (attention.is_asleep and is_already_waiting):
            self.session.go_to_sleep(until)
        return self.sleep_on(interrupt)

    def sleep_on(self, interrupt: Callable[[], bool] | None = None) -> bool:
        """Let the wait that is in the log run its course."""
        session = self.session
        attention, end = session.attention, session.frame.end
        while not attention.is_awake:
            if interrupt is not None and interrupt():
                return True
            if not session.advance(end):
                session.move_to(end)
                self._slept_to_the_end = True
                return False
        self.calls_this_wake = 0
        if session.progress is not None:  # A slow agent can take minutes over a few events.
            begins = session.plan.begins
            session.progress((session.now - begins) / (end - begins))
        return True

    def take_over(self) -> bool:
        """Go on to the first moment at which a new agent is awake. False if there is none."""
        self.catch_up()
        if self.is_over:
            return False
        attention = self.session.attention
        return attention.is_awake or (self.wait(None) if attention.is_stopped else self.sleep_on())

    def finish(self) -> None:
        if not self.session.is_finished:
            self.session.run_steps(self.session.frame.end)
            self.session.end()
        self.session.writer.commit()
