import json
import shutil

import pytest

import worldsim
from worldsim.adapters import clawanything

MAIL = [
    {
        "message_id": f"MSG-{day}",
        "from": "Odile Varga <odile@clay.example>",
        "to": "tam@kiln.example",
        "subject": f"Glaze batch {day} at $4",
        "date": f"2026-03-{day}T09:00:00+08:00",
        "body": "Ready.",
        "labels": ["inbox"],
        "is_read": False,
        "_noise": day == 30,
    }
    for day in (29, 30, 31, 10)
]
TIMELINE = """# Activity Timeline

| Time | Service | Action | Reference | Duration |
|------|---------|--------|-----------|----------|
| 2026-03-30 09:15:00 | gmail | open_message | MSG-30 | 3s |
| 2026-03-30 09:15:00 | gmail | open_message | MSG-30 | 3s |
| 2026-03-30 09:16:00 | gmail | discard_draft | - | - |
| 2026-04-03 09:00:00 | gmail | open_inbox | - | 1s |
"""
GMAIL_LOG = """# Gmail

| Time | Action | Reference | Duration |
|---|---|---|---|
| 2026-03-30 09:16:00 | discard_draft | - | - |
| 2026-02-01 08:00:00 | compose_new | $draft | 5s |
"""
LOGS = {
    "logs/timeline_20260330_20260403.md": TIMELINE,
    "logs/services/gmail_activity.md": GMAIL_LOG,
    "logs/work_journal.md": "The answer.",
}


def test_a_fixture_becomes_records_and_keeps_its_extra_fields(make_task, play):
    def agent(call):
        assert call("/gmail/messages/get", message_id="MSG-30") == MAIL[1]
        listed = call("/gmail/messages", query="GLAZE odile", offset=1, max_results=1)
        assert (listed["total"], listed["returned"]) == (3, 1)
        assert listed["messages"][0]["message_id"] == "MSG-30"
        assert call("/gmail/messages/get", message_id="x") == {"error": "Message x not found"}

    world = play(make_task({"gmail": MAIL}), agent)
    message = world.at().get("mail.messages", "MSG-30")
    assert (message.sender, message.subject) == ("odile@clay.example", "Glaze batch 30 at $4")
    [prompt] = world.events(kind=["assistant.tell"])
    assert prompt.args["text"] == "What is left to do for {{the}} $firing?"
    assert prompt.time.isoformat() == "2026-04-02T20:00:00+08:00"


def test_each_mailbox_has_its_own_mail_and_address(make_task, play):
    work = [MAIL[0] | {"to": "tam@works.example", "subject": "Rota"}]

    def agent(call):
        assert [each["subject"] for each in call("/workmail/messages")["messages"]] == ["Rota"]
        call("/workmail/send", to="odile@clay.example", subject="Yes", body="Friday.")

    view = play(make_task({"gmail": MAIL, "workmail": work}), agent).at()
    assert view["workmail.messages"][-1].sender == "tam@works.example"
    assert len(view["mail.messages"]) == len(MAIL)


def test_logs_become_history_and_files_without_the_journal(make_task, play):
    def agent(call):
        text = call("laptop.read_file", path="/workspace/logs/services/gmail_activity.md")["text"]
        assert text == GMAIL_LOG

    view = play(make_task({"gmail": MAIL}, files=LOGS), agent).at()
    assert [(x["time"], x["service"], x["text"]) for x in view.call("activity.list")["items"]][
        -4:
    ] == [
        ("2026-03-30T09:16:00+08:00", "gmail", "discard_draft"),
        ("2026-03-30T09:15:00+08:00", "gmail", "open_message MSG-30 (3s)"),
        ("2026-03-30T09:15:00+08:00", "gmail", "open_message MSG-30 (3s)"),
        ("2026-02-01T08:00:00+08:00", "gmail", "compose_new $draft (5s)"),
    ]
    assert len(view["activity.entries"]) == 4
    assert view.file("logs/timeline_20260330_20260403.md") == TIMELINE.encode()
    assert view.file("logs/work_journal.md") is None


def test_a_log_with_a_bad_time_is_named_with_its_line(make_task):
    task = make_task(files={"logs/timeline.md": TIMELINE.replace("2026-04-03", "Friday")})
    with pytest.raises(worldsim.BadInput, match=r"timeline.md:8: 'Friday 09:00:00' is not a time"):
        worldsim.run(task)


def test_missing_fixtures_are_named(make_task):
    task = make_task({"gmail": MAIL, "todo": []}, {"clock": []})
    shutil.rmtree(task / "fixtures/gui")
    (task / "fixtures/todo/rows.json").unlink()
    assert clawanything.source_of(task).document["task"]["skipped"] == (
        "Its folder lacks these files: fixtures/todo/rows.json, fixtures/gui/clock/rows.json."
    )


def test_an_unknown_app_is_named(make_task):
    skipped = clawanything.source_of(make_task(apps={"radio": []})).document["task"]["skipped"]
    assert skipped.endswith("lacks: radio_gui.")


@pytest.mark.parametrize("content", ["[{", '{"a": 1}', "[1]"])
def test_a_damaged_fixture_is_named(make_task, content):
    task = make_task({"todo": []})
    (task / "fixtures/todo/rows.json").write_text(content)
    with pytest.raises(worldsim.BadInput, match=r"todo/rows.json: it is no fixture for todo"):
        worldsim.run(task)


def test_a_row_that_cannot_be_a_record_is_named(make_task):
    task = make_task(apps={"clock": [{"alarm_id": "A7", "time": "seven"}]})
    with pytest.raises(worldsim.BadInput, match="row 'A7' of the fixture for clock_gui: time"):
        worldsim.run(task)


def _with_fixture_at(make_task, path):
    server = {"name": "todo", "env": {"TODO_FIXTURES": path}}
    rows = json.dumps([{"task_id": "TODO-1", "title": "Wedge clay"}])
    task = make_task(files={"fixtures/todo/tasks.json": rows})
    text = (task / "task.yaml").read_text()
    (task / "task.yaml").write_text(text.replace("services: []", f"services: [{server}]"))
    return task


def test_an_older_path_is_found_in_the_task(make_task, play):
    task = _with_fixture_at(make_task, "gen_tasks/T1/fixtures/todo/tasks.json")
    assert [each.title for each in play(task).at()["todo.tasks"]] == ["Wedge clay"]


def test_a_fixture_outside_the_task_is_refused(make_task):
    with pytest.raises(worldsim.BadInput, match="outside the task's folder"):
        worldsim.run(_with_fixture_at(make_task, "../tasks.json"))


def test_tasks_are_found_from_any_level_of_a_checkout(make_task, tmp_path):
    phone, tool = make_task(at="benchmark/gui/TGUI1"), make_task()
    (tmp_path / "other").mkdir()
    (tmp_path / "other/task.yaml").write_text("task_id: x\n")
    assert clawanything.tasks_in(tool) == clawanything.tasks_in(tool.parent) == [tool]
    assert clawanything.tasks_in(tmp_path) == [phone, tool]
    assert clawanything.tasks_in(tmp_path / "benchmark") == [phone, tool]
    assert clawanything.tasks_in(tmp_path / "other") == []


def test_without_a_checkout_the_score_is_partial(make_task):
    result = worldsim.run(make_task({"gmail": MAIL}))
    assert result.status == "partial"
    assert "src/claw_anything" in result.checks[0].detail
