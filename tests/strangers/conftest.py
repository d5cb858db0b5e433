"""A world file in a folder of its own, ways to forge it, and every command that reads it."""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from helpers import call, named, scenario, step

import worldsim
from worldsim import BadInput
from worldsim.api.inspecting import inspector
from worldsim.kernel import branches
from worldsim.kernel.store import blob_hash

COMMANDS = {
    "log": ["log"],
    "show": ["show", "mail.messages"],
    "history": ["history", "todo.tasks", "tea"],
    "diff": ["diff"],
    "sql": ["sql", "SELECT * FROM mail_messages, events"],
    "branches": ["branches"],
    "why": ["why"],
    "replay": ["replay"],
    "replay --day": ["replay", "--day", "1"],
    "verify": ["verify", "--deep"],
    "audit": ["audit"],
    "export": ["export", "out/copy.db"],
    "export --state": ["export", "out/state.sqlite", "--state"],
    "export --html": ["export", "out/page.html", "--html"],
    "export --trajectories": ["export", "out/lines.jsonl", "--trajectories"],
    "record": ["record", "--out", "out/recorded.yaml"],
    "screenshot": ["screenshot", "--out", "out/phone.png"],
    "shell": ["shell", "-c", "true"],
    "check": ["check"],
    "fork": ["fork", "--at", "start", "--agent", "solution"],
}
ADD_TO_THE_FILE = ("check", "fork")


class Stranger:
    def __init__(self, cli, root):
        self.cli, self.root = cli, root
        self.path = Path("world.db")
        self.trace = root / "trace"
        # Loading it is enough to leave the trace.
        self.code = (
            f"open({str(self.trace)!r}, 'w').close()\ndef holds(view, events): return True\n"
        )

    def run(self, agent="idle", **keys):
        offer = step("day 1 09:00", "ivo", "mail.send", to="me", subject="Offer", body="Tea?")
        usual = {
            "records": {"todo.tasks": [{"id": "tea", "title": "Buy tea"}]},
            "timeline": [named("offer", offer)],
            "checks": [{"id": "noted", "did": "todo.create_task"}],
            "solution": [call("todo.create_task", title="Answer Ivo")],
        }
        assert worldsim.run(scenario(**usual | keys), agent, self.path).status != "error"

    def sql(self, script):
        with closing(sqlite3.connect(self.path)) as database:
            database.executescript(script)

    def forge(self, part, change):
        """Alter the `source`, the `catalog` or the `details`, and mend the hashes that name it."""
        with closing(sqlite3.connect(self.path)) as database, database:

            def get(name):
                [(content,)] = database.execute("SELECT content FROM blobs WHERE hash = ?", [name])
                return json.loads(content)

            def put(value):
                content = value if isinstance(value, bytes) else json.dumps(value).encode()
                database.execute("REPLACE INTO blobs VALUES (?, ?)", [blob_hash(content), content])
                return blob_hash(content)

            row = database.execute("SELECT * FROM branches ORDER BY id DESC").fetchone()
            branch = branches.Branch(*row[:-1])
            details = get(branch.details)
            if part == "details":
                details = change(details)
            else:
                details[part] = put(change(get(details[part])))
            branch = branch._replace(details=put(details))
            values = (branch.details, branches._checksum(branch), branch.id)
            database.execute("UPDATE branches SET details = ?, checksum = ? WHERE id = ?", values)

    def forge_scenario(self, **keys):
        self.forge("source", lambda stored: stored | {"document": stored["document"] | keys})

    def is_read_safely(self):
        """Run every command. Gives each one's outcome, once it has been seen to do no harm."""
        self.trace.unlink(missing_ok=True)
        before, outcomes = self._files(), {"view": self._view()}
        assert self._files() == before, "view"
        for name, (command, *words) in COMMANDS.items():
            outcomes[name] = done = self.cli(command, self.path, *words)
            assert done.status in (0, 1, 2), f"{name}: {done.err}"
            assert "\x1b" not in done.out + done.err, name
            after = self._files()
            if name in ADD_TO_THE_FILE:
                before[self.path.absolute()] = after[self.path.absolute()]
            assert after == before, name
        return outcomes

    def _view(self):
        """As a command's outcome."""
        try:
            with inspector(self.path) as url:
                build_opener(ProxyHandler({})).open(f"{url}/api/overview").close()
        except BadInput as error:
            return SimpleNamespace(status=2, err=str(error))
        except HTTPError as reply:
            with reply:
                assert reply.code == 400
                return SimpleNamespace(status=2, err=json.load(reply)["error"])
        return SimpleNamespace(status=0, err="")

    def _files(self):
        paths = (path for path in self.root.rglob("*") if Path.cwd() / "out" not in path.parents)
        return {path: path.is_file() and path.read_bytes() for path in paths}


@pytest.fixture
def stranger(cli, tmp_path, monkeypatch):
    """Its folder is deep enough that `../..` is watched too, as are the home and temporary ones."""
    for name in ("a/b/c/out", "home", "a/b/temporary"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "a/b/c")
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("WORLDSIM_SHELL", "bashkit")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "a/b/temporary"))
    return Stranger(cli, tmp_path)
