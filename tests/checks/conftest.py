import pytest
import yaml
from helpers import call, named, scenario, step

import worldsim


@pytest.fixture
def story():
    """The agent mails Ivo twice, fails to mail Lena, renames one to-do and deletes another."""
    report = {"name": "report.txt", "text": "Fine"}
    first = {"to": ["ivo", "lena"], "subject": "Café", "body": "Room 12 (east) at 14:00"}
    return scenario(
        records={"todo.tasks": [{"id": "tax", "title": "File taxes", "due": "day 4 12:00"}]},
        timeline=[
            named("chore", step("start", "me", "todo.create_task", title="Water plants")),
            named("note", step("day 1 09:00", "ivo", "mail.send", to="me", subject="12 (east")),
            {"id": "answer", "when": {"did": "assistant.ask"}, "tell": "Yes"},
        ],
        solution=[
            {"at": "day 2 09:00", **call("mail.send", **first, attachments=[report])},
            {"at": "day 3 09:00", **call("mail.send", to="ivo", subject="9.5", body="Thanks")},
            {"at": "day 3 10:00", **call("mail.send", to="lena", body="Psst", reply_to="gone")},
            {"at": "day 4 09:00", **call("todo.update_task", id="tax", title="Pay taxes")},
            {"at": "day 4 10:00", **call("todo.delete_task", id="$chore")},
            {"at": "end", "say": "Bye"},
        ],
    )


@pytest.fixture
def grade(story):
    def run(*checks):
        numbered = [{"id": f"c{number}", **check} for number, check in enumerate(checks)]
        return worldsim.run(story | {"checks": numbered}, "solution")

    return run


@pytest.fixture
def verdict(grade):
    """Grade the story by one check, written as in a file."""
    return lambda text: grade(yaml.safe_load(f"{{{text}}}")).checks[0]
