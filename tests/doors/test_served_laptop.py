"""The laptop through `serve` and a program, and what ends a command that is still running."""

import base64
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from shells import both_shells, last_command

import worldsim

LONG = "echo half > a; echo begun; world todo_create_task title=begun > /dev/null; sleep 500"


@pytest.fixture
def task(written, shell):
    done = {"id": "done", "exists": "laptop.files", "where": {"path": "b", "content.text": "É\n"}}
    keys = {"devices": ["laptop"], "services": ["todo"], "files": {"a": "É\n"}}
    return written(timeline=[{"at": "start", "tell": "Copy a to b."}], checks=[done], **keys)


def wait_until_begun():
    for _ in range(600):
        with worldsim.open("run.db") as world:
            if world.at()["todo.tasks"]:
                return
        time.sleep(0.05)
    pytest.fail("the command never began")


@both_shells
def test_a_served_agent_works_on_the_laptop(task, serve, cli):
    served = serve(task)
    image = {"name": "c", "base64": base64.b64encode(b"\x89PNG\xff").decode()}
    served.call("laptop_write_file", path="c", content=image)
    answer = served.call("shell_run", command="cp a b; wc -c < c; world todo_list_tasks; exit 3")
    assert (answer["status"], answer["stdout"]) == (3, '5\n{"items": [], "next": null}\n')
    assert served.call("laptop_read_file", path="b")["text"] == "É\n"
    while not served.call("clock_wait")["ended"]:
        pass
    assert served.result()["status"] == "passed"
    assert cli("replay", "run.db").status == 0


@both_shells
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_interrupting_serve_ends_the_command_and_keeps_its_work(task, serve, cli, how):
    served = serve(task)
    with ThreadPoolExecutor() as threads:
        running = threads.submit(served.call, "shell_run", command=LONG, timeout=600)
        wait_until_begun()
        served.process.send_signal(how)
        assert served.process.wait(30) == 130
    answer = running.result()
    assert (answer["limit"], answer["status"], answer["stdout"]) == ("stopped", 137, "begun\n")
    assert cli("replay", "run.db").status == 0
    assert serve().call("shell_run", command="cat a")["stdout"] == "half\n"


@both_shells
def test_an_agents_timeout_does_not_wait_for_its_command(task, cli):
    agent = f"command:worldsim call shell_run timeout=600 command='{LONG}'"
    done = cli("run", task, "--agent", agent, "--timeout", 4, "--world", "run.db")
    assert (done.status, "took more than 4 seconds" in done.out) == (1, True)
    with worldsim.open("run.db") as world:
        assert last_command(world).result["limit"] == "stopped"
    assert cli("replay", "run.db").status == 0
