"""A seeded monkey. Whatever it does, the phone answers, can be drawn, and replays."""

import subprocess
import sys
from contextlib import suppress
from pkgutil import iter_modules
from random import Random
from typing import get_args

import pytest
from helpers import scenario
from phones import BUSY_PHONE, WITH_A_PHONE, Hand

import worldsim
from worldsim import Refusal
from worldsim.services.phone import access, apps
from worldsim.services.phone.gestures import KeyName

pytestmark = pytest.mark.filterwarnings("ignore:to draw Chinese")

WORDS = [
    *(
        "",
        " ",
        "a",
        "7",
        "-1.5",
        "09:30",
        "2026-03-29",
        "2198-12-31",
        "0001-01-01",
        "+49 171 5550142",
    ),
    *(
        "ivo@harbour.example",
        '"*(',
        "is:",
        "../..",
        "~",
        "/",
        "\0\t\r\n",
        "你好🙂",
        "W" * 3000,
        "invoice",
    ),
]
VALUES = [
    *(
        "id",
        "query",
        "number",
        "to",
        "text",
        "title",
        "name",
        "path",
        "folder",
        "day",
        "date",
        "time",
    ),
    *("end_date", "month", "until", "label", "amount", "days", "attached", "forward", "reply_to"),
    *("recurrence", "all_day", "per_week", "picker_month", "picker_time", "view", "show"),
    *("account", "payee", "origin", "destination", "journey", "fare", "chat", "place"),
]
EDITING_KEYS = [name for name in get_args(KeyName) if name not in ("home", "recents")]


def act(hand, random, elements):
    roll = random.random()
    controls = [each for each in elements if each.focusable and each.content_desc != "Navigate up"]
    if any(each.focused for each in elements) and random.random() < 0.35:
        hand.do("type", text=random.choice(WORDS))
    elif roll < 0.68 and controls:
        x, y = random.choice(controls).bounds.center
        hand.do("tap" if roll < 0.62 else "long_press", x=x, y=y, look=True)
    elif roll < 0.78:
        points = [random.randint(0, most) for most in (1080, 2400, 1080, 2400)]
        hand.swipe(*points, ms=random.choice([0, 100, 600]))
    elif roll < 0.88:
        hand.key(random.choice(EDITING_KEYS))
    elif roll < 0.9:
        hand.fork.advance("25m")
    else:
        app = random.choice(access.apps(hand.fork.at()))
        values = {
            name: random.choice(WORDS) for name in random.sample(VALUES, random.choice([0, 6]))
        }
        hand.open(app.name, random.choice(list(app.pages)), **values)


def monkey(path, seed, steps):
    worldsim.run(BUSY_PHONE, "idle", path)
    with worldsim.open(path) as world:
        hand, random, pages = Hand(world.fork("start")), Random(seed), set()
        for step in range(steps):
            elements = hand.elements()
            for each in elements:
                left, top, right, bottom = each.bounds
                assert 0 <= left < right <= 1080 and 0 <= top < bottom <= 2400
            pages.add(access.focus(hand.fork.at()))
            if step % 25 == 0:
                assert access.png(hand.fork.at()).startswith(b"\x89PNG")
            with suppress(Refusal):
                act(hand, random, elements)
        assert hand.fork.replay().identical
        return pages, hand.deeds


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_breaks_nothing(seed):
    pages, deeds = monkey("monkey.db", seed, 350)
    assert len(pages) > 12 and len(deeds) > 5


def test_the_busy_phone_has_every_app():
    worldsim.run(BUSY_PHONE, "idle", "busy.db")
    with worldsim.open("busy.db") as world:
        shown = {app.name for app in access.apps(world.at())}
    assert shown == {module.name for module in iter_modules(apps.__path__)} - {"launcher", "shade"}


def test_a_phone_imports_no_service_that_its_world_lacks():
    program = f"""
import sys, worldsim
worldsim.run({scenario(**WITH_A_PHONE)!r}, "idle", "bare.db")
worldsim.open("bare.db").fork("start").call("phone.look")
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "worldsim.services.phone.apps.launcher" in loaded
    for name in "bank", "shop", "travel", "messenger", "home", "weather":
        assert f"worldsim.services.{name}" not in loaded
