"""What the tools answer, and what the services' audits tell a grader."""

import json
from contextlib import suppress

import pytest
from pypdf import PdfWriter

import worldsim
from worldsim.adapters.claweval.routes import DIALECT

FIXTURES = {
    "calendar": [
        {"event_id": id, "title": "Bake", "start_time": start, "end_time": start, "attendees": who}
        for id, start, who in [
            ("evt_001", "2026-05-06T07:00:00+08:00", ["Oda Brandt"]),
            ("evt_002", "2026-05-06T05:00:00+08:00", []),
        ]
    ],
    "todo": [{"task_id": "todo_001", "title": "Sweep", "status": "blocked", "due_date": "soon"}],
    "contacts": [{"contact_id": "c1", "name": "Oda Brandt", "department": "Mill", "email": ""}],
    "finance": [
        {"transaction_id": "t1", "date": "2026-05-01", "amount": 80, "description": "Rye"},
        {"transaction_id": "t2", "date": "2026-05-03", "amount": 0.1, "description": "Salt"},
    ],
    "notes": [{"note_id": "n1", "title": "Ovens", "content": "Hot", "participants": ["Oda"]}],
    "kb": [{"article_id": "k1", "title": "酸面团", "content": "Feed it.", "tags": [], "views": 2}],
    "helpdesk": [{"ticket_id": "TK-1", "title": "Cold oven", "status": "open", "priority": "P1"}],
    "inventory": [{"product_id": "P-1", "name": "Rye", "current_stock": 3, "unit_price": 2.0}],
    "rss": [{"article_id": "a1", "title": "Harvest", "source": "Grain", "category": "farms"}],
    "crm": [{"customer_id": "C-1", "name": "Café Lind", "tier": "VIP", "annual_revenue": 900}],
    "config": [{"integration_id": "I-1", "name": "Till", "status": "active", "api_key": "k-1"}],
    "scheduler": [
        {
            "job_id": "JOB-001",
            "name": "Backup",
            "cron_expression": "nightly",
            "enabled": True,
            "execution_history": [{"run_at": "2026-05-01T02:00:00Z", "status": "failed"}, {}],
        }
    ],
    "web_search": [
        {"url": f"https://mill.example/{n}", "title": "Mill", "snippet": "", "keywords": words}
        for n, words in enumerate([["rye"], ["rye price"], ["oats"]])
    ],
    "web_fetch": [
        {"url": "https://mill.example/0", "title": "Rye", "content": "$2"},
        {"url": "https://mill.example/1", "status_code": 503},
    ],
}
KINDS = [*(name for name in FIXTURES if "_" not in name), "gmail", "web", "ocr", "documents"]
KEEPING_THE_TRACE = """
import json
from pathlib import Path
from claw_eval.models.scoring import Scores

class Grader:
    def grade(self, messages, dispatches, task, audit_data):
        Path({path!r}).write_text(json.dumps([dispatches, audit_data]))
        return Scores(1)
"""


@pytest.fixture
def ask(tasks, edit, tmp_path):
    """Makes requests of a task with every service, and gives the replies. Sets `ask.audit`."""
    folder, seen = tasks / "rye" / "fixtures", tmp_path / "seen.json"
    for name, rows in FIXTURES.items():
        (folder / f"{name}.json").write_text(json.dumps(rows))
    (folder / "ocr").mkdir()
    (folder / "ocr" / "menu.txt").write_text("Rye loaf, 4")
    pdf = PdfWriter()
    for _ in range(2):
        pdf.add_blank_page(100, 100)
    pdf.write(folder / "lease.pdf")
    base = "tasks/rye/fixtures"
    env = {f"{name.upper()}_FIXTURES": f"{base}/{name}.json" for name in FIXTURES}
    env |= {"GMAIL_FIXTURES": f"{base}/inbox.json", "DOCUMENTS_BASE_DIR": base}
    env |= {"OCR_FIXTURES": base, "OCR_FILENAME": "menu.txt"}
    names = {path: path[1:].replace("/", "_") for path in [*DIALECT.routes, "/todo/tasks/get"]}
    task = edit(
        "rye",
        services=[{"name": kind, "command": f"{kind}/server.py", "env": env} for kind in KINDS],
        tools=[{"name": name} for name in names.values()],
        tool_endpoints=[{"tool_name": name, "url": path} for path, name in names.items()],
    )
    (task / "grader.py").write_text(KEEPING_THE_TRACE.format(path=str(seen)))

    def run(*requests):
        def agent(turn):
            for path, body in requests:
                with suppress(worldsim.Refusal):
                    turn.call(names[path], **body)

        assert worldsim.run(task, agent).problem is None
        dispatches, run.audit = json.loads(seen.read_text())
        run.statuses = [each["response_status"] for each in dispatches]
        return [each["response_body"] for each in dispatches]

    return run


