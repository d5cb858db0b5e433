"""To-dos, contacts and notes."""

from dataclasses import dataclass

from worldsim import Context
from worldsim.adapters.dialects.columns import Column, address_of, addresses_of, day
from worldsim.adapters.dialects.filters import equal_or_all, substring
from worldsim.adapters.dialects.operations import Changing, Creating, Deleting, Getting, Listing
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, TEXTS, Echoing, Route, timestamp
from worldsim.adapters.dialects.tables import Row, Table, alike

_DONE = ("completed", "done")

TODO = Table(
    "todo",
    "todo.tasks",
    "Task",
    "task_id",
    {
        "title": "title",
        "description": "notes",
        "due_date": day("due"),
        "status": Column("done", _DONE.__contains__, lambda done: _DONE[0] if done else "pending"),
    },
    stand_ins={"title": "Untitled"},
    new_id="todo_{:03d}",
    dated_by="created_at",
)
CONTACTS = Table(
    "contacts",
    "contacts.contacts",
    "Contact",
    "contact_id",
    alike("name", "email", "phone", "title", "notes"),
    stand_ins={"name": "Unnamed"},
)
NOTES = Table(
    "notes",
    "notes.notes",
    "Note",
    "note_id",
    {"title": "title", "content": "text", "created_at": "modified"},
    stand_ins={"title": "Untitled"},
    dated_by="created_at",
)


@dataclass(frozen=True, kw_only=True)
class _ChangingTask(Changing):
    def apply(self, ctx: Context, row: Row, changes: Values) -> None:
        super().apply(ctx, row, changes)
        if "status" in changes and (changes["status"] in _DONE) != row.record.done:
            action = "todo.reopen_task" if row.record.done else "todo.complete_task"
            ctx.relay(action, id=row.record.id)


def _new_task(ctx: Context, request: Values) -> Values:
    description = request["description"] or ""
    return {
        "description": description,
        "status": "pending",
        "tags": [],
        "created_at": timestamp(ctx),
    }


def _message_to_contact(ctx: Context, request: Values) -> Values:
    contact = CONTACTS.get(ctx, request["contact_id"]).record
    return {"to": [contact.email or address_of(contact.name)], "body": request["message"]}


def _shared_note(ctx: Context, request: Values) -> Values:
    note = NOTES.get(ctx, request["note_id"]).record
    return {"to": addresses_of(request["recipients"]), "subject": note.title, "body": note.text}


ROUTES: dict[str, Route] = {
    "/todo/tasks": Listing(
        table=TODO,
        action="todo.list_tasks",
        takes={"status": (str, "all")},
        plural="tasks",
        filters=[equal_or_all("status")],
    ),
    "/todo/tasks/create": Creating(
        table=TODO,
        action="todo.create_task",
        takes={"title": str, "description": TEXT, "priority": (str, "medium"), "due_date": TEXT},
        noun="task",
        filled=_new_task,
    ),
    "/todo/tasks/update": _ChangingTask(
        table=TODO,
        action="todo.update_task",
        takes={"title": TEXT, "priority": TEXT, "status": TEXT, "tags": TEXTS},
        noun="task",
        audit="updated_tasks",
    ),
    "/todo/tasks/delete": Deleting(
        table=TODO, action="todo.delete_task", noun="task", audit="deleted"
    ),
    "/contacts/search": Listing(
        table=CONTACTS,
        action="contacts.search",
        takes={"query": str, "department": TEXT},
        plural="contacts",
        filters=[substring("query", "name"), substring("department")],
    ),
    "/contacts/get": Getting(table=CONTACTS, action="contacts.get_contact"),
    "/contacts/send_message": Echoing(
        table=CONTACTS,
        action="mail.send",
        takes={"contact_id": str, "message": str},
        status="sent",
        noun="record",
        arguments=_message_to_contact,
        audit="sent_messages",
    ),
    "/notes/list": Listing(
        table=NOTES,
        action="notes.list_notes",
        takes={"max_results": (int, 10)},
        plural="notes",
        brief=["note_id", "title", "created_at", "participants", "duration_minutes"],
    ),
    "/notes/get": Getting(table=NOTES, action="notes.get_note"),
    "/notes/share": Echoing(
        table=NOTES,
        action="mail.send",
        takes={"note_id": str, "recipients": list[str]},
        status="shared",
        noun="record",
        arguments=_shared_note,
        audit="shared",
    ),
}
