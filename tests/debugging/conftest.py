import pytest
from helpers import FLAWED_AGENT

import worldsim


@pytest.fixture
def flawed():
    """The default branch of `run.db`, which also has the solution's run as `good`."""
    worldsim.run("moved-review", "solution", "run.db", name="good")
    worldsim.run("moved-review", FLAWED_AGENT, "run.db", name="flawed")
    with worldsim.open("run.db") as world:
        yield world
