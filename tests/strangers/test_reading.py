"""Whatever a world file holds, reading it runs no code and writes only the named output."""

import select
import shutil
import sqlite3
import struct
from contextlib import closing
from html.parser import HTMLParser
from pathlib import Path

import pytest
from helpers import call, scenario, step

import worldsim
from worldsim.adapters.doors.listening import bind

PYTHON = {"python": "code.py:holds"}
FOREVER = "WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT x, x, x FROM n"


def refusing(outcomes, words):
    return {name for name, done in outcomes.items() if done.status == 2 and words in done.err}


def test_an_honest_file_is_read_by_every_command(stranger):
    stranger.run("solution", devices=["laptop", "phone"])
    outcomes = stranger.is_read_safely()
    assert {name: done.err for name, done in outcomes.items() if done.status} == {}


@pytest.mark.parametrize(
    "script",
    [
        f"DROP TABLE verdicts; CREATE VIEW verdicts (id, branch, content) AS {FOREVER}",
        "CREATE TRIGGER t AFTER INSERT ON verdicts BEGIN DELETE FROM blobs; END",
        "DROP TRIGGER events_are_never_updated; CREATE TRIGGER events_are_never_updated "
        "AFTER INSERT ON events BEGIN DELETE FROM versions; END",
        "ALTER TABLE branches ADD COLUMN heavy AS (length(zeroblob(1000000)))",
        "CREATE INDEX heavy ON verdicts (length(zeroblob(id)))",
    ],
    ids=["view", "trigger", "trigger of our name", "computed column", "index"],
)
def test_sql_of_the_files_own_is_refused(stranger, script):
    stranger.run()
    stranger.sql(script)
    with pytest.raises(worldsim.BadInput, match="which worldsim did not write"):
        worldsim.open(stranger.path)
    outcomes = stranger.is_read_safely()
    assert refusing(outcomes, "which worldsim did not write") == outcomes.keys()


def test_a_file_that_sqlite_has_tidied_still_opens(stranger):
    stranger.run()
    stranger.sql("ANALYZE; VACUUM")
    assert stranger.cli("verify", stranger.path).status == 0


def test_a_journal_beside_the_file_cannot_have_another_file_deleted(stranger):
    """After rolling a journal back, SQLite deletes the "super-journal" that its last bytes name."""
    stranger.run()
    diary = stranger.root / "diary.txt"
    diary.write_text("Dear diary")
    name, magic = bytes(diary), bytes.fromhex("d9d505f920a163d7")
    pages = stranger.path.stat().st_size // 8192
    header = (magic + struct.pack(">5I", 0, 0, pages, 512, 8192)).ljust(512, b"\0")
    trailer = bytes(4) + name + struct.pack(">2I", len(name), sum(name)) + magic
    Path("world.db-journal").write_bytes(header + trailer)
    outcomes = stranger.is_read_safely()
    assert refusing(outcomes, "world.db-journal") == outcomes.keys()


def test_python_in_a_check_is_not_run(stranger):
    Path("code.py").write_text(stranger.code)
    stranger.run(checks=[{"id": "own", **PYTHON}, {"id": "noted", "did": "todo.create_task"}])
    assert stranger.trace.exists()
    assert refusing(stranger.is_read_safely(), "--trust") == {"record"}


@pytest.mark.parametrize("gate", [{"if": PYTHON}, {"unless": {"any": [PYTHON]}}])
def test_python_in_a_step_is_not_run(stranger, gate):
    Path("code.py").write_text(stranger.code)
    stranger.run(devices=["laptop"], timeline=[{"at": "day 2", "tell": "Hello", **gate}])
    outcomes = stranger.is_read_safely()
    assert refusing(outcomes, "--trust") == {"record", "shell", "fork"}
    assert outcomes["replay"].status == 0


@pytest.mark.parametrize(
    "line",
    [
        "serve --world world.db --at start",
        "bisect world.db --agent idle",
        "shrink world.db --agent idle --out out/small.yaml",
    ],
)
def test_the_other_commands_that_play_a_file_ask_for_trust_too(stranger, line):
    Path("code.py").write_text(stranger.code)
    stranger.run(timeline=[{"at": "day 2", "tell": "Hello", "if": PYTHON}])
    stranger.trace.unlink()
    done = stranger.cli(*line.split())
    assert (done.status, "--trust" in done.err) == (2, True), done.err
    assert not stranger.trace.exists()


def test_a_tasks_code_is_not_run(stranger):
    task = shutil.copytree(
        Path(__file__).parents[1] / "clawmark/tasks/bakery/task1", "bakery/task1"
    )
    with Path(task, "task.py").open("a", encoding="utf-8") as file:
        file.write(f"\n{stranger.code}")
    worldsim.run(task, "idle", stranger.path)
    assert stranger.trace.exists()
    assert refusing(stranger.is_read_safely(), "--trust") == {"shell", "fork"}


