"""One bubblewrap sandbox, from the host's side. The host never opens a file that is in it.

Its folders are in memory, and its keeper ends when our end of a socket closes. So nothing is
left behind, however this process ends.
"""

import os
import select
import shutil
import socket
import subprocess
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from importlib.resources import files
from io import FileIO
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

from worldsim.adapters.shell import furniture, host
from worldsim.adapters.shell.guest import wire
from worldsim.adapters.shell.guest.wire import Item, Limits, Manner
from worldsim.adapters.shell.machine import Ended, room
from worldsim.errors import HarnessFault

_NOBODY = 65534
_SECONDS_TO_LEAVE = 5
_APART = (
    *("--unshare-all", "--unshare-user", "--as-pid-1", "--new-session", "--clearenv"),
    *("--uid", "1000", "--gid", "1000", "--hostname", furniture.HOSTNAME),
    *("--setenv", "PATH", host.PATH, "--setenv", "LANG", "C.UTF-8"),
)
# For the keeper alone: to mount, to read any mode, to forbid namespaces, and to listen anywhere.
_CAPABILITIES = ("SYS_ADMIN", "DAC_OVERRIDE", "SYS_RESOURCE", "NET_ADMIN", "NET_BIND_SERVICE")


class Gate(NamedTuple):
    """An address in the sandbox at which the host answers. It is served from the first knock."""

    port: int
    serve: Callable[[socket.socket], AbstractContextManager[object]]
    address: str = "127.0.0.1"


class Sandbox:
    def __init__(
        self,
        furnishings: Iterable[tuple[Item, bytes]] = (),
        gates: Sequence[Gate] = (),
        secrets: Iterable[Path] = (),
        shared: Sequence[Path] = (),
        now: int = 0,
        manner: Manner | None = None,
    ) -> None:
        """`shared` are more of the host's folders to show, and `secrets` files never to show."""
        mounts, sealed = host.mounts(secrets, shared)
        channel, theirs = socket.socketpair()
        self._channel = channel
        self._held = ExitStack()
        self._close = weakref.finalize(self, _release, self._held, os.getpid())
        with theirs:
            self._process = _launch(mounts, theirs)
        self._held.callback(_dismiss, self._process, channel)
        self._keeper = self._held.enter_context(Connection(os.dup(channel.fileno())))
        addresses = [(gate.address, gate.port) for gate in gates]
        with self._talking():
            plan = {"room": room(), "gates": addresses, "sealed": sealed, "now": now}
            wire.send(
                self._keeper, plan | {"shared": [*map(str, shared)], "manner": manner or Manner()}
            )
            wire.send_items(self._keeper, furnishings)
            handles = self._receive_handles(len(gates))
        listeners = [self._held.enter_context(socket.socket(fileno=each)) for each in handles]
        self._unserved = dict(zip(listeners, gates, strict=True))

    def put(self, root: str, items: Iterable[tuple[Item, bytes]]) -> None:
        with self._talking():
            wire.send(self._keeper, {"put": root})
            wire.send_items(self._keeper, items)

    def start(
        self,
        command: str,
        environment: dict[str, str],
        limits: Limits,
        now: int | None = None,
        given: bytes = b"",
        on_terminal: bool = False,
    ) -> None:
        """With `now`, the command's changes to the home folder get that time and are reported."""
        order = {"run": command, "environment": environment, "limits": limits, "now": now}
        with self._talking():
            wire.send(self._keeper, order | {"on_terminal": on_terminal}, given)

    def terminal(self) -> FileIO:
        """Of the command that has just been started on one."""
        with self._talking():
            return FileIO(self._receive_handles(1)[0], "r+")

    def ends_within(self, seconds: float) -> bool:
        """It may return early, to open a gate."""
        poll = select.poll()
        poll.register(self._keeper, select.POLLIN)
        for listener in self._unserved:
            poll.register(listener, select.POLLIN)
        ready = dict(poll.poll(seconds * 1000))
        for listener in [each for each in self._unserved if each.fileno() in ready]:
            self._held.enter_context(self._unserved.pop(listener).serve(listener))
        return self._keeper.fileno() in ready

    def stop(self) -> None:
        with self._talking():
            wire.send(self._keeper, {"stop": True})

    def finish(self) -> Ended:
        with self._talking():
            facts = wire.receive(self._keeper)[0]
            stdout, stderr = self._keeper.recv_bytes(), self._keeper.recv_bytes()
            changed = list(wire.receive_items(self._keeper))
        return Ended(facts["status"], stdout, stderr, facts["limit"], changed, facts["read"])

    def close(self) -> None:
        self._close()

    def _receive_handles(self, count: int) -> list[int]:
        word, handles, _, _ = socket.recv_fds(self._channel, 1, count)
        if not word:
            raise EOFError
        for handle in handles:
            os.set_inheritable(handle, False)
        return handles

    @contextmanager
    def _talking(self) -> Iterator[None]:
        """A talk that is cut short cannot be taken up again."""
        try:
            yield
        except (EOFError, OSError) as error:
            last_words = [repr(error)]
            with suppress(subprocess.TimeoutExpired):
                last_words += self._process.communicate(timeout=_SECONDS_TO_LEAVE)[1].splitlines()
            self.close()
            raise HarnessFault(f"the sandbox has failed: {last_words[-1]}") from None
        except BaseException:
            self.close()
            raise


def _launch(mounts: list[str], channel: socket.socket) -> "subprocess.Popen[str]":
    arguments = [shutil.which("bwrap") or "bwrap", *_APART, *mounts]
    for name in _CAPABILITIES:
        arguments += ["--cap-add", f"CAP_{name}"]
    # The kernel holds root to no limit on processes, and lets it read every file that it sees.
    nobody: dict[str, Any] = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
    with ExitStack() as opened:
        handles = [channel.fileno()]
        folder = f"{furniture.LIBRARY}/{furniture.GUEST.replace('.', '/')}"
        for module in files(furniture.GUEST).iterdir():
            if module.is_file():
                handles.append(opened.enter_context(module.open("rb")).fileno())
                arguments += ["--file", str(handles[-1]), f"{folder}/{module.name}"]
        arguments += [host.PYTHON, "-IS", "-c", furniture.starter("keeper"), str(handles[0])]
        return subprocess.Popen(
            arguments,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            errors="replace",
            cwd="/",
            env={},
            pass_fds=handles,
            start_new_session=True,
            **(nobody if _can_become_nobody() else {}),
        )


def _can_become_nobody() -> bool:
    """The root of a namespace that has no other user, as under `unshare -r`, cannot."""
    ranges = (
        map(int, line.split()) for line in Path("/proc/self/uid_map").read_text().splitlines()
    )
    return os.geteuid() == 0 and any(first <= _NOBODY < first + size for first, _, size in ranges)


def _dismiss(process: "subprocess.Popen[str]", channel: socket.socket) -> None:
    with channel, process:
        channel.shutdown(socket.SHUT_RDWR)  # A fork of this process may hold it open too.
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SECONDS_TO_LEAVE)
        process.kill()


def _release(held: ExitStack, owner: int) -> None:
    if os.getpid() == owner:
        held.close()
