"""Agents that need no code: one that does nothing, and one that follows a script."""

from worldsim.errors import Refusal
from worldsim.kernel.events import AGENT_TRACK, NOTE, STOP, WAIT
from worldsim.running.attention import duration_of
from worldsim.running.seat import Seat
from worldsim.running.session import Session
from worldsim.scenario.plan import PlannedCall, Script
from worldsim.scenario.scope import Unresolved


def stay_idle(seat: Seat) -> None:
    is_awake = seat.take_over()
    while is_awake:
        is_awake = seat.wait(None)


def play_script(script: Script, seat: Seat) -> None:
    session = seat.session
    for content in script.source.files.values():
        session.writer.store.put_blob(content)
    seat.catch_up()
    for call in script.calls[_steps_past(script, session) :]:
        if not _wait_for(call, seat):
            return
        try:
            seat.call(call.action.name, call.args.resolve(session.scope), call.label)
        except Unresolved as reason:
            seat.refuse(call.action.name, {}, Refusal("unresolved", str(reason)), call.label)
    while seat.wait(None):
        pass


def _steps_past(script: Script, session: Session) -> int:
    """How many steps a fork is too late for. Their times follow from the script and the log."""
    log = session.writer.state().log
    made_just_now = [
        event.kind
        for event in log.events(log.count_before(session.now), track=AGENT_TRACK)
        if event.kind not in (WAIT, NOTE, STOP)
    ]
    time = session.frame.start
    for place, call in enumerate(script.calls):
        if call.at is not None:
            time = max(time, call.at.instant(session.scope))
        if time == session.now and made_just_now[:1] == [call.action.name]:
            del made_just_now[0]
        elif time >= session.now:
            return place
        time += duration_of(session.plan, call.action.name)
    return len(script.calls)


def _wait_for(call: PlannedCall, seat: Seat) -> bool:
    """Sleep until the step is due. A step at `$name` is due at the end until that fires."""
    session = seat.session

    def due() -> int:
        return session.now if call.at is None else max(session.now, call.at.instant(session.scope))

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
