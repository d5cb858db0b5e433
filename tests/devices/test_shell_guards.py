"""The sandbox's walls and limits. Every file and server that a command tries is the test's own."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers import call, scenario
from shells import both_shells, entries, last_command, needs_bubblewrap, output, real_bash, run

import worldsim
from worldsim import BadInput, Refusal, limits
from worldsim.adapters.shell import choosing, host


@pytest.fixture
def laptop(live, shell):
    return lambda **keys: live(devices=["laptop"], **keys)


@both_shells
def test_the_hosts_files_and_variables_are_out_of_reach(laptop, tmp_path, monkeypatch):
    monkeypatch.setenv("HOST_ONLY", "tangerine")
    secret = tmp_path / "secret"
    secret.write_text("tangerine")
    fork = laptop(files={"seeded": {"link": str(secret)}, "folder": {"link": str(tmp_path)}})
    answer = run(fork, f"ln -s {secret} made; cat {secret} made seeded folder/secret; env")
    assert "tangerine" not in answer["stdout"] + answer["stderr"]
    run(fork, "echo changed > seeded; echo new > folder/new")
    assert (secret.read_text(), (tmp_path / "new").exists()) == ("tangerine", False)
    assert (entries(fork)["made"].link, fork.at().file("made")) == (str(secret), None)


@both_shells
def test_a_server_of_the_hosts_is_out_of_reach(laptop):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        run(laptop(), f"echo >/dev/tcp/127.0.0.1/{port}; curl -m 1 http://127.0.0.1:{port}")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


@real_bash
def test_a_command_has_no_privileges_and_can_write_in_two_places(laptop):
    fork = laptop()
    assert output(fork, "grep -E 'Cap(Eff|Prm|Amb)' /proc/self/status | cut -f2 | uniq") == (
        f"{0:016}\n"
    )
    mounts = [line.split() for line in output(fork, "cat /proc/self/mounts").splitlines()]
    on_top = {place: options for _, place, _, options, *_ in mounts}
    writable = {place for place, options in on_top.items() if options.startswith("rw")}
    assert writable == {"/home/user", "/workspace", "/tmp", "/proc", "/dev/pts"}
    assert run(fork, "test /workspace -ef /home/user")["status"] == 0
    assert run(fork, "unshare --user true")["status"] == 1


@real_bash
def test_answers_that_lie_among_the_programs_are_covered(shell, open_folder, monkeypatch):
    shown = [*host._system(), open_folder]
    monkeypatch.setattr(host, "_system", lambda: shown)
    (open_folder / "tasks").mkdir()
    (open_folder / "tasks/checker.py").write_text("tangerine")
    (open_folder / "tasks/task.json").write_text(json.dumps(scenario(devices=["laptop"])))
    arguments, _ = host.mounts([open_folder / "tasks/task.json"], [])
    words = ["bwrap", "--unshare-all", *arguments, "find", open_folder]
    found = subprocess.run(words, capture_output=True, text=True, check=True).stdout
    assert found.split() == [str(open_folder), str(open_folder / "tasks")]


@both_shells
@pytest.mark.parametrize(
    ("limit", "command"),
    [
        ("time", "sleep 30"),
        ("output", "for i in $(seq 3000); do printf '%01000d' 1; done; sleep 30"),
    ],
)
def test_a_limit_ends_the_command_and_keeps_what_it_did(laptop, limit, command):
    fork = laptop()
    timeout = 0.5 if limit == "time" else 20
    answer = run(fork, f"echo begun | tee a; {command}; echo > b", timeout=timeout)
    assert (answer["limit"], answer["status"]) == (limit, 137)
    assert answer["stdout"].startswith("begun\n")
    assert len(answer["stdout"]) <= limits.OUTPUT_BYTES
    assert output(fork, "ls") == "a\n"


@real_bash
@pytest.mark.parametrize(
    ("limit", "command"),
    [
        ("memory", "for i in 1 2 3; do sleep 30 | python3 -c 'a = [0] * 4000000; input()' & done"),
        ("processes", "for i in $(seq 30); do setsid sleep 30 & done"),
        ("processes", "f() { f & f & wait; }; f"),
        ("disk", "head -c 9M /dev/zero > big"),
        ("disk", "head -c 9M /dev/zero > /tmp/big"),
        ("disk", "seq 200 | xargs touch"),
    ],
)
def test_memory_processes_and_disk_are_limited(laptop, monkeypatch, limit, command):
    small = {"MEMORY_BYTES": 2**26, "PROCESSES": 20, "DISK_BYTES": 2**22, "DISK_ENTRIES": 100}
    for name, value in small.items():
        monkeypatch.setattr(limits, name, value)
    fork = laptop()
    assert run(fork, f"{command}; sleep 30")["limit"] == limit
    # Only the keeper and this bash are left.
    assert output(fork, "rm -f *; echo fine | tee a; set /proc/[0-9]*; echo $#") == "fine\n2\n"
    assert fork.replay().identical


@real_bash
def test_a_sparse_file_or_a_deep_tree_costs_the_log_nothing(laptop):
    fork = laptop()
    deep = "/".join("d" * 1500)
    answer = run(fork, f"truncate -s 1T sparse; mkdir -p {deep}; touch $'\\xff'; chmod 0 d")
    assert [each["reason"] for each in answer["dropped"]] == [
        "its path is too long",
        "it is larger than 32 MiB",
        "its name is not UTF-8",
    ]
    assert (len(entries(fork)), entries(fork)["d"].mode) == (limits.FOLDER_DEPTH, "000")
    assert output(fork, "ls") == "d\n"


@real_bash
def test_a_command_that_the_log_refuses_is_undone(laptop, monkeypatch):
    fork = laptop(files={"a": "first"})
    monkeypatch.setattr(limits, "CHANGES_PER_EVENT", 3)
    with pytest.raises(Refusal):
        run(fork, "echo second > a; touch b c d e")
    assert output(fork, "cat *") == "first"


@both_shells
def test_the_limit_on_calls_ends_a_command_and_the_agent_goes_on(play, shell, monkeypatch):
    monkeypatch.setattr("worldsim.running.seat.Seat.__init__.__defaults__", (4,))
    answers = []

    def agent(turn):
        if not answers:
            loop = "echo > a; while :; do world todo_list_tasks; done"
            answers.append(turn.call("shell.run", command=loop)["limit"])
            turn.wait("1h")
            answers.append(turn.call("shell.run", command="ls")["stdout"])

    result, world = play(agent, devices=["laptop"], timeline=[{"at": "start", "tell": "Go"}])
    assert (answers, result.problem) == (["calls", "a\n"], None)
    assert world.replay().identical


@both_shells
@pytest.mark.parametrize(
    ("calls", "limit"),
    [
        ("while :; do world todo_create_task title=x; done", "ended"),
        ("for n in 1 2 3; do world todo_create_task title=$n; done", None),
    ],
)
def test_a_command_whose_calls_use_up_the_scenarios_time_is_logged(play, shell, calls, limit):
    solution = [{"at": "end - 2s", **call("shell.run", command=f"echo begun > a; {calls}")}]
    result, world = play("solution", devices=["laptop"], solution=solution)
    assert (result.status, len(world.at()["todo.tasks"])) == ("passed", 3)
    assert (last_command(world).result["limit"], world.at().file("a")) == (limit, b"begun\n")
    assert world.replay().identical
    assert world.verify().intact


@both_shells
def test_a_services_fault_inside_a_command_is_the_harnesss_error(play, shell, monkeypatch):
    monkeypatch.setattr("worldsim.actions.context.Context.new_id", lambda self: 1 / 0)
    solution = [call("shell.run", command="world todo_create_task title=x; sleep 30")]
    result, _ = play("solution", devices=["laptop"], solution=solution)
    assert result.status == "error"
    assert "ZeroDivisionError" in result.problem


@needs_bubblewrap
def test_a_killed_simulator_takes_its_sandbox_along():
    solution = [call("shell.run", command="sleep 50")]
    Path("s.json").write_text(json.dumps(scenario(devices=["laptop"], solution=solution)))
    words = [sys.executable, "-m", "worldsim", "run", "s.json", "--agent", "solution"]
    with subprocess.Popen(words, env=os.environ | {"WORLDSIM_SHELL": "bubblewrap"}) as simulator:
        try:
            sleeper = until(lambda: descendant(simulator.pid, "sleep"))
        finally:
            simulator.kill()
    until(lambda: not sleeper.exists())


def until(condition):
    deadline = time.monotonic() + 40
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def descendant(process, name):
    folder = Path(f"/proc/{process}")
    try:
        if (folder / "comm").read_text() == f"{name}\n":
            return folder
        children = (folder / f"task/{process}/children").read_text().split()
    except OSError:
        return None
    return next(filter(None, (descendant(child, name) for child in children)), None)


@pytest.mark.parametrize(
    ("wanted", "programs", "message"),
    [
        (
            "",
            ["pdftotext"],
            "needs pdftotext, and so bubblewrap, but .* apt-get install bubblewrap",
        ),
        ("bubblewrap", [], "WORLDSIM_SHELL is bubblewrap, but this machine lacks bubblewrap"),
        ("bash", [], "unknown shell 'bash'"),
    ],
)
def test_without_bubblewrap_a_scenario_may_be_refused(monkeypatch, wanted, programs, message):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("WORLDSIM_SHELL", wanted)
    with pytest.raises(BadInput, match=message if sys.platform == "linux" else None):
        worldsim.run(scenario(devices=["laptop"], programs=programs), world="run.db")
    assert not Path("run.db").exists()


def test_without_bubblewrap_bashkit_serves_and_never_the_hosts_shell(live, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("WORLDSIM_SHELL", raising=False)
    assert run(live(devices=["laptop"], programs=["awk"]), ":")["shell"] == "bashkit"
    monkeypatch.setattr("worldsim.extras.find_spec", lambda name: None)
    with pytest.raises(BadInput, match=r"pip install '.\[bashkit\]'"):
        live(devices=["laptop"])
    assert live(devices=["laptop"], tools=["laptop"]).call("laptop.list_files")["items"] == []


@real_bash
def test_a_missing_program_is_named_with_its_package(laptop, monkeypatch):
    monkeypatch.setitem(choosing._PACKAGES, "teapot", "teapot-utils")
    with pytest.raises(BadInput, match=r"needs teapot; .* apt-get install teapot-utils$"):
        laptop(programs=["python3", "teapot"])
