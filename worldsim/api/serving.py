"""A run whose agent is somewhere else, and comes in through HTTP or MCP."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial

from worldsim.adapters.agents import Player
from worldsim.adapters.doors.door import Door
from worldsim.adapters.doors.listening import bind, listening
from worldsim.adapters.doors.side_doors import addresses, listening_on, ports_of
from worldsim.adapters.doors.web import Web
from worldsim.adapters.doors.wording import HOW_TO_STAY
from worldsim.checkers.results import Result
from worldsim.extras import require
from worldsim.running.launch import SERVED
from worldsim.running.seat import Seat

# A client may have a request on its way as the run ends, and should hear why it is refused.
_SECONDS_AFTER_THE_END = 1.0

Start = Callable[[Player], Result]  # Runs a scenario, or a fork, with a player.
Ready = Callable[[dict[str, str]], None]


def serve_http(start: Start, ready: Ready, port: int = 0, adb_port: int = 0) -> Result:
    """`ready` gets the doors' addresses, and the name of the run's branch."""
    with bind(port) as listener, bind(adb_port) as adb_listener, ExitStack() as servers:

        def open_doors(door: Door, branch: str) -> None:
            web = Web(door)
            doors = addresses(servers.enter_context(listening(web, listener)), web.token, door.plan)
            doors |= servers.enter_context(listening_on(ports_of(web), {"adb": adb_listener}))
            if not door.has_adb:
                adb_listener.close()
            ready(doors | {"branch": branch, "now": door.situation()["now"]})

        result = start(_player(open_doors))
        with suppress(KeyboardInterrupt):
            time.sleep(_SECONDS_AFTER_THE_END)
        with suppress(KeyboardInterrupt):
            servers.close()
        return result


def serve_stdio(start: Start, ready: Ready) -> Result:
    """A client that leaves before the end interrupts the run, as Ctrl-C does."""
    require("mcp")
    from worldsim.adapters.doors.mcp_server import answer_stdio, mcp_server

    client_has_left = threading.Event()

    def answer(door: Door) -> None:
        try:
            asyncio.run(answer_stdio(mcp_server(door, f"{door.briefing}\n\n{HOW_TO_STAY}")))
        finally:
            door.close()
            client_has_left.set()

    def open_doors(door: Door, branch: str) -> None:
        ready({"branch": branch})
        threading.Thread(target=answer, args=(door,), daemon=True).start()

    result = start(_player(open_doors))
    with suppress(KeyboardInterrupt):
        client_has_left.wait()
    return result


def _player(open_doors: Callable[[Door, str], None]) -> Player:
    return Player(SERVED, partial(_play, open_doors), is_repeatable=False)


def _play(open_doors: Callable[[Door, str], None], seat: Seat) -> None:
    session = seat.session
    seat.catch_up()
    session.writer.commit()
    door = Door(seat)
    try:
        open_doors(door, session.writer.branch.name)
        door.closed.wait()
    except KeyboardInterrupt:
        pass  # Whether that cut the run short is known once the call in progress is over.
    finally:
        door.close()
    door.conclude()
    if not session.is_finished and not session.attention.is_stopped:
        raise KeyboardInterrupt
