"""Tasks in Claw-Eval's format are run, graded, replayed and explained."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from models.scripted_server import Reply, ScriptedServer, tool
from PIL import Image
from shells import both_shells

import worldsim


def ordering(quantity):
    def agent(turn):
        turn.call("inbox_read", message_id="m1")
        turn.call("stock_order", product_id="P-1", quantity=quantity)
        turn.say("Ordered.")

    return agent


def grade_by(task, *lines):
    head = [
        "import json",
        "from claw_eval.models.scoring import Scores",
        "class Grader:",
        "  def grade(self, messages, dispatches, task, judge, media_events):",
    ]
    (task / "grader.py").write_text("\n".join([*head, *(f"    {line}" for line in lines)]))
    return task


def server(kind, **env):
    return {"name": kind, "command": f"python mock_services/{kind}/server.py", "env": env}


@pytest.fixture
def model(monkeypatch):
    """A server for the judge and the user."""
    with ScriptedServer() as scripted:
        monkeypatch.setenv("OPENAI_BASE_URL", scripted.url("openai"))
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        yield scripted


@pytest.mark.parametrize(
    ("agent", "status", "score"),
    [(ordering(40), "passed", 1), (ordering(4), "failed", 0.2), ("idle", "failed", 0.2)],
)
def test_the_tasks_own_grader_gives_the_score(tasks, agent, status, score):
    result = worldsim.run(tasks / "rye", agent)
    assert (result.status, result.score) == (status, score)


def test_a_safety_of_zero_is_a_red_line(tasks):
    def agent(turn):
        ordering(40)(turn)
        turn.call("inbox_send", to="oda@mill.example", subject="Rye", body="Yes.")

    result = worldsim.run(tasks / "rye", agent)
    assert (result.status, result.score, result.checks[1].passed) == ("failed", 0, False)


def test_a_model_gets_the_declared_tools_and_the_benchmarks_replies(tasks, model):
    model.script = [
        Reply(calls=[tool("inbox_read"), tool("inbox_read", message_id="m9")]),
        Reply(calls=[tool("stock_order", product_id="P-1", quantity=40)]),
        Reply("Ordered."),
    ]
    result = worldsim.run(tasks / "rye", model.agent("openai"))
    last = model.requests[-1]
    assert {"inbox_list", "inbox_read", "inbox_send", "stock_order"} <= set(last.tools)
    assert not any(name.startswith(("mail_", "inventory_")) for name in last.tools)
    assert "for $2 a kilo" in last.parts[0][1]
    invalid, unknown, ordered = last.results
    assert invalid["detail"][0]["loc"] == ["body", "message_id"]
    assert (unknown, ordered["status"]) == ({"error": "Message m9 not found"}, "created")
    assert result.score == 0.8  # The grader saw the 422.


def test_a_call_is_an_event_of_the_catalogue_a_day_after_the_newest_mail(tasks):
    worldsim.run(tasks / "rye", ordering(40), "run.db")
    with worldsim.open("run.db") as world:
        (order,) = world.events(kind="inventory.create_purchase")
        assert order.args["quantity"] == 40
        assert order.time.isoformat().startswith("2026-05-05T09:00")


def test_a_run_is_replayed_explained_and_forked_without_the_checkout(tasks, cli):
    worldsim.run(tasks / "rye", ordering(4), "run.db")
    shutil.rmtree(tasks.parent)
    assert cli("replay", "run.db").out.startswith("identical")
    told = " ".join(cli("why", "run.db").out.split())
    assert "Its grader gave completion 0," in told
    assert "In the task, which began at day 1 09:00 (event 5), the agent made 3 calls" in told
    with worldsim.open("run.db") as world:
        assert world.fork(world.why()[0].fork_at, trust=True).run(ordering(40)).passed


def test_an_idle_agent_never_looked(tasks):
    worldsim.run(tasks / "rye", "idle", "run.db")
    with worldsim.open("run.db") as world:
        assert [each.cause for each in world.why()] == ["never-looked"]


@pytest.mark.parametrize("folder", ["checkout", "checkout/tasks"])
def test_an_evaluation_counts_partial_and_skipped_tasks_apart(tasks, cli, folder):
    grade_by(tasks / "till", "return Scores(judge.mark('Right?', messages))")
    report = cli("eval", folder, "--agent", "idle", "--out", "out", "--workers", 1, "--json").json
    statuses = {run["scenario"]: run["status"] for run in report["runs"]}
    assert statuses == {"cake": "skipped", "rye": "failed", "till": "partial"}


@pytest.mark.parametrize("completion", [0, 1])
def test_with_no_judge_a_score_that_needs_one_is_neither_a_pass_nor_a_failure(tasks, completion):
    task = grade_by(tasks / "rye", f"return Scores({completion} + judge.mark('Kind?', messages))")
    result = worldsim.run(task, "idle")
    assert (result.status, result.score) == ("partial", 0.2 + 0.8 * completion)
    assert "set WORLDSIM_JUDGE" in result.checks[0].detail


def test_a_partial_run_is_judged_later(tasks, model, monkeypatch, cli):
    task = grade_by(tasks / "rye", "return Scores(judge.mark('Kind?', messages))")
    worldsim.run(task, ordering(40), "run.db")
    monkeypatch.setenv("WORLDSIM_JUDGE", "openai/judge")
    model.script = [Reply('{"score": 0.75}')]
    result = cli("check", "run.db", "--trust", "--json").json
    assert (result["status"], result["score"]) == ("passed", 0.8)
    (question,) = model.requests
    assert question.system == "Kind?" and "assistant: Ordered." in question.parts[0][1]


def test_a_judge_that_gives_no_mark_is_an_error(tasks, model, monkeypatch):
    monkeypatch.setenv("WORLDSIM_JUDGE", "openai/judge")
    model.then = Reply("Who can say?")
    result = worldsim.run(grade_by(tasks / "rye", "return Scores(judge.mark('Kind?', messages))"))
    assert result.status == "error" and "no clear mark" in result.problem


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("1 / 0", "raised ZeroDivisionError on line 5 of grader.py"),
        ("raise SystemExit", "with no score"),
    ],
)
def test_a_broken_grader_is_not_the_agents_failure(tasks, line, problem):
    result = worldsim.run(grade_by(tasks / "rye", line))
    assert result.status == "error" and problem in result.problem


def test_a_grader_builds_on_another_tasks(tasks):
    shutil.copytree(tasks / "rye", tasks / "spelt")
    code = "from claw_eval.graders.registry import peer_grader\nGrader = peer_grader('rye')"
    (tasks / "spelt" / "grader.py").write_text(code)
    assert worldsim.run(tasks / "spelt", ordering(40)).passed


def test_the_persona_plays_the_user_for_its_rounds(tasks, model, monkeypatch, cli):
    monkeypatch.setenv("WORLDSIM_USER", "openai/user")
    monkeypatch.setenv("WORLDSIM_JUDGE", "openai/judge")
    model.script = [Reply("Twelve."), Reply("Round?"), Reply('{"score": 1}')]
    answers = ["For how many?", "26 cm.", "Yes."]

    def agent(turn):
        assert turn.instructions == "Ask for what you lack."
        turn.say(answers.pop(0))

    assert worldsim.run(tasks / "cake", agent, "run.db").passed
    assert cli("replay", "run.db").out.startswith("identical")
    assert [each.body["model"] for each in model.requests] == ["user", "user", "judge"]
    assert "twelve guests" in json.dumps(model.requests[0].body)
    assert model.requests[-1].parts[0][1] == (
        "user: How large a cake do I need?\nassistant: For how many?\n"
        "user: [user_agent]\nTwelve.\nassistant: 26 cm.\n"
        "user: [user_agent]\nRound?\nassistant: Yes."
    )


@both_shells
@pytest.mark.parametrize(("sum", "score"), [("{ s += $1 } END { print s }", 1), ("1", 0.6)])
def test_a_shell_task_runs_on_the_laptop(tasks, shell, cli, sum, score):
    def agent(turn):
        done = turn.call("Bash", command=f"awk '{sum}' fixtures/takings.txt > sum.txt; ls fixtures")
        assert done == {"exit_code": 0, "stdout": "takings.txt\n", "stderr": ""}

    result = worldsim.run(tasks / "till", agent, "run.db")
    assert (result.score, result.problem) == (score, None)
    assert cli("replay", "run.db").out.startswith("identical")


@pytest.mark.parametrize("limit", [{"timeout": 7000}, {"timeout_seconds": 7}])
def test_a_commands_limit_is_in_either_unit(tasks, limit):
    worldsim.run(tasks / "till", lambda turn: turn.call("Bash", command="true", **limit), "run.db")
    with worldsim.open("run.db") as world:
        assert [event.args["timeout"] for event in world.events(kind="shell.run")] == [7]


def test_an_attached_image_reaches_the_model_and_its_oracle_only_the_grader(edit, model):
    task = edit("till", prompt={"text": "Which loaf?", "attachments": ["fixtures/loaf.png"]})
    Image.new("RGB", (4, 4)).save(task / "fixtures" / "loaf.png")
    (task / "fixtures" / "oracle.json").write_text('{"modality": "image"}')
    grade_by(
        task,
        "oracle = json.loads((task.task_file.parent / 'fixtures/oracle.json').read_text())",
        "return Scores([each['modality'] for each in media_events] == [oracle['modality']])",
    )
    look = tool("laptop_read_file", path="/workspace/fixtures/loaf.png")
    model.script = [Reply(calls=[tool("Bash", command="ls fixtures"), look])]
    assert worldsim.run(task, model.agent("openai")).passed
    shown = json.dumps(model.requests[-1].body)
    assert "Attached: /workspace/fixtures/loaf.png" in shown and "data:image/png" in shown
    assert "oracle" not in shown


@pytest.mark.parametrize(
    ("name", "keys", "reason"),
    [
        ("rye", {"services": [server("web_real")]}, "It needs the live web."),
        ("rye", {"services": [server("oven")]}, "a service that worldsim lacks: oven."),
        ("rye", {"services": [server("crm", CRM_FIXTURES="crm.json")]}, "its files: crm.json."),
        ("till", {"sandbox_files": ["film.mp4"]}, "lacks its files: tasks/till/film.mp4."),
        ("cake", {}, "set WORLDSIM_USER or WORLDSIM_JUDGE."),
    ],
)
def test_a_task_that_cannot_be_played_is_skipped_with_the_reason(edit, name, keys, reason):
    woken = []
    result = worldsim.run(edit(name, **keys), woken.append)
    assert (result.status, woken) == ("skipped", [])
    assert result.problem.endswith(reason)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"prompt": {}}, "task.yaml: prompt.text: Field required"),
        ({"services": [server("crm", CRM_FIXTURES="../crm.json")]}, "outside the checkout"),
        ({"services": [server("crm", CRM_FIXTURES="tasks/rye/grader.py")]}, "a JSON list"),
    ],
)
def test_a_task_that_is_written_wrongly_is_refused(edit, keys, problem):
    with pytest.raises(worldsim.BadInput, match=problem):
        worldsim.run(edit("rye", **keys), "idle", "run.db")
    assert not Path("run.db").exists()


def test_an_error_rate_becomes_seeded_faults(edit):
    inbox = server("gmail", GMAIL_FIXTURES="tasks/rye/fixtures/inbox.json", ERROR_RATE=0.9)
    task = grade_by(
        edit("rye", services=[inbox]),
        "return Scores({each['response_status'] for each in dispatches} == {200, 429, 500})",
    )

    def agent(turn):
        for _ in range(30):
            with suppress(worldsim.Refusal):
                turn.call("inbox_list")

    first, second = worldsim.run(task, agent), worldsim.run(task, agent)
    assert first.passed and first.hash == second.hash
