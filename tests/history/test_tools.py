"""Every command works on a run that has a history, and needs no other file."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx2
import pytest
from helpers import call, step
from pasts import ASKED, LIFE, subjects, task, written

import worldsim
from worldsim.kernel.store import Store

WRONG = [{"say": "I do not know."}]


@pytest.fixture
def guess():
    Path("guess.json").write_text(json.dumps(WRONG))
    return "script:guess.json"


@pytest.fixture
def failed(guess):
    """A failed run, whose history's own file is gone."""
    worldsim.run(task(), guess, "run.db")
    Path("life.db").unlink()
    with worldsim.open("run.db") as world:
        yield world


def test_runs_in_one_file_share_one_copy_and_have_the_hash_of_a_scratch_run():
    hashes = {worldsim.run(task(), "solution", file).hash for file in ("run.db", "run.db", None)}
    with worldsim.open("run.db") as world:
        parents = [(each["name"], each["parent"]) for each in world.branches()]
    assert parents == [("history-1", None), ("run-2", "history-1"), ("run-3", "history-1")]
    assert hashes == {worldsim.run(task(), "solution", "life.db").hash}
    with worldsim.open("life.db") as world:
        assert len(world.branches()) == 2


def test_looking_sees_all_and_replay_begins_after_the_history(failed):
    events = list(failed.events())
    assert [event.seq for event in events] == list(range(1, len(failed.at().events) + 1))
    assert [each.subject for each in failed.at("$bill-1")["mail.messages"]] == ["Crane hire"]
    assert failed.verify(deep=True).intact
    replay = failed.replay()
    assert (replay.identical, replay.events) == (True, len(events) - failed.branches()[0]["events"])
    assert failed.replay(day=1).identical and failed.replay(day=4).identical
    assert failed.branch("history-1").replay().identical
    with pytest.raises(worldsim.BadInput, match="day 0 is in the scenario's history"):
        failed.replay(day=0)


@pytest.mark.parametrize("at", ["$bill-1", "start - 1s", "event 3"])
def test_a_fork_inside_the_history_is_refused(failed, at):
    with pytest.raises(worldsim.BadInput, match="inside the scenario's history; fork at or after"):
        failed.fork(at)


def test_a_failure_is_explained_bisected_and_mended(failed):
    [why] = failed.why()
    assert why.cause == "never-looked"
    assert "Crane hire" in why.summary
    assert failed.check().status == "failed"
    assert failed.bisect("solution").first == "start"
    assert failed.fork("start").run("solution").passed


@pytest.mark.parametrize("at", [None, "$chore"])
def test_an_export_stands_alone(failed, at):
    failed.export("copy.db", at)
    with worldsim.open("copy.db") as copy:
        assert copy.verify(deep=True).intact and copy.replay().identical
        assert subjects(copy) == [each.subject for each in failed.at(at)["mail.messages"]]


def test_the_page_and_the_tables_are_exported(failed, cli):
    assert cli("export", "run.db", "--html", "run.html").status == 0
    failed.export("state.db", state=True)
    with closing(sqlite3.connect("state.db")) as tables:
        [(count,)] = tables.execute("SELECT count(*) FROM events")
    assert count == len(failed.at().events)


def test_an_evaluation_counts_only_the_tasks_own_calls(guess):
    evaluation = worldsim.evaluate(written(), guess, "out", trials=2, workers=1).to_json()
    assert (evaluation["failed"], evaluation["errors"]) == (2, 0)
    assert evaluation["runs"][0]["hash"] == worldsim.run(task(), guess).hash
    assert evaluation["runs"][0]["calls"] == 1
    worldsim.run(LIFE | {"seed": 5}, "solution", "life.db")
    with pytest.raises(worldsim.BadInput, match="scenario"):
        worldsim.evaluate(written(), guess, "out", trials=2, workers=1)


@pytest.mark.parametrize("file", [None, "episodes.db"])
def test_training_episodes_start_from_it(file):
    with worldsim.Environment(task(), file) as environment:
        for answer, reward in (("4711", 1), ("12", 0)):
            observation, _ = environment.reset()
            assert observation["messages"] == [ASKED["tell"]]
            assert "4711" in str(environment.step("mail_search", {"query": "crane"})[0]["result"])
            environment.step("assistant_say", {"text": answer})
            assert environment.step("clock_wait")[1:3] == (reward, True)