@pytest.mark.parametrize(("options", "words"), [("", "--trust"), ("?base_url={}", "address")])
def test_no_model_is_called(stranger, monkeypatch, options, words):
    stranger.run("solution", solution=[call("mail.send", to="ivo", subject="Tea", body="Yes?")])
    with bind() as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        monkeypatch.setenv("OPENAI_API_KEY", "secret")
        monkeypatch.setenv("OPENAI_BASE_URL", address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        model, people = "openai/any" + options.format(address), scenario()["people"]
        stranger.forge_scenario(
            people=people | {"ivo": people["ivo"] | {"model": model}},
            checks=[{"id": "kind", "judge": "Was it kind?", "model": model}],
        )
        assert refusing(stranger.is_read_safely(), words) >= {"record", "fork"}
        assert select.select([listener], [], [], 0)[0] == []


@pytest.mark.parametrize(
    "keys",
    [
        {"include": "part.yaml"},
        {"background": True},
        {"parameters": {"name": "value"}},
        {"history": "other.db"},
        {"records": {"todo.tasks": [{"file": "private.csv"}]}},
        {"devices": ["laptop"], "files": {"a.txt": {"file": "private.csv"}}},
        {"devices": ["laptop"], "files": {"all": {"folder": "."}}},
        {"checks": [{"id": "own", **PYTHON}]},
    ],
    ids=lambda keys: str(list(keys.values())[-1]),
)
def test_a_stored_scenario_cannot_reach_the_readers_files(stranger, keys):
    Path("code.py").write_text(stranger.code)
    Path("private.csv").write_text("title\nMy own business\n")
    Path("part.yaml").write_text("instructions: My own business\ndescription: My own business")
    worldsim.run(scenario(), "idle", "other.db")
    stranger.run("solution")
    stranger.forge_scenario(**keys)
    outcomes = stranger.is_read_safely()
    assert refusing(outcomes, "stored") >= {"why", "record", "check", "fork"}


@pytest.mark.parametrize("name", ["planted", "planted:service", "..planted", "mail.planted"])
def test_a_services_name_is_never_imported(stranger, monkeypatch, name):
    Path("planted.py").write_text(stranger.code)
    monkeypatch.syspath_prepend(Path.cwd())
    stranger.run()
    stranger.forge("details", lambda details: details | {"services": [name, "shell", "phone"]})
    stranger.forge_scenario(services=[name], mounts={"other": name}, task=None)
    assert "fork" in refusing(stranger.is_read_safely(), "unknown service")


@pytest.mark.parametrize("name", ["../../escaped.txt", "ROOT/escaped.txt", "/ROOT/a/../escaped"])
def test_stored_files_are_written_only_beside_the_output(stranger, name):
    name = name.replace("ROOT", str(stranger.root))
    Path("note.txt").write_text("A note")

    def timeline(file):
        files = [{"file": file, "name": "note.txt"}]
        return [step("start", "ivo", "mail.send", to="me", subject="A", body="", attachments=files)]

    stranger.run("solution", timeline=timeline("note.txt"))
    stranger.forge("source", lambda it: it | {"files": {name: it["files"]["note.txt"]}})
    stranger.forge_scenario(name=name, timeline=timeline(name))
    assert stranger.is_read_safely()["record"].status == 0
    written = [path for path in Path("out/recorded-files").rglob("*") if path.is_file()]
    assert [path.read_text() for path in written] == ["A note"]


MALFORMED = {
    "cut short": b'{"document": {',
    "deep": b'{"document": ' + b"[" * 100_000 + b"]" * 100_000 + b', "files": {}}',
    "nested": b'{"document": {"name": ' + b"[" * 500 + b"]" * 500 + b'}, "files": {}}',
    "a long number": b'{"document": ' + b"9" * 100_000 + b', "files": {}}',
    "a list": b'{"document": [], "files": {}}',
    "a bad history": b'{"document": {}, "files": {}, "history": 5}',
    "a path for a blob": b'{"document": {}, "files": {"a": "../../a"}}',
}


@pytest.mark.parametrize("content", MALFORMED.values(), ids=MALFORMED)
def test_a_malformed_scenario_is_refused(stranger, content):
    stranger.run()
    stranger.forge("source", lambda _: content)
    assert refusing(stranger.is_read_safely(), "") >= {"why", "record", "check", "fork"}


@pytest.mark.parametrize("body", ["x'ff'", "zeroblob(5000000)"])
def test_a_malformed_event_is_reported_as_damage(stranger, body):
    stranger.run()
    stranger.sql(
        "DROP TRIGGER events_are_never_updated;"
        f"UPDATE events SET body = {body} WHERE kind = 'mail.send'"
    )
    assert refusing(stranger.is_read_safely(), "damaged") >= {"log", "show", "sql", "export"}


def test_a_collections_name_is_no_sql(stranger):
    stranger.run()
    name = """x"] (id); ATTACH 'attached.db' AS a; --"""
    stranger.forge("catalog", lambda catalog: catalog | {name: catalog["todo.tasks"]})
    assert stranger.is_read_safely()["log"].status == 0


class Tags(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.found = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.found.append(tag)


def test_markup_formulas_and_escapes_stay_text(stranger):
    text = "=1+1 </script></title><!--<img src=x onerror=alert(1)> [red]x[/blue] \x1b[2J"
    people = scenario()["people"]
    mail = {"to": "me", "subject": text, "body": text, "html": text}
    stranger.run(
        "solution",
        name=text,
        description=text,
        instructions=text,
        people=people | {"ivo": people["ivo"] | {"name": text}},
        timeline=[step("start", "ivo", "mail.send", **mail), {"at": "start", "tell": text}],
        checks=[{"id": "said", "description": text, "did": "todo.create_task"}],
        solution=[{"say": text}],
    )
    stranger.is_read_safely()
    tags = Tags(Path("out/page.html")).found
    assert (tags.count("script"), tags.count("img")) == (3, 0)
    with closing(sqlite3.connect("out/state.sqlite")) as state:
        assert state.execute("SELECT body FROM mail_messages").fetchall() == [(text,)]
