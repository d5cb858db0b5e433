"""Bad input gets exit status 2, a plain message, and nothing half-written."""

import random
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

ON_A_FILE = [
    "log FILE",
    "show FILE mail.messages",
    "history FILE calendar.events $review",
    "diff FILE",
    "sql FILE 'select * from mail_messages'",
    "branches FILE",
    "replay FILE",
    "verify FILE --deep",
    "export FILE out.db",
    "export FILE out.db --state",
    "check FILE",
    "fork FILE --at start --agent solution",
]
RUN_INTO_A_FILE = "run moved-review --agent solution --world FILE"


def folder_contents():
    return {file: file.read_bytes() for file in Path().iterdir() if file.is_file()}


def assert_refused(cli, line, message):
    before = folder_contents()
    done = cli(*shlex.split(line))
    assert (done.status, done.out) == (2, ""), (line, done.err)
    assert message in done.err, line
    assert "Traceback" not in done.err
    assert folder_contents() == before, line


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


SPOILERS = {
    "text": (lambda path: path.write_text("name: a scenario\n" * 20), "is not a world file"),
    "other database": (lambda path: execute(path, "PRAGMA application_id = 7"), "is not a world"),
    "newer": (lambda path: execute(path, "PRAGMA user_version = 99"), "upgrade worldsim"),
    "schema": (
        lambda path: path.write_bytes(
            path.read_bytes().replace(b"TABLE asides", b"T\xf3BLE asides")
        ),
        "is damaged",
    ),
    "truncated": (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
}


@pytest.mark.parametrize(("spoil", "message"), SPOILERS.values(), ids=SPOILERS)
def test_a_file_that_is_no_usable_world_is_refused_and_left_alone(cli, run_db, spoil, message):
    spoil(Path(run_db))
    for line in [*ON_A_FILE, RUN_INTO_A_FILE, "demo --world FILE"]:
        assert_refused(cli, line.replace("FILE", run_db), message)


@pytest.mark.parametrize(
    ("name", "message"),
    [("missing.db", "no such file"), ("empty.db", "is empty"), (".", "is a folder")],
)
def test_a_missing_or_empty_file_is_refused(cli, name, message):
    Path("empty.db").touch()
    for line in ON_A_FILE:
        assert_refused(cli, line.replace("FILE", name), message)


@pytest.mark.parametrize("seed", range(20, 30))
def test_random_damage_never_gives_a_traceback(cli, run_db, seed):
    chance = random.Random(seed)
    content = bytearray(Path(run_db).read_bytes())
    used = [place for place, byte in enumerate(content) if byte and place >= 100]
    for place in chance.sample(used, 8):
        content[place] ^= 1 << chance.randrange(8)
    for line in ON_A_FILE:
        Path(run_db).write_bytes(content)
        Path("out.db").unlink(missing_ok=True)
        done = cli(*shlex.split(line.replace("FILE", run_db)))
        assert "Traceback" not in done.err, line


def test_an_unknown_branch_is_refused_by_every_command(cli, run_db):
    for line in ON_A_FILE:
        if not line.startswith("branches"):
            line = f"{line.replace('FILE', run_db)} --branch flawd"
            assert_refused(cli, line, "did you mean 'flawed'?")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("show run.db calendar.event", "did you mean 'calendar.events'?"),
        ("show run.db engine.steps", "unknown collection"),
        ("show run.db todo.tasks --id 7", "unknown id '7'"),
        ("show run.db todo.tasks --id $chore --at 'event 1'", "has no record '$chore' at"),
        ("show run.db todo.tasks --at teatime", "'teatime' is not a time"),
        ("show run.db todo.tasks --at 'day 2 25:00'", "is not a time of day"),
        ("show run.db todo.tasks --at 'event 999'", "there is no event 999"),
        ("show run.db todo.tasks --at 9999-12-31", "must lie in the years"),
        ("show run.db todo.tasks --at 0001-01-01", "must lie in the years"),
        ("show run.db todo.tasks --at ''", "'$step' in single quotes"),
        ("show run.db todo.tasks --at day 2", "in quotes, as in --at 'day 2 11:30'"),
        ("show run.db --at 2026-03-03 11:30", "in quotes, as in --at 'day 2 11:30'"),
        ("log run.db --from event 3", "in quotes, as in --from 'day 2 11:30'"),
        ("export run.db bug.html", "add --html"),
        ("export run.db train.jsonl", "add --trajectories"),
        ("run run.db --agent idle", "run.db is a world file"),
        ("validate run.db", "run.db is a world file"),
        ("show run.db todo.tasks --branch \udcff", "is not UTF-8"),
        ("history run.db todo.tasks $chor", "did you mean '$chore'?"),
        ("history run.db todo.tasks $review", "a record of calendar.events"),
        ("log run.db --kind mail.sned", "did you mean 'mail.send'?"),
        ("log run.db --actor jonass", "did you mean 'jonas'?"),
        ("log run.db --from 'day 3' --to 'day 2'", "is after"),
        ("diff run.db --against god", "did you mean 'good'?"),
        ("diff run.db --against good --from start", "at one position"),
        ("sql run.db 'delete from todo_tasks'", "read-only"),
        ("sql run.db \"attach 'other.db' as other\"", "read-only"),
        ("sql run.db 'select * from mail_message'", "did you mean 'mail_messages'?"),
        ("sql run.db 'select subjet from mail_messages'", "did you mean 'subject'?"),
        ("sql run.db 'select 1; select 2'", "one statement"),
        ("sql run.db ''", "the query failed"),
        ("replay run.db --day 9", "has days 1 to 3"),
        ("export run.db run.db", "already exists"),
        ("export run.db nowhere/out.db", "no such file or directory"),
        ("export run.db out.db --at 'event 0'", "nothing to export"),
        ("fork run.db --at 'day 9' --agent idle", "is after the end"),
        ("fork run.db --at 'day 0' --agent idle", "before the first event"),
        ("fork run.db --at start --agent idle --name good", "already has a branch"),
        ("fork run.db --at start --agent idle --patch none.yaml", "no such file"),
        ("fork run.db --at start --agent solutoin", "did you mean 'solution'?"),
        ("check run.db --scenario none.yaml", "no such file"),
        ("run moved-reveiw --agent idle", "did you mean 'moved-review'?"),
        ("run moved-review", "Missing option"),
        ("run moved-review --agent python:agent.py", "write python:agent.py:NAME"),
        ("run moved-review --agent agent.py", "did you mean 'python:agent.py:NAME'?"),
        ("run moved-review --agent solution:other", "unknown alternative"),
        ("run moved-review --agent script:none.yaml", "no such file"),
        ("run moved-review --agent script:~nobody-at-all/none.yaml", "no such file"),
        ("run moved-review --agent python:none.py:agent", "no such Python file"),
        ("run moved-review --agent python:agent.py:agnet", "did you mean 'agent'?"),
        ("run moved-review --agent python:agent.py:NeedsAKey", "NeedsAKey() raised"),
        ("run moved-review --agent python:agent.py:Mute", "needs a method __call__"),
        ("run moved-review --agent python:broken.py:agent", "broken.py:1"),
        ("run moved-review --agent idle --name '*'", "cannot name a branch"),
        ("run moved-review --agent idle --world run.db --name good", "already has a branch"),
        ("run moved-review --agent idle --world nowhere/run.db", "cannot be opened"),
        (f"run moved-review --agent idle --world {'x' * 300}", "too long"),
        ("run moved-review --agent idle --instructions run.db", "UTF-8"),
        (f"run moved-review --agent idle --seed {2**70}", "seed"),
        ("services mial", "did you mean 'mail'?"),
    ],
    ids=lambda value: ascii(value[:60]),
)
def test_a_mistake_is_named(cli, run_db, line, message):
    Path("broken.py").write_text("def agent(:\n")
    Path("agent.py").write_text(
        "def agent(turn): ...\n"
        "class Mute: ...\n"
        "class NeedsAKey:\n"
        "    def __init__(self, key): ...\n"
    )
    assert_refused(cli, line, message)
