"""Whether the agent is awake, and when it next will be. Three events of the log tell all."""

from datetime import datetime

from worldsim.kernel.events import (
    AGENT_TRACK,
    ALARM_TRACK,
    NOTE,
    STOP,
    WAIT,
    WAKE_TRACK,
    StoredEvent,
    track_of,
)
from worldsim.kernel.log import Log
from worldsim.kernel.state import HIGHEST
from worldsim.kernel.times import SECOND, instant_of
from worldsim.scenario.faults import strikes
from worldsim.scenario.plan import Plan

NEVER = HIGHEST


class Attention:
    def __init__(self, plan: Plan, log: Log) -> None:
        self._plan = plan
        self._start = plan.setting.frame.start
        self.is_awake = False
        self.is_stopped = False
        self.until: int | None = None
        self.ready = self._start  # When the agent can next act: a call can take time.
        self.last_wake: StoredEvent | None = None
        self._alarm = NEVER
        self._heartbeat = self._next_heartbeat(self._start)
        self.wake_time = self._heartbeat
        newest = [log.last_on(track) for track in (AGENT_TRACK, WAKE_TRACK, ALARM_TRACK)]
        if newest[0] is not None and newest[0].kind == NOTE:  # A call may outlast the scenario.
            earlier = log.events(track=AGENT_TRACK, backwards=True)
            newest.append(next((event for event in earlier if event.kind != NOTE), None))
        for event in sorted(filter(None, newest), key=lambda event: event.seq):
            self.observe(event)

    @property
    def is_asleep(self) -> bool:
        return not self.is_awake and not self.is_stopped

    def observe(self, event: StoredEvent) -> None:
        track = track_of(event)
        if track == AGENT_TRACK:
            self._observe_agent(event)
        elif track == WAKE_TRACK:
            self.is_awake, self.until, self.last_wake = True, None, event
            self._alarm = NEVER
            self._heartbeat = self._next_heartbeat(event.time + 1)
        elif track == ALARM_TRACK:
            self._alarm = min(self._alarm, event.time)
        self.wake_time = min(self._causes().values()) if self.is_asleep else NEVER

    def reasons(self, now: int) -> list[str]:
        return [reason for reason, time in self._causes().items() if time <= now]

    def _causes(self) -> dict[str, int]:
        timer = NEVER if self.until is None else self.until
        return {"step": self._alarm, "heartbeat": self._heartbeat, "timer": timer}

    def _observe_agent(self, event: StoredEvent) -> None:
        is_waiting = event.kind == WAIT and event.error is None
        self.is_stopped = event.kind == STOP
        self.is_awake = not is_waiting and not self.is_stopped
        self.until = None
        if is_waiting and "until" in event.args:
            self.until = instant_of(datetime.fromisoformat(event.args["until"]))
        self.ready = max(self.ready, ready_after(self._plan, event))

    def _next_heartbeat(self, earliest: int) -> int:
        rule = self._plan.heartbeat
        return NEVER if rule is None else rule.next_tick(self._start, earliest).time


def ready_after(plan: Plan, call: StoredEvent) -> int:
    """When the agent has the answer to a call."""
    delay = sum(fault.delay for fault in strikes(call)) if plan.faults else 0
    return call.time + duration_of(plan, call.kind) + delay


def duration_of(plan: Plan, kind: str) -> int:
    """An attempt to write takes the agent a second, whether or not it is refused."""
    action = plan.services.actions.get(kind)
    return SECOND if action is not None and action.writes else 0
