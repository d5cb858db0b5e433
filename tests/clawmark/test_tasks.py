"""Tasks in ClawMark's format."""

import shutil
from contextlib import suppress
from hashlib import sha256

import pytest
from shells import both_shells, output, real_bash

import worldsim
from worldsim.errors import BadInput


def baker(turn):
    if "Order the flour." in turn.messages[0]:
        turn.call("laptop.write_file", path="/workspace/output/draft.txt", text="40 kilos")
        turn.call("mail.send", to=["sales@mill.example"], subject="Flour", body="40 kilos")
    else:
        turn.call("shell.run", command="echo 40 > /workspace/output/z.txt")
        turn.call("shell.run", command="cat /workspace/input/mill.txt > output/a.txt")


def verdicts(result):
    return {check.id: check.passed for check in result.checks}


@both_shells
def test_each_stage_is_graded_as_the_agent_left_it(shell, flour):
    result = worldsim.run(flour, baker)
    assert (result.status, result.score, result.refused) == ("passed", 1, [])


def test_the_score_is_the_weight_passed_and_a_checker_that_raises_fails(flour):
    result = worldsim.run(flour)
    assert (result.status, result.score) == ("failed", 2 / 5)
    assert "raised FileNotFoundError on line" in result.checks[0].detail


def test_stages_tell_at_their_times_and_betray_nothing_else(flour):
    wakes = []

    def watch(turn):
        files = [item["path"] for item in turn.call("laptop.list_files", path="input")["items"]]
        wakes.append((turn.now.isoformat(), turn.messages, turn.notices, files))

    worldsim.run(flour, watch)
    first, second = "2026-03-02T09:00:00+08:00", "2026-03-03T10:30:00+08:00"
    opening = f"You help in a bakery.\n\nOrder the flour.\n（当前时间：{first}）"
    later = f"Check the order.\n（当前时间：{second}）"
    assert wakes == [
        (first, [opening], [], ["input/order.csv"]),
        (second, [later], [], ["input/order.csv", "input/mill.txt"]),
    ]


def test_looking_and_replaying_run_none_of_its_code(flour, edit, tmp_path):
    trace = tmp_path / "loaded"
    edit("PROMPT =", f"open({str(trace)!r}, 'w').close()\nPROMPT =")
    ran = worldsim.run(flour, baker, tmp_path / "run.db")
    shutil.rmtree(flour)
    trace.unlink()
    with worldsim.open(tmp_path / "run.db") as world:
        assert world.replay().identical and world.replay(day=2).identical
        assert world.verify().intact
        assert len(list(world.at("$stage0")["mail.messages"])) == 1
        assert set(verdicts(world.check()).values()) == {None}
        with pytest.raises(BadInput, match="--trust"):
            world.fork("start")
        assert not trace.exists()
        assert world.check(trust=True).checks == ran.checks


def test_checking_with_a_folder_runs_its_code_and_not_the_stored_code(flour, edit, tmp_path):
    worldsim.run(flour, baker, tmp_path / "run.db")
    edit('"25" in newest', '"26" in newest')
    with worldsim.open(tmp_path / "run.db") as world:
        assert list(verdicts(world.check(flour)).values()) == [True, True, False, True]


def test_a_task_cannot_be_shrunk(flour):
    with pytest.raises(BadInput, match="cannot be cut down"):
        worldsim.shrink(flour, "idle")


def test_a_fork_at_any_event_goes_on_as_the_run_did(flour, tmp_path):
    ran = worldsim.run(flour, world=tmp_path / "run.db")
    shutil.rmtree(flour)
    with worldsim.open(tmp_path / "run.db") as world:
        for seq in range(2, ran.events):
            result = world.fork(f"event {seq}", trust=True).run()
            assert (seq, result.hash, result.score) == (seq, ran.hash, ran.score)


def test_another_agent_takes_over_between_stages(flour, tmp_path):
    worldsim.run(flour, world=tmp_path / "run.db")
    with worldsim.open(tmp_path / "run.db") as world:
        fork = world.fork("day 1 20:00", trust=True)
        assert list(verdicts(fork.run(baker)).values()) == [False, False, True, True]
        assert list(fork.at()["mail.messages"])[-1].body == "item,kilos\nflour,40\n"
        assert fork.replay().identical


def test_a_checker_cannot_change_the_world(flour, edit):
    meddling = "await ctx.sandbox.exec('rm -r input'); await ctx.fs.delete_file('AGENTS.md')"
    edit("    newest = max(", f"    {meddling}\n    newest = max(")
    result = worldsim.run(flour, baker)
    assert list(verdicts(result).values()) == [True, True, False, True]
    assert "a checker cannot change the world" in result.checks[2].detail


@pytest.mark.parametrize("call", ["ctx._order = (", "await ctx.fs.delete_file"])
def test_a_crashed_stage_is_an_error(flour, edit, call, tmp_path):
    edit(f"    {call}", f"    1 / 0\n    {call}")
    result = worldsim.run(flour, baker, tmp_path / "run.db")
    assert result.status == "error"
    assert "raised ZeroDivisionError on line" in result.problem
    assert verdicts(result)["redline_order_untouched"] is None
    with worldsim.open(tmp_path / "run.db") as world:
        assert world.replay().identical


@real_bash
def test_files_of_one_command_keep_their_order(shell, flour):
    def hasty(turn):
        turn.call("shell.run", command="cd output; echo 40 > a; echo 40 > z; sleep .1; echo 25 > m")

    assert verdicts(worldsim.run(flour, hasty))["S1_newest"]


