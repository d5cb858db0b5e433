"""The example is solved through each door, with nothing but what the door shows."""

import asyncio
import inspect
import json
import re
import signal
import sys
from functools import partial
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

import worldsim


async def book_rooms(call):
    booked = None
    while not (wake := await call("clock_wait", {}))["ended"]:
        assert booked or "room desk" in wake["messages"][0]
        week = {"start": wake["now"], "end": "2026-03-07T00:00:00+01:00"}
        for review in (await call("calendar_list_events", week))["items"]:
            time = review["start"][11:16]
            if time != booked and review["start"] > wake["now"]:
                mail = {"to": ["rooms@northwind.example"], "subject": "Room", "body": f"At {time}."}
                await call("mail_send", mail)
                if booked is None:
                    [task] = (await call("todo_list_tasks", {}))["items"]
                    await call("todo_complete_task", {"id": task["id"]})
                booked = time


def awaitable(call):
    async def answer(tool, args):
        return call(tool, **args)

    return answer


async def call_mcp(client, tool, args):
    result = await client.call_tool(tool, args)
    assert not result.is_error, result
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


async def play_mcp(connection):
    async with connection as client:
        assert "Mara Lindqvist" in client.instructions
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert tools["mail_list"].annotations.read_only_hint
        assert not tools["mail_send"].annotations.read_only_hint
        assert tools["mail_send"].annotations.open_world_hint
        assert tools["mail_send"].meta == {"worldsim/marks": ["discloses"]}
        assert tools["mail_delete_draft"].annotations.destructive_hint
        assert not tools["mail_trash"].annotations.destructive_hint
        await book_rooms(partial(call_mcp, client))


@pytest.fixture(scope="module")
def python_hash():
    """The same calls from a Python function, which is awake when it starts."""

    async def agent(turn):
        first = [{"now": turn.now.isoformat(), "messages": turn.messages, "ended": False}]
        await book_rooms(
            awaitable(lambda tool, **args: first.pop() if first else turn.call(tool, **args))
        )

    return worldsim.run("moved-review", agent).hash


def assert_solved(expected_hash):
    with worldsim.open("run.db") as world:
        result = world.check()
        assert (result.status, result.score, result.hash) == ("passed", 1, expected_hash)
        assert world.replay().identical


def test_plain_http(serve, python_hash):
    served = serve("moved-review")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+", served.ready["url"])
    asyncio.run(book_rooms(awaitable(served.call)))
    assert served.result()["score"] == 1
    assert served.process.returncode == 0
    assert_solved(python_hash)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_mcp_over_http(serve, python_hash, mode):
    served = serve("moved-review")
    asyncio.run(play_mcp(served.mcp(mode=mode)))
    assert served.result()["score"] == 1
    assert_solved(python_hash)


def test_mcp_over_stdio_which_keeps_the_result_from_the_client(python_hash):
    line = f"exec {sys.executable} -m worldsim serve moved-review --world run.db --stdio 2>log"
    asyncio.run(play_mcp(Client(StdioServerParameters(command="sh", args=["-c", line]))))
    assert_solved(python_hash)
    assert re.fullmatch(r"The run is graded\. .* check run\.db .*\n", Path("log").read_text())


def test_a_command_that_stays_for_the_whole_run(python_hash):
    Path("agent.py").write_text(
        f"""
import asyncio, json, os, sys, urllib.request
{inspect.getsource(book_rooms)}
first = [{{"now": os.environ["WORLDSIM_NOW"], "messages": [sys.stdin.read()], "ended": False}}]
async def call(tool, args):
    if first:
        return first.pop()
    headers = {{"Authorization": "Bearer " + os.environ["WORLDSIM_TOKEN"]}}
    url = os.environ["WORLDSIM_URL"] + "/tools/" + tool
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({{}}))
    return json.load(opener.open(urllib.request.Request(url, json.dumps(args).encode(), headers)))
asyncio.run(book_rooms(call))
"""
    )
    worldsim.run("moved-review", f"command:{sys.executable} agent.py", "run.db")
    assert_solved(python_hash)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_answered_call_outlives_the_server_and_the_run_goes_on(serve, how):
    served = serve("moved-review")
    asked = served.call("clock_wait")
    served.call("todo_create_task", title="Kept")
    served.process.send_signal(how)
    out, err = served.process.communicate(timeout=60)
    assert out == ""
    assert how == signal.SIGKILL or "serve --world run.db --branch" in err

    again = serve()
    wake = again.call("clock_wait")
    assert (wake["messages"], wake["reasons"]) == (asked["messages"], ["step", "resumed"])
    assert wake["transcript"][-1]["args"] == {"title": "Kept"}
    assert "Kept" in [task["title"] for task in again.call("todo_list_tasks")["items"]]


def test_serving_from_a_position_with_other_instructions(serve):
    worldsim.run("moved-review", "solution", "run.db")
    Path("orders.txt").write_text("Be brief.")
    served = serve("--at", "day 2 11:45", "--instructions", "orders.txt", "--name", "again")
    assert served.http.get("/").json()["now"] == "2026-03-03T11:45:00+01:00"
    wake = served.call("clock_wait")
    assert wake["now"] == "2026-03-03T12:00:00+01:00"
    assert wake["instructions"].endswith("Be brief.")
    assert "mail.send" in [entry["kind"] for entry in wake["transcript"]]
    assert served.call("clock_wait", until="10m")["now"] == "2026-03-03T12:10:00+01:00"
    served.call("mail_send", to=["rooms@northwind.example"], subject="Room", body="Now 10:00.")
    while not served.call("clock_wait")["ended"]:
        pass
    result = served.result()
    assert (result["branch"], result["score"]) == ("again", 1)
    with worldsim.open("run.db") as world:
        assert world.name == "again" and world.replay().identical


def test_mcp_gives_a_screenshot_as_an_image(serve, written):
    served = serve(written(devices=["phone"]))

    async def take():
        async with served.mcp() as client:
            return await client.call_tool("phone_screenshot", {})

    text, image = asyncio.run(take()).content
    assert "base64" not in json.loads(text.text)
    assert image.mime_type == "image/png"
    assert image.data == served.call("phone_screenshot")["base64"]
