"""Real bash, in a sandbox whose only way out is the world's doors."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from hashlib import blake2b
from itertools import chain

from starlette.types import Receive, Scope, Send

from worldsim import limits
from worldsim.adapters.doors.listening import listening
from worldsim.adapters.doors.side_doors import addresses, mail_ports
from worldsim.adapters.doors.web import Web
from worldsim.adapters.doors.workplace import secrets_of, variables_of
from worldsim.adapters.shell import furniture
from worldsim.adapters.shell.guest.wire import Item, Limits, Manner
from worldsim.adapters.shell.machine import SECONDS_BETWEEN_LOOKS, Ended
from worldsim.adapters.shell.nested import NestedDoor
from worldsim.adapters.shell.sandbox import Gate, Sandbox
from worldsim.running.session import Session

WEB_PORT = 7411
WEB_URL = f"http://127.0.0.1:{WEB_PORT}"

_INTERACTIVE = r"""PS1='\u@\h:\w\$ ' HISTFILE= exec bash --rcfile "$BASH_ENV" -i"""


def _limits(seconds: float | None) -> Limits:
    return Limits(seconds, limits.OUTPUT_BYTES, limits.MEMORY_BYTES, limits.PROCESSES)


class _Doorway:
    """The servers last as long as the sandbox, and lead to the door of the running command."""

    web: Web | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (web := self.web) is not None:
            await web(scope, receive, send)
        else:  # A command that has ended left this request behind.
            await send({"type": "http.response.start", "status": 410})
            await send({"type": "http.response.body"})


class Bubblewrap:
    def __init__(self, session: Session) -> None:
        plan = session.plan
        self._environment = furniture.environment(plan) | furniture.stopped_clock()
        self._doorway = doorway = _Doorway()
        gates = [Gate(WEB_PORT, partial(listening, self._doorway))]
        self._doors = addresses(WEB_URL, "", plan)
        for port in mail_ports(plan, lambda: doorway.web):
            self._doors[port.name] = f"127.0.0.1:{port.in_a_sandbox}"
            gates.append(Gate(port.in_a_sandbox, port.serve))
        furnishings = chain(furniture.system_files(plan, {}), furniture.skills(plan))
        # Other benchmarks' checkers look for the newest file.
        manner = Manner(has_workspace=True, keeps_order=plan.task is not None)
        secrets = secrets_of(session)
        self._sandbox = Sandbox(furnishings, gates, secrets, now=plan.begins, manner=manner)

    def put(self, root: str, items: Iterable[tuple[Item, bytes]]) -> None:
        self._sandbox.put(root, items)

    def run(self, command: str, seconds: float, now: int, door: NestedDoor) -> Ended:
        sandbox = self._sandbox
        with self._opening(door, now) as environment:
            sandbox.start(command, environment, _limits(seconds), now)
            while not sandbox.ends_within(SECONDS_BETWEEN_LOOKS):
                if door.limit is not None:
                    sandbox.stop()
                    break
            return sandbox.finish()

    @contextmanager
    def terminal(self, now: int, door: NestedDoor) -> Iterator[tuple[Sandbox, int]]:
        """Start an interactive bash. Gives the outer end of its terminal."""
        with self._opening(door, now) as environment:
            environment["TERM"] = os.environ.get("TERM", "dumb")
            self._sandbox.start(_INTERACTIVE, environment, _limits(None), now, on_terminal=True)
            with closing(self._sandbox.terminal()) as terminal:
                yield self._sandbox, terminal.fileno()

    @contextmanager
    def _opening(self, door: NestedDoor, now: int) -> Iterator[dict[str, str]]:
        """Gives the environment of a command that may use the door."""
        web = self._doorway.web = Web(door, guidance="")
        # Only this sandbox reaches the door, so the token just tells one command from the next.
        # A random one would make `env` print something else in every run.
        web.token = blake2b(str(now).encode(), digest_size=16).hexdigest()
        try:
            yield self._environment | variables_of(self._doors | {"token": web.token})
        finally:
            self._doorway.web = None

    def close(self) -> None:
        self._sandbox.close()