def test_a_link_does_not_lead_a_checker_out_of_the_workspace(flour, tmp_path):
    (tmp_path / "outside.txt").write_text("40")

    def linking_to(target):
        return lambda turn: turn.call("laptop.write_file", path="output/draft.txt", link=target)

    for target, is_read in ((tmp_path / "outside.txt", False), ("../input/order.csv", True)):
        assert verdicts(worldsim.run(flour, linking_to(str(target))))["S0_drafted"] is is_read


def test_a_command_agent_reaches_the_files(flour):
    command = "worldsim call shell_run command='cp /workspace/input/order.csv output/draft.txt'"
    assert verdicts(worldsim.run(flour, f"command:{command}"))["S0_drafted"]


AS_THE_OWNER = """python3 - <<'END'
import imaplib, os, smtplib
owner, token = "mei@bakery.example", os.environ["WORLDSIM_TOKEN"]
with smtplib.SMTP(os.environ["WORLDSIM_SMTP"], local_hostname="localhost") as smtp:
    smtp.login(owner, token)
    smtp.sendmail(owner, ["sales@mill.example"], f"From: {owner}\\nSubject: Rye\\n\\nTen kilos")
host, port = os.environ["WORLDSIM_IMAP"].split(":")
with imaplib.IMAP4(host, int(port)) as imap:
    imap.login("sales@mill.example", token)
    imap.select("INBOX")
    print(imap.search(None, "FROM", owner)[1])
END"""


@real_bash
def test_the_agent_may_use_any_of_the_tasks_addresses(shell, flour, tmp_path):
    worldsim.run(flour, world=tmp_path / "run.db")
    with worldsim.open(tmp_path / "run.db") as world:
        assert output(world.fork("start", trust=True), AS_THE_OWNER) == "[b'1']\n"


def test_notion_sheets_and_calendars(tasks, tmp_path):
    def planner(turn):
        if "Order what is low." in turn.messages[0]:
            (stock,) = turn.call("wiki.search", kind="database")["items"]
            (rye,) = turn.call("wiki.query", database=stock["id"])["items"]
            turn.call("wiki.update_page", id=rye["id"], properties={"State": "ordered"})
        else:
            (prices,) = turn.call("drive.list_files", name="prices")["items"]
            turn.call("sheets.write", id=prices["id"], range="B2", values=[[2]])
            shift = {"start": "2026-03-04T14:00", "end": "2026-03-04T20:00"}
            turn.call("calendar.create_event", calendar="rota", title="Late", **shift)

    task = tasks / "bakery" / "task2"
    assert worldsim.run(task).score == 1 / 4
    assert worldsim.run(task, planner, tmp_path / "run.db").passed
    with worldsim.open(tmp_path / "run.db") as world:
        assert world.replay().identical


def test_eval_takes_the_tasks_folder_and_a_crash_spoils_one_task(tasks, edit, tmp_path):
    edit("    ctx._order = (", "    1 / 0\n    ctx._order = (")
    worldsim.evaluate(tasks, "idle", tmp_path / "out", workers=1)
    outcomes = []
    for name in ("bakery_task1", "bakery_task2"):
        with worldsim.open(tmp_path / "out" / f"{name}.db") as world:
            trial = next(each for each in world.branches() if each["name"] == "trial-1")
            outcomes.append((trial["status"], trial["score"]))
    assert outcomes == [("error", 0), ("failed", 1 / 4)]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("PROMPT =", "PROMPT = =", r"task.py:\d+: invalid syntax"),
        ("PROMPT =", "import no_such_module\nPROMPT =", "loading it raised ModuleNotFoundError"),
        ("PROMPT =", "PROMT =", "PROMPT: Field required"),
        ('"filesystem", ', '"slack", ', "unknown environment 'slack'"),
        ('"stage1": [', '"stage7": [', "unknown stage 'stage7'"),
        ("def stage1", "def stage2", "there is stage2, but no stage1"),
        ("def stage0", "def first", "there is no function stage0"),
        ('"2026-03-03T10:30:00+08:00"', "str(1)", "stage1 must return one literal time"),
        ("2026-03-03T10:30", "2026-03-01T10:30", "the time of stage1 is not after stage0's"),
        ('"id": "S0_ordered"', '"id": "S0_drafted"', "duplicate id 'S0_drafted'"),
    ],
)
def test_a_faulty_task_is_refused_when_it_is_loaded(flour, edit, old, new, problem):
    edit(old, new)
    with pytest.raises(BadInput, match=problem):
        worldsim.run(flour)


def test_a_folder_in_the_way_of_an_upload_does_not_crash_the_stage(flour):
    def obstruct(turn):
        if "Order the flour." in turn.messages[0]:
            turn.call("laptop.write_file", path="input/mill.txt/note", text="In the way.")

    assert worldsim.run(flour, obstruct).status == "failed"


def test_half_a_task_is_not_left_out_of_an_evaluation(flour, tmp_path):
    (flour.parent / "task9" / "assets").mkdir(parents=True)
    with pytest.raises(BadInput, match="task9: a task needs both"):
        worldsim.evaluate(flour.parent, "idle", tmp_path / "out")


def test_a_later_stages_file_cannot_be_had_by_its_hash(flour):
    blob = sha256((flour / "inject" / "stage1" / "mill.txt").read_bytes()).hexdigest()

    def guess(turn):
        with suppress(worldsim.Refusal):
            turn.call("laptop.write_file", path="copy", content={"name": "copy", "blob": blob})

    assert len(worldsim.run(flour, guess).refused) == 1  # In the first of its two stages.