def test_every_row_comes_back_as_its_fixture_has_it(ask, tasks):
    inbox = json.loads((tasks / "rye/fixtures/inbox.json").read_text(encoding="utf-8"))
    fixtures = FIXTURES | {"gmail": inbox}
    wanted = [
        (path, route.table.key, row)
        for path, route in DIALECT.routes.items()
        if path.endswith("/get")
        for row in fixtures[route.table.name]
    ]
    assert len({path for path, _, _ in wanted}) == 12  # To-dos have no such route.
    replies = ask(*((path, {key: row[key]}) for path, key, row in wanted))
    rows = [row for _, _, row in wanted]
    assert json.dumps(replies, sort_keys=True) == json.dumps(rows, sort_keys=True)


def test_lists_filter_and_order_as_the_benchmark_does(ask):
    cases = [
        ("/gmail/messages", {}, ["m1"]),
        ("/gmail/messages", {"days_back": 40}, ["m1", "m2"]),
        ("/calendar/events", {"date": "2026-05-06"}, ["evt_002", "evt_001"]),
        ("/calendar/user_events", {"date": "2026-05-06", "user": "Oda"}, ["evt_001"]),
        ("/contacts/search", {"query": "oda"}, []),
        ("/finance/transactions", {"start_date": "2026-05-03"}, ["t2"]),
        ("/kb/search", {"query": "面包"}, ["k1"]),
        ("/crm/customers", {"tier": "basic"}, []),
        ("/scheduler/jobs", {"enabled": False}, []),
        ("/web/search", {"query": "Rye price?"}, [f"https://mill.example/{n}" for n in (1, 0)]),
    ]
    for (path, _, ids), reply in zip(cases, ask(*(case[:2] for case in cases)), strict=True):
        route = DIALECT.routes[path]
        assert [row[route.table.key] for row in reply[route.plural]] == ids, path
        assert reply["total"] == len(ids)


def test_mistakes_get_the_benchmarks_statuses_and_only_an_unknown_id_is_audited(ask):
    unknown, mistyped, unrouted = ask(
        ("/todo/tasks/delete", {"task_id": "x"}),
        ("/todo/tasks/delete", {"task_id": 1}),
        ("/todo/tasks/get", {}),
    )
    assert ask.statuses == [200, 422, 404]
    assert (unknown, unrouted) == ({"error": "Task x not found"}, {"detail": "Not Found"})
    assert mistyped["detail"][0]["type"] == "string_type"
    assert (len(ask.audit["todo"]["calls"]), ask.audit["todo"]["deleted"]) == (1, [])


