import pytest
from helpers import scenario

import worldsim


@pytest.fixture
def tasks(play):
    """Run a timeline whose steps add to-dos. Returns each one's local time and title."""

    def run(*timeline, agent="idle", **keys):
        result, world = play(agent, timeline=list(timeline), **keys)
        assert result.refused == []
        events = world.at("end").events
        return [
            (f"{event.time:%m-%d %H:%M%z}", event.args["title"])
            for event in events
            if event.kind == "todo.create_task"
        ]

    return run


@pytest.fixture
def refusal():
    """The message with which a scenario is turned away."""

    def load(**keys):
        with pytest.raises(worldsim.BadInput) as caught:
            worldsim.run(scenario(**keys))
        return str(caught.value)

    return load
