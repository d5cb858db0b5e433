"""Agents that need no code: one that does nothing, and one that follows a script."""

from collections import defaultdict, deque
from dataclasses import dataclass

from worldsim.actions.files import handing_over
from worldsim.errors import Refusal
from worldsim.kernel.events import AGENT_TRACK, NOTE, STOP, WAIT, StoredEvent
from worldsim.kernel.state import LOWEST
from worldsim.kernel.store import blob_hash
from worldsim.kernel.times import MINUTE, SECOND
from worldsim.running.attention import duration_of, ready_after
from worldsim.running.seat import Seat
from worldsim.running.session import Session
from worldsim.scenario.faults import is_injected, strikes, took_effect
from worldsim.scenario.history import HISTORY
from worldsim.scenario.plan import Plan, PlannedCall, Script
from worldsim.scenario.scope import Unresolved

_FIRST_PAUSE = 10 * SECOND
_LONGEST_PAUSE = 15 * MINUTE


@dataclass(frozen=True)
class _Attempt:
    failures: int = 0  # How many came before it.
    earliest: int = LOWEST


def stay_idle(seat: Seat) -> None:
    is_awake = seat.take_over()
    while is_awake:
        is_awake = seat.wait(None)


def play_script(script: Script, seat: Seat) -> None:
    session = seat.session
    files = {blob_hash(content): content for content in script.source.files.values()}
    seat.catch_up()
    place, attempt = _steps_past(script, session)
    for call in script.calls[place:]:
        while attempt is not None:
            if not _wait_for(call, attempt.earliest, seat):
                return
            attempt = _make(call, attempt, seat, files)
        if session.plan.setting.without and _is_dead_end(session.plan, _last_call(session)):
            break
        attempt = _Attempt()
    while seat.wait(None):
        pass


def _is_dead_end(plan: Plan, call: StoredEvent) -> bool:
    """Later steps may rest on what the call would have shown, had nothing been withheld."""
    found_nothing = isinstance(call.result, dict) and call.result.get("items") == []
    return not took_effect(call) or (found_nothing and HISTORY in plan.setting.without)


def _make(
    call: PlannedCall, attempt: _Attempt, seat: Seat, files: dict[str, bytes]
) -> _Attempt | None:
    """Returns the next attempt at this step, if it needs one."""
    session = seat.session
    try:
        args = handing_over(call.args.resolve(session.scope), call.action.arguments.shape, files)
    except Unresolved as reason:
        seat.refuse(call.action.name, {}, Refusal("unresolved", str(reason)), call.label)
        return None
    if seat.call(call.action.name, args, call.label).refusal is None or seat.is_over:
        return None
    return _retry(session.plan, call, attempt, _last_call(session))


def _last_call(session: Session) -> StoredEvent:
    event = session.writer.state().log.last_on(AGENT_TRACK)
    assert event is not None
    return event


def _retry(plan: Plan, call: PlannedCall, attempt: _Attempt, event: StoredEvent) -> _Attempt | None:
    """Sit out a rate limit, and back off from a server error. A timed-out write has happened."""
    if not is_injected(event) or took_effect(event) or attempt.failures >= call.retries:
        return None
    ready, earliest = ready_after(plan, event), strikes(event)[-1].limited_until
    if earliest is None:
        earliest = ready + min(_FIRST_PAUSE * 2**attempt.failures, _LONGEST_PAUSE)
    return _Attempt(attempt.failures + 1, max(ready, earliest))


def _steps_past(script: Script, session: Session) -> tuple[int, _Attempt | None]:
    """How many steps a fork is too late for, and how the next one stands.

    Their times follow from the script, and from how long its calls took in the log.
    """
    plan, log = session.plan, session.writer.state().log
    made: defaultdict[int, deque[StoredEvent]] = defaultdict(deque)
    takes_usual_times = not (plan.faults or script.runs_commands or plan.setting.without)
    began = None
    after = log.count_before(session.now) if takes_usual_times else 0
    for event in log.events(after, track=AGENT_TRACK):
        # A command began with the first call that was made from inside it.
        began = event.time if began is None else began
        if not event.nested:
            if event.kind not in (WAIT, NOTE, STOP):
                made[began].append(event)
            began = None
    time = session.frame.start
    for place, call in enumerate(script.calls):
        if call.at is not None:
            time = max(time, call.at.instant(session.scope))
        attempt: _Attempt | None = _Attempt()
        while attempt and made[time] and made[time][0].asked.kind == call.action.name:
            event = made[time].popleft()
            attempt = _retry(plan, call, attempt, event)
            if plan.setting.without and attempt is None and _is_dead_end(plan, event):
                return len(script.calls), None  # It has given up.
            time = attempt.earliest if attempt else ready_after(plan, event)
        if attempt is not None:
            if time >= session.now:
                return place, attempt
            time += duration_of(plan, call.action.name)
    return len(script.calls), None


def _wait_for(call: PlannedCall, earliest: int, seat: Seat) -> bool:
    """Sleep until the step is due. A step at `$name` is due at the end until that fires."""
    session = seat.session

    def due() -> int:
        soonest = max(session.now, earliest)
        return soonest if call.at is None else max(soonest, call.at.instant(session.scope))

    def has_moved() -> bool:
        return due() != until

    can_move = call.at is not None and call.at.known is None
    while not seat.is_over:
        seat.catch_up()
        until = due()
        if session.attention.is_awake and until == session.now:
            return True
        if not seat.wait(until, has_moved if can_move else None):
            break
    return False
