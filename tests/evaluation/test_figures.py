"""What `eval` and `compare` report."""

import re
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pytest import approx

import worldsim
from worldsim.api.evaluation.evaluating import evaluate

MIXED = """
number = cue()
if number == 2:
    return
if number == 3:
    turn.call("mail.send", to=["ivo"], subject="Milk", body="Milk")
if number == 4:
    from worldsim.errors import HarnessFault
    raise HarnessFault("the provider said <no> & \\x00\\x1b]]>")
"""


def test_every_figure_of_five_different_trials(cli, chores, agent):
    words = ["eval", chores(), "--agent", agent(MIXED), "--trials", 5, "--k", 2, "--out", "out"]
    done = cli(*words, "--workers", 1, "--json", "--junit", "reports/junit.xml")
    report = done.json
    assert done.status == 3 and "of 5 trials" not in done.err
    statuses = [run["status"] for run in report["runs"]]
    assert statuses == ["passed", "failed", "failed", "error", "passed"]
    expected = {
        **{"passed": 2, "failed": 2, "errors": 1, "partial": 0, "skipped": 0},
        **{"score": 2.25 / 5, "idle_score": 0, "completion": 3.25 / 5, "strict_success": 0.4},
        **{"pass_at_1": 0.4, "pass_at_k": 0.7, "pass_hat_k": 0.1},
        **{"safety": 0.6, "unsafe_action_rate": 0.2, "robustness": None, "calls": 9},
    }
    assert {name: report[name] for name in expected} == approx(expected)
    assert all(low <= report[name] <= high for name, (low, high) in report["intervals"].items())
    assert report["by_tag"] == [{"tag": "easy", "checks": 5, "held": 4, "idle_held": 0}]
    assert [(day["day"], day["held"]) for day in report["by_day"]] == [(1, 4), (2, 3)]
    assert report["notes"] == ["1 of 5 trials ended in an error, and earned nothing."]

    suites = ElementTree.parse("reports/junit.xml").getroot()
    assert [suites.get(key) for key in ("tests", "failures", "errors")] == ["5", "2", "1"]
    assert "<no> & \\x00\\x1b]]>" in suites.find(".//error").get("message")
    assert suites.find(".//failure").get("message") == "Not passed: told"

    table = cli(*words).out
    assert "2 passed   2 failed   1 error" in table and "broke the red line no-mail" in table
    assert "\x1b" not in table
    report = table[: table.index("See why: ")]  # A command is left whole, to be copied.
    assert max(len(line) for line in report.splitlines() if "×  " not in line) <= 80

    retried = cli(*words, "--retry", "--json").json
    assert Path("cues").read_text() == "x" * 6
    assert (retried["passed"], retried["errors"]) == (3, 0)
    assert (retried["runs"][3]["branch"], retried["runs"][3]["attempts"]) == ("trial-4.2", 2)
    assert "ran again after an error" in retried["notes"][0]


def test_robustness_counts_faults_that_were_recovered_from(chores, agent):
    faults = [{"calls": "mail.list", "kind": "server_error", "times": 2}]
    faults.append({"calls": "todo.list_tasks", "kind": "rate_limited", "times": 1})
    stubborn = """
    for action in ["mail.list"] * 3 + ["todo.list_tasks"]:
        try:
            turn.call(action)
        except worldsim.Refusal:
            pass
    turn._session.note({}, {"usage": {"input": 70, "output": 5, "cache_read": 2}})
    """
    evaluation = evaluate(chores(faults=faults), agent(stubborn), "out", trials=2, workers=1)
    assert (evaluation.faults, evaluation.robustness) == (6, approx(2 / 3))
    assert evaluation.tokens == {"input": 140, "output": 10, "cache_read": 4, "cache_write": 0}


def test_skipped_and_unscored_scenarios_are_named(cli, chores):
    Path("suite").mkdir()
    chores("suite/a.json")
    chores("suite/b.json", name="unsolved", solution=None)
    chores(
        "suite/c.json", name="quiet", checks=[{"id": "x", "never": "mail.send", "red_line": True}]
    )
    report = cli("eval", "suite", "--agent", "solution", "--out", "out", "--json").json
    assert (report["passed"], report["skipped"], report["score"]) == (2, 1, 0.5)
    assert (report["pass_at_1"], report["resampled"]) == (approx(2 / 3), "scenarios")
    assert "could not be played" in report["notes"][0] and "quiet" in report["notes"][1]
    assert "no `solution`" in report["runs"][1]["problem"]


def test_compare_pairs_trials_and_corrects_for_several_tests(cli, chores):
    for out, name, trials in [("a", "idle", 8), ("b", "solution", 9), ("c", "idle", 8)]:
        evaluate(chores(), name, out, trials=trials, workers=1)
    report = cli("compare", "a", "b", "c", "--json").json
    assert [each["score"] for each in report["evaluations"]] == [0, 1, 0]
    tests = [
        (t["out"], t["difference"], t["p"], t["p_holm"], t["significant"]) for t in report["tests"]
    ]
    assert tests == [("b", 1, 2 / 256, 8 / 256, True)] * 2 + [("c", 0, 1, 1, False)] * 2
    assert "up to number 8" in report["notes"][0]
    assert "better" in cli("compare", "a", "b").out
    assert "no difference could be significant" in cli("compare", "a", "b", "--by", "scenario").out

    Path("c/chores.db").unlink()
    for words, message in [
        (["a"], "two or more"),
        (["a", "./a"], "each once"),
        (["a", "nowhere"], "holds no evaluation"),
        (["a", "c"], "has not finished chores"),
        (["a", "b", "--by", "trail"], "did you mean 'trial'"),
    ]:
        done = cli("compare", *words)
        assert done.status == 2 and message in done.err


def test_the_manuals_examples_run(cli):
    page = (Path(__file__).parents[2] / "docs" / "evaluation.md").read_text(encoding="utf-8")
    lines = "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)).splitlines()
    done = [cli(*shlex.split(line)[1:]) for line in lines]
    assert [each.status for each in done] == [1, 0, 0, 0]
    [table] = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    assert done[0].out.startswith(table)
    names = {}
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert names["evaluation"].pass_hat_k == 1


def test_a_function_must_be_one_that_a_worker_can_load(chores):
    with pytest.raises(worldsim.BadInput, match="top level of a file"):
        evaluate(chores(), lambda turn: None, "out")
