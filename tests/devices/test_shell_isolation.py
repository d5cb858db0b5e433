"""`command:--isolated`. Every file and server that the agent tries is the test's own."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from helpers import scenario
from programs import needs
from shells import needs_bubblewrap

import worldsim
from worldsim import BadInput

pytestmark = needs_bubblewrap

KEYS = {"timeline": [{"at": "day 1 09:00", "tell": "Go"}]}
ASK = """
import sys, urllib.request
direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for url in sys.argv[1:]:
    try:
        print(len(direct.open(url, b"x" * 300_000).read()))
    except OSError:
        print("closed")
"""


class Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body * 2)


@pytest.fixture
def model():
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server.server_port
        server.shutdown()


def said(world):
    return [event.args["text"] for event in world.events(kind="assistant.say")]


def test_only_the_models_address_is_let_through(play, model, monkeypatch):
    resolve = socket.getaddrinfo

    def with_our_name(name, *rest):
        return resolve("127.0.0.1" if name == "model.test" else name, *rest)

    monkeypatch.setattr(socket, "getaddrinfo", with_our_name)
    Path("ask.py").write_text(ASK)
    with socket.create_server(("127.0.0.1", 0)) as other:
        places = [
            f"127.0.0.1:{model}",
            f"model.test:{model}",
            f"127.0.0.1:{other.getsockname()[1]}",
        ]
        urls = [f"http://{place}/v1" for place in places]
        flags = f"--isolated --allow {urls[0]} --allow={places[1]}"
        _, world = play(f"command:{flags} python3 ask.py {' '.join(urls)}", **KEYS)
    assert said(world) == ["600000\n600000\nclosed"]


def test_an_address_may_be_allowed_under_both_its_names(play, model):
    Path("ask.py").write_text(ASK)
    flags = f"--isolated --allow localhost:{model} --allow 127.0.0.1:{model}"
    _, world = play(f"command:{flags} python3 ask.py http://localhost:{model}", **KEYS)
    assert said(world) == ["600000"]


def test_the_answers_are_out_of_reach_and_the_run_says_so(tmp_path):
    Path("task.json").write_text(json.dumps(scenario(description="tangerine", **KEYS)))
    Path("peek.sh").write_text(f"grep -c tangerine {tmp_path}/task.json 2>/dev/null || echo none")
    for flag, answer in [("", "1"), ("--isolated", "none")]:
        result = worldsim.run("task.json", f"command:{flag} sh peek.sh", "run.db")
        with worldsim.open("run.db") as world:
            assert (said(world), result.isolated) == ([answer], bool(flag))
    with worldsim.open("run.db") as world:
        assert world.check().isolated
        assert world.replay().identical
        assert not world.fork("day 1 08:30").run("idle").isolated
    evaluation = worldsim.evaluate("task.json", "command:--isolated sh peek.sh", out="out")
    (trial,) = evaluation.to_json()["runs"]
    assert (trial["isolated"], trial["hash"]) == (True, result.hash)


def test_it_has_its_prompt_the_doors_the_laptop_and_a_folder_that_lasts(play, monkeypatch):
    monkeypatch.setenv("MODEL_KEY", "a-long-secret")
    Path("agent.sh").write_text(
        'grep -o "Go.*" >> heard; worldsim call shell_run command="cat a; ls" >> heard;'
        "cat heard; echo $MODEL_KEY; ls $WORLDSIM_SKILLS | grep mail"
    )
    timeline = [{"at": f"day {day} 09:00", "tell": f"Go {day}"} for day in (1, 2)]
    keys = {"devices": ["laptop"], "files": {"a": "laptop "}, "timeline": timeline}
    _, world = play("command:--isolated sh agent.sh", **keys)
    first, answer, second, _, key, skill = said(world)[1].splitlines()
    assert (first, second, key, skill) == ("Go 1", "Go 2", "[MODEL_KEY]", "worldsim-mail")
    assert json.loads(answer)["stdout"] == "laptop a\n"


@needs("adb")
def test_it_reaches_the_phone_with_adb(play):
    Path("agent.sh").write_text(
        "export ADB_MDNS=0 ADB_MDNS_AUTO_CONNECT=0 ADB_EMU=0 ADB_USB=0\n"
        "export ADB_LOCAL_TRANSPORT_MAX_PORT=5554\n"
        'adb connect "$WORLDSIM_ADB" >&2 && adb shell cat /sdcard/a'
    )
    keys = KEYS | {"devices": ["phone"], "files": {"/sdcard/a": "on the phone"}}
    _, world = play("command:--isolated sh agent.sh", **keys)
    assert said(world) == ["on the phone"]


def test_a_shared_folder_is_shown_read_only(play, open_folder, monkeypatch):
    program = open_folder / "helper"
    program.write_text('#!/bin/sh\ntouch "$0.new" 2>/dev/null || echo read-only')
    program.chmod(0o755)
    open_folder.chmod(0o777)
    monkeypatch.setenv("PATH", str(open_folder), prepend=":")
    with pytest.raises(BadInput, match="add --share"):
        play("command:--isolated helper", **KEYS)
    _, world = play(f"command:--isolated --share {open_folder} helper", **KEYS)
    assert said(world) == ["read-only"]


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("sleep 30", "took more than 1 seconds"),
        ("echo oh >&2; exit 3", "status 3: oh"),
        ("yes", "limit on output"),
    ],
)
def test_its_failures_are_the_agents(command, problem):
    timeout = 1 if "sleep" in command else 30
    result = worldsim.run(scenario(**KEYS), f"command:--isolated {command}", timeout=timeout)
    assert result.status == "failed"
    assert problem in result.problem


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--allow model.test true", "add --isolated"),
        ("--isolate true", "did you mean '--isolated'"),
        ("--isolated --allow model.test:99999 true", "HOST:PORT"),
        ("--isolated --allow localhost:7411 true", "itself uses port 7411"),
        ("--isolated --allow", "needs a value"),
        ("--isolated --share nowhere true", "no such folder"),
        ("--isolated --share . true", "holds the scenario"),
    ],
)
def test_bad_flags_are_refused(words, message):
    Path("task.json").write_text(json.dumps(scenario()))
    with pytest.raises(BadInput, match=message):
        worldsim.run("task.json", f"command:{words}")


def test_without_bubblewrap_it_does_not_run_at_all(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BadInput, match="--isolated needs bubblewrap"):
        worldsim.run(scenario(), "command:--isolated true")