@pytest.mark.parametrize(
    ("without", "is_found"), [("todo", True), ("history", False), ("mail", False)]
)
def test_it_is_served(without, is_found):
    command = [sys.executable, "-m", "worldsim", "serve", written(), "--without", without]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            ready = json.loads(server.stdout.readline())
            headers = {"Authorization": f"Bearer {ready['token']}"}
            with httpx2.Client(base_url=ready["url"], headers=headers, trust_env=False) as http:
                woken = http.post("/tools/clock_wait", json={}).json()
                mails = http.post("/tools/mail_search", json={"query": "crane"})
                gmail = http.get("/google/gmail/v1/users/me/threads")
        finally:
            server.kill()
    assert woken["messages"] == [ASKED["tell"]]
    assert "transcript" not in woken
    assert ["4711" in reply.text for reply in (mails, gmail)] == [is_found] * 2
    assert [reply.is_success for reply in (mails, gmail)] == [without != "mail"] * 2


@pytest.mark.parametrize("given", ["recall.json", "run.db"])
def test_a_shrunk_scenario_names_the_history_from_its_own_folder(guess, given):
    noise = step("start + 1h", "lena", "mail.send", to="me", subject="Noise", body="Hello")
    people = {"lena": {"fallback": "Hm."}}
    worldsim.run(written(timeline=[ASKED, noise], people=people), guess, "run.db")
    Path("small").mkdir()
    shrunk = worldsim.shrink(given, guess, "small/recall.yaml")
    assert (shrunk.before["timeline"], shrunk.after["timeline"]) == (2, 1)
    assert worldsim.run(shrunk.path, guess).status == "failed"
    assert worldsim.run(shrunk.path, "solution").passed


def test_scratch_runs_leave_nothing_for_the_next_and_follow_a_rewritten_file():
    sending = [call("mail.send", to="ivo", subject="Zebra", body="Zebra")]
    checks = [{"id": "one", "exists": "mail.messages", "where": {"subject": "Zebra"}, "count": 1}]
    first, second = (worldsim.run(task(solution=sending, checks=checks), "solution") for _ in "ab")
    assert first == second
    assert first.passed
    Path("life.db").unlink()
    worldsim.run(LIFE | {"seed": 5}, "solution", "life.db")
    assert worldsim.run(task(solution=sending, checks=checks), "solution").hash != first.hash


def test_a_long_scratch_run_commits_in_batches_and_is_undone():
    flood = step(None, "ivo", "mail.send", to="me", subject="Tide", body="High water. " * 400)
    found = []

    def agent(turn):
        found.append(len(turn.call("mail.search", query="tide", limit=3)["items"]))

    asked = ASKED | {"at": "end - 1m"}
    worldsim.run(task(timeline=[flood | {"every": "10m"}, asked]), agent)
    worldsim.run(task(timeline=[asked]), agent)
    assert found == [3, 0]


def test_validating_does_no_more_work_over_a_longer_history(monkeypatch):
    """Counted in SQLite's own steps, so that a scan shows wherever it hides."""
    checks = [
        *task()["checks"],
        {"id": "kept", "secret": "$bill-1.body"},
        {"id": "still", "unchanged": "mail.messages", "by": "anyone"},
    ]
    rows, ticks = Store.rows, []

    def counted(store, *query):
        store.connection.set_progress_handler(lambda: ticks.append(1), 10)
        return rows(store, *query)

    costs = []
    for every in ("1h", "2m"):
        noise = step(None, "lena", "mail.send", to="me", subject="Noise", body="Hello")
        timeline = [*LIFE["timeline"], noise | {"every": every}]
        worldsim.run(LIFE | {"timeline": timeline}, world=f"{every}.db")
        given = task(history=f"{every}.db", checks=checks, needs="history")
        assert worldsim.validate(given).problems == []
        with monkeypatch.context() as patch:
            patch.setattr(Store, "rows", counted)
            ticks.clear()
            worldsim.validate(given)
            costs.append(len(ticks))
    assert 0 < costs[1] < 1.5 * costs[0]
