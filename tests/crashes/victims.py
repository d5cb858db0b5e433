"""The commands that get killed: how each starts or resumes, and what must hold after a kill."""

import json
import os
import re
import subprocess
import sys
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from crashes import diligent
from helpers import call, scenario, step

import worldsim
from worldsim.errors import BadInput

DILIGENT = f"python:{diligent.__file__}:agent"
MAIL = {"to": "me", "subject": "Tide", "body": "High water is at noon. " * 40}


def write_harbour(minutes_between_mails=120):
    """Ivo writes often, Lena sets off a delayed step, and the solution acts on each day."""
    tides = {"every": f"{minutes_between_mails}m", "actor": "ivo", "do": "mail.send", "with": MAIL}
    timeline = [
        tides,
        {"id": "ask", **step("day 2 09:10", "lena", "mail.send", **MAIL)},
        step("$ask + 1d", "lena", "mail.send", **MAIL),
    ]
    solution = [
        {"at": f"day {day} 10:00", **call("todo.create_task", title=f"Read the tides {day}")}
        for day in range(1, 6)
    ]
    checks = [{"id": "noted", "exists": "todo.tasks"}]
    keys = {"heartbeat": "4h", "timeline": timeline, "solution": solution, "checks": checks}
    path = Path("harbour.json").absolute()
    path.write_text(json.dumps(scenario(**keys)))
    return path


def launch(*words, **options):
    """In a process group of its own."""
    command = [sys.executable, "-m", "worldsim", *map(str, words)]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        command, stdout=pipe, stderr=pipe, encoding="utf-8", process_group=0, **options
    )


class Client:
    """The diligent agent, over HTTP."""

    def __init__(self, doors):
        self.connection = HTTPConnection(doors["url"].removeprefix("http://"), timeout=60)
        self._headers = {"Authorization": f"Bearer {doors['token']}"}

    def ask(self, method, path, body=None):
        self.connection.request(method, path, body, self._headers)
        return json.load(self.connection.getresponse())

    def call(self, tool, /, **args):
        return self.ask("POST", f"/tools/{tool}", json.dumps(args))

    def play(self, receipts):
        while not self.call("clock_wait")["ended"]:
            transcript = self.ask("GET", "/transcript")
            diligent.keep_receipts(diligent.catch_up(self.call, transcript), receipts)


def newest_branch(path):
    """None if the kill came before the first commit."""
    try:
        with worldsim.open(path) as world:
            return world.branches()[-1]["name"]
    except BadInput as error:
        assert re.search("no such file|is empty|holds no run yet", str(error))
        return None


def check_whole(path):
    with worldsim.open(path) as world:
        assert world.verify(deep=True).problems == []


class Victim:
    """Its methods take the folder that the command writes to, or a copy of it."""

    def __init__(self, cli):
        self._cli = cli

    def start(self, folder):
        return launch(*self.words(folder), env=os.environ | {"RECEIPTS": f"{folder}/receipts"})

    def reap(self, process):
        """Workers share its standard error, so this also waits for each of them to end."""
        out, err = process.communicate(timeout=120)
        assert "Traceback" not in err, err
        return out

    def finish(self, folder):
        """Run to the end, and give what has to be the same however often it was killed."""
        done = self._cli(*self.words(folder))
        assert done.status in (0, 1), done.err
        self.check(folder)
        return self.outcome(folder, done.json)


class Run(Victim):
    agent = DILIGENT
    minutes_between_mails = 120

    def __init__(self, cli):
        super().__init__(cli)
        self.scenario = write_harbour(self.minutes_between_mails)
        self.branch = {}  # By folder, as the last check found it.

    def words(self, folder):
        world, rest = folder / "run.db", ("--agent", self.agent, "--json")
        if branch := self.branch.get(folder.name):
            return "fork", world, "--branch", branch, "--at", "now", *rest
        return "run", self.scenario, "--world", world, *rest

    def check(self, folder):
        path, receipts = folder / "run.db", folder / "receipts"
        answered = receipts.read_text().split() if receipts.exists() else []
        self.branch[folder.name] = branch = newest_branch(path)
        if branch is None:
            assert answered == []
            return
        check_whole(path)
        with worldsim.open(path, branch) as world:
            sent = [event.result["id"] for event in world.events(kind="mail.send", actor="agent")]
        assert set(answered) <= set(sent)
        assert len(set(answered)) == len(answered), "a call was made again"

    def outcome(self, folder, printed):
        return printed["hash"], printed["status"]


class ScriptedRun(Run):
    """Long enough for several batches, which commit on a second thread."""

    agent = "solution"
    minutes_between_mails = 2


class Serve(Run):
    def words(self, folder):
        source = () if self.branch.get(folder.name) else (self.scenario,)
        return "serve", *source, "--world", folder / "run.db", "--json"

    def start(self, folder):
        process = super().start(folder)
        self._client = threading.Thread(target=self._play, args=(process, folder))
        self._client.start()
        return process

    def _play(self, process, folder):
        if line := process.stdout.readline():
            client = Client(json.loads(line))
            with closing(client.connection), suppress(ConnectionError, HTTPException):
                client.play(folder / "receipts")

    def reap(self, process):
        self._client.join()
        return super().reap(process)

    def finish(self, folder):
        printed = json.loads(self.reap(self.start(folder)))
        self.check(folder)
        return self.outcome(folder, printed)


class Eval(Victim):
    def __init__(self, cli):
        super().__init__(cli)
        self.scenario = write_harbour()

    def words(self, folder):
        options = ("--trials", 4, "--workers", 2, "--out", folder / "out", "--json")
        return "eval", self.scenario, "--agent", DILIGENT, *options

    def check(self, folder):
        for path in folder.glob("out/*.db"):
            check_whole(path)
            with worldsim.open(path, "base") as world:
                for branch in world.branches()[1:]:
                    assert list(world.branch(branch["name"]).events())[-1].kind == "world.end"

    def outcome(self, folder, printed):
        with worldsim.open(folder / "out/harbour.db") as world:
            hashes = {each["name"]: each["hash"] for each in world.branches()}
        return hashes, printed["calls"], sorted(path.name for path in folder.glob("out/*"))


class Generate(Victim):
    def words(self, folder):
        size = ("--days", 5, "--tasks", 2, "--services", "mail,calendar,todo,parcels,shop")
        return "generate", *size, "--out", folder / "out", "--json"

    def check(self, folder):
        for path in folder.glob("out/worlds/*.db"):
            check_whole(path)

    def outcome(self, folder, printed):
        files = (path for path in folder.glob("out/**/*") if path.is_file())
        return printed["hash"], {
            path.relative_to(folder): None if path.suffix == ".db" else path.read_bytes()
            for path in files
        }
