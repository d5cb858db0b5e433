"""Real bash, in a sandbox whose only way out is the world's doors."""

from collections.abc import Iterable
from functools import partial
from hashlib import blake2b
from itertools import chain
from pathlib import Path

from starlette.types import Receive, Scope, Send

from worldsim import limits
from worldsim.adapters.doors.listening import addresses, listening
from worldsim.adapters.doors.web import Web
from worldsim.adapters.shell import furniture
from worldsim.adapters.shell.guest.wire import Item, Limits
from worldsim.adapters.shell.machine import Ended
from worldsim.adapters.shell.nested import NestedDoor
from worldsim.adapters.shell.sandbox import Gate, Sandbox
from worldsim.running.session import Session

WEB_PORT = 7411
WEB_URL = f"http://127.0.0.1:{WEB_PORT}"

_SECONDS_BETWEEN_LOOKS = 0.05


def secrets_of(session: Session) -> list[Path]:
    world = session.writer.store.path
    return [Path(session.plan.source.name), *([world] if world else [])]


def variables_of(token: str) -> dict[str, str]:
    return {f"WORLDSIM_{name.upper()}": value for name, value in addresses(WEB_URL, token).items()}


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
        self._doorway = _Doorway()
        # One more door is one more gate.
        gates = [Gate(WEB_PORT, partial(listening, self._doorway))]
        furnishings = chain(furniture.system_files(plan, {}), furniture.skills(plan))
        self._sandbox = Sandbox(furnishings, gates, secrets_of(session), now=plan.begins)

    def put(self, root: str, items: Iterable[tuple[Item, bytes]]) -> None:
        self._sandbox.put(root, items)

    def run(self, command: str, seconds: float, now: int, door: NestedDoor) -> Ended:
        sandbox, web = self._sandbox, Web(door, guidance="")
        # Only this sandbox reaches the door, so the token just tells one command from the next.
        # A random one would make `env` print something else in every run.
        web.token = blake2b(str(now).encode(), digest_size=16).hexdigest()
        environment = self._environment | variables_of(web.token)
        allowed = Limits(seconds, limits.OUTPUT_BYTES, limits.MEMORY_BYTES, limits.PROCESSES)
        self._doorway.web = web
        try:
            sandbox.start(command, environment, allowed, now)
            while not sandbox.ends_within(_SECONDS_BETWEEN_LOOKS):
                if door.closed.is_set():
                    sandbox.stop()
                    break
            return sandbox.finish()
        finally:
            self._doorway.web = None

    def close(self) -> None:
        self._sandbox.close()
