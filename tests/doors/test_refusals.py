"""Bad input is refused in words that an agent can act on, and the server stays up."""

import asyncio
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import jsonschema

import worldsim
from worldsim import limits

MAIL = {"to": ["ivo"], "subject": "Hello", "body": "Hello"}


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_requests_that_are_not_calls_leave_no_trace(serve):
    served = serve("moved-review")
    http, path = served.http, "/tools/todo_create_task"
    create = lambda **headers: http.post(path, json={"title": "x"}, headers=headers)  # noqa: E731
    for door in (path, "/tools", "/mcp", "/openapi.json", "/"):
        bare = httpx2.post(served.ready["url"] + door, trust_env=False)
        assert refusal(bare) == (401, "unauthorized")
        assert bare.headers["WWW-Authenticate"] == "Bearer"
    assert refusal(create(Authorization="Bearer wrong")) == (401, "unauthorized")
    assert refusal(create(Authorization="Bearer é".encode())) == (401, "unauthorized")
    assert refusal(create(Host="localhost.other.example")) == (421, "wrong_host")
    assert refusal(create(Origin="http://other.example")) == (403, "wrong_origin")
    assert refusal(create(Origin="null")) == (403, "wrong_origin")
    deep = b'{"title": ' + b"[" * 100_000
    for body in (b"{", b"[]", b'{"title": NaN}', b'{"title": "\xff"}', b'{"a": "\\ud800"}', deep):
        assert refusal(http.post(path, content=body)) == (400, "malformed")
    huge = b" " * (limits.CALL_BYTES + 2**20)
    assert refusal(http.post(path, content=huge)) == (413, "too_large")
    assert refusal(http.post(path, content=iter([huge]))) == (413, "too_large")
    assert refusal(http.post("/mcp", content=huge)) == (413, "too_large")
    assert refusal(http.get(path)) == (405, "wrong_method")
    assert refusal(http.get("/checks")) == (404, "not_found")
    assert http.get("/transcript", headers={"Origin": served.ready["url"]}).json() == []
    assert "date" not in http.get("/").headers

    while not served.call("clock_wait")["ended"]:
        pass
    assert refusal(served.post("mail_list")) == (410, "ended")
    assert served.call("clock_wait")["ended"]
    assert served.result()["hash"] == worldsim.run("moved-review", lambda turn: None).hash
    assert served.process.returncode == 1


def test_mistaken_calls_change_nothing_through_either_door(serve, written):
    served = serve(written(tools=["mail.*"]))
    mistakes = [
        ("mail_sned", {}, 404, "unknown tool 'mail_sned'; did you mean 'mail_send'"),
        ("mail.sned", {}, 404, "did you mean 'mail.send'"),
        ("clock_await", {}, 404, "did you mean 'clock_wait'"),
        ("mail_send", {"subjct": "x"}, 400, "did you mean 'subject'"),
        ("mail_list", {"limit": "many"}, 400, "a whole number"),
        ("mail_list", {"self": 1, "action": 2}, 400, "unknown argument"),
        ("mail_get", {"id": "nothing"}, 404, "nothing"),
        ("todo_create_task", {"title": "x"}, 403, "not one of your tools"),
        ("clock_wait", {"until": "2020-01-01 10:00"}, 400, "not later than now"),
        ("clock_wait", {"until": "soon"}, 400, "A duration such as 45m"),
        ("clock_wait", {"for": "2h"}, 400, "only `until`"),
    ]

    async def make_them():
        async with served.mcp() as client:
            for tool, args, status, words in mistakes:
                response, result = served.post(tool, **args), await client.call_tool(tool, args)
                assert (response.status_code, result.is_error) == (status, True)
                assert words in response.json()["error"]["message"]
                assert words in result.structured_content["error"]["message"]

    asyncio.run(make_them())
    assert served.call("mail_search", query="in:sent")["items"] == []
    assert served.call("clock_wait")["ended"]
    served.result()
    with worldsim.open("run.db") as world:
        assert world.replay().identical


def test_an_empty_deadline_is_none(serve):
    served = serve("moved-review")
    while not served.call("clock_wait", until="")["ended"]:
        pass
    assert served.result()["hash"] == worldsim.run("moved-review", lambda turn: None).hash


def test_injected_faults_have_their_statuses(serve, written):
    faults = [
        {"calls": "mail.list", "kind": "rate_limited", "retry_after": "45s"},
        {"calls": "todo.list_tasks", "kind": "server_error"},
        {"calls": "mail.send", "kind": "timeout"},
    ]
    served = serve(written(faults=faults))
    limited = served.post("mail_list")
    assert refusal(limited) == (429, "rate_limited")
    assert (limited.headers["Retry-After"], limited.json()["error"]["retry_after"]) == ("45", 45)
    assert refusal(served.post("todo_list_tasks")) == (500, "server_error")
    assert refusal(served.post("mail_send", **MAIL)) == (504, "timeout")


def test_an_agent_that_loops_is_warned_and_then_fails(serve, written):
    served = serve(written())
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: served.post("mail_list"), range(limits.CALLS_PER_WAKE))
        assert {answer.status_code for answer in answers} == {200}
    assert refusal(served.post("mail_list")) == (429, "too_many_calls")
    assert refusal(served.post("mail_list")) == (410, "stopped")
    result = served.result()
    assert result["status"] == "failed" and "past 500 calls" in result["problem"]


def test_the_openapi_document_describes_each_tool(serve):
    http = serve("moved-review").http
    document = http.get("/openapi.json").json()
    assert list(document["paths"]) == [f"/tools/{t['name']}" for t in http.get("/tools").json()]
    assert "#/$defs" not in json.dumps(document)
    body = document["paths"]["/tools/mail_send"]["post"]["requestBody"]["content"]
    schema = body["application/json"]["schema"] | {"components": document["components"]}
    validator = jsonschema.Draft202012Validator(schema)
    assert validator.is_valid(MAIL | {"attachments": [{"name": "a.txt", "base64": "YQ=="}]})
    assert not validator.is_valid(MAIL | {"attachments": [3]})


def test_a_server_that_cannot_start_says_why_and_leaves_no_file(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = cli("serve", "moved-review", "--port", taken.getsockname()[1])
    for done, words in [
        (busy, "already in use"),
        (cli("serve", "moved-reviw"), "did you mean"),
        (cli("serve", "moved-review", "--at", "start"), "give no scenario"),
        (cli("serve"), "name a scenario"),
    ]:
        assert (done.status, done.out) == (2, "") and words in done.err
    assert list(Path().iterdir()) == []
