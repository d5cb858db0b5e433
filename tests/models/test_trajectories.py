"""`export --trajectories`."""

import json
from pathlib import Path

import pytest
from helpers import FLAWED_AGENT, scenario
from models.policies import TWO_DAYS, planner
from models.scripted_server import check_openai

import worldsim


def lines_of(name):
    lines = [json.loads(line) for line in Path(name).read_bytes().splitlines()]
    for line in lines:
        check_openai(line, may_end_in_calls=True)
        assert list(line) == ["messages", "tools"]
        assert line["messages"][-1]["role"] == "assistant"
    return lines


@pytest.fixture
def runs():
    Path("runs").mkdir()
    for name, agent in (("good", "solution"), ("flawed", FLAWED_AGENT), ("idle", "idle")):
        worldsim.run("moved-review", agent, "runs/a.db", name=name)


def test_a_models_line_is_what_it_was_sent_and_what_it_wrote(cli, serve):
    server = serve(then=planner)
    worldsim.run(scenario(timeline=TWO_DAYS), server.agent("openai"), "run.db")
    assert cli("export", "run.db", "out.jsonl", "--trajectories").status == 0
    [line], sent = lines_of("out.jsonl"), server.requests[-1].body
    for message in sent["messages"]:
        message.pop("reasoning_content", None)
    assert line["messages"] == [*sent["messages"], {"role": "assistant", "content": "Planned."}]
    assert line["tools"] == sent["tools"]


def test_a_scripts_line_holds_its_calls_and_no_checks(cli, runs):
    done = cli("export", "runs/a.db", "out.jsonl", "--trajectories", "--branch", "good")
    [line] = lines_of("out.jsonl")
    calls = [call["function"] for each in line["messages"] for call in each.get("tool_calls", [])]
    mails = [json.loads(call["arguments"]) for call in calls if call["name"] == "mail_send"]
    assert [mail["body"][-6:] for mail in mails] == ["14:00.", "10:00."]
    assert {call["name"] for call in calls} <= {tool["function"]["name"] for tool in line["tools"]}
    assert "ignored-impostor" not in str(line)
    assert "1 line" in done.out


@pytest.mark.parametrize(
    ("flags", "branches"),
    [
        ([], ["good", "flawed", "other"]),
        (["--status", "failed"], ["flawed"]),
        (["--status", "failed", "--status", "passed"], ["good", "flawed", "other"]),
        (["--min-score", "0.9"], ["good", "other"]),
    ],
)
def test_a_folder_is_filtered_by_status_and_score(cli, runs, flags, branches):
    worldsim.run("moved-review", "solution", "runs/b.db", name="other")
    report = cli("export", "runs", "out.jsonl", "--trajectories", "--json", *flags).json
    assert [each["branch"] for each in report["trajectories"]] == branches
    assert (len(lines_of("out.jsonl")), report["left_out"]) == (len(branches), 4 - len(branches))


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("runs out.jsonl --trajectories --status pased", "did you mean 'passed'"),
        ("runs out.jsonl --trajectories --status error", "nothing to export"),
        ("runs out.jsonl --trajectories --state", "takes no --state"),
        (". out.jsonl --trajectories", "no world files"),
        ("runs/a.db out.jsonl --min-score 1", "add --trajectories"),
        ("runs runs/a.db --trajectories", "already exists"),
    ],
)
def test_a_bad_export_writes_nothing(cli, runs, words, problem):
    done = cli("export", *words.split())
    assert done.status == 2
    assert problem in " ".join(done.err.split())
    assert [path.name for path in Path().iterdir()] == ["runs"]
