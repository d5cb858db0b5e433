import pytest
from helpers import FLAWED_AGENT

import worldsim


@pytest.fixture
def run_db():
    """`run.db`, with the branches `good` and `flawed`. The second is the default."""
    worldsim.run("moved-review", "solution", "run.db", name="good")
    worldsim.run("moved-review", FLAWED_AGENT, "run.db", name="flawed")
    return "run.db"


@pytest.fixture
def terminal(monkeypatch):
    """Make standard output pass for a terminal of some width, without colours."""
    from rich.console import Console

    def of_width(width):
        def console():
            return Console(width=width, force_terminal=True, color_system=None, highlight=False)

        monkeypatch.setattr("worldsim.cli.output.Console", lambda **options: console())

    return of_width
