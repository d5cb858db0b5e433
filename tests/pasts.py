"""Five days of a life, and tasks that start from it."""

import json
from pathlib import Path

from helpers import call, named, scenario, step

BILL = step("day 1 10:00", "ivo", "mail.send", to="me", subject="Crane hire", body="4711 euros.")
CHASER = step(None, "ivo", "mail.send", to="me", subject="Chaser", body="Well?")
LIFE = scenario(
    name="life",
    services=["mail", "calendar", "todo", "activity"],
    mounts={"workmail": "mail"},
    devices=["phone"],
    timeline=[
        named("bill-1", BILL),
        CHASER | {"id": "chaser", "when": {"did": "mail.send", "by": "ivo"}, "after": "3d"},
        named("chore", step("day 2 09:00", "me", "todo.create_task", title="Oil the winch")),
        {"at": "day 2 10:00", "tell": "Anything new?"},
        step("day 3 12:00", "lena", "mail.send", to="me", subject="Noon", body="Lunch?"),
        named("late", step("day 4 15:00", "lena", "mail.send", to="me", subject="Late", body="!")),
    ],
    faults=[{"calls": "mail.list", "kind": "server_error", "times": 1}],
    solution=[{"at": "day 2 10:00", **call("mail.list")}, {"say": "A bill of 4711 euros."}],
)
ANSWERED = {
    "id": "answered",
    "did": "assistant.say",
    "with": {"text": {"contains": "4711"}},
    "evidence": "$bill-1",
}
ASKED = {"at": "start", "tell": "What was the crane hire?"}


def task(**keys):
    return {
        "name": "recall",
        "history": {"world": "life.db", "at": "day 3 12:00"},
        "end": "start + 3d",
        "timeline": [ASKED],
        "checks": [ANSWERED],
        "solution": [call("mail.get", id="$bill-1"), {"say": "4711 euros."}],
    } | keys


def written(path="recall.json", **keys):
    Path(path).write_text(json.dumps(task(**keys)))
    return path


def subjects(world):
    return [message.subject for message in world.at()["mail.messages"]]
