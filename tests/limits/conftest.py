import pytest
from fuzzed import capped
from helpers import scenario

import worldsim

RECORDS = {
    "chat.channels": [{"name": "ops"}],
    "sheets.tabs": [{"spreadsheet": "Budget", "file": "budget", "title": "March"}],
}


@pytest.fixture
def in_a_fork(monkeypatch):
    """The world is made in the child, since a connection must not pass to a forked process."""
    monkeypatch.setenv("WORLDSIM_SHELL", "bashkit")
    services = ["mail", "chat", "drive", "docs", "sheets", "calendar", "todo", "wiki"]

    def attempt(work, **keys):
        usual = {"services": services, "devices": ["laptop", "phone"], "records": RECORDS}
        worldsim.run(scenario(**usual | keys), "idle", "world.db")

        def forked():
            with worldsim.open("world.db") as world:
                work(world.fork("start"))

        capped(forked)

    return attempt
