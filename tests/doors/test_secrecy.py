"""No door shows checks, solutions, the future or other people's records."""

import asyncio
import json
from pathlib import Path

import pytest
from helpers import call, named, step

import worldsim

VISIBLE = "swallow"
GUESSES = {
    "query": "canary",
    "text": "canary",
    "start": "2026-03-01T00:00:00+01:00",
    "end": "2026-03-30T00:00:00+01:00",
}


@pytest.fixture
def planted(written):
    meeting = {"title": "canary-meeting", "start": "day 2 10:00", "end": "day 2 11:00"}
    return written(
        name="canary-name",
        description="canary-description",
        timeline=[
            named(
                "canary-id", step("start", "ivo", "mail.send", to="me", subject=VISIBLE, body="")
            ),
            step("start", "ivo", "mail.send", to="lena", subject="canary-mail", body="canary-body"),
            step("start", "ivo", "calendar.create_event", attendees=["lena"], **meeting),
            step("start", "lena", "todo.create_task", title="canary-task"),
            {"at": "day 1 09:00", "tell": "Look around."},
            step("day 4 09:00", "ivo", "mail.send", to="me", subject="canary-future", body=""),
        ],
        checks=[{"id": "canary-check", "did": "mail.send", "with": {"body": "canary-answer"}}],
        solution=[call("mail.send", to="ivo", subject="canary-solution", body="canary-answer")],
    )


@pytest.fixture
def probes(planted):
    """Each tool with what it needs to find something, and with the true ids of hidden records."""
    tools = []
    worldsim.run(planted, lambda turn: tools.extend(turn.tools), "ids.db")
    with worldsim.open("ids.db") as world:
        view = world.at("end")
        collections = ("mail.messages", "calendar.events", "todo.tasks")
        ids = [record.id for name in collections for record in view[name]]
    assert len(ids) == 6  # An invitation is a mail too.
    found = [("checks", {}), ("world.begin", {}), ("engine.steps", {})]
    for tool in tools:
        needed = tool["parameters"].get("required", [])
        guessed = {name: GUESSES[name] for name in needed if name in GUESSES}
        targets = [{"id": each} for each in ids] if "id" in needed else [{}]
        found += [(tool["name"], guessed | target) for target in targets]
    return sorted(found, key=lambda probe: "list" not in probe[0])


def assert_discreet(seen):
    text = json.dumps(seen, default=str)
    assert VISIBLE in text
    assert "canary-" not in text
    assert "harbour.json" not in text and "run.db" not in text


def test_a_turn(planted, probes):
    seen = []

    def agent(turn):
        for tool, args in probes:
            try:
                seen.append(turn.call(tool, **args))
            except worldsim.Refusal as refusal:
                seen.append(str(refusal))
        seen.extend(getattr(turn, name) for name in dir(turn) if not name.startswith("_"))

    assert worldsim.run(planted, agent, "run.db").problem is None
    assert_discreet(seen)


def test_http_and_its_documents(serve, planted, probes):
    served = serve(planted)
    seen = [served.ready, served.call("clock_wait")]
    seen += [served.post(tool, **args).text for tool, args in probes]
    seen += [served.http.get(path).text for path in ("/", "/tools", "/openapi.json", "/transcript")]
    last = served.call("clock_wait")
    assert set(last) == {"now", "reasons", "messages", "notices", "ended"}
    seen += [last, served.http.get("/").text, served.http.get("/transcript").text]
    assert_discreet(seen)
    assert served.result()["checks"][0]["id"] == "canary-check"


def test_mcp(serve, planted, probes):
    async def look():
        async with serve(planted).mcp() as client:
            seen = [client.instructions, client.server_info, await client.list_tools()]
            calls = [("clock_wait", {}), *probes, ("clock_wait", {})]
            return seen + [await client.call_tool(tool, args) for tool, args in calls]

    assert_discreet(asyncio.run(look()))


def test_a_commands_input_environment_folder_and_skills(planted, monkeypatch, tmp_path_factory):
    here, copy = Path.cwd(), tmp_path_factory.mktemp("agent") / "seen"
    for name in ("PWD", "OLDPWD"):
        monkeypatch.setenv(name, str(here))
    monkeypatch.setenv("SCENARIO", planted)
    monkeypatch.setenv("MAKEFLAGS", f"-- WORLD={here}/run.db")
    monkeypatch.setenv("KEPT", "as it was")
    look = "cat; env; pwd; ls -lR ..; ls -l /dev/fd/; find .. -type f -exec cat {} +"
    assert worldsim.run(planted, f"command:({look}) > {copy}", "run.db").problem is None
    seen = copy.read_text()
    assert "KEPT=as it was" in seen and "## mail_send" in seen
    assert str(here) not in seen
    assert_discreet(seen)
