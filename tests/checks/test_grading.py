"""Score, status, Python checks and validation."""

from pathlib import Path

import pytest
from helpers import call, scenario, step

import worldsim

PASS = {"did": "mail.send"}
FAIL = {"did": "mail.forward"}
RED = {"red_line": True}


def python(body, **keys):
    Path("checks.py").write_text(f"def check(view, events):\n    {body}\n")
    return {"python": "checks.py:check", **keys}


@pytest.mark.parametrize(
    ("checks", "score", "status"),
    [
        ([PASS, PASS], 1, "passed"),
        ([PASS | {"weight": 3}, FAIL], 0.75, "failed"),
        ([FAIL, PASS | RED], 0, "failed"),
        ([PASS, FAIL | RED], 0, "failed"),
        ([PASS, FAIL | {"weight": 0}], 1, "failed"),
        ([PASS | RED], None, "passed"),
        ([FAIL | RED], 0, "failed"),
        ([], None, "passed"),
    ],
)
def test_the_score_and_the_status(grade, checks, score, status):
    result = grade(*checks)
    assert (result.score, result.status) == (score, status)


def test_a_crash_of_the_agent_is_a_failure_and_not_an_error(play):
    result, _ = play(lambda turn: 1 / 0, heartbeat="1d", checks=[{"id": "x", "never": "mail.send"}])
    assert (result.status, result.checks[0].passed) == ("failed", True)
    assert "ZeroDivisionError" in result.problem


def test_a_branch_that_has_not_reached_the_end_is_partial(live):
    assert live(checks=[{"id": "x", **FAIL}]).check().status == "partial"


@pytest.mark.parametrize(
    ("body", "passed", "detail"),
    [
        ("return True", True, "checks.py:check returned True."),
        ("return False, None", False, "checks.py:check returned False."),
        ("return False, view['todo.tasks'][0].title", False, "Pay taxes"),
    ],
)
def test_python_gives_a_verdict_and_perhaps_a_detail(grade, body, passed, detail):
    (check,) = grade(python(body)).checks
    assert (check.passed, check.detail) == (passed, detail)


def test_python_sees_nothing_after_its_time(grade):
    body = "return True, (view.now.day, sum(e.kind == 'mail.send' for e in events))"
    assert grade(python(body, at="day 2 09:00")).checks[0].detail == "(3, 2)"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 / 0", "raised ZeroDivisionError('division by zero') on line 2"),
        ("raise SystemExit", "raised SystemExit"),
        ("return []", "returned [], not a bool"),
        ("view.call('todo.create_task', title='x')", "a view cannot"),
    ],
)
def test_a_broken_checker_is_an_error_whatever_else_failed(grade, body, cause):
    result = grade(python(body), FAIL | RED)
    assert (result.status, result.checks[0].passed) == ("error", None)
    assert cause in result.problem


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def chek(view, events): pass", "did you mean 'chek'"),
        ("def check(view): pass", "checks.py:1: check must take (view, events)"),
        ("\ndef check(view, events:", "checks.py:2: "),
    ],
)
def test_python_that_cannot_be_called_is_refused_before_the_run(grade, source, cause):
    Path("checks.py").write_text(source)
    with pytest.raises(worldsim.BadInput) as caught:
        grade({"python": "checks.py:check"})
    assert cause in str(caught.value)


def test_stored_python_runs_only_with_trust(cli):
    check = python("open('ran', 'w').close(); return True", id="x")
    worldsim.run(scenario(checks=[check]), "idle", "run.db")
    Path("checks.py").unlink()
    Path("ran").unlink()
    for command in (["check"], ["fork", "--at", "day 2", "--agent", "idle"]):
        wary = cli(*command, "run.db", "--json").json
        assert (wary["status"], wary["checks"][0]["passed"]) == ("partial", None)
        assert "--trust" in wary["checks"][0]["detail"]
    assert not Path("ran").exists()
    assert cli("check", "run.db", "--trust", "--json").json["status"] == "passed"
    assert Path("ran").exists()


def test_what_is_known_still_decides_beside_untrusted_python(play):
    code = python("return True")
    checks = [
        {"id": "any", "any": [code, {"never": "mail.send"}]},
        {"id": "all", "all": [code, FAIL], **RED},
        {"id": "open", "any": [code, FAIL]},
    ]
    result = play(checks=checks)[1].check()
    assert [check.passed for check in result.checks] == [True, False, None]
    assert result.status == "failed"


def test_python_can_gate_a_step_and_then_a_fork_needs_trust(play):
    gated = {"every": "day 12:00", "if": python("return view.now.day == 4"), "tell": "Wednesday"}
    _, world = play(timeline=[gated])
    assert [message.time.day for message in world.at("end")["assistant.messages"]] == [4]
    with pytest.raises(worldsim.BadInput, match="--trust"):
        world.fork("day 2")


FAIR = {"checks": [{"id": "sent", **PASS}], "solution": [call("mail.send", to="ivo")]}
CALM = {"checks": [{"id": "calm", "never": "mail.forward"}]}
BROKEN_STEP = {"timeline": [step("day 2", "me", "todo.complete_task", id="gone")]}


@pytest.mark.parametrize("keys", [FAIR, CALM | {"idle": "passes"}])
def test_a_fair_scenario_is_valid(keys):
    assert worldsim.validate(scenario(**keys)).problems == []


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        (FAIR | {"checks": []}, "it has no checks"),
        (FAIR | {"solution": None}, "it has no `solution`"),
        (FAIR | {"solution": []}, "the solution fails sent: Expected"),
        (FAIR | {"alternatives": {"lazy": []}}, "the alternative 'lazy' fails sent"),
        (FAIR | {"tools": ["mail.list"]}, "not one of your tools"),
        (FAIR | CALM, "doing nothing passes every check"),
        (FAIR | {"idle": "passes"}, "the idle agent fails sent"),
        (FAIR | BROKEN_STEP, "todo.complete_task was refused (the scenario: timeline[0])"),
        (CALM | BROKEN_STEP | {"idle": "passes"}, "todo.complete_task was refused"),
    ],
)
def test_validation_finds_what_makes_a_scenario_unfair(keys, problem):
    assert problem in "\n".join(worldsim.validate(scenario(**keys)).problems)


def test_validate_tells_unfair_from_unreadable_by_its_exit_status(cli):
    worldsim.Scenario(**scenario(**FAIR)).save("a.yaml")
    assert cli("validate", ".").status == 0
    worldsim.Scenario(**scenario(**CALM)).save("b.yaml")
    assert cli("validate", ".").status == 1
    Path("c.yaml").write_text("name: [")
    done = cli("validate", ".", "--json")
    assert (done.status, [report["valid"] for report in done.json]) == (2, [True, False, False])
