"""`corrected-invoice` from end to end, and the doors that report the phone's address."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from helpers import BUNDLED
from programs import needs
from shells import needs_bubblewrap

import worldsim
from worldsim import limits

AGENT = Path(__file__).with_name("invoice_agent.py")
pytestmark = [needs("pdftotext"), needs_bubblewrap]


def play(network, scenario="corrected-invoice", agent=f"{sys.executable} {AGENT}"):
    words = ["run", scenario, "--agent", f"command:{agent}", "--world", "run.db", "--json"]
    _, out, err = network.python("-m", "worldsim", *words)
    assert out, err
    return json.loads(out)


def test_the_task_passes_through_the_stock_adb_program_and_replays(network):
    result = play(network)
    assert (result["status"], result["score"]) == ("passed", 1), result
    with worldsim.open("run.db") as world:
        [saved] = world.events(kind="calendar.create_event")
        assert saved.via["kind"] == "phone.tap"
        assert world.replay().identical
        assert world.verify().problems == []
        fork = world.fork(f"event {saved.seq - 1}")
        assert any("4,310" in line for line in fork.call("phone.look")["elements"])
        assert fork.call("android.find_file", path="/sdcard/window_dump.xml")["size"] > 0


def test_an_isolated_agent_has_the_phone_too(network):
    Path("agent.sh").write_text('adb connect "$WORLDSIM_ADB" >&2\nadb shell wm size\n')
    assert play(network, agent="--isolated sh agent.sh")["isolated"]
    with worldsim.open("run.db") as world:
        assert world.at()["assistant.messages"][-1].text == "Physical size: 1080x2400"


def test_without_the_phone_the_same_agent_fails(network):
    keys = yaml.safe_load((BUNDLED / "corrected-invoice.yaml").read_bytes())
    keys["files"]["Downloads/scan-0224.pdf"]["file"] = "invoice.pdf"
    Path("invoice.pdf").write_bytes((BUNDLED / "files" / "roof-invoice.pdf").read_bytes())
    del keys["solution"]
    Path("bare.yaml").write_text(yaml.safe_dump(keys | {"tools": ["shell", "calendar"]}))
    result = play(network, "bare.yaml")
    assert [check["id"] for check in result["checks"] if not check["passed"]] == [
        "corrected-amount"
    ]


def test_no_tool_or_notice_but_the_phones_has_the_correction():
    told = []

    def agent(turn):
        told.extend([turn.notices, turn.call("shell.run", command="grep -r 310 . /var/log")])
        told.extend(turn.call(tool) for tool in ("calendar.list_events", "contacts.list_contacts"))
        with pytest.raises(worldsim.Refusal, match="not one of your tools"):
            turn.call("sms.list")

    assert worldsim.run("corrected-invoice", agent).score == 0
    assert len(told) == 4 and "4,310" not in json.dumps(told)


def test_serve_reports_the_phone_on_the_port_that_is_asked_for(network, connect):
    words = ["serve", "corrected-invoice", "--adb-port", "5601", "--json"]
    with network.start(sys.executable, "-m", "worldsim", *words, stdout=subprocess.PIPE) as server:
        try:
            doors = json.loads(server.stdout.readline())
            assert doors["adb"] == "127.0.0.1:5601"
            adb = connect(doors["adb"])
            wait = ["call", "--url", doors["url"], "--token", doors["token"], "clock_wait"]
            network.python("-m", "worldsim", *wait)
            assert adb.shell("date +%R") == "09:00\n"
            network.python("-m", "worldsim", *wait)
            assert json.loads(server.communicate(timeout=30)[0])["status"] == "failed"
        finally:
            server.kill()


def test_one_line_that_runs_out_of_calls_does_not_fail_the_run(network):
    Path("agent.sh").write_text(
        'adb connect "$WORLDSIM_ADB" >&2\n'
        f"adb shell 'for n in $(seq {limits.CALLS_PER_WAKE + 5}); do input keyevent 3; done' 2>&1\n"
        "worldsim call clock_wait until=1m >&2\n"
        "adb shell input keyevent 4\n"
    )
    assert play(network, agent="sh agent.sh")["problem"] is None
    with worldsim.open("run.db") as world:
        assert "wait before any more" in world.at()["assistant.messages"][-1].text
        assert list(world.events(kind="phone.key"))[-1].args["name"] == "back"
