"""The files that an evaluation leaves, and what it refuses."""

import importlib
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from helpers import MOVED_REVIEW, call, step
from models.scripted_server import ScriptedServer

import worldsim
from worldsim.api.evaluation.evaluating import evaluate
from worldsim.api.evaluation.folders import claimed
from worldsim.api.evaluation.ledger import Ledger
from worldsim.errors import Damaged


def test_a_trial_is_an_ordinary_branch_and_the_first_equals_run(cli):
    evaluation = evaluate(MOVED_REVIEW, "solution", "out", trials=2)
    first, second = (run.result for run in evaluation.runs)
    assert first.hash == worldsim.run(MOVED_REVIEW, "solution").hash != second.hash
    file, branch = "out/moved-review.db", ["--branch", "trial-2"]
    assert cli("replay", file, *branch, "--json").json["hash"] == second.hash
    assert cli("verify", file, "--deep", "--json").json["intact"]
    assert cli("show", file, "todo.tasks", *branch, "--json").json[0]["done"]
    assert "world.configure" in cli("log", file, *branch, "--json").out
    fork = cli("fork", file, *branch, "--at", "day 2 11:30", "--agent", "solution", "--json")
    assert fork.json["hash"] == second.hash
    assert evaluate(MOVED_REVIEW, "solution", "out", trials=2) == evaluation
    assert {path.name for path in Path("out").iterdir()} == {"evaluation.json", "moved-review.db"}


def test_the_past_is_stored_once_and_a_trials_attachments_come_back(cli, chores):
    mail = step("", "ivo", "mail.send", to=["me"], subject="Old", body="News")
    del mail["at"]
    timeline = [mail | {"every": "1h", "from": "start - 20d", "until": "start - 1h"}]
    Path("list.txt").write_text("milk")
    send = call(
        "mail.send", to=["ivo"], subject="List", body="", attachments=[{"file": "list.txt"}]
    )
    Path("script.json").write_text(str([send]).replace("'", '"'))
    evaluation = evaluate(chores(timeline=timeline), "script:script.json", "out", trials=4)
    assert min(run.result.events for run in evaluation.runs) > 479
    with closing(sqlite3.connect("out/chores.db")) as file:
        assert file.execute("SELECT count(*) FROM events").fetchone()[0] < 479 + 5 * 10
    assert cli("verify", "out/chores.db", "--deep").status == 0
    assert cli("replay", "out/chores.db", "--branch", "trial-4").status == 0


def test_a_trial_that_misses_its_hash_is_not_recorded(chores, monkeypatch):
    add = Ledger.add

    def garbling(ledger, number, attempt, agent, outcome):
        if number == 2:
            outcome.tail.bodies.pop()
        return add(ledger, number, attempt, agent, outcome)

    monkeypatch.setattr(Ledger, "add", garbling)
    with pytest.raises(Damaged, match="trial-2"):
        evaluate(chores(), "solution", "out", trials=2, workers=1)
    with worldsim.open("out/chores.db") as world:
        assert "trial-2" not in str(world.branches())


def test_a_resume_adds_trials_and_refuses_every_change(cli, chores, agent):
    Path("helper.py").write_text("WORDS = 1")
    Path("prompt.txt").write_text("Be brief.")
    words = ["eval", chores(), "--agent", agent("import helper; cue()"), "--out", "out"]
    words += ["--include", "prompt.txt"]
    assert cli(*words).status == 0
    assert cli(*words, "--trials", 3, "--json").json["passed"] == 3
    assert Path("cues").read_text() == "xxx"

    def refusal(*more):
        before = Path("out/chores.db").read_bytes(), Path("out/evaluation.json").read_bytes()
        done = cli(*words, *more)
        assert done.status == 2
        assert before == (
            Path("out/chores.db").read_bytes(),
            Path("out/evaluation.json").read_bytes(),
        )
        return done.err

    assert "from python:agent.py:agent to idle" in refusal("--agent", "idle")
    assert "the instructions of chores changed" in refusal("--instructions", "prompt.txt")
    assert "the seed of chores changed" in refusal("--seed", 5)
    chores(checks=[{"id": "other", "did": "mail.send"}])
    assert "the scenario chores changed" in refusal()
    chores()
    Path("helper.py").write_text("WORDS = 2")
    Path("prompt.txt").write_text("Be long.")
    assert "the agent changed, in helper.py, prompt.txt" in refusal()


