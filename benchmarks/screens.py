"""Screenshots of a phone with a year of mail and texts, beside Pillow encoding the same image."""

import json
import statistics
import sys
from io import BytesIO
from pathlib import Path
from time import perf_counter

from PIL import Image

import worldsim
from worldsim.services.phone import access
from worldsim.services.phone.screen.painting import PNG_OPTIONS

ROUNDS = 15
WORDS = "The ferry leaves at {{now}}, so please bring the signed papers and both keys. "
SCENARIO = {
    "name": "screens",
    "timezone": "Europe/Berlin",
    "start": "2026-03-02 08:00",
    "end": "day 366",
    "persona": {"name": "Noor Haddad", "email": "noor@harbour.example"},
    "people": {"ivo": {"name": "Ivo Marek", "email": "ivo@harbour.example"}},
    "devices": ["phone"],
    "records": {
        "contacts.contacts": [
            {"name": f"Guest {number}", "phone": f"+49 30 555{number:04}"} for number in range(300)
        ],
        "todo.tasks": [{"title": f"Errand {number}"} for number in range(100)],
        "calendar.events": [
            {"title": "Stand-up", "start": "2026-03-02 09:00", "recurrence": "weekdays"}
        ],
    },
    "timeline": [
        {
            "every": "1h",
            "actor": "ivo",
            "do": "mail.send",
            "with": {"to": "me", "subject": "Sailing at {{now}}", "body": WORDS * 5},
        },
        {"every": "4h", "actor": "ivo", "do": "sms.send", "with": {"to": "me", "text": WORDS}},
    ],
}
SCREENS = {
    "launcher": [("key", {"name": "home"})],
    "shade": [("key", {"name": "notifications"})],
    "inbox": [("open_app", {"app": "mail"})],
    "texts": [("open_app", {"app": "messages"})],
    "conversation": [("tap", {"text": "Ivo Marek"})],
    "contacts": [("open_app", {"app": "contacts"})],
    "month": [("open_app", {"app": "calendar"})],
    "dialog": [("tap", {"text": "New event"}), ("tap", {"text": "Pick start time"})],
}


def milliseconds(work) -> float:
    started = perf_counter()
    work()
    return (perf_counter() - started) * 1000


def compare(fork) -> tuple[float, float, float]:
    """The two take turns, so that both meet the same load. No picture or layout is kept."""
    view = fork.at()
    image = Image.open(BytesIO(access.png(view))).copy()
    pairs = [
        (
            milliseconds(lambda: access.png(view)),
            milliseconds(lambda: image.save(BytesIO(), "PNG", **PNG_OPTIONS)),
        )
        for _ in range(ROUNDS)
    ]
    ours, floor = map(statistics.median, zip(*pairs, strict=True))
    return ours, floor, statistics.median(one / other for one, other in pairs)


def main(folder: str) -> None:
    path = Path(folder, "screens.db")
    worldsim.run(SCENARIO, "idle", path)
    figures = {}
    with worldsim.open(path) as world:
        fork = world.fork("end - 1h")
        figures["mails"] = fork.at().sql("select count(*) as n from mail_messages")[0]["n"]
        for name, gestures in SCREENS.items():
            for gesture, args in gestures:
                fork.call(f"phone.{gesture}", **args)
            measured = compare(fork)
            figures |= dict(zip((name, f"{name}_floor", f"{name}_ratio"), measured, strict=True))
        fork.call("phone.open_app", app="mail")
        swipe = {"x1": 540, "y1": 1800, "x2": 540, "y2": 600, "look": True}
        swipes = (milliseconds(lambda: fork.call("phone.swipe", **swipe)) for _ in range(ROUNDS))
        figures["swipe"] = statistics.median(swipes)
    print(json.dumps(figures))


if __name__ == "__main__":
    main(sys.argv[1])
