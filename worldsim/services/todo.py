"""Each person's to-do list."""

from typing import Any, Literal

from worldsim import Context, Index, Limit, Person, Record, Refusal, Service, Time, page
from worldsim.actions.fields import Title
from worldsim.actions.service import given

service = Service("todo", description="Each person's to-do list.")

_DONE_FLAGS = {"open": [False], "done": [True], "all": [False, True]}


def _notice(task: "Task", op: str) -> str:
    what = {"create": "added", "delete": "deleted"}.get(op, "done" if task.done else "changed")
    return f"To-do {what}: {task.title}"


@service.collection(
    "tasks",
    visible_to=("owner",),
    indexes={
        "status": Index(("owner", "done")),
        "due": Index(("owner", "done"), order="due", only="due"),
    },
    notice=_notice,
)
class Task(Record, frozen=True, kw_only=True):
    owner: Person
    title: str
    done: bool = False
    due: Time | None = None
    notes: str = ""
    completed: Time | None = None


@service.write()
def create_task(ctx: Context, title: Title, due: Time | None = None, notes: str = "") -> Task:
    """Add a task."""
    return ctx.create(Task(id=ctx.new_id(), owner=ctx.person, title=title, due=due, notes=notes))


@service.write()
def update_task(
    ctx: Context,
    id: str,
    title: Title | None = None,
    due: Time | None = None,
    notes: str | None = None,
    clear_due: bool = False,
) -> Task:
    """Change the given fields of a task. `clear_due` removes its due time."""
    if due and clear_due:
        raise Refusal("invalid", "give due or clear_due, not both", "due")
    task = ctx.update(ctx.get(Task, id), **given(title=title, due=due, notes=notes))
    return ctx.update(task, due=None) if clear_due else task


@service.write()
def complete_task(ctx: Context, id: str) -> Task:
    """Tick a task off. One that is already done stays as it is."""
    task = ctx.get(Task, id)
    return task if task.done else ctx.update(task, done=True, completed=ctx.now)


@service.write()
def reopen_task(ctx: Context, id: str) -> Task:
    """Mark a task as not done."""
    return ctx.update(ctx.get(Task, id), done=False, completed=None)


@service.write(marks=("destroys",))
def delete_task(ctx: Context, id: str) -> dict[str, str]:
    """Delete a task for good."""
    ctx.delete(ctx.get(Task, id))
    return {"deleted": id}


@service.read()
def get_task(ctx: Context, id: str) -> Task:
    """Read one task."""
    return ctx.get(Task, id)


@service.read()
def list_tasks(
    ctx: Context,
    status: Literal["open", "done", "all"] = "all",
    limit: Limit = 100,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List tasks, oldest first."""
    keys = [(ctx.person, done) for done in _DONE_FLAGS[status]]
    return page(ctx.scan(Task, "status", *keys, after=cursor), limit)
