"""A tool call over HTTP, against an empty Starlette route. Prints one JSON object.

Both servers are processes of their own, with the same uvicorn settings. One keep-alive client
sends both the same requests, in turns, so that a slow spell of the machine falls on both.

Usage: python http_calls.py FOLDER
"""

import argparse
import json
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from worldsim.adapters.doors.listening import bind, listening

WAKES = 11  # The first warms up.
CALLS_PER_WAKE = 200  # Of each kind.
CALLS_IN_A_ROW = 20
SCENARIO = {
    "name": "http-calls",
    "timezone": "Europe/Berlin",
    "start": "2026-03-02 08:00",
    "end": "day 2 08:00",
    "heartbeat": "1h",
    "persona": {"name": "Noor Haddad", "email": "noor@harbour.example"},
    "people": {"ivo": {"name": "Ivo Marek", "email": "ivo@harbour.example"}},
    "services": ["mail", "todo"],
    "records": {"todo.tasks": [{"title": "Book a room"}]},
}
CALLS: dict[str, tuple[str, dict[str, Any]]] = {
    "read": ("todo_list_tasks", {}),
    "send": ("mail_send", {"to": ["ivo"], "subject": "Room", "body": "Is 10:00 right for you?"}),
}


class Caller:
    def __init__(self, url: str, token: str) -> None:
        self._connection = HTTPConnection(url.removeprefix("http://"))
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def call(self, tool: str, args: dict[str, Any]) -> Any:
        return self.ask("POST", f"/tools/{tool}", json.dumps(args).encode())

    def ask(self, method: str, path: str, body: bytes | None = None) -> Any:
        self._connection.request(method, path, body, self._headers)
        response = self._connection.getresponse()
        answer = json.load(response)
        assert response.status == 200, answer
        return answer

    def times(self, tool: str, args: dict[str, Any]) -> Iterator[float]:
        for _ in range(CALLS_IN_A_ROW):
            started = time.perf_counter()
            self.call(tool, args)
            yield time.perf_counter() - started


@contextmanager
def server(*arguments: object) -> Iterator[Caller]:
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            ready = json.loads(process.stdout.readline())
            yield Caller(ready["url"], ready["token"])
        finally:
            process.kill()


def serve_empty_route() -> None:
    async def empty(request: Request) -> JSONResponse:
        return JSONResponse({})

    routes = [Route("/tools/{name}", empty, methods=["POST"]), Route("/google/{rest:path}", empty)]
    app = Starlette(routes=routes)
    with listening(app, bind()) as url:
        print(json.dumps({"url": url, "token": "0" * 48}), flush=True)
        threading.Event().wait()


def measure(folder: Path) -> dict[str, float]:
    scenario, world = folder / "http-calls.json", folder / "http-calls.db"
    scenario.write_text(json.dumps(SCENARIO), encoding="utf-8")
    seconds: defaultdict[str, list[float]] = defaultdict(list)
    with (
        server(__file__, "--empty", folder) as empty,
        server("-m", "worldsim", "serve", scenario, "--world", world) as ours,
    ):
        for wake in range(WAKES):
            assert not ours.call("clock_wait", {})["ended"]
            for _ in range(CALLS_PER_WAKE // CALLS_IN_A_ROW):
                for kind, call in CALLS.items():
                    seconds["empty"] += empty.times(*call)
                    seconds[kind] += ours.times(*call)
            if wake == 0:
                seconds.clear()
        assert len(ours.call(*CALLS["read"])["items"]) == 1
        assert len(ours.call("mail_search", {"query": "in:sent", "limit": 500})["items"]) == 500
    medians = {kind: statistics.median(each) * 1e3 for kind, each in seconds.items()}
    ratios = {f"{kind}_ratio": medians[kind] / medians["empty"] for kind in CALLS}
    return {f"{kind}_ms": median for kind, median in medians.items()} | ratios


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure a tool call over HTTP.")
    parser.add_argument("folder", type=Path, help="where to write the world file")
    parser.add_argument("--empty", action="store_true", help="serve the empty route instead")
    arguments = parser.parse_args()
    if arguments.empty:
        serve_empty_route()
    else:
        print(json.dumps(measure(arguments.folder)))


if __name__ == "__main__":
    main()
