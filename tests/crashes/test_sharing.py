"""A second writer, and readers during a write."""

import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from crashes.victims import DILIGENT, launch, write_harbour
from helpers import scenario

import worldsim
from worldsim.adapters.agents import Player
from worldsim.errors import BadInput
from worldsim.kernel import store
from worldsim.kernel.store import Store


def test_processes_that_write_to_one_new_file_take_turns_and_each_gets_its_run():
    harbour = write_harbour(minutes_between_mails=10)
    agents = {"first": DILIGENT, "second": "solution"}
    writers = [
        launch("run", harbour, "--agent", agent, "--world", "run.db", "--name", name)
        for name, agent in agents.items()
    ]
    for writer in writers:
        assert "error" not in writer.communicate(timeout=120)[1]
    for name, agent in agents.items():
        with worldsim.open("run.db", name) as world:
            assert world.hash == worldsim.run(harbour, agent).hash
            assert world.verify(deep=True).intact


def test_writers_that_open_and_close_at_the_same_instant_lose_nothing():
    writers, rounds = 4, 40
    together = threading.Barrier(writers, timeout=60)

    def write(number):
        for turn in range(rounds):
            together.wait()
            try:
                with closing(Store(Path(f"{turn // 2}.db"), create=True)) as file:
                    file.put_json([number, turn])
                    file.commit()
            except BadInput as error:
                yield str(error)

    with ThreadPoolExecutor(writers) as threads:
        assert list(threads.map(list, map(write, range(writers)))) == [[]] * writers
    for path in Path().glob("*.db"):
        with closing(Store(path)) as file:
            assert file.value("SELECT count(*) FROM blobs") == 2 * writers


def test_a_writer_that_is_kept_waiting_says_so_while_readers_go_on(cli, monkeypatch):
    monkeypatch.setattr(store, "_BUSY_SECONDS", 0.1)
    worldsim.run("moved-review", "solution", "run.db")
    with closing(Store(Path("run.db"))) as other:
        other.begin()
        refused = cli("run", "moved-review", "--agent", "idle", "--world", "run.db")
        assert refused.status == 2
        assert "run.db is locked by another program; try again when it has finished" in refused.err
        assert cli("verify", "run.db").status == 0
    assert len(cli("branches", "run.db", "--json").json) == 1


def test_a_run_that_fails_does_not_delete_the_new_file_under_another_writer():
    others = []

    def join_in(seat):
        others.append(sqlite3.connect("run.db"))
        others[0].execute("SELECT count(*) FROM events").fetchall()
        raise BadInput("a mistake that shows late")

    with pytest.raises(BadInput, match="shows late"):
        worldsim.run(scenario(), Player("script", join_in), "run.db")
    with closing(others[0]):
        assert Path("run.db").exists()


def test_readers_during_a_write_see_a_whole_past_and_do_not_change_the_run():
    harbour = write_harbour(minutes_between_mails=10)
    Path("paced.py").write_text(PACED)
    words = ("run", harbour, "--agent", "python:paced.py:agent", "--world", "run.db")
    seen = {}
    with launch(*words, stdin=subprocess.PIPE) as writer:
        for _ in (line for line in writer.stderr if line == "awake\n"):
            print(file=writer.stdin, flush=True)
            with worldsim.open("run.db") as world:
                assert world.verify(deep=True).problems == []
                past = world.at()
                seen[past.seq] = len(past["mail.messages"])
    assert writer.returncode == 1  # Graded, and this agent does not do the task.
    assert len(seen) > 1
    with worldsim.open("run.db") as world:
        assert seen == {seq: len(world.at(f"event {seq}")["mail.messages"]) for seq in seen}
        assert world.replay().identical
    assert [path.name for path in Path().glob("run.db*")] == ["run.db"]


# It writes while the test reads, and waits for the test at each new day.
PACED = """
def agent(turn):
    if turn.now.hour < 4:
        print("awake", flush=True)
        input()
    for number in range(20):
        turn.call("mail.send", to="ivo", subject=f"Berth {number}", body="Is it free?")
"""
