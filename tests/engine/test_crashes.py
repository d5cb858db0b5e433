"""Append, then answer."""

import os
import signal
from pathlib import Path

import pytest

import worldsim

AGENT = """
import os, signal

def agent(turn):
    while len(made := [e for e in turn.transcript if e["kind"] == "mail.send"]) < turn.now.day:
        turn.call("mail.send", to="rooms", subject="Room", body=f"Mail {len(made)}")
        if os.environ.get("DIE_AFTER") == str(len(made) + 1):
            os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
@pytest.mark.parametrize("answered", [1, 3])
def test_an_answered_call_survives_a_kill_and_a_fork_goes_on_to_the_same_hash(process, answered):
    Path("agent.py").write_text(AGENT)
    agent = "python:agent.py:agent"
    words = ("run", "moved-review", "--agent", agent, "--world", "run.db")
    assert process(*words, DIE_AFTER=str(answered)).status == -signal.SIGKILL
    with worldsim.open("run.db") as world:
        assert len(list(world.events(kind="mail.send", actor="agent"))) == answered
        assert world.verify(deep=True).intact
        assert world.check().status == "partial"
        assert world.fork().run(agent).hash == worldsim.run("moved-review", agent).hash


def test_an_interrupted_run_keeps_what_was_done():
    def agent(turn):
        turn.say("Hello")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        worldsim.run("moved-review", agent, "run.db")
    with worldsim.open("run.db") as world:
        assert world.at()["assistant.messages"][-1].text == "Hello"
        assert world.replay().identical
