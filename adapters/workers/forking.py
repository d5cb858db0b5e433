"""Calling a function in a forked process, so that nothing it does outlasts the call."""

import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import NoReturn, TypeVar

Answer = TypeVar("Answer")

_GRACE_SECONDS = 1.0
_POLL_SECONDS = 0.2
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


class TookTooLong(Exception):
    pass


class Died(Exception):
    """The process ended without an answer."""

    def __init__(self, status: int) -> None:
        if status < 0:
            super().__init__(f"was ended by signal {-status} ({signal.strsignal(-status)})")
        else:
            super().__init__(f"exited with status {status}")
        self.may_be_from_outside = -status in (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP)


class _Group:
    """A child process, and all that it started in its process group."""

    def __init__(self, leader: int) -> None:
        self._leader = leader
        self._status: int | None = None
        with suppress(OSError):  # Both sides set the group, since either may run first.
            os.setpgid(leader, leader)

    def has_ended(self, flags: int = os.WNOHANG) -> bool:
        if self._status is None:
            pid, status = os.waitpid(self._leader, flags)
            self._status = os.waitstatus_to_exitcode(status) if pid else None
        return self._status is not None

    def interrupt(self) -> None:
        """Give it a moment to stop the programs that it started in other groups."""
        self._signal(signal.SIGINT)
        deadline = time.monotonic() + _GRACE_SECONDS
        while not self.has_ended() and time.monotonic() < deadline:
            time.sleep(0.01)

    def kill(self) -> int:
        """Returns the leader's exit status."""
        self._signal(signal.SIGKILL)
        self.has_ended(flags=0)
        return self._status or 0

    def _signal(self, number: int) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._leader, number)


def call_apart(function: Callable[[], Answer], limit: float, employer: Connection) -> Answer:
    """Raises TookTooLong or Died; or EOFError if `employer` hangs up meanwhile.

    The process leads a group of its own, which is stopped however the call ends.
    """
    ours, theirs = Pipe()
    # The child would drop a signal that landed in a hook of `fork`, so it starts with them held.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        pid = os.fork()
    except BaseException:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        raise
    if pid == 0:
        ours.close()
        employer.close()
        _answer(function, theirs)
    theirs.close()
    group = _Group(pid)
    try:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        deadline = time.monotonic() + limit
        # A process that the function started may hold the pipe open after a death.
        while not (ready := wait([ours, employer], _POLL_SECONDS)) and not group.has_ended():
            if time.monotonic() > deadline:
                raise TookTooLong
        if employer in ready:
            raise EOFError
        with suppress(EOFError, OSError):
            if ours.poll():
                answer: Answer = ours.recv()
                return answer
    except BaseException:
        group.interrupt()
        raise
    finally:
        status = group.kill()
        ours.close()
    raise Died(status)


def _answer(function: Callable[[], object], parent: Connection) -> NoReturn:
    try:
        os.setpgid(0, 0)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        threading.Thread(target=_end_with, args=[parent], daemon=True).start()
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        pid = os.getpid()
        answer = function()
        sys.stdout.flush()
        if os.getpid() == pid:  # The function may itself have forked.
            parent.send(answer)
    except (KeyboardInterrupt, ConnectionError):
        if parent.poll():  # The worker has gone.
            os.killpg(0, signal.SIGKILL)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def _end_with(parent: Connection) -> None:
    """If the worker is killed, nobody else is left to stop this group."""
    wait([parent])
    os.killpg(0, signal.SIGINT)
    time.sleep(_GRACE_SECONDS)
    os.killpg(0, signal.SIGKILL)
