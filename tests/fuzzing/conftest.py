import pytest
from helpers import named, scenario, step
from mailboxes import MAIL
from phones import WITH_A_PHONE

import worldsim
from worldsim import limits

RECORDS = {
    "mail.messages": MAIL,
    "calendar.events": [
        {"id": "review", "title": "Review", "start": "day 2 14:00", "recurrence": "FREQ=WEEKLY"}
    ],
    "chat.channels": [{"name": "ops"}],
    "chat.messages": [{"channel": "ops", "sender": "ivo", "text": "Is the crane free?"}],
    "drive.files": [{"id": "rota", "name": "rota.txt", "text": "Monday: Noor"}],
    "sheets.tabs": [
        {"spreadsheet": "Budget", "file": "budget", "title": "March", "rows": [["Tea", 4]]}
    ],
}


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    path = tmp_path_factory.mktemp("fuzzing") / "world.db"
    offer = step("day 1 09:00", "ivo", "mail.send", to="me", subject="Offer", body="")
    keys = {"services": None, "records": RECORDS, "timeline": [named("offer", offer)]}
    worldsim.run(scenario(**WITH_A_PHONE, **keys, end="day 60"), "idle", path)
    with worldsim.open(path) as opened:
        yield opened


@pytest.fixture
def fork(world, monkeypatch):
    """It takes any number of calls in one wake."""
    monkeypatch.setattr(limits, "CALLS_PER_WAKE", 10**9)
    return world.fork("start")
