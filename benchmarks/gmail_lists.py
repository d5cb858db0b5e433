"""Gmail's list of messages, against an empty Starlette route. Prints one JSON object.

As in http_calls.py, one keep-alive client takes turns between servers that are processes of their
own. Every other mail is archived, and every fifth is a reply.

Usage: python gmail_lists.py FOLDER
"""

import argparse
import json
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import http_calls
from http_calls import CALLS_IN_A_ROW, WAKES, Caller, server

MAILBOXES = {"small": 1_000, "large": 10_000}
PAGES = (10, 100)
TURNS_PER_WAKE = 10
LIST = "/google/gmail/v1/users/me/messages?labelIds=INBOX&maxResults="


def mails(count: int) -> Iterator[dict[str, Any]]:
    for number in range(count):
        yield {
            "id": f"mail-{number}",
            "sender": "ivo",
            "subject": f"Room {number}",
            "body": "Is 10:00 right for you? " * 10,
            "date": (datetime(2026, 3, 1) - timedelta(hours=count - number)).isoformat() + "Z",
            "reply_to": f"mail-{number - 1}" if number % 5 == 4 else None,
            "labels": ["archive" if number % 2 else "inbox"],
        }


def times(caller: Caller, page: int) -> Iterator[float]:
    for _ in range(CALLS_IN_A_ROW):
        started = time.perf_counter()
        caller.ask("GET", f"{LIST}{page}")
        yield time.perf_counter() - started


def measure(folder: Path) -> dict[str, float]:
    seconds: defaultdict[str, list[float]] = defaultdict(list)
    with ExitStack() as servers:
        empty = servers.enter_context(server(http_calls.__file__, "--empty", folder))
        ours = {}
        for name, count in MAILBOXES.items():
            scenario, world = folder / f"gmail-{name}.json", folder / f"gmail-{name}.db"
            records = {"records": {"mail.messages": list(mails(count))}}
            scenario.write_text(json.dumps(http_calls.SCENARIO | records), encoding="utf-8")
            serving = server("-m", "worldsim", "serve", scenario, "--world", world)
            ours[name] = servers.enter_context(serving)
        for wake in range(WAKES):
            assert not any(caller.call("clock_wait", {})["ended"] for caller in ours.values())
            for _ in range(TURNS_PER_WAKE):
                for page in PAGES:
                    seconds["empty"] += times(empty, page)
                    for name, caller in ours.items():
                        seconds[f"{name}_{page}"] += times(caller, page)
            if wake == 0:
                seconds.clear()
        for name, caller in ours.items():
            listed = caller.ask("GET", f"{LIST}100")["messages"]
            assert (len(listed), listed[0]["id"]) == (100, f"mail-{MAILBOXES[name] - 2}")
    return {f"{kind}_ms": statistics.median(each) * 1e3 for kind, each in seconds.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Gmail's list of messages.")
    parser.add_argument("folder", type=Path, help="where to write the world files")
    print(json.dumps(measure(parser.parse_args().folder)))


if __name__ == "__main__":
    main()
