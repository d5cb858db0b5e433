"""A search gives the same answer whether or not the newest text has reached the index."""

import random
import sqlite3
from contextlib import closing

import pytest
from helpers import scenario

import worldsim

WORDS = ["crane", "pier", "Müller", "码头", "tide"]
QUERIES = {"crane": "crane", "pi*": "pier", "muller": "Müller", "码头": "码头"}


@pytest.fixture
def world():
    worldsim.run(scenario(services=["notes"], tools=["notes.*"]), "idle", "run.db")
    with worldsim.open("run.db") as opened:
        yield opened


def in_the_file(statement, path="run.db"):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def is_text_waiting(path="run.db"):
    return bool(in_the_file("SELECT 1 FROM unindexed", path))


def found(call, query):
    """In pages of three, so that some pages begin in the log and end in the index."""
    ids, cursor = [], None
    while True:
        page = call("notes.search", query=query, limit=3, cursor=cursor)
        ids += [note["id"] for note in page["items"]]
        if not (cursor := page.get("next")):
            return ids


def assert_finds(call, notes):
    for query, word in QUERIES.items():
        assert found(call, query) == [id for id in reversed(notes) if word in notes[id]], query


def change_a_note(fork, notes, chance):
    text = " ".join([*chance.sample(WORDS, 2), "x" * chance.randrange(2000)])
    what = chance.choice(["create", "create", "update", "delete"]) if notes else "create"
    if what == "create":
        notes[fork.call("notes.create_note", title="A note", text=text)["id"]] = text
        return
    id = chance.choice(list(notes))
    if what == "update":
        fork.call("notes.update_note", id=id, text=text)
        notes[id] = text
    else:
        fork.call("notes.delete_note", id=id)
        del notes[id]


def make_it_read_its_log_again(fork):
    with pytest.raises(worldsim.BadInput):
        fork.advance("no time at all")


@pytest.mark.parametrize("seed", range(3))
def test_the_writer_a_reader_a_fork_and_the_past_all_find_the_same(world, seed):
    chance, fork, notes = random.Random(seed), world.fork("day 2 09:00"), {}
    moments, waited = [], set()
    for _ in range(80):
        change_a_note(fork, notes, chance)
        waited.add(is_text_waiting())
        with worldsim.open("run.db", fork.name) as reader:
            assert_finds(reader.at().call, notes)
            moments.append((reader.name, f"event {reader.at().seq}", dict(notes)))
        chosen = chance.random()
        if chosen < 0.1:
            assert_finds(fork.call, notes)
            assert world.verify(deep=True).intact
        elif chosen < 0.15:
            make_it_read_its_log_again(fork)
        elif chosen < 0.18:
            fork = fork.fork()
        elif chosen < 0.25:
            with worldsim.open("run.db", fork.name) as other:
                other.fork()  # Indexes the waiting text behind the writer's back.
    assert waited == {True, False}
    for name, position, notes_then in moments:
        assert_finds(world.branch(name).at(position).call, notes_then)
    assert world.verify(deep=True).intact


def test_no_text_waits_once_a_run_has_ended(world):
    fork = world.fork("day 2 09:00")
    fork.call("notes.create_note", title="The crane")
    assert is_text_waiting()
    make_it_read_its_log_again(fork)
    fork.run()
    assert not is_text_waiting()
    assert len(found(fork.at().call, "crane")) == 1
    assert world.verify(deep=True).intact


def test_no_text_waits_in_a_forks_ancestors_or_in_a_copy(world):
    parent = world.fork("day 2 09:00")
    parent.call("notes.create_note", title="The crane")
    parent.export("copy.db")
    assert is_text_waiting() and not is_text_waiting("copy.db")
    parent.fork()
    assert not is_text_waiting()


def test_a_deep_check_finds_waiting_text_that_the_file_has_forgotten(world):
    world.fork("day 2 09:00").call("notes.create_note", title="The crane")
    in_the_file("DELETE FROM unindexed")
    assert world.verify(deep=True).problems == ["the text index does not match the records"]