def test_an_agent_that_does_not_load_can_be_mended_in_the_same_folder(cli, chores, agent):
    words = ["eval", chores(), "--agent", agent("def ("), "--out", "out", "--trials", 3]
    done = cli(*words)
    assert done.status == 2 and "agent.py:" in done.err
    agent()
    assert cli(*words).status == 0


def test_an_edit_while_it_runs_stops_the_evaluation(cli, chores, agent):
    editing = agent('Path("agent.py").write_text("# Better.\\n" + Path("agent.py").read_text())')
    done = cli("eval", chores(), "--agent", editing, "--out", "out", "--trials", 2, "--workers", 1)
    assert done.status == 2 and "has changed while the evaluation runs" in done.err


def test_a_function_is_loaded_from_its_file(chores, agent, monkeypatch):
    agent()
    Path("agent.py").rename("milk_agent.py")
    monkeypatch.syspath_prepend(Path.cwd())
    evaluation = evaluate(chores(), importlib.import_module("milk_agent").agent, "out")
    assert (evaluation.agent, evaluation.passed) == ("python:milk_agent.py:agent", 1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["broken.yaml"], "broken.yaml:1"),
        (["twin.json"], "a name of its own"),
        (["--trials", 0], "trials must be"),
        (["--trials", 2, "--k", 3], "k must be"),
        (["--workers", 0], "workers must be"),
        (["--limit", "nan"], "limit must be"),
        (["--agent", "soluton"], "did you mean 'solution'"),
        (["--agent", "solution:other"], "unknown alternative"),
        (["--agent", "python:none.py:agent"], "no such Python file"),
        (["--include", "../elsewhere"], "must be inside"),
        (["--agent", "script:never-looks-again", "--include", "none.txt"], "none.txt"),
        (["--agent", "command:--no-skills"], "needs a program"),
        (["--junit", "."], "is a folder"),
        (["--junit", "broken.yaml/junit.xml"], "is a file"),
        (["--out", "broken.yaml"], "is a file, not a folder"),
    ],
)
def test_bad_input_is_refused_before_anything_runs(cli, chores, words, message):
    Path("broken.yaml").write_text("name: broken")
    chores("twin.json", seed=9)
    done = cli("eval", chores(), "--agent", "idle", "--out", "out", *words)
    assert done.status == 2 and message in done.err
    assert not Path("out").exists()


def test_a_folder_in_use_and_a_strangers_file_are_left_alone(cli, chores):
    words = ["eval", chores(), "--agent", "idle", "--out", "out"]
    with claimed(Path("out")):
        assert "another evaluation is running" in cli(*words).err
    Path("out/chores.db").write_text("mine")
    assert "is in the way" in cli(*words).err
    assert Path("out/chores.db").read_text() == "mine"


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("command:API_KEY=pa55w0rd true --token pa55w0rd", "command:true"),
        ("model:openai/x?base_url=URL&max_turns=9", "model:openai/x?max_turns=9"),
    ],
)
def test_a_key_in_the_agent_is_neither_stored_nor_shown(cli, chores, given, shown):
    with ScriptedServer() as server:
        given = given.replace("URL", server.url("openai").replace("//", "//me:pa55w0rd@"))
        done = cli("eval", chores(), "--agent", given, "--out", "o", "--junit", "o/j.xml", "--json")
    assert (done.json["agent"], done.json["failed"]) == (shown, 1)
    stored = [file.read_text(encoding="latin-1") for file in Path("o").iterdir()]
    assert "pa55w0rd" not in "".join([done.out, done.err, *stored])


def test_a_resume_notices_a_commands_arguments_and_its_script(cli, chores):
    def evaluated(model):
        command = f"command:--no-skills LANG=C sh agent.sh --model {model} >{Path.cwd()}/log.txt"
        return cli("eval", chores(), "--agent", command, "--out", "out")

    Path("agent.sh").write_text("true")
    assert evaluated("a").status == evaluated("a").status == 1
    assert "the agent changed, in its command" in evaluated("b").err
    Path("agent.sh").write_text("echo Noted.")
    assert "the agent changed, in agent.sh" in evaluated("a").err
