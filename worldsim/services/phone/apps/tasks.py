"""The to-do list."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from worldsim import Context
from worldsim.services.phone import wording
from worldsim.services.phone.forms import (
    beside,
    date_field,
    delete_button,
    field,
    form,
    time_field,
    typed_time,
)
from worldsim.services.phone.notifications import MOST_PER_APP
from worldsim.services.phone.registry import App, Notification
from worldsim.services.phone.screen import theme
from worldsim.services.phone.screen.nodes import Node, text
from worldsim.services.phone.ui import Ui
from worldsim.services.phone.widgets import (
    checkbox,
    floating_button,
    heading,
    item,
    listing,
    page,
    tabs,
)
from worldsim.services.todo import Task

app = App("tasks", "org.worldsim.tasks", "task", "#5b5fe0", service="todo")

_USUAL_TIME = "09:00"


@app.notifies
def due(ctx: Context) -> Iterator[Notification]:
    tasks = ctx.scan(Task, "due", (ctx.person, False), high=ctx.now, backwards=True)
    for task in islice(tasks, MOST_PER_APP):
        yield Notification(task.due or ctx.now, task.title, "Due", task, "edit", {"id": task.id})


@app.page
def main(ui: Ui) -> Node:
    choice = tabs(ui, "show", "To do", "Completed")
    done = ui["show"] == "Completed"
    tasks = ui.ctx.scan(Task, "status", (ui.ctx.person, done), backwards=done)
    return page(
        heading("Tasks"),
        choice,
        listing((_entry(ui, task) for task in tasks), "No tasks", "task"),
        button=floating_button("add", "New task", lambda: ui.go("edit")),
    )


def _entry(ui: Ui, task: Task) -> Node:
    def flip() -> None:
        ui.do("todo.reopen_task" if task.done else "todo.complete_task", id=task.id)
        ui.toast("Task reopened" if task.done else "Task completed")

    when = None
    if task.due:
        color = theme.DANGER if task.due <= ui.ctx.now and not task.done else theme.ACCENT
        when = text(wording.day_and_clock(ui.ctx, task.due), 36, color, id="due")
    return item(
        task.title,
        task.notes,
        when,
        lead=checkbox(f"{'Reopen' if task.done else 'Complete'} {task.title}", task.done, flip),
        shows=[task],
        on_tap=lambda: ui.go("edit", id=task.id),
        pad=(28, 26),
        gap=24,
    )


@app.page
def edit(ui: Ui) -> Node:
    task = ui.record(Task)
    if task:
        ui.prefill(title=task.title, notes=task.notes)
    if task and task.due:
        ui.prefill(date=str(task.due.date()), time=wording.clock(task.due))
    elif ui["date"]:
        ui.prefill(time=_USUAL_TIME)

    def save() -> None:
        ui.required("title", "Enter a title")
        fields: dict[str, Any] = ui.edited("title", "notes")
        if ui.edited("date", "time"):
            if ui["date"] or (ui["time"] and not (task and task.due)):
                fields["due"] = typed_time(ui, "date", "time")
            elif task:
                fields["clear_due"] = True
        ui.save("todo", "task", task, **fields)

    return form(
        ui,
        "Edit task" if task else "New task",
        save,
        field(ui, "title", "Title"),
        beside(date_field(ui, "date", "Due date"), time_field(ui, "time", "Due time")),
        field(ui, "notes", "Notes", multiline=True),
        delete=delete_button(ui, "todo", "task", task),
        shows=[task],
    )
