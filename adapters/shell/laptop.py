"""Carrying out `shell.run`: bring the shell up to date, run the command, and record what it did."""

from collections.abc import Callable
from typing import Any, NamedTuple

from worldsim import limits
from worldsim.adapters.shell.choosing import BUBBLEWRAP
from worldsim.adapters.shell.guest.wire import DROPPED, GONE, Item
from worldsim.adapters.shell.logs import Logs
from worldsim.adapters.shell.machine import Ended, Machine
from worldsim.adapters.shell.mirror import Mirror
from worldsim.adapters.shell.nested import NestedDoor
from worldsim.kernel.times import Timeframe, within_years
from worldsim.running.seat import Seat
from worldsim.running.session import Session
from worldsim.services.shell import Recording, Written


class _Started(NamedTuple):
    machine: Machine
    mirror: Mirror
    logs: Logs


class Laptop:
    """It starts at the first command, and holds nothing that the log could not give it again."""

    def __init__(self, shell: str) -> None:
        self._shell = shell
        self._started: _Started | None = None

    def carry_out(self, args: dict[str, Any], seat: Seat) -> Recording:
        session, door = seat.session, NestedDoor(seat)
        now = session.now
        try:
            machine, mirror, logs = self._follow(session)
            session.writer.commit()  # Other writers of the file need not wait for the command.
            seconds = args.get("timeout", limits.COMMAND_SECONDS)
            ended = machine.run(args["command"], seconds, now, door).within_limits(door)
            mirror.note(ended.changed)
        except BaseException:
            door.close()
            self.close()
            raise
        door.close()
        door.conclude()
        recording = recording_of(self._shell, ended, mirror, session.frame, now)
        return recording._replace(entries=logs.entries_in(recording.stdout))

    def up_to_date(self, session: Session) -> Machine:
        return self._follow(session).machine

    def close(self) -> None:
        started, self._started = self._started, None
        if started is not None:
            started.machine.close()

    def _follow(self, session: Session) -> _Started:
        started = self._started = self._started or self._start(session)
        started.mirror.follow(session.writer.state())
        started.logs.follow(session.agent_context())
        return started

    def _start(self, session: Session) -> _Started:
        machine: Machine
        if self._shell == BUBBLEWRAP:
            from worldsim.adapters.shell.bubblewrap import Bubblewrap

            machine = Bubblewrap(session)
        else:
            from worldsim.adapters.shell.bashkit import Bashkit

            machine = Bashkit(session.plan)
        return _Started(machine, Mirror(machine), Logs(machine))


class Renamed:
    """The laptop, for a task's own tool that stands for `shell.run`."""

    def __init__(
        self, laptop: Laptop, command: Callable[[dict[str, Any]], dict[str, Any] | None]
    ) -> None:
        self._laptop = laptop
        self._command = command

    def carry_out(self, args: dict[str, Any], seat: Seat) -> Recording | None:
        command = self._command(args)
        return None if command is None else self._laptop.carry_out(command, seat)

    def close(self) -> None:
        self._laptop.close()


def recording_of(shell: str, ended: Ended, mirror: Mirror, frame: Timeframe, now: int) -> Recording:
    changed = sorted(ended.changed, key=lambda change: change[0].key)
    return Recording(
        shell=shell,
        stdout=ended.stdout.decode(errors="replace"),
        stderr=ended.stderr.decode(errors="replace"),
        status=ended.status,
        limit=ended.limit,
        deleted=[item.key for item, _ in changed if item.kind == GONE],
        written=[
            _written(item, content, frame, now)
            for item, content in changed
            if item.kind not in (GONE, DROPPED)
        ],
        dropped={
            item.key.encode(errors="replace").decode(): item.reason
            for item, _ in changed
            if item.kind == DROPPED
        },
        read={key: mirror.written_by[key] for key in ended.read},
        entries=[],
    )


def _written(item: Item, content: bytes, frame: Timeframe, now: int) -> Written:
    try:
        modified = within_years(item.modified)
    except ValueError:
        modified = now
    kind: Any = item.kind
    return Written(item.key, kind, f"{item.mode:03o}", frame.local(modified), content, item.link)
