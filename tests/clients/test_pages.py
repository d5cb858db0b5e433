"""The example on each client's page reaches its service."""

import re
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
RECORDS = {
    "mail.messages": [{"sender": "ivo", "subject": "Keys", "body": "Where are they?"}],
    "chat.channels": [{"name": "ops"}],
    "drive.files": [{"name": "rota.txt", "text": "Monday: Ivo"}],
    "docs.documents": [{"id": "minutes", "title": "Minutes", "text": "Held on {{{{day}}"}],
}
SERVICES = ["mail", "calendar", "chat", "wiki", "drive", "docs", "sheets"]


@pytest.mark.parametrize(
    ("page", "service"),
    [
        ("clients.md", "mail"),
        ("clients/gmail.md", "mail"),
        ("clients/drive.md", "drive"),
        ("clients/docs.md", "docs"),
        ("clients/sheets.md", "drive"),
        ("clients/slack.md", "chat"),
        ("clients/notion.md", "wiki"),
        ("clients/caldav.md", "calendar"),
        ("clients/smtp.md", "mail"),
        ("clients/imap.md", "mail"),
    ],
)
def test_the_example_makes_its_calls(served, monkeypatch, page, service):
    run = served(services=SERVICES, records=RECORDS)
    for key, address in run.doors.items():
        monkeypatch.setenv(f"WORLDSIM_{key.upper()}", address)
    [example] = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    api = Path(page).stem
    version = {"gmail": "v1", "drive": "v3", "docs": "v1"}.get(api)
    exec(example, {api: run.google(api, version)} if version else {})
    assert {(call.kind.partition(".")[0], call.error) for call in run.events()} == {(service, None)}
