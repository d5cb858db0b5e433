import pytest
from helpers import FLAWED_AGENT

import worldsim
from worldsim.actions import registry


@pytest.fixture
def flawed():
    """The bundled scenario, run into `run.db` by the agent that never looks again."""
    worldsim.run("moved-review", FLAWED_AGENT, "run.db")
    with worldsim.open("run.db") as world:
        yield world


@pytest.fixture(autouse=True)
def forget_registered_services(monkeypatch):
    monkeypatch.setattr(registry, "_registered", {})