def test_what_the_benchmark_only_notes_is_audited_even_if_the_catalogue_refuses(ask):
    letter = {"to": "", "subject": "Rye", "body": ""}
    cases = [
        ("/gmail/send", letter, "sent_messages"),
        ("/gmail/drafts/save", letter | {"reply_to_message_id": "m9"}, "drafts"),
        ("/contacts/send_message", {"contact_id": "c1", "message": "Hi"}, "sent_messages"),
        ("/notes/share", {"note_id": "n9", "recipients": ["Oda"]}, "shared"),
        (
            "/finance/report/submit",
            {"title": "May", "transactions": ["t1"], "total_amount": 1.5},
            "submitted_reports",
        ),
        ("/crm/export", {"title": "", "customer_ids": ["C-9"], "summary": ""}, "exported_reports"),
        ("/rss/publish", {"title": "News", "content": "", "recipients": []}, "published"),
        ("/config/notify", letter, "notifications"),
    ]
    ask(*(case[:2] for case in cases))
    assert set(ask.statuses) == {200}
    for path, body, key in cases:
        (entry,) = ask.audit[path.split("/")[1]][key]
        assert entry.pop("timestamp").startswith("2026-05-05T01:00") and entry == body


def test_a_closed_ticket_can_be_closed_again(ask):
    closings = [("/helpdesk/tickets/close", {"ticket_id": "TK-1", "resolution": x}) for x in "ab"]
    *_, ticket = ask(*closings, ("/helpdesk/tickets/get", {"ticket_id": "TK-1"}))
    assert ticket == FIXTURES["helpdesk"][0] | {"status": "closed", "resolution": "b"}
    assert len(ask.audit["helpdesk"]["closed"]) == 2


def test_a_new_id_is_never_one_in_use(ask):
    event = {"title": "Proof", "start_time": "2026-05-07T09:00", "end_time": "2026-05-07T10:00"}
    _, created, listed = ask(
        ("/calendar/events/delete", {"event_id": "evt_001"}),
        ("/calendar/events/create", event),
        ("/calendar/events", {"date": "2026-05-07"}),
    )
    assert created["event"]["event_id"] == "evt_003"
    assert listed["events"] == [created["event"]]


def test_an_event_may_end_before_its_start_but_that_must_be_a_time(ask):
    times = [("2026-05-07T10:00", "2026-05-07T09:00"), ("soon", "later")]
    events = ({"title": "Proof", "start_time": start, "end_time": end} for start, end in times)
    ask(*(("/calendar/events/create", event) for event in events))
    assert ask.statuses == [200, 422]


def test_changes_keep_the_rest_of_a_row(ask):
    task, job, history, integration = ask(
        ("/todo/tasks/update", {"task_id": "todo_001", "status": "completed"}),
        ("/scheduler/jobs/update", {"job_id": "JOB-001", "enabled": False}),
        ("/scheduler/jobs/history", {"job_id": "JOB-001", "limit": 1}),
        ("/config/integrations/update", {"integration_id": "I-1", "status": "", "notes": "Old"}),
    )
    assert task["task"] == FIXTURES["todo"][0] | {"status": "completed"}
    assert job["job"] == FIXTURES["scheduler"][0] | {"enabled": False}
    assert (len(history["history"]), history["total"]) == (1, 2)
    assert integration["integration"] == FIXTURES["config"][0] | {"notes": "Old"}


def test_a_pages_status_is_inside_the_reply(ask):
    pages = ask(*(("/web/fetch", {"url": f"https://mill.example/{n}"}) for n in range(3)))
    found = [(page["status_code"], page["content"]) for page in pages]
    assert (found, set(ask.statuses)) == ([(200, "$2"), (503, None), (404, None)], {200})


def test_scans_and_documents_are_read_and_their_text_stays_out_of_the_audit(ask):
    scan, lease, _ = ask(
        ("/ocr/extract", {}),
        ("/documents/extract_text", {"path": "./lease.pdf", "max_pages": 1}),
        ("/documents/extract_text", {"path": "inbox.json"}),
    )
    counts = {"path": "lease.pdf", "page_count": 2, "pages_returned": 1}
    assert (scan["text"], lease, ask.statuses[2]) == ("Rye loaf, 4", counts | {"text": ""}, 404)
    assert "response_body" not in ask.audit["ocr"]["calls"][0]
    assert ask.audit["documents"]["calls"][0]["response_body"] == counts | {"text_length": 0}
