"""The file refuses changes to its log, and `verify` finds those that get past it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from helpers import named, scenario, step

import worldsim

PATH = Path("run.db")


@pytest.fixture(autouse=True)
def world_file():
    """A run and a fork, with an attachment, a closed index entry and a refusal."""
    Path("plan.txt").write_text("An attached plan")
    files = [{"file": "plan.txt"}]
    mail = step(
        "start", "ivo", "mail.send", to="me", subject="Zeppelin", body="", attachments=files
    )
    timeline = [named("mail", mail), step("day 2 09:00", "me", "mail.archive", id="$mail")]
    worldsim.run(scenario(timeline=timeline, heartbeat="1d"), "idle", PATH)
    with worldsim.open(PATH) as world:
        fork = world.fork("day 1 12:00")
        fork.call("todo.create_task", title="On the fork")
        with pytest.raises(worldsim.Refusal):
            fork.call("todo.complete_task", id="nothing")
        assert world.verify(deep=True).intact


def one_bit_off(value):
    if isinstance(value, int):
        return value ^ 1
    if isinstance(value, str):
        return value[:-1] + chr(ord(value[-1]) ^ 1)
    middle = len(value) // 2
    return value[:middle] + bytes([value[middle] ^ 1]) + value[middle + 1 :]


def tamper(statement, *parameters):
    with closing(sqlite3.connect(PATH, isolation_level=None)) as database:
        database.execute("DROP TRIGGER IF EXISTS events_are_never_updated")
        database.execute("DROP TRIGGER IF EXISTS events_are_never_deleted")
        return database.execute(statement, parameters).fetchall()


def problems(cli, *flags):
    done = cli("verify", PATH, "--json", *flags)
    assert done.status == (0 if done.json["intact"] else 1)
    return " ".join(done.json["problems"])


@pytest.mark.parametrize("table", ["events", "blobs", "versions", "entries", "asides", "verdicts"])
def test_one_altered_bit_is_found_in_each_column(cli, table):
    intact = PATH.read_bytes()
    columns = [name for (name,) in tamper("SELECT name FROM pragma_table_info(?)", table)]
    if table in ("asides", "verdicts"):  # They lie outside the hash, but name blobs.
        columns = ["content"]
    rows = tamper(f"SELECT {', '.join(columns)} FROM {table}")
    same_row = " AND ".join(f"{column} IS ?" for column in columns)
    for place, column in enumerate(columns):
        filled = [row for row in rows if row[place] is not None]
        found = 0
        for row in (filled[0], filled[len(filled) // 2], filled[-1]):
            PATH.write_bytes(intact)
            try:
                change = f"UPDATE {table} SET {column} = ? WHERE {same_row}"
                tamper(change, one_bit_off(row[place]), *row)
            except sqlite3.IntegrityError:
                continue  # The altered key is another row's.
            assert problems(cli), (column, row)
            found += 1
        assert found, column


@pytest.mark.parametrize(
    ("old", "new", "finding"),
    [
        (b'"title":"On the fork"', b'"title":"On the pork"', "branch fork-2: event"),
        (b"An attached plan", b"An attached flan", "blob"),
    ],
)
def test_a_byte_altered_on_disk_is_found_and_placed(cli, old, new, finding):
    PATH.write_bytes(PATH.read_bytes().replace(old, new))
    assert finding in problems(cli)


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM events WHERE kind = 'world.end'",
        "DELETE FROM events WHERE kind = 'mail.archive'",
        "DELETE FROM versions WHERE collection = 'mail.copies'",
        "DELETE FROM entries WHERE until IS NOT NULL",
        "DELETE FROM blobs WHERE CAST(content AS TEXT) = 'An attached plan'",
        "DELETE FROM branches WHERE parent IS NOT NULL",
        "INSERT INTO versions VALUES (1, 'todo.tasks', 'invented', 7, 7)",
        "UPDATE branches SET seq = seq - 1 WHERE parent IS NOT NULL",
        "UPDATE branches SET time = time + 1 WHERE parent IS NOT NULL",
        "UPDATE branches SET is_run = 1",
        "UPDATE branches SET name = 'other' WHERE parent IS NOT NULL",
        "UPDATE events SET time = 'noon'",
    ],
)
def test_lost_and_invented_rows_are_found(cli, statement):
    tamper(statement)
    assert problems(cli)


def test_only_a_deep_check_finds_an_altered_word_in_the_text_index(cli):
    [(number, block)] = tamper("SELECT id, block FROM texts_data WHERE instr(block, 'zeppelin')")
    altered = block.replace(b"zeppelin", b"zeppelim")
    tamper("UPDATE texts_data SET block = ? WHERE id = ?", altered, number)
    assert problems(cli) == ""
    assert "text" in problems(cli, "--deep")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE events SET actor = 'lena'",
        "UPDATE OR IGNORE events SET actor = 'lena'",
        "DELETE FROM events",
        "DELETE FROM events WHERE kind = 'world.end'",
        "REPLACE INTO events SELECT id, 0, actor, kind, track, hash, body FROM events",
    ],
)
def test_the_schema_itself_refuses_to_change_an_event(cli, statement):
    with (
        closing(sqlite3.connect(PATH, isolation_level=None)) as database,
        pytest.raises(sqlite3.IntegrityError, match="append-only"),
    ):
        database.execute(statement)
    assert problems(cli) == ""
