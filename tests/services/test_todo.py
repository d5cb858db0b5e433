"""To-do lists."""

import pytest
from helpers import step


@pytest.fixture
def tasks(live):
    rows = [{"id": name, "title": name, "done": name == "b"} for name in "abcde"]
    return live(records={"todo.tasks": [*rows, {"id": "secret", "title": "x", "owner": "ivo"}]})


def test_a_task_remembers_when_it_was_first_ticked_off(tasks):
    done = tasks.call("todo.complete_task", id="a")
    assert (done["done"], done["completed"]) == (True, "2026-03-02T08:00:00+01:00")
    tasks.advance("1h")
    assert tasks.call("todo.complete_task", id="a") == done
    assert tasks.call("todo.reopen_task", id="a") == done | {"done": False, "completed": None}


def test_a_due_time_stays_until_it_is_cleared(tasks, refused):
    task = tasks.call("todo.create_task", title="Pay", due="day 2 12:00")["id"]
    tasks.call("todo.update_task", id=task, title="Pay rent", due=None)
    assert tasks.call("todo.get_task", id=task)["due"] == "2026-03-03T12:00:00+01:00"
    assert refused(tasks, "todo.update_task", id=task, due="end", clear_due=True).field == "due"
    cleared = tasks.call("todo.update_task", id=task, clear_due=True, notes="Cash")
    assert (cleared["title"], cleared["due"], cleared["notes"]) == ("Pay rent", None, "Cash")


@pytest.mark.parametrize(
    ("status", "expected"), [("all", "abcde"), ("open", "ade"), ("done", "bc")]
)
def test_tasks_are_listed_oldest_first_by_status(tasks, every_page, status, expected):
    tasks.call("todo.complete_task", id="c")
    listed = every_page(tasks, "todo.list_tasks", status=status)
    assert "".join(task["id"] for task in listed) == expected


@pytest.mark.parametrize("action", ["todo.complete_task", "todo.delete_task"])
def test_paging_goes_on_after_the_last_task_seen_is_dealt_with(tasks, action):
    first = tasks.call("todo.list_tasks", status="open", limit=2)
    tasks.call(action, id=first["next"])
    rest = tasks.call("todo.list_tasks", status="open", cursor=first["next"])
    assert [task["id"] for task in rest["items"]] == ["d", "e"]


@pytest.mark.parametrize("verb", ["get", "update", "complete", "reopen", "delete"])
def test_another_persons_task_is_out_of_reach(tasks, refused, verb):
    assert refused(tasks, f"todo.{verb}_task", id="secret").code == "not_found"


def test_the_agent_gets_notice_of_the_personas_tasks(live):
    fork = live(
        timeline=[
            step("day 1 09:00", "me", "todo.create_task", title="Pay") | {"id": "pay"},
            step("day 1 09:01", "ivo", "todo.create_task", title="Not yours"),
            step("day 1 09:02", "me", "todo.complete_task", id="$pay"),
        ]
    )
    assert fork.advance("2h")["notices"] == ["To-do added: Pay", "To-do done: Pay"]
